// Bounds and picking. They use the true geometry, at a fineness that depends on the figure alone,
// so that what a game sees never depends on how the figure was last drawn.
#include "scene/graphics/figure.h"

/// Flattens curves to within a ten-thousandth of their size.
static void use_fine_lens(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points) {
    float size = 8 * figure->half_width;
    if (figure->form == ORR_FORM_ARC) {
        size = orr__max(size, points[1].x);
    } else if (figure->form != ORR_FORM_POLYGON && figure->form != ORR_FORM_POLYLINE) {
        uint32_t count = figure->form == ORR_FORM_CURVE ? figure->point_count : 2;
        for (uint32_t i = 1; i < count; i++) {
            size = orr__max(size, orr_vec2_distance(points[0], points[i]));
        }
    }
    float zoom = 1000 / orr__max(size, 1e-6f);
    shop->lens = (orr__lens){{.a = zoom, .d = zoom}, {.a = 1 / zoom, .d = 1 / zoom}, zoom, 0};
}

static orr__box arc_bounds(const orr__figure *figure, const orr_vec2 *p) {
    float radius = p[1].x;
    float half = figure->half_width;
    float ends[2] = {p[2].x + orr__min(p[2].y, 0), p[2].x + orr__max(p[2].y, 0)};
    orr__box box = figure->filled ? orr__box_include(ORR_EMPTY_BOX, p[0]) : ORR_EMPTY_BOX;
    for (int i = 0; i < 2; i++) {
        orr_vec2 out = orr__direction(ends[i]);
        orr_vec2 end = orr__step_along(p[0], out, radius);
        if (figure->cap == ORR_CAP_ROUND) {
            box = orr__box_union(box, orr__box_inflate(orr__box_include(ORR_EMPTY_BOX, end), half));
        }
        for (int k = 0; k < (figure->cap == ORR_CAP_SQUARE ? 4 : 2); k++) {
            orr_vec2 at = orr__step_along(end, orr__left_of(out), k < 2 ? 0 : i ? -half : half);
            box = orr__box_include(box, orr__step_along(at, out, k % 2 ? half : -half));
        }
    }
    // Between its ends it is widest on the axes. A stroke may reach across the centre.
    for (int i = (int)ceilf(ends[0] / (ORR_PI / 2)); (float)i * (ORR_PI / 2) <= ends[1]; i++) {
        orr_vec2 out = orr__direction((float)i * (ORR_PI / 2));
        box = orr__box_include(box, orr__step_along(p[0], out, radius + half));
        box = orr__box_include(box, orr__step_along(p[0], out, radius - half));
    }
    return box;
}

orr__box orr__figure_bounds(orr__workshop *shop, const orr__figure *figure,
                            const orr_vec2 *points) {
    if (orr__figure_is_boxed(figure)) {
        orr__box box = {points[0].x, points[0].y, points[1].x, points[1].y};
        return orr__box_inflate(box, figure->half_width);
    }
    if (figure->form == ORR_FORM_ARC) return arc_bounds(figure, points);
    use_fine_lens(shop, figure, points);
    orr__flatten(shop, figure, points);
    orr__box box = ORR_EMPTY_BOX;
    for (uint32_t i = 0; i < shop->path.count; i++)
        box = orr__box_include(box, shop->path.items[i].at);
    for (int loop = 0, loops = figure->stroked; loop < loops; loop++) {
        if (orr__outline_stroke(shop, figure)) loops = 2;
        for (uint32_t i = 0; i < shop->outline.count; i++) {
            box = orr__box_include(box, shop->outline.items[i].at);
        }
    }
    return box;
}

static bool path_holds(const orr__workshop *shop, orr_vec2 point) {
    const orr__path_point *p = shop->path.items;
    int winding = 0;
    for (uint32_t a = shop->path.count - 1, b = 0; b < shop->path.count; a = b++) {
        bool down = p[b].at.y > point.y;
        if ((p[a].at.y > point.y) == down) continue;
        if ((orr__turn(p[a].at, p[b].at, point) > 0) == down) winding += down ? 1 : -1;
    }
    return winding != 0;
}

static bool piece_holds(orr_vec2 a, orr_vec2 b, orr_vec2 c, orr_vec2 point) {
    return orr__turn(a, b, c) > 0 && orr__triangle_holds(a, b, c, point);
}

/// Tries the pieces between the outline and the path.
static bool outline_holds(const orr__workshop *shop, orr_vec2 point) {
    const orr__ink_corner *c = shop->outline.items;
    for (uint32_t a = shop->outline.count - 1, b = 0; b < shop->outline.count; a = b++) {
        if (c[a].buried) continue;
        if (piece_holds(c[a].hub, c[a].at, c[b].at, point)) return true;
        if (piece_holds(c[a].hub, c[b].at, c[b].hub, point)) return true;
    }
    return false;
}

bool orr__figure_holds(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points,
                       orr_vec2 point) {
    if (!orr__box_overlaps(figure->bounds, orr__box_include(ORR_EMPTY_BOX, point))) return false;
    use_fine_lens(shop, figure, points);
    if (figure->filled) {
        orr__flatten_fill(shop, figure, points);
        if (path_holds(shop, point)) return true;
    }
    orr__flatten(shop, figure, points);
    for (int loop = 0, loops = figure->stroked; loop < loops; loop++) {
        if (orr__outline_stroke(shop, figure)) loops = 2;
        if (outline_holds(shop, point)) return true;
    }
    return false;
}
