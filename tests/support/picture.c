#include "support/picture.h"

static void destroy_app(void *app) {
    orr_app_destroy(app);
}

orr_app *test_app_with(const orr_app_desc *desc) {
    orr_app *app = orr_app_create(desc);
    if (!app) fail_msg("no app: %s", orr_error_last());
    test_defer(destroy_app, app);
    return app;
}

orr_app *test_app(int width, int height) {
    return test_app_with(&(orr_app_desc){.width = width,
                                         .height = height,
                                         .output = ORR_OUTPUT_OFFSCREEN,
                                         .background = orr_rgb(0x000000)});
}

picture picture_of(orr_image image) {
    orr_vec2 size = orr_image_pixel_size(image);
    size_t bytes = (size_t)size.x * (size_t)size.y * 4;
    picture shot = {(int)size.x, (int)size.y, malloc(bytes)};
    test_defer(free, shot.pixels);
    assert_true(orr_image_read(image, shot.pixels, bytes));
    const char *path = getenv("ORRERY_TEST_PICTURE");
    if (path) orr_image_save(image, path);
    return shot;
}

picture take_picture(orr_app *app) {
    // Releasing the image would have all content drawn anew, and so hide any that was stale.
    return picture_of(orr_app_screenshot(app));
}

uint32_t picture_pixel(picture shot, int x, int y) {
    assert_true(x >= 0 && x < shot.width && y >= 0 && y < shot.height);
    const uint8_t *p = shot.pixels + 4 * (size_t)(y * shot.width + x);
    return (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
}

static bool differs(uint32_t a, uint32_t b, int tolerance) {
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > tolerance) return true;
    }
    return false;
}

int picture_differences(picture a, picture b, int tolerance) {
    assert_true(a.width == b.width && a.height == b.height);
    int count = 0;
    for (int y = 0; y < a.height; y++) {
        for (int x = 0; x < a.width; x++) {
            count += differs(picture_pixel(a, x, y), picture_pixel(b, x, y), tolerance);
        }
    }
    return count;
}

void test_pixel(picture shot, int x, int y, uint32_t rgba, int tolerance, const char *file,
                int line) {
    uint32_t actual = picture_pixel(shot, x, y);
    if (!differs(actual, rgba, tolerance)) return;
    print_error("pixel (%d, %d) is %08X, not %08X\n", x, y, actual, rgba);
    _fail(file, line);
}

picture load_picture(const char *path) {
    orr_image image = orr_image_open(test_scene(), &(orr_image_desc){.path = path});
    picture shot = picture_of(image);
    orr_image_release(image);
    return shot;
}
