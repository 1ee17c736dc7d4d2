// Move and slide.
#include "fixtures.h"

typedef struct walker {
    orr_node node;
    orr_slide slide;
    orr_slide_desc desc;
} walker;

/// Its origin is at its feet.
static walker add_walker(float x, float y) {
    return (walker){.node = add(x, y, box(-6, -20, 12, 20))};
}

static void walk(walker *one, float speed, int ticks) {
    while (ticks-- > 0) {
        orr_vec2 velocity = {speed, one->slide.velocity.y + 30};
        one->slide = orr_node_move_and_slide(one->node, velocity, ORR_TICK, &one->desc);
        test_step(1);
    }
}

static void check_at(const walker *one, float x, float y) {
    CHECK_NEAR(orr_node_world_position(one->node).x, x, 0.05);
    CHECK_NEAR(orr_node_world_position(one->node).y, y, 0.05);
}

TEST(a_box_slides_over_abutting_tiles_without_catching) {
    for (int round = 0; round < 3; round++) {
        float far = round == 2 ? 1e6f : 0;
        for (int i = 0; i < 50; i++) add(far + 16 * (float)i, far, box(0, 0, 16, 16));
        walker hero = add_walker(far + 10, far + (round == 1 ? 0.5f : 0));
        for (int tick = 0; tick < 300; tick++) {
            walk(&hero, 120, 1);
            assert_true(hero.slide.on_floor && !hero.slide.on_wall);
            CHECK_VEC2(hero.slide.velocity, 120, 0);
        }
        CHECK_NEAR(orr_node_position(hero.node).x, far + 610, 0.05);
        orr_scene_clear(test_scene());
    }
}

TEST(landing_corner_on_corner_at_a_seam_is_no_wall) {
    for (int first = 0; first < 2; first++) {
        for (int i = 0; i < 2; i++) add(i == first ? 0.0f : 64.0f, 0, box(0, 0, 64, 16));
        for (int drop = 2; drop < 30; drop += 9) {
            walker hero = add_walker(48, (float)-drop);
            orr_slide slide =
                orr_node_move_and_slide(hero.node, (orr_vec2){20, 2 * (float)drop}, 1, NULL);
            assert_true(slide.on_floor && !slide.on_wall);
            check_at(&hero, 68, 0);
            orr_node_destroy(hero.node);
        }
        orr_scene_clear(test_scene());
    }
}

TEST(floors_walls_and_ceilings_are_told_apart) {
    orr_node floor = add(0, 0, box(-100, 0, 200, 10));
    orr_node wall = add(50, 0, box(0, -100, 1, 100));
    add(0, -60, box(-100, -1, 200, 1));
    walker hero = add_walker(0, -30);
    walk(&hero, 5000, 30);
    check_at(&hero, 44, 0);
    assert_true(hero.slide.on_floor && hero.slide.on_wall && !hero.slide.on_ceiling);
    CHECK_SAME(hero.slide.floor, floor);
    CHECK_SAME(hero.slide.wall, wall);
    CHECK_VEC2(hero.slide.floor_normal, 0, -1);
    CHECK_VEC2(hero.slide.wall_normal, -1, 0);
    CHECK_VEC2(hero.slide.velocity, 0, 0);

    hero.slide.velocity.y = -300;
    walk(&hero, 100, 1);
    assert_true(!hero.slide.on_floor && hero.slide.on_wall);
    CHECK_VEC2(hero.slide.velocity, 0, -270);
    hero.slide.velocity.y = -9000;
    walk(&hero, -60, 1);
    check_at(&hero, 43, -40);
    assert_true(hero.slide.on_ceiling && !hero.slide.on_floor);
    CHECK_VEC2(hero.slide.velocity, -60, 0);
}

TEST(a_walker_stands_on_a_slope_follows_it_down_and_cannot_climb_a_cliff) {
    static const orr_vec2 hill[] = {{-400, 0},   {0, 0},    {200, -100}, {300, -100},
                                    {340, -300}, {340, 50}, {-400, 50}};
    add(0, 0, orr_shape_polygon(hill, 7));
    walker hero = add_walker(-26, 0);
    walk(&hero, 120, 60);
    check_at(&hero, 94, -50);
    walk(&hero, 0, 60);
    check_at(&hero, 94, -50);
    walk(&hero, 120, 150);
    check_at(&hero, 294, -100);
    assert_true(hero.slide.on_wall && hero.slide.on_floor);
    for (int tick = 0; tick < 80; tick++) {
        walk(&hero, -300, 1);
        assert_true(hero.slide.on_floor);
    }
    check_at(&hero, -106, 0);
}

TEST(with_a_slope_of_zero_only_level_ground_is_a_floor_whichever_way_is_up) {
    for (int turn = 0; turn < 40; turn++) {
        float angle = 0.157f * (float)turn;
        bool level = turn % 3 != 2;
        orr_node_set_rotation(add(0, 0, box(-100, 0, 200, 10)), angle + (level ? 0 : 0.01f));
        orr_vec2 up = orr_vec2_rotate((orr_vec2){0, -1}, angle);
        orr_node ball = add(30 * up.x, 30 * up.y, orr_shape_circle((orr_vec2){0, 0}, 5));
        orr_slide slide = orr_node_move_and_slide(ball, orr_vec2_scale(up, -26), 1,
                                                  &(orr_slide_desc){.up = up, .zero_slope = true});
        assert_int_equal(slide.on_floor, level);
        assert_int_equal(slide.on_wall, !level);
        orr_scene_clear(test_scene());
    }
}

TEST(a_one_way_platform_blocks_only_from_above) {
    add(0, 0, box(-100, 0, 200, 10));
    add_with(test_world(), 0, -50,
             (orr_collider_desc){.shape = box(-30, 0, 60, 4), .one_way = true});
    walker hero = add_walker(0, 0);
    hero.slide.velocity.y = -600;
    walk(&hero, 0, 60);
    check_at(&hero, 0, -50);
    assert_true(hero.slide.on_floor);
    hero.desc.drop_through = true;
    walk(&hero, 0, 1);
    hero.desc.drop_through = false;
    walk(&hero, 0, 60);
    check_at(&hero, 0, 0);
}

TEST(a_slide_reports_sensors_and_passes_what_it_ignores) {
    event_log log = {0};
    orr_collider_desc coin = logged(circle(1), &log);
    coin.sensor = true;
    add_with(test_world(), 50, -10, coin);
    add_with(test_world(), 80, -10, (orr_collider_desc){.shape = circle(9), .ignores = 1});
    walker hero = add_walker(0, 0);
    add_with(hero.node, 4, -10, (orr_collider_desc){.shape = circle(5), .layers = 2, .ignores = 1});
    orr_node_move_and_slide(hero.node, (orr_vec2){200, 0}, 1, NULL);
    test_step(1);
    check_at(&hero, 200, 0);
    assert_int_equal(log.begins, 1);
}

TEST(seen_from_above_every_surface_is_a_wall_under_any_parent) {
    add(0, 0, orr_shape_segment((orr_vec2){-200, 150}, (orr_vec2){200, -50}));
    orr_node frame =
        orr_container_create(test_world(), &(orr_node_desc){.rotation = 2, .scale = {-4, 4}});
    walker puck = {.node = add_with(frame, 0, 0, (orr_collider_desc){.shape = circle(1)})};
    orr_slide slide = orr_node_move_and_slide(puck.node, (orr_vec2){0, 100}, 1,
                                              &(orr_slide_desc){.top_down = true});
    assert_true(slide.on_wall && !slide.on_floor);
    CHECK_VEC2(slide.velocity, -40, 20);
    float free = 50 - 2 * sqrtf(5);
    check_at(&puck, -0.4f * (100 - free), free + 0.2f * (100 - free));
}

TEST(a_slider_never_ends_inside_a_jumble) {
    orr_random random = {5};
    for (int round = 0; round < rounds(4); round++) {
        orr_node rocks[40];
        for (int i = 0; i < 40; i++) {
            specimen rock;
            random_specimen(&random, &rock);
            orr_node_desc desc =
                random_pose(&random, orr_vec2_polar((float)i, 90 + (float)(i % 3) * 10));
            rocks[i] = orr_container_create(test_world(), &desc);
            orr_collider_create(rocks[i], &(orr_collider_desc){.shape = rock.shape});
        }
        orr_node hero = add(0, 0, round % 2 ? circle(5) : box(-4, -6, 8, 12));
        for (int tick = 0; tick < 200; tick++) {
            orr_vec2 velocity = orr_vec2_sub(random_vec2(&random, 130), orr_node_position(hero));
            orr_node_move_and_slide(hero, velocity, 1,
                                    &(orr_slide_desc){.top_down = round % 4 < 2});
            for (int i = 0; i < 40; i++)
                assert_true(orr_node_overlap(hero, rocks[i]).depth < 0.05f);
        }
        orr_scene_clear(test_scene());
    }
}

TEST(a_walker_placed_on_a_one_way_platform_stands_there) {
    add_with(test_world(), 0, 0, (orr_collider_desc){.shape = box(-30, 0, 60, 4), .one_way = true});
    walker hero = add_walker(0, 0);
    walk(&hero, 0, 10);
    check_at(&hero, 0, 0);
    assert_true(hero.slide.on_floor);
}

TEST(a_rising_one_way_lift_catches_a_walker_from_any_height_and_carries_it) {
    for (int height = 1; height < 20; height++) {
        orr_node lift = orr_container_create(test_world(), NULL);
        add_with(lift, 0, 0, (orr_collider_desc){.shape = box(-30, 0, 60, 4), .one_way = true});
        orr_node_set_velocity(lift, (orr_vec2){0, -120});
        walker hero = add_walker(0, (float)-height);
        walk(&hero, 0, 30);
        assert_true(hero.slide.on_floor);
        check_at(&hero, 0, -58);
        hero.desc.drop_through = true;
        walk(&hero, 0, 1);
        hero.desc.drop_through = false;
        walk(&hero, 0, 1);
        assert_false(hero.slide.on_floor);
        orr_scene_clear(test_scene());
    }
}

TEST(a_rider_makes_no_contact_with_the_lift_that_is_its_parent) {
    orr_node lift = add(0, 0, orr_shape_segment((orr_vec2){-500, 0}, (orr_vec2){500, 0}));
    walker hero = {
        .node = add_with(lift, 0, -0.01f, (orr_collider_desc){.shape = box(-6, -20, 12, 20)})};
    for (int tick = 0; tick < 20; tick++) {
        orr_vec2 rise = {1, tick % 2 ? 5.0f : -5.0f};
        orr_node_set_velocity(lift, orr_vec2_scale(rise, tick < 10 ? 60.0f : 0));
        if (tick >= 10) orr_node_move(lift, rise);
        walk(&hero, 120, 1);
        assert_true(hero.slide.on_floor);
        assert_int_equal(contact_count(), 0);
    }
}

TEST(a_one_way_lift_carries_a_walker_however_it_is_moved) {
    enum { BEFORE, AFTER, BOTH, BY_PARENT, BY_TWEEN, BY_STRETCH, WAYS };
    for (int round = 0; round < 2 * WAYS; round++) {
        int way = round / 2;
        float rise = round % 2 ? 16 : 1; // the quicker one is nearer its head than its feet
        for (int i = 0; i < 40; i++) add(1000, 20 * (float)i, circle(1));
        orr_node frame = orr_container_create(test_world(), NULL);
        orr_node lift = add_with(
            frame, 0, 1, (orr_collider_desc){.shape = box(-30, -1, 60, 1), .one_way = true});
        walker hero = add_walker(0, -1);
        walk(&hero, 0, 40); // long enough to be taken for still
        if (way == BY_TWEEN) orr_tween_position(lift, (orr_vec2){0, 1 - 60 * rise}, 1, NULL);
        for (int tick = 1; tick <= 20; tick++) {
            float y = 1 - rise * (float)tick;
            if (way == BEFORE) orr_node_set_position(lift, (orr_vec2){0, y});
            if (way == BOTH) orr_node_set_position(lift, (orr_vec2){0, y + rise / 2});
            if (way == BY_PARENT) orr_node_set_position(frame, (orr_vec2){0, y - 1});
            if (way == BY_STRETCH) orr_node_set_scale(lift, (orr_vec2){1, 2 - y});
            assert_true(
                orr_node_move_and_slide(hero.node, (orr_vec2){0, 30}, ORR_TICK, NULL).on_floor);
            if (way == AFTER || way == BOTH) orr_node_set_position(lift, (orr_vec2){0, y});
            test_step(1);
        }
        walk(&hero, 0, 1);
        check_at(&hero, 0, -20 * rise);
        orr_scene_clear(test_scene());
    }
}

TEST(a_one_way_seesaw_lifts_a_walker) {
    orr_node plank = add_with(test_world(), 0, 0,
                              (orr_collider_desc){.shape = box(-200, 0, 400, 4), .one_way = true});
    walker hero = add_walker(100, -1);
    walk(&hero, 0, 10);
    for (int tick = 0; tick < 20; tick++) {
        orr_node_rotate(plank, -0.01f);
        walk(&hero, 0, 1);
        assert_true(hero.slide.on_floor);
    }
    CHECK_NEAR(orr_node_to_node(hero.node, (orr_vec2){6, 0}, plank).y, 0, 0.05);
}

TEST(a_one_way_platform_that_comes_from_above_or_aside_or_leaps_past_lifts_nobody) {
    static const orr_vec2 moves[][2] = {
        {{0, -30}, {0, -8}}, {{-60, -8}, {-20, -9}}, {{0, 300}, {0, -300}}};
    for (int i = 0; i < 3; i++) {
        add(0, 0, box(-100, 0, 200, 10));
        orr_node platform =
            add_with(test_world(), moves[i][0].x, moves[i][0].y,
                     (orr_collider_desc){.shape = box(-30, 0, 60, 4), .one_way = true});
        walker hero = add_walker(0, 0);
        walk(&hero, 0, 3);
        orr_node_set_position(platform, moves[i][1]);
        walk(&hero, 0, 1);
        check_at(&hero, 0, 0);
        orr_scene_clear(test_scene());
    }
}
