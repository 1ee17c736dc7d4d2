// The breadth benchmarks: every feature at a small size and at ten times that, so that nothing is
// slow because it was not timed. A case sets itself up, and then loops:
//
//     BREADTH(animated_sprites, 10000) {
//         orr_app *app = breadth_app(run);
//         for (int i = 0; i < run->size; i++) ...
//         while (breadth_next(run)) orr_app_frame(app);
//     }
#ifndef BENCH_BREADTH_H
#define BENCH_BREADTH_H

#include <orrery.h>

typedef struct breadth_run {
    int size;          ///< How much work to set up.
    orr_random random; ///< Seeded from the command line.
    struct breadth_timer *timer;
} breadth_run;

/// Times the loop's body; false once there are enough samples.
bool breadth_next(breadth_run *run);

/// An offscreen app of 1280 by 720 with the driver taken out, destroyed after the case.
orr_app *breadth_app(breadth_run *run);

/// A path for a scratch file, which is removed after the case.
const char *breadth_path(breadth_run *run, const char *name);

void breadth_register(const char *name, int small_size, void (*body)(breadth_run *run));

#define BREADTH(name, small_size)                                                                  \
    static void name(breadth_run *run);                                                            \
    __attribute__((constructor)) static void register_##name(void) {                               \
        breadth_register(#name, small_size, name);                                                 \
    }                                                                                              \
    static void name(breadth_run *run)

#endif
