// The game's own update, which every engine shares.
#ifndef BENCH_HARNESS_MOTION_H
#define BENCH_HARNESS_MOTION_H

#include <orrery.h>

/// Moves each point by its velocity, which first turns back if the point has left `area`.
void bounce(orr_vec2 *positions, orr_vec2 *velocities, int count, orr_rect area);

void spin(float *angles, const float *spins, int count);

orr_vec2 random_point(orr_random *random, orr_rect area);

/// A vector in any direction, with a length from `least` to `most`.
orr_vec2 random_vector(orr_random *random, float least, float most);

#endif
