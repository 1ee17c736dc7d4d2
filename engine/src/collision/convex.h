// Two convex shapes under any matrices, through their support functions alone. All of it is in
// doubles, relative to one of the shapes, so it is as exact a million pixels out as at the origin.
#ifndef ORR_COLLISION_CONVEX_H
#define ORR_COLLISION_CONVEX_H

#include "core/geometry.h"

/// An `orr_vec2` in doubles.
typedef struct orr__point {
    double x, y;
} orr__point;

static inline orr__point orr__widen(orr_vec2 v) {
    return (orr__point){(double)v.x, (double)v.y};
}

static inline orr_vec2 orr__narrow(orr__point p) {
    return (orr_vec2){(float)p.x, (float)p.y};
}

static inline orr__point orr__sub(orr__point p, orr__point q) {
    return (orr__point){p.x - q.x, p.y - q.y};
}

static inline orr__point orr__times(orr__point p, double factor) {
    return (orr__point){p.x * factor, p.y * factor};
}

/// `p + step * times`.
static inline orr__point orr__along(orr__point p, orr__point step, double times) {
    return (orr__point){p.x + step.x * times, p.y + step.y * times};
}

static inline double orr__dot(orr__point p, orr__point q) {
    return p.x * q.x + p.y * q.y;
}

static inline double orr__cross(orr__point p, orr__point q) {
    return p.x * q.y - p.y * q.x;
}

static inline double orr__norm(orr__point p) {
    return sqrt(orr__dot(p, p));
}

/// Zero has no direction, and gives "up".
static inline orr__point orr__unit(orr__point p) {
    double length = orr__norm(p);
    return length > 0 ? (orr__point){p.x / length, p.y / length} : (orr__point){0, -1};
}

/// Where a matrix takes a direction.
static inline orr__point orr__linear(const orr__affine *m, orr__point p) {
    return (orr__point){m->a * p.x + m->c * p.y, m->b * p.x + m->d * p.y};
}

static inline orr__point orr__origin(const orr__affine *m) {
    return (orr__point){m->tx, m->ty};
}

static inline orr__point orr__carry(const orr__affine *m, orr__point p) {
    return orr__along(orr__origin(m), orr__linear(m, p), 1);
}

/// Whether a matrix takes circles to circles.
static inline bool orr__keeps_circles(const orr__affine *m) {
    double x = m->a * m->a + m->b * m->b;
    double y = m->c * m->c + m->d * m->d;
    return fabs(x - y) + fabs(m->a * m->c + m->b * m->d) <= 2e-7 * x;
}

/// A shape in the world: the hull of `points` grown by `radius`, or else an outline.
typedef struct orr__posed {
    const orr_vec2 *points;
    int count;
    float radius;
    const struct orr__outline *outline;
    orr__box bounds; ///< Before the matrix.
    orr__affine at;
} orr__posed;

static inline orr__posed orr__shifted(orr__posed shape, orr__point by) {
    shape.at.tx += by.x;
    shape.at.ty += by.y;
    return shape;
}

/// How far apart two shapes are. Overlapping ones have minus their depth.
typedef struct orr__gap {
    double distance;
    orr__point normal; ///< From the first towards the second.
    orr__point point;  ///< On the first; the second's is `distance` further along the normal.
} orr__gap;

/// Where a moving shape first touches a still one.
typedef struct orr__impact {
    bool hit;
    bool inside; ///< They overlapped from the start.
    double fraction;
    orr__point normal; ///< The still one's, facing the other.
    orr__point point;
    double depth; ///< Of the overlap at the start.
} orr__impact;

/// Rounding cannot tell a gap this small from touching.
#define ORR_TOUCHING 4e-8

orr__gap orr__convex_gap(const orr__posed *a, const orr__posed *b);

/// Moves `a` by up to `limit` times `delta`.
orr__impact orr__convex_cast(const orr__posed *a, orr__point delta, double limit,
                             const orr__posed *b);

/// The same two for a point or a circle and a polygon. They give false where they cannot tell.
bool orr__face_gap(const orr__posed *circle, const orr__posed *polygon, orr__gap *gap);
bool orr__face_cast(const orr__posed *circle, orr__point delta, double limit,
                    const orr__posed *polygon, orr__impact *impact);

/// The impact of a cast that starts with this overlap.
orr__impact orr__impact_inside(orr__gap gap);

/// The point of a shape's hull that lies furthest along a unit direction.
orr__point orr__convex_extreme(const orr__posed *shape, orr__point direction);

#endif
