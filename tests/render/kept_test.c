// Particular scenes in which culling, or what is kept from one picture to the next, could show.
#include "support/picture.h"

TEST(a_crowd_out_of_sight_is_found_whether_it_moves_or_rests) {
    enum { CROWD = 600 };
    orr_app *app = test_app(32, 32);
    orr_node rooms[5];
    for (int i = 0; i < 5; i++) rooms[i] = orr_container_create(orr_app_world(app), NULL);
    orr_sprite_desc desc = {test_image(orr_app_scene(app), 8, 8, 0xFF0000FF),
                            .node.position = {900, 900}};
    for (int i = 0; i < CROWD; i++) orr_sprite_create(rooms[2], &desc);
    for (int frame = 0; frame < 90; frame++) {
        for (int i = 0; frame % 30 < 3 && i < CROWD; i++)
            orr_node_set_position(orr_node_child(rooms[2], i), (orr_vec2){900, (float)frame});
        bool visits = frame % 7 == 6;
        orr_node visitor = orr_node_child(rooms[2], frame);
        if (visits) orr_node_set_position(visitor, (orr_vec2){9, 9});
        CHECK_PIXEL(take_picture(app), 9, 9, visits ? 0xFF0000FF : 0x000000FF, 0);
        if (visits) orr_node_set_position(visitor, (orr_vec2){900, 9});
        orr_app_tick(app);
    }
}

TEST(still_sprites_stay_right_as_the_view_the_crowd_and_the_blend_mode_change) {
    orr_app *app = test_app(8, 1);
    orr_app_set_background(app, orr_rgb(0xFF00FF));
    orr_node world = orr_app_world(app);
    orr_sprite_desc desc = {test_image(orr_app_scene(app), 1, 1, UINT32_MAX),
                            .anchor = ORR_ANCHOR_TOP_LEFT};
    for (uint32_t i = 0; i < 200; i++) {
        desc.node = (orr_node_desc){.position = {(float)i, 0}, .tint = orr_rgb(0x8000 | i)};
        orr_sprite_create(world, &desc);
    }
    orr_node crowd = orr_container_create(orr_app_root(app), NULL);
    desc.node = (orr_node_desc){.transparency = 1};
    for (int i = 0; i < 4000; i++) orr_sprite_create(crowd, &desc);
    for (uint32_t frame = 0, left = 0; frame < 40; frame++) {
        if (frame % 2) orr_node_set_position(world, (orr_vec2){-(float)(left += 7), 0});
        orr_node_set_visible(crowd, frame % 12 > 8);
        bool multiplies = frame % 6 == 4;
        orr_node_set_blend(world, multiplies ? ORR_BLEND_MULTIPLY : ORR_BLEND_NORMAL);
        for (int i = 0; i < 2; i++) {
            CHECK_PIXEL(take_picture(app), 3, 0, (left + 3) << 8 | (multiplies ? 0xFF : 0x8000FF),
                        0);
            orr_app_tick(app);
        }
    }
}

TEST(still_sprites_follow_their_images_when_a_page_starts_again) {
    orr_app *app = test_app(64, 8);
    orr_scene *scene = orr_app_scene(app);
    for (int i = 0; i < 64; i++) {
        orr_image image = test_image(scene, 1, 8, (uint32_t)i << 26 | 0xFF);
        orr_sprite_create(
            orr_app_world(app),
            &(orr_sprite_desc){image, ORR_ANCHOR_TOP_LEFT, {.position = {(float)i, 0}}});
    }
    orr_node clear = orr_sprite_create(orr_app_world(app), NULL);
    for (int frame = 0; frame < 6; frame++) {
        orr_image former = orr_sprite_image(clear);
        orr_sprite_set_image(clear, test_image(scene, 2040, 70, 0));
        if (frame > 0) orr_image_release(former);
        picture shot = take_picture(app);
        for (int i = 0; i < 64; i++) CHECK_PIXEL(shot, i, 4, (uint32_t)i << 26 | 0xFF, 0);
        orr_app_tick(app);
    }
}

TEST(an_order_that_memory_was_too_short_for_is_not_kept) {
    for (size_t nth = 1; nth < 12; nth++) {
        orr_app *app = test_app(8, 8);
        orr_scene *scene = orr_app_scene(app);
        orr_sprite_desc desc = {.image = test_image(scene, 8, 8, 0xFF0000FF)};
        orr_node red = orr_sprite_create(orr_app_world(app), &desc);
        desc.image = test_image(scene, 8, 8, 0x0000FFFF);
        orr_sprite_create(orr_app_world(app), &desc);
        orr_app_draw(app);
        orr_node_set_z(red, 1);
        test_fail_allocation(nth);
        orr_app_draw(app);
        test_fail_allocation(0);
        test_take_errors();
        CHECK_PIXEL(take_picture(app), 1, 1, 0xFF0000FF, 0);
    }
}

/// Writes some seeded patches into a sheet, and gives the picture of it and of its cells.
static picture paint_patches(uint64_t seed, bool drawing) {
    enum { SHEET = 12, CELLS = 9 };
    orr_random luck = {seed};
    orr_app *app = test_app(200, 200);
    orr_image images[CELLS + 1] = {test_image(orr_app_scene(app), SHEET, SHEET, 0x808080FF)};
    orr_image_cut_grid(images[0], &(orr_grid_desc){.width = 4, .height = 4}, images + 1, CELLS);
    for (int i = 0; i <= CELLS; i++) {
        orr_node_desc node = {.position = {(float)(i % 3 * 50), (float)(i - i % 3) * 17},
                              .scale = {4, 4}};
        orr_sprite_create(orr_app_world(app),
                          &(orr_sprite_desc){images[i], ORR_ANCHOR_TOP_LEFT, node});
    }
    for (int patch = 0; patch < 12; patch++) {
        if (orr_random_int(&luck, 0, 1) && drawing) orr_app_draw(app);
        uint32_t pixels[] = {orr_random_bits(&luck), UINT32_MAX};
        int x = orr_random_int(&luck, 0, 3);
        orr_area area = {x, orr_random_int(&luck, 0, 2), 1, 2};
        assert_true(orr_image_write(images[orr_random_int(&luck, 0, CELLS)], area, pixels));
    }
    return take_picture(app);
}

TEST(patches_written_between_pictures_reach_every_image_of_the_sheet) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        picture fresh = paint_patches(seed, false);
        // llvmpipe filters one of the two in 8 bits.
        assert_int_equal(picture_differences(paint_patches(seed, true), fresh, 3), 0);
    }
}
