// What maps look like.
#include "fixture.h"

static uint32_t paint_island(int x, int y) {
    return x / 16 == 1 && y / 16 == 1 ? GREEN : MAGENTA;
}

TEST(no_seam_or_neighbour_shows_at_any_zoom) {
    write_picture("island.png", 48, 48, paint_island);
    const uint32_t ids[] = {5, 5, 5 | ORR_TILE_FLIP_X, 5 | ORR_TILE_FLIP_DIAGONAL};
    char text[1024];
    snprintf(
        text, sizeof text,
        "{" GRID(
            10,
            10) ",'tilesets':[{'firstgid':1,'image':'island.png','tilewidth':16,'tileheight':16}],"
                "'layers':[{'type':'tilelayer','encoding':'base64','data':'%s'}]}",
        base64_of(ids, 4, 25, PACK_NONE));
    const char *path = write_json("map.tmj", text);
    orr_app *app = test_app(48, 48);
    const float zooms[] = {1.37f, 0.37f, 3.3f};
    for (orr_image_filter filter = ORR_FILTER_LINEAR; filter <= ORR_FILTER_MIPMAP; filter++) {
        orr_node map = orr_map_create(orr_app_world(app), &(orr_map_desc){path, .filter = filter});
        for (int step = 0; step < 30; step++) {
            orr_camera_set_zoom(orr_app_scene(app), zooms[step / 10]);
            orr_camera_teleport(orr_app_scene(app), (orr_vec2){79 + 0.1f * (float)step, 80.3f});
            picture shot = take_picture(app);
            for (int i = 0; i < 48 * 48; i++) CHECK_PIXEL(shot, i % 48, i / 48, GREEN, 0);
        }
        orr_node_destroy(map);
    }
}

static orr_node filled_layer(orr_app *app, int columns, int rows, int count, orr_vec2 cell) {
    orr_image image = test_image(orr_app_scene(app), (int)cell.x, (int)cell.y, GREEN);
    orr_node layer = orr_tiles_create(orr_app_world(app),
                                      &(orr_tiles_desc){columns, rows, &image, .image_count = 1});
    for (int i = 0; i < count; i++) orr_tiles_set(layer, (orr_cell){i % columns, i / columns}, 1);
    return layer;
}

TEST(a_layer_of_more_quads_than_short_indices_reach_is_drawn_whole) {
    orr_app *app = test_app(560, 500);
    const int counts[] = {16384, 16385, 70000};
    for (int i = 0; i < 3; i++) {
        orr_node layer = filled_layer(app, 280, 250, counts[i], (orr_vec2){2, 2});
        picture shot = take_picture(app);
        int green = 0;
        for (int j = 0; j < 560 * 500; j++) green += picture_pixel(shot, j % 560, j / 560) == GREEN;
        assert_int_equal(green, counts[i] * 4);
        orr_node_destroy(layer);
    }
}

TEST(scrolling_draws_only_what_is_in_view_and_allocates_nothing) {
    orr_app *app = test_app(160, 160);
    filled_layer(app, 1000, 1000, 1000000, (orr_vec2){16, 16});
    size_t warm = 0;
    for (int i = 0; i < 20; i++) {
        if (i == 10) warm = test_allocations();
        orr_camera_set_position(orr_app_scene(app), (orr_vec2){500 + 701.5f * (float)i, 8003});
        orr_app_frame(app);
        assert_in_range(orr_app_stats(app).quads, 100, 13 * 13);
    }
    assert_int_equal(test_allocations(), warm);
}

TEST(cells_smaller_than_a_pixel_cost_a_few_quads_a_pixel_and_leave_no_holes) {
    orr_app *app = test_app(40, 40);
    const char *grids[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    const char *data = base64_of((uint32_t[]){2, 2, 2, 2}, 4, 250000, PACK_ZLIB);
    for (int i = 0; i < 4; i++) {
        orr_node map =
            load_formatted(orr_app_world(app),
                           "{" GRID(1000, 1000) ",'orientation':'%s','hexsidelength':8," TILESETS
                                                ",'layers':[{'type':'tilelayer','encoding':'base64'"
                                                ",'compression':'zlib','data':'%s'}]}",
                           grids[i], data);
        orr_camera_set_zoom(orr_app_scene(app), 0.0061f);
        orr_camera_teleport(orr_app_scene(app),
                            orr_tiles_center(orr_node_child(map, 0), (orr_cell){500, 500}));
        picture shot = take_picture(app);
        for (int j = 0; j < 40 * 40; j++) CHECK_PIXEL(shot, j % 40, j / 40, GREEN, 0);
        assert_true(orr_app_stats(app).quads < 5 * 40 * 40);
        orr_node_destroy(map);
    }
}

TEST(all_eight_flips_stay_in_their_cells) {
    orr_app *app = test_app(128, 16);
    uint32_t ids[8];
    for (uint32_t i = 0; i < 8; i++) ids[i] = i << 29 | 3;
    load_formatted(
        orr_app_world(app),
        "{" GRID(8, 1) "," TILESETS
                       ",'layers':[{'type':'tilelayer','encoding':'base64','data':'%s'}]}",
        base64_of(ids, 8, 1, PACK_NONE));
    // The top two quarters. The sixth, 0xA0000003, is a quarter turn clockwise.
    const uint32_t tops[8][2] = {{RED, GREEN}, {RED, WHITE}, {WHITE, BLUE}, {GREEN, BLUE},
                                 {GREEN, RED}, {WHITE, RED}, {BLUE, WHITE}, {BLUE, GREEN}};
    picture shot = take_picture(app);
    for (int x = 0; x < 128; x++) CHECK_PIXEL(shot, x, 0, tops[x / 16][x / 8 % 2], 0);
}

TEST(hexagonal_flags_turn_by_sixths_and_all_four_leave_the_id) {
    orr_app *app = test_app(48, 16);
    load_map(
        orr_app_world(app),
        "{" GRID(3, 1) ",'orientation':'hexagonal','hexsidelength':8," TILESETS
                       ",'layers':[{'type':'tilelayer','data':[536870915,268435459,805306371]}]}");
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 8, 3, RED, 0);
    CHECK_PIXEL(shot, 24, 3, WHITE, 0);
    CHECK_PIXEL(shot, 35, 3, BLUE, 0);
}

static uint32_t paint_green(int x, int y) {
    (void)x, (void)y;
    return GREEN;
}

TEST(an_oversized_tile_stands_on_its_cell_and_shows_when_the_cell_is_out_of_view) {
    orr_app *app = test_app(80, 80);
    write_picture("large.png", 64, 64, paint_green);
    load_map(orr_app_world(app),
             "{'width':1,'height':2,'tilewidth':32,'tileheight':32,'tilesets':[{'firstgid':1,"
             "'image':'large.png','tilewidth':64,'tileheight':64}],'layers':[{'type':'tilelayer','"
             "data':[0,1]}]}");
    orr_node_set_position(orr_app_world(app), (orr_vec2){-40, 0});
    picture shot = take_picture(app);
    for (int i = 0; i < 80 * 80; i++)
        CHECK_PIXEL(shot, i % 80, i / 80, i % 80 < 24 && i / 80 < 64 ? GREEN : BLACK, 0);
}

TEST(the_render_order_decides_which_tile_is_in_front) {
    orr_app *app = test_app(16, 16);
    const char *orders[] = {"right-down", "left-down", "right-up", "left-up"};
    const uint32_t fronts[] = {BLUE, WHITE, GREEN, RED};
    for (int i = 0; i < 4; i++) {
        load_formatted(
            orr_app_world(app),
            "{'width':2,'height':2,'tilewidth':2,'tileheight':2,'renderorder':'%s'," TILESETS
            ",'layers':[{'type':'tilelayer','data':[1,2,3,4]}]}",
            orders[i]);
        CHECK_PIXEL(take_picture(app), 4, 0, fronts[i], 0);
    }
}

TEST(a_small_view_of_any_grid_is_a_part_of_the_whole_picture) {
    const char *grids[] = {"'orthogonal'",
                           "'isometric'",
                           "'staggered'",
                           "'staggered','staggeraxis':'x'",
                           "'hexagonal','hexsidelength':4,'staggerindex':'even'",
                           "'hexagonal','hexsidelength':4,'staggeraxis':'x','staggerindex':'even'"};
    orr_app *app = test_app(160, 160);
    orr_random *random = orr_scene_random(orr_app_scene(app));
    uint32_t ids[144];
    for (int i = 0; i < 144; i++) ids[i] = (uint32_t)orr_random_int(random, 0, 4);
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) {
        orr_node map = load_formatted(orr_app_world(app),
                                      "{'orientation':%s,'width':12,'height':12,'tilewidth':12,'"
                                      "tileheight':8,'tilesets':[{'firstgid':1," SHEET
                                      ",'tileoffset':{'x':-5,'y':3}}],'layers':[{'type':'tilelayer'"
                                      ",'encoding':'base64','data':'%s'}]}",
                                      grids[i], base64_of(ids, 144, 1, PACK_NONE));
        picture whole = take_picture(app);
        for (int j = 0; j < 8; j++) {
            // The left and top of the screen cut the map, and then the right and bottom.
            int x = orr_random_int(random, 1, 60) * (j % 2 ? 2 : -1);
            int y = orr_random_int(random, 1, 50) * (j % 2 ? 3 : -1);
            orr_node_set_position(map, (orr_vec2){(float)x, (float)y});
            picture part = take_picture(app);
            for (int k = 0; k < 160 * 160; k++) {
                orr_cell at = {k % 160 + x, k / 160 + y};
                if (at.x < 0 || at.y < 0 || at.x >= 160 || at.y >= 160) continue;
                CHECK_PIXEL(part, at.x, at.y, picture_pixel(whole, k % 160, k / 160), 0);
            }
        }
        orr_node_destroy(map);
    }
}

TEST(animated_tiles_loop_or_stop_at_the_pace_of_their_layer) {
    orr_app *app = test_app(32, 16);
    orr_node map = load_map(
        orr_app_world(app),
        "{" GRID(
            2, 1) ",'tilesets':[{'firstgid':1," SHEET ",'tiles':["
                  "{'id':0,'animation':[{'tileid':1,'duration':100},{'tileid':3,'duration':300}]},"
                  "{'id':2,'animation':[{'tileid':0,'duration':100},{'tileid':3,'duration':0}]}]}],"
                  "'layers':[{'type':'tilelayer','data':[1,3]}]}");
    const uint32_t frames[][2] = {{GREEN, RED}, {BLUE, BLUE}, {BLUE, BLUE}, {GREEN, BLUE}};
    orr_node_set_time_scale(map, 0.5f);
    for (int i = 0; i < 4; i++) {
        picture shot = take_picture(app);
        for (int x = 0; x < 2; x++) CHECK_PIXEL(shot, 8 + 16 * x, 8, frames[i][x], 0);
        orr_app_advance(app, 0.15);
        orr_app_advance(app, 0.15);
    }
    assert_int_equal(orr_tiles_at(orr_node_child(map, 0), (orr_cell){0, 0}), 1);
}

TEST(a_tile_can_be_part_of_a_picture_and_be_fitted_to_its_cell) {
    orr_app *app = test_app(32, 16);
    load_map(orr_app_world(app),
             "{" GRID(2, 1) ",'tilesets':["
                            "{'firstgid':1,'tilerendersize':'grid','tiles':[{'id':0,'image':'sheet."
                            "png','x':12,'width':8,'height':4}]},"
                            "{'firstgid':2,'tilerendersize':'grid','fillmode':'preserve-aspect-fit'"
                            ",'tiles':[{'id':0,'image':'sheet.png','x':48,'height':8}]}],"
                            "'layers':[{'type':'tilelayer','data':[1,2]}]}");
    picture shot = take_picture(app);
    for (int y = 0; y < 16; y++) {
        CHECK_PIXEL(shot, 7, y, RED, 0);
        CHECK_PIXEL(shot, 8, y, GREEN, 0);
        CHECK_PIXEL(shot, 24, y, y >= 4 && y < 12 ? BLUE : BLACK, 0);
    }
}

TEST(a_transparent_colour_is_clear_for_that_tileset_alone) {
    orr_app *app = test_app(48, 16);
    load_map(orr_app_world(app),
             "{" GRID(3, 1) ",'tilesets':[{'firstgid':1," SHEET ",'transparentcolor':'#ff0000'},"
                            "{'firstgid':5," SHEET
                            "}],'layers':[{'type':'tilelayer','data':[1,2,5]}]}");
    picture shot = take_picture(app);
    const uint32_t colors[] = {BLACK, GREEN, RED};
    for (int x = 0; x < 48; x++) CHECK_PIXEL(shot, x, 8, colors[x / 16], 0);
}

TEST(an_image_layer_repeats_along_its_axes_far_from_the_origin) {
    orr_app *app = test_app(128, 40);
    for (int both = 0; both < 2; both++) {
        load_formatted(orr_app_world(app),
                       "{" GRID(1, 1) ",'layers':[{'type':'imagelayer','image':'sheet.png',"
                                      "'offsetx':16,'offsety':4,'repeatx':true,'repeaty':%s}]}",
                       both ? "true" : "false");
        orr_node_set_position(orr_app_world(app), (orr_vec2){640000, 0});
        picture shot = take_picture(app);
        CHECK_PIXEL(shot, 15, 4, BLUE, 0);
        CHECK_PIXEL(shot, 16, 4, RED, 0);
        CHECK_PIXEL(shot, 100, 19, GREEN, 0);
        CHECK_PIXEL(shot, 100, 20, both ? GREEN : BLACK, 0);
    }
}

TEST(lower_objects_are_in_front_unless_the_layer_goes_by_index) {
    orr_app *app = test_app(16, 16);
    for (int by_index = 0; by_index < 2; by_index++) {
        load_formatted(orr_app_world(app),
                       "{" GRID(1, 1) "," TILESETS
                                      ",'layers':[{'type':'objectgroup','draworder':'%s',"
                                      "'objects':[{'gid':1,'y':18},{'gid':2,'y':16}]}]}",
                       by_index ? "index" : "topdown");
        CHECK_PIXEL(take_picture(app), 8, 8, by_index ? GREEN : RED, 0);
    }
}

TEST(a_trimmed_atlas_frame_keeps_its_place_in_a_flipped_cell) {
    orr_app *app = test_app(32, 16);
    write_sheet("sheet.png");
    const char *path =
        write_json("atlas.json", "{'meta':{'image':'sheet.png'},'frames':{'a':{'trimmed':true,"
                                 "'frame':{'x':0,'y':0,'w':4,'h':16},'spriteSourceSize':{'x':2,'y':"
                                 "0,'w':4,'h':16},'sourceSize':{'w':16,'h':16}}}}");
    orr_image image = orr_atlas_image(orr_atlas_load(app, path), "a");
    orr_tiles_create(
        orr_app_world(app),
        &(orr_tiles_desc){2, 1, &image, 1, .tiles = (uint32_t[]){1, 1 | ORR_TILE_FLIP_X}});
    picture shot = take_picture(app);
    for (int x = 0; x < 32; x++)
        CHECK_PIXEL(shot, x, 8, (x >= 2 && x < 6) || (x >= 26 && x < 30) ? RED : BLACK, 0);
}
