/// Vectors, rectangles and affine matrices. Units are pixels and radians; y points down, so a
/// positive angle turns clockwise on screen.
#ifndef ORRERY_MATH_H
#define ORRERY_MATH_H

#include <orrery/base.h>

ORR_BEGIN

/// Half a turn and a whole turn, in radians.
#define ORR_PI 3.14159265358979323846f
#define ORR_TAU 6.28318530717958647692f

/// A point, a direction or a size.
typedef struct orr_vec2 {
    float x, y;
} orr_vec2;

/// An upright rectangle, from its least corner.
typedef struct orr_rect {
    float x, y, width, height;
} orr_rect;

/// Maps `x' = a*x + c*y + tx` and `y' = b*x + d*y + ty`, as PixiJS's matrix does.
typedef struct orr_matrix {
    float a, b, c, d, tx, ty;
} orr_matrix;

/// `a + b`.
static inline orr_vec2 orr_vec2_add(orr_vec2 a, orr_vec2 b) {
    orr_vec2 sum = {a.x + b.x, a.y + b.y};
    return sum;
}

/// `a - b`.
static inline orr_vec2 orr_vec2_sub(orr_vec2 a, orr_vec2 b) {
    orr_vec2 difference = {a.x - b.x, a.y - b.y};
    return difference;
}

/// `v * factor`.
static inline orr_vec2 orr_vec2_scale(orr_vec2 v, float factor) {
    orr_vec2 scaled = {v.x * factor, v.y * factor};
    return scaled;
}

/// The dot product.
static inline float orr_vec2_dot(orr_vec2 a, orr_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies clockwise of `a` on screen.
static inline float orr_vec2_cross(orr_vec2 a, orr_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// `from` at 0 and `to` at 1.
static inline orr_vec2 orr_vec2_lerp(orr_vec2 from, orr_vec2 to, float t) {
    return orr_vec2_add(from, orr_vec2_scale(orr_vec2_sub(to, from), t));
}

/// The distance from the origin.
float orr_vec2_length(orr_vec2 v);

/// The distance between two points.
float orr_vec2_distance(orr_vec2 a, orr_vec2 b);

/// `v` at length 1; a zero vector stays zero.
orr_vec2 orr_vec2_normalize(orr_vec2 v);

/// `v`, shortened if it is longer than `limit`.
orr_vec2 orr_vec2_limit(orr_vec2 v, float limit);

/// `v` turned about the origin.
orr_vec2 orr_vec2_rotate(orr_vec2 v, float angle);

/// The vector of a given length that points along `angle`; 0 is to the right.
orr_vec2 orr_vec2_polar(float angle, float length);

/// The direction of `v`, from -pi to pi.
float orr_vec2_angle(orr_vec2 v);

/// The same direction as `angle`, from -pi to pi. Of a difference, it gives the shorter turn.
float orr_angle_wrap(float angle);

/// `value`, held between `least` and `most`.
float orr_clamp(float value, float least, float most);

/// `from` at 0 and `to` at 1.
float orr_lerp(float from, float to, float t);

/// e to a power, for growth and damping. Unlike `expf`, it gives the same bits on every processor.
float orr_exp(float power);

/// True on the left and top edges, and false on the right and bottom ones.
bool orr_rect_contains(orr_rect rect, orr_vec2 point);

/// Whether two rectangles share some area.
bool orr_rect_overlaps(orr_rect a, orr_rect b);

/// The matrix that changes nothing.
orr_matrix orr_matrix_identity(void);

/// The matrix that scales, then turns, then moves.
orr_matrix orr_matrix_make(orr_vec2 position, float rotation, orr_vec2 scale);

/// The matrix that applies `inner` and then `outer`.
orr_matrix orr_matrix_multiply(orr_matrix outer, orr_matrix inner);

/// Stores the inverse. A matrix that flattens the plane has none: it gives false and zeros.
bool orr_matrix_invert(orr_matrix matrix, orr_matrix *inverse);

/// Where the matrix takes a point.
static inline orr_vec2 orr_matrix_apply(orr_matrix m, orr_vec2 point) {
    orr_vec2 moved = {m.a * point.x + m.c * point.y + m.tx, m.b * point.x + m.d * point.y + m.ty};
    return moved;
}

ORR_END

#endif
