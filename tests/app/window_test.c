// The real window, driven from outside as a player would.
#include "app/desktop.h"

#include <time.h>

/// What the ticks have seen.
static struct {
    int presses[ORR_KEY_COUNT], releases[ORR_KEY_COUNT], held_ticks[ORR_KEY_COUNT];
    char text[64];
    orr_vec2 wheel;
    int clicks, leaves;
    uint64_t hash;
} seen;

static orr_node marker;

static void count_click(orr_pointer_event *event, void *user) {
    (void)user;
    orr_node_set_z(event->self, (float)++seen.clicks);
}

static void count_leave(orr_pointer_event *event, void *user) {
    (void)event;
    (void)user;
    seen.leaves++;
}

static void start(orr_app *app) {
    memset(&seen, 0, sizeof seen);
    marker = add_box(orr_app_world(app), (orr_rect){10, 20, 50, 30}, RED);
    orr_node_listen(marker, &(orr_pointer_desc){.on_click = count_click, .on_leave = count_leave});
    orr_node glass = add_box(orr_app_world(app), (orr_rect){120, 70, 64, 48}, GREEN);
    orr_node_set_alpha(glass, 0.5f);
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    for (orr_key key = 0; key < ORR_KEY_COUNT; key++) {
        seen.presses[key] += orr_key_pressed(app, key);
        seen.releases[key] += orr_key_released(app, key);
        seen.held_ticks[key] += orr_key_held(app, key);
    }
    strncat(seen.text, orr_key_text(app), sizeof seen.text - 1 - strlen(seen.text));
    seen.wheel = orr_vec2_add(seen.wheel, orr_pointer_wheel(app));
    if (orr_key_held(app, ORR_KEY_F6)) orr_node_rotate(marker, orr_app_view_size(app).x);
    seen.hash = orr_scene_hash(orr_app_scene(app));
}

static const orr_app_desc game = {.title = "Probe",
                                  .width = 320,
                                  .height = 200,
                                  .no_inspector = true,
                                  .start = start,
                                  .tick = tick};

/// What the game draws offscreen at this size. Its context takes turns with the window's.
static picture offscreen_picture(int width, int height) {
    orr_app_desc desc = game;
    desc.output = ORR_OUTPUT_OFFSCREEN;
    desc.window_width = width;
    desc.window_height = height;
    return take_picture(test_app_with(&desc));
}

TEST(the_window_shows_the_offscreen_picture_at_any_size) {
    picture small = offscreen_picture(320, 200);
    orr_app *app = window_app(game);
    RUN_UNTIL(app, window_shows(small));
    assert_int_equal(picture_differences(take_picture(app), small, 0), 0);

    picture wide = offscreen_picture(900, 400);
    xdotool("getactivewindow windowsize 900 400");
    RUN_UNTIL(app, window_shows(wide));
    CHECK_VEC2(orr_app_view_size(app), 320, 200);
    orr_app_resize(app, 320, 200);
    RUN_UNTIL(app, window_shows(small));
}

TEST(fullscreen_fills_the_monitor_and_goes_back) {
    picture small = offscreen_picture(320, 200);
    picture full = offscreen_picture(SCREEN_WIDTH, SCREEN_HEIGHT);
    orr_app *app = window_app(game);
    for (int i = 0; i < 10; i++) { // the window manager's timing differs from round to round
        orr_app_set_fullscreen(app, true);
        assert_true(orr_app_fullscreen(app));
        RUN_UNTIL(app, window_shows(full));
        orr_app_set_fullscreen(app, false);
        RUN_UNTIL(app, window_shows(small));
    }
}

TEST(a_window_is_seeded_by_the_clock_unless_zero_is_meant) {
    assert_true(orr_scene_random(orr_app_scene(window_app(game)))->state != 0);
    orr_app_desc desc = game;
    desc.zero_seed = true;
    assert_true(orr_scene_random(orr_app_scene(window_app(desc)))->state == 0);
}

TEST(a_game_can_start_fullscreen) {
    picture full = offscreen_picture(SCREEN_WIDTH, SCREEN_HEIGHT);
    orr_app_desc desc = game;
    desc.fullscreen = true;
    orr_app *app = window_app(desc);
    RUN_UNTIL(app, window_shows(full));
}

TEST(a_minimised_window_keeps_ticking_and_comes_back_unchanged) {
    picture expected = offscreen_picture(320, 200);
    orr_app *app = window_app(game);
    GLFWwindow *window = glfwGetCurrentContext();
    xdotool("getactivewindow windowminimize");
    RUN_UNTIL(app, glfwGetWindowAttrib(window, GLFW_ICONIFIED));
    run_a_tick(app);
    assert_false(window_shows(expected));
    xdotool("search --name '^Probe$' windowactivate");
    RUN_UNTIL(app, window_shows(expected));
}

TEST(the_loop_waits_rather_than_spins_with_no_vsync_and_when_minimised) {
    orr_app *app = window_app(game);
    for (int minimised = 0; minimised < 2; minimised++) {
        if (minimised) xdotool("getactivewindow windowminimize");
        run_a_tick(app);
        // Game time passes only by the clock, so few frames to a tick means that they waited.
        int64_t before = orr_app_ticks(app);
        for (int i = 0; i < 20; i++) orr_app_frame(app);
        assert_true(orr_app_ticks(app) - before >= 15);
    }
}

TEST(a_stall_is_not_made_up_for_beyond_six_ticks) {
    orr_app *app = window_app(game);
    int64_t before = orr_app_ticks(app);
    nanosleep(&(struct timespec){0, 300000000}, NULL);
    orr_app_frame(app);
    assert_int_equal(orr_app_ticks(app) - before, 6);
}

TEST(a_tap_between_two_polls_is_pressed_and_released_and_never_held) {
    orr_app *app = window_app(game);
    xdotool("key space");
    RUN_UNTIL(app, seen.presses[ORR_KEY_SPACE]);
    run_a_tick(app);
    assert_int_equal(seen.presses[ORR_KEY_SPACE], 1);
    assert_int_equal(seen.releases[ORR_KEY_SPACE], 1);
    assert_int_equal(seen.held_ticks[ORR_KEY_SPACE], 0);
}

TEST(every_key_of_the_keyboard_arrives_as_itself) {
    // X key codes, in the order of `orr_key`.
    static const int codes[] = {
        // clang-format off
        0, 38, 56, 54, 40, 26, 41, 42, 43, 31, 44, 45, 46, 58, 57, 32, 33, 24, 27, 39, 28, 30, 55,
        25, 53, 29, 52, 19, 10, 11, 12, 13, 14, 15, 16, 17, 18, 67, 68, 69, 70, 71, 72, 73, 74, 75,
        76, 95, 96, 113, 114, 111, 116, 65, 36, 9, 23, 22, 118, 119, 110, 115, 112, 117, 20, 21, 34,
        35, 51, 47, 48, 49, 59, 60, 61, 66, 127, 50, 37, 64, 133, 62, 105, 108, 134, 90, 87, 88, 89,
        83, 84, 85, 79, 80, 81, 91, 106, 63, 82, 86, 104,
        // clang-format on
    };
    assert_int_equal(sizeof codes / sizeof *codes, ORR_MOUSE_LEFT);
    orr_app *app = window_app(game);
    for (int key = 1; key < ORR_MOUSE_LEFT; key++) {
        xdotool("key --delay 0 %03d", codes[key]);
        RUN_UNTIL(app, seen.releases[key]);
    }
    xdotool("key Caps_Lock");
    for (int key = 1; key < ORR_MOUSE_LEFT; key++) assert_int_equal(seen.presses[key], 1);
}

TEST(typed_text_arrives_as_utf8) {
    orr_app *app = window_app(game);
    xdotool("type 'Hello, 5%%±'");
    RUN_UNTIL(app, strlen(seen.text) >= strlen("Hello, 5%±"));
    assert_string_equal(seen.text, "Hello, 5%±");
}

TEST(the_mouse_points_clicks_and_scrolls_on_the_logical_screen) {
    orr_app_desc desc = game;
    desc.window_width = 840; // twice the size, between bars of 100
    desc.window_height = 400;
    orr_app *app = window_app(desc);
    move_mouse(160, 60);
    xdotool("click 1 click 2 click 3 click 3 click 4 click 4 click 5 click 7");
    RUN_UNTIL(app, seen.wheel.x != 0);
    CHECK_VEC2(orr_pointer_global_position(app), 30, 30);
    CHECK_VEC2(seen.wheel, 1, 1);
    assert_int_equal(seen.presses[ORR_MOUSE_LEFT], 1);
    assert_int_equal(seen.presses[ORR_MOUSE_MIDDLE], 1);
    assert_int_equal(seen.presses[ORR_MOUSE_RIGHT], 2);
    assert_int_equal(seen.clicks, 4);
    int leaves = seen.leaves;
    xdotool("mousemove 0 0");
    RUN_UNTIL(app, seen.leaves > leaves);

    orr_pointer_set_visible(app, false);
    assert_int_equal(glfwGetInputMode(glfwGetCurrentContext(), GLFW_CURSOR), GLFW_CURSOR_HIDDEN);
}

TEST(losing_focus_to_another_window_releases_held_keys) {
    orr_app *app = window_app(game);
    xdotool("keydown w");
    RUN_UNTIL(app, orr_key_held(app, ORR_KEY_W));
    window_app((orr_app_desc){.width = 50, .height = 50});
    RUN_UNTIL(app, !orr_key_held(app, ORR_KEY_W));
    xdotool("keyup w");
    assert_int_equal(seen.presses[ORR_KEY_W], 1);
    assert_int_equal(seen.releases[ORR_KEY_W], 1);
}

TEST(closing_the_window_ends_the_loop) {
    orr_app *app = window_app(game);
    xdotool("key alt+F4");
    RUN_UNTIL(app, !orr_app_frame(app));
}

TEST(a_run_in_a_window_replays_with_and_without_one) {
    orr_app_desc desc = game;
    desc.scaling = ORR_SCALING_EXPAND;
    desc.record = test_path("tape");
    orr_app *app = window_app(desc);
    move_mouse(20, 30);
    xdotool("click 1 keydown F6 getactivewindow windowsize 500 200");
    RUN_UNTIL(app, orr_app_view_size(app).x == 500 && seen.held_ticks[ORR_KEY_F6] > 3);
    xdotool("keyup F6");
    run_a_tick(app);
    uint64_t hash = seen.hash;

    // The app is still recording, so its file has no end yet.
    assert_int_equal(RUN(&desc, "--replay", desc.record, "--headless"), 0);
    CHECK_ERROR("cut short");
    assert_true(seen.hash == hash && seen.clicks == 1);
    assert_int_equal(RUN(&desc, "--replay", desc.record), 0);
    CHECK_ERROR("cut short");
    assert_true(seen.hash == hash && seen.clicks == 1);
}

TEST(a_window_saves_in_the_data_folder_whatever_its_title) {
    orr_app *app = window_app((orr_app_desc){.title = "../A/B: é.", .width = 50, .height = 50});
    orr_save_set_number(app, "best", 7);
    run_a_tick(app);
    const char *path = test_path("data/_._A_B_ é_/save");
    orr_app *reader = test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_NONE, .save_path = path});
    CHECK_NEAR(orr_save_number(reader, "best", 0), 7, 0);
}
