#include "fuzz.h"

#include <stdio.h>

/// A small file may honestly ask for a huge image, and decoding those would take all the time.
enum { LARGEST_BLOCK = 16 << 20 };

static int errors;

static void count_error(const char *message, void *user) {
    (void)user;
    FUZZ_CHECK(message[0] != '\0');
    errors++;
}

static void *allocate(void *block, size_t size, void *user) {
    (void)user;
    if (size > 0) return size <= LARGEST_BLOCK ? realloc(block, size) : NULL;
    free(block);
    return NULL;
}

int fuzz_errors(void) {
    return errors;
}

const char *fuzz_write(const char *name, const uint8_t *bytes, size_t size) {
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", FUZZ_DATA, name);
    FILE *file = fopen(path, "wb");
    FUZZ_CHECK(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    orr_allocator_set(allocate, NULL);
    orr_error_set_handler(count_error, NULL);
    errors = 0;
    orr_scene *scene = orr_scene_create(NULL);
    fuzz(scene, bytes, size);
    orr_scene_destroy(scene);
    return 0;
}
