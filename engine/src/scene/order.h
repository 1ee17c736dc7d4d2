// The draw order of siblings: by z, then by y where that was asked for, then by child order.
#ifndef ORR_SCENE_ORDER_H
#define ORR_SCENE_ORDER_H

#include "scene/store.h"

typedef struct orr__slots {
    const uint32_t *items;
    uint32_t count;
} orr__slots;

/// Whether one child is drawn before another, by a parent that sorts by y or does not.
static inline bool orr__comes_before(const orr_scene *scene, bool by_y, uint32_t a, uint32_t b) {
    if (scene->z[a] != scene->z[b]) return scene->z[a] < scene->z[b];
    const orr_vec2 *position = scene->now.position;
    if (by_y && position[a].y != position[b].y) return position[a].y < position[b].y;
    return scene->link[a].place < scene->link[b].place;
}

/// A branch's children in draw order, perhaps with holes. It lasts until they change.
orr__slots orr__children_in_order(orr_scene *scene, orr__branch *branch);

/// Puts some children of one branch in draw order, and drops repeats. Returns how many are left.
uint32_t orr__sort_children(orr_scene *scene, const orr__branch *branch, uint32_t *slots,
                            uint32_t count);

/// Notes that a child comes, goes, or changes its z or its place.
void orr__order_changed(orr_scene *scene, uint32_t slot);

void orr__order_destroy(orr__branch *branch);

#endif
