// This file alone is compiled with -ffast-math, under which glibc offers its vector functions.
#include "drawing/turns.h"

#include <math.h>

void turns_plain(const float *angles, orr_vec2 *turns, int count) {
    // The compiler makes one `sincosf` of the two calls, which it does not vectorise.
    for (int i = 0; i < count; i++) turns[i] = (orr_vec2){cosf(angles[i]), sinf(angles[i])};
}

void turns_vectorised(const float *angles, orr_vec2 *turns, int count) {
    enum { BLOCK = 256 };
    for (; count > 0; count -= BLOCK, angles += BLOCK, turns += BLOCK) {
        int part = count < BLOCK ? count : BLOCK;
        float cosines[BLOCK];
        for (int i = 0; i < part; i++) cosines[i] = cosf(angles[i]);
        for (int i = 0; i < part; i++) turns[i] = (orr_vec2){cosines[i], sinf(angles[i])};
    }
}
