#include "support/picture.h"

static void drift(orr_node node, void *data, float dt) {
    (void)data, (void)dt;
    orr_node_set_position(node, orr_vec2_add(orr_node_position(node), (orr_vec2){1.25f, 0}));
}

static const orr_kind drifting = {.name = "drifting", .size = 1, .tick = drift};

/// A soft sprite, which shows any shift by part of a pixel.
static orr_node add_blot(orr_app *app, orr_vec2 position) {
    static const uint8_t pixels[4 * 9] = {[16] = 255, 255, 255, 255};
    orr_image_desc image = {.width = 3, .height = 3, .pixels = pixels};
    return orr_sprite_create(orr_app_world(app),
                             &(orr_sprite_desc){orr_image_open(orr_app_scene(app), &image),
                                                .node = {.position = position, .scale = {2, 2}}});
}

/// A driver may round its very first picture differently.
static picture settled_picture(orr_app *app) {
    take_picture(app);
    return take_picture(app);
}

TEST(what_is_followed_or_pinned_to_the_screen_stands_still_between_ticks_far_out) {
    orr_app *app = test_app(64, 64);
    orr_node ship = add_blot(app, (orr_vec2){1e6f, 0});
    orr_node_add_data(ship, &drifting, NULL);
    orr_node_set_parallax(add_blot(app, (orr_vec2){0, 6}), (orr_vec2){0, 0});
    orr_camera_set_zoom(orr_app_scene(app), 3.3f);
    orr_camera_follow(orr_app_scene(app), ship, NULL);
    orr_app_advance(app, 2.0 / 60);
    picture first = settled_picture(app);
    assert_true(picture_pixel(first, 32, 32) > 0x80000000 &&
                picture_pixel(first, 32, 52) > 0x80000000);
    for (int i = 0; i < 20; i++) {
        orr_app_advance(app, 1.0 / 144);
        assert_int_equal(picture_differences(picture_of(orr_app_capture(app)), first, 0), 0);
    }
}

TEST(pixel_snapping_moves_the_world_by_whole_pixels) {
    orr_app *app = test_app(64, 64);
    add_blot(app, (orr_vec2){32, 32});
    picture first = settled_picture(app);
    orr_camera_set_position(orr_app_scene(app), (orr_vec2){32.4f, 31.7f});
    assert_true(picture_differences(take_picture(app), first, 1) > 0);
    orr_camera_set_pixel_snap(orr_app_scene(app), true);
    assert_int_equal(picture_differences(take_picture(app), first, 0), 0);
}

TEST(the_camera_keeps_its_point_in_the_centre_of_a_growing_screen) {
    orr_app *app = test_app_with(&(orr_app_desc){
        .width = 64, .height = 64, .scaling = ORR_SCALING_EXPAND, .output = ORR_OUTPUT_OFFSCREEN});
    orr_node ship = add_blot(app, (orr_vec2){500, 500});
    orr_camera_set_position(orr_app_scene(app), (orr_vec2){500, 500});
    orr_app_resize(app, 128, 64);
    orr_app_frame(app);
    CHECK_VEC2(orr_node_global_position(ship), 64, 32);
}
