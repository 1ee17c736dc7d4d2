#include "core/sort.h"

enum { FEW = 40, DIGITS = 4 };

static inline size_t digit_of(uint64_t pair, int digit) {
    return pair >> (32 + 8 * digit) & 255;
}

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
    uint32_t starts[DIGITS][256] = {{0}};
    for (size_t i = 0; i < count; i++) {
        for (int digit = 0; digit < DIGITS; digit++) starts[digit][digit_of(pairs[i], digit)]++;
    }
    uint64_t *from = pairs;
    uint64_t *to = scratch;
    for (int digit = 0; digit < DIGITS; digit++) {
        uint32_t *next = starts[digit];
        if (next[digit_of(from[0], digit)] == count) continue;
        for (uint32_t value = 0, total = 0; value < 256; value++) {
            total += next[value];
            next[value] = total - next[value];
        }
        for (size_t i = 0; i < count; i++) to[next[digit_of(from[i], digit)]++] = from[i];
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != pairs) memcpy(pairs, from, count * sizeof *pairs);
}
