// A recorded run of each mode plays back the same. A replay ignores the autopilot's presses, so
// the recorded keys alone fly it.
#include "play.h"

static struct ending {
    uint64_t hash;
    int64_t ticks;
} ending;

static void (*stop_game)(orr_app *app);

static void note_ending(orr_app *app) {
    ending = (struct ending){orr_scene_hash(orr_app_scene(app)), orr_app_ticks(app)};
    stop_game(app);
}

/// Runs the game as its `main` does, but with no graphics. A NULL ends the flags.
static struct ending run_with(const char *const *flags) {
    char words[12][256], *argv[12];
    int argc = 0;
    for (; flags[argc]; argc++) {
        snprintf(words[argc], sizeof words[argc], "%s", flags[argc]);
        argv[argc] = words[argc];
    }
    struct game game;
    orr_app_desc desc = game_describe(&game);
    desc.output = ORR_OUTPUT_NONE;
    stop_game = desc.stop;
    desc.stop = note_ending;
    assert_int_equal(orr_run(argc, argv, &desc), 0);
    return ending;
}

#define RUN(...) run_with((const char *const[]){"wind-the-sky", __VA_ARGS__, NULL})

static void check_replay(const char *flag, const char *value) {

    const char *path = test_path("run.replay");
    struct ending recorded =
        RUN(flag, value, "--autopilot", "--seed", "7", "--ticks", "1500", "--record", path);
    struct ending replayed = RUN("--replay", path);
    assert_int_equal(replayed.ticks, 1500);
    assert_true(replayed.hash == recorded.hash);
    assert_true(RUN(flag, value, "--seed", "7", "--ticks", "1500").hash != recorded.hash);
}

TEST(voyage_replays) {
    check_replay("--stage", "4");
}

TEST(the_belt_replays) {
    check_replay("--mode", "belt");
}

TEST(the_shaft_replays) {
    check_replay("--mode", "shaft");
}

TEST(the_workshop_replays) {
    check_replay("--mode", "workshop");
}

TEST(the_autopilot_flag_alone_goes_straight_to_voyage) {

    uint64_t alone = RUN("--autopilot", "--ticks", "600").hash;
    assert_true(alone == RUN("--autopilot", "--ticks", "600", "--mode", "voyage").hash);
}
