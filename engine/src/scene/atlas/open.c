// Making, remaking and releasing an atlas's images.
#include "core/file.h"
#include "core/hash.h"
#include "scene/animation/clip.h"
#include "scene/atlas/atlas.h"

#include <string.h>

static orr_borders scale_borders(orr_borders borders, float by) {
    return (orr_borders){borders.left * by, borders.top * by, borders.right * by,
                         borders.bottom * by};
}

static orr_image add_owned(orr_scene *scene, const orr__image *description) {
    orr_image image = orr__image_add(scene, description);
    if (!ORR_IS_NULL(image)) orr__image_get(image, NULL)->opens = 0;
    return image;
}

static bool add_frames(orr_scene *scene, orr__atlas *atlas, orr__sheet *const *sheets) {
    for (uint32_t i = 0; i < atlas->data.frames.count; i++) {
        const orr__atlas_frame *frame = &atlas->data.frames.items[i];
        float pixel = 1 / (atlas->resolution > 0 ? atlas->resolution : frame->scale);
        atlas->images[i] = add_owned(scene, &(orr__image){
                                                .sheet = sheets[frame->page],
                                                .area = frame->area,
                                                .rotated = frame->rotated,
                                                .trim_x = frame->trim_x,
                                                .trim_y = frame->trim_y,
                                                .source_width = frame->source_width,
                                                .source_height = frame->source_height,
                                                .pixel = pixel,
                                                .pivot = frame->pivot,
                                                .borders = scale_borders(frame->borders, pixel),
                                                .filter = atlas->filter,
                                            });
        if (ORR_IS_NULL(atlas->images[i])) return false;
    }
    return true;
}

static bool add_slices(orr_scene *scene, orr__atlas *atlas) {
    const orr__atlas_data *data = &atlas->data;
    for (uint32_t i = 0; i < data->slices.count; i++) {
        if (data->slices.items[i].count == 0) continue;
        const orr__slice_key *key = &data->keys.items[data->slices.items[i].first];
        if (key->frame >= data->frames.count || !key->area.width || !key->area.height) continue;
        const orr__image *frame = orr__image_get(atlas->images[key->frame], NULL);
        orr__image part = orr__image_part(frame, key->area);
        part.pivot = key->pivot;
        part.borders = scale_borders(key->borders, part.pixel);
        atlas->images[data->frames.count + i] = add_owned(scene, &part);
        if (ORR_IS_NULL(atlas->images[data->frames.count + i])) return false;
    }
    return true;
}

uint64_t orr__atlas_stamp(const orr__atlas *atlas) {
    const orr__atlas_data *data = &atlas->data;
    uint64_t all = 0;
    for (uint32_t i = 0, files = data->files.count; i < files + data->pages.count; i++) {
        uint64_t one =
            orr__file_stamp(i < files ? data->files.items[i] : data->pages.items[i - files].path);
        if (!one) return 0;
        all = orr__mix(all + one);
    }
    return all;
}

/// Fills an atlas that has only its options. Empty it after a failure.
static bool fill(orr_scene *scene, orr__atlas *atlas, const char *const *paths, uint32_t count) {
    orr__atlas_data *data = &atlas->data;
    if (!orr__atlas_data_load(data, paths, count)) return false;
    atlas->file_stamp = orr__atlas_stamp(atlas);
    atlas->images = orr__alloc(data->frames.count + data->slices.count, sizeof(orr_image));
    atlas->listed = orr__alloc(data->sequences.count, sizeof(orr_clip));
    orr__sheet **sheets = orr__alloc(data->pages.count, sizeof(orr__sheet *));
    bool ok = atlas->images && atlas->listed && sheets;
    for (uint32_t i = 0; ok && i < data->pages.count; i++) {
        sheets[i] = orr__sheet_adopt(data->pages.items[i].bitmap);
        data->pages.items[i].bitmap.pixels = NULL;
        ok = sheets[i] != NULL;
    }
    ok = ok && add_frames(scene, atlas, sheets) && add_slices(scene, atlas);
    for (uint32_t i = 0; sheets && i < data->pages.count; i++) orr__sheet_release(sheets[i]);
    orr__free(sheets);
    return ok;
}

static void empty(orr__atlas *atlas) {
    uint32_t count = atlas->images ? atlas->data.frames.count + atlas->data.slices.count : 0;
    for (uint32_t i = 0; i < count; i++) orr__image_remove(atlas->images[i]);
    orr__free(atlas->images);
    orr__free(atlas->listed);
    orr__free(atlas->by_name);
    orr__atlas_data_free(&atlas->data);
}

static void destroy_atlas(orr_scene *scene, void *object) {
    (void)scene;
    orr__atlas *atlas = object;
    for (uint32_t i = 0; i < atlas->clips.count; i++) {
        orr__clip_remove(atlas->clips.items[i].clip);
        orr__free(atlas->clips.items[i].name);
    }
    orr__free(atlas->clips.items);
    orr__names_free(&atlas->clip_names);
    empty(atlas);
    orr__free(atlas);
}

const orr__resource_type orr__atlas_type = {"atlas", destroy_atlas};

static bool find_and_fill(orr_scene *scene, orr__atlas *atlas, const orr_atlas_desc *desc) {
    uint32_t count = (uint32_t)desc->more_path_count + 1;
    char **paths = orr__alloc(count, sizeof(char *));
    bool ok = paths != NULL;
    for (uint32_t i = 0; ok && i < count; i++) {
        const char *path = i == 0 ? desc->path : desc->more_paths[i - 1];
        if (orr__check_pointer(path, "orr_atlas_open", "a path")) paths[i] = orr__path_find(path);
        ok = paths[i] != NULL;
    }
    ok = ok && fill(scene, atlas, (const char *const *)paths, count);
    for (uint32_t i = 0; paths && i < count; i++) orr__free(paths[i]);
    orr__free(paths);
    return ok;
}

orr_atlas orr_atlas_open(orr_scene *scene, const orr_atlas_desc *desc) {
    if (!ORR_CHECK_POINTER(scene) || !ORR_CHECK_POINTER(desc) ||
        !ORR_CHECK_RANGE(desc->more_path_count, 0, UINT16_MAX) ||
        (desc->more_path_count > 0 && !ORR_CHECK_POINTER(desc->more_paths)) ||
        !orr__check_sampling(desc->resolution, desc->filter, __func__)) {
        return (orr_atlas){0};
    }
    orr__atlas *atlas = orr__alloc(1, sizeof *atlas);
    if (!atlas) return (orr_atlas){0};
    atlas->resolution = desc->resolution;
    atlas->filter = desc->filter;
    if (!find_and_fill(scene, atlas, desc)) {
        destroy_atlas(scene, atlas);
        return (orr_atlas){0};
    }
    orr__handle handle = orr__resource_add(scene, &orr__atlas_type, atlas);
    return (orr_atlas){handle.index, handle.generation};
}

void orr_atlas_release(orr_atlas atlas) {
    orr__resource_remove(ORR_HANDLE(atlas), &orr__atlas_type, __func__);
}

/// Moves the picture of a new image under the handle that the game knows, and keeps that one.
static void keep_handle(orr_scene *scene, orr_image *fresh, orr_image *known) {
    if (ORR_IS_NULL(*fresh) || ORR_IS_NULL(*known)) return;
    orr__image_replace(scene, orr__handle_slot(known->index), orr__image_get(*fresh, NULL));
    orr__image_remove(*fresh);
    *fresh = *known;
    *known = (orr_image){0};
}

static void keep_handles(orr_scene *scene, orr__atlas *fresh, orr__atlas *old) {
    const orr__atlas_data *now = &fresh->data;
    const orr__atlas_data *was = &old->data;
    for (uint32_t i = 0; i < now->frames.count; i++) {
        // Names can repeat, so a frame that stayed in its place is matched there.
        const char *name = now->frames.items[i].name;
        bool stayed = i < was->frames.count && strcmp(was->frames.items[i].name, name) == 0;
        int known = stayed ? (int)i : orr__names_find(&was->frame_names, name);
        if (known >= 0) keep_handle(scene, &fresh->images[i], &old->images[known]);
    }
    for (uint32_t i = 0; i < now->slices.count; i++) {
        int known = orr__names_find(&was->slice_names, now->slices.items[i].name);
        if (known < 0) continue;
        keep_handle(scene, &fresh->images[now->frames.count + i],
                    &old->images[was->frames.count + (uint32_t)known]);
    }
}

bool orr__atlas_reload(orr_scene *scene, orr__atlas *atlas) {
    orr__atlas fresh = {.resolution = atlas->resolution, .filter = atlas->filter};
    if (!fill(scene, &fresh, atlas->data.files.items, atlas->data.asked_files)) {
        empty(&fresh);
        return false;
    }
    keep_handles(scene, &fresh, atlas);
    fresh.clips = atlas->clips;
    fresh.clip_names = atlas->clip_names;
    empty(atlas);
    *atlas = fresh;
    orr__atlas_refresh_clips(scene, atlas);
    orr__sprites_follow_pivots(scene);
    return true;
}
