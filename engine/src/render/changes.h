// Which parts of an array have changed, noted a piece at a time.
#ifndef ORR_RENDER_CHANGES_H
#define ORR_RENDER_CHANGES_H

#include "scene/store.h"

/// Records. With smaller pieces, finding them costs more than is saved in writing.
enum { ORR_PIECE = 8 * ORR_BLOCK };

/// A list has room for this many sprites from the start, so that a view whose contents go up and
/// down seldom allocates at a new high.
enum { ORR_ROOMY_LIST = 4096 };

/// From `first` to before `end`.
typedef struct orr__range {
    uint32_t first, end;
} orr__range;

typedef struct orr__changes {
    ORR_ARRAY(uint8_t) pieces; ///< A change sets all the bits, of which each reader may clear one.
    bool any;
} orr__changes;

static inline uint32_t orr__pieces_of(uint32_t records) {
    return (records + ORR_PIECE - 1) / ORR_PIECE;
}

/// Makes room to note changes among this many records.
static inline bool orr__changes_reserve(orr__changes *changes, uint32_t records) {
    uint32_t count = orr__pieces_of(records);
    if (!ORR_RESERVE(changes->pieces, ORR_MAX(count, 256))) return false;
    while (changes->pieces.count < count) changes->pieces.items[changes->pieces.count++] = 0;
    return true;
}

static inline void orr__changes_note(orr__changes *changes, uint32_t record) {
    changes->pieces.items[record / ORR_PIECE] = UINT8_MAX;
    changes->any = true;
}

/// Notes the records from `first` to before `end`.
static inline void orr__changes_note_run(orr__changes *changes, uint32_t first, uint32_t end) {
    if (first >= end) return;
    first /= ORR_PIECE;
    memset(changes->pieces.items + first, UINT8_MAX, orr__pieces_of(end) - first);
    changes->any = true;
}

static inline bool orr__changes_reach(const orr__changes *changes, orr__range records) {
    uint32_t first = records.first / ORR_PIECE;
    return changes->any &&
           memchr(changes->pieces.items + first, UINT8_MAX, orr__pieces_of(records.end) - first);
}

static inline void orr__changes_clear(orr__changes *changes) {
    if (changes->any) memset(changes->pieces.items, 0, changes->pieces.count);
    changes->any = false;
}

#endif
