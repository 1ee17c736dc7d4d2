#include "core/names.h"

#include "core/hash.h"

#include <string.h>

typedef struct orr__name {
    const char *text;
    uint32_t length, index;
} name;

static int find(const orr__names *names, const char *text, size_t length, uint64_t hash) {
    for (orr__probe probe = {.hash = hash}; orr__table_next(&names->table, &probe);) {
        const name *entry = &names->entries.items[probe.value];
        if (entry->length == length && memcmp(entry->text, text, length) == 0) {
            return (int)entry->index;
        }
    }
    return -1;
}

bool orr__names_add(orr__names *names, const char *text, size_t length, uint32_t index) {
    uint64_t hash = orr__hash(0, text, length);
    if (find(names, text, length, hash) >= 0) return true;
    return ORR_PUSH(names->entries, (name){text, (uint32_t)length, index}) &&
           orr__table_add(&names->table, hash, names->entries.count - 1);
}

int orr__names_find(const orr__names *names, const char *text) {
    size_t length = strlen(text);
    return find(names, text, length, orr__hash(0, text, length));
}

void orr__names_free(orr__names *names) {
    orr__free(names->entries.items);
    orr__free(names->table.entries);
    *names = (orr__names){0};
}
