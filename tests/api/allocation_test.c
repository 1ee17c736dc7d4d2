// Each of the engine's allocations fails in turn: it is reported, and nothing crashes or leaks.
#include "api/calls.h"

/// The seed picks a call's shapes and options, and so what it allocates.
enum { SEEDS = 4, TICKS = 3 };

static int failures;

static void check(bool right, const char *what, const char *problem, size_t nth) {
    if (right) return;
    print_error("%s %s when allocation %zu fails: %s\n", what, problem, nth, orr_error_last());
    failures++;
}

/// Gives false once the call makes fewer than `nth` allocations.
static bool fail_in_call(int index, uint64_t seed, size_t nth) {
    size_t held = test_bytes_held();
    const char *name = call_at(index).name;
    bed_open(ORR_OUTPUT_NONE, seed);
    orr_error_clear();
    attempt made = call_make(index, (attempt){.failing = nth});
    bool reached = made.allocations >= nth;
    check(!reached || made.errors > 0, name, "reports nothing", nth);
    // With no memory to list what moved, the move is made, and every collider is looked at again.
    bool goes_on = strcmp(name, "orr_node_move_and_slide") == 0;
    check(!reached || !made.changed || goes_on, name, "changes the scene", nth);
    orr_app_tick(bed.app);
    check(test_take_errors() == 0, name, "spoils the next tick", nth);
    bed_close();
    check(test_bytes_held() == held, name, "leaks", nth);
    return reached;
}

TEST(each_allocation_of_each_public_function_can_fail) {
    size_t count = 0;
    failures = 0;
    for (int index = 0; index < call_count(); index++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            for (size_t nth = 1; fail_in_call(index, seed, nth); nth++) count++;
        }
    }
    print_message("%zu allocations\n", count);
    assert_int_equal(failures, 0);
}

/// Something of everything that has work to do in a tick or a picture.
static void furnish(void) {
    static const char *const names[] = {
        "orr_tiling_create",        "orr_nine_slice_create",   "orr_animation_create",
        "orr_text_create",          "orr_graphics_circle",     "orr_graphics_polygon",
        "orr_emitter_burst",        "orr_emitter_set_rate",    "orr_map_make_solid",
        "orr_map_create",           "orr_tiles_create",        "orr_collider_create",
        "orr_node_set_velocity",    "orr_node_move_and_slide", "orr_tween_position",
        "orr_timer_every",          "orr_node_add_data",       "orr_node_listen",
        "orr_pointer_inject",       "orr_key_inject_text",     "orr_camera_follow",
        "orr_node_set_parallax",    "orr_node_set_sort_by_y",  "orr_node_set_z",
        "orr_sound_play",           "orr_save_set_string",     "orr_node_set_mask_rect",
        "orr_node_set_mask_sprite", "orr_node_set_filter",     "orr_sprite_set_shader",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_int_equal(call_make(call_named(names[i]), (attempt){0}).errors, 0);
    }
    // Enough children for their parent to index them.
    orr_node crowd = orr_container_create(orr_app_world(bed.app), NULL);
    for (int i = 0; i < 300; i++) {
        orr_sprite_create(crowd, &(orr_sprite_desc){.node.position = {60 + 40 * (float)i, 60}});
    }
    orr_scene_show_colliders(bed.scene, true);
    orr_key_inject(bed.app, ORR_MOUSE_LEFT, true);
}

/// Fails each allocation of `work` in a new app, and then runs `afterwards`, which must succeed.
static void sweep(orr_output output, void (*before)(void), void (*work)(void),
                  void (*afterwards)(size_t nth)) {
    size_t nth = 0;
    failures = 0;
    for (bool reached = true; reached;) {
        size_t held = test_bytes_held();
        bed_open(output, 1);
        if (before) before();
        size_t start = test_allocations();
        test_fail_allocation(++nth);
        work();
        test_fail_allocation(0);
        reached = test_allocations() - start >= nth;
        check(reached == (test_take_errors() > 0), "the app", "reports nothing", nth);
        if (afterwards) afterwards(nth);
        check(test_take_errors() == 0, "the app", "does not recover", nth);
        bed_close();
        check(test_bytes_held() == held, "the app", "leaks", nth);
    }
    print_message("%zu allocations\n", nth - 1);
    assert_int_equal(failures, 0);
}

static void play(void) {
    for (int i = 0; i < TICKS; i++) orr_app_tick(bed.app);
    orr_audio_mix(bed.app, (float[128]){0}, 64);
}

static void play_on(size_t nth) {
    (void)nth;
    play();
}

TEST(each_allocation_of_a_busy_tick_can_fail) {
    sweep(ORR_OUTPUT_NONE, furnish, play, play_on);
}

static void furnish_and_play(void) {
    furnish();
    play();
}

static void draw(void) {
    orr_app_draw(bed.app);
    orr_app_draw(bed.app);
}

static picture expected;

static void compare_picture(size_t nth) {
    check(picture_differences(take_picture(bed.app), expected, 0) == 0, "the next picture",
          "differs", nth);
}

/// Gives each picture just enough memory to get further than the one before, so that each
/// allocation fails at some point. Returns how many pictures that took.
static size_t draw_on_rations(void) {
    size_t pictures = 0;
    for (size_t nth = 1, errors = 1; errors > 0; pictures++) {
        size_t held = test_bytes_held();
        test_fail_allocations_from(nth);
        orr_app_draw(bed.app);
        test_fail_allocation(0);
        errors = (size_t)test_take_errors();
        nth = test_bytes_held() > held ? 1 : nth + 1;
    }
    return pictures;
}

TEST(each_allocation_of_a_picture_can_fail_and_the_next_is_right) {
    bed_open(ORR_OUTPUT_OFFSCREEN, 1);
    furnish_and_play();
    expected = take_picture(bed.app);
    bed_close();

    size_t held = test_bytes_held();
    failures = 0;
    bed_open(ORR_OUTPUT_OFFSCREEN, 1);
    furnish_and_play();
    size_t pictures = draw_on_rations();
    print_message("%zu pictures\n", pictures);
    compare_picture(pictures);
    bed_close();
    assert_true(failures == 0 && pictures > 1 && test_bytes_held() == held);

    // A new app for each allocation takes a minute, most of it in the driver's compiler.
    if (getenv("ORRERY_TEST_SEEDS"))
        sweep(ORR_OUTPUT_OFFSCREEN, furnish_and_play, draw, compare_picture);
}

static void use_app(orr_app *app, float dt) {
    (void)dt;
    orr_key_inject(app, ORR_KEY_A, true);
    orr_key_inject_text(app, "a");
    orr_save_set_string(app, "name", "kept");
}

static const char *save_path, *recording_path, *replay_path;

static void run_app(orr_app_desc desc) {
    static const orr_flag flags[] = {{"fast", NULL, NULL}, {0}};
    char words[][8] = {"game", "--fast", "--ticks", "3"};
    desc.tick = use_app;
    desc.flags = flags;
    desc.save_path = save_path;
    orr_run(4, (char *[]){words[0], words[1], words[2], words[3], NULL}, &desc);
}

static void record_and_replay(void) {
    run_app((orr_app_desc){.output = ORR_OUTPUT_NONE, .record = recording_path});
    run_app((orr_app_desc){.output = ORR_OUTPUT_NONE, .replay = replay_path});
    orr_app_destroy(
        orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_OFFSCREEN, .width = 8, .height = 8}));
}

static void read_save(size_t nth) {
    orr_app *app =
        orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_NONE, .save_path = save_path});
    check(orr_save_number(app, "best", 0) == 42, "the save", "is lost", nth);
    orr_app_destroy(app);
}

TEST(each_allocation_of_starting_saving_and_recording_can_fail) {
    save_path = test_path("save");
    orr_app *app =
        orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_NONE, .save_path = save_path});
    orr_save_set_number(app, "best", 42);
    orr_app_destroy(app);
    recording_path = test_path("recording");
    replay_path = test_path("replay");
    run_app((orr_app_desc){.output = ORR_OUTPUT_NONE, .record = replay_path});
    sweep(ORR_OUTPUT_NONE, NULL, record_and_replay, read_save);
}
