// The public shapes, and the tests that need no scene.
#include "collision/solid.h"
#include "core/check.h"

orr_shape orr_shape_point(orr_vec2 point) {
    return (orr_shape){.type = ORR_SHAPE_POINT, .a = point};
}

orr_shape orr_shape_circle(orr_vec2 center, float radius) {
    return (orr_shape){.type = ORR_SHAPE_CIRCLE, .a = center, .radius = radius};
}

orr_shape orr_shape_box(orr_rect rect) {
    orr__box box = orr__box_of_rect(rect);
    return (orr_shape){
        .type = ORR_SHAPE_BOX, .a = {box.min_x, box.min_y}, .b = {box.max_x, box.max_y}};
}

orr_shape orr_shape_segment(orr_vec2 a, orr_vec2 b) {
    return (orr_shape){.type = ORR_SHAPE_SEGMENT, .a = a, .b = b};
}

orr_shape orr_shape_capsule(orr_vec2 a, orr_vec2 b, float radius) {
    return (orr_shape){.type = ORR_SHAPE_CAPSULE, .a = a, .b = b, .radius = radius};
}

orr_shape orr_shape_polygon(const orr_vec2 *points, int count) {
    return (orr_shape){.type = ORR_SHAPE_POLYGON, .points = points, .count = count};
}

orr_shape orr_shape_mask(const uint8_t *cells, int columns, int rows) {
    return (orr_shape){.type = ORR_SHAPE_MASK,
                       .b = {(float)columns, (float)rows},
                       .cells = cells,
                       .columns = columns,
                       .rows = rows};
}

/// A caller's shape for the length of a call. Release the solid, whether or not it was made.
typedef struct operand {
    orr__solid solid;
    orr__posed placed;
} operand;

static bool take(operand *into, orr_shape shape, orr_matrix at, const char *caller) {
    if (!orr__check_rect((orr_rect){at.a, at.b, at.c, at.d}, caller, "the matrix") ||
        !orr__check_vec2((orr_vec2){at.tx, at.ty}, caller, "the matrix") ||
        !orr__solid_make(&into->solid, &shape, caller)) {
        return false;
    }
    into->placed = orr__place(&into->solid, orr__affine_widen(at));
    return true;
}

static void release(operand *pair) {
    orr__solid_release(&pair[0].solid);
    orr__solid_release(&pair[1].solid);
}

orr_overlap orr_shape_overlap(orr_shape a, orr_matrix at_a, orr_shape b, orr_matrix at_b) {
    operand pair[2] = {0};
    orr__gap gap;
    bool hit = take(&pair[0], a, at_a, __func__) && take(&pair[1], b, at_b, __func__) &&
               orr__shapes_overlap(&pair[0].placed, &pair[1].placed, &gap);
    release(pair);
    return hit ? orr__overlap_of(gap) : (orr_overlap){0};
}

float orr_shape_distance(orr_shape a, orr_matrix at_a, orr_shape b, orr_matrix at_b) {
    operand pair[2] = {0};
    double distance = 0;
    if (take(&pair[0], a, at_a, __func__) && take(&pair[1], b, at_b, __func__)) {
        distance = orr__shapes_gap(&pair[0].placed, &pair[1].placed, HUGE_VAL).distance;
    }
    release(pair);
    return (float)distance;
}

static orr_hit cast(orr_shape a, orr_matrix at_a, orr_vec2 delta, orr_shape b, orr_matrix at_b,
                    const char *caller) {
    operand pair[2] = {0};
    orr__impact impact = {0};
    if (orr__check_vec2(delta, caller, "delta") && take(&pair[0], a, at_a, caller) &&
        take(&pair[1], b, at_b, caller)) {
        impact = orr__shapes_cast(&pair[0].placed, orr__widen(delta), 1, &pair[1].placed);
    }
    release(pair);
    return orr__hit_of(impact, (orr_node){0});
}

orr_hit orr_shape_ray(orr_shape shape, orr_matrix at, orr_vec2 origin, orr_vec2 delta) {
    if (!ORR_CHECK_VEC2(origin)) return (orr_hit){0};
    return cast(orr_shape_point(origin), orr_matrix_identity(), delta, shape, at, __func__);
}

orr_hit orr_shape_cast(orr_shape a, orr_matrix at_a, orr_vec2 delta, orr_shape b, orr_matrix at_b) {
    return cast(a, at_a, delta, b, at_b, __func__);
}

orr_rect orr_shape_bounds(orr_shape shape, orr_matrix at) {
    operand one = {0};
    if (!take(&one, shape, at, __func__)) return (orr_rect){0};
    orr__posed hull = one.placed;
    const orr__outline *outline = hull.outline;
    orr__box box = ORR_EMPTY_BOX;
    for (uint32_t i = 0; outline && i < outline->edges.count; i++) {
        box = orr__box_include(box, orr__affine_apply(hull.at, outline->edges.items[i].ends[0]));
    }
    static const orr__point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (size_t i = 0; !outline && i < ORR_COUNT_OF(sides); i++) {
        box = orr__box_include(box, orr__narrow(orr__convex_extreme(&hull, sides[i])));
    }
    orr__solid_release(&one.solid);
    return orr__box_to_rect(box);
}
