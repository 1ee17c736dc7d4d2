// The Belt's rules.
#include "belt/belt.h"
#include "play.h"

static const struct controls IDLE = {0};

static void step(struct belt *belt, struct controls controls, int ticks) {
    for (int i = 0; i < ticks; i++) {
        belt_tick(belt, controls, ORR_TICK);
        orr_scene_step(test_scene(), ORR_TICK);
    }
}

static orr_node still_rock(const struct belt *belt, int size, orr_vec2 at) {
    orr_node node = rock_create(belt->rocks, size, at, 0);
    struct rock *rock = orr_node_data(node, &rock_kind);
    rock->velocity = (orr_vec2){0, 0};
    rock->spin = 0;
    return node;
}

/// One small rock stays in a corner, so that no wave starts.
static struct belt *empty_belt(void) {
    struct belt *belt = belt_create(test_world(), (struct listener){0});
    orr_node_destroy_children(belt->rocks);
    still_rock(belt, 0, (orr_vec2){100, 100});
    return belt;
}

static void put(struct belt *belt, struct flight flight) {
    belt->flight = flight;
    flight_place(&flight, belt->ship);
}

/// Shoots a rock from just beside it, with the ship taken out of harm's way afterwards.
static void shoot(struct belt *belt, orr_node rock) {
    orr_vec2 at = orr_node_position(rock);
    put(belt, (struct flight){.position = {at.x - 24, at.y}});
    belt->gun.cooldown = 0;
    gun_tick(&belt->gun, true, (orr_vec2){0, 0}, ORR_TICK);
    put(belt, (struct flight){.position = {-70, -50}});
    step(belt, IDLE, 1);
}

TEST(the_ship_wraps_80_past_the_sides_and_60_past_the_top_and_bottom) {
    static const float CASES[][4] = {
        {-79, 300, -79, 300}, {-81, 300, 1360, 300}, {1359, 300, 1359, 300}, {1361, 300, -80, 300},
        {500, -59, 500, -59}, {500, -61, 500, 780},  {500, 779, 500, 779},   {500, 781, 500, -60},
    };
    struct belt *belt = empty_belt();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        put(belt, (struct flight){.position = {CASES[i][0], CASES[i][1]}});
        step(belt, IDLE, 1);
        CHECK_VEC2(orr_node_position(belt->ship), CASES[i][2], CASES[i][3]);
    }
}

TEST(wrapping_meets_nothing_on_the_way) {
    struct belt *belt = empty_belt();
    still_rock(belt, 2, (orr_vec2){640, 400});
    orr_node rock = still_rock(belt, 2, (orr_vec2){1361, 600});
    put(belt, (struct flight){.position = {-79, 400}, .velocity = {-240, 0}});
    step(belt, IDLE, 2);
    assert_false(belt->over);
    CHECK_VEC2(orr_node_position(belt->ship), 1356, 400);
    CHECK_VEC2(orr_node_position(rock), -80, 600);
}

TEST(the_ship_has_the_same_thrust_as_in_voyage) {
    struct belt *belt = empty_belt();
    step(belt, (struct controls){.thrust = true}, 30);
    CHECK_VEC2(belt->flight.velocity, 180, 0);
    step(belt, (struct controls){.thrust = true}, 30);
    CHECK_VEC2(belt->flight.velocity, 240, 0);
}

static bool concave(const struct rock *rock) {
    for (int i = 0; i < ROCK_CORNERS; i++) {
        orr_vec2 a = rock->outline[i], b = rock->outline[(i + 1) % ROCK_CORNERS];
        orr_vec2 c = rock->outline[(i + 2) % ROCK_CORNERS];
        if (orr_vec2_cross(orr_vec2_sub(b, a), orr_vec2_sub(c, b)) < 0) return true;
    }
    return false;
}

TEST(a_game_starts_with_four_concave_rocks_well_away_from_the_ship) {
    for (int game = 0; game < 50; game++) {
        struct belt *belt = belt_create(test_world(), (struct listener){0});
        assert_int_equal(orr_kind_count(test_scene(), &rock_kind), 4);
        for (orr_each rock = {0}; orr_kind_next(test_scene(), &rock_kind, &rock);) {
            assert_true(concave(rock.data));
            assert_true(orr_node_distance(rock.node, belt->ship) > 200);
        }
        orr_node_destroy(belt->node);
    }
}

TEST(a_shot_is_removed_when_it_hits_and_one_rock_becomes_two_and_then_four) {
    struct belt *belt = empty_belt();
    still_rock(belt, ROCK_LARGEST, (orr_vec2){800, 400});
    // The rock in the corner is the first child, and the oldest piece the second.
    static const int PIECES[] = {2, 3, 4, 3, 2, 1, 0};
    for (size_t i = 0; i < sizeof PIECES / sizeof *PIECES; i++) {
        orr_node oldest = orr_node_child(belt->rocks, 1);
        orr_node_teleport(oldest, (orr_vec2){300 + 150 * (float)i, 550});
        shoot(belt, oldest);
        assert_false(orr_node_alive(oldest));
        assert_int_equal(orr_kind_count(test_scene(), &shot_kind), 0);
        assert_int_equal(orr_node_child_count(belt->rocks) - 1, PIECES[i]);
    }
    assert_int_equal(belt->score, 20 + 2 * 50 + 4 * 100);
}

TEST(a_shot_never_passes_through_a_rock_however_fast) {
    struct belt *belt = empty_belt();
    for (int speed = 0; speed < 30000; speed += 1700) {
        orr_node rock = still_rock(belt, 0, (orr_vec2){1000, 360});
        belt->gun.cooldown = 0;
        gun_tick(&belt->gun, true, (orr_vec2){(float)speed, 0}, ORR_TICK);
        step(belt, IDLE, 40);
        assert_false(orr_node_alive(rock));
    }
}

TEST(the_hull_meets_the_rocks_outline_and_not_its_box) {
    struct belt *belt = empty_belt();
    orr_node rock = still_rock(belt, ROCK_LARGEST, (orr_vec2){300, 400});
    const struct rock *data = orr_node_data(rock, &rock_kind);
    orr_rect box = orr_shape_bounds(orr_shape_polygon(data->outline, ROCK_CORNERS),
                                    orr_node_world_matrix(rock));
    // Nose first, four pixels into the box's corner, and then on until it touches.
    orr_vec2 corner = {box.x + 4, box.y + 4}, along = orr_vec2_polar(ORR_PI / 4, 1);
    put(belt, (struct flight){.position = orr_vec2_sub(corner, orr_vec2_scale(along, 24)),
                              .heading = ORR_PI / 4});
    step(belt, IDLE, 2);
    assert_false(belt->over);
    belt->flight.velocity = orr_vec2_scale(along, 30);
    for (int i = 0; i < 120 && !belt->over; i++) step(belt, IDLE, 1);
    assert_true(belt->over);
    assert_true(orr_node_overlap(belt->ship, rock).depth <= 0.51f);
}

static float pace_of_first_rock(struct belt *belt) {
    orr_node node = orr_node_child(belt->rocks, 0);
    orr_vec2 from = orr_node_position(node);
    step(belt, IDLE, 10);
    const struct rock *rock = orr_node_data(node, &rock_kind);
    return orr_vec2_distance(from, orr_node_position(node)) * 6 / orr_vec2_length(rock->velocity);
}

static void clear_wave(struct belt *belt) {
    orr_node_destroy_children(belt->rocks);
    step(belt, IDLE, 92);
}

TEST(each_wave_is_quicker) {
    struct belt *belt = belt_create(test_world(), (struct listener){0});
    for (int wave = 1; wave <= 3; wave++) {
        assert_int_equal(belt->wave, wave);
        assert_int_equal(orr_node_child_count(belt->rocks), 3 + wave);
        CHECK_NEAR(pace_of_first_rock(belt), 1 + 0.18 * (wave - 1), 0.001);
        clear_wave(belt);
    }
}

TEST(game_over_resets_the_ship_the_rocks_the_pace_and_the_score) {
    struct belt *belt = belt_create(test_world(), (struct listener){0});
    clear_wave(belt);
    shoot(belt, orr_node_child(belt->rocks, 0));
    assert_true(belt->score > 0);
    orr_node old = orr_node_child(belt->rocks, 0);
    put(belt,
        (struct flight){.position = orr_node_position(old), .velocity = {50, 9}, .heading = 2});
    step(belt, IDLE, 1);
    assert_true(belt->over);
    for (int i = 0; i < 180 && belt->over; i++) step(belt, IDLE, 1);

    assert_true(orr_node_visible(belt->ship));
    CHECK_VEC2(orr_node_position(belt->ship), 640, 360);
    CHECK_NEAR(orr_node_rotation(belt->ship), 0, 0);
    CHECK_VEC2(belt->flight.velocity, 0, 0);
    assert_false(orr_node_alive(old));
    assert_int_equal(orr_node_child_count(belt->rocks), 4);
    assert_int_equal(belt->score, 0);
    CHECK_NEAR(pace_of_first_rock(belt), 1, 0.001);
}
