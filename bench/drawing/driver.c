#include "drawing/driver.h"

#include "drawing/stage.h"

#include <GL/gl.h>
#include <stdlib.h>
#include <string.h>

/// A process has one context. Copies fill `staging` from its start each frame, as a driver cannot
/// reuse memory that the GPU has yet to read.
static struct {
    mode mode;
    char *staging;
    size_t used, capacity;
} driver;

void driver_begin(mode how) {
    driver.mode = how;
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    if (!renderer) give_up("no GL context");
    if ((how == MODE_CPU) != (strstr(renderer, "NOOP") != NULL))
        give_up("the driver is %s: cpu mode needs Mesa's no-op one, and frame mode a real one",
                renderer);
}

void driver_copy(const void *bytes, size_t size) {
    if (driver.mode != MODE_CPU || !bytes || !size) return;
    if (driver.used + size > driver.capacity) {
        free(driver.staging);
        driver.capacity = 2 * (driver.used + size);
        driver.staging = allocate(driver.capacity, 1);
    }
    memcpy(driver.staging + driver.used, bytes, size);
    driver.used += size;
}

void driver_copy_unseen(size_t size) {
    static char source[16384];
    for (; size > sizeof source; size -= sizeof source) driver_copy(source, sizeof source);
    driver_copy(source, size);
}

void driver_end_frame(void) {
    driver.used = 0;
    if (driver.mode == MODE_FRAME) glFinish();
}

evidence driver_read_picture(void *unused) {
    (void)unused;
    const size_t row = 4 * (size_t)SCREEN_WIDTH;
    char *pixels = allocate(SCREEN_HEIGHT, row);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        glReadPixels(0, SCREEN_HEIGHT - 1 - y, SCREEN_WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels + (size_t)y * row);
    return (evidence){pixels, SCREEN_HEIGHT * row};
}
