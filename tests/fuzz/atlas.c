// Seeds: tests/data/atlases/*.json
#include "fuzz.h"

static void read_if_small(orr_image image) {
    static uint8_t pixels[64 * 64 * 4];
    orr_vec2 size = orr_image_pixel_size(image);
    if (size.x < 1 || size.x * size.y * 4 > sizeof pixels) return;
    FUZZ_CHECK(orr_image_read(image, pixels, sizeof pixels));
}

static void play(orr_scene *scene, orr_clip clip) {
    orr_animation_create(orr_scene_world(scene), &(orr_animation_desc){.clip = clip});
}

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    const char *path = fuzz_write("atlases/hash.json", bytes, size);
    orr_atlas atlas = orr_atlas_open(scene, &(orr_atlas_desc){.path = path});
    FUZZ_CHECK(ORR_IS_NULL(atlas) == (fuzz_errors() > 0));
    if (ORR_IS_NULL(atlas)) return;

    int frames = orr_atlas_image_count(atlas);
    for (int i = 0; i < frames; i++) {
        FUZZ_CHECK(orr_image_alive(orr_atlas_image(atlas, orr_atlas_image_name(atlas, i))));
        read_if_small(orr_atlas_image_at(atlas, i));
    }
    for (int i = 0; i < orr_atlas_clip_count(atlas); i++) play(scene, orr_atlas_clip_at(atlas, i));
    if (frames > 0) play(scene, orr_atlas_clip(atlas, ""));
    orr_scene_step(scene, 7);
    FUZZ_CHECK(fuzz_errors() == 0);

    for (int i = 0; frames > 0 && i < orr_atlas_slice_count(atlas); i++) {
        read_if_small(orr_atlas_image(atlas, orr_atlas_slice_at(atlas, i, frames - 1).name));
    }
    orr_atlas_release(atlas);
}
