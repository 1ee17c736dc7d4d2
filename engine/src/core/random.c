#include <orrery/random.h>

#include "core/check.h"
#include "core/hash.h"

uint32_t orr_random_bits(orr_random *random) {
    if (!ORR_CHECK_POINTER(random)) return 0;
    random->state += 0x9E3779B97F4A7C15u;
    return (uint32_t)(orr__mix(random->state) >> 32);
}

float orr_random_float(orr_random *random, float least, float most) {
    return least + (most - least) * ((float)(orr_random_bits(random) >> 8) * 0x1p-24f);
}

int orr_random_int(orr_random *random, int least, int most) {
    if (most <= least) return least;
    uint64_t choices = (uint64_t)((int64_t)most - least) + 1;
    return (int)(least + (int64_t)(orr_random_bits(random) * choices >> 32));
}
