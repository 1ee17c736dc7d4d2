// Image files to pixels, and back.
#ifndef ORR_ASSETS_BITMAP_H
#define ORR_ASSETS_BITMAP_H

#include <orrery/base.h>

/// Straight RGBA, top row first. Free `pixels`, which are NULL after a reported failure.
typedef struct orr__bitmap {
    uint8_t *pixels;
    int width, height;
} orr__bitmap;

/// Decodes a PNG, JPEG, BMP, TGA or GIF file, which messages call `name`.
orr__bitmap orr__bitmap_decode(const char *name, const void *bytes, size_t size);

/// The same, from a path as it stands.
orr__bitmap orr__bitmap_load(const char *path);

bool orr__bitmap_save_png(orr__bitmap bitmap, const char *path);

#endif
