// The spatial index of one branch's children.
//
// Still children are sorted by x into strips, and each strip by y into cells. Cutting by rank
// rather than by distance suits any spread. The rest are loose, and tested one by one. Cells are
// built with room to spare, so a child that comes to rest joins one without a rebuild.
#ifndef ORR_SCENE_CULL_INDEX_H
#define ORR_SCENE_CULL_INDEX_H

#include "scene/store.h"

enum { ORR_CELL_ROOM = 16 };

/// A strip or a cell.
typedef struct orr__cull_area {
    orr__box box;   ///< Holds all the children that it has had.
    uint32_t key;   ///< Of the last centre that it was built with.
    uint32_t count; ///< A strip's cells, or a cell's children.
} orr__cull_area;

typedef struct orr__cull_index {
    orr__cull_area *strips, *cells;
    uint32_t *entries; ///< `ORR_CELL_ROOM` for each cell.
    uint32_t strip_count, cells_per_strip;
    orr__box box, built_box;
    orr__indices loose;
    uint32_t cursor; ///< In `loose`: the next to be offered a cell.
    uint64_t waste;  ///< Tests of loose children that were still.
} orr__cull_index;

/// Gives a branch a new index. On failure it has none, and its children are tested one by one.
void orr__cull_index_build(orr_scene *scene, orr__branch *branch);

/// Moves a share of the loose children that are still into cells.
void orr__cull_index_settle(orr_scene *scene, orr__cull_index *index);

// These do nothing for a branch with no index.

void orr__cull_index_add(orr_scene *scene, orr__branch *parent, uint32_t slot);
void orr__cull_index_remove(orr_scene *scene, const orr__branch *parent, uint32_t slot);
void orr__cull_index_loosen(orr_scene *scene, orr__branch *parent, uint32_t slot);
void orr__cull_index_destroy(orr__branch *branch);

#endif
