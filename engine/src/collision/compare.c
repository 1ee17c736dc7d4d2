// Tests between any two shapes. An outline is tested an edge at a time; where no edge is met, one
// shape may still lie wholly within the other.
#include "collision/solid.h"

enum { MOST_WAYS = 4 };

/// Finds a point of `inner` that the outline `outer` holds, trying one from each loop.
static bool lies_within(const orr__posed *inner, const orr__posed *outer, orr__point *point) {
    if (!outer->outline) return false;
    const orr__outline *outline = inner->outline;
    for (uint32_t i = 0; i < (outline ? outline->loops.count : 1); i++) {
        orr_vec2 seed =
            outline ? outline->edges.items[outline->loops.items[i]].ends[0] : inner->points[0];
        *point = orr__carry(&inner->at, orr__widen(seed));
        if (orr__outline_holds(outer, *point)) return true;
    }
    return false;
}

static bool one_holds_the_other(const orr__posed *a, const orr__posed *b, orr__point *point) {
    return lies_within(a, b, point) || lies_within(b, a, point);
}

/// Outwards, and as long as the edge.
static orr__point edge_face(const orr__posed *edge) {
    const orr__affine *m = &edge->at;
    orr__point along =
        orr__linear(m, orr__sub(orr__widen(edge->points[1]), orr__widen(edge->points[0])));
    double mirror = m->a * m->d < m->b * m->c ? -1 : 1;
    return (orr__point){along.y * mirror, -along.x * mirror};
}

/// A quick test for two edges, of which the first moves by `motion`: whether one stays clearly on
/// one side of the other's line.
static bool edges_miss(const orr__descent *walk, orr__point motion) {
    if (!walk->shapes[0]->outline || !walk->shapes[1]->outline) return false;
    for (int side = 0; side < 2; side++) {
        const orr__posed *edge = &walk->pieces[side];
        const orr__posed *other = &walk->pieces[!side];
        orr__point face = edge_face(edge);
        orr__point start = orr__carry(&edge->at, orr__widen(edge->points[0]));
        double first =
            orr__dot(face, orr__sub(orr__carry(&other->at, orr__widen(other->points[0])), start));
        double second =
            orr__dot(face, orr__sub(orr__carry(&other->at, orr__widen(other->points[1])), start));
        double drift = orr__dot(face, motion) * (side ? 1 : -1);
        double margin = 1e-7 * (fabs(face.x) + fabs(face.y));
        if (ORR_MIN(first, second) + ORR_MIN(drift, 0) > margin ||
            ORR_MAX(first, second) + ORR_MAX(drift, 0) < -margin) {
            return true;
        }
    }
    return false;
}

/// The least gap between edges; the search stops at the first that touch.
static orr__gap edge_gap(const orr__posed *a, const orr__posed *b, double reach) {
    orr__gap best = {.distance = HUGE_VAL};
    orr__descent walk;
    orr__descent_start(&walk, a, b);
    walk.reach = reach;
    while (best.distance > ORR_TOUCHING && orr__descent_next(&walk)) {
        if (reach == 0 && edges_miss(&walk, (orr__point){0, 0})) continue;
        orr__gap gap = orr__convex_gap(&walk.pieces[0], &walk.pieces[1]);
        if (gap.distance < best.distance) best = gap;
        walk.reach = ORR_MIN(walk.reach, best.distance);
    }
    return best;
}

static orr__impact edge_cast(const orr__posed *a, orr__point delta, double limit,
                             const orr__posed *b) {
    orr__impact first = {0};
    orr__descent walk;
    orr__descent_start(&walk, a, b);
    walk.delta = delta;
    walk.limit = limit;
    while (orr__descent_next(&walk)) {
        if (edges_miss(&walk, orr__times(delta, walk.limit))) continue;
        orr__impact impact = orr__convex_cast(&walk.pieces[0], delta, walk.limit, &walk.pieces[1]);
        if (!impact.hit) continue;
        first = impact;
        walk.limit = impact.fraction;
    }
    return first;
}

orr__gap orr__shapes_gap(const orr__posed *a, const orr__posed *b, double reach) {
    orr__gap gap = {.normal = {0, -1}};
    if (!a->outline && !b->outline) {
        gap = orr__convex_gap(a, b);
    } else if (!one_holds_the_other(a, b, &gap.point)) {
        gap = edge_gap(a, b, reach);
    }
    if (gap.distance > ORR_TOUCHING) return gap;
    return (orr__gap){0, gap.normal, orr__along(gap.point, gap.normal, gap.distance)};
}

bool orr__shapes_meet(const orr__posed *a, const orr__posed *b) {
    return orr__shapes_gap(a, b, 0).distance == 0;
}

/// Directions in which the second of two shapes might leave the first.
typedef struct ways_out {
    orr__point ways[MOST_WAYS + 2];
    int count;
    orr__point sum;
    orr__gap deepest;
} ways_out;

static void add_way(ways_out *out, orr__point way) {
    out->sum = orr__along(out->sum, way, 1);
    for (int i = 0; i < out->count; i++) {
        if (orr__dot(out->ways[i], way) > 0.9999) return;
    }
    if (out->count < MOST_WAYS) out->ways[out->count++] = way;
}

/// Gathers a way out from each pair of pieces that overlap.
static void gather_ways(const orr__posed *a, const orr__posed *b, ways_out *out) {
    orr__descent walk;
    orr__descent_start(&walk, a, b);
    while (orr__descent_next(&walk)) {
        if (edges_miss(&walk, (orr__point){0, 0})) continue;
        orr__gap gap = orr__convex_gap(&walk.pieces[0], &walk.pieces[1]);
        if (gap.distance > ORR_TOUCHING) continue;
        if (out->count == 0 || gap.distance < out->deepest.distance) out->deepest = gap;
        for (int side = 0; side < 2; side++) {
            if (!walk.shapes[side]->outline) continue;
            orr__point face = orr__unit(orr__times(edge_face(&walk.pieces[side]), side ? -1 : 1));
            // An edge has two sides, and only one of them is outside.
            bool outwards = !walk.shapes[!side]->outline && orr__dot(gap.normal, face) > 0;
            add_way(out, outwards ? gap.normal : face);
        }
    }
}

/// How far `b` must go along `way` to be clear of `a`, or `most` if that is no further. It tries
/// the guess and then `most`, or with none doubles the guess, and comes back from the first that is
/// clear.
static double escape(const orr__posed *a, const orr__posed *b, orr__point way, double guess,
                     double most) {
    for (int tries = 0; tries < 200; tries++) {
        double distance = ORR_MIN(guess, most);
        orr__posed moved = orr__shifted(*b, orr__times(way, distance));
        if (!orr__shapes_meet(a, &moved)) {
            orr__impact back = edge_cast(&moved, orr__times(way, -distance), 1, a);
            return back.hit ? distance * (1 - back.fraction) : 0;
        }
        if (distance == most) break;
        guess = most < HUGE_VAL ? most : guess * 2;
    }
    return ORR_MIN(guess, most);
}

bool orr__shapes_overlap(const orr__posed *a, const orr__posed *b, orr__gap *gap) {
    if (!a->outline && !b->outline) {
        *gap = orr__convex_gap(a, b);
        return gap->distance <= ORR_TOUCHING;
    }
    ways_out out = {0};
    gather_ways(a, b, &out);
    orr__point point = orr__along(out.deepest.point, out.deepest.normal, out.deepest.distance / 2);
    if (out.count == 0) {
        if (!one_holds_the_other(a, b, &point)) return false;
        out.deepest = edge_gap(a, b, HUGE_VAL);
        add_way(&out, orr__times(out.deepest.normal, -1));
    }
    if (out.count > 1) out.ways[out.count++] = orr__unit(out.sum);
    if (a->outline && b->outline) {
        // The edges that cross say little about two ragged shapes; their centres say more.
        out.ways[out.count++] =
            orr__unit(orr__sub(orr__whole_part(b).center, orr__whole_part(a).center));
    }

    double guess = fabs(out.deepest.distance) * 1.25 + 0.01;
    *gap = (orr__gap){.distance = -HUGE_VAL, .normal = out.ways[0]};
    for (int i = out.count - 1; i >= 0; i--) {
        double depth = escape(a, b, out.ways[i], guess, -gap->distance);
        if (-depth > gap->distance) *gap = (orr__gap){.distance = -depth, .normal = out.ways[i]};
    }
    gap->point = orr__along(point, gap->normal, -gap->distance / 2);
    return true;
}

orr__impact orr__shapes_cast(const orr__posed *a, orr__point delta, double limit,
                             const orr__posed *b) {
    if (!a->outline && !b->outline) return orr__convex_cast(a, delta, limit, b);
    orr__gap gap;
    return orr__shapes_overlap(a, b, &gap) ? orr__impact_inside(gap)
                                           : edge_cast(a, delta, limit, b);
}
