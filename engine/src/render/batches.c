// Finding the runs of a chunk that one call can draw.
#include "render/instances.h"
#include "scene/effect.h"

#include <string.h>

/// A run of one colour is worth a draw call of its own if it covers this many pixels, and this
/// share of the picture. The share keeps a scene's draw calls from growing with the window.
static const float LARGE_AREA = 300000, LARGE_SHARE = 1.0f / 3;

bool orr__batches_add(orr__batches *batches, const orr__batch *batch) {
    if (batches->count == 0) return ORR_PUSH(*batches, *batch);
    orr__batch *last = &batches->items[batches->count - 1];
    if (memcmp(&last->material, &batch->material, sizeof batch->material) == 0 &&
        last->one_color == batch->one_color && (!batch->one_color || last->color == batch->color)) {
        last->end = batch->end;
        return true;
    }
    return ORR_PUSH(*batches, *batch);
}

static bool is_large(const orr__list *list, const orr_scene *scene, const orr__chunk *chunk,
                     uint32_t first, uint32_t end) {
    // Much of a chunk counts whatever its area: it is likely to be part of a longer run.
    if (end - first == chunk->count || end - first >= ORR_CHUNK / 2) return true;
    orr_rect window = orr__box_to_rect(list->subject.window);
    float wanted = orr__max(LARGE_AREA, window.width * window.height * LARGE_SHARE);
    for (uint32_t i = first; i < end && wanted > 0; i++) {
        orr__box box = orr__list_item_box(list, scene, chunk->first + i);
        orr_rect seen = orr__box_to_rect(orr__box_intersection(box, list->subject.window));
        wanted -= seen.width * seen.height;
    }
    return wanted <= 0;
}

/// The material of an item. Only a free quad can have a shader or stand for stamps.
static orr__material material_of(const orr__list *list, const orr_scene *scene, uint32_t index,
                                 uint32_t key) {
    orr__material material = {.page = key >> ORR_KEY_PAGE_SHIFT, .blend = key & ORR_FLAG_BLEND};
    if (!(key & ORR_KEY_ALONE)) return material;
    uint32_t group = list->now.groups.items[index] & ~ORR_FREE_QUAD;
    uint32_t image = list->quads.items[list->now.items.items[index] & ~ORR_FREE_QUAD].image;
    if (list->groups.groups.items[group].stamped) {
        material.stamp_image = image;
    } else {
        material.shader =
            ORR_HANDLE(orr__branch_at(scene, list->groups.links.items[group].slot)->effect->shader);
        material.shader_image = image;
    }
    return material;
}

bool orr__find_batches(const orr__list *list, const orr_scene *scene, orr__chunk *chunk,
                       const uint32_t *keys, const uint32_t *colors) {
    bool by_color = list->subject.software;
    chunk->batches.count = 0;
    for (uint32_t first = 0, end; first < chunk->count; first = end) {
        end =
            keys[first] & ORR_KEY_ALONE ? first + 1 : orr__end_of_equal(keys, first, chunk->count);
        orr__batch batch = {.material =
                                material_of(list, scene, chunk->first + first, keys[first])};
        if (!batch.material.page) return false;
        for (uint32_t from = first, to; from < end; from = to) {
            to = by_color ? orr__end_of_equal(colors, from, end) : end;
            batch.end = chunk->first + to;
            batch.color = colors[from];
            batch.one_color = by_color && !(keys[first] & ORR_KEY_ALONE) &&
                              is_large(list, scene, chunk, from, to);
            if (!orr__batches_add(&chunk->batches, &batch)) return false;
        }
    }
    return true;
}
