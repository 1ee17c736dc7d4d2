// A number for each of some slots, in memory that does not grow with the scene.
#ifndef ORR_RENDER_SLOT_MAP_H
#define ORR_RENDER_SLOT_MAP_H

#include "core/table.h"

/// No two slots share the 31 bits of a hash that a table compares, so no key need be kept.
static inline uint32_t orr__slot_hash(uint32_t slot) {
    uint32_t spread = slot * 0x9E3779B9u & INT32_MAX;
    return spread ^ spread >> 16;
}

/// Zero if the slot has none.
static inline uint32_t orr__slot_map_get(const orr__table *map, uint32_t slot) {
    orr__probe probe = {.hash = orr__slot_hash(slot)};
    return orr__table_next(map, &probe) ? probe.value : 0;
}

#endif
