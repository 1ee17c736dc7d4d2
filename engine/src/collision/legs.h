// What recording travel and testing it share.
#ifndef ORR_COLLISION_LEGS_H
#define ORR_COLLISION_LEGS_H

#include "collision/world.h"

static inline bool orr__same_place(orr__point a, orr__point b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) < 1e-6;
}

static inline orr__point orr__leg_stride(const orr__leg *leg) {
    return orr__sub(leg->to, leg->from);
}

/// Where a node's own space begins. With no pivot, that takes no sine or cosine.
static inline orr__point orr__node_origin(orr_scene *scene, uint32_t slot) {
    if (!orr__same_point(scene->look[slot].pivot, (orr_vec2){0, 0}) || slot == ORR_WORLD_SLOT) {
        orr__space space = orr__node_space(scene, slot);
        return orr__origin(&space.matrix);
    }
    return orr__carry(&orr__parent_space(scene, slot)->matrix,
                      orr__widen(scene->now.position[slot]));
}

static inline orr__point orr__item_origin(const orr__world *world, const orr__body_item *item) {
    return item->flags & ORR_ITEM_NESTED ? orr__node_origin(world->scene, item->slot)
                                         : orr__widen(item->origin);
}

#endif
