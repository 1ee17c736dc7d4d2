// Colliders from tiles and objects.
#include "fixture.h"

static bool is_solid(float x, float y) {
    return orr_scene_query_point(test_scene(), (orr_vec2){x, y}, NULL, NULL, 0) > 0;
}

static orr_node empty_layer(int columns, int rows) {
    orr_image image = test_image(test_scene(), 16, 16, RED);
    return orr_tiles_create(test_world(),
                            &(orr_tiles_desc){columns, rows, &image, .image_count = 1});
}

TEST(colliders_follow_random_changes_of_tiles) {
    orr_node layer = empty_layer(37, 20);
    orr_random *random = orr_scene_random(test_scene());
    for (int round = 0; round < 6; round++) {
        for (int i = 0; i < 400; i++) {
            orr_cell cell = {orr_random_int(random, 0, 36), orr_random_int(random, 0, 19)};
            orr_tiles_set(layer, cell, orr_random_int(random, 0, 3) > 0);
        }
        assert_true(orr_map_add_colliders(layer, NULL));
        for (int i = 0; i < 37 * 20; i++) {
            orr_cell cell = {i % 37, i / 37};
            orr_vec2 point = orr_tiles_center(layer, cell);
            int hits = orr_scene_ray_all(test_scene(), point, (orr_vec2){0, 1}, NULL, NULL, 0);
            assert_int_equal(hits, orr_tiles_at(layer, cell));
        }
    }
}

TEST(changing_tiles_allocates_nothing_once_warm) {
    orr_node layer = empty_layer(128, 128);
    orr_random random = {4};
    for (int i = 0; i < 128 * 128; i++)
        orr_tiles_set(layer, (orr_cell){i % 128, i / 128}, orr_random_int(&random, 0, 2) > 0);
    orr_map_add_colliders(layer, NULL);
    size_t warm = 0;
    for (int tick = 0; tick < 400; tick++) {
        if (tick == 40) warm = test_allocations();
        for (int i = 0; i < 10; i++) {
            int cell = orr_random_int(&random, 0, 128 * 128 - 1);
            orr_tiles_set(layer, (orr_cell){cell % 128, cell / 128},
                          orr_random_int(&random, 0, 2) > 0);
        }
        orr_scene_step(test_scene(), ORR_TICK);
    }
    assert_int_equal(test_allocations(), warm);
}

static void count_contact(const orr_contact *contact, void *count) {
    (void)contact;
    ++*(int *)count;
}

TEST(a_floor_is_one_collider_and_a_change_elsewhere_ends_no_contact) {
    orr_node layer = empty_layer(8, 8);
    for (int i = 0; i < 16; i++) orr_tiles_set(layer, (orr_cell){i % 8, 6 + i / 8}, 1);
    int events = 0;
    orr_map_add_colliders(
        layer,
        &(orr_collider_desc){.on_begin = count_contact, .on_end = count_contact, .user = &events});
    orr_node crate = orr_container_create(test_world(), NULL);
    orr_collider_create(crate,
                        &(orr_collider_desc){.shape = orr_shape_box((orr_rect){10, 90, 60, 30})});
    orr_scene_step(test_scene(), ORR_TICK);
    assert_int_equal(events, 1);

    orr_tiles_set(layer, (orr_cell){7, 0}, 1);
    orr_scene_step(test_scene(), ORR_TICK);
    assert_int_equal(events, 1);
    assert_true(is_solid(120, 8));
}

/// Tile 1 has a shape in its top left quarter, and tile 2 has none.
#define SHAPED_TILESETS                                                                            \
    "'tilesets':[{'firstgid':1," SHEET ",'tiles':[{'id':0,'objectgroup':{'objects':["              \
    "{'x':0,'y':0,'width':8,'height':4},{'x':12,'y':12,'point':true}]}}]}]"

TEST(a_tiles_shapes_flip_with_it_and_move_with_its_layer) {
    orr_node map =
        load_map(test_world(),
                 "{" GRID(4, 1) "," SHAPED_TILESETS ",'layers':[{'type':'tilelayer','offsety':100,"
                                "'data':[1,1073741825,2684354561,2]}]}");
    assert_false(is_solid(6, 102));
    assert_true(orr_map_add_colliders(map, NULL));
    assert_true(is_solid(6, 102) && !is_solid(2, 106) && !is_solid(12, 112));
    assert_true(is_solid(22, 114) && !is_solid(22, 102));
    assert_true(is_solid(46, 106) && !is_solid(42, 102));
    assert_false(is_solid(56, 108));
    orr_tiles_set(orr_node_child(map, 0), (orr_cell){0, 0}, 2);
    assert_false(is_solid(6, 102));
}

TEST(making_solid_fills_only_the_tiles_that_have_no_shapes) {
    orr_node map =
        load_map(test_world(),
                 "{" GRID(2, 1) "," SHAPED_TILESETS ",'layers':[{'type':'tilelayer','data':[1,2]},"
                                "{'type':'objectgroup','objects':[{'gid':2,'x':0,'y':100,'width':"
                                "40,'height':10}]}]}");
    assert_true(orr_map_make_solid(map, NULL));
    assert_true(is_solid(6, 2) && !is_solid(12, 12) && is_solid(28, 12));
    assert_true(is_solid(38, 92) && !is_solid(38, 88));
}

TEST(objects_collide_by_their_outlines_or_their_tiles_shapes) {
    orr_node map = load_map(
        test_world(),
        "{" GRID(1, 1) "," SHAPED_TILESETS ",'layers':[{'type':'objectgroup','objects':["
                       "{'gid':2147483649,'x':0,'y':32,'width':32,'height':32},"
                       "{'x':100,'y':0,'width':40,'height':10,'ellipse':true},"
                       "{'x':200,'y':0,'polyline':[{'x':0,'y':0},{'x':10,'y':10},{'x':20,'y':0}]},"
                       "{'x':300,'y':0,'point':true}]}]}");
    assert_true(orr_map_add_colliders(map, NULL));
    assert_true(is_solid(30, 6) && !is_solid(2, 6) && !is_solid(30, 10));
    assert_true(is_solid(102, 5) && !is_solid(102, 1));
    CHECK_VEC2(orr_scene_ray(test_scene(), (orr_vec2){215, -9}, (orr_vec2){0, 99}, NULL).point, 215,
               5);
    assert_int_equal(
        orr_scene_query_shape(test_scene(), orr_shape_circle((orr_vec2){300, 0}, 5), NULL, NULL, 0),
        0);
}

TEST(a_layer_keeps_the_colliders_that_it_was_given_first) {
    orr_node water = empty_layer(1, 1);
    orr_tiles_set(water, (orr_cell){0, 0}, 1);
    orr_map_add_colliders(water, &(orr_collider_desc){.sensor = true});
    orr_map_add_colliders(test_world(), NULL);
    assert_true(is_solid(8, 8));
    assert_int_equal(orr_scene_query_point(test_scene(), (orr_vec2){8, 8},
                                           &(orr_query){.skip_sensors = true}, NULL, 0),
                     0);
}

TEST(a_shape_that_crosses_itself_is_named_and_nothing_is_added) {
    orr_node map = load_map(
        test_world(),
        "{" GRID(1, 1) ",'layers':[{'type':'objectgroup','objects':[{'width':9,'height':9},"
                       "{'id':8,'name':'knot','polygon':[{'x':0,'y':0},{'x':9,'y':9},{'x':9,'y':0},"
                       "{'x':0,'y':5}]}]}]}");
    assert_false(orr_map_add_colliders(map, NULL));
    CHECK_ERROR("\"knot\" (id 8): orr_collider_create: the polygon crosses itself");
    assert_false(is_solid(4, 4));
}
