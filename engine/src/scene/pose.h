// A node's own transform and rectangle.
#ifndef ORR_SCENE_POSE_H
#define ORR_SCENE_POSE_H

#include "scene/store.h"

/// The matrix whose axes point along `x` and a quarter turn on from `y`.
static inline orr__affine orr__compose_axes(orr_vec2 position, orr_vec2 x, orr_vec2 y,
                                            orr_vec2 scale) {
    return orr__affine_widen((orr_matrix){x.x * scale.x, x.y * scale.x, -y.y * scale.y,
                                          y.x * scale.y, position.x, position.y});
}

/// PixiJS's local matrix.
static inline orr__affine orr__compose(orr_vec2 position, float rotation, orr_vec2 scale,
                                       orr_vec2 skew, orr_vec2 pivot) {
    orr_vec2 x = {1, 0};
    if (rotation + skew.y != 0) x = orr__direction(rotation + skew.y);
    orr_vec2 y = skew.x == -skew.y ? x : orr__direction(rotation - skew.x);
    orr__affine m = orr__compose_axes(position, x, y, scale);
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
    const float shift = 12582912; // 1.5 * 2^23 leaves no room for a fraction
    float turns = (before - now) * (1 / ORR_TAU);
    turns = orr__max(-0.5f, orr__min(0.5f, turns - ((turns + shift) - shift)));
    return now + turns * (ORR_TAU * (1 - blend));
}

/// A change of sign is a flip, not a squeeze through nothing.
static inline float orr__blend_scale(float before, float now, float blend) {
    return before * now < 0 ? now : orr__blend_value(before, now, blend);
}

static inline orr_vec2 orr__blend_vec2(orr_vec2 before, orr_vec2 now, float blend) {
    return (orr_vec2){orr__blend_value(before.x, now.x, blend),
                      orr__blend_value(before.y, now.y, blend)};
}

static inline orr_vec2 orr__scale_at(const orr_scene *scene, uint32_t slot, float blend) {
    orr_vec2 before = scene->before.scale[slot];
    orr_vec2 now = scene->now.scale[slot];
    return (orr_vec2){orr__blend_scale(before.x, now.x, blend),
                      orr__blend_scale(before.y, now.y, blend)};
}

static inline orr_vec2 orr__position_at(const orr_scene *scene, uint32_t slot, float blend) {
    return orr__blend_vec2(scene->before.position[slot], scene->now.position[slot], blend);
}

/// As `orr__node_local`, at `blend` of the way from the tick before to the latest.
orr__affine orr__node_local_at(const orr_scene *scene, uint32_t slot, float blend);

/// From the node's own space to the screen, at that same moment.
orr__affine orr__node_global_at(const orr_scene *scene, uint32_t slot, float blend);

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
