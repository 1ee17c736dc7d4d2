// Seeds: assets/sounds/menu-move.ogg tests/data/sounds/*
#include "fuzz.h"

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    (void)scene;
    orr_app *app = orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_NONE});
    orr_sound sound = orr_sound_load(app, fuzz_write("sounds/fuzzed", bytes, size));
    FUZZ_CHECK(ORR_IS_NULL(sound) ? fuzz_errors() > 0 : orr_sound_duration(sound) > 0);
    orr_app_destroy(app);
}
