#include "support/test.h"

static orr_node canvas(void) {
    return orr_graphics_create(test_world(), NULL);
}

static orr_style pen(float width, orr_join join, orr_cap cap) {
    return (orr_style){.stroke = orr_rgb(0xFFFFFF), .width = width, .join = join, .cap = cap};
}

static bool picks(float x, float y) {
    return !ORR_IS_NULL(orr_node_pick(test_world(), (orr_vec2){x, y}));
}

TEST(bounds_cover_fills_strokes_caps_and_miters) {
    orr_node node = canvas();
    CHECK_RECT(orr_node_own_bounds(node), 0, 0, 0, 0);
    orr_style butt = pen(4, ORR_JOIN_MITER, ORR_CAP_BUTT);
    orr_graphics_line(node, (orr_vec2){10, 10}, (orr_vec2){30, 10}, &butt);
    CHECK_RECT(orr_node_own_bounds(node), 10, 8, 20, 4);
    orr_graphics_circle(node, (orr_vec2){100, 10}, 5, NULL);
    CHECK_RECT(orr_node_own_bounds(node), 10, 5, 95, 10);

    orr_graphics_clear(node);
    orr_style square = pen(4, ORR_JOIN_MITER, ORR_CAP_SQUARE);
    orr_graphics_polyline(node, (orr_vec2[]){{0, 0}, {10, 0}, {10, 10}}, 3, &square);
    CHECK_RECT(orr_node_own_bounds(node), -2, -2, 14, 14);

    orr_graphics_clear(node);
    orr_graphics_rect(node, (orr_rect){10, 10, -4, -6}, &butt);
    CHECK_RECT(orr_node_own_bounds(node), 4, 2, 8, 10);
}

TEST(an_arcs_bounds_are_those_of_many_short_lines) {
    orr_random random = {2};
    for (int round = 0; round < 60; round++) {
        float from = orr_random_float(&random, -9, 9);
        float sweep = orr_random_float(&random, -6, 6);
        orr_vec2 points[301];
        for (int i = 0; i <= 300; i++)
            points[i] = orr_vec2_polar(from + sweep * (float)i / 300, 20);
        orr_style style = pen(8, ORR_JOIN_MITER, (orr_cap)(round % 3));
        orr_node arc = canvas();
        orr_node lines = canvas();
        orr_graphics_arc(arc, (orr_vec2){0, 0}, 20, from, from + sweep, &style);
        orr_graphics_polyline(lines, points, 301, &style);
        orr_rect a = orr_node_own_bounds(arc);
        orr_rect b = orr_node_own_bounds(lines);
        CHECK_NEAR(fmaxf(fabsf(a.x - b.x), fabsf(a.y - b.y)), 0, 0.06);
        CHECK_NEAR(fmaxf(fabsf(a.width - b.width), fabsf(a.height - b.height)), 0, 0.12);
    }
}

TEST(picking_follows_the_outline_of_a_fill) {
    orr_node node = canvas();
    orr_graphics_circle(node, (orr_vec2){0, 0}, 50, NULL);
    orr_graphics_polygon(node, (orr_vec2[]){{100, 0}, {100, 40}, {120, 10}, {140, 40}, {140, 0}}, 5,
                         NULL);
    orr_graphics_arc(node, (orr_vec2){200, 0}, 30, 0, ORR_PI / 2,
                     &(orr_style){.fill = orr_rgba(0, 0)});
    assert_true(picks(35.3f, 35.3f) && picks(120, 9) && picks(201, 1));
    assert_false(picks(35.4f, 35.4f) || picks(120, 11) || picks(225, 25));
}

static float distance_to_segment(orr_vec2 p, orr_vec2 a, orr_vec2 b) {
    orr_vec2 way = orr_vec2_sub(b, a);
    float t = orr_vec2_dot(orr_vec2_sub(p, a), way) / fmaxf(orr_vec2_dot(way, way), 1e-9f);
    return orr_vec2_distance(p, orr_vec2_lerp(a, b, orr_clamp(t, 0, 1)));
}

TEST(a_round_stroke_holds_just_the_points_near_its_path) {
    orr_random random = {1};
    orr_node node = canvas();
    for (int round = 0; round < 300; round++) {
        // Whole coordinates in a small range give repeated points, folds and straight runs.
        orr_vec2 path[9];
        int count = orr_random_int(&random, 1, 8);
        int range = round % 2 ? 4 : 40;
        for (int i = 0; i < count; i++) {
            path[i].x = (float)orr_random_int(&random, 0, range) * 40 / (float)range;
            path[i].y = (float)orr_random_int(&random, 0, range) * 40 / (float)range;
        }
        bool closed = round % 3 == 0 && count > 2;
        path[count] = path[closed ? 0 : count - 1];
        orr_style style = pen(orr_random_float(&random, 1, 20), ORR_JOIN_ROUND, ORR_CAP_ROUND);
        orr_graphics_clear(node);
        (closed ? orr_graphics_polygon : orr_graphics_polyline)(node, path, count, &style);
        for (int k = 0; k < 200; k++) {
            orr_vec2 p = {0, orr_random_float(&random, -10, 50)};
            p.x = orr_random_float(&random, -10, 50);
            float gap = INFINITY;
            for (int i = 0; i < count; i++)
                gap = fminf(gap, distance_to_segment(p, path[i], path[i + 1]));
            if (fabsf(gap - style.width / 2) < 0.02f) continue;
            if (picks(p.x, p.y) != (gap < style.width / 2))
                fail_msg("round %d at %g, %g", round, p.x, p.y);
        }
    }
}

TEST(bad_figures_are_refused_and_add_nothing) {
    orr_node node = canvas();
    orr_vec2 points[] = {{0, 0}, {5, 5}, {NAN, 0}};
    orr_graphics_polygon(node, points, 3, NULL);
    CHECK_ERROR("a coordinate is not finite");
    orr_graphics_polyline(node, NULL, 2, NULL);
    CHECK_ERROR("points is NULL");
    orr_graphics_polyline(node, points, -1, NULL);
    CHECK_ERROR("count is -1");
    orr_graphics_curve(node, points, 2, NULL);
    CHECK_ERROR("multiple of 3");
    orr_graphics_circle(node, points[0], -1, NULL);
    CHECK_ERROR("radius is negative");
    orr_graphics_circle(node, points[0], 1e30f, NULL);
    CHECK_ERROR("beyond a billion");
    orr_graphics_line(node, points[0], points[1], &(orr_style){.join = 7});
    CHECK_ERROR("join is 7");
    orr_graphics_clear(test_world());
    CHECK_ERROR("graphics");
    CHECK_RECT(orr_node_own_bounds(node), 0, 0, 0, 0);
}
