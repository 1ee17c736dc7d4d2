// Mending: bringing a kept draw list up to date at the cost of what changed. Each node that was
// rearranged is taken out with all below it, and listed again where it now belongs.
#ifndef ORR_RENDER_MEND_H
#define ORR_RENDER_MEND_H

#include "render/spot.h"

/// Gives false if writing a new list is cheaper, or memory ran out. Either leaves it unfit to draw,
/// as it does for each of the steps below.
bool orr__list_mend(orr__list *list, orr_scene *scene);

/// The cost of taking a node out or putting it in.
enum { ORR_NODE_COST = 100 };

typedef struct orr__mender {
    orr__list *list;
    orr_scene *scene;
    orr__search search;
    uint64_t allowance, spent; ///< Roughly in nanoseconds. The allowance is what a new list costs.
    bool changed;              ///< Its items may have been edited.
} orr__mender;

/// Gives whether mending is still worth going on with.
bool orr__mend_spend(orr__mender *mend, uint64_t cost);

/// Readies the list for editing. Call it before changing any item.
bool orr__mend_begin_change(orr__mender *mend);

/// The gap among the items just before a spot, or just after it. It stays the search's target.
orr__cursor orr__mend_gap(orr__mender *mend, orr__spot target, bool after);

// edited.c

/// Fills the list's `edited` with the nodes that may have come, gone or changed places.
bool orr__find_edited(orr__mender *mend);

/// Adds a node to those, while they are being found.
bool orr__add_edited(orr__mender *mend, uint32_t slot);

// rearrange.c

/// Takes the edited nodes out, before the groups are settled.
bool orr__take_out_edited(orr__mender *mend);

/// Lists those of them that are to be drawn, after that.
bool orr__put_back_edited(orr__mender *mend);

/// Whether a node is not in the list, though nothing of its own keeps it from being drawn.
bool orr__is_missing(const orr__list *list, const orr_scene *scene, uint32_t slot);

// lookout.c

/// Whether a new list would leave a node out. Taking out one that it would not, and that is too
/// large to mend, would have the list written again in every picture.
bool orr__is_culled(const orr__list *list, orr_scene *scene, orr__spot spot);

/// Adds to the edited nodes some that seem to be out of sight.
bool orr__find_leavers(orr__mender *mend);

/// Adds those that have come into sight. Call it between taking out and putting back.
bool orr__find_newcomers(orr__mender *mend);

// refill.c

/// Asks every source for its quads. The groups must be settled.
bool orr__refill(orr__mender *mend);

/// Takes all of a source's quads out of the list, and gives up its range.
void orr__source_vacate(orr__list *list, orr__source *source);

#endif
