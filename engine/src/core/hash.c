#include "core/hash.h"

#include <string.h>

uint64_t orr__hash(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    for (; size >= 8; size -= 8, next += 8) {
        uint64_t word;
        memcpy(&word, next, 8);
        hash = orr__mix(hash + word + 1);
    }
    uint64_t tail = size;
    for (size_t i = 0; i < size; i++) tail = tail << 8 | next[i];
    return orr__mix(hash + tail + 1);
}
