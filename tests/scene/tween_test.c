#include "support/test.h"

static orr_node new_node(void) {
    return orr_container_create(test_world(), NULL);
}

static void pass(float seconds) {
    orr_scene_step(test_scene(), seconds);
}

static void count(orr_node node, void *counter) {
    (void)node;
    ++*(int *)counter;
}

TEST(every_ease_runs_from_exactly_0_to_exactly_1_without_a_jump) {
    for (orr_ease ease = ORR_EASE_LINEAR; ease <= ORR_EASE_BOUNCE_IN_OUT; ease++) {
        CHECK_NEAR(orr_ease_value(ease, 0), 0, 0);
        CHECK_NEAR(orr_ease_value(ease, 1), 1, 0);
        for (int i = 0; i < 10000; i++) {
            CHECK_NEAR(orr_ease_value(ease, (float)i / 10000),
                       orr_ease_value(ease, (float)(i + 1) / 10000), 0.015);
        }
    }
    CHECK_NEAR(orr_ease_value(ORR_EASE_CUBIC_IN, 0.5f), 0.125, 1e-6);
    CHECK_NEAR(orr_ease_value(ORR_EASE_QUINT_OUT, 0.5f), 0.96875, 1e-6);
    CHECK_NEAR(orr_ease_value(ORR_EASE_CIRCLE_IN, 0.6f), 0.2, 1e-6);
}

TEST(curves_made_of_sines_and_powers_follow_their_formulas) {
    const double quarter = 1.5707963267948966;
    for (int i = 1; i < 256; i++) {
        double t = i / 256.0;
        CHECK_NEAR(orr_ease_value(ORR_EASE_SINE_OUT, (float)t), sin(t * quarter), 1e-6);
        CHECK_NEAR(orr_ease_value(ORR_EASE_EXPO_IN, (float)t), exp2(10 * t - 10), 1e-7);
        CHECK_NEAR(orr_ease_value(ORR_EASE_ELASTIC_IN, (float)t),
                   sin(13 * quarter * t) * exp2(10 * t - 10), 3e-6);
    }
}

static uint64_t mix_in(uint64_t hash, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (hash ^ bits) * 1099511628211u;
}

/// Replays rely on it. The C library's sines and powers give other bits, and not always the same.
TEST(curves_angles_and_powers_give_the_same_bits_on_every_machine) {
    uint64_t hash = 0;
    for (int i = 0; i < 4096; i++) {
        float t = (float)i / 4096;
        for (int ease = 0; ease <= ORR_EASE_BOUNCE_IN_OUT; ease++) {
            hash = mix_in(hash, orr_ease_value((orr_ease)ease, t));
        }
        hash = mix_in(hash, orr_vec2_angle((orr_vec2){t - 0.5f, 0.1f}));
        hash = mix_in(hash, orr_exp(20 * t - 10));
    }
    assert_int_equal(hash, 0xF661567A70FB740Cu);
}

TEST(each_property_glides_and_lands_exactly) {
    orr_node node = new_node();
    float fuel = 10;
    orr_tween move = orr_tween_position(node, (orr_vec2){100, -0.1f}, 1, NULL);
    orr_tween_rotation(node, 20, 1, &(orr_tween_desc){.ease = ORR_EASE_QUAD_IN});
    orr_tween_scale(node, (orr_vec2){3, 0}, 1, NULL);
    orr_tween_alpha(node, 0, 1, NULL);
    orr_tween_tint(node, orr_rgb(0xFF0001), 1, NULL);
    orr_tween_float(node, &fuel, 0.3f, 1, NULL);
    for (int i = 0; i < 30; i++) pass(ORR_TICK);
    CHECK_VEC2(orr_node_position(node), 50, -0.05);
    CHECK_NEAR(orr_node_rotation(node), 5, 1e-4);
    CHECK_VEC2(orr_node_scale(node), 2, 0.5);
    CHECK_NEAR(orr_node_alpha(node), 0.5, 1e-6);
    assert_int_equal(orr_node_tint(node).b, 128);
    for (int i = 0; i < 30; i++) pass(ORR_TICK);
    assert_false(orr_tween_alive(move));
    assert_true(orr_node_position(node).y == -0.1f && fuel == 0.3f);
    assert_int_equal(orr_color_rgb(orr_node_tint(node)), 0xFF0001);
}

TEST(a_delayed_tween_starts_from_the_value_that_it_then_finds) {
    orr_node node = new_node();
    orr_tween_rotation(node, 10, 1, &(orr_tween_desc){.delay = 1});
    pass(0.75f);
    orr_node_set_rotation(node, 6);
    pass(0.5f);
    CHECK_NEAR(orr_node_rotation(node), 7, 1e-5);
}

TEST(a_sequence_carries_spare_time_across_nodes_and_paces) {
    orr_node quick = new_node();
    orr_node slow = new_node();
    orr_node_set_time_scale(quick, 2);
    orr_tween last = {0};
    for (int i = 1; i <= 3; i++) {
        last = orr_tween_rotation(quick, (float)i, 1, &(orr_tween_desc){.after = last});
    }
    orr_tween_rotation(slow, 1, 1, &(orr_tween_desc){.after = last, .delay = 0.25f});
    pass(2);
    CHECK_NEAR(orr_node_rotation(quick), 3, 0);
    CHECK_NEAR(orr_node_rotation(slow), 0.25, 1e-6);
}

TEST(a_repeat_below_forever_is_refused_as_an_animations_is) {
    assert_true(ORR_IS_NULL(orr_tween_alpha(test_world(), 0, 1, &(orr_tween_desc){.repeat = -2})));
    CHECK_ERROR("repeat is -2");
}

TEST(repeats_and_yoyos_end_where_they_should) {
    orr_node node = new_node();
    float there = 0;
    float endless = 0;
    int done = 0;
    orr_tween_float(node, &there, 1, 1, &(orr_tween_desc){.repeat = 3});
    orr_tween_float(node, &endless, 1, 1, &(orr_tween_desc){.repeat = -1, .yoyo = true});
    orr_tween_rotation(
        node, 4, 1,
        &(orr_tween_desc){.repeat = 2, .yoyo = true, .on_complete = count, .user = &done});
    pass(1.25f);
    CHECK_NEAR(there, 0.25, 1e-6);
    CHECK_NEAR(orr_node_rotation(node), 3, 1e-6);
    pass(1000);
    CHECK_NEAR(there, 1, 0);
    CHECK_NEAR(endless, 0.75, 1e-6);
    CHECK_NEAR(orr_node_rotation(node), 0, 0);
    pass(1);
    assert_int_equal(done, 1);
}

TEST(a_new_tween_takes_over_from_one_on_the_same_value) {
    orr_node node = new_node();
    orr_tween first = orr_tween_rotation(node, 10, 1, NULL);
    orr_tween sequel = orr_tween_alpha(node, 0, 1, &(orr_tween_desc){.after = first});
    orr_tween other = orr_tween_scale(node, (orr_vec2){2, 2}, 9, NULL);
    pass(0.5f);
    orr_tween_rotation(node, 0, 1, NULL);
    assert_false(orr_tween_alive(first) || orr_tween_alive(sequel));
    assert_true(orr_tween_alive(other));
    pass(0.5f);
    CHECK_NEAR(orr_node_rotation(node), 2.5, 1e-6);
    pass(1);
    CHECK_NEAR(orr_node_alpha(node), 1, 0);
}

TEST(tweens_die_with_their_node_and_call_nothing) {
    orr_node parent = new_node();
    int calls = 0;
    orr_tween timer = orr_timer_after(orr_container_create(parent, NULL), 1, count, &calls);
    orr_tween_alpha(new_node(), 0, 1,
                    &(orr_tween_desc){.after = timer, .on_complete = count, .user = &calls});
    orr_node_destroy(parent);
    assert_false(orr_tween_alive(timer));
    new_node();
    pass(5);
    orr_tween_cancel(timer);
    assert_int_equal(calls, 0);
}

TEST(a_sequence_goes_on_after_a_tween_that_destroys_its_node) {
    orr_node ghost = new_node();
    orr_node next = new_node();
    orr_tween fade = orr_tween_alpha(ghost, 0, 1, &(orr_tween_desc){.destroy_at_end = true});
    orr_tween_rotation(next, 1, 1, &(orr_tween_desc){.after = fade});
    pass(1.5f);
    assert_false(orr_node_alive(ghost));
    CHECK_NEAR(orr_node_rotation(next), 0.5, 1e-6);
}

TEST(a_repeating_timer_does_not_drift_and_catches_up) {
    int calls = 0;
    orr_tween timer = orr_timer_every(new_node(), 0.07f, count, &calls);
    for (int i = 0; i < 4200; i++) pass(ORR_TICK);
    assert_int_equal(calls, 1000);
    pass(0.71f);
    assert_int_equal(calls, 1010);
    orr_tween_cancel(timer);
    pass(1);
    assert_int_equal(calls, 1010);
}

TEST(a_subtree_can_be_slowed_and_paused) {
    orr_node level = new_node();
    orr_node inside = orr_container_create(orr_container_create(level, NULL), NULL);
    orr_node outside = new_node();
    int calls = 0;
    orr_tween_rotation(inside, 8, 8, NULL);
    orr_tween_rotation(outside, 8, 8, NULL);
    orr_timer_after(inside, 1, count, &calls);
    orr_node_set_time_scale(level, 0.25f);
    pass(2);
    orr_node_set_time_scale(level, 0);
    pass(4);
    CHECK_NEAR(orr_node_rotation(inside), 0.5, 1e-6);
    CHECK_NEAR(orr_node_rotation(outside), 6, 1e-6);
    assert_int_equal(calls, 0);
    orr_node_set_time_scale(level, 1);
    pass(0.5f);
    assert_int_equal(calls, 1);
}

static void next_level(orr_node node, void *calls) {
    orr_scene_clear(orr_node_scene(node));
    for (int i = 0; i < 100; i++) orr_timer_after(test_world(), 0, count, calls);
}

TEST(clearing_from_a_callback_ends_all_tweens_but_those_made_afterwards) {
    int old_calls = 0;
    int new_calls = 0;
    orr_timer_every(test_world(), 0.1f, next_level, &new_calls);
    orr_timer_every(orr_scene_root(test_scene()), 0.1f, count, &old_calls);
    orr_timer_after(new_node(), 0.1f, count, &old_calls);
    pass(1);
    assert_int_equal(new_calls, 0);
    pass(1);
    assert_int_equal(old_calls, 0);
    assert_int_equal(new_calls, 100);
}

TEST(a_tween_handle_outlives_its_scene) {
    orr_scene *scene = orr_scene_create(NULL);
    orr_tween tween = orr_tween_alpha(orr_scene_world(scene), 0, 1, NULL);
    orr_tween_alpha(new_node(), 0, 1, &(orr_tween_desc){.after = tween});
    CHECK_ERROR("another scene");
    orr_scene_destroy(scene);
    assert_false(orr_tween_alive(tween));
    orr_tween_cancel(tween);
}

TEST(tweens_that_come_and_go_allocate_nothing_once_warm) {
    orr_node node = new_node();
    size_t warm = 0;
    for (int i = 0; i < 200; i++) {
        if (i == 10) warm = test_allocations();
        orr_tween_rotation(node, (float)i, 1, NULL);
        pass(ORR_TICK);
    }
    assert_int_equal(test_allocations(), warm);
}

TEST(a_failed_allocation_gives_no_tween) {
    orr_node node = new_node();
    orr_tween tween = {0};
    for (size_t nth = 1; ORR_IS_NULL(tween); nth++) {
        pass(1);
        CHECK_NEAR(orr_node_rotation(node), 0, 0);
        test_fail_allocation(nth);
        tween = orr_tween_rotation(node, 1, 1, NULL);
        test_fail_allocation(0);
        assert_int_equal(test_take_errors() > 0, ORR_IS_NULL(tween));
    }
    pass(1);
    CHECK_NEAR(orr_node_rotation(node), 1, 0);
}

TEST(bad_tweens_are_refused) {
    orr_node node = new_node();
    assert_true(ORR_IS_NULL(orr_tween_alpha(node, NAN, 1, NULL)));
    CHECK_ERROR("to is not finite");
    orr_tween_alpha(node, 0, -1, NULL);
    CHECK_ERROR("seconds is negative");
    orr_tween_alpha(node, 0, 1, &(orr_tween_desc){.ease = 99});
    CHECK_ERROR("ease is 99");
    orr_tween_float(node, NULL, 0, 1, NULL);
    CHECK_ERROR("value is NULL");
    orr_timer_after(node, 1, NULL, NULL);
    CHECK_ERROR("callback is NULL");
    orr_timer_every(node, 0, count, NULL);
    CHECK_ERROR("seconds is zero");
    orr_tween_alpha((orr_node){0}, 0, 1, NULL);
    CHECK_ERROR("orr_tween_alpha");
}
