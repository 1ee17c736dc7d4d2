// Hashing, for tables and for comparing runs. It is no defence against a forger.
#ifndef ORR_CORE_HASH_H
#define ORR_CORE_HASH_H

#include <stdint.h>
#include <string.h>

/// Spreads every bit of `x` over the result, with SplitMix64's constants.
static inline uint64_t orr__mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9u;
    x = (x ^ x >> 27) * 0x94D049BB133111EBu;
    return x ^ x >> 31;
}

/// Folds bytes into a running hash. Saves and replays hold its values, so it must not change.
uint64_t orr__hash(uint64_t hash, const void *bytes, size_t size);

static inline uint64_t orr__hash_string(const char *string) {
    return orr__hash(0, string, strlen(string));
}

#endif
