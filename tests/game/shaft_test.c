// The Shaft's rules, played with the keys.
#include "play.h"
#include "shaft/shaft.h"

/// No gear falls but those that a test drops.
static struct shaft *quiet_shaft(const struct game *game) {
    struct shaft *shaft = first_of(game, &shaft_kind);
    orr_node_destroy_children(shaft->gears);
    shaft->next_gear = 1000;
    return shaft;
}

static void check_picture(const struct game *game, const char *frame) {
    CHECK_SAME(orr_sprite_image(find(game, "hull")), art_image(&game->art, frame));
}

TEST(the_ship_is_at_its_starting_place_before_the_first_tick) {
    CHECK_VEC2(orr_node_world_position(shaft_create(test_world(), (struct listener){0})->ship), 300,
               520);
}

TEST(the_arrows_move_the_ship_at_one_speed_in_any_direction) {
    struct game *game = open_mode(MODE_SHAFT);
    orr_node ship = quiet_shaft(game)->ship;
    hold(game, ORR_KEY_UP, 40);
    CHECK_VEC2(orr_node_position(ship), 300, 300);
    hold(game, ORR_KEY_LEFT, 20);
    run_ticks(game, 10);
    CHECK_VEC2(orr_node_position(ship), 190, 300);
    orr_key_inject(game->app, ORR_KEY_DOWN, true);
    hold(game, ORR_KEY_RIGHT, 20);
    CHECK_VEC2(orr_node_position(ship), 190 + 110 / sqrt(2), 300 + 110 / sqrt(2));
}

TEST(the_whole_picture_of_the_ship_is_held_inside_the_field) {
    struct game *game = open_mode(MODE_SHAFT);
    quiet_shaft(game);
    hold(game, ORR_KEY_LEFT, 120);
    hold(game, ORR_KEY_UP, 120);
    CHECK_RECT(orr_node_world_bounds(find(game, "hull")), 0, 0, 52, 60);
    hold(game, ORR_KEY_RIGHT, 120);
    hold(game, ORR_KEY_DOWN, 120);
    CHECK_RECT(orr_node_world_bounds(find(game, "hull")), 548, 540, 52, 60);
}

TEST(opposite_keys_cancel) {
    struct game *game = open_mode(MODE_SHAFT);
    for (int key = ORR_KEY_LEFT; key <= ORR_KEY_DOWN; key++)
        orr_key_inject(game->app, (orr_key)key, true);
    run_ticks(game, 20);
    CHECK_VEC2(orr_node_position(find(game, "ship")), 300, 520);
    check_picture(game, "ship");
}

TEST(the_ship_banks_the_way_it_moves_and_levels_otherwise) {
    struct game *game = open_mode(MODE_SHAFT);
    hold(game, ORR_KEY_LEFT, 3);
    check_picture(game, "ship-left");
    hold(game, ORR_KEY_RIGHT, 3);
    check_picture(game, "ship-right");
    hold(game, ORR_KEY_UP, 3);
    check_picture(game, "ship");
}

TEST(a_larger_gear_takes_more_shots) {
    struct game *game = open_mode(MODE_SHAFT);
    struct shaft *shaft = quiet_shaft(game);
    orr_node gear = shaft_add_gear(shaft, 1, (orr_vec2){300, 200}, (orr_vec2){0, 0});
    for (int shot = 0; shot < 3; shot++) {
        assert_true(orr_node_alive(gear));
        tap(game, ORR_KEY_SPACE);
        run_ticks(game, 30);
    }
    assert_false(orr_node_alive(gear));
    assert_int_equal(shaft->score, 80);
}

TEST(a_gear_costs_a_life_and_the_third_starts_the_game_again) {
    struct game *game = open_mode(MODE_SHAFT);
    struct shaft *shaft = quiet_shaft(game);
    orr_node gear = shaft_add_gear(shaft, 0, SHAFT_START, (orr_vec2){0, 0});
    shaft->score = 70;
    for (int lives = 2; lives >= 0; lives--) {
        run_ticks(game, 30);
        assert_int_equal(shaft->lives, lives);
        // The new ship is shielded for a while, though the gear is still on it.
        run_ticks(game, 130);
        assert_true(orr_node_visible(shaft->ship) || lives == 0);
        run_ticks(game, 15);
    }
    assert_int_equal(shaft->lives, 3);
    assert_int_equal(shaft->score, 0);
    assert_false(orr_node_alive(gear));
    assert_int_equal(game->settings.best[MODE_SHAFT], 70);
}
