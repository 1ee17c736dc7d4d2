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
    bool builds;       ///< Set it if the loop loads or builds things, and so has no warm frame.
    struct breadth_timer *timer;
} breadth_run;

/// Times the loop's body; false once there are enough samples.
bool breadth_next(breadth_run *run);

/// An offscreen app of 1280 by 720 with the driver taken out, destroyed after the case.
orr_app *breadth_app(breadth_run *run);

/// The whole loop, as a game runs it: each frame is one tick that calls `tick`, which may be NULL,
/// and a picture half way between ticks.
void breadth_play(breadth_run *run, void (*tick)(void *user), void *user);

/// A random point of the app's screen.
orr_vec2 breadth_anywhere(breadth_run *run);

/// How much memory the engine holds now.
size_t breadth_bytes(const breadth_run *run);

/// Adds a remark to the case's row. The larger size's is the one shown.
void breadth_note(breadth_run *run, const char *format, ...) ORR_PRINTF(2, 3);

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
