// The game can be won, with a player's keys alone.
#include "belt/belt.h"
#include "play.h"
#include "shaft/shaft.h"
#include "workshop/workshop.h"

enum { MINUTE = 60 * 60 };

static struct game *autopilot(enum mode_id mode) {
    struct game *game = open_mode(mode);
    game->autopilot = true;
    return game;
}

static void check_whole_machine_is_in_view(const struct voyage *voyage) {
    for (int i = 0; i < voyage->machine.count; i++) {
        const struct body *body = &voyage->machine.bodies[i];
        if (body->plan.role != ROLE_SUN && body->plan.role != ROLE_PLANET) continue;
        assert_true(
            orr_rect_contains((orr_rect){430, 0, 850, 720}, orr_node_global_position(body->node)));
    }
}

TEST(the_autopilot_finishes_every_stage_and_each_ends_in_a_pull_back) {
    struct game *game = autopilot(MODE_VOYAGE);
    int total = 0;
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        assert_int_equal(game->outing.stage, stage);
        assert_int_equal(game->outing.banked, total);
        const struct voyage *voyage = first_of(game, &voyage_kind);
        for (int tick = 0; tick < 5 * MINUTE && voyage->phase != VOYAGE_WON; tick++)
            run_ticks(game, 1);
        assert_int_equal(voyage->phase, VOYAGE_WON);
        printf("%s: %.0f s, %d crashes, %d points\n", voyage->stage.name, voyage->seconds,
               voyage->crashes, voyage->score);
        total += voyage->score;
        run_ticks(game, 6 * 60);
        check_whole_machine_is_in_view(voyage);
        CHECK_NEAR(orr_node_alpha(find(game, "result")), 1, 0);
        run_ticks(game, 90);
    }
    assert_string_equal(menu_name(game), "Title");
    assert_int_equal(game->settings.best[MODE_VOYAGE], total);
    assert_int_equal(settings_load(game->app).best[MODE_VOYAGE], 0);
}

TEST(the_autopilot_clears_waves_of_the_belt) {
    struct game *game = autopilot(MODE_BELT);
    const struct belt *belt = first_of(game, &belt_kind);
    for (int tick = 0; tick < 3 * MINUTE && belt->wave < 3; tick++) run_ticks(game, 1);
    assert_int_equal(belt->wave, 3);
}

TEST(the_autopilot_lasts_a_minute_in_the_shaft) {
    struct game *game = autopilot(MODE_SHAFT);
    const struct shaft *shaft = first_of(game, &shaft_kind);
    run_ticks(game, MINUTE);
    assert_true(shaft->seconds > 55);
    assert_true(shaft->score > 2000);
}

TEST(the_autopilot_catches_out_each_cheap_test_in_the_workshop) {
    struct game *game = autopilot(MODE_WORKSHOP);
    const struct verdict *verdicts = ((struct workshop *)first_of(game, &workshop_kind))->verdicts;
    int wrong[TEST_COUNT] = {0};
    for (int tick = 0; tick < MINUTE / 2; tick++) {
        run_ticks(game, 1);
        for (int i = 0; i < TEST_COUNT; i++)
            wrong[i] += verdicts[i].collision != verdicts[TEST_PIXELS].collision;
    }
    for (int cheap = 0; cheap < TEST_SHAPES; cheap++)
        assert_true(wrong[cheap] > 2 * wrong[TEST_SHAPES] && wrong[cheap] > 30);
}
