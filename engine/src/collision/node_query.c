// Questions about one node or two, which need no tree.
#include "collision/world.h"
#include "scene/content.h"

#include <orrery/bounds.h>
#include <orrery/transform.h>

static bool resolve_pair(orr_node a, orr_node b, orr__ref *refs, const char *caller) {
    refs[0] = orr__node_resolve(a, caller);
    refs[1] = refs[0].scene ? orr__node_resolve(b, caller) : refs[0];
    if (!refs[1].scene) return false;
    return refs[0].scene == refs[1].scene ||
           orr_error_report("%s: the nodes are in different scenes", caller);
}

static bool share_a_space(const orr__ref *refs) {
    orr__space a = orr__node_space(refs[0].scene, refs[0].slot);
    orr__space b = orr__node_space(refs[1].scene, refs[1].slot);
    return a.in_world == b.in_world || !a.attached || !b.attached;
}

static bool is_nothing(orr_rect rect) {
    return rect.width == 0 && rect.height == 0;
}

bool orr_node_bounds_overlap(orr_node a, orr_node b) {
    orr__ref refs[2];
    if (!resolve_pair(a, b, refs, __func__) || !share_a_space(refs)) return false;
    orr_rect first = orr_node_world_bounds(a);
    orr_rect second = orr_node_world_bounds(b);
    return !is_nothing(first) && !is_nothing(second) &&
           orr__box_overlaps(orr__box_of_rect(first), orr__box_of_rect(second));
}

static orr_vec2 center_of(orr_node node) {
    orr_rect bounds = orr_node_world_bounds(node);
    if (is_nothing(bounds)) return orr_node_world_position(node);
    return (orr_vec2){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

float orr_node_center_distance(orr_node a, orr_node b) {
    orr__ref refs[2];
    return resolve_pair(a, b, refs, __func__) ? orr_vec2_distance(center_of(a), center_of(b)) : 0;
}

bool orr_node_bounds_contain(orr_node node, orr_vec2 point) {
    if (!ORR_RESOLVE(node).scene || !ORR_CHECK_VEC2(point)) return false;
    orr_rect bounds = orr_node_world_bounds(node);
    return !is_nothing(bounds) && orr__box_overlaps(orr__box_of_rect(bounds),
                                                    (orr__box){point.x, point.y, point.x, point.y});
}

/// Goes through a node's enabled colliders or, if it has none at all, the rectangle that it draws.
typedef struct node_shapes {
    const orr__world *world;
    uint32_t next;
    bool drawn_is_next;
    orr__solid drawn;
    orr__affine at;
} node_shapes;

static node_shapes shapes_of(orr__ref node) {
    node_shapes shapes = {.world = orr__world_of(node.scene),
                          .next = orr__first_body(node.scene, node.slot),
                          .at = orr__node_space(node.scene, node.slot).matrix};
    shapes.drawn_is_next = !shapes.next && orr__solid_fit(&shapes.drawn, node, ORR_FIT_BOX, NULL);
    return shapes;
}

static bool next_shape(node_shapes *shapes, orr__posed *shape) {
    const orr__solid *solid = shapes->drawn_is_next ? &shapes->drawn : NULL;
    shapes->drawn_is_next = false;
    while (!solid && shapes->next) {
        const orr__body *body = &shapes->world->bodies.items[shapes->next];
        if (shapes->world->identities.items[shapes->next].enabled) solid = &body->solid;
        shapes->next = body->next;
    }
    if (solid) *shape = orr__place(solid, shapes->at);
    return solid;
}

bool orr_node_contains(orr_node node, orr_vec2 point) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(point)) return false;
    orr__posed spot = orr__place_point(point);
    orr__posed shape;
    for (node_shapes shapes = shapes_of(ref); next_shape(&shapes, &shape);) {
        if (orr__shapes_meet(&shape, &spot)) return true;
    }
    return false;
}

/// The least gap between the shapes of two nodes; with `overlaps`, among those that overlap.
static orr__gap least_gap(const orr__ref *refs, bool overlaps) {
    orr__gap least = {.distance = HUGE_VAL};
    if (!share_a_space(refs)) return least;
    const node_shapes all_seconds = shapes_of(refs[1]);
    orr__posed a;
    orr__posed b;
    for (node_shapes firsts = shapes_of(refs[0]); next_shape(&firsts, &a);) {
        for (node_shapes seconds = all_seconds; next_shape(&seconds, &b);) {
            orr__gap gap = overlaps ? least : orr__shapes_gap(&a, &b, least.distance);
            if (overlaps && !orr__shapes_overlap(&a, &b, &gap)) continue;
            if (gap.distance < least.distance) least = gap;
        }
    }
    return least;
}

orr_overlap orr_node_overlap(orr_node a, orr_node b) {
    orr__ref refs[2];
    if (!resolve_pair(a, b, refs, __func__)) return (orr_overlap){0};
    orr__gap gap = least_gap(refs, true);
    return gap.distance < HUGE_VAL ? orr__overlap_of(gap) : (orr_overlap){0};
}

float orr_node_distance(orr_node a, orr_node b) {
    orr__ref refs[2];
    return resolve_pair(a, b, refs, __func__) ? (float)least_gap(refs, false).distance : 0;
}

bool orr_node_pixels_overlap(orr_node a, orr_node b) {
    orr__ref refs[2];
    if (!resolve_pair(a, b, refs, __func__)) return false;
    if (!orr__sprite_resolve(a, __func__).scene || !orr__sprite_resolve(b, __func__).scene)
        return false;
    orr__solid solids[2] = {0};
    orr__posed shapes[2];
    bool possible = share_a_space(refs);
    for (int side = 0; side < 2; side++) {
        orr__ref node = refs[side];
        possible &= orr__solid_fit(&solids[side], node, ORR_FIT_PIXELS, NULL);
        shapes[side] = orr__place(&solids[side], orr__node_space(node.scene, node.slot).matrix);
    }
    bool meet = possible && orr__shapes_meet(&shapes[0], &shapes[1]);
    orr__solid_release(&solids[0]);
    orr__solid_release(&solids[1]);
    return meet;
}
