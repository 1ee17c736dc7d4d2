// Mending: bringing a kept draw list up to date at the cost of what changed. Each node that was
// rearranged is taken out with all below it, and listed again where it now belongs.
#ifndef ORR_RENDER_MEND_H
#define ORR_RENDER_MEND_H

#include "render/spot.h"

/// Gives false if writing a new list is cheaper, or memory ran out. Either leaves it unfit to draw,
/// as it does for each of the steps below.
bool orr__list_mend(orr__list *list, orr_scene *scene);

typedef struct orr__mender {
    orr__list *list;
    orr_scene *scene;
    orr__search search;
    uint64_t allowance, spent; ///< Roughly in nanoseconds. The allowance is what a new list costs.
    bool opened;               ///< Its items may have been edited.
} orr__mender;

/// Gives whether mending is still worth going on with.
bool orr__mend_spend(orr__mender *mend, uint64_t cost);

/// Readies the list's items and groups for editing.
bool orr__mend_open(orr__mender *mend);

/// The gap among the items just before a spot, or just after it. It stays the search's target.
orr__cursor orr__mend_gap(orr__mender *mend, orr__spot target, bool after);

// edited.c

/// Fills the list's `edited` with the nodes that may have come, gone or changed places.
bool orr__find_edited(orr__mender *mend);

/// Call after each update, so that the next can tell which nodes have moved in y.
void orr__list_note_heights(orr__list *list, const orr_scene *scene);

// rearrange.c

bool orr__rearrange(orr__mender *mend);

// refill.c

/// Asks every source for its quads. The groups must be settled.
bool orr__refill(orr__mender *mend);

/// Takes all of a source's quads out of the list, and gives up its range.
void orr__source_vacate(orr__list *list, orr__source *source);

#endif
