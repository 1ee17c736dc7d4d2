#include "assets/map/shape.h"

#include "core/geometry.h"

/// Quarter turns come from sines and cosines, and so are not exact.
static bool is_negligible(float value, float beside) {
    return fabsf(value) <= 1e-6f * fabsf(beside);
}

static bool keeps_boxes(orr_matrix m) {
    float straight = fabsf(m.a) + fabsf(m.d);
    float crossed = fabsf(m.b) + fabsf(m.c);
    return is_negligible(crossed, straight) || is_negligible(straight, crossed);
}

static bool keeps_circles(orr_matrix m) {
    float x = m.a * m.a + m.b * m.b;
    float y = m.c * m.c + m.d * m.d;
    return is_negligible(x - y, x) && is_negligible(m.a * m.c + m.b * m.d, x);
}

int orr__map_shape_room(orr_shape shape, orr_matrix matrix) {
    switch (shape.type) {
    case ORR_SHAPE_BOX: return keeps_boxes(matrix) ? 0 : 4;
    case ORR_SHAPE_CIRCLE: return keeps_circles(matrix) ? 0 : ORR_ROUND_CORNERS;
    case ORR_SHAPE_CAPSULE: return keeps_circles(matrix) ? 0 : ORR_ROUND_CORNERS + 2;
    default: return shape.count;
    }
}

static orr_vec2 corner_of(orr_shape shape, int i) {
    const float step = ORR_TAU / ORR_ROUND_CORNERS;
    if (shape.type == ORR_SHAPE_BOX) {
        return (orr_vec2){i == 1 || i == 2 ? shape.b.x : shape.a.x, i < 2 ? shape.a.y : shape.b.y};
    }
    if (shape.type == ORR_SHAPE_CIRCLE) {
        return orr_vec2_add(shape.a, orr_vec2_polar((float)i * step, shape.radius));
    }
    if (shape.type == ORR_SHAPE_CAPSULE) {
        bool far_end = i > ORR_ROUND_CORNERS / 2;
        float start = orr_vec2_angle(orr_vec2_sub(shape.b, shape.a)) + ORR_PI / 2;
        orr_vec2 spoke = orr_vec2_polar(start + (float)(i - far_end) * step, shape.radius);
        return orr_vec2_add(far_end ? shape.b : shape.a, spoke);
    }
    return shape.points[i];
}

orr_shape orr__map_shape_transform(orr_shape shape, orr_matrix matrix, orr_vec2 *points) {
    int count = orr__map_shape_room(shape, matrix);
    for (int i = 0; i < count; i++) points[i] = orr_matrix_apply(matrix, corner_of(shape, i));
    if (count > 0 && shape.type != ORR_SHAPE_SEGMENT) {
        return (orr_shape){.type = ORR_SHAPE_POLYGON, .points = points, .count = count};
    }

    orr_vec2 a = orr_matrix_apply(matrix, shape.a);
    orr_vec2 b = orr_matrix_apply(matrix, shape.b);
    if (shape.type == ORR_SHAPE_BOX) {
        return (orr_shape){.type = ORR_SHAPE_BOX,
                           .a = {orr__min(a.x, b.x), orr__min(a.y, b.y)},
                           .b = {orr__max(a.x, b.x), orr__max(a.y, b.y)}};
    }
    return (orr_shape){.type = shape.type,
                       .a = a,
                       .b = b,
                       .radius = shape.radius * orr_vec2_length((orr_vec2){matrix.a, matrix.b}),
                       .points = count > 0 ? points : NULL,
                       .count = count};
}
