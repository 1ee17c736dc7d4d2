// A node's own transform and rectangle.
#ifndef ORR_SCENE_POSE_H
#define ORR_SCENE_POSE_H

#include "scene/store.h"

/// PixiJS's local matrix.
static inline orr__affine orr__compose(orr_vec2 position, float rotation, orr_vec2 scale,
                                       orr_vec2 skew, orr_vec2 pivot) {
    orr_vec2 x = {1, 0};
    if (rotation + skew.y != 0) x = orr__direction(rotation + skew.y);
    orr_vec2 y = skew.x == -skew.y ? x : orr__direction(rotation - skew.x);
    orr__affine m = orr__affine_widen((orr_matrix){x.x * scale.x, x.y * scale.x, -y.y * scale.y,
                                                   y.x * scale.y, position.x, position.y});
    m.tx -= m.a * (double)pivot.x + m.c * (double)pivot.y;
    m.ty -= m.b * (double)pivot.x + m.d * (double)pivot.y;
    return m;
}

/// From the node's own space to its parent's.
static inline orr__affine orr__node_local(const orr_scene *scene, uint32_t slot) {
    return orr__compose(scene->now.position[slot], scene->now.rotation[slot],
                        scene->now.scale[slot], orr__branch_at(scene, slot)->skew,
                        scene->look[slot].pivot);
}

// Between ticks. Each counts back from the present value, so that a blend of 1 gives it exactly.

static inline float orr__blend_value(float before, float now, float blend) {
    return now + (before - now) * (1 - blend);
}

/// The shorter way round, so that an angle that wraps does not spin.
static inline float orr__blend_rotation(float before, float now, float blend) {
    return now + orr__turns(before - now) * (ORR_TAU * (1 - blend));
}

/// A change of sign is a flip, not a squeeze through nothing.
static inline float orr__blend_scale(float before, float now, float blend) {
    return before * now < 0 ? now : orr__blend_value(before, now, blend);
}

/// As `orr__node_local`, at `blend` of the way from the tick before to the latest.
orr__affine orr__node_local_at(const orr_scene *scene, uint32_t slot, float blend);

/// A sprite's untrimmed rectangle, in its own space.
static inline orr__box orr__sprite_box(const orr_scene *scene, uint32_t slot) {
    const orr__look *look = &scene->look[slot];
    orr_vec2 size = orr__image_size(&scene->images.slots.items[look->image]);
    return orr__box_of_rect(
        (orr_rect){-look->anchor.x * size.x, -look->anchor.y * size.y, size.x, size.y});
}

/// What the node itself draws, in its own space; empty for a container.
orr__box orr__node_box(orr_scene *scene, uint32_t slot);

/// From the own space of one node to that of another. Gives false, and zeros, if that is flat.
bool orr__node_relative(orr_scene *scene, uint32_t from, uint32_t to, orr__affine *matrix);

#endif
