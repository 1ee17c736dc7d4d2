/// Seeded random numbers that are the same on every platform.
#ifndef ORRERY_RANDOM_H
#define ORRERY_RANDOM_H

#include <orrery/base.h>

ORR_BEGIN

/// A generator. Any state is a good seed: `orr_random random = {42};`
typedef struct orr_random {
    uint64_t state;
} orr_random;

/// The next 32 random bits.
uint32_t orr_random_bits(orr_random *random);

/// A number between `least` and `most`.
float orr_random_float(orr_random *random, float least, float most);

/// A whole number from `least` to `most`, both included.
int orr_random_int(orr_random *random, int least, int most);

ORR_END

#endif
