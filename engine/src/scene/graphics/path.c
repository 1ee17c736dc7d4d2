// Flattens figures into chains of points, as finely as the lens needs.
#include "scene/graphics/figure.h"

enum { MAX_STEPS = 16384 };        ///< For one arc or curve.
enum { LARGEST_RADIUS = 1 << 20 }; ///< In pixels. Wider arcs get no more steps than this needs.

/// A corner that lies within this many pixels of a straight run is left out.
#define STRAIGHT 0.02f

static void add_point(orr__workshop *shop, orr_vec2 at, bool smooth) {
    uint32_t count = shop->path.count;
    if (count > 0 && orr__same_point(shop->path.items[count - 1].at, at)) {
        shop->path.items[count - 1].smooth &= smooth;
    } else {
        ORR_SHOP_PUSH(shop, path, (orr__path_point){at, smooth});
    }
}

static int whole_steps(float steps) {
    return (int)orr__max(orr__min(ceilf(steps), MAX_STEPS), 1);
}

int orr__arc_steps(float radius, float sweep) {
    radius = orr__min(radius, LARGEST_RADIUS);
    // The last term keeps a quarter turn that was rounded upward in one piece.
    float steps_per_radian = orr__max(sqrtf(radius / (8 * ORR_FLATNESS)), 2 / ORR_PI);
    return whole_steps(fabsf(sweep) * steps_per_radian - 0.001f);
}

static orr_vec2 on_ellipse(orr_vec2 center, orr_vec2 radii, float angle, float stretch) {
    orr_vec2 direction = orr_vec2_scale(orr__direction(angle), stretch);
    return (orr_vec2){center.x + radii.x * direction.x, center.y + radii.y * direction.y};
}

/// Adds the corners of tangents to an arc, without its ends. Unlike chords, tangents leave the ends
/// in the right direction, which squares a cap and meets a straight side without a kink.
static void add_tangents(orr__workshop *shop, const orr__figure *figure, orr_vec2 center,
                         orr_vec2 radii, float from, float sweep) {
    int steps = orr__arc_steps((radii.x + figure->half_width) * shop->lens.zoom, sweep);
    float step = sweep / (float)steps;
    float stretch = 1 / orr__direction(step / 2).x;
    for (int i = 0; i < steps; i++) {
        add_point(shop, on_ellipse(center, radii, from + ((float)i + 0.5f) * step, stretch), true);
    }
}

static void add_ellipse(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *box) {
    orr_vec2 radii = orr_vec2_scale(orr_vec2_sub(box[1], box[0]), 0.5f);
    orr_vec2 center = orr_vec2_add(box[0], radii);
    float reach = (orr__max(radii.x, radii.y) + figure->half_width) * shop->lens.zoom;
    int steps = 4 * ORR_MAX(orr__arc_steps(reach, ORR_PI / 2), 2);
    float step = ORR_TAU / (float)steps;
    float stretch = 1 + step * step / 12; // gives the polygon the ellipse's area
    for (int i = 0; i < steps; i++) {
        add_point(shop, on_ellipse(center, radii, ((float)i + 0.5f) * step, stretch), true);
    }
}

static void add_rounded_rect(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *p) {
    float radius = p[2].x;
    for (int i = 0; i < 4; i++) {
        orr_vec2 center = {i == 0 || i == 3 ? p[0].x + radius : p[1].x - radius,
                           i < 2 ? p[0].y + radius : p[1].y - radius};
        if (radius > 0) {
            add_tangents(shop, figure, center, p[2], (float)(i + 2) * ORR_PI / 2, ORR_PI / 2);
        } else {
            add_point(shop, center, false);
        }
    }
}

static void add_arc(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *p) {
    float from = p[2].x;
    float sweep = p[2].y;
    add_point(shop, on_ellipse(p[0], p[1], from, 1), false);
    add_tangents(shop, figure, p[0], p[1], from, sweep);
    add_point(shop, on_ellipse(p[0], p[1], from + sweep, 1), false);
}

/// The point that the curve's tangent at `t` reaches after another `ahead`.
static orr_vec2 on_tangent(const orr_vec2 *p, float t, float ahead) {
    orr_vec2 middle = orr_vec2_lerp(p[1], p[2], t);
    orr_vec2 from = orr_vec2_lerp(orr_vec2_lerp(p[0], p[1], t), middle, t);
    orr_vec2 to = orr_vec2_lerp(middle, orr_vec2_lerp(p[2], p[3], t), t);
    return orr_vec2_lerp(from, to, t + 3 * ahead);
}

static float bend(const orr_vec2 *p) {
    return orr__length(orr_vec2_sub(orr_vec2_sub(p[2], p[1]), orr_vec2_sub(p[1], p[0])));
}

/// Follows tangents, as an arc does.
static void add_curve(orr__workshop *shop, const orr_vec2 *p) {
    // Over a step h, they stray by at most h^2 / 8 times the second derivative.
    float curving = 6 * orr__max(bend(p), bend(p + 1)) * shop->lens.zoom;
    int steps = ORR_MAX(whole_steps(sqrtf(curving / (8 * ORR_FLATNESS))), 3);
    float step = 1 / (float)steps;
    for (int i = 0; i < steps - 1; i++)
        add_point(shop, on_tangent(p, (float)i * step, step / 2), true);
    add_point(shop, on_tangent((orr_vec2[]){p[3], p[2], p[1], p[0]}, 0, step / 2), true);
    add_point(shop, p[3], false);
}

/// The last of the points after `first` that keep going straight on.
static uint32_t end_of_run(const orr__lens *lens, const orr_vec2 *p, uint32_t first,
                           uint32_t count) {
    orr_vec2 direction = {0, 0};
    float reach = 0;
    for (uint32_t i = first + 1; i < count; i++) {
        orr_vec2 way = orr__in_pixels(lens, orr_vec2_sub(p[i], p[first]));
        if (reach == 0) {
            float length = orr__length(way);
            if (length > STRAIGHT) direction = orr_vec2_scale(way, 1 / (reach = length));
            continue;
        }
        float along = orr_vec2_dot(direction, way);
        if (along < reach - STRAIGHT || fabsf(orr_vec2_cross(direction, way)) > STRAIGHT)
            return i - 1;
        reach = orr__max(reach, along);
    }
    return count - 1;
}

/// Dense points would cost many quads, and edges shorter than the rim is wide would tangle it.
static void add_corners(orr__workshop *shop, const orr_vec2 *p, uint32_t count) {
    add_point(shop, p[0], false);
    for (uint32_t i = 0; i + 1 < count;) {
        i = shop->lens.thinnest > 0 ? end_of_run(&shop->lens, p, i, count) : i + 1;
        add_point(shop, p[i], false);
    }
}

/// Twice the area that the path encloses; negative if it runs anticlockwise.
static double path_area(const orr__workshop *shop) {
    const orr__path_point *p = shop->path.items;
    double area = 0;
    for (uint32_t i = 2; i < shop->path.count; i++)
        area += orr__turn(p[0].at, p[i - 1].at, p[i].at);
    return area;
}

void orr__reverse_path(orr__workshop *shop) {
    orr__path_point *p = shop->path.items;
    for (uint32_t i = 0, k = shop->path.count; i + 1 < k; i++) {
        orr__path_point first = p[i];
        p[i] = p[--k];
        p[k] = first;
    }
}

void orr__flatten(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points) {
    shop->path.count = 0;
    switch (figure->form) {
    case ORR_FORM_POLYGON:
    case ORR_FORM_POLYLINE: add_corners(shop, points, figure->point_count); break;
    case ORR_FORM_ROUNDED_RECT: add_rounded_rect(shop, figure, points); break;
    case ORR_FORM_ELLIPSE: add_ellipse(shop, figure, points); break;
    case ORR_FORM_ARC: add_arc(shop, figure, points); break;
    case ORR_FORM_CURVE:
        add_point(shop, points[0], false);
        for (uint32_t i = 0; i + 3 < figure->point_count; i += 3) add_curve(shop, points + i);
    }
    if (!orr__figure_is_closed(figure) || shop->path.count < 2) return;
    const orr__path_point *p = shop->path.items;
    shop->path.count -= orr__same_point(p[0].at, p[shop->path.count - 1].at);
    if (figure->form == ORR_FORM_POLYGON && path_area(shop) < 0) orr__reverse_path(shop);
}

void orr__flatten_fill(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points) {
    orr__flatten(shop, figure, points);
    if (orr__figure_is_closed(figure)) return;
    if (figure->form == ORR_FORM_ARC) add_point(shop, points[0], false);
    if (path_area(shop) < 0) orr__reverse_path(shop);
}
