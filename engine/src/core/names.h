// A hashed map from strings to indices. The strings are not copied.
#ifndef ORR_CORE_NAMES_H
#define ORR_CORE_NAMES_H

#include "core/memory.h"
#include "core/table.h"

/// A zeroed one is empty.
typedef struct orr__names {
    ORR_ARRAY(struct orr__name) entries;
    orr__table table;
} orr__names;

/// Adds the first `length` bytes of `text`. A name that is there already keeps its index.
bool orr__names_add(orr__names *names, const char *text, size_t length, uint32_t index);

/// The name's index, or -1.
int orr__names_find(const orr__names *names, const char *text);

void orr__names_free(orr__names *names);

#endif
