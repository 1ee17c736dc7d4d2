// Tests that look at what is drawn.
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include "support/test.h"

/// Straight RGBA, top row first. It lasts until the test ends.
typedef struct picture {
    int width, height;
    uint8_t *pixels;
} picture;

/// An app that is destroyed after the test.
orr_app *test_app_with(const orr_app_desc *desc);

/// The same, offscreen and with a black background.
orr_app *test_app(int width, int height);

/// The pixels of an image. With ORRERY_TEST_PICTURE set to a path, it is saved there too.
picture picture_of(orr_image image);

/// The pixels of an image file.
picture load_picture(const char *path);

/// The latest tick, exactly.
picture take_picture(orr_app *app);

/// One pixel, as 0xRRGGBBAA.
uint32_t picture_pixel(picture shot, int x, int y);

/// How many pixels have a channel that differs by more than `tolerance`.
int picture_differences(picture a, picture b, int tolerance);

/// Checks a pixel against 0xRRGGBBAA.
#define CHECK_PIXEL(shot, x, y, rgba, tolerance)                                                   \
    test_pixel(shot, x, y, rgba, tolerance, __FILE__, __LINE__)

void test_pixel(picture shot, int x, int y, uint32_t rgba, int tolerance, const char *file,
                int line);

#endif
