// Parallax layers. Each is shifted through its pivot whenever it, or what the screen shows, moves.
#include <orrery/camera.h>

#include "scene/camera.h"
#include "scene/edit.h"

typedef struct parallax {
    orr_vec2 factor;
    orr__nudge nudge;
} parallax;

static const orr_kind parallax_kind = {.name = "parallax", .size = sizeof(parallax)};

static void note_layered(const orr_scene *scene, uint32_t slot) {
    orr__layered *range = scene->systems[ORR_SYSTEM_CAMERAS].state;
    if (slot == ORR_WORLD_SLOT) return;
    range->first = range->end ? ORR_MIN(range->first, slot) : slot;
    range->end = ORR_MAX(range->end, slot + 1);
}

bool orr__layers_among(const orr_scene *scene, uint32_t first, uint32_t count) {
    const orr__layered *range = scene->systems[ORR_SYSTEM_CAMERAS].state;
    if (!range) return false;
    uint32_t end = ORR_MIN(first + count, range->end);
    for (uint32_t slot = ORR_MAX(first, range->first); slot < end; slot++) {
        const orr__branch *branch = orr__branch_at(scene, slot);
        if (branch->is_layer || branch->holds_layers) return true;
    }
    return false;
}

void orr__nudge_node(orr_node node, orr__nudge *state, orr_vec2 shift) {
    orr_vec2 pivot = orr_node_pivot(node);
    if (!orr__same_point(pivot, state->shifted_pivot)) state->own_pivot = pivot;
    state->shifted_pivot = orr_vec2_sub(state->own_pivot, shift);
    orr_node_set_pivot(node, state->shifted_pivot);
}

/// The factor of the nearest layer above a node, whose shift the node inherits. The nodes on the
/// way are marked, so that they tell of their moves.
static orr_vec2 inherited_factor(orr_scene *scene, uint32_t slot) {
    while ((slot = scene->link[slot].parent) > ORR_ROOT_SLOT) {
        orr__branch *branch = orr__branch_at(scene, slot);
        branch->holds_layers = true;
        note_layered(scene, slot);
        if (!branch->is_layer) continue;
        const parallax *layer = orr_node_data(orr__node_handle(scene, slot), &parallax_kind);
        return layer->factor;
    }
    return (orr_vec2){1, 1};
}

static void shift_layer(orr_scene *scene, orr_node node, parallax *layer, orr_vec2 eye) {
    uint32_t slot = orr__handle_slot(node.index);
    orr__space space = orr__node_space(scene, slot);
    if (!space.in_world) eye = (orr_vec2){0, 0};
    orr_vec2 lag = orr_vec2_sub(inherited_factor(scene, slot), layer->factor);
    orr_vec2 shift = {eye.x * lag.x, eye.y * lag.y};
    orr__nudge_node(node, &layer->nudge, orr__affine_undo_offset(space.matrix, shift));
    if (scene->look[ORR_WORLD_SLOT].flags & ORR_FLAG_SNAP) orr__node_snap(scene, slot);
}

void orr__layers_moved(orr_scene *scene, uint32_t slot) {
    if (scene->shifting_layers || !orr_node_alive(orr_scene_world(scene))) return;
    scene->shifting_layers = true;
    orr_vec2 eye = orr__scene_eye(scene);
    const orr__branch *branch = orr__branch_at(scene, slot);
    if (branch->holds_layers) {
        for (orr_each each = {0}; orr_kind_next(scene, &parallax_kind, &each);) {
            shift_layer(scene, each.node, each.data, eye);
        }
    } else if (branch->is_layer) {
        orr_node node = orr__node_handle(scene, slot);
        shift_layer(scene, node, orr_node_data(node, &parallax_kind), eye);
    }
    scene->shifting_layers = false;
}

void orr_node_set_parallax(orr_node node, orr_vec2 factor) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(factor)) return;
    if (ref.slot <= ORR_WORLD_SLOT) {
        orr_error_report("%s: the root and the world container cannot be layers", __func__);
        return;
    }
    // With a branch, even a sprite has its far-flung pivot worked out in doubles.
    if (!orr__scene_system(ref.scene, &orr__camera_system) ||
        !orr__branch_require(ref.scene, ref.slot))
        return;
    parallax *layer = orr_node_data(node, &parallax_kind);
    if (!layer) layer = orr_node_add_data(node, &parallax_kind, NULL);
    if (!layer) return;
    layer->factor = factor;
    orr__branch_at(ref.scene, ref.slot)->is_layer = true;
    note_layered(ref.scene, ref.slot);
    orr__layers_moved(ref.scene, ref.slot);
}
