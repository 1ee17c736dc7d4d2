// A path that wavers in steps shorter than its stroke is wide, as one drawn with a mouse does,
// leaves small loops in the outline, and the pieces there overlap. Each loop is drawn together
// into the point where the outline crosses itself.
#include "scene/graphics/figure.h"

enum { MOST_EDGES_IN_A_LOOP = 96 };

/// Counts round the outline, up to twice.
static orr__ink_corner *corner_at(const orr__workshop *shop, uint32_t i) {
    return &shop->outline.items[i < shop->outline.count ? i : i - shop->outline.count];
}

/// Whether the edge after corner `b` comes out of the ink across the earlier one after `a`.
static bool edges_cross(const orr__workshop *shop, uint32_t a, uint32_t b, orr_vec2 *point) {
    if (corner_at(shop, a)->buried) return false;
    orr_vec2 a0 = corner_at(shop, a)->at;
    orr_vec2 a1 = corner_at(shop, a + 1)->at;
    orr_vec2 b0 = corner_at(shop, b)->at;
    orr_vec2 b1 = corner_at(shop, b + 1)->at;
    double before = orr__turn(a0, a1, b0);
    double after = orr__turn(a0, a1, b1);
    if (before <= 0 || after > 0) return false;
    if (orr__turn(b0, b1, a0) * orr__turn(b0, b1, a1) > 0) return false;
    *point = orr_vec2_lerp(b0, b1, (float)(before / (before - after)));
    return true;
}

/// Whether triangles from `point` to the hubs of some corners lie side by side, and are too small
/// to close a hole that the stroke should leave.
static bool makes_a_fan(const orr__workshop *shop, uint32_t first, uint32_t last, orr_vec2 point,
                        float reach) {
    for (uint32_t i = first; i <= last; i++) {
        orr_vec2 hub = corner_at(shop, i)->hub;
        if (orr__length(orr_vec2_sub(hub, point)) > reach) return false;
        if (i < last && orr__turn(hub, point, corner_at(shop, i + 1)->hub) < 0) return false;
    }
    return orr__turn(corner_at(shop, first)->hub, point, corner_at(shop, last)->hub) >= 0;
}

static void close_loop_before(orr__workshop *shop, uint32_t b, float reach) {
    uint32_t longest = ORR_MIN(ORR_MIN(MOST_EDGES_IN_A_LOOP, shop->outline.count - 3), b);
    for (uint32_t a = b - longest; a + 1 < b; a++) {
        orr_vec2 point;
        if (!edges_cross(shop, a, b, &point) || !makes_a_fan(shop, a + 1, b, point, reach))
            continue;
        for (uint32_t i = a + 1; i <= b; i++) {
            orr__ink_corner *corner = corner_at(shop, i);
            *corner = (orr__ink_corner){point, corner->hub, corner_at(shop, b)->strength, false};
        }
        return;
    }
}

void orr__untangle(orr__workshop *shop, float half_width) {
    uint32_t count = shop->outline.count;
    if (count < 5) return;
    // A loop holds a buried edge, and may run on past the outline's end.
    uint32_t edges_to_try = 0;
    for (uint32_t b = 0; b < count + ORR_MIN(MOST_EDGES_IN_A_LOOP, count - 1); b++) {
        if (corner_at(shop, b)->buried) {
            edges_to_try = MOST_EDGES_IN_A_LOOP;
        } else if (edges_to_try > 0) {
            edges_to_try--;
            close_loop_before(shop, b, 2 * half_width);
        }
    }
}
