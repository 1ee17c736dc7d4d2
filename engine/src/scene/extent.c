#include "scene/extent.h"

#include "core/kernel.h"
#include "scene/content.h"
#include "scene/cull.h"
#include "scene/cull_index.h"
#include "scene/edit.h"
#include "scene/effect.h"
#include "scene/pose.h"

/// The distance from a point to the furthest corner of a box, with room for rounding.
static float reach_from(orr_vec2 point, orr__box box) {
    float x = orr__max(fabsf(box.min_x - point.x), fabsf(box.max_x - point.x));
    float y = orr__max(fabsf(box.min_y - point.y), fabsf(box.max_y - point.y));
    return orr__min(sqrtf(x * x + y * y) * 1.0001f, ORR_EVERYWHERE.max_x);
}

float orr__node_radius(const orr_scene *scene, uint32_t slot) {
    if (scene->branch_of[slot]) return INFINITY;
    const orr__look *look = &scene->look[slot];
    return look->image ? reach_from(look->pivot, orr__sprite_box(scene, slot)) : 0;
}

/// Takes a branch's known extent to its parent's space.
static orr__box place_extent(const orr_scene *scene, uint32_t slot) {
    const orr__branch *branch = orr__branch_at(scene, slot);
    orr__box box = branch->extent;
    if (orr__box_is_empty(box)) return ORR_EMPTY_BOX;
    if (!(box.max_x - box.min_x < 1e20f && box.max_y - box.min_y < 1e20f)) return ORR_EVERYWHERE;
    if (scene->changed_tick[slot] != scene->tick) {
        return orr__affine_box(orr__node_local(scene, slot), box);
    }
    // It may be drawn at any pose since the tick before. A skew stretches by at most root two.
    float radius = reach_from(scene->look[slot].pivot, box);
    if (branch->skewed)
        radius = 1.4143f * orr__max(radius, reach_from(branch->previous_pivot, box));
    return orr__leaf_extent(&scene->now, &scene->before, slot, radius);
}

static orr__box known_extent(const orr_scene *scene, uint32_t slot) {
    if (scene->radius[slot] == INFINITY) return place_extent(scene, slot);
    const orr__poses before = orr__earlier_poses(scene);
    return orr__leaf_extent(&scene->now, &before, slot, scene->radius[slot]);
}

static void begin_measuring(orr_scene *scene, uint32_t slot) {
    orr__branch *branch = orr__branch_at(scene, slot);
    const orr__content_type *type = branch->content_type;
    orr__box own = type && type->extent ? type->extent(scene, slot, branch->content)
                                        : orr__node_box(scene, slot);
    // Going through a crowd again costs more than entering it, which gives it an index.
    uint32_t unindexed = orr__cull_unindexed(branch)->count;
    bool restless = ORR_MIN(branch->measured, unindexed) >= ORR_CROWD;
    if (restless || (branch->effect && branch->effect->has_filter)) own = ORR_EVERYWHERE;
    branch->extent = orr__box_union(own, orr__cull_indexed_box(branch));
    branch->measured = restless ? unindexed : 0;
}

/// Adds children to a branch's extent, up to one whose own is not known yet, which it returns.
static uint32_t measure_children(orr_scene *scene, orr__branch *branch) {
    const orr__indices *children = orr__cull_unindexed(branch);
    for (; branch->measured < children->count; branch->measured++) {
        uint32_t child = children->items[branch->measured];
        if (child == ORR_NO_SLOT) continue;
        if (scene->branch_of[child] && !orr__branch_at(scene, child)->extent_known) return child;
        branch->extent = orr__box_union(branch->extent, known_extent(scene, child));
        scene->tag[child] |= ORR_TAG_WATCH_CULL;
    }
    return ORR_NO_SLOT;
}

/// A crowd is indexed now, while its children's extents are at hand, and not when it comes into
/// sight, which would be in the middle of play.
static void finish_measuring(orr_scene *scene, orr__branch *branch) {
    branch->extent_known = true;
    bool everywhere = branch->extent.max_x >= ORR_EVERYWHERE.max_x;
    if (!branch->cull_index && !everywhere && orr__child_count(branch) >= ORR_CROWD)
        orr__cull_index_update(scene, branch);
}

orr__box orr__node_extent(orr_scene *scene, uint32_t slot) {
    if (scene->radius[slot] < INFINITY) return known_extent(scene, slot);
    if (!orr__branch_at(scene, slot)->extent_known) begin_measuring(scene, slot);
    for (uint32_t at = slot; !orr__branch_at(scene, slot)->extent_known;) {
        uint32_t unknown = measure_children(scene, orr__branch_at(scene, at));
        if (unknown) {
            begin_measuring(scene, unknown);
            at = unknown;
        } else {
            finish_measuring(scene, orr__branch_at(scene, at));
            at = scene->link[at].parent;
        }
    }
    return place_extent(scene, slot);
}

enum { SIFTED = 64 };

/// Notes which of some nodes pass the test of a leaf. A branch's radius is infinite, so it does.
/// Their fields are gathered first, so that the test can be vectorised.
ORR_KERNEL(bool, sift,
           (const orr_scene *scene, const uint32_t *slots, size_t count, orr__box view,
            uint32_t *restrict passed),
           (scene, slots, count, view, passed)) {
    const orr__poses all_before = orr__earlier_poses(scene);
    orr_vec2 positions[2][SIFTED], scales[2][SIFTED];
    float radii[SIFTED];
    for (size_t i = 0; i < count; i++) {
        positions[0][i] = scene->now.position[slots[i]];
        positions[1][i] = all_before.position[slots[i]];
        scales[0][i] = scene->now.scale[slots[i]];
        scales[1][i] = all_before.scale[slots[i]];
        radii[i] = scene->radius[slots[i]];
    }
    const orr__poses now = {positions[0], NULL, scales[0]};
    const orr__poses before = {positions[1], NULL, scales[1]};
    uint32_t any = 0;
    for (size_t i = 0; i < count; i++) {
        orr__box box = orr__leaf_extent(&now, &before, i, radii[i]);
        passed[i] = !((box.max_x < view.min_x) | (box.min_x > view.max_x) |
                      (box.max_y < view.min_y) | (box.min_y > view.max_y));
        any |= passed[i];
    }
    return any;
}

uint32_t orr__keep_touching(orr_scene *scene, const uint32_t *slots, uint32_t count, orr__box view,
                            uint32_t *out) {
    uint32_t *next = out;
    for (size_t first = 0; first < count; first += SIFTED) {
        uint32_t passed[SIFTED];
        size_t length = ORR_MIN(SIFTED, count - first);
        if (!sift(scene, slots + first, length, view, passed)) continue;
        for (size_t i = 0; i < length; i++) {
            uint32_t slot = slots[first + i];
            if (!passed[i] || slot == ORR_NO_SLOT) continue;
            if (scene->radius[slot] < INFINITY ||
                orr__box_overlaps(orr__node_extent(scene, slot), view))
                *next++ = slot;
        }
    }
    return (uint32_t)(next - out);
}
