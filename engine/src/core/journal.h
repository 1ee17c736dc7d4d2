// A journal: the latest of a sequence of indices. Readers keep their own place in it.
#ifndef ORR_CORE_JOURNAL_H
#define ORR_CORE_JOURNAL_H

#include "core/memory.h"

typedef struct orr__journal {
    uint32_t *entries;
    uint32_t room;  ///< A power of two.
    uint64_t count; ///< Of all that were ever written.
} orr__journal;

/// Makes room for at least this many entries. If it grows, it forgets those that it had.
static inline bool orr__journal_reserve(orr__journal *journal, uint32_t least) {
    uint32_t room = ORR_MAX(journal->room, 1);
    while (room < least) room *= 2;
    if (room == journal->room) return true;
    uint32_t *entries = orr__realloc(journal->entries, room, sizeof *entries);
    if (entries) *journal = (orr__journal){entries, room, journal->count + room + 1};
    return entries != NULL;
}

static inline uint32_t *orr__journal_at(const orr__journal *journal, uint64_t place) {
    return &journal->entries[place & (journal->room - 1)];
}

static inline void orr__journal_write(orr__journal *journal, uint32_t index) {
    *orr__journal_at(journal, journal->count++) = index;
}

/// Puts every reader out of its reach, so that each starts afresh.
static inline void orr__journal_lose(orr__journal *journal) {
    journal->count += journal->room + 1;
}

/// Whether it still has all the entries from a place on.
static inline bool orr__journal_reaches(const orr__journal *journal, uint64_t place) {
    return journal->count - place <= journal->room;
}

#endif
