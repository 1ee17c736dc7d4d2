// Questions about a scene, about two nodes, and shapes fitted to sprites.
#include "fixtures.h"

TEST(a_query_is_right_straight_after_a_setter_on_any_ancestor) {
    orr_node arm = orr_container_create(test_world(), NULL);
    orr_node hand =
        add_with(orr_container_create(arm, NULL), 100, 0, (orr_collider_desc){.shape = circle(5)});
    for (int i = 0; i < 50; i++) add(20 * (float)i, 500, circle(5));
    for (int round = 1; round < 8; round++) {
        orr_node_set_rotation(arm, (float)round);
        orr_node found = {0};
        assert_int_equal(
            orr_scene_query_point(test_scene(), orr_vec2_polar((float)round, 100), NULL, &found, 1),
            1);
        CHECK_SAME(found, hand);
        test_step(round % 2 * 40);
    }
}

TEST(a_query_passes_over_layers_sensors_one_node_and_the_other_space) {
    orr_scene *scene = test_scene();
    orr_vec2 origin = {0, 0};
    assert_int_equal(orr_scene_query_point(scene, origin, NULL, NULL, 0), 0);
    orr_node twice = add(0, 0, circle(5));
    orr_collider_create(twice, &(orr_collider_desc){.shape = circle(6)});
    add_with(test_world(), 0, 0, (orr_collider_desc){.shape = circle(5), .layers = 4});
    add_with(test_world(), 0, 0, (orr_collider_desc){.shape = circle(5), .sensor = true});
    add_with(orr_scene_root(scene), 0, 0, (orr_collider_desc){.shape = circle(5)});
    assert_int_equal(orr_scene_query_point(scene, origin, NULL, NULL, 0), 3);
    assert_int_equal(orr_scene_query_point(scene, origin, &(orr_query){.ignores = 1}, NULL, 0), 1);
    assert_int_equal(orr_scene_query_point(scene, origin, &(orr_query){.except = twice}, NULL, 0),
                     2);
    assert_int_equal(
        orr_scene_query_point(scene, origin, &(orr_query){.skip_sensors = true}, NULL, 0), 2);
    assert_int_equal(
        orr_scene_query_point(scene, origin, &(orr_query){.outside_world = true}, NULL, 0), 1);
}

TEST(rays_casts_and_the_nearest_collider) {
    orr_scene *scene = test_scene();
    add(80, 0, circle(10));
    orr_node near = add(30, 0, box(0, -5, 10, 10));
    add(60, 0, circle(5));
    orr_hit hit = orr_scene_ray(scene, (orr_vec2){0, 0}, (orr_vec2){100, 0}, NULL);
    CHECK_SAME(hit.node, near);
    CHECK_VEC2(hit.point, 30, 0);
    CHECK_VEC2(hit.normal, -1, 0);
    orr_hit hits[2];
    assert_int_equal(orr_scene_ray_all(scene, (orr_vec2){0, 0}, (orr_vec2){100, 0}, NULL, hits, 2),
                     3);
    CHECK_NEAR(hits[0].fraction, 0.3, 1e-6);
    CHECK_NEAR(hits[1].fraction, 0.55, 1e-6);
    CHECK_NEAR(orr_scene_cast(scene, circle(4), (orr_vec2){100, 0}, NULL).fraction, 0.26, 1e-6);
    hit = orr_scene_nearest(scene, (orr_vec2){80, -210}, 1000, NULL);
    CHECK_VEC2(hit.point, 80, -10);
    CHECK_NEAR(hit.fraction, 0.2, 1e-6);
    assert_false(orr_scene_nearest(scene, (orr_vec2){80, -210}, 199, NULL).hit);
    hit = orr_scene_ray(scene, (orr_vec2){39, 0}, (orr_vec2){-100, 0}, NULL);
    assert_true(hit.hit && hit.fraction == 0);
    CHECK_VEC2(hit.normal, 1, 0);
}

TEST(a_ray_from_a_surface_hits_it_at_once_from_any_side) {
    add(0, 0, box(-5, -5, 10, 10));
    add(0, 0, circle(5));
    add(0, 0, orr_shape_segment((orr_vec2){-5, 0}, (orr_vec2){5, 0}));
    static const orr_vec2 rim[] = {{5, 0}, {0, 5}, {-5, 0}, {0, -5}, {5, 5}, {-5, -5}};
    for (int i = 0; i < 6 * 9; i++) {
        int way = i / 6;
        int down = way / 3;
        orr_vec2 delta = {(float)(way % 3 - 1), (float)(down - 1)};
        orr_hit hit = orr_scene_ray(test_scene(), rim[i % 6], delta, NULL);
        assert_true(hit.hit && hit.fraction == 0 && !signbit(hit.fraction));
    }
}

TEST(bad_queries_are_reported) {
    add(0, 0, circle(5));
    assert_false(orr_scene_ray(NULL, (orr_vec2){0, 0}, (orr_vec2){1, 0}, NULL).hit);
    CHECK_ERROR("scene");
    assert_false(orr_scene_ray(test_scene(), (orr_vec2){0, 0}, (orr_vec2){NAN, 0}, NULL).hit);
    CHECK_ERROR("delta");
    assert_int_equal(orr_scene_query_point(test_scene(), (orr_vec2){0, 0}, NULL, NULL, 3), 0);
    CHECK_ERROR("NULL");
    assert_false(orr_scene_nearest(test_scene(), (orr_vec2){0, 0}, -1, NULL).hit);
    CHECK_ERROR("reach");
}

static void look_around(orr_node node, void *data) {
    (void)node;
    **(int **)data = orr_scene_query_point(test_scene(), (orr_vec2){0, 0}, NULL, NULL, 0);
}

TEST(a_dying_node_is_already_gone_from_queries) {
    static const orr_kind bomb = {"bomb", sizeof(int *), NULL, look_around};
    int found = -1;
    orr_node node = add(0, 0, circle(5));
    add_with(node, 0, 0, (orr_collider_desc){.shape = circle(5)});
    add(0, 0, circle(5));
    orr_node_add_data(node, &bomb, &(int *){&found});
    orr_node_destroy(node);
    assert_int_equal(found, 1);
}

/// A 32 by 32 sprite that is opaque along its left and bottom edges, 8 pixels deep.
static orr_node add_corner(float x, float y) {
    static uint8_t pixels[32][32][4];
    for (int i = 0; i < 32 * 32; i++)
        pixels[i / 32][i % 32][3] = i % 32 < 8 || i / 32 >= 24 ? 128 : 127;
    orr_image image = orr_image_open(
        test_scene(), &(orr_image_desc){.width = 32, .height = 32, .pixels = pixels});
    return orr_sprite_create(test_world(),
                             &(orr_sprite_desc){.image = image, .node.position = {x, y}});
}

TEST(each_fit_follows_the_sprite) {
    static const orr_vec2 spots[] = {{-15, 15}, {4, -4}, {15, -15}, {-12, 0}, {17, 15}};
    static const char *const inside[] = {"####.", ".#.#.", "#..#.", "#..#."};
    for (orr_fit fit = ORR_FIT_BOX; fit <= ORR_FIT_PIXELS; fit++) {
        orr_node sprite = add_corner(100, 100);
        orr_collider_create(sprite, &(orr_collider_desc){.fit = fit});
        orr_node_set_scale(sprite, (orr_vec2){-2, 3});
        for (int i = 0; i < 5; i++) {
            orr_vec2 point = orr_node_to_world(sprite, spots[i]);
            assert_int_equal(orr_node_contains(sprite, point), inside[fit][i] == '#');
            assert_int_equal(orr_scene_query_point(test_scene(), point, NULL, NULL, 0),
                             inside[fit][i] == '#');
        }
        orr_node_destroy(sprite);
    }
}

TEST(there_must_be_something_to_fit) {
    orr_node empty = orr_container_create(test_world(), NULL);
    assert_true(ORR_IS_NULL(orr_collider_create(empty, NULL)));
    CHECK_ERROR("draws nothing");
    orr_collider_create(empty, &(orr_collider_desc){.fit = ORR_FIT_PIXELS});
    CHECK_ERROR("only a sprite");
    orr_node ghost = orr_sprite_create(
        test_world(), &(orr_sprite_desc){.image = test_image(test_scene(), 4, 4, 0)});
    orr_collider_create(ghost, &(orr_collider_desc){.fit = ORR_FIT_POLYGON});
    CHECK_ERROR("no pixel");
}

TEST(two_nodes_answer_from_their_bounds_their_shapes_and_their_pixels) {
    orr_node a = add_corner(0, 0);
    orr_node b = add_corner(12, -16);
    assert_true(orr_node_bounds_overlap(a, b));
    CHECK_NEAR(orr_node_center_distance(a, b), 20, 1e-4);
    CHECK_NEAR(orr_node_overlap(a, b).depth, 16, 1e-4);
    CHECK_VEC2(orr_node_overlap(a, b).normal, 0, -1);
    assert_false(orr_node_pixels_overlap(a, b));
    orr_image_write(orr_sprite_image(a), (orr_area){20, 12, 1, 1}, (uint8_t[]){0, 0, 0, 255});
    assert_true(orr_node_pixels_overlap(a, b));

    orr_node_set_rotation(a, ORR_PI / 4);
    assert_true(orr_node_bounds_contain(a, (orr_vec2){20, 20}));
    assert_false(orr_node_contains(a, (orr_vec2){20, 20}));
    orr_node_set_position(b, (orr_vec2){100, 0});
    assert_false(orr_node_bounds_overlap(a, b));
    CHECK_NEAR(orr_node_distance(a, b), 84 - 16 * sqrt(2), 1e-4);
}
