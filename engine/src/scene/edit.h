// The steps from which the store's own files build their edits. Other modules use store.h.
#ifndef ORR_SCENE_EDIT_H
#define ORR_SCENE_EDIT_H

#include "scene/store.h"

static inline bool orr__bit(const uint64_t *bits, uint32_t slot) {
    return bits[slot / 64] >> slot % 64 & 1;
}

static inline void orr__bit_set(uint64_t *bits, uint32_t slot) {
    bits[slot / 64] |= (uint64_t)1 << slot % 64;
}

static inline void orr__bit_clear(uint64_t *bits, uint32_t slot) {
    bits[slot / 64] &= ~((uint64_t)1 << slot % 64);
}

// slots.c

bool orr__slots_init(orr_scene *scene);
void orr__slots_destroy(orr_scene *scene);

/// A detached container with the default properties; `ORR_NO_SLOT` on failure.
uint32_t orr__slot_take(orr_scene *scene);

/// Frees a dead node's slot and branch.
void orr__slot_free(orr_scene *scene, uint32_t slot);

// children.c

/// Makes sure that `orr__child_link` under this parent cannot fail.
bool orr__children_reserve(orr_scene *scene, uint32_t parent);

/// Appends a detached node to a parent's children.
void orr__child_link(orr_scene *scene, uint32_t parent, uint32_t slot);
void orr__child_unlink(orr_scene *scene, uint32_t slot);

/// Moves a child to an index among its siblings.
void orr__child_move(orr_scene *scene, uint32_t slot, uint32_t index);
void orr__child_swap(orr_scene *scene, uint32_t a, uint32_t b);

/// These two cost little for a child that is near the one last asked about.
uint32_t orr__child_at(orr_scene *scene, orr__branch *branch, uint32_t index);
uint32_t orr__child_index(orr_scene *scene, uint32_t slot);

static inline uint32_t orr__child_count(const orr__branch *branch) {
    return branch->children.count - branch->holes;
}

/// Call after a node gets its image or its branch, or is shown or hidden.
void orr__node_reclassify(orr_scene *scene, uint32_t slot);

// change.c

/// Notes that a branch changes in this tick.
static inline void orr__branch_touch(orr_scene *scene, uint32_t slot) {
    scene->changed_tick[slot] = scene->latest_change = scene->tick;
}

/// Notes that a node comes, goes or changes its place in the draw order, with all below it, or that
/// it is to be drawn in another way.
static inline void orr__node_rearranged(orr_scene *scene, uint32_t slot) {
    orr__journal_write(&scene->rearranged, slot);
}

/// Tells the watchers that the node's transform or parent has changed.
void orr__node_moved(orr_scene *scene, uint32_t slot);

/// Call after changing a node's image, anchor or pivot, or its content's bounds.
void orr__node_reshaped(orr_scene *scene, uint32_t slot);

/// As `orr__node_snap`, for a whole subtree.
void orr__subtree_snap(orr_scene *scene, uint32_t top);

/// Makes the present poses the ones that drawing blends from, and ages the marks.
void orr__poses_begin_tick(orr_scene *scene);
void orr__poses_finish_tick(orr_scene *scene);

// node.c

/// Gives the root or the world container the default properties again, with no data.
void orr__node_reset(orr_scene *scene, uint32_t slot);

void orr__subtree_destroy(orr_scene *scene, uint32_t top);

// kind.c

/// Removes all of a node's data, calling its kinds' `destroy`.
void orr__data_destroy(orr_scene *scene, uint32_t slot);

/// Recycles the memory of removed data. No callback may be running.
void orr__data_sweep(orr_scene *scene);

void orr__kinds_tick(orr_scene *scene, float dt);
void orr__kinds_destroy(orr_scene *scene);

#endif
