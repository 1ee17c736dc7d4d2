// Seeds: examples/text.c
#include "fuzz.h"

#include <math.h>

// The first byte picks the wrap width and the alignment, and the rest is the string.
void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    if (size == 0) return;
    char *string = memcpy(calloc(size, 1), bytes + 1, size - 1);
    orr_text_desc desc = {.text = string, .wrap_width = bytes[0], .align = bytes[0] % 3};
    orr_vec2 measured = orr_text_measure(scene, &desc);
    orr_node text = orr_text_create(orr_scene_root(scene), &desc);
    FUZZ_CHECK(fuzz_errors() == 0 && isfinite(measured.x) && measured.y > 0);

    // Other digits leave everything in its place.
    for (char *at = string; (at = strpbrk(at, "012345678"));) *at = '9';
    orr_text_set_string(text, string);
    FUZZ_CHECK(strcmp(orr_text_string(text), string) == 0);
    orr_vec2 again = orr_text_measure(scene, &desc);
    FUZZ_CHECK(again.x == measured.x && again.y == measured.y);
    free(string);
}
