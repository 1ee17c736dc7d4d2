#include "support/test.h"

TEST(directions_agree_with_the_c_library_at_any_angle) {
    orr_random random = {1};
    for (int i = 0; i < 100000; i++) {
        float angle = orr_random_float(&random, -1, 1) * (i % 2 ? 7 : 100000.0f);
        orr_vec2 direction = orr_vec2_polar(angle, 1);
        CHECK_NEAR(direction.x, cos((double)angle), 6e-7);
        CHECK_NEAR(direction.y, sin((double)angle), 6e-7);
    }
}

TEST(a_matrix_times_its_inverse_changes_nothing) {
    orr_matrix matrix = orr_matrix_make((orr_vec2){30, -4}, 0.7f, (orr_vec2){2, -0.5f});
    orr_matrix inverse;
    assert_true(orr_matrix_invert(matrix, &inverse));
    CHECK_VEC2(orr_matrix_apply(orr_matrix_multiply(inverse, matrix), (orr_vec2){5, 6}), 5, 6);
    assert_false(
        orr_matrix_invert(orr_matrix_make((orr_vec2){1, 1}, 1, (orr_vec2){0, 1}), &inverse));
    CHECK_VEC2(orr_matrix_apply(inverse, (orr_vec2){5, 6}), 0, 0);
}

TEST(vectors_turn_clockwise_and_zero_stays_zero) {
    CHECK_VEC2(orr_vec2_rotate((orr_vec2){2, 0}, ORR_PI / 2), 0, 2);
    CHECK_VEC2(orr_vec2_normalize((orr_vec2){0, 0}), 0, 0);
    CHECK_VEC2(orr_vec2_limit((orr_vec2){30, 40}, 5), 3, 4);
    CHECK_VEC2(orr_vec2_limit((orr_vec2){3, 4}, 50), 3, 4);
    CHECK_NEAR(orr_angle_wrap(ORR_TAU * 3 - 1), -1, 1e-5);
}

TEST(rectangles_that_only_touch_do_not_overlap) {
    orr_rect rect = {0, 0, 10, 10};
    assert_true(orr_rect_contains(rect, (orr_vec2){0, 0}));
    assert_false(orr_rect_contains(rect, (orr_vec2){10, 5}));
    assert_true(orr_rect_overlaps(rect, (orr_rect){9, 9, 5, 5}));
    assert_false(orr_rect_overlaps(rect, (orr_rect){10, 0, 5, 5}));
}

TEST(random_whole_numbers_cover_both_ends_evenly) {
    orr_random random = {0};
    int counts[5] = {0};
    for (int i = 0; i < 50000; i++) counts[orr_random_int(&random, -2, 2) + 2]++;
    for (int i = 0; i < 5; i++) CHECK_NEAR(counts[i], 10000, 400);
}

TEST(colours_mix_channel_by_channel) {
    orr_color mixed = orr_color_lerp(orr_rgba(0x00FF10, 0), orr_rgb(0xFF0030), 0.25f);
    assert_int_equal(orr_color_rgb(mixed), 0x40BF18);
    assert_int_equal(mixed.a, 64);
}

TEST(a_vectors_angle_agrees_with_the_c_library) {
    const float edges[] = {0, -0.0f, 1, -1, 1e-30f, -1e30f};
    for (int i = 0; i < 36; i++) {
        orr_vec2 v = {edges[i / 6], edges[i % 6]};
        CHECK_NEAR(orr_vec2_angle(v), (float)atan2((double)v.y, (double)v.x), 0);
    }
    orr_random luck = {5};
    for (int i = 0; i < 10000; i++) {
        orr_vec2 v = {orr_random_float(&luck, -9, 9), orr_random_float(&luck, -9, 9)};
        CHECK_NEAR(orr_vec2_angle(v), atan2((double)v.y, (double)v.x), 1.2e-7);
    }
}

TEST(exp_agrees_with_the_c_library) {
    for (int i = -640; i <= 640; i++)
        CHECK_NEAR((double)orr_exp((float)i / 8) / exp(i / 8.0), 1, 6e-8);
    CHECK_NEAR(orr_exp(-INFINITY), 0, 0);
    assert_true(isinf(orr_exp(1e30f)));
}
