// Linear probing, at most half full.
#include "core/table.h"

#include "core/memory.h"

#include <string.h>

typedef struct orr__table_entry {
    uint32_t tag; ///< Zero while empty.
    uint32_t value;
} entry;

static uint32_t tag_of(uint64_t hash) {
    return (uint32_t)hash | 0x80000000u;
}

static void insert(orr__table *table, entry added) {
    uint32_t mask = table->capacity - 1;
    uint32_t at = added.tag & mask;
    while (table->entries[at].tag) at = (at + 1) & mask;
    table->entries[at] = added;
    table->count++;
}

bool orr__table_reserve(orr__table *table, uint32_t count) {
    if (count <= table->capacity / 2) return true;
    orr__table grown = {.capacity = ORR_MAX(table->capacity, 16)};
    while (grown.capacity / 2 < count) grown.capacity *= 2;
    grown.entries = orr__alloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) return false;
    for (uint32_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].tag) insert(&grown, table->entries[i]);
    }
    orr__free(table->entries);
    *table = grown;
    return true;
}

bool orr__table_add(orr__table *table, uint64_t hash, uint32_t value) {
    if (!orr__table_reserve(table, table->count + 1)) return false;
    insert(table, (entry){tag_of(hash), value});
    return true;
}

void orr__table_remove(orr__table *table, uint64_t hash, uint32_t value) {
    entry *entries = table->entries;
    uint32_t mask = table->capacity - 1;
    uint32_t tag = tag_of(hash);
    uint32_t gap = tag & mask;
    while (entries[gap].tag != tag || entries[gap].value != value) gap = (gap + 1) & mask;

    // Later entries of the run move back over the gap, unless that would be before their home.
    for (uint32_t at = (gap + 1) & mask; entries[at].tag; at = (at + 1) & mask) {
        if (((at - entries[at].tag) & mask) < ((at - gap) & mask)) continue;
        entries[gap] = entries[at];
        gap = at;
    }
    entries[gap] = (entry){0};
    table->count--;
}

void orr__table_clear(orr__table *table) {
    if (table->count) memset(table->entries, 0, table->capacity * sizeof(entry));
    table->count = 0;
}

bool orr__table_next(const orr__table *table, orr__probe *probe) {
    uint32_t tag = tag_of(probe->hash);
    while (table->count > 0) {
        entry found = table->entries[(tag + probe->steps++) & (table->capacity - 1)];
        if (!found.tag) break;
        probe->value = found.value;
        if (found.tag == tag) return true;
    }
    return false;
}
