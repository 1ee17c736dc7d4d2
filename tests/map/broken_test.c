// Damaged and oversized maps are refused with the file, the field and the cause.
#include "fixture.h"

#define MAP(fields) "{" GRID(2, 1) "," fields "}"
#define LAYER(fields) MAP(TILESETS ",'layers':[{'type':'group'},{" fields "}]")
#define TILES(fields) LAYER("'type':'tilelayer'," fields)
#define OBJECT(fields) LAYER("'type':'objectgroup','objects':[{" fields "}]")
#define TILESET(fields) MAP("'layers':[],'tilesets':[{'firstgid':1," fields "}]")

static void check_refused(orr_node map, const char *message) {
    assert_true(ORR_IS_NULL(map));
    if (!strstr(orr_error_last(), message))
        fail_msg("\"%s\" lacks \"%s\"", orr_error_last(), message);
    assert_int_equal(test_take_errors(), 1);
    assert_int_equal(orr_scene_node_count(test_scene()), 2);
}

TEST(each_fault_gives_one_message) {
    write_json("xml.tsx", "\xEF\xBB\xBF<?xml version='1.0'?>\n<tileset/>");
    write_json("a.tsj", "{'source':'b.tsj'}");
    write_json("b.tsj", "{'source':'a.tsj'}");
    write_json("a.tj", "{'object':{'template':'a.tj'}}");
    write_json("loop.tj", "{'object':{'gid':1},'tileset':{'source':'loop.tj'}}");
    write_json("set.tsj", "{" SHEET "}");
    write_json("lost.tj", "{'object':{'gid':9},'tileset':{'firstgid':1,'source':'set.tsj'}}");
    write_json("text.png", "no picture");
    static const char *const cases[][2] = {
        {"", "map.tmj: the file is empty"},
        {"{'layers':[{'data':[1,\n2", "map.tmj: line 2"},
        {"<map/>", "map.tmj: is XML"},
        {"{'frames':{}}", "is not a Tiled map"},
        {"{'layers':[],'width':1,'height':1,'tilewidth':0}", "tilewidth is 0, outside 1"},
        {MAP("'layers':[],'orientation':'round'"), "orientation is \"round\", not one of"},
        {MAP("'layers':[7]"), "layers[0] is a number, not an object"},
        {LAYER("'name':'a'"), "layers[1] has no \"type\""},
        {LAYER("'type':'group','tintcolor':'red'"), "layers[1].tintcolor is \"red\", not #RRGGBB"},
        {LAYER("'type':'group','offsetx':1e999"), "layers[1].offsetx is inf"},
        {TILES("'name':'a'"), "layers[1] has no \"data\""},
        {TILES("'data':[1]"), "layers[1].data holds only 1 of its 2 by 1 cells"},
        {TILES("'data':[1,1,1]"), "layers[1].data holds more than its 2 by 1 cells"},
        {TILES("'data':[1,2147483653]"),
         "map.tmj: layers[1].data has tile 5 at column 1, row 0, which is in no tileset"},
        {TILES("'data':[1,-1]"), "has \"-1\" at column 1, row 0"},
        {TILES("'data':[1.5,1]"), "has \"1.5\" at column 0"},
        {TILES("'data':[4294967297,1]"), "has \"4294967297\""},
        {TILES("'data':[[1],[1]]"), "data holds something other than tile ids"},
        {TILES("'encoding':'base64','data':'AQAA*AAA'"), "is not base64 at character 5"},
        {TILES("'encoding':'base64','data':'AQAAAAEA'"), "ends in the middle of a cell"},
        {TILES("'encoding':'base64','compression':'zlib','data':'AQAAAAEAAAA='"),
         "cannot be inflated: incorrect header"},
        {TILES("'encoding':'base64','compression':'zlib','data':'eJxjZGBgYA=='"),
         "cannot be inflated: it is cut off"},
        {TILES("'encoding':'base64','compression':'zstd','data':''"),
         "compression is zstd, which is not read. In Tiled"},
        {OBJECT("'gid':77"), "layers[1].objects[0].gid names tile 77, which is in no tileset"},
        {OBJECT("'polygon':[{'x':1}]"), "objects[0].polygon[0] has no \"y\""},
        {OBJECT("'properties':[{'value':1}]"), "properties[0] has no \"name\""},
        {OBJECT("'template':'map.tmj'"), "objects[0].template leads back to"},
        {OBJECT("'template':'a.tj'"), "a.tj: object.template names a file, but a template cannot"},
        {OBJECT("'template':'loop.tj'"), "loop.tj: tileset.source leads back to"},
        {OBJECT("'template':'lost.tj'"), "lost.tj: object.gid names tile 9"},
        {TILESET("'source':'./map.tmj'"), "tilesets[0].source leads back to"},
        {TILESET("'source':'a.tsj'"), "a.tsj: source names a file, but a tileset file cannot"},
        {TILESET("'source':'a.tj'"), "a.tj: the file is not a tileset"},
        {TILESET("'source':'xml.tsx'"), "xml.tsx: is XML, and only Tiled's JSON is read. Open it"},
        {TILESET("'source':'gone.tsj'"), "gone.tsj, which does not exist"},
        {TILESET("'tilewidth':1,'tileheight':1,'image':'gone.png'"), "tilesets[0].image names"},
        {TILESET("'tilewidth':1,'tileheight':1,'image':'text.png'"), "text.png: "},
        {TILESET("'tiles':[{'id':0,'image':'sheet.png','x':60,'width':8}]"),
         "tiles[0].width is 8, outside 1 to 4"},
        {TILESET(SHEET ",'tiles':[{'id':0,'animation':[{'tileid':4,'duration':1}]}]"),
         "animation[0] shows tile 4, which the tileset lacks"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        check_refused(load_map(test_world(), cases[i][0]), cases[i][1]);
    }
}

TEST(sizes_past_the_limit_are_refused) {
    check_refused(load_map(test_world(), "{" GRID(100000, 100000) ",'layers':[]}"),
                  "100000 by 100000 cells, past the limit of 64000000");
    check_refused(load_map(test_world(), TILES("'width':60000000,'height':60000000,'data':[]")),
                  "layers[1] makes the layer span 60000000 by 60000000 cells");
    check_refused(
        load_map(test_world(),
                 "{" GRID(6000, 6000) ",'layers':[{'type':'tilelayer'},{'type':'tilelayer'}]}"),
        "layers[1] makes the layer span 6000 by 6000 cells, which takes the map past");
    check_refused(
        load_map(test_world(),
                 TILES("'chunks':[{'x':-900000,'y':-900000,'width':1,'height':1,'data':[1]},"
                       "{'x':900000,'y':900000,'width':1,'height':1,'data':[1]}]")),
        "layers[1].chunks[1] makes the layer span 1800001 by 1800001 cells");
}

static uint32_t paint_black(int x, int y) {
    (void)x, (void)y;
    return BLACK;
}

TEST(a_sheet_of_too_many_tiles_is_refused) {
    write_picture("large.png", 1100, 1000, paint_black);
    check_refused(
        load_map(test_world(), TILESET("'image':'large.png','tilewidth':1,'tileheight':1")),
        "tilesets[0] takes the map past 1048576 tiles");
}

TEST(data_that_inflates_wrongly_is_refused_before_its_cells_are_stored) {
    uint32_t row[2500];
    for (int i = 0; i < 2500; i++) row[i] = 1;
    const char *data = base64_of(row, 2500, 2000, PACK_ZLIB);
    const struct {
        int rows;
        const char *message;
    } cases[] = {
        {1, "holds more than"}, {1999, "holds more than"}, {2001, "holds only 5000000 of"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        size_t before = test_allocations();
        check_refused(load_formatted(test_world(),
                                     TILES("'width':2500,'height':%d,'encoding':'base64','"
                                           "compression':'zlib','data':'%s'"),
                                     cases[i].rows, data),
                      cases[i].message);
        assert_true(test_allocations() - before < 200);
    }
}

static bool load_with_colliders(orr_scene *scene) {
    orr_map_desc desc = {.path = test_path("map.tmj")};
    orr_node map = orr_map_create(orr_scene_world(scene), &desc);
    if (ORR_IS_NULL(map)) assert_int_equal(orr_scene_node_count(scene), 2);
    return !ORR_IS_NULL(map) && orr_map_make_solid(map, NULL);
}

TEST(a_failed_allocation_leaves_nothing_behind) {
    write_sheet("sheet.png");
    write_json(
        "set.tsj",
        "{" SHEET
        ",'transparentcolor':'#ff0000','tiles':[{'id':0,'animation':[{'tileid':1,'duration':9}],"
        "'objectgroup':{'objects':[{'width':9,'height':4,'ellipse':true}]}}]}");
    write_json("part.tj",
               "{'tileset':{'firstgid':1,'source':'set.tsj'},'object':{'gid':1,'name':'a'}}");
    char text[1024];
    snprintf(
        text, sizeof text,
        MAP("'tilesets':[{'firstgid':1,'source':'set.tsj'}],"
            "'properties':[{'name':'a','type':'file','value':'b'}],'layers':["
            "{'type':'tilelayer','name':'a','encoding':'base64','compression':'gzip','data':'%s'},"
            "{'type':'imagelayer','image':'sheet.png','repeatx':true},"
            "{'type':'objectgroup','objects':[{'id':1,'template':'part.tj'},{'polyline':[{'x':0,'y'"
            ":0},{'x':1,'y':0}]}]}]"),
        base64_of((uint32_t[]){1, 2}, 2, 1, PACK_GZIP));
    write_json("map.tmj", text);
    fail_each_allocation(load_with_colliders);
}
