/// Parents and children. Any node can have children. An edit that would make a cycle, join two
/// scenes or use an index out of range is refused, and gives false.
#ifndef ORRERY_TREE_H
#define ORRERY_TREE_H

#include <orrery/node.h>

ORR_BEGIN

/// The parent; null for the root and for a detached node.
orr_node orr_node_parent(orr_node node);

/// How many children the node has.
int orr_node_child_count(orr_node node);

/// The child at `index`, in child order, which z does not change.
orr_node orr_node_child(orr_node node, int index);

/// The node's place among its siblings, or -1 with no parent.
int orr_node_index(orr_node node);

/// Makes `child` the last child of `parent`. It keeps its local transform.
bool orr_node_add_child(orr_node parent, orr_node child);

/// As `orr_node_add_child`, but the child ends up at `index`.
bool orr_node_insert_child(orr_node parent, orr_node child, int index);

/// Makes `node` the last child of `parent`, and changes its position, rotation, scale and skew so
/// that it stays where it is. A parent with a zero scale is refused.
bool orr_node_reparent(orr_node node, orr_node parent);

/// Takes the node out of the tree. It lives on, neither drawn, ticked nor colliding, until it is
/// added again or destroyed.
bool orr_node_detach(orr_node node);

/// Moves the node to `index` among its siblings.
bool orr_node_set_index(orr_node node, int index);

/// Exchanges the places of two siblings.
bool orr_node_swap(orr_node a, orr_node b);

/// Destroys the node's descendants, and keeps the node.
void orr_node_destroy_children(orr_node node);

/// Whether `node` is `ancestor` or lies below it.
bool orr_node_is_within(orr_node node, orr_node ancestor);

/// The first descendant with this name, depth first; null, with no report, if there is none.
orr_node orr_node_find(orr_node node, const char *name);

/// Draws children of equal z by rising y, so that what stands lower on the screen is in front.
void orr_node_set_sort_by_y(orr_node node, bool sort);

/// Lists the visible nodes of a subtree that draw something, back to front.
/// Stores at most `capacity`, and returns how many there are.
int orr_node_draw_order(orr_node node, orr_node *nodes, int capacity);

ORR_END

#endif
