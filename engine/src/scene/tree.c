#include <orrery/tree.h>

#include "scene/cull_index.h"
#include "scene/edit.h"
#include "scene/order.h"
#include "scene/pose.h"
#include "scene/walk.h"

#include <string.h>

orr_node orr_node_parent(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return orr__node_handle(ref.scene, ref.scene ? ref.scene->link[ref.slot].parent : ORR_NO_SLOT);
}

static int child_count(orr__ref ref) {
    return (int)orr__child_count(orr__branch_at(ref.scene, ref.slot));
}

int orr_node_child_count(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? child_count(ref) : 0;
}

orr_node orr_node_child(orr_node node, int index) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_RANGE(index, 0, child_count(ref) - 1)) return (orr_node){0};
    orr__branch *branch = orr__branch_at(ref.scene, ref.slot);
    return orr__node_handle(ref.scene, orr__child_at(ref.scene, branch, (uint32_t)index));
}

int orr_node_index(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ref.scene->link[ref.slot].parent) return -1;
    return (int)orr__child_index(ref.scene, ref.slot);
}

static bool is_within(const orr_scene *scene, uint32_t slot, uint32_t ancestor) {
    if (!orr__child_count(orr__branch_at(scene, ancestor))) return slot == ancestor;
    while (slot && slot != ancestor) slot = scene->link[slot].parent;
    return slot != ORR_NO_SLOT;
}

bool orr_node_is_within(orr_node node, orr_node ancestor) {
    orr__ref ref = ORR_RESOLVE(node);
    orr__ref above = ORR_RESOLVE(ancestor);
    return ref.scene && ref.scene == above.scene && is_within(ref.scene, ref.slot, above.slot);
}

static bool check_movable(orr__ref ref, const char *caller) {
    return ref.slot > ORR_WORLD_SLOT ||
           orr_error_report("%s: the root and the world container stay where they are", caller);
}

/// Checks that `child` may go under `parent`, and makes room for it.
static bool prepare_adoption(orr__ref parent, orr__ref child, const char *caller) {
    if (!parent.scene || !child.scene || !check_movable(child, caller)) return false;
    if (parent.scene != child.scene) {
        return orr_error_report("%s: the nodes are in different scenes", caller);
    }
    if (is_within(parent.scene, parent.slot, child.slot)) {
        return orr_error_report("%s: a node cannot be its own ancestor: that is a cycle", caller);
    }
    return orr__children_reserve(parent.scene, parent.slot);
}

static void changed_parent(orr_scene *scene, uint32_t slot) {
    scene->reframes++;
    scene->pace_epoch += scene->branch_of[slot] != 0;
    orr__node_moved(scene, slot);
}

static void adopt(orr_scene *scene, uint32_t parent, uint32_t slot) {
    uint32_t former = scene->link[slot].parent;
    orr__child_unlink(scene, slot);
    orr__child_link(scene, parent, slot);
    if (former == parent) return;
    changed_parent(scene, slot);
    orr__node_snap(scene, slot);
}

bool orr_node_add_child(orr_node parent, orr_node child) {
    orr__ref above = ORR_RESOLVE(parent);
    orr__ref ref = ORR_RESOLVE(child);
    if (!prepare_adoption(above, ref, __func__)) return false;
    adopt(ref.scene, above.slot, ref.slot);
    return true;
}

bool orr_node_insert_child(orr_node parent, orr_node child, int index) {
    orr__ref above = ORR_RESOLVE(parent);
    orr__ref ref = ORR_RESOLVE(child);
    if (!prepare_adoption(above, ref, __func__)) return false;
    bool already_there = ref.scene->link[ref.slot].parent == above.slot;
    if (!ORR_CHECK_RANGE(index, 0, child_count(above) - already_there)) return false;
    if (!already_there) adopt(ref.scene, above.slot, ref.slot);
    orr__child_move(ref.scene, ref.slot, (uint32_t)index);
    return true;
}

/// Splits a local matrix into a pose. A node that was mirrored in x stays so, rather than turning
/// half round, and a skew appears only if the axes are not square to each other.
static orr_node_desc decompose(orr__affine m, orr_vec2 pivot, orr_vec2 old_scale) {
    double sign_x = old_scale.x < 0 ? -1 : 1;
    double sign_y = m.a * m.d - m.b * m.c < 0 ? -sign_x : sign_x;
    double length_x = sqrt(m.a * m.a + m.b * m.b);
    double length_y = sqrt(m.c * m.c + m.d * m.d);
    float turn_y = (float)orr__angle(m.d * sign_y, -m.c * sign_y);
    float turn_x = length_x > 0 ? (float)orr__angle(m.a * sign_x, m.b * sign_x) : turn_y;
    float skew = length_y > 0 ? orr_angle_wrap(turn_x - turn_y) : 0;
    return (orr_node_desc){
        .position = orr__affine_apply(m, pivot),
        .rotation = turn_x,
        .scale = {(float)(length_x * sign_x), (float)(length_y * sign_y)},
        .skew = {fabsf(skew) < 1e-6f ? 0 : skew, 0},
    };
}

bool orr_node_reparent(orr_node node, orr_node parent) {
    orr__ref ref = ORR_RESOLVE(node);
    orr__ref above = ORR_RESOLVE(parent);
    if (!prepare_adoption(above, ref, __func__)) return false;
    orr_scene *scene = ref.scene;
    if (scene->link[ref.slot].parent == above.slot) return orr_node_add_child(parent, node);

    orr__affine local;
    bool reachable = orr__node_relative(scene, ref.slot, above.slot, &local);
    orr_node_desc pose = decompose(local, scene->look[ref.slot].pivot, scene->now.scale[ref.slot]);
    if (!reachable || !orr__vec2_is_finite(pose.position) || !orr__vec2_is_finite(pose.scale)) {
        return orr_error_report("%s: the new parent has a zero scale", __func__);
    }
    if (pose.skew.x != 0 && !orr__branch_require(scene, ref.slot)) return false;

    adopt(scene, above.slot, ref.slot);
    orr_node_set_position(node, pose.position);
    orr_node_set_rotation(node, pose.rotation);
    orr_node_set_scale(node, pose.scale);
    orr_node_set_skew(node, pose.skew);
    return true;
}

bool orr_node_detach(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !check_movable(ref, __func__)) return false;
    orr__child_unlink(ref.scene, ref.slot);
    changed_parent(ref.scene, ref.slot);
    return true;
}

bool orr_node_set_index(orr_node node, int index) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene) return false;
    orr__ref above = {ref.scene, ref.scene->link[ref.slot].parent};
    if (!above.slot) return orr_error_report("%s: the node has no parent", __func__);
    if (!ORR_CHECK_RANGE(index, 0, child_count(above) - 1)) return false;
    orr__child_move(ref.scene, ref.slot, (uint32_t)index);
    return true;
}

bool orr_node_swap(orr_node a, orr_node b) {
    orr__ref first = ORR_RESOLVE(a);
    orr__ref second = ORR_RESOLVE(b);
    if (!first.scene || !second.scene) return false;
    orr_node parent = orr_node_parent(a);
    orr_node other_parent = orr_node_parent(b);
    if (ORR_IS_NULL(parent) || !ORR_SAME(parent, other_parent)) {
        return orr_error_report("%s: the nodes are not siblings", __func__);
    }
    orr__child_swap(first.scene, first.slot, second.slot);
    return true;
}

void orr_node_destroy_children(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene) return;
    orr__scene_enter(ref.scene);
    // Taking them out of an index one by one would cost more than the rest.
    if (child_count(ref)) orr__cull_index_destroy(orr__branch_at(ref.scene, ref.slot));
    // A callback may add a child, or destroy the node itself.
    int kept = ref.slot == ORR_ROOT_SLOT;
    while (orr_node_alive(node) && child_count(ref) > kept) {
        orr__branch *branch = orr__branch_at(ref.scene, ref.slot);
        uint32_t child = orr__child_at(ref.scene, branch, orr__child_count(branch) - 1);
        if (child == ORR_WORLD_SLOT) child = orr__child_at(ref.scene, branch, 0);
        orr__subtree_destroy(ref.scene, child);
    }
    orr__scene_leave(ref.scene);
}

orr_node orr_node_find(orr_node node, const char *name) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_POINTER(name) || !name[0]) return (orr_node){0};
    uint32_t slot = ref.slot;
    do {
        slot = orr__node_next(ref.scene, ref.slot, slot, true);
    } while (slot && (!ref.scene->data[slot] ||
                      strcmp(orr_node_name(orr__node_handle(ref.scene, slot)), name) != 0));
    return orr__node_handle(ref.scene, slot);
}

void orr_node_set_sort_by_y(orr_node node, bool sort) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || sort == orr__branch_at(ref.scene, ref.slot)->sort_by_y) return;
    orr__branch *branch = orr__branch_require(ref.scene, ref.slot);
    if (!branch) return;
    ref.scene->y_sorted_count -= branch->sort_by_y;
    ref.scene->y_sorted_count += sort;
    orr__node_rearranged(ref.scene, ref.slot);
    branch->sort_by_y = sort;
    orr__order_destroy(branch);
}

typedef struct listing {
    orr__visitor visitor;
    orr_node *nodes;
    int capacity, count;
} listing;

static void list_nodes(orr__visitor *visitor, orr__level *level, const uint32_t *slots,
                       uint32_t count) {
    (void)level;
    listing *list = (listing *)visitor;
    for (uint32_t i = 0; i < count; i++, list->count++) {
        if (list->count >= list->capacity) continue;
        list->nodes[list->count] = orr__node_handle(visitor->scene, slots[i]);
    }
}

static void list_self(orr__visitor *visitor, orr__level *level) {
    list_nodes(visitor, level, &level->slot, 1);
}

int orr_node_draw_order(orr_node node, orr_node *nodes, int capacity) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !orr__check_list(nodes, capacity, __func__)) return 0;
    listing list = {{ref.scene, .self = list_self, .sprites = list_nodes}, nodes, capacity, 0};
    if (orr_node_visible(node)) orr__walk(&list.visitor, ref.slot, (orr__level){0});
    return list.count;
}
