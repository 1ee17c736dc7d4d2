#include <orrery/transform.h>

#include "scene/pose.h"

#include <float.h>

static const orr__space ABOVE_ROOT = {{1, 0, 0, 1, 0, 0}, .attached = true};

static inline orr__space space_under(const orr_scene *scene, const orr__space *parent,
                                     uint32_t slot) {
    orr__space space = *parent;
    space.in_world |= slot == ORR_WORLD_SLOT;
    space.matrix = slot == ORR_WORLD_SLOT
                       ? ORR_AFFINE_IDENTITY
                       : orr__affine_multiply(parent->matrix, orr__node_local(scene, slot));
    return space;
}

typedef enum cache { SPACE, PACE } cache;

/// Climbs from a node whose cache is stale to the highest such ancestor in a row, and returns that.
/// Each branch's `below` then leads back down.
static uint32_t climb_stale(orr_scene *scene, uint32_t slot, cache which) {
    uint32_t highest = ORR_NO_SLOT;
    for (; slot; slot = scene->link[slot].parent) {
        orr__branch *branch = orr__branch_at(scene, slot);
        if (which == SPACE ? branch->space_epoch == scene->space_epoch
                           : branch->pace_epoch == scene->pace_epoch) {
            break;
        }
        branch->below = highest;
        highest = slot;
    }
    return highest;
}

static void refresh_space(orr_scene *scene, uint32_t slot) {
    slot = climb_stale(scene, slot, SPACE);
    const orr__branch *parent = orr__branch_at(scene, scene->link[slot].parent);
    const orr__space *above = slot == ORR_ROOT_SLOT ? &ABOVE_ROOT : &parent->space;
    for (; slot; slot = orr__branch_at(scene, slot)->below) {
        orr__branch *branch = orr__branch_at(scene, slot);
        branch->space = space_under(scene, above, slot);
        branch->space_epoch = scene->space_epoch;
        above = &branch->space;
    }
}

void orr__pace_refresh(orr_scene *scene, uint32_t slot) {
    slot = climb_stale(scene, slot, PACE);
    float pace = slot == ORR_ROOT_SLOT ? 1 : orr__branch_at(scene, scene->link[slot].parent)->pace;
    for (; slot; slot = orr__branch_at(scene, slot)->below) {
        orr__branch *branch = orr__branch_at(scene, slot);
        branch->pace = pace = orr__min(pace * branch->time_scale, FLT_MAX);
        branch->pace_epoch = scene->pace_epoch;
    }
}

const orr__space *orr__parent_space(orr_scene *scene, uint32_t slot) {
    if (slot == ORR_ROOT_SLOT) return &ABOVE_ROOT;
    uint32_t parent = scene->link[slot].parent;
    const orr__branch *branch = orr__branch_at(scene, parent);
    if (branch->space_epoch != scene->space_epoch) refresh_space(scene, parent);
    return &branch->space;
}

orr__space orr__node_space(orr_scene *scene, uint32_t slot) {
    return space_under(scene, orr__parent_space(scene, slot), slot);
}

static orr__affine to_screen(orr_scene *scene, const orr__space *space) {
    if (!space->in_world) return space->matrix;
    orr__affine view = orr__affine_multiply(orr__parent_space(scene, ORR_WORLD_SLOT)->matrix,
                                            orr__node_local(scene, ORR_WORLD_SLOT));
    return orr__affine_multiply(view, space->matrix);
}

orr__affine orr__node_global(orr_scene *scene, uint32_t slot) {
    orr__space space = orr__node_space(scene, slot);
    return to_screen(scene, &space);
}

bool orr__node_relative(orr_scene *scene, uint32_t from, uint32_t to, orr__affine *matrix) {
    orr__space source = orr__node_space(scene, from);
    orr__space target = orr__node_space(scene, to);
    if (source.in_world != target.in_world) {
        source.matrix = to_screen(scene, &source);
        target.matrix = to_screen(scene, &target);
    }
    bool exists = orr__affine_invert(target.matrix, matrix);
    *matrix = orr__affine_multiply(*matrix, source.matrix);
    return exists;
}

typedef enum space_name { WORLD, GLOBAL } space_name;

/// From the node's own space; zeros for a bad handle.
static orr__affine own_matrix(orr__ref ref, space_name space) {
    if (!ref.scene) return (orr__affine){0};
    return space == GLOBAL ? orr__node_global(ref.scene, ref.slot)
                           : orr__node_space(ref.scene, ref.slot).matrix;
}

/// From the space that the node's position is in; zeros for a bad handle.
static inline orr__affine parent_matrix(orr__ref ref, space_name space) {
    if (!ref.scene) return (orr__affine){0};
    const orr__space *parent = orr__parent_space(ref.scene, ref.slot);
    return space == GLOBAL ? to_screen(ref.scene, parent) : parent->matrix;
}

static orr_vec2 apply_inverse(orr__affine matrix, orr_vec2 point) {
    orr__affine inverse;
    orr__affine_invert(matrix, &inverse);
    return orr__affine_apply(inverse, point);
}

orr_matrix orr_node_local_matrix(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? orr__affine_narrow(orr__node_local(ref.scene, ref.slot)) : (orr_matrix){0};
}

orr_matrix orr_node_world_matrix(orr_node node) {
    return orr__affine_narrow(own_matrix(ORR_RESOLVE(node), WORLD));
}

orr_matrix orr_node_global_matrix(orr_node node) {
    return orr__affine_narrow(own_matrix(ORR_RESOLVE(node), GLOBAL));
}

static inline orr_vec2 position_in(orr__ref ref, space_name space) {
    if (!ref.scene) return (orr_vec2){0, 0};
    if (ref.slot == ORR_WORLD_SLOT && space == WORLD) return ref.scene->look[ref.slot].pivot;
    return orr__affine_apply(parent_matrix(ref, space), ref.scene->now.position[ref.slot]);
}

orr_vec2 orr_node_world_position(orr_node node) {
    return position_in(ORR_RESOLVE(node), WORLD);
}

orr_vec2 orr_node_global_position(orr_node node) {
    return position_in(ORR_RESOLVE(node), GLOBAL);
}

float orr_node_world_rotation(orr_node node) {
    orr__affine matrix = own_matrix(ORR_RESOLVE(node), WORLD);
    return (float)orr__angle(matrix.a, matrix.b);
}

static void place_in(orr_node node, space_name space, orr_vec2 position, const char *caller) {
    orr__ref ref = orr__node_resolve(node, caller);
    if (!ref.scene || !orr__check_vec2(position, caller, "position")) return;
    orr_node_set_position(node, apply_inverse(parent_matrix(ref, space), position));
}

void orr_node_set_world_position(orr_node node, orr_vec2 position) {
    place_in(node, WORLD, position, __func__);
}

void orr_node_set_global_position(orr_node node, orr_vec2 position) {
    place_in(node, GLOBAL, position, __func__);
}

orr_vec2 orr_node_to_world(orr_node node, orr_vec2 point) {
    if (!ORR_CHECK_VEC2(point)) return (orr_vec2){0, 0};
    return orr__affine_apply(own_matrix(ORR_RESOLVE(node), WORLD), point);
}

orr_vec2 orr_node_from_world(orr_node node, orr_vec2 point) {
    if (!ORR_CHECK_VEC2(point)) return (orr_vec2){0, 0};
    return apply_inverse(own_matrix(ORR_RESOLVE(node), WORLD), point);
}

orr_vec2 orr_node_to_global(orr_node node, orr_vec2 point) {
    if (!ORR_CHECK_VEC2(point)) return (orr_vec2){0, 0};
    return orr__affine_apply(own_matrix(ORR_RESOLVE(node), GLOBAL), point);
}

orr_vec2 orr_node_from_global(orr_node node, orr_vec2 point) {
    if (!ORR_CHECK_VEC2(point)) return (orr_vec2){0, 0};
    return apply_inverse(own_matrix(ORR_RESOLVE(node), GLOBAL), point);
}

orr_vec2 orr_node_to_node(orr_node node, orr_vec2 point, orr_node other) {
    orr__ref from = ORR_RESOLVE(node);
    orr__ref to = ORR_RESOLVE(other);
    if (!from.scene || !to.scene || !ORR_CHECK_VEC2(point)) return (orr_vec2){0, 0};
    if (from.scene != to.scene) {
        orr_error_report("%s: the nodes are in different scenes", __func__);
        return (orr_vec2){0, 0};
    }
    orr__affine matrix;
    orr__node_relative(from.scene, from.slot, to.slot, &matrix);
    return orr__affine_apply(matrix, point);
}
