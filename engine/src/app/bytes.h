// The little-endian encoding that saves and replays share. docs/replays-and-saves.md describes it.
#ifndef ORR_APP_BYTES_H
#define ORR_APP_BYTES_H

#include "core/memory.h"

/// A block begins with 8 bytes of magic, a version and a length, and ends with a checksum.
enum { ORR_MAGIC_SIZE = 8, ORR_BLOCK_HEAD = 16, ORR_BLOCK_TAIL = 8 };

typedef struct orr__format {
    const char *noun;
    char magic[ORR_MAGIC_SIZE + 1];
    uint32_t version;
} orr__format;

/// A failure sticks, so a run of calls needs one check at its end. Free `bytes.items`.
typedef struct orr__writer {
    ORR_ARRAY(uint8_t) bytes;
    bool failed;
} orr__writer;

/// A failure sticks here too; reads then give zeros and empty strings.
typedef struct orr__reader {
    const uint8_t *next;
    size_t left;
    bool failed;
} orr__reader;

typedef enum orr__verdict {
    ORR_READ_GOOD,
    ORR_READ_DAMAGED,
    ORR_READ_UNABLE, ///< The file may well be sound, but this program cannot take it in.
} orr__verdict;

void orr__store_number(uint8_t *bytes, uint64_t number, int size);
uint64_t orr__load_number(const uint8_t *bytes, int size);

void orr__write_number(orr__writer *writer, uint64_t number, int size);
void orr__write_string(orr__writer *writer, const char *string);

uint64_t orr__read_number(orr__reader *reader, int size);

/// It points into what is being read.
const char *orr__read_string(orr__reader *reader);

/// Empties the writer and starts a block in it.
void orr__block_begin(orr__writer *writer, const orr__format *format);

/// Fills in the length and adds the checksum; false if any write failed.
bool orr__block_end(orr__writer *writer);

/// How long the block that starts with these `ORR_BLOCK_HEAD` bytes claims to be, in all.
uint64_t orr__block_size(const uint8_t *head);

/// Checks that `reader` holds one whole block, and narrows it to the contents. A fault is reported.
orr__verdict orr__block_open(orr__reader *reader, const orr__format *format, const char *path);

#endif
