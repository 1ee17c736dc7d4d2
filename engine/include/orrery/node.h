/// Nodes: their lives and their own properties, which mean what they mean in PixiJS.
///
/// Setters take values literally, zero included. NaN and infinity are reported and ignored.
/// What is set in a tick is drawn moving smoothly from the tick before; what is set at any other
/// time is drawn as it is.
#ifndef ORRERY_NODE_H
#define ORRERY_NODE_H

#include <orrery/color.h>
#include <orrery/math.h>

ORR_BEGIN

/// How a node's pixels combine with those behind them.
typedef enum orr_blend {
    ORR_BLEND_INHERIT, ///< As the parent does; normal at the root.
    ORR_BLEND_NORMAL,
    ORR_BLEND_ADD,
    ORR_BLEND_MULTIPLY,
    ORR_BLEND_SCREEN,
} orr_blend;

/// What every kind of node starts with. A zeroed one is visible, unscaled and at the origin.
typedef struct orr_node_desc {
    const char *name; ///< For `orr_node_find`; copied.
    orr_vec2 position;
    float rotation;
    orr_vec2 scale;  ///< {0, 0} stands for {1, 1}; any other value is literal.
    bool zero_scale; ///< Takes a `scale` of {0, 0} literally too, as for growing from nothing.
    orr_vec2 skew;
    orr_vec2 pivot;
    orr_color tint;
    float transparency; ///< 1 minus alpha.
    float z;
    orr_blend blend;
    bool hidden;
} orr_node_desc;

/// Adds a node that draws nothing itself, as the last child of `parent`. `desc` may be NULL.
orr_node orr_container_create(orr_node parent, const orr_node_desc *desc);

/// Destroys a node and its descendants, with their data, colliders and tweens. They are dead at
/// once. It may be called at any time, from callbacks too.
void orr_node_destroy(orr_node node);

/// Whether the handle names a living node. It reports nothing.
bool orr_node_alive(orr_node node);

/// The scene that holds the node.
orr_scene *orr_node_scene(orr_node node);

/// Where the pivot lies in the parent's space.
orr_vec2 orr_node_position(orr_node node);

/// Places the node: it hits nothing on the way. To travel, see `orr_node_move`.
void orr_node_set_position(orr_node node, orr_vec2 position);

/// Places the node, and draws it there at once instead of gliding from where it was.
void orr_node_teleport(orr_node node, orr_vec2 position);

/// The turn about the pivot. It is never wrapped.
float orr_node_rotation(orr_node node);

/// Sets the turn about the pivot. Between ticks, the node is drawn turning the shorter way.
void orr_node_set_rotation(orr_node node, float rotation);

/// Adds to the rotation.
void orr_node_rotate(orr_node node, float angle);

/// The stretch along the node's own axes.
orr_vec2 orr_node_scale(orr_node node);

/// Sets the stretch. A negative factor mirrors.
void orr_node_set_scale(orr_node node, orr_vec2 scale);

/// The extra turn of each axis.
orr_vec2 orr_node_skew(orr_node node);

/// Turns the x axis by `skew.y` and the y axis by `-skew.x`.
void orr_node_set_skew(orr_node node, orr_vec2 skew);

/// The point of the node's own space that sits at its position.
orr_vec2 orr_node_pivot(orr_node node);

/// Sets the point that the node turns and scales about. Unlike an anchor, it moves children too.
void orr_node_set_pivot(orr_node node, orr_vec2 pivot);

/// Sets the positions of `count` nodes, faster than a call for each.
/// A bad handle or value is reported and skipped.
void orr_nodes_set_positions(const orr_node *nodes, const orr_vec2 *positions, int count);

/// As `orr_nodes_set_positions`, for rotations.
void orr_nodes_set_rotations(const orr_node *nodes, const float *rotations, int count);

/// As `orr_nodes_set_positions`, for scales.
void orr_nodes_set_scales(const orr_node *nodes, const orr_vec2 *scales, int count);

/// As `orr_nodes_set_positions`, for tints.
void orr_nodes_set_tints(const orr_node *nodes, const orr_color *tints, int count);

/// As `orr_nodes_set_positions`, for alphas.
void orr_nodes_set_alphas(const orr_node *nodes, const float *alphas, int count);

/// The node's own tint.
orr_color orr_node_tint(orr_node node);

/// Multiplies the colours of the node and its descendants. The tint's alpha multiplies too.
void orr_node_set_tint(orr_node node, orr_color tint);

/// The product of the tints from the root down.
orr_color orr_node_global_tint(orr_node node);

/// The node's own alpha.
float orr_node_alpha(orr_node node);

/// Fades the node and its descendants. It is held between 0 and 1.
void orr_node_set_alpha(orr_node node, float alpha);

/// The product of the alphas from the root down.
float orr_node_global_alpha(orr_node node);

/// The node's own flag; an ancestor may still hide it.
bool orr_node_visible(orr_node node);

/// Shows or hides the node and its descendants. Hidden nodes still tick and collide.
void orr_node_set_visible(orr_node node, bool visible);

/// The node's place in the draw order of its siblings.
float orr_node_z(orr_node node);

/// Siblings are drawn by rising z, and in child order where it is equal. A child with a negative
/// z is drawn behind its parent.
void orr_node_set_z(orr_node node, float z);

/// The node's own blend mode.
orr_blend orr_node_blend(orr_node node);

/// Sets the blend mode of the node, and of the descendants that inherit it.
void orr_node_set_blend(orr_node node, orr_blend blend);

/// The name, or "". It lasts until the node is renamed or destroyed.
const char *orr_node_name(orr_node node);

/// Copies a name; NULL removes it.
void orr_node_set_name(orr_node node, const char *name);

/// The node's own time scale.
float orr_node_time_scale(orr_node node);

/// Slows or quickens the kinds, animations, tweens, timers, particles and velocities of a subtree.
/// Zero pauses them. Scales multiply down the tree.
void orr_node_set_time_scale(orr_node node, float scale);

ORR_END

#endif
