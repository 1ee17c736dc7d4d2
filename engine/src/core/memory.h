// Allocation. Every failure is reported here, so callers only pass it on.
#ifndef ORR_CORE_MEMORY_H
#define ORR_CORE_MEMORY_H

#include <orrery/memory.h>

#define ORR_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define ORR_MIN(a, b) ((a) < (b) ? (a) : (b))
#define ORR_MAX(a, b) ((a) > (b) ? (a) : (b))

/// Zeroed memory for `count` items.
void *orr__alloc(size_t count, size_t size);

/// As `realloc`, for `count` items. On failure the old block stays.
void *orr__realloc(void *block, size_t count, size_t size);

void orr__free(void *block);

char *orr__copy_string(const char *string);

/// Grows the array whose pointer is at `items`, by doubling, to hold `needed`.
bool orr__grow(void *items, uint32_t *capacity, size_t needed, size_t size);

/// A growable array; a zeroed one is empty. Free its `items`.
#define ORR_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        uint32_t count, capacity;                                                                  \
    }

/// Makes room for `needed` items in all; false on failure.
#define ORR_RESERVE(array, needed)                                                                 \
    ((size_t)(needed) <= (array).capacity ||                                                       \
     orr__grow(&(array).items, &(array).capacity, (size_t)(needed), sizeof *(array).items))

/// Appends an item; false on failure.
#define ORR_PUSH(array, ...)                                                                       \
    (ORR_RESERVE(array, (size_t)(array).count + 1) &&                                              \
     ((array).items[(array).count] = __VA_ARGS__, ++(array).count))

typedef ORR_ARRAY(uint32_t) orr__indices;

/// Appends zeros until there are at least `count` indices; false on failure.
static inline bool orr__indices_lengthen(orr__indices *indices, uint32_t count) {
    if (!ORR_RESERVE(*indices, count)) return false;
    for (uint32_t i = indices->count; i < count; i++) indices->items[i] = 0;
    indices->count = ORR_MAX(indices->count, count);
    return true;
}

#endif
