// Boxes, double-precision matrices, and the sine and cosine behind every transform.
#ifndef ORR_CORE_GEOMETRY_H
#define ORR_CORE_GEOMETRY_H

#include <math.h>
#include <orrery/math.h>

/// An upright box by its extremes. It is empty when a minimum exceeds its maximum.
typedef struct orr__box {
    float min_x, min_y, max_x, max_y;
} orr__box;

#define ORR_EMPTY_BOX ((orr__box){INFINITY, INFINITY, -INFINITY, -INFINITY})

// Unlike fminf and fmaxf, these compile to one instruction and vectorise.
static inline float orr__min(float a, float b) {
    return a < b ? a : b;
}

static inline float orr__max(float a, float b) {
    return a > b ? a : b;
}

static inline bool orr__same_point(orr_vec2 a, orr_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool orr__box_is_empty(orr__box box) {
    return !(box.min_x <= box.max_x && box.min_y <= box.max_y);
}

static inline orr__box orr__box_union(orr__box a, orr__box b) {
    return (orr__box){orr__min(a.min_x, b.min_x), orr__min(a.min_y, b.min_y),
                      orr__max(a.max_x, b.max_x), orr__max(a.max_y, b.max_y)};
}

static inline orr__box orr__box_intersection(orr__box a, orr__box b) {
    return (orr__box){orr__max(a.min_x, b.min_x), orr__max(a.min_y, b.min_y),
                      orr__min(a.max_x, b.max_x), orr__min(a.max_y, b.max_y)};
}

static inline orr__box orr__box_include(orr__box box, orr_vec2 p) {
    return orr__box_union(box, (orr__box){p.x, p.y, p.x, p.y});
}

static inline orr__box orr__box_inflate(orr__box box, float by) {
    return (orr__box){box.min_x - by, box.min_y - by, box.max_x + by, box.max_y + by};
}

/// Touching counts.
static inline bool orr__box_overlaps(orr__box a, orr__box b) {
    return (a.min_x <= b.max_x) & (b.min_x <= a.max_x) & (a.min_y <= b.max_y) &
           (b.min_y <= a.max_y);
}

static inline bool orr__box_holds(orr__box outer, orr__box inner) {
    return (outer.min_x <= inner.min_x) & (outer.min_y <= inner.min_y) &
           (outer.max_x >= inner.max_x) & (outer.max_y >= inner.max_y);
}

static inline orr__box orr__box_of_rect(orr_rect r) {
    return (orr__box){r.x, r.y, r.x + r.width, r.y + r.height};
}

/// An empty box gives zeros.
static inline orr_rect orr__box_to_rect(orr__box box) {
    if (orr__box_is_empty(box)) return (orr_rect){0};
    return (orr_rect){box.min_x, box.min_y, box.max_x - box.min_x, box.max_y - box.min_y};
}

/// An `orr_matrix` in doubles. Chains of transforms are multiplied in these, so that a camera and
/// a sprite a million pixels out cancel exactly.
typedef struct orr__affine {
    double a, b, c, d, tx, ty;
} orr__affine;

#define ORR_AFFINE_IDENTITY ((orr__affine){1, 0, 0, 1, 0, 0})

static inline orr__affine orr__affine_multiply(orr__affine p, orr__affine m) {
    return (orr__affine){p.a * m.a + p.c * m.b,          p.b * m.a + p.d * m.b,
                         p.a * m.c + p.c * m.d,          p.b * m.c + p.d * m.d,
                         p.a * m.tx + p.c * m.ty + p.tx, p.b * m.tx + p.d * m.ty + p.ty};
}

static inline orr_vec2 orr__affine_apply(orr__affine m, orr_vec2 p) {
    double x = (double)p.x;
    double y = (double)p.y;
    return (orr_vec2){(float)(m.a * x + m.c * y + m.tx), (float)(m.b * x + m.d * y + m.ty)};
}

static inline orr_matrix orr__affine_narrow(orr__affine m) {
    return (orr_matrix){(float)m.a, (float)m.b, (float)m.c, (float)m.d, (float)m.tx, (float)m.ty};
}

static inline orr__affine orr__affine_widen(orr_matrix m) {
    return (orr__affine){(double)m.a, (double)m.b,  (double)m.c,
                         (double)m.d, (double)m.tx, (double)m.ty};
}

/// A matrix that flattens the plane gives false and zeros.
bool orr__affine_invert(orr__affine m, orr__affine *inverse);

/// The offset that a matrix turns and stretches into `offset`; zeros if it flattens the plane.
static inline orr_vec2 orr__affine_undo_offset(orr__affine m, orr_vec2 offset) {
    m.tx = m.ty = 0;
    orr__affine_invert(m, &m);
    return orr__affine_apply(m, offset);
}

/// The box around a transformed box.
orr__box orr__affine_box(orr__affine m, orr__box box);

/// The least and the most by which a matrix lengthens any direction.
typedef struct orr__stretch {
    double least, most;
} orr__stretch;

static inline orr__stretch orr__affine_stretch(orr__affine m) {
    double even = sqrt((m.a + m.d) * (m.a + m.d) + (m.b - m.c) * (m.b - m.c)) / 2;
    double uneven = sqrt((m.a - m.d) * (m.a - m.d) + (m.b + m.c) * (m.b + m.c)) / 2;
    return (orr__stretch){fabs(even - uneven), even + uneven};
}

/// Rounds to the nearest whole number without a library call; for magnitudes under 2^51.
static inline double orr__round(double value) {
    const double shift = 6755399441055744.0; // 1.5 * 2^52 leaves no room for a fraction
    return (value + shift) - shift;
}

/// `angle` as a number of turns, from -0.5 to 0.5.
static inline float orr__turns(float angle) {
    double turns = (double)angle * 0.15915494309189535;
    return orr__max(-0.5f, orr__min(0.5f, (float)(turns - orr__round(turns))));
}

/// {cos, sin}, within 3e-7. It has no branch or call, so loops over it vectorise, and it gives the
/// same bits on every processor. Zero gives exactly {1, 0}.
static inline orr_vec2 orr__direction(float angle) {
    // The Taylor series of half the angle, which is at most a quarter turn, then doubled.
    float x = orr__turns(angle) * ORR_PI;
    float q = x * x;
    float s = 1.0f / 362880 + q * (-1.0f / 39916800.0f + q * (1.0f / 6227020800.0f));
    s = x + x * q * (-1.0f / 6 + q * (1.0f / 120 + q * (-1.0f / 5040 + q * s)));
    float c = 1.0f / 40320 + q * (-1.0f / 3628800 + q * (1.0f / 479001600.0f));
    c = 1 + q * (-0.5f + q * (1.0f / 24 + q * (-1.0f / 720 + q * c)));
    return (orr_vec2){(c - s) * (c + s), 2 * s * c};
}

// The C library picks its code for these by the processor, and the last bit differs with it. What
// a game can observe must come from here instead, or a replay would drift on another machine.

/// Two to a power, within 1e-12 of itself.
double orr__exp2(double power);

/// The angle of a point as `atan2` gives it, within 1e-12.
double orr__angle(double x, double y);

#endif
