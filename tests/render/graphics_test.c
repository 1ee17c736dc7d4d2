// Figures are drawn in half-clear white on black, so a pixel's level tells how much of it they
// cover, and a part that is painted twice shows as more than all of it.
#include "support/picture.h"

enum { SIDE = 128, FULL = 128 };

#define INK orr_rgba(0xFFFFFF, 0.5f)

typedef struct sheet {
    orr_app *app;
    orr_node node;
} sheet;

static sheet new_sheet(void) {
    orr_app *app = test_app(SIDE, SIDE);
    orr_node_desc desc = {.position = {64.3f, 63.8f}};
    return (sheet){app, orr_graphics_create(orr_app_world(app), &desc)};
}

static double coverage(picture shot, int x, int y) {
    return (double)(picture_pixel(shot, x, y) >> 24) / FULL;
}

/// The area that is painted, in pixels. No pixel may be painted twice. Clears the sheet.
static double painted_area(sheet s) {
    picture shot = take_picture(s.app);
    double area = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        double share = coverage(shot, i % SIDE, i / SIDE);
        if (share > 1.01) fail_msg("pixel %d, %d is covered %g times", i % SIDE, i / SIDE, share);
        area += share;
    }
    orr_graphics_clear(s.node);
    return area;
}

#define CHECK_AREA(s, expected) CHECK_NEAR(painted_area(s), expected, 0.005 * (expected) + 1)

TEST(fills_cover_their_true_areas) {
    sheet s = new_sheet();
    orr_style fill = {.fill = INK};
    orr_graphics_circle(s.node, (orr_vec2){0, 0}, 40, &fill);
    CHECK_AREA(s, ORR_PI * 1600);
    orr_graphics_ellipse(s.node, (orr_vec2){0, 0}, (orr_vec2){50, 7}, &fill);
    CHECK_AREA(s, ORR_PI * 350);
    orr_graphics_rounded_rect(s.node, (orr_rect){-40, -20, 80, 40}, 99, &fill);
    CHECK_AREA(s, 1600 + ORR_PI * 400);
    orr_graphics_arc(s.node, (orr_vec2){0, 0}, 40, 1, -4, &fill);
    CHECK_AREA(s, 2.5 * 1600);
    orr_graphics_curve(s.node, (orr_vec2[]){{-30, 0}, {-10, 40}, {10, 40}, {30, 0}}, 4, &fill);
    CHECK_AREA(s, 1200);
}

TEST(strokes_cover_their_true_areas_once) {
    sheet s = new_sheet();
    orr_vec2 bend[] = {{-40, -30}, {20, -30}, {20, 30}};
    const double joins[] = {25, ORR_PI * 25 / 4, 12.5};
    const double caps[] = {0, ORR_PI * 25, 100};
    for (int i = 0; i < 9; i++) {
        orr_node_set_rotation(s.node, (float)i);
        orr_style style = {
            .stroke = INK, .width = 10, .join = (orr_join)(i / 3), .cap = (orr_cap)(i % 3)};
        orr_graphics_polyline(s.node, bend, 3, &style);
        CHECK_AREA(s, 1175 + joins[i / 3] + caps[i % 3]);
    }
    orr_style pen = {.stroke = INK, .width = 12};
    orr_graphics_circle(s.node, (orr_vec2){0, 0}, 40, &pen);
    CHECK_AREA(s, ORR_TAU * 40 * 12);
    orr_graphics_arc(s.node, (orr_vec2){0, 0}, 20, 0, 5, &pen);
    CHECK_AREA(s, 5 * 20 * 12);
    orr_graphics_arc(s.node, (orr_vec2){0, 0}, 20, 1, 9, &pen);
    CHECK_AREA(s, ORR_TAU * 20 * 12);
}

TEST(a_width_of_zero_can_mean_no_stroke) {
    sheet s = new_sheet();
    orr_style style = {.stroke = INK, .zero_width = true};
    orr_graphics_circle(s.node, (orr_vec2){0, 0}, 40, &style);
    orr_graphics_arc(s.node, (orr_vec2){0, 0}, 30, 0, ORR_TAU, &(orr_style){.zero_width = true});
    orr_graphics_line(s.node, (orr_vec2){0, 0}, (orr_vec2){50, 0},
                      &(orr_style){.zero_width = true});
    assert_true(painted_area(s) == 0);
    style.width = 3;
    orr_graphics_line(s.node, (orr_vec2){0, 0}, (orr_vec2){50, 0}, &style);
    CHECK_AREA(s, 150);
    style = (orr_style){.fill = INK, .stroke = INK, .zero_width = true};
    orr_graphics_rect(s.node, (orr_rect){0, 0, 20, 10}, &style);
    CHECK_AREA(s, 200);
}

TEST(a_stroke_that_is_wider_than_its_curve_does_not_fold_over) {
    sheet s = new_sheet();
    orr_style pen = {.stroke = INK, .width = 20};
    orr_graphics_circle(s.node, (orr_vec2){0, 0}, 4, &pen);
    CHECK_AREA(s, ORR_PI * 14 * 14);
    orr_graphics_rounded_rect(s.node, (orr_rect){-40, -30, 80, 60}, 3, &pen);
    CHECK_AREA(s, 100 * 80 - (4 - ORR_PI) * 13 * 13 - 60 * 40);
    orr_graphics_rect(s.node, (orr_rect){-40, -3, 80, 6}, &pen);
    CHECK_AREA(s, 100 * 26);
}

TEST(a_line_drawn_with_a_mouse_is_even) {
    sheet s = new_sheet();
    orr_vec2 points[60];
    orr_vec2 pointer = {-40, 0};
    for (int i = 0; i < 60; i++) {
        points[i] = (orr_vec2){roundf(pointer.x), roundf(pointer.y)};
        pointer = orr_vec2_add(pointer, orr_vec2_polar(sinf((float)i * 0.15f), 1.5f));
    }
    orr_style pen = {.stroke = orr_rgb(0x808080), .width = 10, ORR_JOIN_ROUND, ORR_CAP_ROUND};
    orr_graphics_polyline(s.node, points, 60, &pen);
    double opaque = painted_area(s);
    CHECK_NEAR(opaque, 59 * 1.5 * 10 + ORR_PI * 25, 50);
    pen.stroke = INK;
    orr_graphics_polyline(s.node, points, 60, &pen);
    CHECK_AREA(s, opaque);
}

TEST(a_stroke_that_folds_over_itself_has_no_holes) {
    sheet s = new_sheet();
    orr_random random = {7};
    orr_style pen = {.width = 12, .join = ORR_JOIN_ROUND, .cap = ORR_CAP_ROUND};
    for (int round = 0; round < 60; round++) {
        orr_vec2 points[9] = {{0, 0}};
        for (int i = 1; i < 9; i++) {
            float angle = orr_random_float(&random, 0, ORR_TAU);
            points[i] = orr_vec2_add(points[i - 1], orr_vec2_polar(angle, (float)(1 + round % 12)));
        }
        orr_graphics_clear(s.node);
        orr_graphics_polyline(s.node, points, 9, &pen);
        picture shot = take_picture(s.app);
        for (int i = 0; i < 9 * 400; i++) {
            orr_vec2 offset = orr_vec2_polar(2.4f * (float)i, (float)(i % 400) / 400 * 4.5f);
            orr_vec2 p = orr_node_to_global(s.node, orr_vec2_add(points[i / 400], offset));
            CHECK_PIXEL(shot, (int)p.x, (int)p.y, 0xFFFFFFFF, 0);
        }
    }
}

TEST(a_rectangle_on_whole_pixels_is_crisp) {
    sheet s = new_sheet();
    orr_node_set_position(s.node, (orr_vec2){0, 0});
    orr_graphics_rect(s.node, (orr_rect){10, 10, 20, 1}, NULL);
    orr_graphics_rect(s.node, (orr_rect){10, 20, 20, 20}, NULL);
    orr_graphics_rect(s.node, (orr_rect){50.5f, 20.5f, 20, 20},
                      &(orr_style){.stroke = orr_rgb(0xFFFFFF)});
    picture shot = take_picture(s.app);
    int lit = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool on = coverage(shot, i % SIDE, i / SIDE) > 1;
        CHECK_PIXEL(shot, i % SIDE, i / SIDE, on ? 0xFFFFFFFF : 0xFF, 1);
        lit += on;
    }
    assert_int_equal(lit, 20 + 400 + 80);
}

/// Compares each pixel with how much of it lies between two radii of the node's own space.
static void check_ring(sheet s, float inner, float outer) {
    picture shot = take_picture(s.app);
    orr_matrix to_own;
    assert_true(orr_matrix_invert(orr_node_global_matrix(s.node), &to_own));
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int inside = 0;
            for (int k = 0; k < 89; k++) {
                orr_vec2 p = {(float)x + ((float)k + 0.5f) / 89,
                              (float)y + ((float)(k * 55 % 89) + 0.5f) / 89};
                p = orr_matrix_apply(to_own, p);
                inside +=
                    orr_vec2_dot(p, p) >= inner * inner && orr_vec2_dot(p, p) <= outer * outer;
            }
            CHECK_NEAR(coverage(shot, x, y), inside / 89.0, 0.15);
        }
    }
}

TEST(edges_stay_one_pixel_wide_under_zoom_stretch_and_mirroring) {
    const orr_vec2 scales[] = {{50, 50}, {10, 10}, {-55, 20}, {12, -50}};
    sheet fill = new_sheet();
    orr_node_set_rotation(fill.node, 0.4f);
    for (int stroked = 0; stroked < 2; stroked++) {
        orr_graphics_clear(fill.node);
        orr_style style =
            stroked ? (orr_style){.stroke = INK, .width = 0.25f} : (orr_style){.fill = INK};
        orr_graphics_circle(fill.node, (orr_vec2){0, 0}, 1, &style);
        for (size_t i = 0; i < sizeof scales / sizeof *scales; i++) {
            orr_node_set_scale(fill.node, scales[i]);
            check_ring(fill, stroked ? 0.875f : 0, stroked ? 1.125f : 1);
        }
    }
    orr_node_set_rotation(fill.node, 0);
    orr_node_set_scale(fill.node, (orr_vec2){5000, 5000});
    orr_node_set_position(fill.node, (orr_vec2){64 - 0.6f * 5625, 64 - 0.8f * 5625});
    check_ring(fill, 0.875f, 1.125f);
}

TEST(hairlines_and_specks_fade_rather_than_vanish) {
    sheet s = new_sheet();
    for (int i = 0; i < 6; i++) {
        orr_node_set_rotation(s.node, 0.3f * (float)i);
        orr_style hair = {.stroke = INK, .width = 0.25f, .cap = (orr_cap)(i % 3)};
        orr_graphics_line(s.node, (orr_vec2){-50, 0}, (orr_vec2){50, 0}, &hair);
        CHECK_NEAR(painted_area(s), 25, 1);
        orr_graphics_rect(s.node, (orr_rect){-50, 0, 100, 0.25f}, &(orr_style){.fill = INK});
        CHECK_NEAR(painted_area(s), 25, 1);
        orr_graphics_circle(s.node, (orr_vec2){0, 0}, 0.3f, &(orr_style){.fill = INK});
        CHECK_NEAR(painted_area(s), 0.28, 0.14);
    }
    orr_node_set_scale(s.node, (orr_vec2){1, 0.02f});
    orr_graphics_rect(s.node, (orr_rect){-40, -1000, 80, 2000},
                      &(orr_style){.stroke = INK, .width = 10});
    CHECK_NEAR(painted_area(s), 0.02 * 10 * 2 * 2080, 8);
}

static double area_of(const orr_vec2 *points, int count) {
    double twice = 0;
    for (int i = 0; i < count; i++) twice += orr_vec2_cross(points[i], points[(i + 1) % count]);
    return fabs(twice) / 2;
}

TEST(concave_polygons_are_covered_once_in_either_winding) {
    sheet s = new_sheet();
    orr_random random = {3};
    for (int round = 0; round < 40; round++) {
        orr_vec2 star[20];
        int count = orr_random_int(&random, 5, 20);
        for (int i = 0; i < count; i++) {
            float angle = ORR_TAU * (float)(round % 2 ? i : -i) / (float)count;
            star[i] = orr_vec2_polar(angle, orr_random_float(&random, 15, 60));
        }
        orr_graphics_polygon(s.node, star, count, &(orr_style){.fill = INK});
        CHECK_AREA(s, area_of(star, count));
    }
}

TEST(a_long_spiral_and_a_comb_with_repeated_and_straight_corners_fill) {
    sheet s = new_sheet();
    static orr_vec2 points[20000];
    for (int i = 0; i < 10000; i++) {
        float angle = (float)i * 0.0025f;
        points[i] = orr_vec2_polar(angle, 6 + 2 * angle);
        points[19999 - i] = orr_vec2_polar(angle, 12 + 2 * angle);
    }
    orr_graphics_polygon(s.node, points, 20000, &(orr_style){.fill = INK});
    CHECK_AREA(s, area_of(points, 20000));

    int count = 0;
    for (int x = -50; x < 50; x += 10) {
        const orr_vec2 tooth[] = {{0, 0}, {0, -20}, {0, -40}, {0, -40}, {5, -40}, {5, 0}, {7, 0}};
        for (int i = 0; i < 7; i++) points[count++] = (orr_vec2){tooth[i].x + (float)x, tooth[i].y};
    }
    points[count++] = (orr_vec2){47, 10};
    points[count++] = (orr_vec2){-50, 10};
    orr_graphics_polygon(s.node, points, count, &(orr_style){.fill = INK});
    CHECK_AREA(s, 2000 + 970);
}

TEST(any_tangle_of_points_draws_within_its_bounds) {
    sheet s = new_sheet();
    orr_random random = {5};
    for (int round = 0; round < 150; round++) {
        orr_vec2 points[13];
        int count = 1 + 3 * orr_random_int(&random, 0, 4);
        float grain = round % 5 ? 10 : 0.1f;
        for (int i = 0; i < count; i++) {
            points[i].x = grain * (float)orr_random_int(&random, -2, 2);
            points[i].y = grain * (float)orr_random_int(&random, -2, 2);
        }
        orr_style style = {INK, INK, orr_random_float(&random, 0, 6), (orr_join)(round % 3),
                           .cap = (orr_cap)(round / 3 % 3)};
        orr_graphics_clear(s.node);
        (round % 2 ? orr_graphics_polygon : orr_graphics_curve)(s.node, points, count, &style);
        orr_rect r = orr_node_global_bounds(s.node);
        orr_rect room = {r.x - 3, r.y - 3, r.width + 5, r.height + 5};
        picture shot = take_picture(s.app);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (!orr_rect_contains(room, (orr_vec2){(float)x, (float)y}))
                    CHECK_PIXEL(shot, x, y, 0xFF, 0);
            }
        }
    }
}

static void add_some_figures(orr_node node) {
    orr_style style = {.fill = INK, .stroke = INK, .width = 3};
    orr_graphics_polygon(node, (orr_vec2[]){{0, 0}, {40, 0}, {20, 10}, {40, 40}}, 4, &style);
    orr_graphics_circle(node, (orr_vec2){-20, -20}, 20, &style);
}

TEST(figures_batch_with_sprites_and_redrawing_allocates_nothing) {
    sheet s = new_sheet();
    orr_image image = test_image(orr_app_scene(s.app), 4, 4, 0xFF0000FF);
    orr_sprite_create(s.node, &(orr_sprite_desc){.image = image});
    size_t warm = 0;
    for (int i = 0; i < 20; i++) {
        if (i == 10) warm = test_allocations();
        orr_graphics_clear(s.node);
        add_some_figures(s.node);
        orr_app_frame(s.app);
    }
    assert_int_equal(test_allocations(), warm);
    assert_int_equal(orr_app_stats(s.app).draw_calls, 1);
}

TEST(a_failed_allocation_while_painting_is_made_good_in_the_next_picture) {
    sheet good = new_sheet();
    add_some_figures(good.node);
    picture expected = take_picture(good.app);
    sheet s = new_sheet();
    take_picture(s.app);
    add_some_figures(s.node);
    int failures = 0;
    for (int i = 0; i < 40; i++) {
        test_fail_allocation(2);
        orr_app_draw(s.app);
        test_fail_allocation(0);
        failures += test_take_errors();
    }
    assert_true(failures > 3);
    assert_int_equal(picture_differences(take_picture(s.app), expected, 0), 0);
}
