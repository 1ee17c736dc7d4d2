#include "app/apps.h"

static const orr_flag flags[] = {
    {"mode", "easy|hard", "How hard"}, {"name", "TEXT", NULL}, {"fast", NULL, "Hurry"}, {0}};

static struct {
    int starts, ticks, frames, stops;
    char flags[128];
    uint32_t luck;
    double frame_time;
} seen;

static const char *shown(const char *value) {
    return value ? value : "-";
}

static void start(orr_app *app) {
    memset(&seen, 0, sizeof seen);
    seen.starts++;
    seen.luck = orr_random_bits(orr_scene_random(orr_app_scene(app)));
    snprintf(seen.flags, sizeof seen.flags, "%s,%s,%s", shown(orr_app_flag(app, "mode")),
             shown(orr_app_flag(app, "name")), shown(orr_app_flag(app, "fast")));
}

static void tick(orr_app *app, float dt) {
    CHECK_NEAR(dt, ORR_TICK, 0);
    assert_int_equal(orr_app_ticks(app), seen.ticks++);
    if (seen.ticks == 1000) (orr_app_flag(app, "fast") ? orr_app_fail : orr_app_quit)(app);
}

static void frame(orr_app *app, float dt) {
    (void)app;
    seen.frames++;
    seen.frame_time += dt;
}

static void stop(orr_app *app) {
    seen.stops += orr_node_alive(orr_app_world(app));
}

static const orr_app_desc game = {
    .title = "Game", .flags = flags, .start = start, .tick = tick, .frame = frame, .stop = stop};

static orr_app *game_app(void) {
    orr_app_desc desc = game;
    desc.output = ORR_OUTPUT_NONE;
    return test_app_with(&desc);
}

TEST(a_headless_run_calls_the_game_and_stops_after_its_ticks) {
    assert_int_equal(RUN(&game, "--headless", "--ticks", "30"), 0);
    assert_true(seen.starts == 1 && seen.ticks == 30 && seen.frames == 30 && seen.stops == 1);
    CHECK_NEAR(seen.frame_time, 0.5, 1e-6);
    assert_int_equal(RUN(&game, "--headless", "--ticks=0"), 0);
    assert_true(seen.ticks == 0 && seen.stops == 1);
}

TEST(the_game_chooses_its_exit_status) {
    assert_int_equal(RUN(&game, "--headless"), 0);
    assert_int_equal(RUN(&game, "--headless", "--fast"), 1);
    assert_int_equal(seen.ticks, 1000);
}

TEST(the_games_flags_reach_it) {
    assert_int_equal(
        RUN(&game, "--mode", "hard", "--fast", "--name=a=%s", "--headless", "--ticks=1"), 0);
    assert_string_equal(seen.flags, "hard,a=%s,");
    assert_null(orr_app_flag(game_app(), "mdoe"));
    CHECK_ERROR("no flag called \"mdoe\"");
    assert_string_equal(seen.flags, "-,-,-");
}

TEST(a_seed_flag_overrides_the_descriptor_even_with_zero) {
    orr_app_desc desc = game;
    desc.seed = 5;
    RUN(&desc, "--headless", "--ticks=0");
    assert_int_equal(seen.luck, orr_random_bits(&(orr_random){5}));
    RUN(&desc, "--headless", "--ticks=0", "--seed=0");
    assert_int_equal(seen.luck, orr_random_bits(&(orr_random){0}));
    RUN(&desc, "--headless", "--ticks=0", "--seed", "18446744073709551615");
    assert_int_equal(seen.luck, orr_random_bits(&(orr_random){UINT64_MAX}));
}

TEST(a_bad_flag_is_named_and_nothing_starts) {
    static const char *const cases[][2] = {
        {"--tick", "--tick is not a flag"},
        {"level", "level is not a flag"},
        {"--", "-- is not a flag"},
        {"--ticks", "--ticks needs a value"},
        {"--ticks=-1", "whole number"},
        {"--ticks=3x", "whole number"},
        {"--ticks=", "whole number"},
        {"--seed=18446744073709551616", "whole number"},
        {"--size=640", "WxH"},
        {"--size=0x10", "WxH"},
        {"--size=10x16385", "WxH"},
        {"--size=8x8x8", "WxH"},
        {"--mode=har", "easy|hard"},
        {"--mode=easy|hard", "easy|hard"},
        {"--fast=yes", "no value"},
    };
    seen.starts = 0;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(RUN(&game, "--headless", cases[i][0]), 2);
        CHECK_ERROR(cases[i][1]);
    }
    assert_int_equal(RUN(&game, "--record", "--headless"), 2);
    CHECK_ERROR("--record needs a value");
    assert_int_equal(RUN(&game, "--record=a", "--replay=b"), 2);
    CHECK_ERROR("together");
    assert_int_equal(seen.starts, 0);
}

#ifndef _WIN32
static const char *output;

static int print_help(void) {
    return freopen(output, "w", stdout) && RUN(&game, "--help") == 0 ? fflush(stdout) : 1;
}

TEST(help_lists_the_standard_flags_and_the_games) {
    output = test_path("help");
    assert_int_equal(wait_for_child(start_child(print_help)), 0);
    const char *text = test_read(output)->bytes;
    assert_non_null(strstr(text, "--mode easy|hard      How hard\n"));
    assert_non_null(strstr(text, "--replay FILE"));
}

TEST(with_no_display_the_message_says_so) {
    unsetenv("DISPLAY");
    setenv("WAYLAND_DISPLAY", test_path("none"), 1);
    assert_int_equal(RUN(&game, "--ticks=1"), 1);
    CHECK_ERROR("there is no display; --headless");
}
#endif

TEST(ticks_come_sixty_to_the_second_at_any_frame_rate) {
    static const int rates[] = {1, 24, 30, 60, 75, 144, 1000};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        orr_app *app = game_app();
        for (int frames = 0; frames < 10 * rates[i]; frames++) orr_app_advance(app, 1.0 / rates[i]);
        assert_int_equal(orr_app_ticks(app), 600);
    }
}

TEST(a_loop_of_ones_own_ends_when_the_game_quits) {
    orr_app *app = game_app();
    while (orr_app_frame(app)) continue;
    assert_false(orr_app_frame(app));
    assert_int_equal(seen.ticks, 1000);
}

static void reenter(orr_app *app, float dt) {
    orr_app_tick(app);
    orr_app_advance(app, dt);
    orr_app_frame(app);
    orr_app_draw(app);
    orr_app_destroy(app);
}

TEST(a_callback_cannot_run_the_loop_or_destroy_the_app) {
    orr_app *app = test_app_with(
        &(orr_app_desc){.output = ORR_OUTPUT_NONE, .tick = reenter, .frame = reenter});
    assert_true(orr_app_frame(app));
    assert_int_equal(test_take_errors(), 10);
    assert_int_equal(orr_app_ticks(app), 1);
}

static void read_input_while_dying(orr_node node, void *data) {
    (void)node;
    orr_app *app = *(orr_app **)data;
    orr_save_set_number(app, "ticks", (double)orr_app_ticks(app));
    seen.stops += !orr_key_held(app, ORR_KEY_A);
}

TEST(a_kinds_destructor_can_use_the_app_to_the_end) {
    static const orr_kind kind = {"last", sizeof(orr_app *), NULL, read_input_while_dying};
    orr_app *app = orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_NONE});
    orr_node_add_data(orr_app_root(app), &kind, &app);
    assert_ptr_equal(orr_node_app(orr_app_root(app)), app);
    assert_null(orr_node_app(test_world()));
    seen.stops = 0;
    orr_app_destroy(app);
    assert_int_equal(seen.stops, 1);
}

TEST(bad_arguments_are_reported) {
    assert_null(orr_app_create(&(orr_app_desc){.width = -1, .output = ORR_OUTPUT_NONE}));
    CHECK_ERROR("width is -1");
    orr_app *app = plain_app();
    orr_app_advance(app, NAN);
    CHECK_ERROR("seconds");
    orr_app_resize(app, 10, -1);
    CHECK_ERROR("height is -1");
    assert_true(ORR_IS_NULL(orr_app_screenshot(app)));
    CHECK_ERROR("no graphics");
    assert_int_equal(RUN(&(orr_app_desc){.flags = ((orr_flag[]){{.name = "seed"}, {0}})}, "--help"),
                     2);
    CHECK_ERROR("standard flags");
}

TEST(any_failed_allocation_ends_a_run_cleanly) {
    const char *tape = test_path("tape");
    size_t held = test_bytes_held();
    for (int replaying = 0; replaying < 2; replaying++) {
        for (size_t nth = 1, errors = 1; errors; nth++) {
            test_fail_allocation(nth);
            int status = RUN(&game, "--headless", "--ticks=2", "--name=x",
                             replaying ? "--replay" : "--record", tape);
            errors = (size_t)test_take_errors();
            assert_int_equal(status, errors > 0);
            assert_int_equal(test_bytes_held(), held);
        }
    }
}
