#include "collision/narrow.h"

#include <string.h>

/// A placed hull. Each lane has a corner and the edge that leaves it.
typedef struct polygon {
    float x[ORR_LANES], y[ORR_LANES];
    float edge_x[ORR_LANES], edge_y[ORR_LANES];
    float winding; ///< 1, or -1 if mirrored.
} polygon;

/// Floats that are not negative compare as their bits do, and only integers have a least that
/// vectorises. Negative ones stay below the rest.
ORR_INLINE int32_t bits_of(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

ORR_INLINE float float_of(int32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/// A value with its lane in its last bits, so that the least tells where it came from.
ORR_INLINE int32_t keyed(float value, int lane, bool counts) {
    return ((bits_of(value) & -ORR_LANES) | lane) | (counts ? 0 : INT32_MAX);
}

ORR_INLINE float clamp_share(float value) {
    return orr__min(orr__max(value, 0), 1);
}

ORR_INLINE void place_hull(polygon *restrict out, const orr__hull *restrict hull,
                           const orr__item *restrict item, orr_vec2 center) {
    ORR_EACH_LANE(i) {
        float along_x = hull->x[i + 1] - hull->x[i];
        float along_y = hull->y[i + 1] - hull->y[i];
        out->x[i] = item->a * hull->x[i] + item->c * hull->y[i] + center.x;
        out->y[i] = item->b * hull->x[i] + item->d * hull->y[i] + center.y;
        out->edge_x[i] = item->a * along_x + item->c * along_y;
        out->edge_y[i] = item->b * along_x + item->d * along_y;
    }
    out->winding = copysignf(1, item->a * item->d - item->b * item->c);
}

/// `point` is from the centre of `item`.
ORR_INLINE orr__touch touch_of(orr__couple pair, const orr__item *item, orr_vec2 point,
                               orr_vec2 normal, float depth) {
    point = orr_vec2_add(item->origin, orr_vec2_add(item->offset, point));
    return (orr__touch){{pair.a->body, pair.b->body}, normal, point, orr__max(depth, 0), 0};
}

ORR_INLINE bool touch_discs(orr__couple pair, orr__touch *touch) {
    orr_vec2 apart = orr__items_apart(pair.a, pair.b);
    float distance = sqrtf(orr_vec2_dot(apart, apart));
    float depth = pair.a->radius + pair.b->radius - distance;
    orr_vec2 normal =
        distance > 0 ? (orr_vec2){apart.x / distance, apart.y / distance} : (orr_vec2){0, -1};
    *touch =
        touch_of(pair, pair.a, orr_vec2_scale(normal, pair.a->radius - depth / 2), normal, depth);
    return depth >= 0;
}

ORR_INLINE bool touch_hull_and_disc(orr__couple pair, const orr__hull *hulls, orr__touch *touch) {
    polygon p;
    place_hull(&p, &hulls[pair.a->body], pair.a, orr__items_apart(pair.b, pair.a));
    float way_x[ORR_LANES];
    float way_y[ORR_LANES];
    int32_t nearest = INT32_MAX;
    ORR_EACH_LANE(i) {
        float length = p.edge_x[i] * p.edge_x[i] + p.edge_y[i] * p.edge_y[i];
        float share = -(p.x[i] * p.edge_x[i] + p.y[i] * p.edge_y[i]) / (length + 1e-30f);
        float x = p.x[i] + p.edge_x[i] * clamp_share(share);
        float y = p.y[i] + p.edge_y[i] * clamp_share(share);
        float squared = x * x + y * y;
        int32_t key = keyed(squared, i, length > 0);
        nearest = ORR_MIN(nearest, key);
        // The centre can be nearest to a corner only from outside.
        bool at_corner = (share != clamp_share(share)) & (squared > length * 1e-10f);
        way_x[i] = at_corner ? -x : p.edge_y[i] * p.winding;
        way_y[i] = at_corner ? -y : -p.edge_x[i] * p.winding;
        p.x[i] = x;
        p.y[i] = y;
    }
    int lane = nearest & (ORR_LANES - 1);
    float length = sqrtf(way_x[lane] * way_x[lane] + way_y[lane] * way_y[lane]);
    orr_vec2 normal = {way_x[lane] / length, way_y[lane] / length};
    float depth = pair.b->radius + (p.x[lane] * normal.x + p.y[lane] * normal.y);
    *touch =
        touch_of(pair, pair.b, orr_vec2_scale(normal, depth / 2 - pair.b->radius), normal, depth);
    return depth >= 0;
}

/// The edge of `p` that `q` has passed least, keyed by how far; negative if it parts them.
ORR_INLINE int32_t shallowest_edge(const polygon *p, const polygon *q, int corners) {
    int32_t least = INT32_MAX;
    ORR_EACH_LANE(i) {
        float out_x = p->edge_y[i] * p->winding;
        float out_y = -p->edge_x[i] * p->winding;
        float deepest = out_x * q->x[0] + out_y * q->y[0];
#pragma GCC unroll 8
        for (int j = 1; j < corners; j++) {
            deepest = orr__min(deepest, out_x * q->x[j] + out_y * q->y[j]);
        }
        float length = out_x * out_x + out_y * out_y;
        float depth = (out_x * p->x[i] + out_y * p->y[i] - deepest + 0.0f) / sqrtf(length + 1e-30f);
        int32_t key = keyed(depth, i, length > 0);
        least = ORR_MIN(least, key);
    }
    return least;
}

/// The middle of the stretch of an edge that faces the deepest corners of `q`, from 0 to 1.
ORR_INLINE float middle_share(orr_vec2 from, orr_vec2 edge, orr_vec2 normal, float depth,
                              const polygon *q) {
    orr_vec2 rate = orr_vec2_scale(edge, 1 / orr_vec2_dot(edge, edge));
    int32_t first = bits_of(1);
    int32_t last = 0;
    ORR_EACH_LANE(i) {
        float x = q->x[i] - from.x;
        float y = q->y[i] - from.y;
        int32_t deep = -(int32_t)(x * normal.x + y * normal.y + depth < 0.01f);
        int32_t share = bits_of(clamp_share(x * rate.x + y * rate.y)) & INT32_MAX;
        int32_t low = share | (~deep & INT32_MAX);
        int32_t high = share & deep;
        first = ORR_MIN(first, low);
        last = ORR_MAX(last, high);
    }
    return (float_of(first) + float_of(last)) / 2;
}

ORR_INLINE bool touch_hulls(orr__couple pair, const orr__hull *hulls, int corners_a, int corners_b,
                            orr__touch *touch) {
    polygon both[2];
    place_hull(&both[0], &hulls[pair.a->body], pair.a, (orr_vec2){0, 0});
    place_hull(&both[1], &hulls[pair.b->body], pair.b, orr__items_apart(pair.a, pair.b));
    int32_t of_a = shallowest_edge(&both[0], &both[1], corners_b);
    int32_t of_b = shallowest_edge(&both[1], &both[0], corners_a);
    int side = of_b < of_a;
    int32_t key = ORR_MIN(of_a, of_b);
    const polygon *p = &both[side];
    int lane = key & (ORR_LANES - 1);
    float depth = float_of(key & -ORR_LANES);

    orr_vec2 from = {p->x[lane], p->y[lane]};
    orr_vec2 edge = {p->edge_x[lane], p->edge_y[lane]};
    float length = sqrtf(orr_vec2_dot(edge, edge)) * p->winding;
    orr_vec2 normal = {edge.y / length, -edge.x / length};
    float share = middle_share(from, edge, normal, depth, &both[!side]);
    orr_vec2 point = orr_vec2_add(orr_vec2_add(from, orr_vec2_scale(edge, share)),
                                  orr_vec2_scale(normal, -depth / 2));
    *touch = touch_of(pair, pair.a, point, orr_vec2_scale(normal, (float)(1 - 2 * side)), depth);
    return key >= 0;
}

ORR_INLINE uint32_t touch_all(orr__match match, const orr__couple *couples, uint32_t count,
                              const orr__hull *hulls, orr__touch *touches) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        orr__touch *touch = &touches[found];
        found += match == ORR_DISC_DISC ? touch_discs(couples[i], touch)
                 : match == ORR_HULL_DISC
                     ? touch_hull_and_disc(couples[i], hulls, touch)
                     : touch_hulls(couples[i], hulls, match == ORR_QUAD_QUAD ? 4 : 8,
                                   match == ORR_HULL_HULL ? 8 : 4, touch);
    }
    return found;
}

/// Gives each match a loop of its own.
ORR_KERNEL(uint32_t, touch_match,
           (orr__match match, const orr__couple *couples, uint32_t count, const orr__hull *hulls,
            orr__touch *touches),
           (match, couples, count, hulls, touches)) {
    switch (match) {
    case ORR_DISC_DISC: return touch_all(ORR_DISC_DISC, couples, count, hulls, touches);
    case ORR_HULL_DISC: return touch_all(ORR_HULL_DISC, couples, count, hulls, touches);
    case ORR_QUAD_QUAD: return touch_all(ORR_QUAD_QUAD, couples, count, hulls, touches);
    case ORR_HULL_QUAD: return touch_all(ORR_HULL_QUAD, couples, count, hulls, touches);
    default: return touch_all(ORR_HULL_HULL, couples, count, hulls, touches);
    }
}

uint32_t orr__touch_couples(orr__match match, const orr__couple *couples, uint32_t count,
                            const orr__hull *hulls, orr__touch *touches) {
    return touch_match(match, couples, count, hulls, touches);
}
