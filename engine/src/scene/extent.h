// Extents: cached boxes that hold all that a subtree may draw between the last two ticks.
//
// A node that a cached extent or a cull index relies on is watched. Its first change clears the
// watch and spoils the extents above it, so a node that keeps moving pays nothing more. A crowd of
// them is not measured again and again: its parent counts as being everywhere.
#ifndef ORR_SCENE_EXTENT_H
#define ORR_SCENE_EXTENT_H

#include "scene/store.h"

/// Stands for "anywhere", and is small enough to be transformed without overflow.
#define ORR_EVERYWHERE ((orr__box){-1e30f, -1e30f, 1e30f, 1e30f})

/// The poses that drawing blends from. Where nothing glides, the present ones spare the cache.
static inline orr__poses orr__earlier_poses(const orr_scene *scene) {
    return (orr__poses){scene->gliding[ORR_POSITION] ? scene->before.position : scene->now.position,
                        NULL, scene->gliding[ORR_SCALE] ? scene->before.scale : scene->now.scale};
}

/// The box that a node with no branch stays in, in its parent's space, however it turns.
static inline orr__box orr__leaf_extent(const orr__poses *now, const orr__poses *before,
                                        size_t slot, float radius) {
    float scale_x = orr__max(fabsf(now->scale[slot].x), fabsf(before->scale[slot].x));
    float scale_y = orr__max(fabsf(now->scale[slot].y), fabsf(before->scale[slot].y));
    float reach = radius * orr__max(scale_x, scale_y);
    orr_vec2 a = now->position[slot];
    orr_vec2 b = before->position[slot];
    return (orr__box){orr__min(a.x, b.x) - reach, orr__min(a.y, b.y) - reach,
                      orr__max(a.x, b.x) + reach, orr__max(a.y, b.y) + reach};
}

/// The box that any node's subtree stays in, in its parent's space.
orr__box orr__node_extent(orr_scene *scene, uint32_t slot);

/// Copies the nodes whose extents touch `view` to `out`, which may be `slots`. Returns how many.
uint32_t orr__keep_touching(orr_scene *scene, const uint32_t *slots, uint32_t count, orr__box view,
                            uint32_t *out);

/// What belongs in the scene's `radius` for a node.
float orr__node_radius(const orr_scene *scene, uint32_t slot);

#endif
