#include "app/apps.h"

#define CHECK_KEY(app, key, held, pressed, released)                                               \
    do {                                                                                           \
        assert_int_equal(orr_key_held(app, key), held);                                            \
        assert_int_equal(orr_key_pressed(app, key), pressed);                                      \
        assert_int_equal(orr_key_released(app, key), released);                                    \
    } while (0)

static void set_key(orr_app *app, orr_key key, bool down) {
    orr_key_inject(app, key, down);
    orr_app_tick(app);
}

static void set_pad(orr_app *app, int pad, orr_key key, float value) {
    orr_pad_inject(app, pad, key, value);
    orr_app_tick(app);
}

static void tap(orr_app *app, orr_key key) {
    orr_key_inject(app, key, true);
    orr_key_inject(app, key, false);
}

TEST(a_key_is_pressed_then_held_then_released) {
    orr_app *app = plain_app();
    orr_key_inject(app, ORR_KEY_W, true);
    CHECK_KEY(app, ORR_KEY_W, false, false, false);
    orr_app_tick(app);
    CHECK_KEY(app, ORR_KEY_W, true, true, false);
    set_key(app, ORR_KEY_W, true);
    CHECK_KEY(app, ORR_KEY_W, true, false, false);
    set_key(app, ORR_KEY_W, false);
    CHECK_KEY(app, ORR_KEY_W, false, false, true);
}

TEST(a_tap_within_one_tick_is_pressed_and_released_and_not_held) {
    orr_app *app = plain_app();
    tap(app, ORR_KEY_SPACE);
    orr_app_tick(app);
    CHECK_KEY(app, ORR_KEY_SPACE, false, true, true);
    orr_app_tick(app);
    CHECK_KEY(app, ORR_KEY_SPACE, false, false, false);
}

TEST(a_held_key_and_its_action_repeat_by_the_tick) {
    orr_app *app = plain_app();
    orr_action_bind(app, "down", &(orr_binding){.keys = {ORR_PAD_DOWN}});
    orr_pad_inject(app, 2, ORR_PAD_DOWN, 1);
    for (int tick = 0; tick < 600; tick++) {
        // It is let go just as a repeat is due.
        if (tick == 500) orr_pad_inject(app, 2, ORR_PAD_DOWN, 0);
        orr_app_tick(app);
        bool due = tick == 0 || (tick >= 24 && tick < 500 && tick % 4 == 0);
        assert_int_equal(orr_key_repeated(app, ORR_PAD_DOWN), due);
        assert_int_equal(orr_action_repeated(app, "down"), due);
        assert_int_equal(orr_key_pressed(app, ORR_PAD_DOWN), tick == 0);
    }
    tap(app, ORR_KEY_BACKSPACE);
    orr_app_tick(app);
    assert_true(orr_key_repeated(app, ORR_KEY_BACKSPACE));
}

TEST(binding_a_key_that_is_down_starts_no_repeat) {
    orr_app *app = plain_app();
    orr_action_bind(app, "fire", &(orr_binding){.keys = {ORR_KEY_X}});
    set_key(app, ORR_KEY_X, true);
    set_key(app, ORR_KEY_Y, true);
    orr_action_bind(app, "fire", &(orr_binding){.keys = {ORR_KEY_Y}});
    for (int tick = 0; tick < 60; tick++) {
        orr_app_tick(app);
        assert_false(orr_action_repeated(app, "fire"));
    }
}

static void count_presses(orr_app *app, float dt) {
    (void)dt;
    *(int *)orr_app_user(app) += orr_key_pressed(app, ORR_KEY_X);
}

TEST(each_press_is_seen_by_exactly_one_tick_at_any_frame_rate) {
    int seen = 0;
    int made = 0;
    orr_app *app = test_app_with(
        &(orr_app_desc){.output = ORR_OUTPUT_NONE, .tick = count_presses, .user = &seen});
    orr_random random = {7};
    for (int frame = 0; frame < 500; frame++) {
        for (int taps = orr_random_int(&random, 0, 3); taps > 0; taps--, made++)
            tap(app, ORR_KEY_X);
        orr_app_advance(app, orr_random_float(&random, 0, 0.08f));
    }
    orr_app_advance(app, 2);
    assert_int_equal(seen, made);
}

TEST(a_flood_of_taps_does_not_lag_for_ever) {
    orr_app *app = plain_app();
    for (int i = 0; i < 10000; i++) tap(app, ORR_KEY_X);
    set_key(app, ORR_KEY_Y, true);
    assert_true(orr_key_pressed(app, ORR_KEY_Y));
}

TEST(opposite_keys_cancel) {
    orr_app *app = plain_app();
    set_key(app, ORR_KEY_A, true);
    CHECK_NEAR(orr_key_axis(app, ORR_KEY_A, ORR_KEY_D), -1, 0);
    set_key(app, ORR_KEY_D, true);
    CHECK_NEAR(orr_key_axis(app, ORR_KEY_A, ORR_KEY_D), 0, 0);
}

TEST(an_action_begins_with_its_first_key_and_ends_with_its_last) {
    orr_app *app = plain_app();
    orr_action_bind(app, "fire", &(orr_binding){.keys = {ORR_KEY_SPACE, ORR_MOUSE_LEFT}});
    set_key(app, ORR_KEY_SPACE, true);
    assert_true(orr_action_pressed(app, "fire"));
    set_key(app, ORR_MOUSE_LEFT, true);
    assert_false(orr_action_pressed(app, "fire"));
    set_key(app, ORR_KEY_SPACE, false);
    assert_true(orr_action_held(app, "fire") && !orr_action_released(app, "fire"));
    set_key(app, ORR_MOUSE_LEFT, false);
    assert_true(!orr_action_held(app, "fire") && orr_action_released(app, "fire"));
    tap(app, ORR_KEY_SPACE);
    orr_app_tick(app);
    assert_true(orr_action_pressed(app, "fire") && !orr_action_held(app, "fire"));
}

TEST(the_key_chosen_for_an_action_does_not_fire_it) {
    orr_app *app = plain_app();
    orr_action_bind(app, "jump", &(orr_binding){.keys = {ORR_KEY_SPACE}});
    set_key(app, ORR_KEY_J, true);
    orr_action_bind(app, "jump", &(orr_binding){.keys = {orr_key_any_pressed(app)}});
    assert_int_equal(orr_action_binding(app, "jump").keys[0], ORR_KEY_J);
    assert_false(orr_action_pressed(app, "jump"));
    set_key(app, ORR_KEY_J, false);
    set_key(app, ORR_KEY_SPACE, true);
    assert_false(orr_action_held(app, "jump"));
    set_key(app, ORR_KEY_J, true);
    assert_true(orr_action_pressed(app, "jump"));
}

TEST(a_players_action_ignores_other_pads_but_not_the_keyboard) {
    orr_app *app = plain_app();
    orr_action_bind(app, "two", &(orr_binding){{ORR_PAD_A, ORR_KEY_ENTER}, .player = 2});
    set_pad(app, 0, ORR_PAD_A, 1);
    assert_false(orr_action_held(app, "two"));
    set_pad(app, 1, ORR_PAD_A, 1);
    assert_true(orr_action_pressed(app, "two") && orr_key_pressed(app, ORR_PAD_A));
    set_pad(app, 1, ORR_PAD_A, 0);
    set_key(app, ORR_KEY_ENTER, true);
    assert_true(orr_action_pressed(app, "two"));
}

TEST(a_sticks_dead_zone_is_round_and_keeps_its_direction) {
    orr_app *app = plain_app();
    orr_action_bind(app, "left", &(orr_binding){.keys = {ORR_LEFT_STICK_LEFT}});
    orr_action_bind(app, "right", &(orr_binding){.keys = {ORR_LEFT_STICK_RIGHT}});
    set_pad(app, 0, ORR_LEFT_STICK_RIGHT, 0.18f);
    CHECK_NEAR(orr_action_axis(app, "left", "right"), 0, 0);
    set_pad(app, 0, ORR_LEFT_STICK_DOWN, 0.24f); // a tilt of 0.3, an eighth of the live range
    CHECK_NEAR(orr_action_axis(app, "left", "right"), 0.6 / 8, 1e-6);
    CHECK_NEAR(orr_key_axis(app, ORR_LEFT_STICK_UP, ORR_LEFT_STICK_DOWN), 0.8 / 8, 1e-6);
    orr_pad_set_dead_zone(app, 0);
    CHECK_NEAR(orr_action_value(app, "right"), 0.18, 1e-6);

    orr_pad_inject(app, 0, ORR_LEFT_STICK_RIGHT, 1);
    set_pad(app, 0, ORR_LEFT_STICK_DOWN, 1);
    CHECK_NEAR(orr_action_value(app, "right"), sqrt(0.5), 1e-6);
}

TEST(a_trigger_that_wavers_about_half_way_is_pressed_once) {
    orr_app *app = plain_app();
    int presses = 0;
    for (int i = 0; i < 10; i++) {
        set_pad(app, 0, ORR_PAD_LEFT_TRIGGER, i % 2 ? 0.52f : 0.48f);
        presses += orr_key_pressed(app, ORR_PAD_LEFT_TRIGGER);
    }
    assert_int_equal(presses, 1);
}

TEST(unplugging_a_pad_releases_its_keys) {
    orr_app *app = plain_app();
    set_pad(app, 2, ORR_PAD_B, 1);
    assert_true(orr_pad_connected(app, 2) && !orr_pad_connected(app, 0));
    orr_pad_inject_connected(app, 2, false);
    orr_app_tick(app);
    assert_false(orr_pad_connected(app, 2));
    CHECK_KEY(app, ORR_PAD_B, false, false, true);
}

TEST(text_and_wheel_add_up_and_last_one_tick) {
    orr_app *app = plain_app();
    for (int i = 0; i < 2; i++) {
        orr_key_inject_text(app, "é%s地");
        orr_pointer_inject_wheel(app, (orr_vec2){0.5f, -1});
    }
    orr_app_tick(app);
    assert_string_equal(orr_key_text(app), "é%s地é%s地");
    CHECK_VEC2(orr_pointer_wheel(app), 1, -2);
    orr_app_tick(app);
    assert_string_equal(orr_key_text(app), "");
    CHECK_VEC2(orr_pointer_wheel(app), 0, 0);
}

static void note_pointer(orr_app *app, float dt) {
    (void)dt;
    *(orr_vec2 *)orr_app_user(app) = orr_pointer_global_position(app);
}

TEST(the_pointer_is_known_in_each_space_and_newer_in_a_frame) {
    orr_vec2 in_frame = {0};
    orr_app *app = test_app_with(
        &(orr_app_desc){.output = ORR_OUTPUT_NONE, .frame = note_pointer, .user = &in_frame});
    orr_node_set_position(orr_app_world(app), (orr_vec2){-100, 0});
    orr_node_set_scale(orr_app_world(app), (orr_vec2){2, 2});
    orr_pointer_inject(app, (orr_vec2){40, 30});
    orr_app_tick(app);
    orr_pointer_inject(app, (orr_vec2){41, 31});
    orr_app_draw(app);
    CHECK_VEC2(in_frame, 41, 31);
    CHECK_VEC2(orr_pointer_global_position(app), 40, 30);
    CHECK_VEC2(orr_pointer_world_position(app), 70, 15);
}

TEST(every_key_has_a_name_that_leads_back_to_it) {
    for (int key = 0; key < ORR_KEY_COUNT; key++) {
        assert_int_equal(orr_key_from_name(orr_key_name((orr_key)key)), key);
    }
    assert_string_equal(orr_key_name(ORR_KEY_LEFT_SHIFT), "Left Shift");
    assert_string_equal(orr_key_name(ORR_MOUSE_MIDDLE), "Mouse Middle");
    assert_int_equal(orr_key_from_name("Any"), ORR_KEY_NONE);
}

TEST(mistakes_are_reported_and_change_nothing) {
    orr_app *app = plain_app();
    assert_false(orr_key_held(NULL, ORR_KEY_A));
    CHECK_ERROR("app is NULL");
    assert_false(orr_key_pressed(app, ORR_KEY_COUNT));
    CHECK_ERROR("key is");
    CHECK_NEAR(orr_action_value(app, "fier"), 0, 0);
    CHECK_ERROR("no action is called \"fier\"");
    orr_action_bind(app, "x", &(orr_binding){.player = 5});
    CHECK_ERROR("player");
    orr_pad_inject(app, ORR_MAX_PADS, ORR_PAD_A, 1);
    CHECK_ERROR("pad is 4");
    orr_pad_inject(app, 0, ORR_KEY_A, 1);
    CHECK_ERROR("key is");
    orr_pad_set_dead_zone(app, 1);
    CHECK_ERROR("dead_zone");
    orr_pointer_inject(app, (orr_vec2){NAN, 0});
    CHECK_ERROR("not finite");
    orr_app_tick(app);
    CHECK_VEC2(orr_pointer_global_position(app), 0, 0);
    assert_int_equal(orr_key_any_pressed(app), ORR_KEY_NONE);
}
