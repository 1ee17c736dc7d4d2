#include "fixtures.h"

#include <unistd.h>

orr_image numbered_image(int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    uint8_t *pixels = malloc(count * 4);
    for (size_t i = 0; i < count; i++) {
        uint8_t pixel[4] = {(uint8_t)(i % (size_t)width), (uint8_t)(i / (size_t)width), 0x80, 0xFF};
        memcpy(pixels + 4 * i, pixel, 4);
    }
    orr_image image = orr_image_open(
        test_scene(), &(orr_image_desc){.width = width, .height = height, .pixels = pixels});
    free(pixels);
    return image;
}

const char *write_numbered(const char *name, int width, int height) {
    const char *path = test_write(name, "", 0);
    orr_image image = numbered_image(width, height);
    assert_true(orr_image_save(image, path));
    orr_image_release(image);
    return path;
}

const char *write_json(const char *name, const char *text) {
    char *json = strdup(text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    const char *path = test_write(name, json, strlen(json));
    free(json);
    return path;
}

orr_image open_image(const char *path) {
    return orr_image_open(test_scene(), &(orr_image_desc){.path = path});
}

orr_atlas open_atlas(const char *path) {
    return orr_atlas_open(test_scene(), &(orr_atlas_desc){.path = path});
}

orr_atlas atlas_of(const char *text) {
    write_numbered("atlas.png", 128, 64);
    return open_atlas(write_json("atlas.json", text));
}

uint32_t pixel_at(orr_image image, int x, int y) {
    orr_vec2 size = orr_image_pixel_size(image);
    assert_true((float)x < size.x && (float)y < size.y);
    size_t bytes = (size_t)size.x * (size_t)size.y * 4;
    uint8_t *pixels = malloc(bytes);
    assert_true(orr_image_read(image, pixels, bytes));
    const uint8_t *p = pixels + 4 * ((size_t)y * (size_t)size.x + (size_t)x);
    uint32_t rgba = (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
    free(pixels);
    return rgba;
}

void check_clip(orr_clip clip, const char *xs) {
    orr_clip_desc info = orr_clip_describe(clip);
    assert_int_equal(info.count, strlen(xs));
    for (int i = 0; i < info.count; i++) {
        assert_int_equal(pixel_at(info.images[i], 0, 0), NUMBERED(xs[i] - '0', 0));
    }
}

static void return_to(void *folder) {
    assert_int_equal(chdir(folder), 0);
    free(folder);
}

void enter_folder(const char *path) {
    test_defer(return_to, getcwd(NULL, 0));
    assert_int_equal(chdir(path), 0);
}

void fail_each_allocation(bool (*attempt)(orr_scene *scene)) {
    for (size_t nth = 1;; nth++) {
        size_t held = test_bytes_held();
        orr_scene *scene = orr_scene_create(NULL);
        size_t before = test_allocations();
        test_fail_allocation(nth);
        bool worked = attempt(scene);
        test_fail_allocation(0);
        bool reached = test_allocations() - before >= nth;
        orr_scene_destroy(scene);
        assert_int_equal(test_bytes_held(), held);
        // It may still work: stb allocates to ask whether a file is a JPEG, and takes failure for
        // no.
        assert_true(worked || reached);
        if (!reached) return;
        assert_true(test_take_errors() > 0);
    }
}
