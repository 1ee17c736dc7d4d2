// Checking a caller's shape, and choosing between a hull and an outline for it.
#include "collision/solid.h"

#include "core/check.h"

#include <orrery/image.h>
#include <string.h>

static orr__point edge_after(const orr_vec2 *points, int count, int i) {
    return orr__sub(orr__widen(points[i + 1 < count ? i + 1 : 0]), orr__widen(points[i]));
}

double orr__double_area(const orr_vec2 *points, int count) {
    double area = 0;
    for (int i = 1; i < count; i++) {
        orr__point spoke = orr__sub(orr__widen(points[i]), orr__widen(points[0]));
        area += orr__cross(spoke, edge_after(points, count, i));
    }
    return area;
}

/// Whether every corner turns the way of `area`, and all of them only once round.
static bool is_convex(const orr_vec2 *points, int count, double area) {
    orr__point before = {0, 0};
    for (int i = count - 1; i >= 0 && orr__dot(before, before) == 0; i--) {
        before = edge_after(points, count, i);
    }
    int rounds = 0;
    for (int i = 0; i < count; i++) {
        orr__point edge = edge_after(points, count, i);
        if (orr__dot(edge, edge) == 0) continue;
        double turn = orr__cross(before, edge) * area;
        if (turn < 0 || (turn == 0 && orr__dot(before, edge) < 0)) return false;
        rounds += before.y <= 0 && edge.y > 0;
        before = edge;
    }
    return rounds == 1;
}

static bool crosses_itself(const orr__outline *outline) {
    orr__posed shape = {.outline = outline, .at = ORR_AFFINE_IDENTITY};
    orr__descent walk;
    orr__descent_start(&walk, &shape, &shape);
    while (orr__descent_next(&walk)) {
        if (walk.edges[0] >= walk.edges[1]) continue;
        uint32_t apart = walk.edges[1] - walk.edges[0];
        // Neighbours share a corner. If one doubles back, it touches the edge beyond the other.
        if (apart == 1 || apart == outline->edges.count - 1) continue;
        if (orr__convex_gap(&walk.pieces[0], &walk.pieces[1]).distance <= 0) return true;
    }
    return false;
}

static bool make_polygon(orr__solid *solid, const orr_shape *shape, const char *caller) {
    if (!orr__check_range(shape->count, 3, ORR_MAX_POLYGON_POINTS, caller,
                          "the polygon's point count") ||
        !orr__check_pointer(shape->points, caller, "the polygon's list of points")) {
        return false;
    }
    for (int i = 0; i < shape->count; i++) {
        if (!orr__check_vec2(shape->points[i], caller, "a point of the polygon")) return false;
    }
    double area = orr__double_area(shape->points, shape->count);
    if (is_convex(shape->points, shape->count, area) && area != 0) {
        solid->many = shape->points;
        solid->count = shape->count;
        return true;
    }
    orr__outline *outline = orr__outline_create();
    if (!outline) return false;
    bool ok = orr__outline_add(outline, shape->points, (uint32_t)shape->count, area < 0);
    solid->outline = orr__outline_finish(outline, ok);
    if (!solid->outline) return false;
    if (outline->edges.count > 3 && crosses_itself(outline)) {
        return orr_error_report("%s: the polygon crosses itself", caller);
    }
    return area != 0 || orr_error_report("%s: the polygon is empty: it has no area", caller);
}

static bool check_area(const orr_shape *shape, const char *caller, const char *noun) {
    orr_vec2 size = orr_vec2_sub(shape->b, shape->a);
    return (size.x > 0 && size.y > 0 && orr__vec2_is_finite(size)) ||
           orr_error_report("%s: the %s is empty: it needs a width and a height", caller, noun);
}

static bool make_mask(orr__solid *solid, const orr_shape *shape, const char *caller) {
    if (!orr__check_range(shape->columns, 1, ORR_MAX_IMAGE_SIDE, caller, "the mask's columns") ||
        !orr__check_range(shape->rows, 1, ORR_MAX_IMAGE_SIDE, caller, "the mask's rows") ||
        !orr__check_pointer(shape->cells, caller, "the mask's list of cells") ||
        !check_area(shape, caller, "mask")) {
        return false;
    }
    solid->outline = orr__outline_trace(shape);
    return solid->outline && (solid->outline->edges.count > 0 ||
                              orr_error_report("%s: the mask is empty: no cell is solid", caller));
}

static bool make_form(orr__solid *solid, const orr_shape *shape, const char *caller) {
    solid->few[0] = shape->a;
    solid->few[1] = shape->b;
    switch (shape->type) {
    case ORR_SHAPE_POINT: solid->count = 1; return true;
    case ORR_SHAPE_SEGMENT: solid->count = 2; return true;
    case ORR_SHAPE_CIRCLE:
    case ORR_SHAPE_CAPSULE:
        solid->count = shape->type == ORR_SHAPE_CIRCLE ? 1 : 2;
        solid->radius = shape->radius;
        return shape->radius > 0 ||
               orr_error_report("%s: the shape is empty: its radius must be above zero", caller);
    case ORR_SHAPE_BOX:
        solid->count = 4;
        solid->few[1] = (orr_vec2){shape->b.x, shape->a.y};
        solid->few[2] = shape->b;
        solid->few[3] = (orr_vec2){shape->a.x, shape->b.y};
        return check_area(shape, caller, "box");
    case ORR_SHAPE_POLYGON: return make_polygon(solid, shape, caller);
    case ORR_SHAPE_MASK: return make_mask(solid, shape, caller);
    default: return orr_error_report("%s: the shape is empty: it has no known type", caller);
    }
}

bool orr__solid_make(orr__solid *solid, const orr_shape *shape, const char *caller) {
    *solid = (orr__solid){0};
    if (!orr__check_vec2(shape->a, caller, "the shape") ||
        !orr__check_vec2(shape->b, caller, "the shape") ||
        !orr__check_float(shape->radius, caller, "the shape's radius") ||
        !make_form(solid, shape, caller)) {
        orr__solid_release(solid);
        return false;
    }
    const orr_vec2 *points = orr__solid_points(solid);
    orr__box box = solid->outline ? solid->outline->bounds : ORR_EMPTY_BOX;
    for (int i = 0; i < solid->count; i++) box = orr__box_include(box, points[i]);
    // Adding the radius rounds, and must not round inwards.
    float far = orr__max(orr__max(-box.min_x, box.max_x), orr__max(-box.min_y, box.max_y));
    float rounding = solid->radius > 0 ? (far + solid->radius) * 2.4e-7f : 0;
    solid->bounds = orr__box_inflate(box, solid->radius + rounding);
    return true;
}

bool orr__solid_keep(orr__solid *solid) {
    if (!solid->many) return true;
    if ((size_t)solid->count > ORR_COUNT_OF(solid->few)) {
        solid->owned = orr__alloc((size_t)solid->count, sizeof *solid->owned);
        if (!solid->owned) return false;
    }
    memcpy(solid->owned ? solid->owned : solid->few, solid->many,
           (size_t)solid->count * sizeof *solid->many);
    solid->many = solid->owned;
    return true;
}

void orr__solid_release(orr__solid *solid) {
    orr__outline_release(solid->outline);
    orr__free(solid->owned);
    *solid = (orr__solid){0};
}

float orr__solid_width(const orr__solid *solid) {
    if (solid->count < 3) return 2 * solid->radius;
    // A convex shape's area is at most its least width times its greatest.
    const orr_vec2 *points = orr__solid_points(solid);
    orr_rect size = orr__box_to_rect(solid->bounds);
    double diagonal = orr__norm(orr__widen((orr_vec2){size.width, size.height}));
    return (float)(fabs(orr__double_area(points, solid->count)) / 2 / diagonal);
}
