// The slow, obvious model. A shape is a list of convex pieces, and the gap between two of those is
// the widest gap between their shadows, found by trying directions.
#include "fixtures.h"

enum { DIRECTIONS = 96, NARROWINGS = 40 };

typedef struct piece {
    orr_vec2 points[MOST_POINTS];
    int count;
    float radius;
    orr_matrix at;
} piece;

static piece rectangle(orr_vec2 a, orr_vec2 b, orr_matrix m) {
    return (piece){{a, {b.x, a.y}, b, {a.x, b.y}}, 4, 0, m};
}

static int cut_up(const specimen *one, orr_matrix m, piece *pieces) {
    orr_shape shape = one->shape;
    bool single = shape.type == ORR_SHAPE_POINT || shape.type == ORR_SHAPE_CIRCLE;
    pieces[0] = (piece){{shape.a, shape.b}, single ? 1 : 2, shape.radius, m};
    if (shape.type == ORR_SHAPE_BOX) pieces[0] = rectangle(shape.a, shape.b, m);
    if (shape.type == ORR_SHAPE_POLYGON && one->convex) {
        memcpy(pieces[0].points, one->points, sizeof one->points);
        pieces[0].count = shape.count;
    }
    if (one->convex) return 1;

    int count = 0;
    for (; count < shape.count; count++) {
        pieces[count] =
            (piece){{{0, 0}, one->points[count], one->points[(count + 1) % shape.count]}, 3, 0, m};
    }
    for (int y = 0; y < shape.rows; y++) {
        for (int x = 0; x < shape.columns; x++) {
            orr_vec2 corner = {4 * (float)x, 4 * (float)y};
            if (!one->cells[y * shape.columns + x]) continue;
            pieces[count++] = rectangle(corner, orr_vec2_add(corner, (orr_vec2){4, 4}), m);
        }
    }
    return count;
}

static double reach_of(const piece *one, double x, double y) {
    double own_x = one->at.a * x + one->at.b * y;
    double own_y = one->at.c * x + one->at.d * y;
    double reach = -INFINITY;
    for (int i = 0; i < one->count; i++) {
        double along = one->points[i].x * own_x + one->points[i].y * own_y;
        reach = along > reach ? along : reach;
    }
    return reach + one->radius * sqrt(own_x * own_x + own_y * own_y) + one->at.tx * x +
           one->at.ty * y;
}

static double shadow_gap(const piece *a, const piece *b, double angle) {
    double x = cos(angle);
    double y = sin(angle);
    return -reach_of(a, x, y) - reach_of(b, -x, -y);
}

/// The best direction near `angle`.
static double narrow_down(const piece *a, const piece *b, double angle, double span) {
    double best = shadow_gap(a, b, angle);
    for (int i = 0; i < NARROWINGS; i++) {
        double left = shadow_gap(a, b, angle - span);
        double right = shadow_gap(a, b, angle + span);
        if (fmax(left, right) > best) angle += left > right ? -span : span;
        best = fmax(best, fmax(left, right));
        span *= 0.6;
    }
    return best;
}

/// Tries the best of the directions across each edge, which may be too narrow a peak to stumble on.
static double across_edges(const piece *of, const piece *a, const piece *b) {
    double best = -INFINITY;
    for (int i = 0; i < of->count; i++) {
        orr_vec2 from = of->points[i];
        orr_vec2 to = of->points[(i + 1) % of->count];
        double x = (double)to.x - from.x;
        double y = (double)to.y - from.y;
        double angle = atan2(of->at.a * x + of->at.c * y, -(of->at.b * x + of->at.d * y));
        best = fmax(best, fmax(shadow_gap(a, b, angle), shadow_gap(a, b, angle + acos(-1))));
    }
    return best;
}

static double piece_gap(const piece *a, const piece *b, double to_beat) {
    double best = fmax(across_edges(a, a, b), across_edges(b, a, b));
    if (best > to_beat) return best;
    double span = 2 * acos(-1) / DIRECTIONS;
    double gaps[DIRECTIONS + 2];
    for (int i = 0; i < DIRECTIONS + 2; i++) gaps[i] = shadow_gap(a, b, span * i);
    for (int i = 1; i <= DIRECTIONS; i++) {
        if (gaps[i] < gaps[i - 1] || gaps[i] < gaps[i + 1]) continue;
        best = fmax(best, narrow_down(a, b, span * i, span));
    }
    return best;
}

double model_gap(const specimen *a, orr_matrix at_a, const specimen *b, orr_matrix at_b) {
    piece firsts[MASK_SIDE * MASK_SIDE];
    piece seconds[MASK_SIDE * MASK_SIDE];
    int first_count = cut_up(a, at_a, firsts);
    int second_count = cut_up(b, at_b, seconds);
    double gap = INFINITY;
    for (int i = 0; i < first_count; i++) {
        for (int j = 0; j < second_count; j++)
            gap = fmin(gap, piece_gap(&firsts[i], &seconds[j], gap));
    }
    return gap;
}
