// The items of a draw list, back to front. They are stored in pieces, so that one can be put in or
// taken out by moving only its neighbours. Signs number them as if they lay in one row.
#ifndef ORR_RENDER_ITEMS_H
#define ORR_RENDER_ITEMS_H

#include "render/changes.h"

/// On an item's group: its index is into the list's quads, not a sprite's seat.
#define ORR_FREE_QUAD 0x80000000u

/// On an item's group: it cannot be seen, and is not filled.
#define ORR_COVERED 0x40000000u

typedef struct orr__item {
    uint32_t index, group;
} orr__item;

static inline bool orr__is_free(orr__item item) {
    return item.group & ORR_FREE_QUAD;
}

static inline uint32_t orr__group_of(orr__item item) {
    return item.group & ~(ORR_FREE_QUAD | ORR_COVERED);
}

/// Items to a sign, as in quad.vert. Every piece but the last holds at least this many, so a sign's
/// items lie in at most two.
enum { ORR_SIGN = ORR_PIECE / 2 };

typedef struct orr__sign {
    uint32_t place; ///< In the store, of its first item.
    uint32_t turn;  ///< How many lie in a row from there, plus the place of the next piece.
} orr__sign;

typedef struct orr__piece {
    uint32_t fill;
    uint32_t next_spare;
    // For the batches to set.
    uint32_t summary; ///< It becomes zero when the piece gains an item.
    orr__range quads; ///< Holds the free quads that the summary covers.
} orr__piece;

typedef struct orr__items {
    uint32_t count;
    ORR_ARRAY(orr__item) store; ///< `ORR_PIECE` places for each piece.
    ORR_ARRAY(orr__piece) pieces;
    orr__indices order; ///< The pieces that are in use.
    ORR_ARRAY(orr__sign) signs;
    orr__changes store_changes, sign_changes;

    // Only for editing.
    bool editable;
    orr__indices homes[2]; ///< Each sprite's piece, and each free quad's, plus one; or else zero.
    orr__indices starts;   ///< The number of the first item of each piece in `order`.
    uint32_t spare;        ///< A piece that is not in use, plus one.
} orr__items;

/// Where the item with this number lies in the store.
static inline uint32_t orr__items_place(const orr__items *items, uint32_t number) {
    orr__sign sign = items->signs.items[number / ORR_SIGN];
    uint32_t offset = number % ORR_SIGN;
    uint32_t run = sign.turn % ORR_PIECE;
    return offset < run ? sign.place + offset : (sign.turn - run) + (offset - run);
}

static inline orr__item orr__item_at(const orr__items *items, uint32_t number) {
    return items->store.items[orr__items_place(items, number)];
}

// Writing all of them: start, append, finish. Those that come again in their old places do not
// count as changed.

void orr__items_start(orr__items *items);
bool orr__items_append(orr__items *items, uint32_t group, const uint32_t *indices, uint32_t count);
void orr__items_finish(orr__items *items);

// Editing: open, insert and remove, close. Items have numbers again once they are closed. After any
// failure they must all be written anew.

/// The first time after a start, it goes through every item. Their indices are below these two.
bool orr__items_open(orr__items *items, uint32_t seats, uint32_t quads);

/// A gap between items. It lasts until any are removed, or inserted elsewhere.
typedef struct orr__cursor {
    uint32_t rank; ///< In `order`.
    uint32_t offset;
} orr__cursor;

/// The gap after the items for which `precedes` is true, which must be the first ones.
orr__cursor orr__items_find(const orr__items *items, bool (*precedes)(void *user, orr__item item),
                            void *user);

/// The items on either side of a gap; NULL at the ends.
const orr__item *orr__item_before(const orr__items *items, orr__cursor at);
const orr__item *orr__item_after(const orr__items *items, orr__cursor at);

/// Leaves the cursor after the new items.
bool orr__items_insert(orr__items *items, orr__cursor *at, uint32_t group, const uint32_t *indices,
                       uint32_t count);

/// Removes a sprite, or free quads that follow each other, if they are there.
void orr__items_remove(orr__items *items, bool free, uint32_t index, uint32_t count);

/// Starts to fetch what removing a sprite reads.
void orr__items_prefetch(const orr__items *items, uint32_t seat);

void orr__items_close(orr__items *items);

/// The number of the item after a gap.
static inline uint32_t orr__items_number(const orr__items *items, orr__cursor at) {
    return items->count ? items->starts.items[at.rank] + at.offset : 0;
}

/// Clears the summary of every piece.
void orr__items_forget(orr__items *items);

/// The piece that holds a sprite, plus one; zero if none does. The items must be editable.
static inline uint32_t orr__items_home(const orr__items *items, uint32_t seat) {
    return seat < items->homes[0].count ? items->homes[0].items[seat] : 0;
}

void orr__items_destroy(orr__items *items);

#endif
