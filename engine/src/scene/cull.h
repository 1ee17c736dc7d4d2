// Finding the children that may touch a view. A long list of children gets an index, in its
// parent's space, so moving the parent never disturbs it.
#ifndef ORR_SCENE_CULL_H
#define ORR_SCENE_CULL_H

#include "scene/store.h"

/// This many children are worth an index.
enum { ORR_CROWD = 256 };

/// Whether testing a branch's children can save more than it costs.
static inline bool orr__cull_pays(const orr__branch *branch) {
    return branch->children.count - branch->holes > 3;
}

/// Call before culling: it catches up with images that have changed their size.
void orr__cull_prepare(orr_scene *scene);

/// Appends the children that may touch `view`, a part of the node's own space, in draw order.
bool orr__cull_children(orr_scene *scene, uint32_t slot, orr__box view, orr__indices *found);

/// What a series of searches of one branch has found so far. A zeroed one knows nothing.
typedef struct orr__cull_memory {
    orr__box view;
    uint64_t stamp; ///< Of the branch's index.
} orr__cull_memory;

/// As `orr__cull_children`, but in any order, and it may leave out those that touched the view
/// before and have not changed.
bool orr__cull_newcomers(orr_scene *scene, uint32_t slot, orr__box view, orr__cull_memory *memory,
                         orr__indices *found);

void orr__cull_child_added(orr_scene *scene, uint32_t slot);
void orr__cull_node_moved(orr_scene *scene, uint32_t slot);
void orr__cull_node_reshaped(orr_scene *scene, uint32_t slot);

/// Between them, these two cover a branch's children: a box around those in its index, and a list
/// of the rest, which may hold holes.
orr__box orr__cull_indexed_box(const orr__branch *branch);
const orr__indices *orr__cull_unindexed(const orr__branch *branch);

#endif
