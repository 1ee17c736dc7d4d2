#include "support/test.h"

static orr_node ship_at(float x, float y) {
    return orr_container_create(test_world(), &(orr_node_desc){.position = {x, y}});
}

static void fly_right(orr_node node, void *data, float dt) {
    (void)data;
    orr_node_set_position(node, orr_vec2_add(orr_node_position(node), (orr_vec2){120 * dt, 0}));
}

static const orr_kind flier = {.name = "flier", .size = 1, .tick = fly_right};

TEST(an_unused_camera_leaves_the_world_to_the_game) {
    orr_camera_set_pixel_snap(test_scene(), true);
    orr_node_set_position(test_world(), (orr_vec2){-100, 20});
    test_step(2);
    CHECK_VEC2(orr_node_position(test_world()), -100, 20);
    CHECK_VEC2(orr_camera_position(test_scene()), 740, 340);
}

TEST(setters_take_effect_at_once_and_leave_world_space_alone) {
    orr_node ship = ship_at(1010, 500);
    orr_camera_set_position(test_scene(), (orr_vec2){1000, 500});
    CHECK_VEC2(orr_node_global_position(ship), 650, 360);
    orr_camera_set_zoom(test_scene(), 3);
    CHECK_VEC2(orr_node_global_position(ship), 670, 360);
    orr_camera_set_rotation(test_scene(), ORR_PI / 2);
    CHECK_VEC2(orr_node_global_position(ship), 640, 330);
    CHECK_VEC2(orr_node_world_position(ship), 1010, 500);
    CHECK_VEC2(orr_camera_position(test_scene()), 1000, 500);
    CHECK_NEAR(orr_camera_zoom(test_scene()), 3, 0);
    CHECK_NEAR(orr_camera_rotation(test_scene()), ORR_PI / 2, 0);
}

TEST(zooming_at_a_point_keeps_what_is_under_it) {
    orr_camera_set_rotation(test_scene(), 0.7f);
    orr_vec2 under = orr_node_from_global(test_world(), (orr_vec2){100, 600});
    orr_camera_zoom_at(test_scene(), 2.5f, (orr_vec2){100, 600});
    CHECK_VEC2(orr_node_to_global(test_world(), under), 100, 600);
}

TEST(a_margin_scrolls_by_just_enough) {
    orr_node ship = ship_at(870, 360);
    orr_camera_follow(test_scene(), ship, &(orr_follow_desc){.margin = 300});
    test_step(1);
    CHECK_VEC2(orr_node_global_position(ship), 870, 360);
    orr_node_set_position(ship, (orr_vec2){1100, 250});
    test_step(1);
    CHECK_VEC2(orr_node_global_position(ship), 980, 300);
    orr_camera_set_zoom(test_scene(), 2);
    test_step(1);
    CHECK_VEC2(orr_node_global_position(ship), 980, 300);
}

TEST(a_margin_shrinks_in_a_small_view) {
    orr_node ship = ship_at(100, 100);
    orr_camera_follow(test_scene(), ship, &(orr_follow_desc){.margin = 400});
    for (int i = 0; i < 3; i++) {
        test_step(1);
        CHECK_VEC2(orr_node_global_position(ship), 400, 360);
    }
}

TEST(smoothing_closes_half_the_gap_in_its_time) {
    orr_camera_set_position(test_scene(), (orr_vec2){0, 0});
    orr_camera_follow(test_scene(), ship_at(100, 0), &(orr_follow_desc){.smoothing = 0.5f});
    test_step(30);
    CHECK_VEC2(orr_camera_position(test_scene()), 50, 0);
}

TEST(a_camera_that_was_never_aimed_starts_on_its_target_and_then_glides) {
    orr_node ship = ship_at(-3000, 50);
    orr_camera_set_zoom(test_scene(), 2);
    orr_camera_follow(test_scene(), ship, &(orr_follow_desc){.smoothing = 0.5f});
    test_step(1);
    CHECK_VEC2(orr_camera_position(test_scene()), -3000, 50);
    orr_node_set_position(ship, (orr_vec2){-3000, 150});
    test_step(30);
    CHECK_VEC2(orr_camera_position(test_scene()), -3000, 100);
}

TEST(looking_ahead_leads_the_target_and_holds_through_a_pause) {
    orr_node ship = ship_at(0, 0);
    orr_node_add_data(ship, &flier, NULL);
    orr_camera_follow(test_scene(), ship, &(orr_follow_desc){.look_ahead = 0.5f});
    test_step(5);
    CHECK_VEC2(orr_camera_position(test_scene()), 70, 0);
    orr_node_set_time_scale(test_world(), 0);
    test_step(5);
    CHECK_VEC2(orr_camera_position(test_scene()), 70, 0);
}

TEST(a_teleport_is_not_taken_for_speed) {
    orr_node ship = ship_at(0, 0);
    orr_camera_follow(test_scene(), ship, &(orr_follow_desc){.look_ahead = 0.5f});
    test_step(2);
    orr_node_teleport(ship, (orr_vec2){5000, 0});
    test_step(1);
    CHECK_VEC2(orr_camera_position(test_scene()), 5000, 0);
}

TEST(following_ends_with_the_target) {
    orr_node ship = ship_at(40, 50);
    orr_camera_follow(test_scene(), ship, NULL);
    test_step(1);
    orr_node_destroy(ship);
    ship_at(900, 900);
    test_step(2);
    CHECK_VEC2(orr_camera_position(test_scene()), 40, 50);
}

TEST(a_followed_node_stands_still_a_million_pixels_out) {
    orr_node ship = ship_at(1e6f, -1e6f);
    orr_camera_set_zoom(test_scene(), 3.3f);
    orr_camera_follow(test_scene(), ship, NULL);
    for (int i = 0; i < 40; i++) {
        orr_node_set_position(ship, (orr_vec2){1e6f + 0.25f * (float)i, -1e6f});
        test_step(1);
        CHECK_VEC2(orr_node_global_position(ship), 640, 360);
    }
}

TEST(limits_hold_the_view_or_centre_it) {
    orr_camera_set_limits(test_scene(), (orr_rect){0, 0, 2000, 500});
    orr_camera_set_position(test_scene(), (orr_vec2){5000, 0});
    CHECK_VEC2(orr_camera_position(test_scene()), 1360, 250);
    orr_camera_set_zoom(test_scene(), 2);
    orr_camera_set_position(test_scene(), (orr_vec2){0, 0});
    CHECK_VEC2(orr_camera_position(test_scene()), 320, 180);
    orr_camera_set_limits(test_scene(), (orr_rect){0});
    orr_camera_set_position(test_scene(), (orr_vec2){-7, -8});
    CHECK_VEC2(orr_camera_position(test_scene()), -7, -8);
}

TEST(a_shake_dies_away_and_uses_none_of_the_scenes_luck) {
    orr_node ship = ship_at(640, 360);
    uint64_t luck = orr_scene_random(test_scene())->state;
    orr_camera_shake(test_scene(), 10, 0.5f);
    for (int i = 1; i < 30; i++) {
        test_step(1);
        float off = orr_vec2_distance(orr_node_global_position(ship), (orr_vec2){640, 360});
        CHECK_NEAR(off, 10 - i / 3.0, 0.001);
        CHECK_VEC2(orr_camera_position(test_scene()), 640, 360);
    }
    test_step(2);
    CHECK_VEC2(orr_node_global_position(ship), 640, 360);
    assert_true(orr_scene_random(test_scene())->state == luck);
}

TEST(a_shake_leaves_the_worlds_position_to_a_game_that_scrolls_it) {
    orr_node ship = ship_at(0, 0);
    orr_camera_shake(test_scene(), 30, 0.5f);
    for (int i = 1; i <= 40; i++) {
        orr_vec2 scroll = {(float)i, 5};
        orr_node_set_position(test_world(), scroll);
        test_step(1);
        float off = orr_vec2_distance(orr_node_global_position(ship), scroll);
        CHECK_NEAR(off, i < 30 ? 30 - i : 0, 0.001);
    }
}

TEST(a_layer_scrolls_at_its_share_of_the_cameras_pace) {
    orr_node layer = orr_container_create(
        test_world(), &(orr_node_desc){.position = {10, 0}, .scale = {2, 2}, .pivot = {1, 0}});
    orr_node inner = orr_container_create(layer, NULL);
    orr_node_set_parallax(inner, (orr_vec2){0, 0});
    orr_node_set_parallax(layer, (orr_vec2){0.25f, 1});
    orr_camera_set_position(test_scene(), (orr_vec2){0, 0});
    CHECK_VEC2(orr_node_to_global(layer, (orr_vec2){0, 0}), 648, 360);
    orr_camera_set_position(test_scene(), (orr_vec2){400, 100});
    CHECK_VEC2(orr_node_to_global(layer, (orr_vec2){0, 0}), 548, 260);
    CHECK_VEC2(orr_node_to_global(inner, (orr_vec2){0, 0}), 648, 360);
}

TEST(layers_follow_a_world_that_the_game_scrolls_itself) {
    orr_node layer = ship_at(0, 0);
    orr_node_set_parallax(layer, (orr_vec2){0.5f, 0.5f});
    orr_node_set_position(test_world(), (orr_vec2){440, 360});
    test_step(1);
    CHECK_VEC2(orr_node_to_global(layer, (orr_vec2){0, 0}), 540, 360);
    CHECK_VEC2(orr_node_position(test_world()), 440, 360);
}

TEST(a_layer_is_right_straight_after_any_setter) {
    orr_node holder = ship_at(0, 0);
    orr_node layer = orr_container_create(holder, NULL);
    orr_node_set_parallax(layer, (orr_vec2){0.5f, 0.5f});
    const orr_vec2 origin = {0, 0};
    orr_node world = test_world();
    orr_node_set_position(world, (orr_vec2){440, 360});
    CHECK_VEC2(orr_node_to_global(layer, origin), 540, 360);
    orr_nodes_set_positions(&world, &(orr_vec2){240, 360}, 1);
    CHECK_VEC2(orr_node_to_global(layer, origin), 440, 360);
    orr_node_set_scale(holder, (orr_vec2){4, 4});
    CHECK_VEC2(orr_node_to_global(layer, origin), 440, 360);
    orr_node_set_rotation(layer, 1);
    CHECK_VEC2(orr_node_to_global(layer, origin), 440, 360);
    orr_node_set_pivot(layer, (orr_vec2){3, 4});
    CHECK_VEC2(orr_node_to_global(layer, (orr_vec2){3, 4}), 440, 360);
    orr_node_add_child(orr_scene_root(test_scene()), holder);
    CHECK_VEC2(orr_node_to_global(layer, (orr_vec2){3, 4}), 0, 0);
    orr_node_add_child(world, holder);
    orr_node_set_scale(world, (orr_vec2){2, 2});
    CHECK_VEC2(orr_node_to_global(layer, (orr_vec2){3, 4}), 440, 360);
}

TEST(a_layer_is_right_straight_after_an_array_setter) {
    orr_node holder = ship_at(0, 0);
    orr_node layers[] = {orr_container_create(holder, NULL), orr_container_create(holder, NULL)};
    for (int i = 0; i < 2; i++) orr_node_set_parallax(layers[i], (orr_vec2){0.5f, 0.5f});
    orr_node_set_position(test_world(), (orr_vec2){240, 360});
    const orr_vec2 origin = {0, 0};
    orr_nodes_set_rotations(layers, (float[]){1, 2}, 2);
    CHECK_VEC2(orr_node_to_global(layers[1], origin), 440, 360);
    orr_nodes_set_scales(layers, (orr_vec2[]){{2, 3}, {4, 5}}, 2);
    CHECK_VEC2(orr_node_to_global(layers[0], origin), 440, 360);
    orr_nodes_set_scales(&holder, &(orr_vec2){2, 2}, 1);
    CHECK_VEC2(orr_node_to_global(layers[1], origin), 440, 360);
}

TEST(clearing_the_scene_resets_the_camera) {
    orr_camera_set_limits(test_scene(), (orr_rect){5000, 5000, 10, 10});
    orr_camera_set_zoom(test_scene(), 4);
    orr_camera_shake(test_scene(), 10, 10);
    test_step(1);
    orr_scene_clear(test_scene());
    test_step(1);
    CHECK_VEC2(orr_node_global_position(ship_at(3, 4)), 3, 4);
    orr_camera_set_position(test_scene(), (orr_vec2){1, 2});
    CHECK_VEC2(orr_camera_position(test_scene()), 1, 2);
}

TEST(bad_camera_settings_are_reported_and_ignored) {
    orr_camera_set_zoom(test_scene(), 0);
    CHECK_ERROR("zoom");
    orr_camera_set_position(test_scene(), (orr_vec2){NAN, 0});
    CHECK_ERROR("position is not finite");
    orr_camera_follow(test_scene(), ship_at(0, 0), &(orr_follow_desc){.smoothing = -1});
    CHECK_ERROR("smoothing is negative");
    orr_camera_shake(NULL, 1, 1);
    CHECK_ERROR("scene is NULL");
    orr_node_set_parallax(test_world(), (orr_vec2){0, 0});
    CHECK_ERROR("cannot be layers");
    test_step(1);
    CHECK_VEC2(orr_camera_position(test_scene()), 640, 360);
}
