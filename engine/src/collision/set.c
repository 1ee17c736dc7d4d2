// The arrays of a set of items, and their order.
#include "collision/world.h"

#include <string.h>

enum { CACHE_LINE = 64, LOOK_AHEAD = 16 };

bool orr__set_reserve(orr__set *set, uint32_t capacity) {
    if (capacity <= set->capacity) return true;
    orr__set grown = *set;
    grown.capacity = capacity;
    size_t groups = 0;
    for (int level = 0; level < ORR_TREE_LEVELS; level++) {
        groups += orr__group_count(grown.capacity, level);
    }
    size_t size = CACHE_LINE + groups * sizeof(orr__box_group) +
                  grown.capacity * (sizeof(orr__body_item) + sizeof(orr__extent));
    grown.block = orr__realloc(NULL, size, 1);
    if (!grown.block) return false;

    orr__box_group *next = (void *)((char *)grown.block + -(uintptr_t)grown.block % CACHE_LINE);
    for (int level = 0; level < ORR_TREE_LEVELS; level++) {
        grown.tree.levels[level] = next;
        if (level < set->tree.height) {
            memcpy(next, set->tree.levels[level],
                   orr__group_count(set->tree.count, level) * sizeof *next);
        }
        next += orr__group_count(grown.capacity, level);
    }
    grown.items = (void *)next;
    grown.extents = (void *)(grown.items + grown.capacity);
    if (set->block) {
        memcpy(grown.items, set->items, set->tree.count * sizeof *set->items);
        memcpy(grown.extents, set->extents, set->tree.count * sizeof *set->extents);
    }
    orr__free(set->block);
    *set = grown;
    return true;
}

/// Copies an item to its new place.
static void move_item(orr__world *world, const orr__set *from, uint32_t index, orr__set *to,
                      uint32_t place) {
    orr__set_lane(to->tree.levels[0], place, orr__lane(from->tree.levels[0], index));
    to->items[place] = from->items[index];
    to->extents[place] = from->extents[index];
    world->places.items[to->items[place].body] = place;
}

static void close_holes(orr__world *world, orr__set *set) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < set->tree.count; i++) {
        if (set->items[i].body) move_item(world, set, i, set, count++);
    }
    set->tree.count = count;
    set->holes = set->ordered = 0;
    orr__tree_refit(&set->tree, 0);
}

void orr__set_add(orr__world *world, orr__set *set, orr__body_item item, orr__extent extent) {
    if (set->tree.count == set->capacity) close_holes(world, set);
    uint32_t place = set->tree.count;
    set->items[place] = item;
    set->extents[place] = extent;
    world->places.items[item.body] = place;
    world->identities.items[item.body].still = set == &world->stills;
    orr__tree_put(&set->tree, place, orr__item_box(&item));
}

void orr__set_remove(orr__world *world, uint32_t body) {
    orr__identity *leaving = &world->identities.items[body];
    uint32_t place = world->places.items[body];
    orr__set *set = leaving->still ? &world->stills : &world->movers;
    set->items[place] = (orr__body_item){.half = {-INFINITY, -INFINITY}, .radius = -INFINITY};
    orr__tree_put(&set->tree, place, ORR_EMPTY_BOX);
    set->holes++;
    world->resting_stale |= leaving->still;
    leaving->still = false;
}

/// Copies the items from `first` on to the spare set, in order.
static bool sort_aside(orr__world *world, const orr__set *set, uint32_t first, bool with_holes) {
    uint32_t count = set->tree.count - first;
    orr__set *sorted = &world->spare;
    sorted->tree.count = 0;
    sorted->tree.height = 0;
    if (!ORR_RESERVE(world->keys, 2 * (size_t)count + 1) ||
        !orr__set_reserve(sorted, set->capacity)) {
        return false;
    }
    const uint64_t *order = world->keys.items;
    orr__tree_order(&set->tree, first, world->keys.items, world->keys.items + count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t ahead = (uint32_t)order[ORR_MIN(i + LOOK_AHEAD, count - 1)];
        ORR_PREFETCH(&set->items[ahead]);
        ORR_PREFETCH(&set->extents[ahead]);
        uint32_t index = (uint32_t)order[i];
        if (set->items[index].body || with_holes)
            move_item(world, set, index, sorted, sorted->tree.count++);
    }
    return true;
}

bool orr__set_sort(orr__world *world, orr__set *set) {
    if (!sort_aside(world, set, 0, false)) return false;
    orr__set sorted = world->spare;
    world->spare = *set;
    *set = sorted;
    set->ordered = set->tree.count;
    set->holes = 0;
    orr__tree_refit(&set->tree, 0);
    if (set == &world->movers) world->sort_debt = world->sorted_tests = 0;
    return true;
}

/// The set is a few sorted runs, which merge as the digits of its count carry. Holes stay in that
/// count, or a set near a power of two would be sorted whole again and again.
void orr__set_take_in(orr__world *world, orr__set *set) {
    uint32_t first = set->ordered;
    for (uint32_t bit = 1; bit <= (first ^ set->tree.count); bit *= 2) first &= ~bit;
    if (!sort_aside(world, set, first, true)) return;
    for (uint32_t i = first; i < set->tree.count; i++)
        move_item(world, &world->spare, i - first, set, i);
    orr__tree_refit(&set->tree, first);
    set->ordered = set->tree.count;
}
