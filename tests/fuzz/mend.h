// Without right checksums, no changed save or replay would get as far as being understood.
#ifndef TESTS_FUZZ_MEND_H
#define TESTS_FUZZ_MEND_H

#include "../../engine/src/core/hash.h"
#include "fuzz.h"

enum { BLOCK_HEAD = 16, BLOCK_TAIL = 8, RECORD_BODY = 16, RECORD_TAIL = 4 };

/// As `fuzz_write`, with the checksums of the block and of any records put right.
static inline const char *write_mended(const char *name, const uint8_t *bytes, size_t size) {
    if (size < BLOCK_HEAD) return fuzz_write(name, bytes, size);
    uint32_t length;
    memcpy(&length, bytes + BLOCK_HEAD - sizeof length, sizeof length);
    size_t at = BLOCK_HEAD + (size_t)length;
    if (at + BLOCK_TAIL > size) return fuzz_write(name, bytes, size);

    uint8_t *file = memcpy(malloc(size), bytes, size);
    uint64_t checksum = orr__hash(0, file, at);
    memcpy(file + at, &checksum, BLOCK_TAIL);
    for (at += BLOCK_TAIL; size - at >= RECORD_BODY + RECORD_TAIL;
         at += RECORD_BODY + RECORD_TAIL) {
        checksum = orr__hash(checksum, file + at, RECORD_BODY);
        memcpy(file + at + RECORD_BODY, &checksum, RECORD_TAIL);
    }
    const char *path = fuzz_write(name, file, size);
    free(file);
    return path;
}

#endif
