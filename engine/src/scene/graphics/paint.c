// From outlines to quads. The rim is centred on the true edge and is one pixel wide on the target,
// whatever the stretch, so a pixel that the edge crosses gets the share that the figure covers.
#include "scene/graphics/figure.h"

#define SOLID 0.5f ///< Rows of the ramp image.
#define CLEAR 1.5f
#define NEGLIGIBLE 1e-3f ///< In pixels.

typedef struct orr__rim_point {
    orr_vec2 inner, outer;
    orr__ink_corner corner;
} rim_point;

/// An edge of the outline, in pixels.
typedef struct edge {
    orr_vec2 normal; ///< Zero if the edge is buried.
    float length;
} edge;

typedef struct painter {
    orr__workshop *shop;
    orr__quads *quads;
    uint32_t color;
    float inset; ///< How many pixels of the rim's width lie inside the outline.
} painter;

static edge edge_after(const orr__workshop *shop, uint32_t i) {
    const orr__ink_corner *corners = shop->outline.items;
    if (corners[i].buried) return (edge){{0, 0}, INFINITY};
    orr_vec2 next = corners[i + 1 < shop->outline.count ? i + 1 : 0].at;
    orr_vec2 way = orr__in_pixels(&shop->lens, orr_vec2_sub(next, corners[i].at));
    float length = orr__length(way);
    return (edge){orr_vec2_scale(orr__left_of(way), 1 / orr__max(length, NEGLIGIBLE)), length};
}

static void add_rim_point(const painter *p, orr__ink_corner corner, orr_vec2 inward,
                          orr_vec2 outward) {
    orr_matrix back = p->shop->lens.from_pixels;
    orr_vec2 inner = orr__step_along(corner.at, orr_matrix_apply(back, inward), -p->inset);
    orr_vec2 outer = orr__step_along(corner.at, orr_matrix_apply(back, outward), 1 - p->inset);
    ORR_SHOP_PUSH(p->shop, rim, (rim_point){inner, outer, corner});
}

/// Adds the rim at `count` corners that share one place, between two edges.
static void turn_rim(const painter *p, const orr__ink_corner *corners, uint32_t count, edge a,
                     edge b) {
    float cosine = orr_vec2_dot(a.normal, b.normal);
    orr_vec2 miter =
        orr_vec2_scale(orr_vec2_add(a.normal, b.normal), 1 / orr__max(1 + cosine, 1e-6f));
    orr_vec2 inward = miter;
    orr_vec2 outward = miter;
    if (cosine < -0.3f) {
        // Within a sharp angle the two rims meet far from its tip, though never past the edges'
        // ends. Round the tip they are bevelled, or it would grow a spike.
        float reach = 2 * orr__min(a.length, b.length);
        miter = orr_vec2_limit(miter, orr__max(reach, 1));
        bool convex = orr_vec2_cross(a.normal, b.normal) > 0;
        add_rim_point(p, corners[0], convex ? miter : a.normal, convex ? a.normal : miter);
        inward = convex ? miter : b.normal;
        outward = convex ? b.normal : miter;
    }
    for (uint32_t i = 0; i < count; i++) {
        orr__ink_corner corner = corners[i];
        corner.at = corners[0].at;
        add_rim_point(p, corner, inward, outward);
    }
}

static void make_rim(const painter *p) {
    orr__workshop *shop = p->shop;
    uint32_t count = shop->outline.count;
    shop->rim.count = 0;
    edge before = {0};
    for (uint32_t i = count; i > 0 && before.length < NEGLIGIBLE; i--)
        before = edge_after(shop, i - 1);
    if (before.length < NEGLIGIBLE) return;
    uint32_t start = 0;
    for (uint32_t i = 0; i < count; i++) {
        edge after = edge_after(shop, i);
        if (after.length < NEGLIGIBLE) continue;
        turn_rim(p, &shop->outline.items[start], i + 1 - start, before, after);
        before = after;
        start = i + 1;
    }
    // Corners at the very end that share the first one's place.
    for (uint32_t i = start; i < count && shop->rim.count; i++) {
        rim_point point = shop->rim.items[0];
        point.corner = shop->outline.items[i];
        ORR_SHOP_PUSH(shop, rim, point);
    }
}

/// Adds the quad with the edges a-b, which is solid, and c-d, unless it covers next to nothing.
static void add_quad(const painter *p, const orr_vec2 corners[4], float far_row, float strength) {
    const orr__lens *lens = &p->shop->lens;
    orr_vec2 d1 = orr__in_pixels(lens, orr_vec2_sub(corners[3], corners[0]));
    orr_vec2 d2 = orr__in_pixels(lens, orr_vec2_sub(corners[2], corners[1]));
    float area = orr_vec2_cross(d1, d2);
    float span = orr__max(orr_vec2_dot(d1, d1), orr_vec2_dot(d2, d2));
    uint32_t alpha =
        (uint32_t)((float)(p->color >> 24) * orr__max(orr__min(strength, 1), 0) + 0.5f);
    if (alpha == 0 || !(area * area > span * NEGLIGIBLE * NEGLIGIBLE)) return;
    orr__quad quad = {{corners[0], corners[1], corners[2], corners[3]},
                      1,
                      SOLID,
                      1,
                      far_row,
                      ORR_IMAGE_RAMP,
                      (p->color & 0xFFFFFFu) | alpha << 24};
    p->shop->failed |= !ORR_PUSH(*p->quads, quad);
}

/// Paints the rim of the outline and, for a stroke, all between that and the path.
static void paint_rim(const painter *p, bool to_hubs) {
    make_rim(p);
    uint32_t count = p->shop->rim.count;
    for (uint32_t i = 0; i < count; i++) {
        const rim_point *a = &p->shop->rim.items[i];
        const rim_point *b = &p->shop->rim.items[i + 1 < count ? i + 1 : 0];
        if (a->corner.buried) continue;
        float strength = a->corner.strength;
        add_quad(p, (orr_vec2[]){a->inner, b->inner, a->outer, b->outer}, CLEAR, strength);
        if (!to_hubs) continue;
        add_quad(p, (orr_vec2[]){a->corner.hub, b->corner.hub, a->inner, b->inner}, SOLID,
                 strength);
    }
}

static bool rim_is_convex(const orr__workshop *shop) {
    const rim_point *rim = shop->rim.items;
    uint32_t count = shop->rim.count;
    for (uint32_t a = count - 2, b = count - 1, c = 0; c < count; a = b, b = c++) {
        if (orr__turn(rim[a].inner, rim[b].inner, rim[c].inner) < 0) return false;
    }
    return true;
}

static void fill_convex(const painter *p, float strength) {
    const rim_point *rim = p->shop->rim.items;
    uint32_t count = p->shop->rim.count;
    for (uint32_t left = count, right = 1; right + 1 < left; left--, right++) {
        orr_vec2 corners[4] = {rim[left % count].inner, rim[right].inner, rim[left - 1].inner,
                               rim[right + 1].inner};
        add_quad(p, corners, SOLID, strength);
    }
}

static void fill_concave(const painter *p, float strength) {
    orr__workshop *shop = p->shop;
    const rim_point *rim = shop->rim.items;
    shop->failed |= !ORR_RESERVE(shop->ears, shop->rim.count);
    if (shop->failed) return;
    shop->ears.count = shop->rim.count;
    for (uint32_t i = 0; i < shop->rim.count; i++) shop->ears.items[i].at = rim[i].inner;
    // Where the figure is under a pixel thick, the inside of the rim crosses itself. The triangles
    // of the true outline then serve, at the price of slivers that overlap.
    if (!orr__triangulate(shop, false)) {
        for (uint32_t i = 0; i < shop->rim.count; i++) shop->ears.items[i].at = rim[i].corner.at;
        orr__triangulate(shop, true);
    }
    for (uint32_t i = 0; i < shop->triangles.count && !shop->failed; i += 3) {
        const uint32_t *t = &shop->triangles.items[i];
        orr_vec2 corners[4] = {rim[t[0]].inner, rim[t[1]].inner, rim[t[2]].inner, rim[t[2]].inner};
        if (orr__turn(corners[0], corners[1], corners[2]) > 0)
            add_quad(p, corners, SOLID, strength);
    }
}

/// Fills the outline. One that is under a pixel across is drawn a pixel wide, and fainter.
static void fill_outline(painter p, float strength, bool known_convex) {
    orr__workshop *shop = p.shop;
    orr__ink_corner *corners = shop->outline.items;
    double twice_area = 0;
    float perimeter = 0;
    for (uint32_t i = 0; i < shop->outline.count; i++) {
        if (i >= 2) twice_area += orr__turn(corners[0].at, corners[i - 1].at, corners[i].at);
        perimeter += edge_after(shop, i).length;
    }
    orr_matrix m = shop->lens.to_pixels;
    float area = (float)twice_area / 2 * (m.a * m.d - m.b * m.c);
    if (!(area > 0)) return;
    // The sides of a rectangle with the same area and perimeter, or else of a square.
    float length = perimeter / 4 + sqrtf(orr__max(perimeter * perimeter / 16 - area, 0));
    float width = area / length;
    strength *= orr__min(width, 1) * orr__min(length, 1);
    for (uint32_t i = 0; i < shop->outline.count; i++) corners[i].strength = strength;
    p.inset = orr__min(width, 1) / 2;

    paint_rim(&p, false);
    if (shop->rim.count < 3) return;
    if (known_convex || rim_is_convex(shop)) {
        fill_convex(&p, strength);
    } else {
        fill_concave(&p, strength);
    }
}

static void paint_fill(painter p, const orr__figure *figure, const orr_vec2 *points) {
    orr__workshop *shop = p.shop;
    orr__flatten_fill(shop, figure, points);
    shop->outline.count = 0;
    for (uint32_t i = 0; i < shop->path.count; i++) {
        ORR_SHOP_PUSH(shop, outline, (orr__ink_corner){.at = shop->path.items[i].at});
    }
    fill_outline(p, 1, orr__figure_is_boxed(figure));
}

/// Paints the stroke of a rectangle or an ellipse as a fill, if it leaves no hole that would show.
static bool paint_as_blot(painter p, const orr__figure *figure, const orr_vec2 *box) {
    orr__lens *lens = &p.shop->lens;
    orr_vec2 size = orr_vec2_sub(box[1], box[0]);
    orr_matrix back = lens->from_pixels;
    float width = 2 * figure->half_width;
    // A pixel, measured across the upright sides and across the level ones.
    orr_vec2 pixel = {orr__length((orr_vec2){back.a, back.c}),
                      orr__length((orr_vec2){back.b, back.d})};
    if (size.x > orr__max(width, pixel.x) && size.y > orr__max(width, pixel.y)) return false;
    float hole = orr__max(size.x - width, 0) / (size.x + width) * orr__max(size.y - width, 0) /
                 (size.y + width);
    float thinnest = lens->thinnest;
    lens->thinnest = 0;
    orr__outline_stroke(p.shop, figure);
    lens->thinnest = thinnest;
    fill_outline(p, 1 - hole, true);
    return true;
}

void orr__paint(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points,
                orr__quads *quads) {
    if (figure->fill >> 24) paint_fill((painter){shop, quads, figure->fill, 0}, figure, points);
    if (!(figure->stroke >> 24)) return;
    painter p = {shop, quads, figure->stroke, 0.5f};
    orr__flatten(shop, figure, points);
    if (orr__figure_is_boxed(figure) && paint_as_blot(p, figure, points)) return;
    bool ring = orr__outline_stroke(shop, figure);
    paint_rim(&p, true);
    if (!ring) return;
    orr__outline_stroke(shop, figure);
    paint_rim(&p, true);
}
