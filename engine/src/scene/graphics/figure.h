// The steps from a figure to quads. A figure is flattened to a path; a stroke turns that into an
// outline; an outline gets a rim one pixel wide, which fades from solid to clear; and what lies
// inside the rim is cut into triangles. All points stay in the node's own space.
#ifndef ORR_SCENE_FIGURE_H
#define ORR_SCENE_FIGURE_H

#include "scene/content.h"

#include <orrery/graphics.h>

/// How far, in pixels, a flattened curve may stray from the true one.
#define ORR_FLATNESS 0.08f

/// Each form says what its points mean.
typedef enum orr__form {
    ORR_FORM_POLYGON,      ///< The corners.
    ORR_FORM_ROUNDED_RECT, ///< The least corner, the greatest, and the corners' radii.
    ORR_FORM_ELLIPSE,      ///< The least and the greatest corner of its box.
    ORR_FORM_POLYLINE,     ///< The corners. This form and those after it are open.
    ORR_FORM_ARC,          ///< The centre, the radii, and the first angle with the sweep.
    ORR_FORM_CURVE,        ///< A start, then two control points and an end for each curve.
} orr__form;

typedef struct orr__figure {
    orr__form form;
    uint32_t first_point, point_count; ///< Among its node's points.
    bool filled, stroked;
    uint32_t fill, stroke;
    float half_width;
    orr_join join;
    orr_cap cap;
    orr__box bounds;
    uint32_t quad_end; ///< Among its node's quads, which follow those of the figure before.
} orr__figure;

/// How the node's own space looks on the target, apart from mirroring.
typedef struct orr__lens {
    orr_matrix to_pixels, from_pixels;
    float zoom; ///< The most pixels that a unit covers, in any direction.
    /// Half of the narrowest stroke, in pixels; a narrower one is widened, and fainter. Zero asks
    /// for the true geometry, with nothing widened or left out.
    float thinnest;
} orr__lens;

typedef struct orr__path_point {
    orr_vec2 at;
    bool smooth; ///< It comes from flattening, and is no corner of the figure.
} orr__path_point;

/// A corner of an outline, which runs with the ink on its right.
typedef struct orr__ink_corner {
    orr_vec2 at;
    orr_vec2 hub;   ///< Of a stroke: the point of the path that it belongs to.
    float strength; ///< Of the edge that follows: less than 1 where a stroke was widened.
    bool buried;    ///< That edge lies inside the stroke, where two of its pieces overlap.
} orr__ink_corner;

/// A corner of the polygon that is being cut into triangles.
typedef struct orr__ear {
    orr_vec2 at;
    uint32_t previous, next;
    uint32_t next_in_cell, next_in_queue;
    bool queued, cut;
} orr__ear;

/// The scratch memory that all the figures of a scene share. After a failed allocation the steps
/// go on with what they have, and set `failed`.
typedef struct orr__workshop {
    orr__lens lens;
    bool failed;
    ORR_ARRAY(orr__path_point) path;
    ORR_ARRAY(struct orr__segment) segments;
    ORR_ARRAY(orr__ink_corner) outline;
    ORR_ARRAY(struct orr__rim_point) rim;
    ORR_ARRAY(orr__ear) ears;
    orr__indices cells, triangles;
} orr__workshop;

#define ORR_SHOP_PUSH(shop, array, ...) ((shop)->failed |= !ORR_PUSH((shop)->array, __VA_ARGS__))

static inline bool orr__figure_is_closed(const orr__figure *figure) {
    return figure->form < ORR_FORM_POLYLINE;
}

/// Whether it is convex, and just fills the box between its first two points.
static inline bool orr__figure_is_boxed(const orr__figure *figure) {
    return figure->form == ORR_FORM_ROUNDED_RECT || figure->form == ORR_FORM_ELLIPSE;
}

/// A quarter turn anticlockwise on screen: out of the ink, along an outline.
static inline orr_vec2 orr__left_of(orr_vec2 v) {
    return (orr_vec2){v.y, -v.x};
}

static inline orr_vec2 orr__step_along(orr_vec2 from, orr_vec2 direction, float distance) {
    return orr_vec2_add(from, orr_vec2_scale(direction, distance));
}

static inline float orr__length(orr_vec2 v) {
    return sqrtf(orr_vec2_dot(v, v));
}

static inline orr_vec2 orr__in_pixels(const orr__lens *lens, orr_vec2 offset) {
    return orr_matrix_apply(lens->to_pixels, offset);
}

/// Twice the area of a triangle; positive if it runs clockwise on screen.
static inline double orr__turn(orr_vec2 a, orr_vec2 b, orr_vec2 c) {
    return ((double)b.x - (double)a.x) * ((double)c.y - (double)a.y) -
           ((double)b.y - (double)a.y) * ((double)c.x - (double)a.x);
}

/// Edges count. The triangle runs clockwise.
static inline bool orr__triangle_holds(orr_vec2 a, orr_vec2 b, orr_vec2 c, orr_vec2 point) {
    return orr__turn(a, b, point) >= 0 && orr__turn(b, c, point) >= 0 &&
           orr__turn(c, a, point) >= 0;
}

/// Into how many straight pieces to cut an arc whose radius is in pixels.
int orr__arc_steps(float radius, float sweep);

/// Sets `path`. No two neighbours in it are equal. A closed figure's runs clockwise.
void orr__flatten(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points);

/// The same, for the area that a fill covers. It runs clockwise.
void orr__flatten_fill(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points);

void orr__reverse_path(orr__workshop *shop);

/// Sets `outline` to a loop round the stroke of `path`, which it reverses. Returns whether the
/// stroke is a ring: the first call then gives its outer loop, and a second its inner one.
bool orr__outline_stroke(orr__workshop *shop, const orr__figure *figure);

/// Takes the small loops out of a stroke's `outline`.
void orr__untangle(orr__workshop *shop, float half_width);

/// Sets `triangles` to triples of indices that cover `ears`, a clockwise polygon. An outline that
/// crosses itself may give false, unless it is to `insist`.
bool orr__triangulate(orr__workshop *shop, bool insist);

/// Appends the figure's quads.
void orr__paint(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points,
                orr__quads *quads);

/// The box around the figure, with its stroke.
orr__box orr__figure_bounds(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points);

/// Whether a point lies in the figure's fill or stroke.
bool orr__figure_holds(orr__workshop *shop, const orr__figure *figure, const orr_vec2 *points,
                       orr_vec2 point);

#endif
