// Two shapes overlap when their difference, the set of all a - b, holds the origin. That set is
// never built: each step asks only for its furthest point in one direction.
#include "collision/convex.h"

#include <string.h>

// Polygons finish exactly, in a few steps. On a curve each step halves an arc.
enum { MOST_STEPS = 64, MOST_CORNERS = 128 };

/// Well within `ORR_TOUCHING`, or a cast could start too near to hit and too far to touch.
#define CLOSE_ENOUGH (ORR_TOUCHING / 4)

typedef struct difference {
    const orr__posed *a, *b;
    orr__point offset;         ///< Of a's origin from b's.
    double radius_a, radius_b; ///< What the support functions add.
} difference;

typedef struct corner {
    orr__point at;
    orr__point on_a; ///< From a's origin.
} corner;

/// From the shape's origin.
static inline orr__point support(const orr__posed *shape, double radius, orr__point direction) {
    const orr__affine *m = &shape->at;
    orr__point local = {m->a * direction.x + m->b * direction.y,
                        m->c * direction.x + m->d * direction.y};
    int best = 0;
    double furthest = orr__dot(orr__widen(shape->points[0]), local);
    for (int i = 1; i < shape->count; i++) {
        double reach = orr__dot(orr__widen(shape->points[i]), local);
        best = reach > furthest ? i : best;
        furthest = reach > furthest ? reach : furthest;
    }
    orr__point point = orr__widen(shape->points[best]);
    if (radius > 0) point = orr__along(point, orr__unit(local), radius);
    return orr__linear(m, point);
}

orr__point orr__convex_extreme(const orr__posed *shape, orr__point direction) {
    return orr__along(orr__origin(&shape->at), support(shape, (double)shape->radius, direction), 1);
}

static difference difference_of(const orr__posed *a, const orr__posed *b) {
    return (difference){a, b, orr__sub(orr__origin(&a->at), orr__origin(&b->at)), (double)a->radius,
                        (double)b->radius};
}

static inline corner furthest(const difference *set, orr__point direction) {
    orr__point on_a = support(set->a, set->radius_a, direction);
    orr__point on_b = support(set->b, set->radius_b, orr__times(direction, -1));
    return (corner){orr__along(set->offset, orr__sub(on_a, on_b), 1), on_a};
}

/// A radius that stays round is cheaper to add afterwards. Takes it out, at its size in the world.
static double take_round_radius(const orr__affine *at, double *radius) {
    if (*radius == 0 || !orr__keeps_circles(at)) return 0;
    double round = *radius * orr__norm((orr__point){at->a, at->b});
    *radius = 0;
    return round;
}

static corner between(corner from, corner to, double t) {
    return (corner){orr__along(from.at, orr__sub(to.at, from.at), t),
                    orr__along(from.on_a, orr__sub(to.on_a, from.on_a), t)};
}

/// The outward normal of an edge of a ring whose area is positive.
static orr__point outward(corner from, corner to) {
    return orr__unit((orr__point){to.at.y - from.at.y, from.at.x - to.at.x});
}

/// How far along an edge the origin is nearest, from 0 to 1.
static double nearest_share(corner from, corner to) {
    orr__point edge = orr__sub(to.at, from.at);
    double ahead = -orr__dot(from.at, edge);
    double whole = orr__dot(edge, edge);
    return ahead <= 0 ? 0 : ahead >= whole ? 1 : ahead / whole;
}

static double squared_distance(corner from, corner to) {
    orr__point nearest = between(from, to, nearest_share(from, to)).at;
    return orr__dot(nearest, nearest);
}

/// Grows a ring that holds the origin, at its nearest edge, until that edge is the set's own.
static orr__gap expand(const difference *set, corner *ring, int count) {
    double distances[MOST_CORNERS];
    for (int i = 0; i < count; i++) distances[i] = squared_distance(ring[i], ring[(i + 1) % count]);
    orr__gap best = {.distance = -HUGE_VAL};
    for (;; count++) {
        int edge = 0;
        for (int i = 1; i < count; i++) edge = distances[i] < distances[edge] ? i : edge;
        corner from = ring[edge];
        corner to = ring[(edge + 1) % count];
        orr__point normal = outward(from, to);
        corner far = furthest(set, normal);
        double depth = orr__dot(far.at, normal);
        if (!(depth - orr__dot(from.at, normal) > CLOSE_ENOUGH)) {
            return (orr__gap){-depth, normal, between(from, to, nearest_share(from, to)).on_a};
        }
        // Only nearly concentric curves fill the ring, and there every direction is nearly best.
        if (-depth > best.distance) best = (orr__gap){-depth, normal, far.on_a};
        if (count == MOST_CORNERS) return best;

        size_t after = (size_t)(count - edge - 1);
        memmove(&ring[edge + 2], &ring[edge + 1], after * sizeof *ring);
        memmove(&distances[edge + 2], &distances[edge + 1], after * sizeof *distances);
        ring[edge + 1] = far;
        distances[edge] = squared_distance(from, far);
        distances[edge + 1] = squared_distance(far, to);
    }
}

/// Walks an edge towards the origin, until it can get no nearer or has the origin surrounded.
static orr__gap approach(const difference *set) {
    corner ring[MOST_CORNERS];
    orr__point normal = orr__unit(orr__times(set->offset, -1));
    corner from = furthest(set, normal);
    corner to = from;
    for (int step = 0;; step++) {
        double share = nearest_share(from, to);
        corner nearest = between(from, to, share);
        bool on_edge = share > 0 && share < 1;
        if (on_edge) {
            // An edge's own normal stays exact however near the origin is.
            bool reversed = orr__cross(from.at, to.at) > 0;
            ring[0] = reversed ? to : from;
            ring[1] = reversed ? from : to;
            normal = outward(ring[0], ring[1]);
        } else if (orr__dot(nearest.at, nearest.at) > 0) {
            normal = orr__unit(orr__times(nearest.at, -1));
        }
        double distance = -orr__dot(nearest.at, normal);
        corner far = furthest(set, normal);
        if (!(orr__dot(far.at, normal) + distance > CLOSE_ENOUGH) || step == MOST_STEPS) {
            return (orr__gap){distance, normal, nearest.on_a};
        }
        if (!on_edge) {
            from = nearest;
        } else if (orr__cross(ring[0].at, far.at) >= 0 && orr__cross(far.at, ring[1].at) >= 0 &&
                   orr__dot(far.at, normal) >= 0) {
            ring[2] = ring[1];
            ring[1] = far;
            return expand(set, ring, 3);
        } else if (squared_distance(to, far) < squared_distance(from, far)) {
            from = to;
        }
        to = far;
    }
}

orr__gap orr__convex_gap(const orr__posed *a, const orr__posed *b) {
    orr__gap gap;
    if (a->count == 1 && orr__face_gap(a, b, &gap)) return gap;
    if (b->count == 1 && orr__face_gap(b, a, &gap)) {
        return (orr__gap){gap.distance, orr__times(gap.normal, -1),
                          orr__along(gap.point, gap.normal, gap.distance)};
    }
    difference set = difference_of(a, b);
    double round_a = take_round_radius(&a->at, &set.radius_a);
    double round_b = take_round_radius(&b->at, &set.radius_b);
    gap = approach(&set);
    gap.distance -= round_a + round_b;
    gap.point = orr__along(orr__origin(&a->at), orr__along(gap.point, gap.normal, round_a), 1);
    return gap;
}

orr__impact orr__impact_inside(orr__gap gap) {
    return (orr__impact){true,
                         true,
                         0,
                         orr__times(gap.normal, -1),
                         orr__along(gap.point, gap.normal, gap.distance / 2),
                         -gap.distance};
}

/// A line from the origin, and the round radii that were taken out of the set that it may enter.
typedef struct line {
    orr__point delta;
    orr__point across; ///< As long as `delta`, so that a corner on the line is exactly on it.
    double length, round_a, round;
} line;

static orr__impact entry_at(const line *path, corner core, orr__point normal) {
    orr__point entry = orr__along(core.at, normal, path->round);
    double t = orr__dot(entry, path->delta) / orr__dot(path->delta, path->delta);
    return (orr__impact){true, false, t, normal, orr__along(core.on_a, normal, path->round_a), 0};
}

/// Where the line enters the arc round a corner; with no radius, that is the corner itself.
static orr__impact enter_arc(const line *path, corner core) {
    double aside =
        path->round > 0 ? -orr__dot(core.at, path->across) / (path->round * path->length) : 0;
    double ahead = aside * aside < 1 ? sqrt(1 - aside * aside) : 0;
    orr__point normal = orr__along(orr__times(path->delta, -ahead), path->across, aside);
    return entry_at(path, core, orr__times(normal, 1 / path->length));
}

/// Where the line enters an edge that has been moved out by the radius, or the arcs at its ends.
static orr__impact enter_edge(const line *path, corner left, corner right, orr__point normal) {
    double shift = path->round * orr__dot(normal, path->across);
    double left_side = orr__dot(left.at, path->across) + shift;
    double right_side = orr__dot(right.at, path->across) + shift;
    if (path->round > 0 && right_side >= 0) return enter_arc(path, right);
    if (path->round > 0 && left_side <= 0) return enter_arc(path, left);
    return entry_at(path, between(left, right, left_side / (left_side - right_side)), normal);
}

/// Where the line enters the set: a chord across the line is pushed back along it.
static orr__impact enter(const difference *set, const line *path) {
    orr__point across = path->across;
    corner left = furthest(set, across);
    if (orr__dot(left.at, across) < -path->round * path->length) return (orr__impact){0};
    corner right = furthest(set, orr__times(across, -1));
    if (orr__dot(right.at, across) > path->round * path->length) return (orr__impact){0};

    for (int step = 0;; step++) {
        if (orr__dot(left.at, across) == orr__dot(right.at, across)) {
            // The chord is a point, or lies along the line.
            if (step == 0) return enter_arc(path, furthest(set, orr__times(path->delta, -1)));
            return enter_arc(path,
                             orr__dot(orr__sub(left.at, right.at), path->delta) < 0 ? left : right);
        }
        orr__point normal = outward(left, right);
        corner far = furthest(set, normal);
        if (step == MOST_STEPS || !(orr__dot(orr__sub(far.at, left.at), normal) > CLOSE_ENOUGH)) {
            return enter_edge(path, left, right, normal);
        }
        double side = orr__dot(far.at, across) + path->round * orr__dot(normal, across);
        *(side > 0 || (side == 0 && orr__dot(right.at, across) < 0) ? &left : &right) = far;
    }
}

orr__impact orr__convex_cast(const orr__posed *a, orr__point delta, double limit,
                             const orr__posed *b) {
    orr__impact impact;
    if (a->count == 1 && orr__face_cast(a, delta, limit, b, &impact)) return impact;
    if (b->count == 1 && orr__face_cast(b, orr__times(delta, -1), limit, a, &impact)) {
        impact.normal = orr__times(impact.normal, -1);
        impact.point = orr__along(impact.point, delta, impact.fraction);
        return impact;
    }
    if (orr__dot(delta, delta) > 0) {
        difference set = difference_of(b, a);
        line path = {delta,
                     {-delta.y, delta.x},
                     orr__norm(delta),
                     take_round_radius(&b->at, &set.radius_a),
                     0};
        path.round = path.round_a + take_round_radius(&a->at, &set.radius_b);
        impact = enter(&set, &path);
        if (!impact.hit || !(impact.fraction <= limit)) return (orr__impact){0};
        impact.point = orr__along(impact.point, orr__origin(&b->at), 1);
        if (impact.fraction >= 0) return impact;
    }
    orr__gap gap = orr__convex_gap(a, b);
    return gap.distance <= ORR_TOUCHING ? orr__impact_inside(gap) : (orr__impact){0};
}
