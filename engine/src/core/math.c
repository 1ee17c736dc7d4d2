#include "core/geometry.h"

#include <cglm/cglm.h>

float orr_vec2_length(orr_vec2 v) {
    return glm_vec2_norm((vec2){v.x, v.y});
}

float orr_vec2_distance(orr_vec2 a, orr_vec2 b) {
    return orr_vec2_length(orr_vec2_sub(a, b));
}

orr_vec2 orr_vec2_normalize(orr_vec2 v) {
    vec2 unit = {v.x, v.y};
    glm_vec2_normalize(unit);
    return (orr_vec2){unit[0], unit[1]};
}

orr_vec2 orr_vec2_limit(orr_vec2 v, float limit) {
    float length = orr_vec2_length(v);
    return length > limit && length > 0 ? orr_vec2_scale(v, limit / length) : v;
}

orr_vec2 orr_vec2_rotate(orr_vec2 v, float angle) {
    return orr_matrix_apply(orr_matrix_make((orr_vec2){0, 0}, angle, (orr_vec2){1, 1}), v);
}

orr_vec2 orr_vec2_polar(float angle, float length) {
    return orr_vec2_scale(orr__direction(angle), length);
}

double orr__exp2(double power) {
    power = fmax(-2000, fmin(power, 2000));
    double whole = orr__round(power);
    double x = (power - whole) * GLM_LN2;
    double series = 1;
    for (int n = 10; n > 0; n--) series = 1 + series * (x / n);
    return ldexp(series, (int)whole);
}

float orr_exp(float power) {
    return isnan(power) ? power : (float)orr__exp2((double)power * GLM_LOG2E);
}

double orr__angle(double x, double y) {
    bool steep = fabs(y) > fabs(x);
    double slope = steep ? fabs(x / y) : y == 0 ? 0 : fabs(y / x);
    // Past a sixteenth of a turn it is measured from the diagonal, so the series stays short.
    bool diagonal = slope > GLM_SQRT2 - 1;
    if (diagonal) slope = (slope - 1) / (slope + 1);
    double series = 0;
    for (int n = 27; n > 0; n -= 2) series = 1.0 / n - series * (slope * slope);
    double angle = slope * series + (diagonal ? GLM_PI_4 : 0);
    if (steep) angle = GLM_PI_2 - angle;
    return copysign(signbit(x) ? GLM_PI - angle : angle, y);
}

float orr_vec2_angle(orr_vec2 v) {
    return (float)orr__angle((double)v.x, (double)v.y);
}

float orr_angle_wrap(float angle) {
    return fabsf(angle) <= ORR_PI ? angle : orr__turns(angle) * ORR_TAU;
}

float orr_clamp(float value, float least, float most) {
    return glm_clamp(value, least, most);
}

float orr_lerp(float from, float to, float t) {
    return glm_lerp(from, to, t);
}

bool orr_rect_contains(orr_rect rect, orr_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool orr_rect_overlaps(orr_rect a, orr_rect b) {
    return orr__max(a.x, b.x) < orr__min(a.x + a.width, b.x + b.width) &&
           orr__max(a.y, b.y) < orr__min(a.y + a.height, b.y + b.height);
}

orr_matrix orr_matrix_identity(void) {
    return (orr_matrix){1, 0, 0, 1, 0, 0};
}

orr_matrix orr_matrix_make(orr_vec2 position, float rotation, orr_vec2 scale) {
    orr_vec2 x = orr__direction(rotation);
    return (orr_matrix){x.x * scale.x, x.y * scale.x, -x.y * scale.y,
                        x.x * scale.y, position.x,    position.y};
}

orr_matrix orr_matrix_multiply(orr_matrix outer, orr_matrix inner) {
    return orr__affine_narrow(
        orr__affine_multiply(orr__affine_widen(outer), orr__affine_widen(inner)));
}

bool orr_matrix_invert(orr_matrix matrix, orr_matrix *inverse) {
    orr__affine wide;
    bool exists = orr__affine_invert(orr__affine_widen(matrix), &wide);
    if (inverse) *inverse = orr__affine_narrow(wide);
    return exists;
}

bool orr__affine_invert(orr__affine m, orr__affine *inverse) {
    double determinant = m.a * m.d - m.b * m.c;
    double size = fabs(m.a) + fabs(m.b) + fabs(m.c) + fabs(m.d);
    // A flattened matrix that was then turned keeps a determinant made of rounding errors.
    bool flat = !(fabs(determinant) > 1e-13 * size * size && size > 1e-18 && size < 1e18);
    if (flat) {
        *inverse = (orr__affine){0};
        return false;
    }
    double k = 1 / determinant;
    *inverse = (orr__affine){m.d * k,
                             -m.b * k,
                             -m.c * k,
                             m.a * k,
                             (m.c * m.ty - m.d * m.tx) * k,
                             (m.b * m.tx - m.a * m.ty) * k};
    return true;
}

orr__box orr__affine_box(orr__affine m, orr__box box) {
    if (orr__box_is_empty(box)) return ORR_EMPTY_BOX;
    double half_x = ((double)box.max_x - (double)box.min_x) / 2;
    double half_y = ((double)box.max_y - (double)box.min_y) / 2;
    double x = (double)box.min_x + half_x;
    double y = (double)box.min_y + half_y;
    double center_x = m.a * x + m.c * y + m.tx;
    double center_y = m.b * x + m.d * y + m.ty;
    double reach_x = fabs(m.a) * half_x + fabs(m.c) * half_y;
    double reach_y = fabs(m.b) * half_x + fabs(m.d) * half_y;
    return (orr__box){(float)(center_x - reach_x), (float)(center_y - reach_y),
                      (float)(center_x + reach_x), (float)(center_y + reach_y)};
}
