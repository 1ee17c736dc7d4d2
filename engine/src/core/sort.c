#include "core/sort.h"

enum { FEW = 40 };

static void insertion_sort(uint64_t *pairs, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        uint64_t pair = pairs[i];
        uint32_t to = i;
        for (; to > 0 && pairs[to - 1] >> 32 > pair >> 32; to--) pairs[to] = pairs[to - 1];
        pairs[to] = pair;
    }
}

void orr__sort_pairs(uint64_t *pairs, uint64_t *scratch, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(pairs, count);
        return;
    }
    uint64_t differing = 0;
    for (uint32_t i = 1; i < count; i++) differing |= pairs[i] ^ pairs[0];

    uint64_t *from = pairs;
    uint64_t *to = scratch;
    for (int shift = 32; shift < 64; shift += 8) {
        if (!(differing >> shift & 255)) continue;
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) starts[(from[i] >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (uint32_t i = 0; i < count; i++) to[starts[from[i] >> shift & 255]++] = from[i];
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != pairs) memcpy(pairs, from, count * sizeof *pairs);
}
