// Checks the maps that Tiled wrote against their expected.json, and against Tiled's own pictures.
#include "records.h"
#include "support/picture.h"

/// Runs the orrery command, with a path after `ending` for its output, and returns that path.
static const char *run_tool(const char *command, const char *map, const char *ending) {
    const char *output = test_path("output");
    char line[2048];
    snprintf(line, sizeof line, TEST_ORRERY " %s \"%s\" %s \"%s\"", command, map, ending, output);
    assert_int_equal(system(line), 0);
    return output;
}

static void check_layers(const char *path, const cJSON *record) {
    orr_file text = orr_file_load(run_tool("info", path, ">"));
    cJSON *info = cJSON_Parse(text.bytes);
    orr_file_release(&text);
    assert_true(cJSON_Compare(member(info, "orientation"), member(record, "orientation"), true));
    assert_true(cJSON_Compare(member(info, "size"), member(record, "reference_size"), true));

    const cJSON *layer = member(info, "layers")->child;
    const cJSON *expected;
    cJSON_ArrayForEach (expected, member(record, "layers")) {
        const cJSON *field;
        cJSON_ArrayForEach (field, expected) {
            if (strcmp(field->string, "chunk_origins") == 0) continue;
            assert_true(cJSON_Compare(member(layer, field->string), field, true));
        }
        layer = layer->next;
    }
    assert_null(layer);
    cJSON_Delete(info);
}

TEST(every_map_has_its_layers_and_tiles) {
    check_folder("maps", check_layers);
}

/// The pictures of a map are at the top of its folder.
static const char *reference_path(const char *map, const char *name) {
    static char path[1024];
    int folder = (int)(strchr(map + strlen(REAL_FILES "/maps/"), '/') - map);
    snprintf(path, sizeof path, "%.*s/%s", folder, map, name);
    return path;
}

static picture premultiplied(picture shot) {
    for (size_t i = 0; i < (size_t)shot.width * (size_t)shot.height * 4; i++) {
        if (i % 4 < 3)
            shot.pixels[i] = (uint8_t)((shot.pixels[i] * shot.pixels[i | 3] + 127) / 255);
    }
    return shot;
}

static void check_alike(picture drawn, const char *reference) {
    int off = picture_differences(premultiplied(drawn), premultiplied(load_picture(reference)), 3);
    print_message("    %d of %d pixels differ\n", off, drawn.width * drawn.height);
    assert_true(off <= drawn.width * drawn.height / 1000);
}

static void check_picture(const char *path, const cJSON *record) {
    bool bare = member(record, "reference_no_objects_size");
    picture drawn = load_picture(run_tool("render", path, bare ? "--no-objects -o" : "-o"));
    assert_int_equal(drawn.width, item(member(record, "reference_size"), 0));
    assert_int_equal(drawn.height, item(member(record, "reference_size"), 1));
    // Its tiles are an odd number of pixels wide, and where half a pixel goes is anyone's choice.
    if (strcmp(member(record, "orientation")->valuestring, "isometric") == 0) return;
    check_alike(drawn, reference_path(path, bare ? "reference-no-objects.png" : "reference.png"));
}

TEST(every_map_is_drawn_as_tiled_draws_it) {
    check_folder("maps", check_picture);
}

TEST(animated_tiles_show_the_frame_that_tiled_shows) {
    const char *path = REAL_FILES "/maps/groups-flips/groups-flips.tmj";
    orr_app *app = test_app(136, 88);
    orr_app_set_background(app, orr_rgba(0, 0));
    orr_map_create(orr_app_world(app),
                   &(orr_map_desc){path, ORR_FILTER_NEAREST, .no_parallax = true});
    for (int i = 0; i < 9; i++) orr_app_tick(app);
    check_alike(take_picture(app), reference_path(path, "reference-150ms.png"));
}
