// An atlas's clips: those that its file lists, and those that the frames' names imply.
#include "scene/animation/clip.h"
#include "scene/atlas/atlas.h"

#include <stdlib.h>
#include <string.h>

typedef struct orr__sorted_frame {
    const char *name;
    uint32_t index;
} sorted_frame;

static int compare_bytes(const void *a, const void *b) {
    return strcmp(((const sorted_frame *)a)->name, ((const sorted_frame *)b)->name);
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Compares the numbers that two names have come to, of any length, and steps over them.
static int compare_numbers(const char **a, const char **b) {
    while (**a == '0') ++*a;
    while (**b == '0') ++*b;
    int order = 0;
    for (; is_digit(**a) && is_digit(**b); ++*a, ++*b) order = order ? order : **a - **b;
    int longer = is_digit(**a) - is_digit(**b);
    return longer ? longer : order;
}

static int compare_naturally(const void *first, const void *second) {
    const sorted_frame *left = first;
    const sorted_frame *right = second;
    for (const char *a = left->name, *b = right->name; *a || *b;) {
        bool numbers = is_digit(*a) && is_digit(*b);
        int order = numbers ? compare_numbers(&a, &b) : (unsigned char)*a++ - (unsigned char)*b++;
        if (order != 0) return order;
    }
    return (left->index > right->index) - (left->index < right->index);
}

/// In byte order, the names with one prefix lie together, so no search reads them all.
static bool sort_names(orr__atlas *atlas) {
    uint32_t count = atlas->data.frames.count;
    atlas->by_name = orr__alloc(count, sizeof(sorted_frame));
    if (!atlas->by_name) return false;
    for (uint32_t i = 0; i < count; i++) {
        atlas->by_name[i] = (sorted_frame){atlas->data.frames.items[i].name, i};
    }
    qsort(atlas->by_name, count, sizeof(sorted_frame), compare_bytes);
    return true;
}

static bool frames_with_prefix(orr__atlas *atlas, const char *prefix, orr__indices *frames) {
    if (!atlas->by_name && !sort_names(atlas)) return false;
    uint32_t total = atlas->data.frames.count;
    uint32_t first = 0;
    for (uint32_t end = total; first < end;) {
        uint32_t middle = first + (end - first) / 2;
        if (strcmp(atlas->by_name[middle].name, prefix) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    sorted_frame *run = atlas->by_name + first;
    size_t length = strlen(prefix);
    uint32_t count = 0;
    while (first + count < total && strncmp(run[count].name, prefix, length) == 0) count++;
    if (count == 0) {
        return orr_error_report("%s: no animation or tag is named \"%s\", and no frame starts so",
                                atlas->data.files.items[0], prefix);
    }
    sorted_frame *clip = ORR_RESERVE(*frames, count) ? orr__alloc(count, sizeof *clip) : NULL;
    if (!clip) return false;
    qsort(memcpy(clip, run, count * sizeof *run), count, sizeof *run, compare_naturally);
    for (uint32_t i = 0; i < count; i++) frames->items[frames->count++] = clip[i].index;
    orr__free(clip);
    return true;
}

static bool frames_of_sequence(const orr__atlas_data *data, const orr__atlas_sequence *sequence,
                               orr__indices *frames) {
    if (!ORR_RESERVE(*frames, sequence->count)) return false;
    for (uint32_t i = sequence->first; i < sequence->first + sequence->count; i++) {
        frames->items[frames->count++] = sequence->is_list ? data->listed.items[i] : i;
    }
    return true;
}

/// Fills `entry`'s clip, which is made if it is null, from its sequence or else from its name.
static bool build(orr_scene *scene, orr__atlas *atlas, orr__atlas_clip *entry) {
    const orr__atlas_data *data = &atlas->data;
    orr__atlas_sequence sequence = {0};
    if (entry->sequence >= 0) sequence = data->sequences.items[entry->sequence];
    orr__indices frames = {0};
    bool ok = entry->sequence >= 0 ? frames_of_sequence(data, &sequence, &frames)
                                   : frames_with_prefix(atlas, entry->name, &frames);
    orr_image *images = ok ? orr__alloc(frames.count, sizeof(orr_image) + sizeof(float)) : NULL;
    ok = images != NULL;
    if (ok) {
        float *durations = (float *)(images + frames.count);
        for (uint32_t i = 0; i < frames.count; i++) {
            float given = data->frames.items[frames.items[i]].duration;
            images[i] = atlas->images[frames.items[i]];
            durations[i] = given > 0 ? given : ORR_DEFAULT_FRAME_TIME;
        }
        orr_clip_desc desc = {images, (int)frames.count, durations, .direction = sequence.direction,
                              .repeat = sequence.repeat};
        orr__clip *known = orr__clip_get(entry->clip, NULL);
        if (!known) entry->clip = orr_clip_create(&desc);
        ok = known ? orr__clip_fill(scene, known, &desc) : !ORR_IS_NULL(entry->clip);
    }
    orr__free(images);
    orr__free(frames.items);
    return ok;
}

static orr_clip add_clip(orr_scene *scene, orr__atlas *atlas, const char *name, int sequence) {
    orr__atlas_clip entry = {.name = orr__copy_string(name), .sequence = sequence};
    uint32_t index = atlas->clips.count;
    if (!entry.name || !ORR_RESERVE(atlas->clips, index + 1) || !build(scene, atlas, &entry) ||
        (sequence < 0 && !orr__names_add(&atlas->clip_names, entry.name, strlen(name), index))) {
        orr__clip_remove(entry.clip);
        orr__free(entry.name);
        return (orr_clip){0};
    }
    orr__clip_get(entry.clip, NULL)->in_atlas = true;
    atlas->clips.items[atlas->clips.count++] = entry;
    if (sequence >= 0) atlas->listed[sequence] = entry.clip;
    return entry.clip;
}

void orr__atlas_refresh_clips(orr_scene *scene, orr__atlas *atlas) {
    const orr__atlas_data *data = &atlas->data;
    for (uint32_t i = 0; i < atlas->clips.count; i++) {
        orr__atlas_clip *entry = &atlas->clips.items[i];
        // Names can repeat, so a sequence that stayed in its place is matched there.
        bool stayed = (uint32_t)entry->sequence < data->sequences.count &&
                      strcmp(data->sequences.items[entry->sequence].name, entry->name) == 0;
        if (!stayed) entry->sequence = orr__names_find(&data->sequence_names, entry->name);
        // One that cannot be rebuilt is reported, and plays on as it was.
        if (build(scene, atlas, entry) && entry->sequence >= 0) {
            atlas->listed[entry->sequence] = entry->clip;
        }
    }
}

orr_clip orr_atlas_clip(orr_atlas atlas, const char *name) {
    orr__atlas *record = orr__atlas_get(atlas, __func__);
    if (!record || !ORR_CHECK_POINTER(name)) return (orr_clip){0};
    int sequence = orr__names_find(&record->data.sequence_names, name);
    if (sequence >= 0) return orr_atlas_clip_at(atlas, sequence);
    int made = orr__names_find(&record->clip_names, name);
    if (made >= 0) return record->clips.items[made].clip;
    return add_clip(orr__handle_scene(atlas.index), record, name, -1);
}

int orr_atlas_clip_count(orr_atlas atlas) {
    const orr__atlas *record = orr__atlas_get(atlas, __func__);
    return record ? (int)record->data.sequences.count : 0;
}

static orr__atlas *with_sequence(orr_atlas atlas, int index, const char *caller) {
    orr__atlas *record = orr__atlas_get(atlas, caller);
    return record && orr__check_index(index, record->data.sequences.count, caller) ? record : NULL;
}

orr_clip orr_atlas_clip_at(orr_atlas atlas, int index) {
    orr__atlas *record = with_sequence(atlas, index, __func__);
    if (!record) return (orr_clip){0};
    if (!ORR_IS_NULL(record->listed[index])) return record->listed[index];
    const char *name = record->data.sequences.items[index].name;
    return add_clip(orr__handle_scene(atlas.index), record, name, index);
}

const char *orr_atlas_clip_name(orr_atlas atlas, int index) {
    const orr__atlas *record = with_sequence(atlas, index, __func__);
    return record ? record->data.sequences.items[index].name : "";
}
