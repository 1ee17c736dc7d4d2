// Finding an atlas's frames and slices.
#include "scene/atlas/atlas.h"

orr_image orr_atlas_image(orr_atlas atlas, const char *name) {
    const orr__atlas *record = orr__atlas_get(atlas, __func__);
    if (!record || !ORR_CHECK_POINTER(name)) return (orr_image){0};
    const orr__atlas_data *data = &record->data;
    int frame = orr__atlas_data_frame(data, name);
    if (frame >= 0) return record->images[frame];
    int slice = orr__names_find(&data->slice_names, name);
    orr_image image = slice >= 0 ? record->images[(int)data->frames.count + slice] : (orr_image){0};
    if (ORR_IS_NULL(image)) {
        orr_error_report("%s: no frame is named \"%s\"", data->files.items[0], name);
    }
    return image;
}

int orr_atlas_image_count(orr_atlas atlas) {
    const orr__atlas *record = orr__atlas_get(atlas, __func__);
    return record ? (int)record->data.frames.count : 0;
}

static const orr__atlas *with_frame(orr_atlas atlas, int index, const char *caller) {
    const orr__atlas *record = orr__atlas_get(atlas, caller);
    return record && orr__check_index(index, record->data.frames.count, caller) ? record : NULL;
}

orr_image orr_atlas_image_at(orr_atlas atlas, int index) {
    const orr__atlas *record = with_frame(atlas, index, __func__);
    return record ? record->images[index] : (orr_image){0};
}

const char *orr_atlas_image_name(orr_atlas atlas, int index) {
    const orr__atlas *record = with_frame(atlas, index, __func__);
    return record ? record->data.frames.items[index].name : "";
}

float orr_atlas_image_duration(orr_atlas atlas, int index) {
    const orr__atlas *record = with_frame(atlas, index, __func__);
    return record ? record->data.frames.items[index].duration : 0;
}

static const orr_slice no_slice = {.name = "", .text = ""};

static orr_slice slice_in_frame(const orr__atlas_data *data, int index, int frame) {
    const orr__atlas_slice *slice = &data->slices.items[index];
    orr_slice found = {.name = slice->name, .text = slice->text};
    for (uint32_t i = slice->first; i < slice->first + slice->count; i++) {
        const orr__slice_key *key = &data->keys.items[i];
        if (key->frame > (uint32_t)frame) break;
        found.area = key->area;
        found.pivot = key->pivot;
    }
    return found;
}

orr_slice orr_atlas_slice(orr_atlas atlas, const char *name, int frame) {
    const orr__atlas *record = with_frame(atlas, frame, __func__);
    if (!record || !ORR_CHECK_POINTER(name)) return no_slice;
    int index = orr__names_find(&record->data.slice_names, name);
    if (index >= 0) return slice_in_frame(&record->data, index, frame);
    orr_error_report("%s: no slice is named \"%s\"", record->data.files.items[0], name);
    return no_slice;
}

int orr_atlas_slice_count(orr_atlas atlas) {
    const orr__atlas *record = orr__atlas_get(atlas, __func__);
    return record ? (int)record->data.slices.count : 0;
}

orr_slice orr_atlas_slice_at(orr_atlas atlas, int index, int frame) {
    const orr__atlas *record = with_frame(atlas, frame, __func__);
    if (!record || !orr__check_index(index, record->data.slices.count, __func__)) return no_slice;
    return slice_in_frame(&record->data, index, frame);
}
