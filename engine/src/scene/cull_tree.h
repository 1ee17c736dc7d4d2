// A balanced tree of boxes (an R-tree) over children that are at rest. Cells hold children, and
// forks hold cells or lower forks, with their boxes. A full one splits in two, and a thin one is
// given up, so an edit touches one path from the top however the world grows or drifts.
#ifndef ORR_SCENE_CULL_TREE_H
#define ORR_SCENE_CULL_TREE_H

#include "scene/store.h"

/// Entries in a cell or a fork. An entry's place is its holder's index times this, plus its own.
enum { ORR_CULL_ROOM = 16 };

/// This many children go down the tree together, so that they wait for memory together.
enum { ORR_CULL_BATCH = 16 };

typedef struct orr__cull_cell {
    uint32_t entries[ORR_CULL_ROOM]; ///< Zero is a hole.
    uint32_t place;                  ///< In the fork above; for a free one, the next that is free.
    bool free;
    bool slack; ///< It has lost a child, so its box may be larger than it need be.
} orr__cull_cell;

typedef struct orr__cull_fork {
    float min_x[ORR_CULL_ROOM], min_y[ORR_CULL_ROOM], max_x[ORR_CULL_ROOM], max_y[ORR_CULL_ROOM];
    orr__cull_cell cell;
} orr__cull_fork;

typedef struct orr__cull_tree {
    ORR_ARRAY(orr__cull_cell) cells; ///< They are level zero. The first is never used.
    ORR_ARRAY(orr__cull_fork) forks; ///< The first is the top.
    uint32_t height;                 ///< The level of the top.
    uint32_t free_cell, free_fork;
    uint32_t swept; ///< The latest cell that was checked for being thin.
} orr__cull_tree;

/// A child's slot, or the index of a cell or a fork, with its box.
typedef struct orr__cull_item {
    orr__box box;
    uint32_t id;
} orr__cull_item;

/// Fills a zeroed tree, and spoils `items`. The places of children are kept in `cull_place`.
bool orr__cull_tree_build(orr_scene *scene, orr__cull_tree *tree, orr__cull_item *items,
                          uint32_t count);
void orr__cull_tree_destroy(orr__cull_tree *tree);

/// Adds up to `ORR_CULL_BATCH` children, and spoils the array. On failure the tree has missed some.
bool orr__cull_tree_insert(orr_scene *scene, orr__cull_tree *tree, orr__cull_item *children,
                           uint32_t count);

/// It only writes, so that the processor need not wait for a cell that is far out of the cache.
static inline void orr__cull_tree_remove(orr__cull_tree *tree, uint32_t place) {
    orr__cull_cell *cell = &tree->cells.items[place / ORR_CULL_ROOM];
    cell->entries[place % ORR_CULL_ROOM] = ORR_NO_SLOT;
    cell->slack = true;
}

/// Looks at the next cell, and gives it up if it is thin. Returns how many children that evicted.
uint32_t orr__cull_tree_sweep(orr__cull_tree *tree, uint32_t evicted[ORR_CULL_ROOM]);

/// Appends the children that may touch `view`, apart from some that touch it only within `known`.
bool orr__cull_tree_search(orr_scene *scene, orr__cull_tree *tree, orr__box view, orr__box known,
                           orr__indices *found);

/// Holds all its children.
orr__box orr__cull_tree_box(const orr__cull_tree *tree);

#endif
