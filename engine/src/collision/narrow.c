// The quick narrow phase, for discs and small polygons. It tests many couples at once, one to a
// lane, so nothing branches on an outcome. It works in floats, from the second item's centre.
#include "collision/world.h"

#include <string.h>

// NOLINTNEXTLINE(bugprone-macro-parentheses): a name
#define EACH_COUPLE(i) _Pragma("GCC unroll 1") for (int i = 0; i < ORR_COUPLES; i++)

typedef struct points {
    float x[ORR_COUPLES], y[ORR_COUPLES];
} points;

/// The first corner comes again after the last.
typedef struct polygons {
    points corners[ORR_HULL_CORNERS + 1];
    float winding[ORR_COUPLES]; ///< 1, or -1 if mirrored.
    int count;
} polygons;

/// The depth is negative for a miss.
typedef struct answers {
    points normal, point;
    float depth[ORR_COUPLES];
} answers;

/// Of the edges tried so far, the one that the other polygon has passed least.
typedef struct best_edges {
    points from, outward; ///< The normal is as long as the edge.
    float depth[ORR_COUPLES];
    float side[ORR_COUPLES]; ///< 1 for the first polygon's, and -1 for the second's.
} best_edges;

/// A plain `?:` here would become a masked store, which some processors are very slow at.
ORR_INLINE float pick(bool condition, float yes, float no) {
    uint32_t bits[2];
    memcpy(&bits[0], &yes, sizeof yes);
    memcpy(&bits[1], &no, sizeof no);
    bits[1] ^= (bits[0] ^ bits[1]) & -(uint32_t)condition;
    memcpy(&no, &bits[1], sizeof no);
    return no;
}

/// From 0 to 1, with no choice for the compiler to make a branch of.
ORR_INLINE float clamp_share(float value) {
    return pick(value > 0, orr__min(value, 1), 0);
}

ORR_INLINE void place_polygons(polygons *restrict out, const orr__body_item *const *items,
                               const orr__hull *hulls, const points *restrict center) {
    points x_axis;
    points y_axis;
    out->count = items[0]->form == ORR_AS_QUAD ? 4 : ORR_HULL_CORNERS;
    for (int first = 0; first < out->count; first += 4) {
        EACH_COUPLE(i) {
            const orr_vec2 *corners = &hulls[items[i]->body].corners[first];
            for (int j = 0; j < 4; j++) {
                out->corners[first + j].x[i] = corners[j].x;
                out->corners[first + j].y[i] = corners[j].y;
            }
        }
    }
    EACH_COUPLE(i) {
        x_axis.x[i] = items[i]->a;
        x_axis.y[i] = items[i]->b;
        y_axis.x[i] = items[i]->c;
        y_axis.y[i] = items[i]->d;
    }
    EACH_COUPLE(i) {
        out->winding[i] = copysignf(1, x_axis.x[i] * y_axis.y[i] - x_axis.y[i] * y_axis.x[i]);
    }
    for (points *corner = out->corners; corner < out->corners + out->count; corner++) {
        EACH_COUPLE(i) {
            float x = corner->x[i];
            float y = corner->y[i];
            corner->x[i] = x_axis.x[i] * x + y_axis.x[i] * y + center->x[i];
            corner->y[i] = x_axis.y[i] * x + y_axis.y[i] * y + center->y[i];
        }
    }
    out->corners[out->count] = out->corners[0];
}

/// Finishes a test against discs at the origin, from the other's nearest point and a direction
/// that leads from there to the disc.
ORR_INLINE void meet_discs(const points *restrict nearest, const points *restrict way,
                           const float *restrict radii, const float *restrict reach,
                           answers *restrict out) {
    EACH_COUPLE(i) {
        float length = sqrtf(way->x[i] * way->x[i] + way->y[i] * way->y[i]);
        // One centre on another has no direction, and gives "up".
        float divisor = pick(length > 0, length, 1);
        float x = way->x[i] / divisor;
        float y = pick(length > 0, way->y[i], -1) / divisor;
        float depth = reach[i] + (nearest->x[i] * way->x[i] + nearest->y[i] * way->y[i]) / divisor;
        out->depth[i] = depth;
        out->normal.x[i] = x;
        out->normal.y[i] = y;
        out->point.x[i] = x * (depth / 2 - radii[i]);
        out->point.y[i] = y * (depth / 2 - radii[i]);
    }
}

/// The point of each polygon's border that is nearest to the origin, and the way out from there.
ORR_INLINE void find_nearest(const polygons *restrict p, points *restrict nearest,
                             points *restrict way) {
    float least[ORR_COUPLES];
    EACH_COUPLE(i) least[i] = INFINITY;
    for (const points *from = p->corners; from < p->corners + p->count; from++) {
        EACH_COUPLE(i) {
            float edge_x = from[1].x[i] - from->x[i];
            float edge_y = from[1].y[i] - from->y[i];
            float length = edge_x * edge_x + edge_y * edge_y;
            float share = -(from->x[i] * edge_x + from->y[i] * edge_y) / (length + 1e-30f);
            float x = from->x[i] + edge_x * clamp_share(share);
            float y = from->y[i] + edge_y * clamp_share(share);
            float squared = x * x + y * y;
            // The origin can be nearest to a corner only from outside.
            bool at_corner = (fabsf(share - 0.5f) > 0.5f) & (squared > length * 1e-10f);
            float way_x = pick(at_corner, -x, edge_y * p->winding[i]);
            float way_y = pick(at_corner, -y, -edge_x * p->winding[i]);
            bool better = (squared < least[i]) & (length > 0);
            least[i] = pick(better, squared, least[i]);
            nearest->x[i] = pick(better, x, nearest->x[i]);
            nearest->y[i] = pick(better, y, nearest->y[i]);
            way->x[i] = pick(better, way_x, way->x[i]);
            way->y[i] = pick(better, way_y, way->y[i]);
        }
    }
}

ORR_INLINE float least_of_four(const points *corners, int i, float x, float y) {
    return orr__min(orr__min(x * corners[0].x[i] + y * corners[0].y[i],
                             x * corners[1].x[i] + y * corners[1].y[i]),
                    orr__min(x * corners[2].x[i] + y * corners[2].y[i],
                             x * corners[3].x[i] + y * corners[3].y[i]));
}

ORR_INLINE void try_edge(const points *restrict from, const float *restrict winding, float side,
                         const polygons *restrict q, bool eight, best_edges *restrict best) {
    EACH_COUPLE(i) {
        float x = (from[1].y[i] - from->y[i]) * winding[i];
        float y = (from->x[i] - from[1].x[i]) * winding[i];
        float deepest = least_of_four(q->corners, i, x, y);
        if (eight) deepest = orr__min(deepest, least_of_four(q->corners + 4, i, x, y));
        // Padding makes edges of no length, whose depth is no number and so never better.
        float depth = (x * from->x[i] + y * from->y[i] - deepest) / sqrtf(x * x + y * y);
        bool better = depth < best->depth[i];
        best->depth[i] = pick(better, depth, best->depth[i]);
        best->from.x[i] = pick(better, from->x[i], best->from.x[i]);
        best->from.y[i] = pick(better, from->y[i], best->from.y[i]);
        best->outward.x[i] = pick(better, x, best->outward.x[i]);
        best->outward.y[i] = pick(better, y, best->outward.y[i]);
        best->side[i] = pick(better, side, best->side[i]);
    }
}

ORR_INLINE void find_best_edges(const polygons *both, best_edges *restrict best) {
    EACH_COUPLE(i) best->depth[i] = INFINITY;
    for (int side = 0; side < 2; side++) {
        const polygons *p = &both[side];
        for (const points *from = p->corners; from < p->corners + p->count; from++) {
            if (both[!side].count > 4) {
                try_edge(from, p->winding, side ? -1 : 1, &both[!side], true, best);
            } else {
                try_edge(from, p->winding, side ? -1 : 1, &both[!side], false, best);
            }
        }
    }
}

/// Widens the stretch of each best edge that faces the other polygon's deepest corners, by four of
/// the corners of each. It is measured along the normal turned a quarter.
ORR_INLINE void face_corners(const best_edges *restrict best, const points *restrict normal,
                             const points *restrict of_first, const points *restrict of_second,
                             float *restrict low, float *restrict high) {
    EACH_COUPLE(i) {
        float least = low[i];
        float most = high[i];
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++) {
            float x =
                pick(best->side[i] > 0, of_second[j].x[i], of_first[j].x[i]) - best->from.x[i];
            float y =
                pick(best->side[i] > 0, of_second[j].y[i], of_first[j].y[i]) - best->from.y[i];
            bool deep = x * normal->x[i] + y * normal->y[i] + best->depth[i] < 0.01f;
            float along = y * normal->x[i] - x * normal->y[i];
            least = orr__min(least, pick(deep, along, 1e30f));
            most = orr__max(most, pick(deep, along, -1e30f));
        }
        low[i] = least;
        high[i] = most;
    }
}

/// The point lies half way down, in the middle of that stretch.
ORR_INLINE void meet_polygons(const polygons *both, answers *restrict out) {
    best_edges best = {0};
    find_best_edges(both, &best);
    points normal;
    float ends[ORR_COUPLES];
    float low[ORR_COUPLES];
    float high[ORR_COUPLES];
    EACH_COUPLE(i) {
        float length =
            sqrtf(best.outward.x[i] * best.outward.x[i] + best.outward.y[i] * best.outward.y[i]);
        normal.x[i] = best.outward.x[i] / length;
        normal.y[i] = best.outward.y[i] / length;
        ends[i] = length * pick(best.side[i] > 0, both[0].winding[i], both[1].winding[i]);
        low[i] = 1e30f;
        high[i] = -1e30f;
    }
    face_corners(&best, &normal, both[0].corners, both[1].corners, low, high);
    if (both[0].count > 4) {
        face_corners(&best, &normal, both[0].corners + 4, both[1].corners + both[1].count - 4, low,
                     high);
    }
    EACH_COUPLE(i) {
        float along =
            (clamp_share(low[i] / ends[i]) + clamp_share(high[i] / ends[i])) / 2 * ends[i];
        out->point.x[i] = best.from.x[i] - normal.y[i] * along - normal.x[i] * best.depth[i] / 2;
        out->point.y[i] = best.from.y[i] + normal.x[i] * along - normal.y[i] * best.depth[i] / 2;
        out->normal.x[i] = normal.x[i] * best.side[i];
        out->normal.y[i] = normal.y[i] * best.side[i];
        out->depth[i] = best.depth[i];
    }
}

ORR_KERNEL(bool, answer,
           (const orr__body_item *const *firsts, const orr__body_item *const *seconds,
            const orr__hull *hulls, answers *restrict out),
           (firsts, seconds, hulls, out)) {
    points center;
    float radii[ORR_COUPLES];
    float reach[ORR_COUPLES];
    EACH_COUPLE(i) {
        orr_vec2 apart = orr__items_apart(seconds[i], firsts[i]);
        center.x[i] = apart.x;
        center.y[i] = apart.y;
        radii[i] = seconds[i]->radius;
        reach[i] = radii[i] + firsts[i]->radius;
    }
    polygons both[2];
    points way = {0};
    bool discs = firsts[0]->form == ORR_AS_DISC;
    if (seconds[0]->form != ORR_AS_DISC) {
        place_polygons(&both[0], firsts, hulls, &center);
        place_polygons(&both[1], seconds, hulls, &way);
        meet_polygons(both, out);
        return true;
    }
    if (discs) {
        EACH_COUPLE(i) {
            way.x[i] = -center.x[i];
            way.y[i] = -center.y[i];
        }
    } else {
        place_polygons(&both[0], firsts, hulls, &center);
        find_nearest(&both[0], &center, &way);
    }
    meet_discs(&center, &way, radii, discs ? reach : radii, out);
    return true;
}

uint32_t orr__touch_couples(const orr__couple *couples, uint32_t count, const orr__hull *hulls,
                            orr__touch *touches) {
    const orr__body_item *firsts[ORR_COUPLES];
    const orr__body_item *seconds[ORR_COUPLES];
    for (uint32_t i = 0; i < ORR_COUPLES; i++) {
        firsts[i] = couples[i < count ? i : 0].a;
        seconds[i] = couples[i < count ? i : 0].b;
    }
    for (uint32_t i = 0; i < count && firsts[0]->form != ORR_AS_DISC; i++) {
        ORR_PREFETCH(&hulls[firsts[i]->body].corners[0]);
        ORR_PREFETCH(&hulls[firsts[i]->body].corners[firsts[0]->form == ORR_AS_HULL ? 7 : 3]);
        if (seconds[0]->form != ORR_AS_DISC) ORR_PREFETCH(&hulls[seconds[i]->body]);
    }
    answers out;
    answer(firsts, seconds, hulls, &out);
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        const orr__body_item *b = seconds[i];
        orr_vec2 point = orr_vec2_add(b->offset, (orr_vec2){out.point.x[i], out.point.y[i]});
        touches[found] = (orr__touch){{firsts[i]->body, b->body},
                                      {out.normal.x[i], out.normal.y[i]},
                                      orr_vec2_add(b->origin, point),
                                      out.depth[i],
                                      0};
        found += out.depth[i] >= 0;
    }
    return found;
}
