#include "core/memory.h"

#include <orrery/error.h>
#include <stdlib.h>
#include <string.h>

static orr_allocator_fn *custom_allocator;
static void *custom_user;

void orr_allocator_set(orr_allocator_fn *allocator, void *user) {
    custom_allocator = allocator;
    custom_user = user;
}

void *orr__realloc(void *block, size_t count, size_t size) {
    void *moved = NULL;
    if (size == 0 || count <= PTRDIFF_MAX / size) {
        size_t bytes = ORR_MAX(count * size, 1);
        moved =
            custom_allocator ? custom_allocator(block, bytes, custom_user) : realloc(block, bytes);
    }
    if (!moved) orr_error_report("out of memory");
    return moved;
}

void *orr__alloc(size_t count, size_t size) {
    void *block = orr__realloc(NULL, count, size);
    if (block) memset(block, 0, count * size);
    return block;
}

void orr__free(void *block) {
    if (!block) return;
    if (custom_allocator) {
        custom_allocator(block, 0, custom_user);
    } else {
        free(block);
    }
}

char *orr__copy_string(const char *string) {
    size_t size = strlen(string) + 1;
    char *copy = orr__realloc(NULL, size, 1);
    if (copy) memcpy(copy, string, size);
    return copy;
}

bool orr__grow(void *items, uint32_t *capacity, size_t needed, size_t size) {
    if (needed > INT32_MAX) return orr_error_report("out of memory");
    size_t grown = ORR_MAX(ORR_MAX((size_t)*capacity * 2, needed), 4);
    void *block;
    memcpy(&block, items, sizeof block);
    block = orr__realloc(block, grown, size);
    if (!block) return false;
    memcpy(items, &block, sizeof block);
    *capacity = (uint32_t)grown;
    return true;
}
