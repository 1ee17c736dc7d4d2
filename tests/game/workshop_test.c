// The Workshop, played with the mouse and the keys.
#include "play.h"
#include "workshop/workshop.h"

enum { BOX, BAR, ROCK };

static void point_at(const struct game *game, orr_vec2 global) {
    orr_pointer_inject(game->app, global);
    run_ticks(game, 1);
}

/// Takes the held shape to a point of a fixed piece's own space.
static void move_to(const struct game *game, int piece, float x, float y) {
    const struct workshop *workshop = first_of(game, &workshop_kind);
    point_at(game, orr_node_to_global(workshop->fixed[piece].node, (orr_vec2){x, y}));
}

/// Reads the five cards: X for "Collision" and - for "No collision".
static void check_verdicts(const struct game *game, const char *expected) {
    static const char *const CARDS[] = {"Bounding boxes", "Centre distance", "Three hull points",
                                        "Exact shapes", "Pixels"};
    char read[TEST_COUNT + 1] = "?????";
    for (int i = 0; i < TEST_COUNT; i++) {
        const char *text = orr_text_string(find(game, CARDS[i]));
        if (strcmp(text, "Collision") == 0) read[i] = 'X';
        if (strcmp(text, "No collision") == 0) read[i] = '-';
    }
    assert_string_equal(read, expected);
}

TEST(the_shape_follows_the_mouse_in_place_of_the_cursor) {
    struct game *game = open_mode(MODE_WORKSHOP);
    const struct workshop *workshop = first_of(game, &workshop_kind);
    point_at(game, (orr_vec2){333, 222});
    CHECK_VEC2(orr_node_global_position(workshop->held.node), 333, 222);
    assert_true(workshop_mode.hides_cursor);
    hold(game, ORR_KEY_RIGHT, 30);
    CHECK_NEAR(orr_node_global_position(workshop->held.node).x, 333 + 130, 0.01);
}

TEST(the_wheel_and_the_keys_spin_scale_and_swap_the_shape) {
    struct game *game = open_mode(MODE_WORKSHOP);
    const struct workshop *workshop = first_of(game, &workshop_kind);
    orr_pointer_inject_wheel(game->app, (orr_vec2){0, 3});
    run_ticks(game, 1);
    CHECK_NEAR(orr_node_rotation(workshop->held.node), 0.5, 1e-4);
    hold(game, ORR_KEY_Q, 30);
    CHECK_NEAR(orr_node_rotation(workshop->held.node), -0.5, 1e-4);

    float scale = orr_node_scale(workshop->held.node).x;
    orr_pointer_inject_wheel(game->app, (orr_vec2){0, 6});
    tap(game, ORR_KEY_X);
    CHECK_NEAR(orr_node_scale(workshop->held.node).x / scale, exp(1 / 60.0), 1e-4);
    orr_pointer_inject_wheel(game->app, (orr_vec2){0, -6});
    hold(game, ORR_KEY_LEFT_SHIFT, 1);
    CHECK_NEAR(orr_node_scale(workshop->held.node).x / scale, exp(-29 / 60.0), 1e-4);

    tap(game, ORR_KEY_SPACE);
    CHECK_SAME(orr_sprite_image(workshop->held.node), art_image(&game->art, "moon-ivory"));
}

TEST(all_five_agree_when_the_shape_is_far_off_or_well_inside) {
    struct game *game = open_mode(MODE_WORKSHOP);
    point_at(game, (orr_vec2){640, 600});
    check_verdicts(game, "-----");
    move_to(game, BOX, 0, 0);
    check_verdicts(game, "XXXXX");
}

TEST(boxes_raise_a_false_alarm_beside_the_bar) {
    struct game *game = open_mode(MODE_WORKSHOP);
    move_to(game, BAR, 0, -70);
    check_verdicts(game, "X----");
}

TEST(distance_and_points_miss_the_bar_when_it_passes_between_the_points) {
    struct game *game = open_mode(MODE_WORKSHOP);
    move_to(game, BAR, 110, 0);
    check_verdicts(game, "X--XX");
}

TEST(only_the_exact_tests_let_a_small_shape_into_the_rocks_hollow) {
    struct game *game = open_mode(MODE_WORKSHOP);
    hold(game, ORR_KEY_Z, 60);
    move_to(game, ROCK, 24, 1);
    check_verdicts(game, "XX---");
}

TEST(the_distance_threshold_starts_at_50_and_can_be_changed) {
    struct game *game = open_mode(MODE_WORKSHOP);
    move_to(game, BOX, 49 / 1.5f, 0);
    check_verdicts(game, "XXXXX");
    move_to(game, BOX, 51 / 1.5f, 0);
    check_verdicts(game, "X-XXX");
    hold(game, ORR_KEY_V, 3);
    check_verdicts(game, "XXXXX");
}
