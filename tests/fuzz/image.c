// Seeds: tests/data/images/*
#include "fuzz.h"

#include <zlib.h>

/// Without right checksums, no changed PNG would reach the decoder.
static void mend_png(uint8_t *bytes, size_t size) {
    if (size < 8 || memcmp(bytes, "\x89PNG", 4) != 0) return;
    for (size_t at = 8; size - at >= 12;) {
        size_t length = 0;
        for (size_t i = 0; i < 4; i++) length = length << 8 | bytes[at + i];
        if (length > size - at - 12) return;
        unsigned long sum = crc32(0, bytes + at + 4, (unsigned)length + 4);
        at += 12 + length;
        for (size_t i = 0; i < 4; i++) bytes[at - 1 - i] = (uint8_t)(sum >> 8 * i);
    }
}

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    if (size == 0) return;
    uint8_t *file = memcpy(malloc(size), bytes, size);
    mend_png(file, size);
    orr_image image = orr_image_open(scene, &(orr_image_desc){.bytes = file, .byte_count = size});
    free(file);
    if (ORR_IS_NULL(image)) {
        FUZZ_CHECK(fuzz_errors() > 0);
        return;
    }
    orr_vec2 sides = orr_image_pixel_size(image);
    size_t capacity = (size_t)sides.x * (size_t)sides.y * 4;
    void *pixels = malloc(capacity);
    FUZZ_CHECK(capacity > 0 && orr_image_read(image, pixels, capacity));
    free(pixels);
}
