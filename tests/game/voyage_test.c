// Voyage's rules of play: crashes, laps, arms, shots, the Hound, scoring and winning.
#include "play.h"

static const struct controls IDLE = {0};
static const orr_vec2 AT_REST = {0, 0};

/// The plain stage with no pull, so that the ship stays where it is put.
static struct stage weightless_stage(void) {
    struct stage stage = plain_stage();
    stage.bodies[FIRST_PLANET].gravity = 0;
    return stage;
}

/// Carries the ship round the planet in steps of a hundredth of a turn.
static void carry_round(struct voyage *voyage, float radius, int from, int to,
                        struct controls controls) {
    for (int step = from;; step += to > from ? 1 : -1) {
        put_ship(voyage, orr_vec2_polar(ORR_TAU * (float)step / 100, radius), AT_REST);
        fly(voyage, controls, 1);
        if (step == to) return;
    }
}

TEST(a_crash_is_half_the_diameter_plus_25_from_the_centre_however_the_world_is_scrolled) {
    struct stage stage = weightless_stage();
    struct voyage *voyage = open_voyage(&stage);
    orr_camera_set_zoom(test_scene(), 0.3f);
    put_ship(voyage, orr_vec2_polar(1, 125.1f), AT_REST);
    fly(voyage, IDLE, 5);
    assert_int_equal(voyage->phase, VOYAGE_FLYING);
    put_ship(voyage, orr_vec2_polar(1, 124.9f), AT_REST);
    fly(voyage, IDLE, 1);
    assert_int_equal(voyage->phase, VOYAGE_WRECKED);
}

TEST(a_crash_hides_the_ship_and_plays_the_explosion_there_once_from_frame_0) {
    struct game *game = open_mode(MODE_VOYAGE);
    struct voyage *voyage = first_of(game, &voyage_kind);
    orr_node explosion = find(game, "explosion");
    for (int crash = 1; crash <= 2; crash++) {
        assert_false(orr_node_visible(explosion));
        put_ship(voyage, (orr_vec2){0, 60.0f * (float)crash}, AT_REST);
        run_ticks(game, 1);
        assert_false(orr_node_visible(voyage->ship));
        assert_true(orr_node_visible(explosion));
        orr_vec2 wreck = orr_node_world_position(voyage->ship);
        CHECK_VEC2(orr_node_world_position(explosion), wreck.x, wreck.y);
        assert_int_equal(orr_animation_frame(explosion), 0);

        // The wreck lies inside the planet all this while.
        int frame = 0;
        for (; orr_animation_playing(explosion); run_ticks(game, 1)) {
            assert_in_range(orr_animation_frame(explosion), frame, frame + 1);
            frame = orr_animation_frame(explosion);
        }
        assert_int_equal(frame, 46);
        assert_int_equal(voyage->crashes, crash);
        run_ticks(game, 10);
    }
}

TEST(the_explosion_has_47_frames_of_256_by_248) {
    orr_clip_desc clip = orr_clip_describe(open_game(ORR_OUTPUT_NONE)->art.explosion);
    assert_int_equal(clip.count, 47);
    for (int i = 0; i < clip.count; i++) {
        CHECK_VEC2(orr_image_size(clip.images[i]), 256, 248);
        CHECK_VEC2(orr_image_pivot(clip.images[i]), 0.5, 0.5);
    }
}

TEST(respawn_takes_under_a_second_and_lit_planets_stay_lit) {
    struct game *game = open_mode(MODE_VOYAGE);
    struct voyage *voyage = first_of(game, &voyage_kind);
    run_ticks(game, 600);
    assert_int_equal(voyage->multiplier, 2);
    put_ship(voyage, (orr_vec2){50, 0}, AT_REST);
    run_ticks(game, 1);
    assert_int_equal(voyage->phase, VOYAGE_WRECKED);
    run_ticks(game, 58);
    assert_int_equal(voyage->phase, VOYAGE_FLYING);
    assert_true(orr_node_visible(voyage->ship));
    assert_true(voyage->machine.bodies[FIRST_PLANET].lit);
    assert_int_equal(voyage->multiplier, 1);
}

TEST(a_full_turn_either_way_lights_a_planet) {
    for (int side = -1; side <= 1; side += 2) {
        struct stage stage = weightless_stage();
        struct voyage *voyage = open_voyage(&stage);
        carry_round(voyage, 300, 0, 99 * side, IDLE);
        assert_int_equal(voyage->machine.dark, 1);
        carry_round(voyage, 300, 99 * side, 101 * side, IDLE);
        assert_int_equal(voyage->machine.dark, 0);
        orr_node_destroy(voyage->node);
    }
}

TEST(turning_back_undoes_a_lap) {
    struct stage stage = weightless_stage();
    struct voyage *voyage = open_voyage(&stage);
    static const int TURNS[] = {0, 80, 10, 95};
    for (int leg = 0; leg < 3; leg++) carry_round(voyage, 300, TURNS[leg], TURNS[leg + 1], IDLE);
    CHECK_NEAR(voyage->laps[FIRST_PLANET].swept, 0.95 * ORR_TAU, 1e-3);
    assert_int_equal(voyage->machine.dark, 1);
}

TEST(leaving_the_reach_starts_a_lap_afresh) {
    struct stage stage = weightless_stage();
    struct voyage *voyage = open_voyage(&stage);
    carry_round(voyage, 399, 0, 80, IDLE);
    carry_round(voyage, 401, 80, 81, IDLE);
    carry_round(voyage, 399, 81, 179, IDLE);
    assert_int_equal(voyage->machine.dark, 1);
    carry_round(voyage, 399, 179, 183, IDLE);
    assert_int_equal(voyage->machine.dark, 0);
}

TEST(a_lit_planets_arm_turns_and_carries_its_moons_and_the_arms_on_it) {
    struct stage stage = weightless_stage();
    stage.bodies[FIRST_PLANET].turn = 0.02f;
    stage.bodies[2] = (struct body_plan){
        .role = ROLE_MOON, .parent = 1, .diameter = 20, .arm = 150, .turn = 0.1f};
    stage.bodies[3] = (struct body_plan){
        .role = ROLE_PLANET, .parent = 1, .diameter = 100, .reach = 200, .arm = 700, .turn = 1};
    stage.body_count = 4;
    stage.planet_count = 2;
    struct voyage *voyage = open_voyage(&stage);
    struct body *bodies = voyage->machine.bodies;
    put_ship(voyage, (orr_vec2){-1500, 0}, AT_REST);
    fly(voyage, IDLE, 60);
    CHECK_VEC2(orr_node_world_position(bodies[2].node), 3150, 0);

    machine_light(&voyage->machine, &bodies[FIRST_PLANET]);
    fly(voyage, IDLE, 600);
    float turned = orr_vec2_angle(bodies[1].position);
    CHECK_NEAR(turned, 0.15, 0.001);
    CHECK_NEAR(orr_vec2_angle(orr_vec2_sub(bodies[2].position, bodies[1].position)), 0.9, 0.003);
    // The dark planet's own arm is still, so it stays in line.
    CHECK_NEAR(orr_vec2_distance(bodies[3].position, orr_vec2_polar(turned, 3700)), 0, 0.01);
}

TEST(a_coasting_lap_raises_the_multiplier_and_a_powered_one_does_not) {
    for (int powered = 0; powered < 2; powered++) {
        struct stage stage = weightless_stage();
        struct voyage *voyage = open_voyage(&stage);
        carry_round(voyage, 300, 0, 102, (struct controls){.thrust = powered});
        assert_int_equal(voyage->multiplier, powered ? 1 : 2);
        assert_int_equal(voyage->score, powered ? 500 : 1000);
        orr_node_destroy(voyage->node);
    }
}

TEST(a_close_skim_raises_the_multiplier_once_for_each_body) {
    struct stage stage = weightless_stage();
    struct voyage *voyage = open_voyage(&stage);
    static const float MISSES[] = {170, 140, 140};
    for (int pass = 0; pass < 3; pass++) {
        put_ship(voyage, (orr_vec2){-450, MISSES[pass]}, (orr_vec2){240, 0});
        fly(voyage, IDLE, 220);
        assert_int_equal(voyage->multiplier, pass == 0 ? 1 : 2);
    }
    assert_int_equal(voyage->score, 200);
}

TEST(the_sun_is_a_crash_until_every_planet_is_lit_and_then_it_wins) {
    struct stage stage = weightless_stage();
    struct voyage *voyage = open_voyage(&stage);
    put_ship(voyage, (orr_vec2){-2900, 0}, AT_REST);
    fly(voyage, IDLE, 60);
    assert_int_equal(voyage->crashes, 1);
    carry_round(voyage, 300, 0, 102, IDLE);
    put_ship(voyage, (orr_vec2){-2900, 0}, AT_REST);
    fly(voyage, IDLE, 1);
    assert_int_equal(voyage->phase, VOYAGE_WON);
    assert_int_equal(voyage->score, 1000 + 57 * 25);
}

TEST(space_fires) {
    struct game *game = open_mode(MODE_VOYAGE);
    assert_null(first_of(game, &shot_kind));
    tap(game, ORR_KEY_SPACE);
    assert_int_equal(orr_kind_count(orr_app_scene(game->app), &shot_kind), 1);
    run_ticks(game, 90);
    assert_null(first_of(game, &shot_kind));
}

TEST(a_shot_breaks_a_rock_and_stops_at_a_planet) {
    struct stage stage = weightless_stage();
    stage.bodies[stage.body_count++] =
        (struct body_plan){.role = ROLE_ROCK, .diameter = 60, .arm = 2700};
    struct voyage *voyage = open_voyage(&stage);
    put_ship(voyage, (orr_vec2){-500, 0}, AT_REST);
    for (int shot = 0; shot < 2; shot++) {
        fly(voyage, (struct controls){.fire = true}, 1);
        fly(voyage, IDLE, 40);
        assert_int_equal(orr_kind_count(test_scene(), &shot_kind), 0);
        assert_false(orr_node_alive(voyage->machine.bodies[2].node));
        assert_int_equal(voyage->score, 50);
    }
}

/// The Hound is awake, `behind` to the left of the planet, and the ship is at `ship` from it.
static struct voyage *hunted(float behind, orr_vec2 ship) {
    struct stage stage = weightless_stage();
    stage.hound_speed = 140;
    stage.hound_delay = 1;
    struct voyage *voyage = open_voyage(&stage);
    put_ship(voyage, ship, AT_REST);
    fly(voyage, IDLE, 59);
    assert_false(orr_node_visible(voyage->hound.node));
    fly(voyage, IDLE, 10);
    assert_true(orr_node_visible(voyage->hound.node));
    voyage->hound.flight = (struct flight){.position = {3000 - behind, 0}};
    flight_place(&voyage->hound.flight, voyage->hound.node);
    return voyage;
}

TEST(the_hound_chases_through_shots_and_its_touch_is_a_crash) {
    struct voyage *voyage = hunted(1000, (orr_vec2){-1500, 0});
    for (int i = 0; i < 300 && voyage->phase == VOYAGE_FLYING; i++)
        fly(voyage, (struct controls){.fire = true}, 1);
    assert_int_equal(voyage->crashes, 1);
    assert_int_equal(voyage->score, 0);
    CHECK_NEAR(orr_vec2_distance(voyage->hound.flight.position, voyage->flight.position),
               HOUND_RADIUS + SHIP_RADIUS, 2.5);
}

TEST(the_hound_can_be_lured_into_a_planet_and_comes_back) {
    struct voyage *voyage = hunted(400, (orr_vec2){300, 0});
    fly(voyage, IDLE, 200);
    assert_false(voyage->hound.awake);
    assert_int_equal(voyage->score, 750);
    fly(voyage, IDLE, 12 * 60);
    assert_true(voyage->hound.awake);
}

TEST(an_edge_arrow_points_to_a_dark_planet_that_is_out_of_sight) {
    struct game *game = open_mode(MODE_VOYAGE);
    struct voyage *voyage = first_of(game, &voyage_kind);
    orr_node arrow = find(game, "planet arrow");
    assert_false(orr_node_visible(arrow));
    put_ship(voyage, (orr_vec2){0, 1100}, AT_REST);
    run_ticks(game, 2);
    assert_true(orr_node_visible(arrow));
    CHECK_NEAR(orr_node_rotation(arrow), -ORR_PI / 2, 0.2);
    assert_true(orr_rect_contains((orr_rect){0, 0, 1280, 160}, orr_node_global_position(arrow)));
    assert_false(orr_node_visible(find(game, "sun arrow")));
}
