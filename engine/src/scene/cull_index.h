// The spatial index of one branch's children. Those at rest are in a tree of boxes. The rest are
// loose, and tested one by one; each is offered to the tree again every few searches.
#ifndef ORR_SCENE_CULL_INDEX_H
#define ORR_SCENE_CULL_INDEX_H

#include "scene/cull_tree.h"

typedef struct orr__cull_index {
    orr__cull_tree tree;
    orr__indices loose;
    uint64_t stamp;         ///< New whenever children come to rest in it.
    uint32_t cursor;        ///< In `loose`: the next to be offered to the tree.
    uint32_t departures;    ///< From the tree, since it last settled.
    uint32_t most_children; ///< That any search has found the branch to have.
} orr__cull_index;

/// Readies a branch's index for a search, making one if need be. On failure it has none, and its
/// children are tested one by one.
void orr__cull_index_update(orr_scene *scene, orr__branch *branch);

// These do nothing for a branch with no index.

void orr__cull_index_add(orr_scene *scene, orr__branch *parent, uint32_t slot);
void orr__cull_index_remove(orr_scene *scene, const orr__branch *parent, uint32_t slot);
void orr__cull_index_loosen(orr_scene *scene, orr__branch *parent, uint32_t slot);
void orr__cull_index_destroy(orr__branch *branch);

#endif
