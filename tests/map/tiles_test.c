// Tile layers made in code, and the geometry of every grid.
#include "fixture.h"

static orr_node small_layer(const uint32_t *tiles) {
    orr_image images[] = {test_image(test_scene(), 16, 16, RED),
                          test_image(test_scene(), 48, 32, BLUE)};
    return orr_tiles_create(test_world(), &(orr_tiles_desc){3, 2, images, 2, .tiles = tiles});
}

TEST(a_layer_gives_back_its_tiles_with_their_flips) {
    orr_node layer = small_layer((uint32_t[]){1, 0, 2, 0, 1 | ORR_TILE_FLIP_X, 0});
    assert_int_equal(orr_tiles_at(layer, (orr_cell){2, 0}), 2);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){1, 1}), 1 | ORR_TILE_FLIP_X);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){3, 0}), 0);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){INT32_MIN, INT32_MAX}), 0);
    assert_int_equal(orr_tiles_area(layer).width, 3);

    orr_tiles_set(layer, (orr_cell){0, 0}, 0);
    orr_tiles_set(layer, (orr_cell){2, 1}, 2 | ORR_TILE_FLIP_Y);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){0, 0}), 0);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){2, 1}), 2 | ORR_TILE_FLIP_Y);
}

TEST(bounds_grow_at_once_with_an_oversized_tile) {
    orr_node layer = small_layer(NULL);
    CHECK_RECT(orr_node_world_bounds(layer), 0, 0, 48, 32);
    orr_tiles_set(layer, (orr_cell){2, 0}, 2);
    CHECK_RECT(orr_node_world_bounds(layer), 0, -16, 80, 48);
}

TEST(only_a_filled_cell_is_picked) {
    orr_node layer = small_layer((uint32_t[]){1, 0, 0, 0, 0, 0});
    CHECK_SAME(orr_node_pick(test_world(), (orr_vec2){8, 8}), layer);
    assert_true(ORR_IS_NULL(orr_node_pick(test_world(), (orr_vec2){24, 8})));
}

TEST(a_bad_change_is_reported_and_changes_nothing) {
    orr_node layer = small_layer((uint32_t[]){1, 1, 1, 1, 1, 1});
    orr_tiles_set(layer, (orr_cell){0, 0}, 3);
    CHECK_ERROR("orr_tiles_set: there is no tile 3");
    orr_tiles_set(layer, (orr_cell){3, 0}, 2);
    CHECK_ERROR("cell.x is 3, outside 0 to 2");
    orr_tiles_cell(layer, (orr_vec2){NAN, 0});
    CHECK_ERROR("not finite");
    orr_tiles_at(test_world(), (orr_cell){0, 0});
    CHECK_ERROR("tile layer");
    for (int i = 0; i < 6; i++) assert_int_equal(orr_tiles_at(layer, (orr_cell){i % 3, i / 3}), 1);
}

TEST(a_bad_descriptor_names_its_field) {
    orr_image image = test_image(test_scene(), 16, 16, RED);
    const struct {
        orr_tiles_desc desc;
        const char *message;
    } cases[] = {
        {{.rows = 1, .images = &image, .image_count = 1}, "columns is 0"},
        {{.columns = 9000, .rows = 9000, .images = &image, .image_count = 1}, "rows is 9000"},
        {{.columns = 1, .rows = 1, .image_count = 1}, "images is NULL"},
        {{1, 1, &image, 1, .cell_size = {16, NAN}}, "cell_size"},
        {{1, 1, &image, 1, .tiles = (uint32_t[]){2}}, "no tile 2"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(ORR_IS_NULL(orr_tiles_create(test_world(), &cases[i].desc)));
        CHECK_ERROR(cases[i].message);
    }
    assert_int_equal(orr_node_child_count(test_world()), 0);
}

TEST(an_empty_layer_takes_little_memory_however_large) {
    orr_image image = test_image(test_scene(), 16, 16, RED);
    size_t before = test_bytes_held();
    orr_node layer =
        orr_tiles_create(test_world(), &(orr_tiles_desc){8000, 8000, &image, .image_count = 1});
    orr_tiles_set(layer, (orr_cell){7999, 7999}, 1);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){7999, 7999}), 1);
    assert_true(test_bytes_held() - before < 3 << 20);
}

static const struct {
    const char *fields;
    orr_vec2 centers[2]; ///< Of the cells (0, 0) and (1, 1).
    orr_vec2 size;
} grids[] = {
    {"'orientation':'orthogonal'", {{16, 12}, {48, 36}}, {128, 72}},
    {"'orientation':'isometric'", {{48, 12}, {48, 36}}, {112, 84}},
    {"'orientation':'staggered','staggeraxis':'y','staggerindex':'odd'",
     {{16, 12}, {64, 24}},
     {144, 48}},
    {"'orientation':'staggered','staggeraxis':'x','staggerindex':'even'",
     {{16, 24}, {32, 36}},
     {80, 84}},
    {"'orientation':'hexagonal','hexsidelength':12,'staggeraxis':'y','staggerindex':'even'",
     {{32, 12}, {48, 30}},
     {144, 60}},
    {"'orientation':'hexagonal','hexsidelength':12,'staggeraxis':'x','staggerindex':'odd'",
     {{16, 12}, {38, 48}},
     {98, 84}},
};

static orr_node load_grid(const char *fields) {
    orr_node map =
        load_formatted(test_world(),
                       "{%s,'width':4,'height':3,'tilewidth':32,'tileheight':24," TILESETS
                       ",'layers':[{'type':'tilelayer','data':[0,0,0,0,0,1,0,0,0,0,0,0]}]}",
                       fields);
    return orr_node_child(map, 0);
}

TEST(cells_lie_where_tiled_puts_them) {
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) {
        orr_node layer = load_grid(grids[i].fields);
        for (int j = 0; j < 2; j++) {
            CHECK_VEC2(orr_tiles_center(layer, (orr_cell){j, j}), grids[i].centers[j].x,
                       grids[i].centers[j].y);
        }
        CHECK_RECT(orr_map_describe(layer).frame, 0, 0, grids[i].size.x, grids[i].size.y);
    }
}

TEST(a_point_is_in_the_cell_whose_outline_holds_it) {
    orr_random *random = orr_scene_random(test_scene());
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) {
        orr_node layer = load_grid(grids[i].fields);
        assert_true(orr_map_make_solid(layer, NULL));
        orr_vec2 middle = orr_tiles_center(layer, (orr_cell){1, 1});
        for (int j = 0; j < 500; j++) {
            orr_vec2 offset = {orr_random_float(random, -20, 20),
                               orr_random_float(random, -20, 20)};
            orr_vec2 point = orr_vec2_add(middle, offset);
            bool inside = orr_node_contains(layer, point);

            // The pattern repeats every two cells, through negative ones too.
            orr_cell other = {1 + 2 * orr_random_int(random, -9, 9),
                              1 + 2 * orr_random_int(random, -9, 9)};
            orr_cell cell =
                orr_tiles_cell(layer, orr_vec2_add(orr_tiles_center(layer, other), offset));
            assert_int_equal(cell.x == other.x && cell.y == other.y, inside);
        }
    }
}
