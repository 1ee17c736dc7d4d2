// Reading Tiled's files: encodings, tilesets, objects, templates and properties.
#include "fixture.h"

static const uint32_t six_ids[] = {1, 0, 0xA0000003, 4, 0x40000002, 0};

static void check_six(orr_node map) {
    for (int i = 0; i < 6; i++) {
        assert_int_equal(orr_tiles_at(orr_node_child(map, 0), (orr_cell){i % 3, i / 3}),
                         six_ids[i]);
    }
}

#define SIX_LIST "[1, 0, 2684354563,\r\n\t4, 1073741826, 0]"
#define SIX_MAP "{" GRID(3, 2) "," TILESETS ",'layers':[{'type':'tilelayer','data':" SIX_LIST "}]}"

TEST(every_encoding_gives_the_same_cells) {
    check_six(load_map(test_world(), SIX_MAP));
    check_six(load_map(test_world(),
                       "{" GRID(3, 2) "," TILESETS
                                      ",'layers':[{'type':'tilelayer','notes':{'data':['a]']},"
                                      "'data':['1','0','2684354563',4.0,'1073741826',0]}]}"));
    const char *names[] = {"", "zlib", "gzip"};
    for (packing pack = PACK_NONE; pack <= PACK_GZIP; pack++) {
        check_six(
            load_formatted(test_world(),
                           "{" GRID(3, 2) "," TILESETS ",'layers':[{'type':'tilelayer',"
                                          "'encoding':'base64','compression':'%s','data':'%s'}]}",
                           names[pack], base64_of(six_ids, 6, 1, pack)));
    }
}

TEST(a_byte_order_mark_key_order_and_unknown_fields_change_nothing) {
    check_six(load_map(test_world(), "\xEF\xBB\xBF" SIX_MAP));
    check_six(load_map(test_world(),
                       "{'layers':[{'data' :\r\n" SIX_LIST ",'new':{'data':[[1]]},'name':'data',"
                       "'type':'tilelayer'}],\r\n" TILESETS
                       ",'version':1.2,'width':'3','height':2.0,"
                       "'tileheight':16,'tilewidth':16}\r\n"));
}

TEST(a_comma_locale_reads_the_same_numbers) {
    test_use_decimal_comma();
    orr_node map = load_map(
        test_world(), "{" GRID(1, 1) ",'properties':{'pace':'1.5'},"
                                     "'layers':[{'type':'group','opacity':0.5,'offsetx':'2.25'}]}");
    CHECK_NEAR(orr_map_number(map, "pace", 0), 1.5, 0);
    CHECK_NEAR(orr_node_alpha(orr_node_child(map, 0)), 0.5, 0);
    CHECK_VEC2(orr_node_position(orr_node_child(map, 0)), 2.25, 0);
}

TEST(each_path_is_relative_to_the_file_that_holds_it) {
    write_sheet("données/地図/art/héros.png");
    write_json("données/地図/set.tsj",
               "\xEF\xBB\xBF{'image':'art\\\\h\\u00e9ros.png','tilewidth':16,'tileheight':16}");
    const char *path = write_json(
        "données/levels/one.tmj",
        "{" GRID(3,
                 2) ",'tilesets':[{'firstgid':1,'source':'..\\\\地図/set.tsj'}],"
                    "'properties':[{'name':'icon','type':'file','value':'../地図/art/héros.png'}],"
                    "'layers':[{'type':'tilelayer','data':" SIX_LIST "}]}");
    enter_folder("/");
    orr_node map = orr_map_create(test_world(), &(orr_map_desc){.path = path});
    check_six(map);
    orr_image_desc icon = {.path = orr_map_string(map, "icon", "")};
    CHECK_VEC2(orr_image_size(orr_image_open(test_scene(), &icon)), 64, 16);
}

TEST(a_picture_that_is_not_where_its_author_had_it_is_found_beside_the_file) {
    static const char map[] =
        "{" GRID(1, 1) ",'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':16,"
                       "'image':'../Desktop/%s'}],'layers':[]}";
    assert_false(ORR_IS_NULL(load_formatted(test_world(), map, "sheet.png")));
    load_formatted(test_world(), map, "lost.png");
    assert_non_null(strstr(orr_error_last(), test_path("lost.png")));
    CHECK_ERROR("Desktop/lost.png, which does not exist; also tried");
}

TEST(an_id_belongs_to_the_last_tileset_that_starts_at_or_before_it) {
    orr_node map = load_map(
        test_world(),
        "{" GRID(4, 1) ",'tilesets':["
                       "{'firstgid':5000,'tiles':[{'id':70,'image':'sheet.png','class':'far'},{'id'"
                       ":2,'image':'sheet.png','type':'near'}]},"
                       "{'firstgid':1," SHEET
                       ",'tiles':[{'id':1,'type':'first'},{'id':2,'type':'covered'},{'id':99}]},"
                       "{'firstgid':3," SHEET ",'tiles':[{'id':0,'type':'second'}]}],"
                       "'layers':[{'type':'tilelayer','data':[2,3,5002,5070]}]}");
    const char *classes[] = {"first", "second", "near", "far"};
    orr_node layer = orr_node_child(map, 0);
    for (int x = 0; x < 4; x++)
        assert_string_equal(orr_tiles_class(layer, (orr_cell){x, 0}), classes[x]);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){3, 0}), 5070);
    orr_tiles_set(layer, (orr_cell){0, 0}, 5003);
    CHECK_ERROR("no tile 5003");
}

TEST(chunks_far_apart_load_and_take_little_memory) {
    test_world();
    size_t before = test_bytes_held();
    orr_node map = load_map(test_world(),
                            "{" GRID(1, 1) ",'infinite':true," TILESETS
                                           ",'layers':[{'type':'tilelayer','chunks':["
                                           "{'x':3000,'y':3000,'width':2,'height':1,'data':[3,4]},"
                                           "{'x':-4000,'y':-16,'width':1,'height':2,'data':[1,2]}]}"
                                           ",{'type':'tilelayer','chunks':[]}]}");
    orr_node layer = orr_node_child(map, 0);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){-4000, -15}), 2);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){3001, 3000}), 4);
    assert_int_equal(orr_tiles_at(layer, (orr_cell){0, 0}), 0);
    CHECK_RECT(orr_map_describe(map).frame, -64000, -256, 7002 * 16, 3017 * 16);
    assert_true(test_bytes_held() - before < 1 << 20);
}

TEST(groups_nest_with_their_offsets_opacity_and_tint) {
    orr_node map = load_map(
        test_world(),
        "{" GRID(2, 2) ",'backgroundcolor':'#102030','class':'cave','layers':["
                       "{'type':'group','name':'outer','offsetx':4,'opacity':0.5,'tintcolor':'#"
                       "80ff0000','layers':["
                       "{'type':'imagelayer','name':'sky','id':7,'image':'sheet.png','offsetx':1.5,"
                       "'offsety':-8,'opacity':0.5,'mode':'add'}]},"
                       "{'type':'imagelayer','name':'blank','image':'','visible':false}]}");
    orr_node sky = orr_node_find(map, "sky");
    CHECK_RECT(orr_node_world_bounds(sky), 5.5f, -8, 64, 16);
    CHECK_NEAR(orr_node_global_alpha(sky), 0.25, 0);
    assert_int_equal(orr_color_rgb(orr_node_global_tint(sky)), 0xFF0000);
    assert_int_equal(orr_node_tint(orr_node_parent(sky)).a, 0x80);
    assert_int_equal(orr_node_blend(sky), ORR_BLEND_ADD);
    assert_false(orr_node_visible(orr_node_find(map, "blank")));

    orr_map_info info = orr_map_describe(sky);
    assert_int_equal(info.part, ORR_MAP_IMAGE_LAYER);
    assert_int_equal(info.id, 7);
    assert_int_equal(orr_color_rgb(info.background), 0x102030);
    CHECK_RECT(info.frame, 0, -8, 38, 40);
    assert_string_equal(orr_map_class(map), "cave");
    assert_int_equal(orr_map_describe(test_world()).part, ORR_MAP_NONE);
}

TEST(parallax_multiplies_down_groups_and_is_measured_from_its_origin) {
    write_sheet("sheet.png");
    const char *path =
        write_json("map.tmj", "{" GRID(2, 2) ",'parallaxoriginx':100,'parallaxoriginy':40,'layers':"
                                             "[{'type':'group','parallaxx':0.5,'layers':["
                                             "{'type':'imagelayer','name':'sky','image':'sheet.png'"
                                             ",'offsetx':8,'parallaxx':0.5,'parallaxy':0}]}]}");
    orr_node map = orr_map_create(test_world(), &(orr_map_desc){path, .node.position = {1000, 0}});
    orr_node flat = orr_map_create(test_world(), &(orr_map_desc){path, .no_parallax = true});

    orr_camera_teleport(test_scene(), (orr_vec2){1100, 40});
    CHECK_RECT(orr_node_world_bounds(orr_node_find(map, "sky")), 1008, 0, 64, 16);
    orr_camera_teleport(test_scene(), (orr_vec2){1200, 50});
    CHECK_RECT(orr_node_world_bounds(orr_node_find(map, "sky")), 1083, 10, 64, 16);
    CHECK_RECT(orr_node_world_bounds(orr_node_find(flat, "sky")), 8, 0, 64, 16);
}

static orr_node load_objects(const char *map_fields, const char *tileset_fields,
                             const char *objects) {
    orr_node map =
        load_formatted(test_world(),
                       "{%s" GRID(4, 4) ",'tilesets':[{%s'firstgid':1," SHEET
                                        "}],'layers':[{'type':'objectgroup','objects':[%s]}]}",
                       map_fields, tileset_fields, objects);
    return orr_node_child(map, 0);
}

static orr_rect outline_bounds(orr_node layer, int index) {
    orr_node object = orr_node_child(layer, index);
    return orr_shape_bounds(orr_map_shape(object), orr_node_world_matrix(object));
}

TEST(objects_have_their_outlines) {
    orr_node layer =
        load_objects("", "",
                     "{'x':10,'y':20,'width':30,'height':4,'rotation':90},"
                     "{'x':10,'y':20,'width':8,'height':8,'ellipse':true},"
                     "{'x':10,'y':20,'width':40,'height':8,'ellipse':true},"
                     "{'x':10,'y':20,'width':8,'height':30,'capsule':true},"
                     "{'x':10,'y':20,'point':true},"
                     "{'x':10,'y':20,'polygon':[{'x':0,'y':0},{'x':9,'y':0},{'x':9,'y':0},{'x':0,'"
                     "y':-5},{'x':0,'y':0}]},"
                     "{'x':10,'y':20,'polyline':[{'x':0,'y':0},{'x':9,'y':1},{'x':20,'y':3}]}");
    const struct {
        orr_shape_type type;
        orr_rect box;
    } expected[] = {
        {ORR_SHAPE_BOX, {6, 20, 4, 30}},      {ORR_SHAPE_CIRCLE, {10, 20, 8, 8}},
        {ORR_SHAPE_POLYGON, {10, 20, 40, 8}}, {ORR_SHAPE_CAPSULE, {10, 20, 8, 30}},
        {ORR_SHAPE_POINT, {10, 20, 0, 0}},    {ORR_SHAPE_POLYGON, {10, 15, 9, 5}},
        {ORR_SHAPE_SEGMENT, {10, 20, 20, 3}},
    };
    for (int i = 0; i < 7; i++) {
        orr_rect box = expected[i].box;
        assert_int_equal(orr_map_shape(orr_node_child(layer, i)).type, expected[i].type);
        CHECK_RECT(outline_bounds(layer, i), box.x, box.y, box.width, box.height);
    }
    assert_int_equal(orr_map_shape(orr_node_child(layer, 5)).count, 3);
    CHECK_VEC2(orr_map_shape(orr_node_child(layer, 6)).points[1], 9, 1);
    orr_map_shape(layer);
    CHECK_ERROR("not an object");
}

TEST(a_tile_object_is_a_sprite_placed_by_its_tilesets_alignment_and_offset) {
    const char *objects = "{'gid':3,'x':100,'y':100,'width':32,'height':64},"
                          "{'gid':3221225475,'x':100,'y':100,'width':32,'height':64},"
                          "{'gid':3,'x':100,'y':100}";
    const struct {
        const char *fields;
        orr_rect box;
    } cases[] = {
        {"", {100, 36, 32, 64}},
        {"'objectalignment':'topright',", {68, 100, 32, 64}},
        {"'objectalignment':'center','tileoffset':{'x':1,'y':2},", {86, 76, 32, 64}},
        {"'fillmode':'preserve-aspect-fit',", {100, 52, 32, 32}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        orr_node layer = load_objects("", cases[i].fields, objects);
        orr_rect box = cases[i].box;
        for (int j = 0; j < 2; j++) {
            CHECK_RECT(orr_node_world_bounds(orr_node_child(layer, j)), box.x, box.y, box.width,
                       box.height);
            CHECK_RECT(outline_bounds(layer, j), box.x, box.y, box.width, box.height);
        }
        CHECK_VEC2(orr_node_size(orr_node_child(layer, 2)), 16, 16);
        assert_int_equal(orr_map_describe(orr_node_child(layer, 1)).tile, 0xC0000003);
    }
}

TEST(on_an_isometric_map_shapes_lie_flat_and_tiles_stand) {
    orr_node layer = load_objects("'orientation':'isometric',", "",
                                  "{'x':16,'y':0,'width':16,'height':16},{'gid':1,'x':32,'y':16}");
    assert_int_equal(orr_map_shape(orr_node_child(layer, 0)).type, ORR_SHAPE_POLYGON);
    CHECK_RECT(outline_bounds(layer, 0), 32, 8, 16, 16);
    CHECK_RECT(outline_bounds(layer, 1), 32, 8, 16, 16);
}

TEST(an_animated_tile_object_plays_its_frames) {
    orr_node layer = load_objects(
        "",
        "'tiles':[{'id':0,'animation':[{'tileid':1,'duration':100},{'tileid':3,'duration':50}]}],",
        "{'gid':1,'x':0,'y':16}");
    orr_node object = orr_node_child(layer, 0);
    orr_scene_step(test_scene(), 0.12f);
    assert_int_equal(orr_animation_frame(object), 1);
    CHECK_RECT(orr_node_world_bounds(object), 0, 0, 16, 16);
}

#if WITH_TEXT
TEST(a_text_is_aligned_in_its_box_and_wraps_only_where_there_is_room) {
    orr_node layer = load_objects(
        "", "",
        "{'x':100,'y':50,'width':40,'height':19,'text':{'text':'two words','wrap':true}},"
        "{'x':100,'y':50,'width':50,'height':60,'text':{'text':'two words','wrap':true,"
        "'halign':'right','valign':'bottom','color':'#00ff00'}}");
    orr_node text = orr_node_child(orr_node_child(layer, 1), 0);
    orr_rect line = orr_node_world_bounds(orr_node_child(layer, 0));
    orr_rect block = orr_node_world_bounds(text);
    CHECK_VEC2(((orr_vec2){line.x, line.y}), 100, 50);
    CHECK_VEC2(((orr_vec2){block.x + block.width, block.y + block.height}), 150, 110);
    CHECK_NEAR(block.height, 2 * line.height, 1e-3);
    assert_string_equal(orr_text_string(text), "two words");
    assert_int_equal(orr_color_rgb(orr_node_tint(text)), 0x00FF00);
}
#endif

TEST(properties_have_types_classes_lists_and_references) {
    orr_node layer = load_objects(
        "", "",
        "{'id':4,'properties':[{'name':'hp','type':'int','value':12},{'name':'on','type':'bool','"
        "value':true},"
        "{'name':'Hp','type':'float','value':0.25},{'name':'say','type':'string','value':'100%s'},"
        "{'name':'stats','type':'class','value':{'speed':3,'arms':{'left':'axe'}}},{'name':'stats."
        "age','value':9},"
        "{'name':'stops','type':'list','value':[{'type':'int','value':5},{'type':'int','value':6}]}"
        ","
        "{'name':'door','type':'object','value':9},{'name':'key','type':'object','value':0}]},{'id'"
        ":9}");
    orr_node object = orr_node_child(layer, 0);
    const char *names[] = {"hp",  "on",    "Hp", "stats.speed", "stats.age", "stops.1",
                           "say", "stats", "h",  "hp.x",        ""};
    const double values[] = {12, 1, 0.25, 3, 9, 6, -1, -1, -1, -1, -1};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        CHECK_NEAR(orr_map_number(object, names[i], -1), values[i], 0);
    }
    assert_string_equal(orr_map_string(object, "say", ""), "100%s");
    assert_string_equal(orr_map_string(object, "stats.arms.left", ""), "axe");
    assert_null(orr_map_string(object, "hp", NULL));
    assert_true(ORR_IS_NULL(orr_map_object(object, "key")));
    CHECK_SAME(orr_map_object(object, "door"), orr_node_child(layer, 1));
    orr_node_destroy(orr_node_child(layer, 1));
    assert_true(ORR_IS_NULL(orr_map_object(object, "door")));
}

TEST(files_from_before_tiled_1_2_keep_their_properties) {
    orr_node map = load_map(
        test_world(),
        "{'version':1," GRID(
            2, 1) ",'properties':{'dark':'true'},'tilesets':[{'firstgid':1," SHEET ","
                  "'tiles':{'1':{'type':'lava'}},'tileproperties':{'1':{'heat':'80','sound':'hiss'}"
                  "}}],"
                  "'layers':[{'type':'tilelayer','x':0,'y':0,'width':2,'height':1,'data':[1,2]},"
                  "{'type':'imagelayer','image':'sheet.png','x':5,'y':6}]}");
    orr_node layer = orr_node_child(map, 0);
    CHECK_NEAR(orr_map_number(map, "dark", 0), 1, 0);
    CHECK_NEAR(orr_tiles_number(layer, (orr_cell){1, 0}, "heat", 0), 80, 0);
    CHECK_NEAR(orr_tiles_number(layer, (orr_cell){0, 0}, "heat", -1), -1, 0);
    assert_string_equal(orr_tiles_string(layer, (orr_cell){1, 0}, "sound", ""), "hiss");
    assert_string_equal(orr_tiles_class(layer, (orr_cell){1, 0}), "lava");
    CHECK_VEC2(orr_node_position(orr_node_child(map, 1)), 5, 6);
}

TEST(an_instance_overrides_its_template_which_overrides_its_tile) {
    write_json("set.tsj",
               "{" SHEET ",'tiles':[{'id':2,'type':'chest','properties':["
               "{'name':'a','value':1},{'name':'b','value':1},{'name':'c','value':1}]}]}");
    write_json(
        "parts/chest.tj",
        "{'tileset':{'firstgid':1,'source':'../set.tsj'},'object':{'gid':3,'name':'box',"
        "'width':32,'height':32,'properties':[{'name':'b','value':2},{'name':'c','value':2}]}}");
    // The map need not list the template's tileset.
    const char *tilesets[] = {"{'firstgid':11,'source':'set.tsj'}", ""};
    for (int i = 0; i < 2; i++) {
        orr_node map = load_formatted(
            test_world(),
            "{" GRID(
                4,
                4) ",'tilesets':[%s],'layers':[{'type':'objectgroup','objects':[{'template':'parts/"
                   "chest.tj','x':8,'y':40},"
                   "{'template':'parts/"
                   "chest.tj','name':'big','width':64,'properties':[{'name':'c','value':3}]}]}]}",
            tilesets[i]);
        orr_node big = orr_node_find(map, "big");
        CHECK_RECT(orr_node_world_bounds(orr_node_find(map, "box")), 8, 8, 32, 32);
        CHECK_VEC2(orr_node_size(big), 64, 32);
        assert_string_equal(orr_map_class(big), "chest");
        for (int j = 0; j < 3; j++)
            CHECK_NEAR(orr_map_number(big, (char[]){(char)('a' + j), 0}, 0), j + 1, 0);
        assert_int_equal(orr_map_describe(big).tile, i == 0 ? 13 : 0);
    }
}

TEST(a_node_that_was_moved_out_outlives_its_map) {
    orr_node layer =
        load_objects("", "", "{'gid':1,'type':'coin','properties':[{'name':'worth','value':5}]}");
    orr_node coin = orr_node_child(layer, 0);
    orr_image image = orr_sprite_image(coin);
    orr_node_reparent(coin, test_world());
    orr_node_destroy(orr_node_parent(layer));
    assert_string_equal(orr_map_class(coin), "coin");
    CHECK_NEAR(orr_map_number(coin, "worth", 0), 5, 0);
    assert_true(orr_image_alive(image));
    orr_node_destroy(coin);
    assert_false(orr_image_alive(image));
}

TEST(no_objects_leaves_object_layers_empty) {
    const char *path =
        write_json("map.tmj", "{" GRID(1, 1) ",'layers':[{'type':'objectgroup','objects':[{}]}]}");
    orr_node map = orr_map_create(test_world(), &(orr_map_desc){path, .no_objects = true});
    assert_int_equal(orr_node_child_count(orr_node_child(map, 0)), 0);
}
