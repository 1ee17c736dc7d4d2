// A hash table of indices. The keys stay with the caller, who compares the candidates:
//
//     for (orr__probe p = {.hash = hash}; orr__table_next(&table, &p);) {
//         if (strcmp(names[p.value], name) == 0) return p.value;
//     }
#ifndef ORR_CORE_TABLE_H
#define ORR_CORE_TABLE_H

#include <stdbool.h>
#include <stdint.h>

/// A zeroed one is empty. Free its `entries`.
typedef struct orr__table {
    struct orr__table_entry *entries;
    uint32_t count, capacity;
} orr__table;

typedef struct orr__probe {
    uint64_t hash;
    uint32_t value;
    uint32_t steps;
} orr__probe;

/// Makes room for this many values in all.
bool orr__table_reserve(orr__table *table, uint32_t count);

/// Many values under one hash are slow to add, so look for the key first.
bool orr__table_add(orr__table *table, uint64_t hash, uint32_t value);

/// The pair must be in the table.
void orr__table_remove(orr__table *table, uint64_t hash, uint32_t value);

/// Empties it, and keeps its memory.
void orr__table_clear(orr__table *table);

/// Steps to the next value that may have the probe's hash; false at the end.
bool orr__table_next(const orr__table *table, orr__probe *probe);

#endif
