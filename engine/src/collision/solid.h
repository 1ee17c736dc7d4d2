// Solids: shapes that have been checked, and the tests between any two of them.
#ifndef ORR_COLLISION_SOLID_H
#define ORR_COLLISION_SOLID_H

#include "collision/outline.h"

typedef struct orr__solid {
    orr_vec2 few[4];
    const orr_vec2 *many; ///< The points, if `few` cannot hold them.
    orr_vec2 *owned;      ///< The same, once they are a copy.
    orr__outline *outline;
    int count;
    float radius;
    orr__box bounds;
    orr_vec2 shift; ///< Of an outline, which the sprites of one image share whatever their anchors.
} orr__solid;

/// Checks a shape, and reports its fault in the name of `caller`. The solid borrows its points.
bool orr__solid_make(orr__solid *solid, const orr_shape *shape, const char *caller);

/// Copies what the solid borrows.
bool orr__solid_keep(orr__solid *solid);

/// A zeroed solid may be released too.
void orr__solid_release(orr__solid *solid);

/// A width that the solid has in every direction; zero for an outline.
float orr__solid_width(const orr__solid *solid);

/// Twice a polygon's area; positive for points that run clockwise on the screen.
double orr__double_area(const orr_vec2 *points, int count);

static inline const orr_vec2 *orr__solid_points(const orr__solid *solid) {
    return solid->many ? solid->many : solid->few;
}

static inline orr__posed orr__place(const orr__solid *solid, orr__affine at) {
    orr__posed shape = {orr__solid_points(solid), solid->count,  solid->radius,
                        solid->outline,           solid->bounds, at};
    return solid->outline ? orr__shifted(shape, orr__linear(&at, orr__widen(solid->shift))) : shape;
}

static inline orr__posed orr__place_point(orr_vec2 point) {
    static const orr_vec2 origin = {0, 0};
    return (orr__posed){
        .points = &origin, .count = 1, .at = {1, 0, 0, 1, (double)point.x, (double)point.y}};
}

/// Whether two shapes overlap or touch.
bool orr__shapes_meet(const orr__posed *a, const orr__posed *b);

/// Whether they do, and if so how deeply.
bool orr__shapes_overlap(const orr__posed *a, const orr__posed *b, orr__gap *gap);

/// Their gap, which is zero if they meet. One wider than `reach` may be given as infinite.
orr__gap orr__shapes_gap(const orr__posed *a, const orr__posed *b, double reach);

/// As `orr__convex_cast`, for any shapes.
orr__impact orr__shapes_cast(const orr__posed *a, orr__point delta, double limit,
                             const orr__posed *b);

static inline orr_overlap orr__overlap_of(orr__gap gap) {
    return (orr_overlap){true, orr__max((float)-gap.distance, 0), orr__narrow(gap.normal),
                         orr__narrow(orr__along(gap.point, gap.normal, gap.distance / 2))};
}

static inline orr_hit orr__hit_of(orr__impact impact, orr_node node) {
    if (!impact.hit) return (orr_hit){0};
    return (orr_hit){true, fabsf((float)impact.fraction), orr__narrow(impact.point),
                     orr__narrow(impact.normal), node};
}

#endif
