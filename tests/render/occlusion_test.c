// What opaque things hide may be left out, but the picture must not show it. Each seeded pile is
// drawn plainly, and again under a mask of the whole screen, where nothing is left out.
#include "support/picture.h"

enum { SIDE = 600, IMAGES = 9, IMAGE_SIDE = 24 };

/// Opaque, but for a hole, a clear border or a faint corner in some.
static orr_image make_image(orr_scene *scene, orr_random *luck, int kind) {
    uint8_t pixels[IMAGE_SIDE][IMAGE_SIDE][4];
    uint32_t color = orr_random_bits(luck);
    for (int y = 0; y < IMAGE_SIDE; y++) {
        for (int x = 0; x < IMAGE_SIDE; x++) {
            for (int i = 0; i < 3; i++) pixels[y][x][i] = (uint8_t)(color >> 8 * i);
            bool clear = (kind % 7 == 1 && x == 17 && y == 4) || (kind == 2 && (x < 3 || y > 20));
            pixels[y][x][3] = clear ? 0 : kind == 3 && x + y < 9 ? 128 : 255;
        }
    }
    orr_image_desc desc = {.width = IMAGE_SIDE, .height = IMAGE_SIDE, .pixels = pixels};
    desc.filter = kind == 4 ? ORR_FILTER_NEAREST : kind == 6 ? ORR_FILTER_MIPMAP : 0;
    desc.resolution = kind == 7 ? 2 : 1;
    orr_image image = orr_image_open(scene, &desc);
    if (kind != 8) return image;

    // A frame that is trimmed, and lies turned in its sheet.
    static const char atlas[] =
        "{\"frames\": {\"f\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 24, \"h\": 20},"
        "\"rotated\": true, \"trimmed\": true, \"sourceSize\": {\"w\": 40, \"h\": 30},"
        "\"spriteSourceSize\": {\"x\": 13, \"y\": 2, \"w\": 24, \"h\": 20}}},"
        "\"meta\": {\"image\": \"sheet.png\"}}";
    orr_image_save(image, test_path("sheet.png"));
    orr_atlas_desc file = {.path = test_write("sheet.json", atlas, sizeof atlas - 1)};
    return orr_atlas_image(orr_atlas_open(scene, &file), "f");
}

static orr_node make_thing(orr_node parent, orr_image image, orr_node_desc node, int kind) {
    orr_vec2 size = {50, 30};
    if (kind == 5) return orr_tiling_create(parent, &(orr_tiling_desc){image, size, .node = node});
    if (kind == 7)
        return orr_nine_slice_create(
            parent, &(orr_nine_slice_desc){image, size, {1, 1, 1, 1}, .node = node});
#if WITH_MAPS
    static const uint32_t tiles[] = {1, 1 | ORR_TILE_FLIP_X, 0, 1 | ORR_TILE_FLIP_DIAGONAL};
    if (kind == 8)
        return orr_tiles_create(parent,
                                &(orr_tiles_desc){2, 2, &image, 1, .tiles = tiles, .node = node});
#endif
#if WITH_TEXT
    if (kind == 9) return orr_text_create(parent, &(orr_text_desc){"I-", .node = node});
#endif
    return orr_sprite_create(parent, &(orr_sprite_desc){image, .node = node});
}

static void add_thing(orr_node parent, orr_image image, orr_random *luck) {
    orr_node_desc node = {0};
    node.position.x = orr_random_float(luck, 0, SIDE);
    node.position.y = orr_random_float(luck, 0, SIDE);
    node.scale.x = orr_random_float(luck, -4, 4);
    node.scale.y = orr_random_float(luck, -4, 4);
    int kind = orr_random_int(luck, 0, 19);
    if (kind == 0) node.rotation = orr_random_float(luck, -1, 1);
    if (kind == 1) node.transparency = 0.3f;
    if (kind == 2) node.blend = (orr_blend)orr_random_int(luck, ORR_BLEND_ADD, ORR_BLEND_SCREEN);
    if (kind == 3) node.skew.x = 0.4f;
    if (kind == 4) node.tint = orr_rgb(0x80c040);
    orr_node thing = make_thing(parent, image, node, kind);
    if (kind == 6) orr_node_set_mask_rect(thing, (orr_rect){-5, -5, 9, 30});
}

static void expect_same_under_a_mask(orr_app *app) {
    orr_node root = orr_app_root(app);
    picture plain = take_picture(app);
    orr_node_set_mask_rect(root, (orr_rect){0, 0, SIDE, SIDE});
    // llvmpipe filters in 8 bits where a tile has only upright quads, which leaving some out
    // changes.
    assert_int_equal(picture_differences(plain, take_picture(app), 3), 0);
    orr_node_clear_mask(root);
}

TEST(a_pile_of_opaque_things_shows_all_that_peeps_through) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        orr_random luck = {seed};
        orr_app *app = test_app(SIDE, SIDE);
        if (seed % 2) orr_app_resize(app, 777, 1000); // enlarged, and with bars
        orr_node world = orr_app_world(app);
        orr_image images[IMAGES];
        for (int i = 0; i < IMAGES; i++) images[i] = make_image(orr_app_scene(app), &luck, i);
        for (int i = 0; i < 1500; i++) add_thing(world, images[i % IMAGES], &luck);
        orr_app_draw(app);
        // What was hidden in one picture must come back in the next.
        for (int i = 1200; i < 1500; i++)
            orr_node_set_position(orr_node_child(world, i), (orr_vec2){90, 90});
        expect_same_under_a_mask(app);
    }
}

TEST(an_opaque_backdrop_that_is_rewritten_with_holes_shows_what_is_behind) {
    orr_app *app = test_app(SIDE, SIDE);
    orr_scene *scene = orr_app_scene(app);
    orr_sprite_desc desc = {test_image(scene, 30, 30, 0xFF0000FF), .anchor = ORR_ANCHOR_TOP_LEFT};
    orr_sprite_create(orr_app_world(app), &desc);
    desc.image = test_image(scene, SIDE, SIDE, 0x0000FFFF);
    orr_sprite_create(orr_app_world(app), &desc);
    CHECK_PIXEL(take_picture(app), 10, 10, 0x0000FFFF, 0);

    static const uint8_t clear[20 * 20 * 4];
    assert_true(orr_image_write(desc.image, (orr_area){0, 0, 20, 20}, clear));
    picture after = take_picture(app);
    CHECK_PIXEL(after, 10, 10, 0xFF0000FF, 0);
    CHECK_PIXEL(after, 25, 25, 0x0000FFFF, 0);
}

TEST(an_opaque_sprite_hides_nothing_where_it_is_masked_away) {
    orr_app *app = test_app(60, 60);
    orr_scene *scene = orr_app_scene(app);
    orr_sprite_desc desc = {test_image(scene, 30, 30, 0xFF0000FF), .anchor = ORR_ANCHOR_TOP_LEFT};
    orr_sprite_create(orr_app_world(app), &desc);
    desc.image = test_image(scene, 60, 60, 0x0000FFFF);
    orr_node_set_mask_rect(orr_sprite_create(orr_app_world(app), &desc), (orr_rect){20, 0, 40, 60});
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 10, 10, 0xFF0000FF, 0);
    CHECK_PIXEL(shot, 25, 10, 0x0000FFFF, 0);
}

TEST(a_sprite_too_large_to_place_exactly_hides_only_what_it_is_drawn_over) {
    orr_app *app = test_app(SIDE, SIDE);
    orr_sprite_desc desc = {.image = test_image(orr_app_scene(app), 30, 30, 0xFF0000FF)};
    orr_sprite_create(orr_app_world(app), &desc);
    desc.image = test_image(orr_app_scene(app), 30, 30, 0x0000FFFF);
    orr_node giant = orr_sprite_create(orr_app_world(app), &desc);
    for (int power = 2; power <= 38; power += 4) {
        orr_node_set_scale(giant, (orr_vec2){powf(10, (float)power), powf(10, (float)power)});
        expect_same_under_a_mask(app);
    }
}

TEST(added_light_in_an_image_that_was_read_back_hides_nothing) {
    orr_app *app = test_app(60, 60);
    orr_scene *scene = orr_app_scene(app);
    orr_sprite_desc desc = {
        test_image(scene, 60, 60, 0x0000FFFF), ORR_ANCHOR_TOP_LEFT, {.blend = ORR_BLEND_ADD}};
    orr_node light = orr_sprite_create(orr_app_world(app), &desc);
    orr_image canvas = test_image(scene, 60, 60, 0);
    assert_true(orr_node_render(light, canvas, NULL));
    orr_node_destroy(light);
    picture_of(canvas);

    desc = (orr_sprite_desc){test_image(scene, 30, 30, 0xFF0000FF), .anchor = ORR_ANCHOR_TOP_LEFT};
    orr_sprite_create(orr_app_world(app), &desc);
    desc.image = canvas;
    orr_sprite_create(orr_app_world(app), &desc);
    CHECK_PIXEL(take_picture(app), 10, 10, 0xFF00FFFF, 0);
}
