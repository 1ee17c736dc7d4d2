// The peers' sines and cosines, which are most of what they pay for a sprite that spins.
#ifndef BENCH_DRAWING_TURNS_H
#define BENCH_DRAWING_TURNS_H

#include <orrery.h>

/// Stores the cosine and the sine of each angle, as x and y.
typedef void turns_fn(const float *angles, orr_vec2 *turns, int count);

/// One call of the C library for each, as a game makes it.
turns_fn turns_plain;

/// Several at a time, through the C library's vector functions where it has them.
turns_fn turns_vectorised;

#endif
