#include "app/apps.h"

#include <signal.h>

enum { RECORD_SIZE = 20 };

static const orr_flag flags[] = {{"speed", "slow|fast", NULL}, {"autopilot", NULL, NULL}, {0}};

static orr_node ship, cursor;
static const char *tape;

static struct {
    int64_t drift_at, crash_at; ///< Tick numbers, from 1.
    int64_t ticks;
    uint64_t hash;
    int clicks;
} run;

static void nudge(orr_node node, float x, float y) {
    orr_node_set_position(node, orr_vec2_add(orr_node_position(node), (orr_vec2){x, y}));
}

static void count_click(orr_pointer_event *event, void *user) {
    (void)user;
    run.clicks++;
    orr_node_set_z(event->self, (float)run.clicks);
}

static void start(orr_app *app) {
    run.clicks = 0;
    float x = (float)orr_save_number(app, "x", 0) + orr_app_view_size(app).x / 2;
    ship = add_box(orr_app_world(app), (orr_rect){x, 20, 8, 8}, RED);
    cursor = add_box(orr_app_root(app), (orr_rect){0, 0, 4, 4}, GREEN);
    orr_node button = add_box(orr_app_root(app), (orr_rect){0, 0, 30, 30}, BLUE);
    orr_node_listen(button, &(orr_pointer_desc){.on_click = count_click});
}

/// Everything that can reach a game leaves a mark on the scene.
static void tick(orr_app *app, float dt) {
    int64_t number = orr_app_ticks(app) + 1;
#ifndef _WIN32
    if (number == run.crash_at) raise(SIGKILL);
#endif
    orr_random *luck = orr_scene_random(orr_app_scene(app));
    const char *speed = orr_app_flag(app, "speed");
    float step = speed && strcmp(speed, "fast") == 0 ? 90 * dt : 30 * dt;
    nudge(ship, step * orr_key_axis(app, ORR_KEY_A, ORR_KEY_D), orr_random_float(luck, -1, 1));
    nudge(ship, orr_key_axis(app, ORR_LEFT_STICK_LEFT, ORR_KEY_NONE), orr_pointer_wheel(app).y);
    orr_node_rotate(ship, (float)strlen(orr_key_text(app)) + orr_app_view_size(app).x / 1000);
    if (orr_key_pressed(app, ORR_KEY_A)) orr_save_set_number(app, "x", (double)number);
    if (orr_app_flag(app, "autopilot")) {
        orr_key_inject(app, ORR_KEY_D, orr_random_int(luck, 0, 1));
        orr_pointer_inject_wheel(app, (orr_vec2){0, 0.125f});
        if (number == 20) orr_app_resize(app, 200, 60);
    }
    if (number == run.drift_at) nudge(ship, 0.01f, 0);
}

static void frame(orr_app *app, float dt) {
    orr_node_set_position(cursor, orr_pointer_global_position(app));
    orr_node_rotate(cursor, dt * orr_app_view_size(app).y);
}

static void stop(orr_app *app) {
    run.ticks = orr_app_ticks(app);
    run.hash = orr_scene_hash(orr_app_scene(app));
}

static orr_app_desc game;

static void begin(void) {
    memset(&run, 0, sizeof run);
    tape = test_path("run.replay");
    game = (orr_app_desc){.title = "Game",
                          .width = 80,
                          .height = 60,
                          .scaling = ORR_SCALING_EXPAND,
                          .output = ORR_OUTPUT_NONE,
                          .flags = flags,
                          .start = start,
                          .tick = tick,
                          .frame = frame,
                          .stop = stop};
}

static void act(orr_app *app, orr_random *random) {
    bool down = orr_random_int(random, 0, 1);
    float amount = orr_random_float(random, 0, 1);
    switch (orr_random_int(random, 0, 8)) {
    case 0: orr_key_inject(app, ORR_KEY_A, down); break;
    case 1:
    case 2: orr_key_inject(app, ORR_MOUSE_LEFT, down); break;
    case 3: orr_pointer_inject(app, (orr_vec2){40 * amount, 10}); break;
    case 4: orr_pad_inject(app, 3, ORR_LEFT_STICK_LEFT, amount); break;
    case 5: orr_pad_inject_connected(app, 3, down); break;
    case 6: orr_key_inject_text(app, "é"); break;
    case 7: orr_pointer_inject_wheel(app, (orr_vec2){0, amount - 0.5f}); break;
    default: orr_app_resize(app, (int)(200 * amount), down ? 50 : 90);
    }
}

/// Plays by random input, at an uneven frame rate.
static void play_at_random(orr_app_desc desc, uint64_t seed, double longest_frame) {
    orr_app *app = orr_app_create(&desc);
    assert_non_null(app);
    orr_random random = {seed};
    for (double time = 0; time < 5;) {
        for (int i = orr_random_int(&random, 0, 5); i > 0; i--) act(app, &random);
        double seconds = longest_frame * orr_random_float(&random, 0, 1);
        orr_app_advance(app, desc.replay ? 2 * seconds : seconds);
        orr_app_draw(app);
        time += seconds;
    }
    orr_app_destroy(app);
}

TEST(a_replay_repeats_random_play_at_any_frame_rate_whatever_is_pressed_meanwhile) {
    begin();
    for (uint64_t seed = 1; seed <= 10; seed++) {
        orr_app_desc desc = game;
        desc.seed = seed;
        desc.record = tape;
        play_at_random(desc, seed, seed % 2 ? 0.01 : 0.1);
        uint64_t hash = run.hash;
        int64_t ticks = run.ticks;
        assert_true(run.clicks > 0);

        desc = game;
        desc.replay = tape;
        play_at_random(desc, 99, 0.04);
        assert_true(run.hash == hash && run.ticks == ticks);
        assert_int_equal(RUN(&game, "--replay", tape), 0);
        assert_true(run.hash == hash && run.ticks == ticks);
    }
}

static void record(const char *ticks) {
    assert_int_equal(RUN(&game, "--record", tape, "--ticks", ticks, "--autopilot", "--speed=fast",
                         "--seed=8", "--size=160x90"),
                     0);
}

TEST(a_replay_brings_its_seed_size_and_flags_and_does_not_double_what_the_game_injects) {
    begin();
    record("100");
    uint64_t hash = run.hash;
    assert_int_equal(RUN(&game, "--replay", tape, "--speed=slow", "--seed=1", "--size=50x500"), 0);
    assert_true(run.hash == hash && run.ticks == 100);
    assert_int_equal(RUN(&game, "--replay", tape, "--ticks=40"), 0);
    assert_int_equal(run.ticks, 40);
    assert_int_equal(RUN(&game, "--replay", tape, "--ticks=400"), 0);
    assert_int_equal(run.ticks, 100);
}

TEST(a_replay_ends_on_the_recorded_picture) {
    begin();
    game.output = ORR_OUTPUT_OFFSCREEN;
    const char *recorded = test_path("a.png");
    const char *replayed = test_path("b.png");
    assert_int_equal(
        RUN(&game, "--record", tape, "--autopilot", "--ticks=30", "--screenshot", recorded), 0);
    assert_int_equal(RUN(&game, "--replay", tape, "--screenshot", replayed), 0);
    assert_int_equal(load_picture(replayed).width, 200);
    assert_int_equal(picture_differences(load_picture(recorded), load_picture(replayed), 0), 0);
}

TEST(a_replay_holds_the_starting_save_and_writes_none) {
    begin();
    game.save_path = test_path("save");
    play_at_random(game, 1, 0.1);
    orr_app_desc desc = game;
    desc.record = tape;
    play_at_random(desc, 2, 0.1);
    uint64_t hash = run.hash;
    test_write("save", "untouched", 9);
    assert_int_equal(RUN(&game, "--replay", tape), 0);
    assert_true(run.hash == hash);
    assert_string_equal(test_read(game.save_path)->bytes, "untouched");
}

TEST(a_replay_that_drifts_names_the_first_tick_that_differs) {
    begin();
    record("100");
    static const int ticks[] = {1, 37, 100};
    for (int i = 0; i < 3; i++) {
        run.drift_at = ticks[i];
        assert_int_equal(RUN(&game, "--replay", tape), 1);
        char message[64];
        snprintf(message, sizeof message, "run.replay: the replay drifts: tick %d differs",
                 ticks[i]);
        CHECK_ERROR(message);
        assert_int_equal(run.ticks, ticks[i]);
    }
}

#ifndef _WIN32
static int crash_while_recording(void) {
    run.crash_at = 50;
    return RUN(&game, "--record", tape, "--autopilot");
}

TEST(a_recording_that_was_killed_plays_up_to_and_including_the_fatal_tick) {
    begin();
    assert_int_equal(wait_for_child(start_child(crash_while_recording)), -SIGKILL);
    assert_int_equal(RUN(&game, "--replay", tape), 0);
    CHECK_ERROR("cut short; playing its 50 ticks");
    assert_int_equal(run.ticks, 50);
}
#endif

TEST(a_replay_cut_anywhere_plays_what_it_has_or_is_refused) {
    begin();
    record("5");
    orr_file whole = *test_read(tape);
    size_t beginning = 24 + (uint8_t)whole.bytes[12];
    int64_t most = 0;
    for (size_t size = 0; size < whole.size; size++) {
        run.ticks = 0;
        assert_int_equal(RUN(&game, "--replay", test_write("cut", whole.bytes, size)),
                         size < beginning);
        CHECK_ERROR(size ? "cut short" : "it is empty");
        assert_in_range(run.ticks, most, most + 1);
        most = run.ticks;
    }
    assert_int_equal(most, 5);
}

static void check_refused(const char *path, const char *cause) {
    run.ticks = -1;
    assert_int_equal(RUN(&game, "--replay", path), 1);
    assert_non_null(strstr(orr_error_last(), path));
    CHECK_ERROR(cause);
    assert_true(run.ticks == -1);
}

TEST(a_replay_with_any_byte_changed_is_refused_before_the_game_starts) {
    begin();
    record("5");
    orr_file file = *test_read(tape);
    for (size_t i = 0; i < file.size; i++) {
        file.bytes[i] ^= 0x40;
        check_refused(test_write("bad", file.bytes, file.size),
                      i < 8 ? "is not an Orrery replay" : "damaged");
        file.bytes[i] ^= 0x40;
    }
    check_refused(test_write("bad", file.bytes, file.size + 1), "something follows its end");
    char *last = file.bytes + file.size - RECORD_SIZE;
    memcpy(last - RECORD_SIZE, last, RECORD_SIZE);
    check_refused(test_write("bad", file.bytes, file.size - RECORD_SIZE), "after tick 5");
    file.bytes[8] = 7;
    check_refused(test_write("bad", file.bytes, file.size), "format version 7");
}

TEST(a_replay_of_another_program_is_refused) {
    begin();
    record("5");
    check_refused(test_path("missing"), "no such file");
    game.flags = flags + 1;
    check_refused(tape, "--speed fast, which this program lacks");
    game.title = "Other";
    check_refused(tape, "is a replay of \"Game\", not of \"Other\"");
}

#ifndef _WIN32
TEST(a_recording_that_cannot_be_written_fails_the_run_but_not_the_game) {
    begin();
    assert_int_equal(RUN(&game, "--record", test_path("no/such/folder")), 1);
    CHECK_ERROR("no/such/folder");
    limit_file_size(1000);
    int status = RUN(&game, "--record", tape, "--ticks=100");
    limit_file_size(-1);
    assert_true(status == 1 && run.ticks == 100);
    CHECK_ERROR("cannot go on recording");
    assert_int_equal(RUN(&game, "--replay", tape), 0);
    CHECK_ERROR("cut short");
}
#endif

TEST(a_warm_tick_allocates_nothing_even_while_recording) {
    begin();
    game.record = tape;
    orr_app *app = test_app_with(&game);
    orr_random random = {5};
    size_t before = 0;
    for (int i = 0; i < 600; i++) {
        if (i == 300) before = test_allocations();
        act(app, &random);
        orr_app_frame(app);
    }
    assert_int_equal(test_allocations(), before);
}
