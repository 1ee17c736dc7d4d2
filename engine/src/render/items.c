#include "render/items.h"

#include "core/kernel.h"

static orr__item *items_of(const orr__items *items, uint32_t piece) {
    return items->store.items + (size_t)piece * ORR_PIECE;
}

static void note_gain(orr__items *items, uint32_t piece) {
    items->pieces.items[piece].summary = 0;
    orr__changes_note(&items->store_changes, piece * ORR_PIECE);
}

void orr__items_forget(orr__items *items) {
    for (uint32_t i = 0; i < items->pieces.count; i++) items->pieces.items[i].summary = 0;
}

static bool reserve(orr__items *items, uint32_t places) {
    uint32_t pieces = orr__pieces_of(places);
    uint32_t signs = 2 * pieces;
    return ORR_RESERVE(items->store, (size_t)pieces * ORR_PIECE) &&
           ORR_RESERVE(items->pieces, pieces) && ORR_RESERVE(items->order, pieces) &&
           ORR_RESERVE(items->starts, pieces) && ORR_RESERVE(items->signs, signs) &&
           orr__changes_reserve(&items->store_changes, places) &&
           orr__changes_reserve(&items->sign_changes, signs);
}

/// Lengthens the store with items in group zero, which no real one is in.
static bool extend(orr__items *items, uint32_t places) {
    if (!reserve(items, ORR_MAX(places, ORR_ROOMY_LIST))) return false;
    uint32_t former = items->store.count;
    memset(items->store.items + former, 0, (places - former) * sizeof(orr__item));
    items->store.count = places;
    while (items->pieces.count < orr__pieces_of(places))
        items->pieces.items[items->pieces.count++] = (orr__piece){0};
    return true;
}

/// Numbers the items.
static void put_up_signs(orr__items *items) {
    const uint32_t *order = items->order.items;
    const uint32_t ranks = items->order.count;
    orr__sign *signs = items->signs.items;
    uint32_t known = items->signs.count;
    uint32_t count = 0;
    for (uint32_t rank = 0, start = 0; rank < ranks; rank++) {
        uint32_t fill = items->pieces.items[order[rank]].fill;
        uint32_t next = rank + 1 < ranks ? order[rank + 1] * ORR_PIECE : 0;
        items->starts.items[rank] = start;
        for (uint32_t offset = count * ORR_SIGN - start; offset < fill; offset += ORR_SIGN) {
            bool turns = fill - offset < ORR_SIGN && rank + 1 < ranks;
            orr__sign sign = {order[rank] * ORR_PIECE + offset,
                              turns ? next + (fill - offset) : ORR_SIGN};
            if (count >= known || memcmp(&signs[count], &sign, sizeof sign) != 0)
                orr__changes_note(&items->sign_changes, count);
            signs[count++] = sign;
        }
        start += fill;
    }
    items->signs.count = count;
}

void orr__items_start(orr__items *items) {
    if (items->editable) orr__items_forget(items);
    items->editable = false;
    items->count = items->order.count = items->spare = 0;
}

/// Gives whether any item is now another than it was.
ORR_KERNEL(bool, overwrite,
           (orr__item *restrict items, const uint32_t *indices, uint32_t group, size_t count),
           (items, indices, group, count)) {
    uint32_t differences = 0;
    for (size_t i = 0; i < count; i++) {
        differences |= (items[i].index ^ indices[i]) | (items[i].group ^ group);
        items[i] = (orr__item){indices[i], group};
    }
    return differences;
}

bool orr__items_append(orr__items *items, uint32_t group, const uint32_t *indices, uint32_t count) {
    uint32_t end = items->count + count;
    if (end > items->store.count && !extend(items, end)) return false;
    for (uint32_t place = items->count; place < end;) {
        uint32_t length = ORR_MIN(ORR_PIECE - place % ORR_PIECE, end - place);
        if (overwrite(items->store.items + place, indices, group, length))
            note_gain(items, place / ORR_PIECE);
        place += length;
        indices += length;
    }
    items->count = end;
    return true;
}

void orr__items_finish(orr__items *items) {
    items->store.count = items->count;
    items->order.count = items->pieces.count = orr__pieces_of(items->count);
    for (uint32_t i = 0; i < items->order.count; i++) {
        items->order.items[i] = i;
        items->pieces.items[i].fill = ORR_MIN(items->count - i * ORR_PIECE, ORR_PIECE);
    }
    put_up_signs(items);
}

static void settle_in(orr__items *items, uint32_t piece, const orr__item *first, uint32_t count) {
    uint32_t *const homes[] = {items->homes[0].items, items->homes[1].items};
    for (const orr__item *item = first; item < first + count; item++)
        homes[orr__is_free(*item)][item->index] = piece + 1;
}

bool orr__items_open(orr__items *items, uint32_t seats, uint32_t quads) {
    if (items->editable) return true;
    items->homes[0].count = items->homes[1].count = 0;
    if (!ORR_RESERVE(items->homes[0], (size_t)seats + seats / 4 + ORR_ROOMY_LIST) ||
        !orr__indices_lengthen(&items->homes[0], seats) ||
        !orr__indices_lengthen(&items->homes[1], quads))
        return false;
    // With room for every piece to be half empty, edits that keep the count allocate nothing.
    if (!reserve(items, 2 * items->count + 4 * ORR_PIECE) ||
        !extend(items, items->pieces.count * ORR_PIECE)) {
        return false;
    }
    for (uint32_t piece = 0; piece < items->pieces.count; piece++)
        settle_in(items, piece, items_of(items, piece), items->pieces.items[piece].fill);
    return items->editable = true;
}

static uint32_t fill_at(const orr__items *items, uint32_t rank) {
    return items->pieces.items[items->order.items[rank]].fill;
}

orr__cursor orr__items_find(const orr__items *items, bool (*precedes)(void *user, orr__item item),
                            void *user) {
    orr__cursor at = {0, 0};
    if (!items->count) return at;
    for (uint32_t end = items->order.count; at.rank + 1 < end;) {
        uint32_t middle = (at.rank + end) / 2;
        *(precedes(user, *items_of(items, items->order.items[middle])) ? &at.rank : &end) = middle;
    }
    const orr__item *row = items_of(items, items->order.items[at.rank]);
    for (uint32_t end = fill_at(items, at.rank); at.offset < end;) {
        uint32_t middle = (at.offset + end) / 2;
        if (precedes(user, row[middle])) {
            at.offset = middle + 1;
        } else {
            end = middle;
        }
    }
    return at;
}

const orr__item *orr__item_before(const orr__items *items, orr__cursor at) {
    // A cursor is at the start of a piece only if that is the first.
    return at.offset ? items_of(items, items->order.items[at.rank]) + at.offset - 1 : NULL;
}

const orr__item *orr__item_after(const orr__items *items, orr__cursor at) {
    if (items->count && at.offset == fill_at(items, at.rank)) at = (orr__cursor){at.rank + 1, 0};
    if (at.rank == items->order.count) return NULL;
    return items_of(items, items->order.items[at.rank]) + at.offset;
}

/// Puts an empty piece in the order.
static bool add_piece(orr__items *items, uint32_t rank) {
    uint32_t piece = items->spare ? items->spare - 1 : items->pieces.count;
    if (!items->spare && !extend(items, (piece + 1) * ORR_PIECE)) return false;
    if (items->spare) items->spare = items->pieces.items[piece].next_spare;
    uint32_t *at = items->order.items + rank;
    memmove(at + 1, at, (items->order.count++ - rank) * sizeof *at);
    *at = piece;
    return true;
}

static void spare_piece(orr__items *items, uint32_t piece) {
    items->pieces.items[piece].next_spare = items->spare;
    items->spare = piece + 1;
}

/// Takes some items out of a piece.
static void cut(orr__items *items, uint32_t piece, uint32_t offset, uint32_t count) {
    orr__item *gap = items_of(items, piece) + offset;
    uint32_t fill = items->pieces.items[piece].fill -= count;
    memmove(gap, gap + count, (fill - offset) * sizeof *gap);
    orr__changes_note(&items->store_changes, piece * ORR_PIECE);
}

/// Moves some items of one piece to the end of another.
static void hand_over(orr__items *items, uint32_t from, uint32_t offset, uint32_t count,
                      uint32_t to) {
    orr__item *end = items_of(items, to) + items->pieces.items[to].fill;
    memcpy(end, items_of(items, from) + offset, count * sizeof *end);
    items->pieces.items[to].fill += count;
    settle_in(items, to, end, count);
    note_gain(items, to);
    cut(items, from, offset, count);
}

static bool split(orr__items *items, orr__cursor *at) {
    if (!add_piece(items, at->rank + 1)) return false;
    const uint32_t *pair = items->order.items + at->rank;
    hand_over(items, pair[0], ORR_SIGN, ORR_SIGN, pair[1]);
    if (at->offset > ORR_SIGN) *at = (orr__cursor){at->rank + 1, at->offset - ORR_SIGN};
    return true;
}

bool orr__items_insert(orr__items *items, orr__cursor *at, uint32_t group, const uint32_t *indices,
                       uint32_t count) {
    uint32_t end = 0;
    for (uint32_t i = 0; i < count; i++) end = ORR_MAX(end, indices[i] + 1);
    if (!orr__indices_lengthen(&items->homes[group >= ORR_FREE_QUAD], end)) return false;
    while (count > 0) {
        if (!items->count && !add_piece(items, 0)) return false;
        if (fill_at(items, at->rank) == ORR_PIECE && !split(items, at)) return false;
        uint32_t piece = items->order.items[at->rank];
        uint32_t fill = items->pieces.items[piece].fill;
        uint32_t length = ORR_MIN(count, ORR_PIECE - fill);
        orr__item *gap = items_of(items, piece) + at->offset;
        memmove(gap + length, gap, (fill - at->offset) * sizeof *gap);
        for (uint32_t i = 0; i < length; i++) gap[i] = (orr__item){*indices++, group};
        settle_in(items, piece, gap, length);
        note_gain(items, piece);
        items->pieces.items[piece].fill += length;
        items->count += length;
        at->offset += length;
        count -= length;
    }
    return true;
}

/// The offset of an item that is among these. Not stopping at it lets the loop be vectorised.
ORR_KERNEL(uint32_t, seek, (const orr__item *row, uint32_t fill, uint32_t free, uint32_t index),
           (row, fill, free, index)) {
    uint32_t offset = 0;
    for (uint32_t i = 0; i < fill; i++)
        offset += (row[i].index | (row[i].group & ORR_FREE_QUAD)) == (index | free) ? i : 0;
    return offset;
}

static void drop_empty_piece(orr__items *items, uint32_t piece) {
    uint32_t *at = items->order.items;
    while (*at != piece) at++;
    memmove(at, at + 1, (size_t)(items->order.items + --items->order.count - at) * sizeof *at);
    spare_piece(items, piece);
}

void orr__items_remove(orr__items *items, bool free, uint32_t index, uint32_t count) {
    uint32_t *homes = items->homes[free].items;
    while (count > 0 && index < items->homes[free].count && homes[index]) {
        uint32_t piece = homes[index] - 1;
        uint32_t fill = items->pieces.items[piece].fill;
        uint32_t offset = seek(items_of(items, piece), fill, free ? ORR_FREE_QUAD : 0, index);
        uint32_t length = ORR_MIN(count, fill - offset);
        cut(items, piece, offset, length);
        if (length == fill) drop_empty_piece(items, piece);
        items->count -= length;
        count -= length;
        while (length-- > 0) homes[index++] = 0;
    }
}

void orr__items_prefetch(const orr__items *items, uint32_t seat) {
    enum { CACHE_LINE = 64 / sizeof(orr__item) };
    uint32_t home = orr__items_home(items, seat);
    for (uint32_t i = 0; home && i < ORR_PIECE; i += CACHE_LINE)
        ORR_PREFETCH(items_of(items, home - 1) + i);
}

void orr__items_close(orr__items *items) {
    uint32_t *order = items->order.items;
    uint32_t kept = 0;
    for (uint32_t rank = 0; rank < items->order.count; rank++) {
        uint32_t piece = order[rank];
        uint32_t fill = items->pieces.items[piece].fill;
        uint32_t before = kept ? fill_at(items, kept - 1) : ORR_PIECE;
        if (before < ORR_SIGN) {
            uint32_t share = before + fill <= ORR_PIECE ? fill : (fill - before) / 2;
            hand_over(items, piece, 0, share, order[kept - 1]);
            fill -= share;
        }
        if (fill) {
            order[kept++] = piece;
        } else {
            spare_piece(items, piece);
        }
    }
    items->order.count = kept;
    put_up_signs(items);
}

void orr__items_destroy(orr__items *items) {
    void *arrays[] = {items->store.items,    items->pieces.items,
                      items->order.items,    items->starts.items,
                      items->signs.items,    items->store_changes.pieces.items,
                      items->homes[0].items, items->sign_changes.pieces.items,
                      items->homes[1].items};
    for (size_t i = 0; i < ORR_COUNT_OF(arrays); i++) orr__free(arrays[i]);
}
