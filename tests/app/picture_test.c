#include "app/apps.h"

static const uint32_t black = 0x000000FF, red = 0xFF0000FF, blue = 0x0000FFFF;

/// A blue logical screen of 40 by 20, with a red square of 10 in its corner.
static orr_app *scaled_app(orr_scaling scaling, int width, int height) {
    orr_app *app = test_app_with(&(orr_app_desc){.width = 40,
                                                 .height = 20,
                                                 .window_width = width,
                                                 .window_height = height,
                                                 .scaling = scaling,
                                                 .background = orr_rgb(BLUE),
                                                 .output = ORR_OUTPUT_OFFSCREEN});
    add_box(orr_app_root(app), (orr_rect){0, 0, 10, 10}, RED);
    return app;
}

static void check_area(picture shot, uint32_t color, orr_area area) {
    for (int y = 0; y < shot.height; y++) {
        for (int x = 0; x < shot.width; x++) {
            bool inside =
                x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
            if ((picture_pixel(shot, x, y) == color) != inside) fail_msg("pixel (%d, %d)", x, y);
        }
    }
}

TEST(a_colour_written_out_by_channel_counts_as_set) {
    orr_app *app = test_app_with(&(orr_app_desc){
        .width = 8, .height = 8, .output = ORR_OUTPUT_OFFSCREEN, .background = {.r = 9, .a = 255}});
    assert_int_equal(picture_pixel(take_picture(app), 4, 4), 0x090000FF);
}

TEST(fitting_leaves_black_bars) {
    orr_app *app = scaled_app(ORR_SCALING_FIT, 120, 100);
    picture shot = take_picture(app);
    check_area(shot, red, (orr_area){0, 20, 30, 30});
    CHECK_PIXEL(shot, 119, 79, blue, 0);
    CHECK_PIXEL(shot, 119, 80, black, 0);
    CHECK_VEC2(orr_app_view_size(app), 40, 20);
}

TEST(expanding_grows_the_logical_screen_instead) {
    orr_app *app = scaled_app(ORR_SCALING_EXPAND, 120, 90);
    CHECK_VEC2(orr_app_view_size(app), 40, 30);
    picture shot = take_picture(app);
    check_area(shot, red, (orr_area){0, 0, 30, 30});
    check_area(shot, black, (orr_area){0});
    orr_app_resize(app, 200, 40);
    CHECK_VEC2(orr_scene_view_size(orr_app_scene(app)), 100, 20);
    check_area(take_picture(app), red, (orr_area){0, 0, 20, 20});
}

TEST(whole_scaling_rounds_down_unless_nothing_would_fit) {
    orr_app *app = scaled_app(ORR_SCALING_WHOLE, 119, 70);
    check_area(take_picture(app), red, (orr_area){19, 15, 20, 20});
    orr_app_resize(app, 20, 10);
    check_area(take_picture(app), red, (orr_area){0, 0, 5, 5});
}

TEST(a_target_with_no_area_keeps_ticking_and_comes_back_unchanged) {
    for (orr_scaling scaling = ORR_SCALING_FIT; scaling <= ORR_SCALING_WHOLE; scaling++) {
        orr_app *app = scaled_app(scaling, 800, 600);
        orr_vec2 view = orr_app_view_size(app);
        picture before = take_picture(app);
        for (int width = 0; width <= 800; width += 800) {
            orr_app_resize(app, width, 0);
            orr_key_inject(app, ORR_KEY_A, width == 0);
            assert_true(orr_app_frame(app));
            assert_int_equal(orr_key_held(app, ORR_KEY_A), width == 0);
            CHECK_VEC2(orr_app_view_size(app), view.x, view.y);
            assert_true(ORR_IS_NULL(orr_app_screenshot(app)));
            CHECK_ERROR("no area");
        }
        orr_app_resize(app, 800, 600);
        orr_app_frame(app);
        assert_int_equal(picture_differences(before, take_picture(app), 0), 0);
    }
}

static orr_node mover;

static void move_mover(orr_app *app, float dt) {
    (void)dt;
    orr_node_set_position(mover, (orr_vec2){8 * (float)(orr_app_ticks(app) + 1), 0});
}

static orr_app *moving_app(void (*frame)(orr_app *app, float dt)) {
    orr_app *app = test_app_with(&(orr_app_desc){.width = 64,
                                                 .height = 4,
                                                 .output = ORR_OUTPUT_OFFSCREEN,
                                                 .tick = move_mover,
                                                 .frame = frame});
    mover = add_box(orr_app_world(app), (orr_rect){0, 0, 4, 4}, RED);
    return app;
}

TEST(motion_is_even_at_four_frames_to_a_tick) {
    orr_app *app = moving_app(NULL);
    orr_app_advance(app, 1.0 / 60);
    for (int frame = 0; frame < 16; frame++) {
        check_area(picture_of(orr_app_capture(app)), red, (orr_area){2 * frame, 0, 4, 4});
        orr_app_advance(app, 1.0 / 240);
    }
}

TEST(a_screenshot_and_a_single_tick_show_the_latest_tick_exactly) {
    orr_app *app = moving_app(NULL);
    orr_app_advance(app, 2.5 / 60);
    check_area(take_picture(app), red, (orr_area){16, 0, 4, 4});
    check_area(picture_of(orr_app_capture(app)), red, (orr_area){12, 0, 4, 4});
    orr_app_tick(app);
    check_area(picture_of(orr_app_capture(app)), red, (orr_area){24, 0, 4, 4});
}

static void follow_pointer(orr_app *app, float dt) {
    (void)dt;
    orr_node_set_position(mover, orr_pointer_global_position(app));
}

TEST(what_the_frame_callback_sets_is_drawn_as_it_is) {
    orr_app *app = moving_app(follow_pointer);
    orr_app_advance(app, 1.25 / 60);
    orr_pointer_inject(app, (orr_vec2){50, 0});
    check_area(picture_of(orr_app_capture(app)), red, (orr_area){50, 0, 4, 4});
}

TEST(several_apps_draw_in_turn_and_outlive_each_other) {
    orr_app *first = scaled_app(ORR_SCALING_FIT, 40, 20);
    orr_app *second =
        orr_app_create(&(orr_app_desc){.width = 8, .height = 8, .output = ORR_OUTPUT_OFFSCREEN});
    add_box(orr_app_root(second), (orr_rect){2, 2, 4, 4}, BLUE);
    for (int i = 0; i < 2; i++) {
        check_area(take_picture(second), blue, (orr_area){2, 2, 4, 4});
        check_area(take_picture(first), red, (orr_area){0, 0, 10, 10});
    }
    orr_app_destroy(second);
    check_area(take_picture(first), red, (orr_area){0, 0, 10, 10});
}

static void add_square(orr_app *app) {
    add_box(orr_app_world(app), (orr_rect){2, 2, 4, 4}, RED);
}

TEST(the_screenshot_flag_writes_a_picture_of_the_size_asked_for) {
    orr_app_desc desc = {.width = 8, .height = 8, .start = add_square};
    const char *path = test_path("shot.png");
    assert_int_equal(RUN(&desc, "--headless", "--ticks=1", "--size=32x16", "--screenshot", path),
                     0);
    check_area(load_picture(path), red, (orr_area){12, 4, 8, 8});
    assert_int_equal(RUN(&desc, "--headless", "--ticks=1", "--screenshot", test_path("no/a.png")),
                     1);
    CHECK_ERROR("no/a.png");
}

TEST(the_camera_stays_centred_straight_after_a_resize) {
    orr_app *app =
        test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_NONE, .scaling = ORR_SCALING_EXPAND});
    orr_camera_set_position(orr_app_scene(app), (orr_vec2){50, 60});
    orr_app_resize(app, 2000, 720);
    CHECK_VEC2(orr_node_to_global(orr_app_world(app), (orr_vec2){50, 60}), 1000, 360);
}
