#include "support/picture.h"

#include <utime.h>

#define RED 0xFF0000FF
#define GREEN 0x00FF00FF

// Two saves can fall within one beat of the file system's clock.
static const char *dated(const char *path) {
    static time_t seconds = 1000000;
    seconds++;
    assert_int_equal(utime(path, &(struct utimbuf){seconds, seconds}), 0);
    return path;
}

static const char *save_image(int side, uint32_t rgba) {
    const char *path = test_path("art.png");
    assert_true(orr_image_save(test_image(test_scene(), side, side, rgba), path));
    return dated(path);
}

static const char *save_text(const char *name, const char *text) {
    return dated(test_write(name, text, strlen(text)));
}

static const char *save_atlas(int width) {
    char json[256];
    snprintf(json, sizeof json,
             "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": %d, \"h\": 4}}},"
             " \"meta\": {\"image\": \"art.png\"}}",
             width);
    return save_text("art.json", json);
}

static orr_node show(orr_app *app, orr_image image) {
    orr_node sprite = orr_sprite_create(
        orr_app_root(app), &(orr_sprite_desc){.image = image, .anchor = ORR_ANCHOR_TOP_LEFT});
    CHECK_PIXEL(take_picture(app), 1, 1, RED, 0);
    return sprite;
}

static picture a_second_later(orr_app *app) {
    for (int i = 0; i < 60; i++) orr_app_frame(app);
    return take_picture(app);
}

TEST(a_saved_image_reloads_and_a_bad_one_keeps_the_old) {
    orr_app *app = test_app(16, 16);
    orr_node sprite = show(app, orr_image_load(app, save_image(4, RED)));
    save_image(8, GREEN);
    CHECK_PIXEL(a_second_later(app), 6, 6, GREEN, 0);
    CHECK_VEC2(orr_node_size(sprite), 8, 8);

    save_text("art.png", "not a picture");
    CHECK_PIXEL(a_second_later(app), 6, 6, GREEN, 0);
    assert_non_null(strstr(orr_error_last(), "art.png"));
    assert_int_equal(test_take_errors(), 1);

    remove(test_path("art.png"));
    CHECK_PIXEL(a_second_later(app), 6, 6, GREEN, 0);
    save_image(8, RED);
    CHECK_PIXEL(a_second_later(app), 6, 6, RED, 0);
}

TEST(an_atlas_reloads_with_its_file_or_its_page_and_a_bad_one_keeps_the_old) {
    orr_app *app = test_app(16, 16);
    save_image(8, RED);
    orr_node sprite = show(app, orr_atlas_image(orr_atlas_load(app, save_atlas(4)), "a"));
    save_atlas(6);
    CHECK_PIXEL(a_second_later(app), 5, 1, RED, 0);
    save_image(8, GREEN);
    CHECK_PIXEL(a_second_later(app), 5, 1, GREEN, 0);

    save_atlas(9);
    CHECK_PIXEL(a_second_later(app), 5, 1, GREEN, 0);
    assert_non_null(strstr(orr_error_last(), "art.json"));
    assert_int_equal(test_take_errors(), 1);
    CHECK_VEC2(orr_node_size(sprite), 6, 4);
}

TEST(a_default_anchor_follows_a_reloaded_pivot) {
    orr_app *app = test_app(16, 16);
    save_image(8, RED);
    orr_image frame = orr_atlas_image(orr_atlas_load(app, save_atlas(4)), "a");
    orr_node anchored = show(app, frame);
    orr_node sprite = orr_sprite_create(orr_app_root(app), &(orr_sprite_desc){.image = frame});
    save_text("art.json",
              "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 4},"
              " \"pivot\": {\"x\": 0.25, \"y\": 1}}}, \"meta\": {\"image\": \"art.png\"}}");
    a_second_later(app);
    CHECK_VEC2(orr_node_anchor(sprite), 0.25, 1);
    CHECK_VEC2(orr_node_anchor(anchored), 0, 0);
}

TEST(a_saved_image_replaces_what_was_drawn_into_it) {
    orr_app *app = test_app(16, 16);
    orr_image image = orr_image_load(app, save_image(4, RED));
    assert_true(orr_node_render(show(app, image), image, NULL));
    save_image(4, GREEN);
    CHECK_PIXEL(a_second_later(app), 1, 1, GREEN, 0);
}

TEST(a_shader_reloads_with_its_uniforms_and_a_bad_one_keeps_the_old) {
    orr_app *app = test_app(16, 16);
    orr_node sprite = show(app, test_image(orr_app_scene(app), 4, 4, RED));
    const char *path = save_text(
        "tint.frag", "uniform float k;\nvec4 shade(vec2 uv) { return vec4(k, 0, 0, 1); }");
    orr_shader shader = orr_shader_load(app, path);
    orr_shader_set_float(shader, "k", 1);
    orr_sprite_set_shader(sprite, shader);
    CHECK_PIXEL(take_picture(app), 1, 1, RED, 0);
    save_text("tint.frag", "uniform float k;\nvec4 shade(vec2 uv) { return vec4(0, k, 0, 1); }");
    CHECK_PIXEL(a_second_later(app), 1, 1, GREEN, 0);

    save_text("tint.frag", "\nvec4 shade(vec2 uv) { return nonsense; }");
    CHECK_PIXEL(a_second_later(app), 1, 1, GREEN, 0);
    CHECK_ERROR("tint.frag: line 2");
}

TEST(nothing_reloads_while_recording) {
    orr_app *app = test_app_with(&(orr_app_desc){
        .output = ORR_OUTPUT_OFFSCREEN, .width = 16, .height = 16, .record = test_path("run")});
    show(app, orr_image_load(app, save_image(4, RED)));
    save_image(4, GREEN);
    CHECK_PIXEL(a_second_later(app), 1, 1, RED, 0);
}

TEST(nothing_reloads_without_the_inspector) {
    orr_app *app = test_app_with(&(orr_app_desc){
        .output = ORR_OUTPUT_OFFSCREEN, .width = 16, .height = 16, .no_inspector = true});
    show(app, orr_image_load(app, save_image(4, RED)));
    save_image(4, GREEN);
    CHECK_PIXEL(a_second_later(app), 1, 1, RED, 0);
}

TEST(a_file_is_found_among_thousands_of_images) {
    orr_app *app = test_app(16, 16);
    for (int i = 0; i < 10000; i++) test_image(orr_app_scene(app), 1, 1, RED);
    show(app, orr_image_load(app, save_image(4, RED)));
    save_image(4, GREEN);
    CHECK_PIXEL(a_second_later(app), 1, 1, GREEN, 0);
}
