// Seeds: tests/data/app/*.save
#include "mend.h"

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    (void)scene;
    const char *path = write_mended("app/fuzzed.save", bytes, size);
    orr_app_desc desc = {.output = ORR_OUTPUT_NONE, .save_path = path};
    orr_app *app = orr_app_create(&desc);
    FUZZ_CHECK(app);
    bool accepted = fuzz_errors() == 0;
    if (accepted) {
        orr_save_remove(app, "best");
        orr_save_set_string(app, "name", "fuzzed");
    }
    orr_app_destroy(app);
    if (!accepted) return;

    // What was read can be written, and read again.
    app = orr_app_create(&desc);
    FUZZ_CHECK(strcmp(orr_save_string(app, "name", ""), "fuzzed") == 0 && fuzz_errors() == 0);
    orr_app_destroy(app);
}
