// Seeds: tests/data/fonts/*
#include "fuzz.h"

#include <math.h>

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    if (size == 0) return;
    orr_font font = orr_font_open(scene, &(orr_font_desc){.bytes = bytes, .byte_count = size});
    FUZZ_CHECK(fuzz_errors() == ORR_IS_NULL(font));
    if (ORR_IS_NULL(font)) return;

    orr_text_desc desc = {.text = "AB-C 123\n\xD7\x90\xD7\x91?", .font = font, .wrap_width = 40};
    orr_rect bounds = orr_node_own_bounds(orr_text_create(orr_scene_root(scene), &desc));
    FUZZ_CHECK(fuzz_errors() == 0 && isfinite(bounds.width) && isfinite(bounds.height));
}
