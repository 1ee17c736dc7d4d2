/// The three spaces. *Local* is the parent's. *World* is the world container's, and ignores
/// scrolling. *Global* is the screen's, in logical pixels. Outside the world container, world
/// equals global. Every answer is right straight after any setter.
///
/// Going into a space that a zero scale has flattened gives {0, 0}.
#ifndef ORRERY_TRANSFORM_H
#define ORRERY_TRANSFORM_H

#include <orrery/node.h>

ORR_BEGIN

/// From the node's own space to its parent's.
orr_matrix orr_node_local_matrix(orr_node node);

/// From the node's own space to world space.
orr_matrix orr_node_world_matrix(orr_node node);

/// From the node's own space to the screen.
orr_matrix orr_node_global_matrix(orr_node node);

/// Where the node's pivot lies in the world container.
orr_vec2 orr_node_world_position(orr_node node);

/// Where the node's pivot lies on the screen.
orr_vec2 orr_node_global_position(orr_node node);

/// The direction of the node's x axis in world space.
float orr_node_world_rotation(orr_node node);

/// Places the node's pivot at a point of world space.
void orr_node_set_world_position(orr_node node, orr_vec2 position);

/// Places the node's pivot at a point of the screen.
void orr_node_set_global_position(orr_node node, orr_vec2 position);

/// A point of the node's own space, in world space.
orr_vec2 orr_node_to_world(orr_node node, orr_vec2 point);

/// A point of world space, in the node's own space.
orr_vec2 orr_node_from_world(orr_node node, orr_vec2 point);

/// A point of the node's own space, on the screen.
orr_vec2 orr_node_to_global(orr_node node, orr_vec2 point);

/// A point of the screen, in the node's own space.
orr_vec2 orr_node_from_global(orr_node node, orr_vec2 point);

/// A point of the node's own space, in the own space of `other`.
orr_vec2 orr_node_to_node(orr_node node, orr_vec2 point, orr_node other);

ORR_END

#endif
