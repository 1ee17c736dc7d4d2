// Descriptors, setters, handles and destruction.
#include "support/test.h"

#include <pthread.h>

TEST(a_zeroed_descriptor_makes_a_visible_unscaled_node) {
    orr_node node = orr_container_create(test_world(), &(orr_node_desc){0});
    CHECK_VEC2(orr_node_scale(node), 1, 1);
    CHECK_NEAR(orr_node_alpha(node), 1, 0);
    assert_int_equal(orr_color_rgb(orr_node_tint(node)), 0xFFFFFF);
    assert_true(orr_node_visible(node));
}

TEST(a_descriptor_can_say_black_clear_and_zero_scale) {
    orr_node node = orr_container_create(
        test_world(), &(orr_node_desc){.tint = orr_rgb(0), .transparency = 1, .zero_scale = true});
    assert_int_equal(orr_color_rgb(orr_node_tint(node)), 0);
    CHECK_NEAR(orr_node_alpha(node), 0, 0);
    CHECK_VEC2(orr_node_scale(node), 0, 0);
}

TEST(a_value_that_is_not_finite_is_reported_and_ignored) {
    orr_node node = orr_container_create(test_world(), &(orr_node_desc){.position = {1, 2}});
    uint64_t before = orr_scene_hash(test_scene());
    void (*const vector_setters[])(orr_node, orr_vec2) = {
        orr_node_set_position,       orr_node_teleport,  orr_node_set_scale,
        orr_node_set_skew,           orr_node_set_pivot, orr_node_set_world_position,
        orr_node_set_global_position};
    void (*const float_setters[])(orr_node, float) = {
        orr_node_set_rotation, orr_node_rotate,     orr_node_set_alpha,     orr_node_set_z,
        orr_node_set_width,    orr_node_set_height, orr_node_set_time_scale};
    for (int i = 0; i < 7; i++) {
        vector_setters[i](node, (orr_vec2){3, NAN});
        CHECK_ERROR("not finite");
        float_setters[i](node, INFINITY);
        CHECK_ERROR("not finite");
    }
    assert_true(ORR_IS_NULL(orr_container_create(node, &(orr_node_desc){.rotation = NAN})));
    CHECK_ERROR("rotation is not finite");
    assert_true(ORR_IS_NULL(orr_sprite_create(node, &(orr_sprite_desc){.anchor = 99})));
    CHECK_ERROR("orr_sprite_create: anchor is 99");
    assert_int_equal(orr_scene_hash(test_scene()), before);
}

TEST(array_setters_skip_bad_entries_and_set_the_rest) {
    enum { COUNT = 700 };
    orr_node nodes[COUNT];
    orr_vec2 values[COUNT];
    float angles[COUNT];
    for (int i = 0; i < COUNT; i++) {
        nodes[i] = orr_container_create(i % 50 == 49 ? nodes[i - 1] : test_world(), NULL);
        values[i] = (orr_vec2){(float)i, 7};
        angles[i] = (float)i / 100;
    }
    orr_node_destroy(nodes[300]);
    values[600].y = angles[600] = NAN;
    orr_nodes_set_positions(nodes, values, COUNT);
    orr_nodes_set_scales(nodes, values, COUNT);
    orr_nodes_set_rotations(nodes, angles, COUNT);
    assert_int_equal(test_take_errors(), 6);
    for (int i = 0; i < COUNT; i++) {
        if (i == 300 || i == 600) continue;
        CHECK_VEC2(orr_node_position(nodes[i]), i, 7);
        CHECK_VEC2(orr_node_scale(nodes[i]), i, 7);
        CHECK_NEAR(orr_node_rotation(nodes[i]), angles[i], 0);
    }
    CHECK_VEC2(orr_node_position(nodes[600]), 0, 0);
}

TEST(destroying_a_node_kills_its_descendants_at_once) {
    orr_node parent = orr_container_create(test_world(), NULL);
    orr_node child = orr_sprite_create(parent, NULL);
    orr_node_destroy(parent);
    assert_false(orr_node_alive(child));
    assert_int_equal(orr_scene_node_count(test_scene()), 2);
    orr_node_set_position(child, (orr_vec2){1, 1});
    CHECK_ERROR("orr_node_set_position: the node is dead");
    CHECK_VEC2(orr_node_position((orr_node){0}), 0, 0);
    CHECK_ERROR("orr_node_position: the node is null");
}

TEST(a_handle_stays_dead_when_its_slot_or_its_scene_is_used_again) {
    orr_scene *first = orr_scene_create(NULL);
    orr_node gone = orr_container_create(orr_scene_world(first), NULL);
    orr_node_destroy(gone);
    orr_node later = orr_container_create(orr_scene_world(first), NULL);
    assert_int_equal(later.index, gone.index);
    assert_false(orr_node_alive(gone));
    orr_scene_destroy(first);
    assert_false(orr_node_alive(later));

    assert_int_equal(orr_container_create(test_world(), NULL).index, later.index);
    assert_false(orr_node_alive(later));
}

TEST(the_root_and_the_world_cannot_be_destroyed_or_moved) {
    orr_node other = orr_container_create(orr_scene_root(test_scene()), NULL);
    orr_node_destroy(test_world());
    CHECK_ERROR("last as long as their scene");
    assert_false(orr_node_add_child(other, test_world()));
    CHECK_ERROR("stay where they are");
    orr_node_destroy_children(orr_scene_root(test_scene()));
    assert_true(orr_node_alive(test_world()));
    assert_false(orr_node_alive(other));
}

TEST(clearing_a_scene_leaves_it_as_new) {
    uint64_t fresh = orr_scene_hash(test_scene());
    orr_node detached = orr_sprite_create(test_world(), NULL);
    orr_node_detach(detached);
    orr_sprite_create(orr_scene_root(test_scene()), NULL);
    orr_node_set_pivot(test_world(), (orr_vec2){5, 5});
    orr_node_set_alpha(test_world(), 0.5f);
    orr_scene_clear(test_scene());
    assert_false(orr_node_alive(detached));
    assert_int_equal(orr_scene_hash(test_scene()), fresh);
}

TEST(a_default_anchor_is_the_centre_and_a_set_one_stays) {
    orr_image image = test_image(test_scene(), 40, 20, 0xFFFFFFFF);
    orr_node centred = orr_sprite_create(test_world(), &(orr_sprite_desc){.image = image});
    orr_node footed = orr_sprite_create(
        test_world(), &(orr_sprite_desc){.image = image, .anchor = ORR_ANCHOR_BOTTOM});
    CHECK_RECT(orr_node_global_bounds(centred), -20, -10, 40, 20);
    orr_sprite_set_image(footed, test_image(test_scene(), 10, 30, 0xFFFFFFFF));
    CHECK_RECT(orr_node_global_bounds(footed), -5, -30, 10, 30);
}

static void *churn_a_scene(void *result) {
    orr_scene *scene = orr_scene_create(NULL);
    orr_node parent = orr_scene_world(scene);
    for (int i = 0; i < 20000; i++) {
        orr_node node = orr_sprite_create(parent, &(orr_sprite_desc){.node.rotation = (float)i});
        if (i % 3 == 0) orr_node_destroy(node);
        if (i % 3 == 1) parent = node;
        if (i % 100 == 0) orr_scene_step(scene, ORR_TICK);
    }
    *(uint64_t *)result = orr_scene_hash(scene);
    orr_scene_destroy(scene);
    return NULL;
}

TEST(two_scenes_work_on_two_threads) {
    uint64_t results[3];
    pthread_t other;
    churn_a_scene(&results[0]);
    assert_int_equal(pthread_create(&other, NULL, churn_a_scene, &results[1]), 0);
    churn_a_scene(&results[2]);
    pthread_join(other, NULL);
    assert_int_equal(results[1], results[0]);
    assert_int_equal(results[2], results[0]);
}
