/// Questions about colliders, in world space. Every answer is right straight after any setter.
/// A call that lists stores at most `capacity` results, and returns how many there are.
#ifndef ORRERY_QUERY_H
#define ORRERY_QUERY_H

#include <orrery/collider.h>

ORR_BEGIN

/// Which colliders a query sees. NULL, or a zeroed one, sees all inside the world container.
typedef struct orr_query {
    uint32_t ignores; ///< Layers to pass over.
    orr_node except;  ///< A node to pass over, such as the one that asks.
    bool skip_sensors;
    bool outside_world; ///< Asks of the nodes outside the world container instead.
} orr_query;

/// Whether the world bounds of what two nodes draw meet.
bool orr_node_bounds_overlap(orr_node a, orr_node b);

/// How far apart the centres of two nodes' world bounds are.
float orr_node_center_distance(orr_node a, orr_node b);

/// Whether a point lies inside the node's world bounds.
bool orr_node_bounds_contain(orr_node node, orr_vec2 point);

/// Whether a point lies inside the node's colliders. Here and in the next two calls, layers do
/// not count, and a node with no collider stands for the turned rectangle that it draws.
bool orr_node_contains(orr_node node, orr_vec2 point);

/// The deepest overlap between the colliders of two nodes.
orr_overlap orr_node_overlap(orr_node a, orr_node b);

/// The gap between the colliders of two nodes; zero if they overlap. It is infinite if one has no
/// shape, or if only one is in the world container.
float orr_node_distance(orr_node a, orr_node b);

/// Whether any pixels of two sprites that are at least half opaque overlap.
bool orr_node_pixels_overlap(orr_node a, orr_node b);

/// Lists the nodes with a collider at a point, each once.
int orr_scene_query_point(orr_scene *scene, orr_vec2 point, const orr_query *query, orr_node *nodes,
                          int capacity);

/// Lists the nodes with a collider that overlaps a shape, each once.
int orr_scene_query_shape(orr_scene *scene, orr_shape shape, const orr_query *query,
                          orr_node *nodes, int capacity);

/// The first collider on the path from `origin` to `origin + delta`.
orr_hit orr_scene_ray(orr_scene *scene, orr_vec2 origin, orr_vec2 delta, const orr_query *query);

/// Lists every collider on that path, nearest first.
int orr_scene_ray_all(orr_scene *scene, orr_vec2 origin, orr_vec2 delta, const orr_query *query,
                      orr_hit *hits, int capacity);

/// The first collider that a shape meets as it moves by `delta`.
orr_hit orr_scene_cast(orr_scene *scene, orr_shape shape, orr_vec2 delta, const orr_query *query);

/// The collider nearest to a point, within `reach`. The hit has its nearest point, and the
/// distance as a fraction of `reach`.
orr_hit orr_scene_nearest(orr_scene *scene, orr_vec2 point, float reach, const orr_query *query);

ORR_END

#endif
