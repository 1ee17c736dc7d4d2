// The three spaces, and trees at their extremes.
#include "support/test.h"

static orr_node at(orr_node parent, float x, float y) {
    return orr_container_create(parent, &(orr_node_desc){.position = {x, y}});
}

TEST(scrolling_moves_global_position_but_not_world_position) {
    orr_node ship = at(test_world(), 500, 40);
    orr_node hud = at(orr_scene_root(test_scene()), 7, 8);
    orr_node_set_position(test_world(), (orr_vec2){-100, 0});
    CHECK_VEC2(orr_node_world_position(ship), 500, 40);
    CHECK_VEC2(orr_node_global_position(ship), 400, 40);
    CHECK_VEC2(orr_node_world_position(hud), 7, 8);
    CHECK_VEC2(orr_node_to_node(ship, (orr_vec2){0, 0}, hud), 393, 32);
}

TEST(a_query_is_right_straight_after_the_parent_moves) {
    orr_node parent = at(test_world(), 100, 0);
    orr_node child =
        orr_sprite_create(parent, &(orr_sprite_desc){.image = test_image(test_scene(), 4, 2, 0),
                                                     .node.position = {10, 5}});
    CHECK_VEC2(orr_node_global_position(child), 110, 5);
    orr_node_set_position(parent, (orr_vec2){200, 0});
    CHECK_VEC2(orr_node_global_position(child), 210, 5);
    CHECK_VEC2(orr_node_from_global(child, (orr_vec2){210, 5}), 0, 0);
    CHECK_RECT(orr_node_global_bounds(parent), 208, 4, 4, 2);
}

TEST(a_node_can_be_placed_in_world_and_global_space) {
    orr_node arm = orr_container_create(
        test_world(), &(orr_node_desc){.position = {30, 0}, .rotation = 1, .scale = {2, -3}});
    orr_node moon = at(arm, 0, 0);
    orr_node_set_scale(test_world(), (orr_vec2){2, 2});
    orr_node_set_world_position(moon, (orr_vec2){11, 12});
    CHECK_VEC2(orr_node_global_position(moon), 22, 24);
    orr_node_set_global_position(moon, (orr_vec2){100, 50});
    CHECK_VEC2(orr_node_world_position(moon), 50, 25);
    CHECK_NEAR(orr_node_world_rotation(moon), 1, 1e-6);
}

TEST(a_zoomed_camera_far_out_loses_nothing) {
    orr_node ship = at(test_world(), 1000000.25f, -999999.5f);
    orr_node_set_pivot(test_world(), (orr_vec2){1000000, -1000000});
    orr_node_set_scale(test_world(), (orr_vec2){3.3f, 3.3f});
    CHECK_VEC2(orr_node_global_position(ship), 0.825, 1.65);
}

TEST(a_zero_scale_gives_no_nan) {
    orr_node flat =
        orr_container_create(test_world(), &(orr_node_desc){.scale = {0, 1}, .rotation = 0.4f});
    orr_node child = orr_sprite_create(flat, &(orr_sprite_desc){.node.rotation = 1});
    orr_node other = at(test_world(), 3, 4);
    CHECK_VEC2(orr_node_from_global(child, (orr_vec2){5, 5}), 0, 0);
    assert_true(ORR_IS_NULL(orr_node_pick(test_world(), (orr_vec2){0, 0})));
    assert_false(orr_node_reparent(other, flat));
    CHECK_ERROR("zero scale");
    CHECK_SAME(orr_node_parent(other), test_world());

    orr_rect before = orr_node_global_bounds(child);
    assert_true(orr_node_reparent(child, other));
    CHECK_RECT(orr_node_global_bounds(child), before.x, before.y, before.width, before.height);
}

TEST(reparenting_keeps_a_mirrored_node_mirrored_and_adds_no_needless_skew) {
    orr_node arm =
        orr_container_create(test_world(), &(orr_node_desc){.rotation = 0.5f, .scale = {2, 2}});
    orr_node node = orr_container_create(test_world(), &(orr_node_desc){.scale = {-1, 1}});
    assert_true(orr_node_reparent(node, arm));
    CHECK_VEC2(orr_node_scale(node), -0.5, 0.5);
    CHECK_NEAR(orr_node_rotation(node), -0.5, 1e-6);
    CHECK_NEAR(orr_node_skew(node).x, 0, 0);
}

TEST(a_cycle_is_refused) {
    orr_node top = at(test_world(), 0, 0);
    orr_node bottom = at(at(top, 0, 0), 0, 0);
    assert_false(orr_node_add_child(bottom, top));
    CHECK_ERROR("cycle");
    assert_false(orr_node_reparent(top, top));
    CHECK_ERROR("cycle");
    CHECK_SAME(orr_node_parent(top), test_world());
}

TEST(nodes_of_two_scenes_cannot_be_joined) {
    orr_scene *other = orr_scene_create(NULL);
    assert_false(orr_node_add_child(test_world(), at(orr_scene_world(other), 0, 0)));
    CHECK_ERROR("different scenes");
    orr_scene_destroy(other);
}

TEST(a_chain_a_hundred_thousand_deep_overflows_no_stack) {
    enum { DEPTH = 100000 };
    orr_sprite_desc link = {.image = test_image(test_scene(), 2, 2, 0), .node.position = {1, 0}};
    for (int i = 0; i < 8; i++) at(test_world(), 0, 0); // enough siblings for extents to be used
    orr_node top = orr_sprite_create(test_world(), &link);
    orr_node last = top;
    for (int i = 1; i < DEPTH; i++) {
        last = orr_sprite_create(last, &link);
        CHECK_VEC2(orr_node_world_position(last), i + 1, 0);
    }
    orr_node_set_name(last, "last");
    orr_node_set_position(top, (orr_vec2){1, 9});
    CHECK_VEC2(orr_node_global_position(last), DEPTH, 9);
    CHECK_RECT(orr_node_world_bounds(top), 0, 8, DEPTH + 1, 2);
    CHECK_SAME(orr_node_pick(test_world(), (orr_vec2){DEPTH + 0.5f, 9}), last);
    CHECK_SAME(orr_node_find(top, "last"), last);
    assert_int_equal(orr_node_draw_order(top, NULL, 0), DEPTH);
    orr_node_destroy(top);
    assert_int_equal(orr_scene_node_count(test_scene()), 10);
}

TEST(a_negative_z_is_behind_the_parent_and_y_sorts_within_a_z) {
    orr_node ship = orr_sprite_create(test_world(), NULL);
    orr_node low = orr_sprite_create(ship, &(orr_sprite_desc){.node.position = {0, 9}});
    orr_node high = orr_sprite_create(ship, NULL);
    orr_node flame =
        orr_sprite_create(ship, &(orr_sprite_desc){.node = {.position = {0, 50}, .z = -1}});
    orr_node_set_sort_by_y(ship, true);
    orr_node order[4];
    assert_int_equal(orr_node_draw_order(ship, order, 4), 4);
    assert_memory_equal(order, ((orr_node[]){flame, ship, high, low}), sizeof order);
    CHECK_SAME(orr_node_child(ship, 0), low);
}
