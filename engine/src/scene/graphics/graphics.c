// Graphics nodes: a list of figures, and the quads that they last made.
#include "core/color.h"
#include "scene/graphics/figure.h"

#include <string.h>

enum { MAX_POINTS = 1000000 }; ///< In one figure.
#define MAX_COORDINATE 1e9f

/// Quads are kept until some direction has grown or shrunk on the target by this factor.
#define ZOOM_SLACK 1.08

typedef struct drawing {
    orr__workshop *shop;
    ORR_ARRAY(orr__figure) figures;
    ORR_ARRAY(orr_vec2) points;
    orr__box bounds;

    orr__quads quads;
    uint32_t painted;  ///< How many of the figures those are for.
    orr__lens lens;    ///< What they were made for.
    uint32_t revision; ///< Rises when figures are painted.
} drawing;

static void destroy_workshop(orr_scene *scene, void *state) {
    (void)scene;
    orr__workshop *shop = state;
    void *arrays[] = {shop->path.items, shop->segments.items, shop->outline.items,  shop->rim.items,
                      shop->ears.items, shop->cells.items,    shop->triangles.items};
    for (size_t i = 0; i < ORR_COUNT_OF(arrays); i++) orr__free(arrays[i]);
}

static const orr__system_type workshop_system = {ORR_SYSTEM_GRAPHICS, sizeof(orr__workshop), NULL,
                                                 destroy_workshop};

/// Drops the quads if they no longer suit the way that the node is seen; false if nothing can be.
static bool focus(drawing *d, orr__affine m) {
    double mirror = m.a * m.d < m.b * m.c ? -1 : 1;
    m = (orr__affine){m.a, m.b * mirror, m.c, m.d * mirror, 0, 0};
    orr__stretch change =
        orr__affine_stretch(orr__affine_multiply(m, orr__affine_widen(d->lens.from_pixels)));
    if (change.least * ZOOM_SLACK > 1 && change.most < ZOOM_SLACK) return true;

    orr__affine inverse;
    orr__stretch zoom = orr__affine_stretch(m);
    if (!(zoom.least > 1e-9 && zoom.most < 1e9) || !orr__affine_invert(m, &inverse)) return false;
    d->lens =
        (orr__lens){orr__affine_narrow(m), orr__affine_narrow(inverse), (float)zoom.most, 0.5f};
    d->painted = d->quads.count = 0;
    return true;
}

static void paint_new_figures(drawing *d) {
    d->revision++;
    d->shop->lens = d->lens;
    d->shop->failed = false;
    for (; d->painted < d->figures.count; d->painted++) {
        orr__figure *figure = &d->figures.items[d->painted];
        uint32_t before = d->quads.count;
        orr__paint(d->shop, figure, d->points.items + figure->first_point, &d->quads);
        if (d->shop->failed) {
            d->quads.count = before;
            return;
        }
        figure->quad_end = d->quads.count;
    }
}

static bool quad_in_view(const orr__quad *quad, orr__box view) {
    orr__box box = ORR_EMPTY_BOX;
    for (int i = 0; i < 4; i++) box = orr__box_include(box, quad->corners[i]);
    return orr__box_overlaps(box, view);
}

static void draw_figures(const orr__canvas *canvas, void *content) {
    drawing *d = content;
    if (!focus(d, canvas->to_pixels)) return;
    if (d->painted < d->figures.count) paint_new_figures(d);

    orr_matrix back = d->lens.from_pixels;
    float rim = fabsf(back.a) + fabsf(back.b) + fabsf(back.c) + fabsf(back.d);
    orr__box view = orr__box_inflate(canvas->view, rim);
    orr__edition edition = {d->revision, d->painted,
                            orr__box_holds(view, d->bounds) ? d->bounds : view};
    if (orr__canvas_keeps(canvas, edition)) return;
    orr__quads *out = canvas->quads;
    for (uint32_t i = 0; i < d->painted; i++) {
        const orr__figure *figure = &d->figures.items[i];
        uint32_t first = i ? figure[-1].quad_end : 0;
        uint32_t count = figure->quad_end - first;
        if (!count || !orr__box_overlaps(figure->bounds, view)) continue;
        if (!ORR_RESERVE(*out, (size_t)out->count + count)) return;
        if (orr__box_holds(view, figure->bounds)) {
            memcpy(out->items + out->count, d->quads.items + first, count * sizeof(orr__quad));
            out->count += count;
            continue;
        }
        for (const orr__quad *quad = d->quads.items + first; count > 0; count--, quad++) {
            if (quad_in_view(quad, view)) out->items[out->count++] = *quad;
        }
    }
    *canvas->given = edition;
}

static orr__box figures_bounds(orr_scene *scene, uint32_t slot, void *content) {
    (void)scene, (void)slot;
    const drawing *d = content;
    return d->figures.count ? d->bounds : ORR_EMPTY_BOX;
}

static bool figures_hold(void *content, orr_vec2 point) {
    const drawing *d = content;
    d->shop->failed = false;
    for (uint32_t i = 0; i < d->figures.count; i++) {
        const orr__figure *figure = &d->figures.items[i];
        if (orr__figure_holds(d->shop, figure, d->points.items + figure->first_point, point)) {
            return true;
        }
    }
    return false;
}

static void destroy_drawing(orr_node node, void *content) {
    (void)node;
    drawing *d = content;
    orr__free(d->figures.items);
    orr__free(d->points.items);
    orr__free(d->quads.items);
}

static const orr__content_type graphics_type = {
    .kind = {"graphics node", sizeof(drawing), .destroy = destroy_drawing},
    .bounds = figures_bounds,
    .draw = draw_figures,
    .contains = figures_hold,
};

orr_node orr_graphics_create(orr_node parent, const orr_node_desc *desc) {
    orr_scene *scene = ORR_RESOLVE(parent).scene;
    orr__workshop *shop = scene ? orr__scene_system(scene, &workshop_system) : NULL;
    if (!shop) return (orr_node){0};
    orr__made made = orr__content_create(parent, desc, &graphics_type, __func__);
    if (made.content) ((drawing *)made.content)->shop = shop;
    return made.node;
}

void orr_graphics_clear(orr_node graphics) {
    drawing *d = orr__content_get(graphics, &graphics_type, __func__);
    if (!d) return;
    d->figures.count = d->points.count = d->quads.count = d->painted = 0;
    orr__content_changed(graphics);
}

static bool check_coordinate(float value, const char *caller, const char *what) {
    if (fabsf(value) <= MAX_COORDINATE) return true;
    return orr__check_float(value, caller, what) &&
           orr_error_report("%s: %s is beyond a billion pixels", caller, what);
}

static bool check_points(const orr_vec2 *points, int count, const char *caller) {
    if (!orr__check_range(count, 0, MAX_POINTS, caller, "count")) return false;
    if (count > 0 && !orr__check_pointer(points, caller, "points")) return false;
    for (int i = 0; i < count; i++) {
        if (!check_coordinate(points[i].x, caller, "a coordinate") ||
            !check_coordinate(points[i].y, caller, "a coordinate")) {
            return false;
        }
    }
    return true;
}

static bool apply_style(orr__figure *figure, const orr_style *given, const char *caller) {
    orr_style style = given ? *given : (orr_style){0};
    if (!orr__check_amount(style.width, caller, "width") ||
        !check_coordinate(style.width, caller, "width") ||
        !orr__check_range((int)style.join, 0, ORR_JOIN_BEVEL, caller, "join") ||
        !orr__check_range((int)style.cap, 0, ORR_CAP_SQUARE, caller, "cap")) {
        return false;
    }
    figure->filled = orr__color_is_set(style.fill);
    figure->stroked = orr__color_is_set(style.stroke);
    if (!figure->filled && !figure->stroked) {
        figure->filled = orr__figure_is_closed(figure);
        figure->stroked = !figure->filled;
    }
    if (style.width == 0 && style.zero_width) figure->stroked = false;
    if (figure->filled) figure->fill = orr__color_or(style.fill, ORR_WHITE);
    if (figure->stroked) figure->stroke = orr__color_or(style.stroke, ORR_WHITE);
    if (figure->stroked) figure->half_width = (style.width > 0 ? style.width : 1) / 2;
    figure->join = style.join;
    figure->cap = style.cap;
    return true;
}

static void add_figure(orr_node node, orr__form form, const orr_vec2 *points, int count,
                       const orr_style *style, const char *caller) {
    drawing *d = orr__content_get(node, &graphics_type, caller);
    orr__figure figure = {.form = form, .point_count = (uint32_t)count};
    if (!d || !check_points(points, count, caller) || !apply_style(&figure, style, caller)) return;
    if (count == 0) return;
    figure.first_point = d->points.count;
    d->shop->failed = false;
    figure.bounds = orr__figure_bounds(d->shop, &figure, points);
    if (d->shop->failed || !ORR_RESERVE(d->points, (size_t)d->points.count + figure.point_count) ||
        !ORR_PUSH(d->figures, figure)) {
        return;
    }
    memcpy(d->points.items + d->points.count, points, figure.point_count * sizeof *points);
    d->points.count += figure.point_count;
    d->bounds = d->figures.count > 1 ? orr__box_union(d->bounds, figure.bounds) : figure.bounds;
    orr__content_changed(node);
}

void orr_graphics_line(orr_node graphics, orr_vec2 from, orr_vec2 to, const orr_style *style) {
    add_figure(graphics, ORR_FORM_POLYLINE, (orr_vec2[]){from, to}, 2, style, __func__);
}

void orr_graphics_polyline(orr_node graphics, const orr_vec2 *points, int count,
                           const orr_style *style) {
    add_figure(graphics, ORR_FORM_POLYLINE, points, count, style, __func__);
}

void orr_graphics_polygon(orr_node graphics, const orr_vec2 *points, int count,
                          const orr_style *style) {
    add_figure(graphics, ORR_FORM_POLYGON, points, count, style, __func__);
}

static void add_rect(orr_node node, orr_rect rect, float radius, const orr_style *style,
                     const char *caller) {
    if (!orr__check_rect(rect, caller, "rect") || !orr__check_amount(radius, caller, "radius"))
        return;
    orr__box box = orr__box_include(ORR_EMPTY_BOX, (orr_vec2){rect.x, rect.y});
    box = orr__box_include(box, (orr_vec2){rect.x + rect.width, rect.y + rect.height});
    radius = orr__min(radius, orr__min(fabsf(rect.width), fabsf(rect.height)) / 2);
    orr_vec2 points[3] = {{box.min_x, box.min_y}, {box.max_x, box.max_y}, {radius, radius}};
    add_figure(node, ORR_FORM_ROUNDED_RECT, points, 3, style, caller);
}

void orr_graphics_rect(orr_node graphics, orr_rect rect, const orr_style *style) {
    add_rect(graphics, rect, 0, style, __func__);
}

void orr_graphics_rounded_rect(orr_node graphics, orr_rect rect, float radius,
                               const orr_style *style) {
    add_rect(graphics, rect, radius, style, __func__);
}

static void add_ellipse(orr_node node, orr_vec2 center, orr_vec2 radii, const orr_style *style,
                        const char *caller) {
    if (!orr__check_amount(radii.x, caller, "radius") ||
        !orr__check_amount(radii.y, caller, "radius")) {
        return;
    }
    orr_vec2 box[2] = {orr_vec2_sub(center, radii), orr_vec2_add(center, radii)};
    add_figure(node, ORR_FORM_ELLIPSE, box, 2, style, caller);
}

void orr_graphics_circle(orr_node graphics, orr_vec2 center, float radius, const orr_style *style) {
    add_ellipse(graphics, center, (orr_vec2){radius, radius}, style, __func__);
}

void orr_graphics_ellipse(orr_node graphics, orr_vec2 center, orr_vec2 radii,
                          const orr_style *style) {
    add_ellipse(graphics, center, radii, style, __func__);
}

void orr_graphics_arc(orr_node graphics, orr_vec2 center, float radius, float from, float to,
                      const orr_style *style) {
    if (!ORR_CHECK_AMOUNT(radius) || !ORR_CHECK_FLOAT(from) || !ORR_CHECK_FLOAT(to)) return;
    if (fabsf(to - from) < ORR_TAU - 1e-5f) {
        orr_vec2 points[3] = {center, {radius, radius}, {orr_angle_wrap(from), to - from}};
        add_figure(graphics, ORR_FORM_ARC, points, 3, style, __func__);
        return;
    }
    // The ends of a whole turn would show as a seam.
    orr_style ring = style ? *style : (orr_style){0};
    if (!orr__color_is_set(ring.fill) && !orr__color_is_set(ring.stroke))
        ring.stroke = orr__color_unpack(ORR_WHITE);
    add_ellipse(graphics, center, (orr_vec2){radius, radius}, &ring, __func__);
}

void orr_graphics_curve(orr_node graphics, const orr_vec2 *points, int count,
                        const orr_style *style) {
    if (count > 0 && count % 3 != 1) {
        orr_error_report("%s: count is %d, but must be 1 more than a multiple of 3", __func__,
                         count);
        return;
    }
    add_figure(graphics, ORR_FORM_CURVE, points, count, style, __func__);
}
