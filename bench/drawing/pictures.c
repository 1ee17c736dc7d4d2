#include "drawing/stage.h"

#include <math.h>

static picture blank(int width, int height) {
    return (picture){width, height, .pixels = allocate((size_t)width * (size_t)height, 4)};
}

static void paint(picture *canvas, int x, int y, orr_color color, float alpha) {
    uint8_t *pixel = canvas->pixels + 4 * (y * canvas->width + x);
    pixel[0] = color.r;
    pixel[1] = color.g;
    pixel[2] = color.b;
    pixel[3] = (uint8_t)lroundf(255 * orr_clamp(alpha, 0, 1));
}

/// Where the middle of a pixel lies along a side, from 0 to 1.
static float share(int pixel, int side) {
    return ((float)pixel + 0.5f) / (float)side;
}

picture picture_rounded(int width, int height, float radius, uint32_t rgb) {
    picture made = blank(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            float u = share(x, width), v = share(y, height);
            float out_x = fmaxf((fabsf(u - 0.5f) - 0.5f) * (float)width + radius, 0);
            float out_y = fmaxf((fabsf(v - 0.5f) - 0.5f) * (float)height + radius, 0);
            orr_color color = orr_color_lerp(orr_rgb(rgb), orr_rgb(0xffffff), 0.6f * u);
            color = orr_color_lerp(color, orr_rgb(0x101040), 0.7f * v);
            paint(&made, x, y, color, radius + 0.5f - hypotf(out_x, out_y));
        }
    }
    return made;
}

picture picture_sky(orr_random *random, bool opaque) {
    enum { STARS = 400, STAR_SIDE = 5 };
    picture made = blank(SCREEN_WIDTH, SCREEN_HEIGHT);
    made.opaque = opaque;
    for (int y = 0; opaque && y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            float wave = sinf(3 * ORR_TAU * share(x, SCREEN_WIDTH) + 9 * share(y, SCREEN_HEIGHT));
            paint(&made, x, y, orr_color_lerp(orr_rgb(0x080820), orr_rgb(0x503070), wave * wave),
                  1);
        }
    }
    for (int star = 0; !opaque && star < STARS; star++) {
        int x = orr_random_int(random, 0, SCREEN_WIDTH - STAR_SIDE);
        int y = orr_random_int(random, 0, SCREEN_HEIGHT - STAR_SIDE);
        for (int i = 0; i < STAR_SIDE * STAR_SIDE; i++) {
            int column = i % STAR_SIDE, row = i / STAR_SIDE;
            float away = hypotf(share(column, STAR_SIDE) - 0.5f, share(row, STAR_SIDE) - 0.5f);
            paint(&made, x + column, y + row, orr_rgb(0xfff4e0), 1 - 2 * away);
        }
    }
    return made;
}

picture picture_spark(int side) {
    picture made = blank(side, side);
    made.additive = true;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            float away = hypotf(share(x, side) - 0.5f, share(y, side) - 0.5f);
            paint(&made, x, y, orr_rgb(0xff9030), 0.8f - 1.6f * away);
        }
    }
    return made;
}
