/// Extents and picking. Bounds cover a node and its visible descendants, with sprites at their
/// untrimmed size, and are zeros when nothing is there.
#ifndef ORRERY_BOUNDS_H
#define ORRERY_BOUNDS_H

#include <orrery/node.h>

ORR_BEGIN

/// Bounds in the node's own space, as PixiJS's `getLocalBounds`, whether or not it is visible.
orr_rect orr_node_own_bounds(orr_node node);

/// Bounds in the parent's space; zeros if the node itself is hidden.
orr_rect orr_node_local_bounds(orr_node node);

/// Bounds in world space; zeros if the node itself is hidden.
orr_rect orr_node_world_bounds(orr_node node);

/// Bounds on the screen; zeros if the node itself is hidden.
orr_rect orr_node_global_bounds(orr_node node);

/// Width and height after scaling: of what the node itself draws or, for a container, of its own
/// bounds. Never negative.
orr_vec2 orr_node_size(orr_node node);

/// Changes the x scale to give this width, and keeps its sign. An empty node gets a scale of 1.
void orr_node_set_width(orr_node node, float width);

/// As `orr_node_set_width`, for y.
void orr_node_set_height(orr_node node, float height);

/// The topmost visible node of a subtree at a point of the screen, or null. A sprite counts by
/// its rectangle, and what a mask cuts away does not count.
orr_node orr_node_pick(orr_node node, orr_vec2 global_point);

ORR_END

#endif
