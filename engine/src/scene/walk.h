// Visiting the visible nodes of a subtree, back to front, at any depth. Drawing, picking and bounds
// all go this way. A visitor must not edit the tree or start another walk.
#ifndef ORR_SCENE_WALK_H
#define ORR_SCENE_WALK_H

#include "scene/order.h"

/// A node that the walk is inside: the top, or a node with a branch.
typedef struct orr__level {
    uint32_t slot;

    // The visitor's to set in `enter`.
    uint32_t mark;
    orr__affine matrix;
    orr__box view; ///< When culling, children that cannot touch this part of its space are skipped.

    // The walk's own.
    orr__slots children; ///< With no items, they are in the scene's candidates, from `base`.
    uint32_t base, next;
    bool self_pending;
    bool all_in_bulk; ///< Its children, among which is no hole.
} orr__level;

/// Put it first in a larger struct to carry state. `enter` and `leave` may be NULL.
typedef struct orr__visitor {
    orr_scene *scene;
    bool cull;
    /// Gives false to pass over the node and its descendants.
    bool (*enter)(struct orr__visitor *visitor, const orr__level *parent, orr__level *level);
    /// The level's own sprite or content, if it has either.
    void (*self)(struct orr__visitor *visitor, orr__level *level);
    /// A run of the level's children that are sprites and nothing more.
    void (*sprites)(struct orr__visitor *visitor, orr__level *level, const uint32_t *slots,
                    uint32_t count);
    void (*leave)(struct orr__visitor *visitor, orr__level *level);
    uint32_t culled;      ///< How many nodes culling passed over, not counting their descendants.
    bool culled_branches; ///< Some of those may have descendants.
} orr__visitor;

/// Walks from `top`, even if that is hidden, with `outer` as the level above it.
/// Gives false if memory ran out, so that nodes were missed.
bool orr__walk(orr__visitor *visitor, uint32_t top, orr__level outer);

#endif
