// What each side owes the GL driver, in either mode.
#ifndef BENCH_DRAWING_DRIVER_H
#define BENCH_DRAWING_DRIVER_H

#include "harness/bench.h"

ORR_BEGIN

/// Call it once the process's GL context is current.
void driver_begin(mode how);

/// A real driver copies what it is handed by pointer, and the no-op one does not.
/// In `cpu` mode this makes that copy.
void driver_copy(const void *bytes, size_t size);

/// As `driver_copy`, for bytes that a library keeps out of reach. They are read from the nearest
/// cache instead, which errs in the library's favour.
void driver_copy_unseen(size_t size);

/// Ends a frame. Neither mode swaps buffers.
void driver_end_frame(void);

/// The back buffer as RGBA, top row first. It suits `engine.witness`.
evidence driver_read_picture(void *unused);

ORR_END

#endif
