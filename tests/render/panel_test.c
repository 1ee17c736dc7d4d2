#include "support/picture.h"

/// Opaque, with a different colour in each pixel.
static uint32_t texel(int x, int y) {
    return (uint32_t)(x * 20 % 256) << 24 | (uint32_t)(y * 20 % 256) << 16 | 0x80FF;
}

static orr_image gradient(orr_app *app, int width, int height, orr_image_filter filter) {
    static uint8_t pixels[16 * 16 * 4];
    for (int i = 0; i < width * height * 4; i++) {
        pixels[i] = (uint8_t)(texel(i / 4 % width, i / 4 / width) >> (24 - 8 * (i % 4)));
    }
    orr_image_desc desc = {.width = width, .height = height, .pixels = pixels, .filter = filter};
    return orr_image_open(orr_app_scene(app), &desc);
}

static orr_node tile_screen(orr_app *app, orr_image image) {
    orr_tiling_desc desc = {image, orr_app_view_size(app), .anchor = ORR_ANCHOR_TOP_LEFT};
    return orr_tiling_create(orr_app_world(app), &desc);
}

static int wrap(int value, int period) {
    return (value % period + period) % period;
}

TEST(a_tiling_sprite_repeats_a_cut_image_at_any_offset_and_mirrored) {
    orr_app *app = test_app(600, 40);
    orr_image cut = orr_image_cut(gradient(app, 12, 12, ORR_FILTER_LINEAR), (orr_area){2, 3, 7, 5});
    orr_node tiles = tile_screen(app, cut);
    const int offsets[] = {0, 3, -11, 1000001};
    for (int i = 0; i < 8; i++) {
        int offset = offsets[i % 4];
        orr_tiling_set_offset(tiles, (orr_vec2){(float)offset, (float)-offset});
        orr_tiling_set_tile_scale(tiles, (orr_vec2){i < 4 ? 1 : -1, 1});
        picture shot = take_picture(app);
        for (int y = 0; y < 40; y++) {
            for (int x = 0; x < 600; x++) {
                int u = wrap(i < 4 ? x - offset : offset - x - 1, 7);
                CHECK_PIXEL(shot, x, y, texel(2 + u, 3 + wrap(y + offset, 5)), 1);
            }
        }
    }
}

TEST(tiles_show_no_seams_when_turned_and_zoomed) {
    orr_app *app = test_app(128, 128);
    orr_image green = test_image(orr_app_scene(app), 300, 300, 0x00FF00FF);
    orr_tiling_desc desc = {green, {2e6f, 2e6f}, .tile_scale = {0.1f, 0.07f}};
    orr_node tiles = orr_tiling_create(orr_app_world(app), &desc);
    orr_camera_set_zoom(orr_app_scene(app), 1.37f);
    for (int i = 0; i < 20; i++) {
        orr_camera_set_position(orr_app_scene(app), (orr_vec2){i < 10 ? 0.1f * (float)i : 9e5f, 0});
        orr_camera_set_rotation(orr_app_scene(app), (float)(i % 2 * i));
        orr_tiling_set_offset(tiles, (orr_vec2){0.37f * (float)i, 0});
        picture shot = take_picture(app);
        for (int k = 0; k < 128 * 128; k++) CHECK_PIXEL(shot, k % 128, k / 128, 0x00FF00FF, 0);
        assert_in_range(orr_app_stats(app).quads, 1, 80);
    }
}

TEST(a_tiles_edge_filters_against_the_opposite_one) {
    orr_app *app = test_app(300, 4);
    orr_node tiles = tile_screen(app, gradient(app, 4, 1, ORR_FILTER_LINEAR));
    orr_tiling_set_offset(tiles, (orr_vec2){0.5f, 0});
    picture shot = take_picture(app);
    for (int x = 0; x < 300; x += 4) CHECK_PIXEL(shot, x, 1, 0x1E0080FF, 1);
}

TEST(tiny_tiles_take_few_quads) {
    orr_app *app = test_app(640, 360);
    orr_node tiles = tile_screen(app, test_image(orr_app_scene(app), 1, 1, 0xFF0000FF));
    const float scales[] = {1, 0.05f, 1e-30f};
    const int most_quads[] = {6, 120, 256 * 256};
    for (int i = 0; i < 3; i++) {
        orr_tiling_set_tile_scale(tiles, (orr_vec2){scales[i], scales[i]});
        CHECK_PIXEL(take_picture(app), 639, 359, 0xFF0000FF, 0);
        assert_in_range(orr_app_stats(app).quads, 1, most_quads[i]);
    }
}

TEST(tiles_follow_their_image_and_share_its_copy) {
    orr_app *app = test_app(64, 64);
    orr_image image = test_image(orr_app_scene(app), 2, 2, 0xFF0000FF);
    orr_node tiles = tile_screen(app, image);
    take_picture(app);
    size_t held = test_bytes_held();
    for (int i = 0; i < 10; i++) tiles = tile_screen(app, image);
    orr_image_write(image, (orr_area){1, 1, 1, 1}, (uint8_t[]){0, 0, 255, 255});
    CHECK_PIXEL(take_picture(app), 41, 41, 0x0000FFFF, 0);
    assert_true(test_bytes_held() < held + 100000);

    orr_panel_set_image(tiles, test_image(orr_app_scene(app), 300, 300, 0x00FF00FF));
    CHECK_PIXEL(take_picture(app), 41, 41, 0x00FF00FF, 0);
    orr_node_destroy(tiles);
    orr_image_release(image);
    CHECK_PIXEL(take_picture(app), 33, 33, 0xFF00FFFF, 0);
}

static void scroll(orr_node node, void *offset, float dt) {
    (void)dt;
    orr_tiling_set_offset(node, (orr_vec2){*(float *)offset, 0});
}

TEST(an_offset_glides_between_ticks_and_across_a_wrap) {
    static const orr_kind scrolling = {.name = "scrolling", .size = sizeof(float), .tick = scroll};
    orr_app *app = test_app(16, 4);
    orr_node tiles = tile_screen(app, gradient(app, 12, 1, ORR_FILTER_LINEAR));
    float *offset = orr_node_add_data(tiles, &scrolling, &(float){7});
    orr_app_advance(app, 1.5 / 60);
    *offset = 11;
    orr_app_advance(app, 1.0 / 60);
    CHECK_PIXEL(picture_of(orr_app_capture(app)), 9, 0, texel(0, 0), 1);
    *offset = 1;
    orr_app_advance(app, 1.0 / 60);
    CHECK_PIXEL(picture_of(orr_app_capture(app)), 0, 0, texel(0, 0), 1);
}

TEST(a_nine_slice_keeps_its_corners_and_shrinks_them_together) {
    orr_app *app = test_app(64, 64);
    orr_nine_slice_desc desc = {gradient(app, 12, 12, ORR_FILTER_NEAREST),
                                {50, 40},
                                {4, 2, 6, 8},
                                .anchor = ORR_ANCHOR_TOP_LEFT};
    orr_node panel = orr_nine_slice_create(orr_app_world(app), &desc);
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 3, 1, texel(3, 1), 0);
    CHECK_PIXEL(shot, 23, 17, texel(4, 3), 0);
    CHECK_PIXEL(shot, 44, 32, texel(6, 4), 0);
    CHECK_PIXEL(shot, 49, 39, texel(11, 11), 0);
    CHECK_PIXEL(shot, 50, 39, 0xFF, 0);

    orr_panel_set_size(panel, (orr_vec2){10.0f / 3, 40});
    CHECK_RECT(orr_node_own_bounds(panel), 0, 0, 10.0f / 3, 40);
    CHECK_PIXEL(take_picture(app), 0, 39, texel(1, 10), 0);
}

/// The frame "plain", 12 by 12, has a clear margin. "packed" is the same, trimmed and turned, with
/// magenta all round it.
static orr_atlas trimmed_atlas(orr_app *app) {
    orr_image page = test_image(orr_app_scene(app), 32, 16, 0xFF00FFFF);
    static const uint8_t clear[12 * 12 * 4];
    orr_image_write(page, (orr_area){0, 0, 12, 12}, clear);
    for (int y = 0; y < 6; y++) {
        for (int x = 0; x < 9; x++) {
            uint8_t pixel[4] = {(uint8_t)(20 * x), (uint8_t)(40 * y), 0, 255};
            orr_image_write(page, (orr_area){1 + x, 5 + y, 1, 1}, pixel);
            orr_image_write(page, (orr_area){25 - y, 2 + x, 1, 1}, pixel);
        }
    }
    orr_image_save(page, test_path("page.png"));
    static const char json[] =
        "{\"meta\": {\"image\": \"page.png\"}, \"frames\": {"
        "\"plain\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 12, \"h\": 12}},"
        "\"packed\": {\"frame\": {\"x\": 20, \"y\": 2, \"w\": 9, \"h\": 6}, \"rotated\": true,"
        "\"trimmed\": true, \"spriteSourceSize\": {\"x\": 1, \"y\": 5, \"w\": 9, \"h\": 6},"
        "\"sourceSize\": {\"w\": 12, \"h\": 12}}}}";
    orr_atlas_desc desc = {test_write("page.json", json, sizeof json - 1),
                           .filter = ORR_FILTER_NEAREST};
    return orr_atlas_open(orr_app_scene(app), &desc);
}

static picture picture_of_alone(orr_app *app, orr_node node) {
    orr_node_set_position(node, (orr_vec2){32, 32});
    picture shot = take_picture(app);
    orr_node_destroy(node);
    return shot;
}

TEST(a_trimmed_and_turned_frame_fills_a_panel_as_the_plain_one_does) {
    orr_app *app = test_app(64, 64);
    orr_node world = orr_app_world(app);
    orr_atlas atlas = trimmed_atlas(app);
    picture shots[2][3];
    for (int i = 0; i < 2; i++) {
        orr_image image = orr_atlas_image(atlas, i ? "packed" : "plain");
        orr_nine_slice_desc slices = {.image = image};
        shots[i][0] = picture_of_alone(app, orr_nine_slice_create(world, &slices));
        slices.size = (orr_vec2){44, 28};
        shots[i][1] = picture_of_alone(app, orr_nine_slice_create(world, &slices));
        orr_tiling_desc tiles = {image, {50, 50}, .offset = {3, 4}};
        shots[i][2] = picture_of_alone(app, orr_tiling_create(world, &tiles));
    }
    for (int k = 0; k < 3; k++)
        assert_int_equal(picture_differences(shots[0][k], shots[1][k], 0), 0);
    orr_sprite_desc sprite = {.image = orr_atlas_image(atlas, "packed")};
    picture expected = picture_of_alone(app, orr_sprite_create(world, &sprite));
    assert_int_equal(picture_differences(shots[1][0], expected, 0), 0);
    CHECK_PIXEL(expected, 35, 36, 0xA0C800FF, 0);
}

TEST(a_panel_can_start_with_no_size) {
    orr_app *app = test_app(16, 16);
    picture empty = take_picture(app);
    orr_image image = gradient(app, 12, 12, ORR_FILTER_LINEAR);
    orr_node panels[] = {
        orr_tiling_create(orr_app_world(app), &(orr_tiling_desc){image, .zero_size = true}),
        orr_nine_slice_create(orr_app_world(app), &(orr_nine_slice_desc){image, .zero_size = true}),
    };
    CHECK_VEC2(orr_node_size(panels[0]), 0, 0);
    CHECK_VEC2(orr_node_size(panels[1]), 0, 0);
    assert_int_equal(picture_differences(empty, take_picture(app), 0), 0);
    orr_tiling_desc sized = {image, {5, 7}, .zero_size = true};
    CHECK_VEC2(orr_node_size(orr_tiling_create(orr_app_world(app), &sized)), 5, 7);
}

TEST(bad_panels_are_refused) {
    orr_node world = test_world();
    assert_true(ORR_IS_NULL(orr_tiling_create(world, &(orr_tiling_desc){.size = {-1, 1}})));
    CHECK_ERROR("size is negative");
    orr_nine_slice_create(world, &(orr_nine_slice_desc){.borders.top = NAN});
    CHECK_ERROR("borders.top is not finite");
    orr_tiling_set_offset(orr_nine_slice_create(world, NULL), (orr_vec2){1, 1});
    CHECK_ERROR("not a tiling sprite");
    orr_panel_set_size(world, (orr_vec2){1, 1});
    CHECK_ERROR("neither");
}
