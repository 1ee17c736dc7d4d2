// Bringing the free quads of a kept draw list up to date. A source that outgrows its range gets
// another, of a power of two, and ranges that are given up are used again.
#include "render/listing.h"
#include "render/mend.h"

/// The least power of two that is at least `count`, as its exponent.
static uint32_t size_class(uint32_t count) {
    uint32_t exponent = 0;
    while (1u << exponent < count) exponent++;
    return exponent;
}

static void drop_quads(orr__list *list, orr__source *source, uint32_t kept) {
    if (kept >= source->count) return;
    orr__items_remove(&list->items, true, source->first + kept, source->count - kept);
    list->free_count -= source->count - kept;
    source->count = kept;
}

/// The first quad of a vacant range links to the next of its class.
void orr__source_vacate(orr__list *list, orr__source *source) {
    drop_quads(list, source, 0);
    if (!source->room) return;
    uint32_t *vacant = &list->vacant[size_class(source->room + 1) - 1];
    list->quads.items[source->first].color = *vacant;
    *vacant = source->first + 1;
    source->room = 0;
}

/// Finds a source a range for `count` quads. A new one starts where they have just been given.
static bool rehouse(orr__list *list, orr__source *source, uint32_t count) {
    orr__source_vacate(list, source);
    uint32_t exponent = size_class(count);
    source->room = 1u << exponent;
    if (list->vacant[exponent]) {
        source->first = list->vacant[exponent] - 1;
        list->vacant[exponent] = list->quads.items[source->first].color;
        return true;
    }
    source->first = list->quads.count;
    list->quads.count += source->room;
    if (!ORR_RESERVE(list->quads, list->quads.count) ||
        !orr__changes_reserve(&list->quad_changes, list->quads.count))
        return false;
    memset(list->quads.items + source->first + count, 0,
           (source->room - count) * sizeof(orr__quad));
    return true;
}

/// Gives a source an item for each of `count` quads.
static bool resize(orr__mender *mend, orr__source *source, uint32_t count) {
    orr__list *list = mend->list;
    if (!orr__mend_begin_change(mend)) return false;
    if (count > source->room && !rehouse(list, source, count)) return false;
    drop_quads(list, source, count);
    uint32_t listed = source->count;
    if (listed == count) return true;
    source->count = count;
    list->free_count += count - listed;
    orr__cursor at = orr__mend_gap(mend, orr__own_spot(list, source->group), true);
    orr__listing listing = orr__listing_of(list, mend->scene, &at);
    return orr__list_quads(&listing, source, listed) && orr__mend_spend(mend, 0);
}

/// A source gives its quads past the end of the ranges. If they are the same, they are not sent
/// again.
static bool refill_source(orr__mender *mend, orr__source *source) {
    orr__list *list = mend->list;
    const uint32_t given = list->quads.count;
    if (!orr__source_emit(list, mend->scene, source)) return true;
    uint32_t count = list->quads.count - given;
    bool changed = count != source->count || list->groups.groups.items[source->group].stamped;
    list->quads.count = given;
    if (count != source->count && !resize(mend, source, count)) return false;
    if (count == 0) return true;
    orr__quad *quads = list->quads.items;
    if (changed || memcmp(quads + source->first, quads + given, count * sizeof *quads) != 0) {
        memmove(quads + source->first, quads + given, count * sizeof *quads);
        orr__changes_note_run(&list->quad_changes, source->first, source->first + count);
    }
    return true;
}

bool orr__refill(orr__mender *mend) {
    orr__list *list = mend->list;
    for (uint32_t i = 0; i < list->sources.count; i++) {
        if (!refill_source(mend, &list->sources.items[i])) return false;
    }
    // A new list wins back what is vacant or spare.
    return list->quads.count <=
           8 * (uint64_t)list->free_count + list->items.count / 4 + ORR_ROOMY_LIST;
}
