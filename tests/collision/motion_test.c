// Travelling, pushing out and bouncing.
#include "fixtures.h"

static orr_node add_wall(float x) {
    return add(x, 0, box(0, -100, 2, 200));
}

static void push_out(const orr_contact *contact, void *user) {
    (void)user;
    orr_contact_push_out(contact);
}

static void bounce(const orr_contact *contact, void *user) {
    orr_contact_bounce(contact, *(const float *)user);
}

TEST(a_move_reports_the_thin_wall_that_it_passes) {
    event_log log = {0};
    orr_node wall = add_wall(20);
    orr_node bullet = add_with(test_world(), 0, 0, logged(box(0, 0, 4, 4), &log));
    orr_node_move(bullet, (orr_vec2){50, 0});
    test_step(1);
    assert_int_equal(log.begins, 1);
    CHECK_SAME(log.begun[0].other, wall);
    CHECK_VEC2(log.begun[0].normal, -1, 0);
    CHECK_NEAR(log.begun[0].point.x, 20, 1e-4);
    CHECK_NEAR(log.begun[0].depth, 50 * (1 - 0.32), 1e-4);
    CHECK_VEC2(orr_node_position(bullet), 50, 0);
    test_step(1);
    assert_int_equal(log.ends, 1);
}

TEST(setting_a_position_hits_nothing_on_the_way) {
    add_wall(20);
    orr_node ship = add(0, 0, circle(2));
    orr_node_set_velocity(ship, (orr_vec2){300, 0});
    test_step(1);
    orr_node_set_position(ship, (orr_vec2){100, 0});
    test_step(1);
    assert_int_equal(contact_count(), 0);
    orr_node_move(ship, (orr_vec2){50, 0});
    orr_node_set_position(ship, (orr_vec2){-100, 0});
    test_step(1);
    assert_int_equal(contact_count(), 0);
}

TEST(two_moves_in_a_tick_are_swept_round_their_corner) {
    event_log log = {0};
    orr_node second = add(100, 50, circle(3));
    orr_node first = add(50, 0, circle(3));
    add(50, 50, circle(3));
    orr_node runner = add_with(test_world(), 0, 0, logged(circle(1), &log));
    orr_node_move(runner, (orr_vec2){100, 0});
    orr_node_move(runner, (orr_vec2){0, 100});
    test_step(1);
    assert_int_equal(log.begins, 2);
    CHECK_SAME(log.begun[0].other, first);
    CHECK_VEC2(log.begun[0].point, 47, 0);
    CHECK_SAME(log.begun[1].other, second);
}

TEST(travellers_meet_only_if_they_are_at_one_place_at_one_time) {
    event_log log = {0};
    orr_node east = add_with(test_world(), -50, 0, logged(circle(1), &log));
    orr_node south = add(0, -50, circle(1));
    orr_node late = add(-30, -90, circle(1));
    orr_node_set_velocity(east, (orr_vec2){6000, 0});
    orr_node_set_velocity(south, (orr_vec2){0, 6000});
    orr_node_set_velocity(late, (orr_vec2){0, 6000});
    test_step(1);
    assert_int_equal(log.begins, 1);
    CHECK_SAME(log.begun[0].other, south);
    CHECK_VEC2(log.begun[0].point, -sqrt(0.5), -sqrt(0.5));
}

TEST(a_parent_that_travels_sweeps_its_children_in_world_space) {
    add_wall(20);
    orr_node frame =
        orr_container_create(test_world(), &(orr_node_desc){.rotation = 1, .scale = {2, -3}});
    orr_node carrier = orr_container_create(frame, NULL);
    add_with(carrier, 0, 0, (orr_collider_desc){.shape = circle(1)});
    orr_node_set_velocity(carrier, (orr_vec2){6000, 0});
    orr_node_set_time_scale(frame, 0.5f);
    test_step(1);
    CHECK_VEC2(orr_node_world_position(carrier), 50, 0);
    assert_int_equal(contact_count(), 1);
}

static void vanish(const orr_contact *contact, void *user) {
    *(orr_node *)user = contact->other;
    orr_node_destroy(contact->self);
}

TEST(a_shot_hits_the_nearest_target_first) {
    orr_node struck = {0};
    add_wall(60);
    orr_node near = add_wall(20);
    add_wall(40);
    orr_collider_desc shot = {
        .shape = orr_shape_point((orr_vec2){0, 0}), .on_begin = vanish, .user = &struck};
    orr_node_move(add_with(test_world(), 0, 0, shot), (orr_vec2){100, 0});
    test_step(1);
    CHECK_SAME(struck, near);
}

TEST(a_shot_born_inside_its_target_hits_it_but_leaving_is_no_second_hit) {
    add(0, 0, circle(10));
    orr_node shot = add(5, 0, circle(1));
    orr_node_move(shot, (orr_vec2){50, 0});
    test_step(1);
    assert_int_equal(contact_count(), 1);
    orr_node_move(shot, (orr_vec2){-50, 0});
    test_step(1);
    orr_node_move(shot, (orr_vec2){50, 0});
    test_step(1);
    assert_int_equal(contact_count(), 0);
}

TEST(pushing_out_after_a_fast_move_goes_back_to_the_first_wall) {
    add_wall(40);
    add_wall(20);
    orr_node ball =
        add_with(test_world(), 0, 0, (orr_collider_desc){.shape = circle(2), .on_begin = push_out});
    orr_node_move(ball, (orr_vec2){100, 50});
    test_step(1);
    CHECK_VEC2(orr_node_position(ball), 18, 9);
    assert_int_equal(contact_count(), 1);
}

TEST(a_body_on_two_tiles_is_pushed_out_once_under_any_parent) {
    add(-20, 0, box(0, 0, 20, 20));
    add(0, 0, box(0, 0, 20, 20));
    orr_node frame = orr_container_create(
        test_world(), &(orr_node_desc){.rotation = ORR_PI / 2, .scale = {2, 2}});
    orr_node crate = add_with(
        frame, 0, 0, (orr_collider_desc){.shape = box(-4, -4, 8, 8), .on_begin = push_out});
    orr_node_set_world_position(crate, (orr_vec2){0, -5});
    test_step(1);
    CHECK_VEC2(orr_node_world_position(crate), 0, -8);
}

TEST(a_fast_ball_never_leaves_its_room) {
    static const orr_vec2 ring[] = {{-60, -60}, {60, -60}, {60, 60}, {-60, 60}, {-60, -59},
                                    {-59, -59}, {-59, 59}, {59, 59}, {59, -59}, {-59.5f, -59.5f}};
    float lively = 1;
    orr_random random = {3};
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < (round % 2 ? 1 : 4); i++) {
            add(0, 0,
                round % 2 ? orr_shape_polygon(ring, 10)
                          : orr_shape_segment(ring[i], ring[(i + 1) % 4]));
        }
        orr_node ball =
            add_with(test_world(), 0, 0,
                     (orr_collider_desc){.shape = circle(4), .on_begin = bounce, .user = &lively});
        orr_vec2 velocity = random_vec2(&random, round < 10 ? 400 : 20000);
        orr_node_set_velocity(ball, velocity);
        for (int tick = 0; tick < 200; tick++) {
            test_step(1);
            assert_true(orr_rect_contains((orr_rect){-60, -60, 120, 120}, orr_node_position(ball)));
        }
        CHECK_NEAR(orr_vec2_length(orr_node_velocity(ball)) / orr_vec2_length(velocity), 1, 1e-3);
        orr_scene_clear(test_scene());
    }
}

TEST(a_dull_ball_comes_to_rest_on_a_thin_floor_and_rolls_along_it) {
    float dull = 0.3f;
    add(0, 0, orr_shape_segment((orr_vec2){-1000, 0}, (orr_vec2){1000, 0}));
    orr_node ball =
        add_with(test_world(), 0, -200,
                 (orr_collider_desc){.shape = circle(4), .on_begin = bounce, .user = &dull});
    orr_node_set_velocity(ball, (orr_vec2){60, 0});
    for (int tick = 0; tick < 300; tick++) {
        orr_node_set_velocity(ball, orr_vec2_add(orr_node_velocity(ball), (orr_vec2){0, 20}));
        test_step(1);
    }
    CHECK_NEAR(orr_node_position(ball).y, -4, 0.1);
    CHECK_NEAR(orr_node_position(ball).x, 300, 2);
}

TEST(bad_motion_is_reported_and_changes_nothing) {
    orr_node node = add(1, 2, circle(1));
    orr_node_move(node, (orr_vec2){NAN, 0});
    CHECK_ERROR("delta");
    orr_node_set_velocity(node, (orr_vec2){0, INFINITY});
    CHECK_ERROR("velocity");
    orr_node_move_and_slide(node, (orr_vec2){1, 0}, -1, NULL);
    CHECK_ERROR("dt");
    orr_node_move_and_slide(node, (orr_vec2){1, 0}, 1, &(orr_slide_desc){.max_slope = 2});
    CHECK_ERROR("max_slope");
    orr_contact_push_out(NULL);
    CHECK_ERROR("NULL");
    orr_contact_bounce(&(orr_contact){0}, 1);
    CHECK_ERROR("collider");
    test_step(1);
    CHECK_VEC2(orr_node_position(node), 1, 2);
}

TEST(a_shot_that_also_drifts_still_meets_a_fast_target) {
    for (int drifts_first = 0; drifts_first < 2; drifts_first++) {
        event_log log = {0};
        orr_node shot = add_with(test_world(), 0, 0, logged(circle(1), &log));
        orr_node_set_velocity(add(50, 0, box(0, -5, 2, 10)), (orr_vec2){-6000, 0});
        if (drifts_first) orr_node_move(shot, (orr_vec2){0, 1});
        orr_node_move(shot, (orr_vec2){99, 0});
        if (!drifts_first) orr_node_move(shot, (orr_vec2){0, 1});
        test_step(1);
        assert_int_equal(log.begins, 1);
        CHECK_VEC2(log.begun[0].normal, -1, 0);
        CHECK_NEAR(log.begun[0].point.x, drifts_first ? 25 : 25.5, 1e-3);
        orr_scene_clear(test_scene());
        test_step(1);
    }
}

TEST(parts_of_one_ship_do_not_meet_when_it_moves_twice_or_moves_and_turns) {
    orr_node ship = orr_container_create(test_world(), NULL);
    add_with(ship, 10, 0, (orr_collider_desc){.shape = circle(2)});
    add_with(ship, -10, 0, (orr_collider_desc){.shape = circle(2)});
    orr_node_move(ship, (orr_vec2){50, 0});
    orr_node_move(ship, (orr_vec2){0, 1});
    test_step(1);
    assert_int_equal(contact_count(), 0);
    orr_node_move(ship, (orr_vec2){50, 0});
    orr_node_rotate(ship, 0.05f);
    test_step(1);
    assert_int_equal(contact_count(), 0);
}

TEST(a_shot_that_wraps_after_its_move_meets_what_came_towards_it) {
    orr_node shot = add(0, 0, circle(1));
    orr_node_set_velocity(add(50, 0, circle(1)), (orr_vec2){-6000, 0});
    orr_node_move(shot, (orr_vec2){100, 0});
    orr_node_teleport(shot, (orr_vec2){500, 500});
    test_step(1);
    assert_int_equal(contact_count(), 1);
}

TEST(a_paused_subtree_stays_where_it_is_and_can_still_be_hit) {
    orr_node paused = orr_container_create(test_world(), NULL);
    orr_node target = add_with(paused, 50, 0, (orr_collider_desc){.shape = circle(1)});
    orr_node_set_velocity(target, (orr_vec2){0, 6000});
    orr_node_set_time_scale(paused, 0);
    orr_node_set_velocity(add(0, 0, circle(1)), (orr_vec2){6000, 0});
    test_step(1);
    CHECK_VEC2(orr_node_position(target), 50, 0);
    assert_int_equal(contact_count(), 1);
}

typedef struct zigzag {
    orr_vec2 start, moves[3];
    int count;
} zigzag;

/// Where it is at a time from 0 to 1, if it keeps to one speed.
static orr_vec2 zigzag_at(const zigzag *path, float time) {
    float left = 0;
    for (int i = 0; i < path->count; i++) left += time * orr_vec2_length(path->moves[i]);
    orr_vec2 place = path->start;
    for (int i = 0; i < path->count && left > 0; i++) {
        place = orr_vec2_add(place, orr_vec2_limit(path->moves[i], left));
        left -= orr_vec2_length(path->moves[i]);
    }
    return place;
}

TEST(zigzags_meet_when_a_fine_sampling_says_so) {
    orr_random random = {8};
    for (int round = 0; round < rounds(300); round++) {
        zigzag paths[2];
        for (int side = 0; side < 2; side++) {
            zigzag *path = &paths[side];
            *path = (zigzag){{side ? 30.0f : -30.0f, 0},
                             .count = orr_random_int(&random, side ? 0 : 2, 3)};
            orr_node node = add(path->start.x, 0, circle(12));
            for (int i = 0; i < path->count; i++) {
                path->moves[i] = random_vec2(&random, 80);
                orr_node_move(node, path->moves[i]);
            }
        }
        float least = INFINITY;
        for (int i = 0; i <= 1000; i++) {
            float time = (float)i / 1000;
            least = fminf(
                least, orr_vec2_distance(zigzag_at(&paths[0], time), zigzag_at(&paths[1], time)));
        }
        test_step(1);
        if (fabsf(least - 24) > 0.5f) assert_int_equal(contact_count(), least < 24);
        orr_scene_clear(test_scene());
    }
}

TEST(two_fast_balls_bounce_where_they_met_and_stay_in_their_room) {
    float lively = 1;
    orr_collider_desc ball = {.shape = circle(2), .on_begin = bounce, .user = &lively};
    add_wall(-30);
    add_wall(80);
    orr_node left = add_with(test_world(), 0, 0, ball);
    orr_node right = add_with(test_world(), 50, 0, ball);
    orr_node_set_velocity(left, (orr_vec2){6000, 0});
    orr_node_set_velocity(right, (orr_vec2){-6000, 0});
    test_step(1);
    CHECK_VEC2(orr_node_position(left), 23, 0);
    CHECK_VEC2(orr_node_position(right), 27, 0);
    for (int tick = 0; tick < 50; tick++) {
        test_step(1);
        assert_true(orr_node_position(left).x > -30 && orr_node_position(right).x < 80);
        assert_true(orr_node_position(left).x < orr_node_position(right).x);
    }
}

TEST(a_fast_bat_that_does_not_give_way_takes_the_ball_with_it) {
    orr_node ball =
        add_with(test_world(), 0, 0, (orr_collider_desc){.shape = circle(2), .on_begin = push_out});
    orr_node bat = add_wall(50);
    orr_node_move(bat, (orr_vec2){-100, 0});
    test_step(1);
    CHECK_VEC2(orr_node_position(bat), -50, 0);
    CHECK_VEC2(orr_node_position(ball), -52, 0);
}

TEST(a_ball_bounces_off_a_moving_bat_as_the_bat_sees_it) {
    static const struct {
        float ball, restitution, pace, expected;
    } cases[] = {{0, 1, 1, -240},  {60, 1, 1, -300},    {-60, 1, 1, -180},
                 {60, 0, 1, -120}, {60, 0.5f, 1, -210}, {60, 1, 0, -60}};
    for (int i = 0; i < 12; i++) {
        float restitution = cases[i / 2].restitution;
        orr_node ball = add_with(
            test_world(), 0, 0,
            (orr_collider_desc){.shape = circle(2), .on_begin = bounce, .user = &restitution});
        orr_node arm = orr_container_create(test_world(), NULL);
        orr_node bat = add_with(arm, 10, 0, (orr_collider_desc){.shape = box(0, -99, 9, 198)});
        if (cases[i / 2].ball != 0) orr_node_set_velocity(ball, (orr_vec2){cases[i / 2].ball, 0});
        orr_node_set_velocity(i % 2 ? arm : bat, (orr_vec2){-120, 30});
        orr_node_set_time_scale(arm, cases[i / 2].pace);
        test_step(20);
        CHECK_VEC2(orr_node_velocity(ball), cases[i / 2].expected, 0);
        orr_scene_clear(test_scene());
    }
}

TEST(balls_that_bounce_off_each_other_keep_their_speeds) {
    float lively = 1;
    orr_random random = {8};
    orr_node balls[30];
    for (int side = 0; side < 4; side++) {
        orr_node_set_rotation(add(0, 0, box(60, -99, 40, 198)), ORR_PI / 2 * (float)side);
    }
    for (int i = 0; i < 30; i++) {
        orr_vec2 at = random_vec2(&random, 50);
        balls[i] =
            add_with(test_world(), at.x, at.y,
                     (orr_collider_desc){.shape = circle(4), .on_begin = bounce, .user = &lively});
        orr_node_set_velocity(balls[i], orr_vec2_polar((float)i, 10 * (float)i));
    }
    test_step(300);
    for (int i = 0; i < 30; i++)
        CHECK_NEAR(orr_vec2_length(orr_node_velocity(balls[i])), 10 * i, 0.01);
}
