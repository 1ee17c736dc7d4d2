// Voyage's rules of motion: turn, thrust, gravity, scrolling and the forecast.
#include "play.h"

static const struct controls IDLE = {0}, BURN = {.thrust = true};
/// Out of the plain planet's pull.
static const orr_vec2 OPEN_SPACE = {-1500, 0};

static struct voyage *in_open_space(orr_vec2 velocity) {
    struct stage stage = plain_stage();
    struct voyage *voyage = open_voyage(&stage);
    put_ship(voyage, OPEN_SPACE, velocity);
    return voyage;
}

/// The acceleration of a ship at rest, measured over a tick.
static orr_vec2 pull_at(struct voyage *voyage, orr_vec2 offset) {
    put_ship(voyage, offset, (orr_vec2){0, 0});
    fly(voyage, IDLE, 1);
    return orr_vec2_scale(voyage->flight.velocity, 60);
}

TEST(the_ship_the_planets_and_the_explosion_scroll_and_the_hud_does_not) {
    struct game *game = open_mode(MODE_VOYAGE);
    const struct voyage *voyage = first_of(game, &voyage_kind);
    orr_node world = orr_app_world(game->app);
    assert_true(orr_node_is_within(voyage->ship, world));
    assert_true(orr_node_is_within(voyage->machine.bodies[FIRST_PLANET].node, world));
    assert_true(orr_node_is_within(find(game, "explosion"), world));
    assert_false(orr_node_is_within(game->hud, world));
}

TEST(left_and_right_turn_three_radians_a_second) {
    struct game *game = open_mode(MODE_VOYAGE);
    orr_node ship = find(game, "ship");
    float start = orr_node_rotation(ship);
    hold(game, ORR_KEY_RIGHT, 60);
    CHECK_NEAR(orr_angle_wrap(orr_node_rotation(ship) - start), 3, 1e-4);
    hold(game, ORR_KEY_LEFT, 20);
    CHECK_NEAR(orr_angle_wrap(orr_node_rotation(ship) - start), 2, 1e-4);
}

TEST(thrust_adds_360_a_second_along_the_heading) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    voyage->flight.heading = ORR_PI / 2;
    fly(voyage, BURN, 30);
    CHECK_VEC2(voyage->flight.velocity, 0, 180);
}

TEST(the_flame_is_a_child_behind_the_ship_that_shows_only_while_up_is_held) {
    struct game *game = open_mode(MODE_VOYAGE);
    orr_node ship = find(game, "ship"), flame = find(game, "flame");
    CHECK_SAME(orr_node_parent(flame), ship);
    assert_true(orr_node_z(flame) < 0 && orr_node_z(find(game, "hull")) >= 0);
    assert_false(orr_node_visible(flame));
    hold(game, ORR_KEY_UP, 1);
    assert_true(orr_node_visible(flame));
    run_ticks(game, 1);
    assert_false(orr_node_visible(flame));
}

TEST(thrust_stops_at_240) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    fly(voyage, BURN, 90);
    CHECK_VEC2(voyage->flight.velocity, 240, 0);
}

TEST(thrust_steers_a_faster_ship_without_changing_its_speed) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 400});
    fly(voyage, BURN, 30);
    CHECK_NEAR(orr_vec2_length(voyage->flight.velocity), 400, 0.01);
    assert_true(voyage->flight.velocity.x > 150);
}

TEST(a_slingshot_goes_past_the_top_speed) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    put_ship(voyage, (orr_vec2){-500, 250}, (orr_vec2){240, 0});
    fly(voyage, IDLE, 100);
    assert_true(orr_vec2_length(voyage->flight.velocity) > 300);
}

TEST(a_planet_pulls_with_gravity_times_diameter_over_distance) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    CHECK_VEC2(pull_at(voyage, (orr_vec2){200, 0}), -200, 0);
    CHECK_VEC2(pull_at(voyage, (orr_vec2){0, -320}), 0, 125);
}

TEST(pulls_add_and_with_no_reach_they_never_end) {
    struct stage stage = plain_stage();
    stage.bodies[SUN].gravity = 100;
    stage.bodies[FIRST_PLANET].reach = INFINITY;
    CHECK_VEC2(pull_at(open_voyage(&stage), (orr_vec2){-1000, 0}), 40 - 13, 0);
}

TEST(a_pull_fades_out_between_2_and_2_75_diameters) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    CHECK_VEC2(pull_at(voyage, (orr_vec2){400, 0}), -100, 0);
    CHECK_VEC2(pull_at(voyage, (orr_vec2){475, 0}), -40000.0 / 475 / 2, 0);
    CHECK_VEC2(pull_at(voyage, (orr_vec2){550, 0}), 0, 0);
}

TEST(one_speed_holds_an_orbit_of_any_radius_for_a_minute) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    for (int radius = 170; radius < 400; radius += 100) {
        put_ship(voyage, (orr_vec2){(float)radius, 0}, (orr_vec2){0, 200});
        for (int second = 0; second < 60; second++) {
            fly(voyage, IDLE, 60);
            CHECK_NEAR(orr_vec2_distance(voyage->flight.position, (orr_vec2){3000, 0}), radius,
                       radius * 0.02);
        }
    }
}

TEST(the_world_scrolls_by_just_enough_to_keep_a_margin_of_400) {
    struct voyage *voyage = in_open_space((orr_vec2){120, 0});
    orr_camera_teleport(test_scene(), voyage->flight.position);
    const orr_vec2 origin = {0, 0}, world = orr_node_to_global(test_world(), origin);
    fly(voyage, IDLE, 119);
    CHECK_VEC2(orr_node_to_global(test_world(), origin), world.x, world.y);
    fly(voyage, IDLE, 31);
    CHECK_NEAR(orr_node_global_position(voyage->ship).x, 1280 - 400, 0.01);
    CHECK_NEAR(orr_node_to_global(test_world(), origin).x, world.x - 60, 0.01);

    voyage->flight.velocity.x = -240;
    fly(voyage, IDLE, 150);
    CHECK_NEAR(orr_node_global_position(voyage->ship).x, 400, 0.01);
}

TEST(in_a_view_under_800_the_two_margins_do_not_fight) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 90});
    for (int i = 0; i < 60; i++) {
        fly(voyage, IDLE, 1);
        CHECK_NEAR(orr_node_global_position(voyage->ship).y, 360, 0.01);
    }
}

TEST(the_forecast_is_where_the_ship_then_goes_among_turning_arms) {
    struct stage stage;
    assert_true(stage_load_number(&stage, 2));
    struct voyage *voyage = open_voyage(&stage);
    fly(voyage, IDLE, 900);
    assert_true(voyage->machine.bodies[FIRST_PLANET].pace == 1);
    assert_int_equal(voyage->forecast.count, 150);
    orr_vec2 foreseen = voyage->forecast.points[149];
    fly(voyage, IDLE, 150);
    CHECK_NEAR(orr_vec2_distance(voyage->flight.position, foreseen), 0, 0.25);
}

TEST(the_forecast_turns_red_before_a_crash) {
    struct game *game = open_mode(MODE_VOYAGE);
    struct voyage *voyage = first_of(game, &voyage_kind);
    assert_int_equal(orr_color_rgb(orr_node_tint(find(game, "forecast"))), CYAN);
    put_ship(voyage, (orr_vec2){0, 300}, (orr_vec2){0, 0});
    run_ticks(game, 1);
    assert_int_equal(orr_color_rgb(orr_node_tint(find(game, "forecast"))), DANGER);
    run_ticks(game, voyage->forecast.count - 1);
    assert_int_equal(voyage->crashes, 0);
    run_ticks(game, 1);
    assert_int_equal(voyage->crashes, 1);
}

TEST(the_mouse_turns_the_ship_to_the_pointer_and_thrusts) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    fly(voyage, (struct controls){.seek = true, .pointer = {1500, 5000}}, 60);
    CHECK_NEAR(voyage->flight.heading, ORR_PI / 2, 0.04);
    assert_true(voyage->flight.velocity.y > 150);
}

TEST(a_ship_that_strays_far_from_the_machine_is_brought_home) {
    struct voyage *voyage = in_open_space((orr_vec2){0, 0});
    put_ship(voyage, (orr_vec2){1400, 0}, (orr_vec2){240, 0});
    fly(voyage, IDLE, 60);
    CHECK_NEAR(orr_vec2_distance(voyage->flight.position, (orr_vec2){3000, 0}), 250, 5);
    assert_int_equal(voyage->crashes, 0);
}
