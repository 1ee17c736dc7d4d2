// Right pixels, and few draw calls.
#include "support/picture.h"

static orr_node add(orr_node parent, orr_image image, float x, float y) {
    return orr_sprite_create(parent,
                             &(orr_sprite_desc){image, ORR_ANCHOR_TOP_LEFT, {.position = {x, y}}});
}

static orr_image solid(orr_app *app, int side, uint32_t rgba) {
    return test_image(orr_app_scene(app), side, side, rgba);
}

TEST(separate_images_tints_and_additive_sprites_share_one_draw_call) {
    orr_app *app = test_app(400, 10);
    for (uint32_t i = 0; i < 40; i++) {
        orr_node sprite =
            add(orr_app_world(app), solid(app, 10, i << 24 | 0x80FF), (float)i * 10, 0);
        if (i % 2) orr_node_set_blend(sprite, ORR_BLEND_ADD);
        if (i % 3) orr_node_set_tint(sprite, orr_rgb(0xFFFF80));
    }
    picture shot = take_picture(app);
    for (uint32_t i = 0; i < 40; i++) {
        CHECK_PIXEL(shot, (int)i * 10 + 5, 5, i << 24 | (i % 3 ? 0x40FFu : 0x80FFu), 1);
    }
    assert_int_equal(orr_app_stats(app).draw_calls, 1);
    assert_int_equal(orr_app_stats(app).quads, 40);
}

TEST(a_tint_is_right_on_a_large_upright_sprite_too) {
    orr_app *app = test_app(640, 640);
    orr_node sprite = add(orr_app_world(app), solid(app, 640, 0xFF8040FF), 0, 0);
    orr_node_set_tint(sprite, orr_rgb(0x40FFC0));
    CHECK_PIXEL(take_picture(app), 300, 300, 0x408030FF, 1);
    orr_node_set_alpha(add(orr_app_world(app), solid(app, 8, 0xFFFFFFFF), 0, 0), 0.5f);
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 300, 300, 0x408030FF, 1);
    CHECK_PIXEL(shot, 4, 4, 0xA0C098FF, 1);
}

TEST(a_larger_window_takes_no_more_draw_calls) {
    orr_app *app = test_app(1280, 720);
    orr_image image = test_image(orr_app_scene(app), 300, 300, 0xFFFFFFFF);
    for (uint32_t i = 0; i < 8; i++) {
        orr_node_desc node = {.position = {640, 360}, .tint = orr_rgb(0x101010 * i)};
        orr_sprite_create(orr_app_world(app), &(orr_sprite_desc){.image = image, .node = node});
    }
    orr_app_resize(app, 2560, 1440);
    orr_app_frame(app);
    assert_int_equal(orr_app_stats(app).draw_calls, 1);
}

TEST(blend_modes_follow_their_equations) {
    orr_app *app = test_app(40, 10);
    orr_app_set_background(app, orr_rgb(0x804020));
    const uint32_t wanted[] = {0x606070FF, 0xA08080FF, 0x50301CFF, 0x907074FF};
    for (int i = 0; i < 4; i++) {
        orr_node_desc desc = {.blend = (orr_blend)(ORR_BLEND_NORMAL + i), .transparency = 0.5f};
        add(orr_container_create(orr_app_world(app), &desc), solid(app, 10, 0x4080C0FF),
            (float)i * 10, 0);
    }
    picture shot = take_picture(app);
    for (int i = 0; i < 4; i++) CHECK_PIXEL(shot, i * 10 + 5, 5, wanted[i], 1);
}

TEST(a_sprite_on_whole_pixels_is_copied_exactly_from_anywhere_in_a_page) {
    enum { WIDTH = 301, HEIGHT = 67 };
    static uint8_t pixels[WIDTH * HEIGHT * 4];
    orr_random random = {1};
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = i % 4 == 3 ? 255 : (uint8_t)orr_random_bits(&random);
    orr_app *app = test_app(WIDTH, HEIGHT);
    for (int i = 0; i < 40; i++) {
        orr_image_desc desc = {.width = WIDTH, .height = HEIGHT, .pixels = pixels};
        orr_node sprite = add(orr_app_world(app), orr_image_open(orr_app_scene(app), &desc), 0, 0);
        assert_int_equal(
            picture_differences(take_picture(app), (picture){WIDTH, HEIGHT, pixels}, 0), 0);
        orr_node_destroy(sprite);
    }
}

TEST(a_clear_texel_leaves_no_dark_fringe) {
    orr_app *app = test_app(16, 8);
    orr_app_set_background(app, orr_rgb(0xFFFFFF));
    const uint8_t pixels[] = {255, 255, 255, 255, 0, 0, 0, 0};
    orr_image image = orr_image_open(orr_app_scene(app),
                                     &(orr_image_desc){.width = 2, .height = 1, .pixels = pixels});
    orr_node_set_scale(add(orr_app_world(app), image, 0, 0), (orr_vec2){8, 8});
    picture shot = take_picture(app);
    for (int x = 0; x < 16; x++) CHECK_PIXEL(shot, x, 4, 0xFFFFFFFF, 0);
}

TEST(tiles_cut_from_an_unpadded_sheet_neither_bleed_nor_part) {
    for (int filter = ORR_FILTER_LINEAR; filter <= ORR_FILTER_MIPMAP; filter++) {
        orr_app *app = test_app(128, 128);
        static uint8_t pixels[48 * 48][4];
        for (int i = 0; i < 48 * 48; i++) {
            bool middle = i % 48 / 16 == 1 && i / 48 / 16 == 1;
            memcpy(pixels[i], middle ? "\x00\xFF\x00\xFF" : "\xFF\x00\xFF\xFF", 4);
        }
        orr_image_desc sheet = {
            .width = 48, .height = 48, .pixels = pixels, .filter = (orr_image_filter)filter};
        orr_image tile =
            orr_image_cut(orr_image_open(orr_app_scene(app), &sheet), (orr_area){16, 16, 16, 16});
        for (int y = 0; y < 160; y += 16) {
            for (int x = 0; x < 160; x += 16) add(orr_app_world(app), tile, (float)x, (float)y);
        }
        orr_node_set_scale(orr_app_world(app), (orr_vec2){1.37f, 1.37f});
        for (int step = 0; step < 20; step++) {
            orr_node_set_pivot(orr_app_world(app), (orr_vec2){5 + 0.1f * (float)step, 5});
            picture shot = take_picture(app);
            for (int i = 0; i < 128 * 128; i++) CHECK_PIXEL(shot, i % 128, i / 128, 0x00FF00FF, 0);
        }
    }
}

TEST(a_sprite_that_moves_with_the_camera_far_out_stays_still) {
    orr_app *app = test_app(64, 64);
    orr_node world = orr_app_world(app);
    uint8_t pixels[8 * 8 * 4];
    for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = (uint8_t)(i * 37);
    orr_image_desc desc = {.width = 8, .height = 8, .pixels = pixels};
    orr_node sprite = add(world, orr_image_open(orr_app_scene(app), &desc), 0, 0);
    orr_node_set_scale(world, (orr_vec2){3.3f, 3.3f});
    orr_node_set_position(world, (orr_vec2){10.2f, 10.2f});
    picture at_origin = take_picture(app);
    picture first = {0};
    for (int step = 0; step < 16; step++) {
        orr_vec2 place = {1000000 + 0.25f * (float)step, -1000000};
        orr_node_set_position(sprite, place);
        orr_node_set_pivot(world, place);
        picture shot = take_picture(app);
        if (step == 0) first = shot;
        assert_int_equal(picture_differences(shot, first, 0), 0);
    }
    // The reference pictures allow the same 3 for llvmpipe, which filters in 8 bits.
    assert_int_equal(picture_differences(first, at_origin, 3), 0);
}

TEST(more_quads_than_sixteen_bit_indices_reach_are_all_drawn) {
    const int counts[] = {16384, 16385, 70000};
    orr_app *app = test_app(600, 500);
    orr_image dot = solid(app, 2, 0xFFFFFFFF);
    int made = 0;
    for (int round = 0; round < 3; round++) {
        for (; made < counts[round]; made++) {
            int row = made / 300;
            add(orr_app_world(app), dot, (float)(made % 300 * 2), (float)(row * 2));
        }
        picture shot = take_picture(app);
        int lit = 0;
        for (int i = 0; i < 600 * 500; i++) lit += shot.pixels[4 * i] == 255;
        assert_int_equal(lit, 4 * made);
    }
}

TEST(a_missing_or_released_image_shows_a_checkerboard) {
    orr_app *app = test_app(64, 64);
    orr_node sprite = add(orr_app_world(app), (orr_image){0}, 0, 0);
    picture missing = take_picture(app);
    assert_int_not_equal(picture_pixel(missing, 1, 1), 0x000000FF);
    orr_image image = solid(app, 4, 0x00FF00FF);
    orr_sprite_set_image(sprite, image);
    CHECK_PIXEL(take_picture(app), 1, 1, 0x00FF00FF, 0);
    orr_image_release(image);
    assert_int_equal(picture_differences(take_picture(app), missing, 0), 0);
}

TEST(written_pixels_show_in_the_next_picture) {
    orr_app *app = test_app(8, 8);
    orr_image image = solid(app, 8, 0xFF0000FF);
    add(orr_app_world(app), image, 0, 0);
    CHECK_PIXEL(take_picture(app), 3, 2, 0xFF0000FF, 0);
    assert_true(orr_image_write(image, (orr_area){3, 2, 1, 1}, "\x00\x00\xFF\xFF"));
    CHECK_PIXEL(take_picture(app), 3, 2, 0x0000FFFF, 0);
}

TEST(releasing_and_loading_for_ever_does_not_fill_the_pages) {
    orr_app *app = test_app(16, 8);
    add(orr_app_world(app), solid(app, 8, 0x00FF00FF), 0, 0);
    orr_node sprite = add(orr_app_world(app), (orr_image){0}, 8, 0);
    for (uint32_t i = 0; i < 120; i++) { // over twice the area of a page
        orr_image image = solid(app, 500 + (int)i, i << 24 | 0xFF);
        orr_sprite_set_image(sprite, image);
        picture shot = take_picture(app);
        CHECK_PIXEL(shot, 4, 4, 0x00FF00FF, 0);
        CHECK_PIXEL(shot, 12, 4, i << 24 | 0xFF, 0);
        assert_int_equal(orr_app_stats(app).pages, 1);
        orr_image_release(image);
    }
}

TEST(images_that_overflow_a_page_or_are_too_large_for_one_keep_their_order) {
    orr_app *app = test_app(16, 4);
    for (uint32_t i = 0; i < 7; i++) {
        add(orr_app_world(app), solid(app, i == 3 ? 2100 : 1900, (i * 30) << 16 | 0xFF),
            (float)i * 2, 0);
    }
    picture shot = take_picture(app);
    for (uint32_t i = 0; i < 7; i++) CHECK_PIXEL(shot, (int)i * 2, 2, (i * 30) << 16 | 0xFF, 0);
    assert_int_equal(orr_app_stats(app).pages, 3);
}

TEST(a_mipmapped_image_averages_when_it_is_much_reduced) {
    orr_app *app = test_app(8, 8);
    static uint8_t pixels[128 * 128 * 4];
    for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = i % 4 == 3 || i / 4 % 4 == 0 ? 255 : 0;
    orr_image_desc desc = {
        .width = 128, .height = 128, .pixels = pixels, .filter = ORR_FILTER_MIPMAP};
    orr_node sprite = add(orr_app_world(app), orr_image_open(orr_app_scene(app), &desc), 0, 0);
    orr_node_set_scale(sprite, (orr_vec2){1.0f / 16, 1.0f / 16});
    CHECK_PIXEL(take_picture(app), 4, 4, 0x404040FF, 1);
}

TEST(a_chain_a_hundred_thousand_deep_is_drawn) {
    orr_app *app = test_app(8, 8);
    orr_node last = orr_app_world(app);
    for (int i = 0; i < 100000; i++) last = orr_container_create(last, NULL);
    add(last, solid(app, 8, 0x00FF00FF), 0, 0);
    CHECK_PIXEL(take_picture(app), 4, 4, 0x00FF00FF, 0);
}

TEST(a_million_still_sprites_take_at_most_160_bytes_each_and_only_the_visible_are_drawn) {
    enum { SIDE = 1000 };
    orr_app *app = test_app(320, 320);
    orr_image image = solid(app, 16, 0xFFFFFFFF);
    size_t before = test_bytes_held();
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) add(orr_app_world(app), image, (float)x * 32, (float)y * 32);
    }
    orr_node_set_position(orr_app_world(app), (orr_vec2){-16000, -16000});
    orr_app_draw(app);
    assert_in_range(orr_app_stats(app).quads, 100, 150);
    assert_true(test_bytes_held() - before <= (size_t)160 * SIDE * SIDE);
}

static void follow_cursor(orr_app *app, float dt) {
    (void)dt;
    orr_node_set_position(*(orr_node *)orr_app_user(app), (orr_vec2){40, 4});
}

TEST(what_is_set_outside_a_tick_stops_gliding_even_if_the_tick_set_the_same) {
    static orr_node cursor;
    orr_app *app = test_app_with(&(orr_app_desc){.width = 48,
                                                 .height = 8,
                                                 .output = ORR_OUTPUT_OFFSCREEN,
                                                 .user = &cursor,
                                                 .tick = follow_cursor});
    cursor = orr_container_create(orr_app_root(app), NULL);
    orr_image dot = test_image(orr_app_scene(app), 8, 8, 0x00FF00FF);
    orr_sprite_create(cursor, &(orr_sprite_desc){.image = dot});
    orr_app_advance(app, 1.5 * (double)ORR_TICK);
    CHECK_PIXEL(picture_of(orr_app_capture(app)), 20, 2, 0x00FF00FF, 0);
    follow_cursor(app, 0);
    CHECK_PIXEL(picture_of(orr_app_capture(app)), 40, 4, 0x00FF00FF, 0);
}
