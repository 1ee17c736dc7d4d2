// Sorting in linear time.
#ifndef ORR_CORE_SORT_H
#define ORR_CORE_SORT_H

#include <stdint.h>
#include <string.h>

/// Sorts pairs by their high 32 bits, stably; the low 32 ride along. `scratch` is as long.
void orr__sort_pairs(uint64_t *pairs, uint64_t *scratch, uint32_t count);

static inline uint64_t orr__pair(uint32_t key, uint32_t value) {
    return (uint64_t)key << 32 | value;
}

/// A key that sorts as the float does, with both zeros equal.
static inline uint32_t orr__float_key(float value) {
    uint32_t bits;
    value += 0.0f;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31 ? ~bits : bits | 0x80000000u;
}

#endif
