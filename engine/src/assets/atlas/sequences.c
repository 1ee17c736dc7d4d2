// What spans frames: TexturePacker's animation lists, and Aseprite's slices.
#include "assets/atlas/parts.h"

#include <string.h>

/// Copies a name into `data`, and enters it in `names`.
static const char *keep_name(orr__atlas_data *data, orr__names *names, const char *name,
                             uint32_t index) {
    const char *kept = orr__atlas_data_keep(data, orr__copy_string(name));
    return kept && orr__names_add(names, kept, strlen(kept), index) ? kept : NULL;
}

bool orr__atlas_add_sequence(orr__atlas_data *data, const char *name,
                             orr__atlas_sequence sequence) {
    sequence.name = keep_name(data, &data->sequence_names, name, data->sequences.count);
    return sequence.name && ORR_PUSH(data->sequences, sequence);
}

static bool read_list(orr__atlas_data *data, orr__json *json, const cJSON *list) {
    orr__atlas_sequence sequence = {.is_list = true, .first = data->listed.count};
    if (!orr__json_array(json, list, NULL, true)) return false;
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        const char *name = orr__json_string(json, item, NULL, NULL);
        int frame = orr__atlas_data_frame(data, name);
        if (frame < 0) return orr__json_fail(json, item, "is \"%s\", which names no frame", name);
        if (!ORR_PUSH(data->listed, (uint32_t)frame)) return false;
        sequence.count++;
    }
    return sequence.count == 0 || orr__atlas_add_sequence(data, list->string, sequence);
}

/// A slice may lie partly off the canvas, so its corner can be negative.
static orr_area read_slice_area(orr__json *json, const cJSON *object) {
    const int far = ORR_MAX_IMAGE_SIDE;
    orr_area area;
    area.x = orr__json_int(json, object, "x", -far, far, ORR_JSON_REQUIRED);
    area.y = orr__json_int(json, object, "y", -far, far, ORR_JSON_REQUIRED);
    area.width = orr__json_int(json, object, "w", 0, far, ORR_JSON_REQUIRED);
    area.height = orr__json_int(json, object, "h", 0, far, ORR_JSON_REQUIRED);
    return area;
}

static orr__slice_key read_key(orr__json *json, const cJSON *item) {
    const double far = ORR_MAX_IMAGE_SIDE;
    orr__slice_key key = {.pivot = {0.5f, 0.5f}};
    key.area = read_slice_area(json, orr__json_object(json, item, "bounds", true));
    const cJSON *centre = orr__json_object(json, item, "center", false);
    const cJSON *pivot = orr__json_object(json, item, "pivot", false);
    if (centre) {
        orr_area middle = read_slice_area(json, centre);
        key.borders = orr__borders_around(middle, key.area.width, key.area.height);
    }
    if (pivot && key.area.width > 0 && key.area.height > 0) {
        key.pivot.x = (float)(orr__json_number(json, pivot, "x", -far, far, 0) / key.area.width);
        key.pivot.y = (float)(orr__json_number(json, pivot, "y", -far, far, 0) / key.area.height);
    }
    return key;
}

static bool read_slice(orr__atlas_data *data, orr__atlas_file *file, const cJSON *item) {
    orr__json *json = &file->json;
    const char *name = orr__json_string(json, item, "name", NULL);
    const char *text = orr__json_string(json, item, "data", "");
    const cJSON *keys = orr__json_array(json, item, "keys", true);
    orr__atlas_slice slice = {.first = data->keys.count};
    int frame = 0;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, keys) {
        // An export of some of the frames keeps the keys of the others, so there is no upper bound.
        frame = orr__json_int(json, entry, "frame", frame, UINT16_MAX, frame);
        orr__slice_key key = read_key(json, entry);
        key.frame = file->first_frame + (uint32_t)frame;
        if (json->failed || !ORR_PUSH(data->keys, key)) return false;
        slice.count++;
    }
    if (json->failed) return false;
    slice.name = keep_name(data, &data->slice_names, name, data->slices.count);
    slice.text = orr__atlas_data_keep(data, orr__copy_string(text));
    return slice.name && slice.text && ORR_PUSH(data->slices, slice);
}

bool orr__atlas_read_sequences(orr__atlas_data *data, orr__atlas_file *file) {
    orr__json *json = &file->json;
    const cJSON *lists = orr__json_member(json->root, "animations");
    // Some tools write an empty list where they have no animations.
    if (!cJSON_IsArray(lists) || lists->child) lists = orr__json_object(json, lists, NULL, false);
    const cJSON *slices = orr__json_array(json, file->meta, "slices", false);
    const cJSON *item;
    cJSON_ArrayForEach (item, lists) {
        if (!read_list(data, json, item)) return false;
    }
    uint32_t first_key = data->keys.count;
    cJSON_ArrayForEach (item, slices) {
        if (!read_slice(data, file, item)) return false;
    }
    return orr__atlas_read_tags(data, file, first_key);
}
