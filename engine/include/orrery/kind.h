/// Game data on nodes. A game declares each kind once, as a static constant, and attaches it to
/// nodes. A node can carry several kinds, and one of each.
#ifndef ORRERY_KIND_H
#define ORRERY_KIND_H

#include <orrery/base.h>

ORR_BEGIN

/// A type of game data. Its address is its identity, and it must outlive the scene.
typedef struct orr_kind {
    const char *name;
    size_t size;
    /// Runs each tick for each node in the tree, in the order of attaching. `dt` is scaled by the
    /// node's time scale; a paused node is skipped. Data attached by a kind's tick waits a tick.
    void (*tick)(orr_node node, void *data, float dt);
    /// Runs when the data is removed, or when its node is destroyed and so already dead.
    void (*destroy)(orr_node node, void *data);
} orr_kind;

/// Where a loop over a kind stands: `for (orr_each e = {0}; orr_kind_next(scene, &rock, &e);)`.
typedef struct orr_each {
    orr_node node;
    void *data;
    uint64_t cursor[2]; ///< The engine's.
} orr_each;

/// Gives the node a copy of `initial`, or zeros for NULL, and returns it. The data never moves.
/// If its node dies in a tick, the memory still lasts until that tick ends. A node that has the
/// kind already is reported, and gives NULL.
void *orr_node_add_data(orr_node node, const orr_kind *kind, const void *initial);

/// The node's data of this kind; NULL, with no report, if a living node has none.
void *orr_node_data(orr_node node, const orr_kind *kind);

/// Takes the data of this kind off the node.
void orr_node_remove_data(orr_node node, const orr_kind *kind);

/// Steps to the next node of a kind, in the order of attaching; false at the end. The loop may
/// create and destroy anything: no survivor is skipped, and newcomers are not visited.
bool orr_kind_next(orr_scene *scene, const orr_kind *kind, orr_each *each);

/// How many nodes carry the kind.
int orr_kind_count(const orr_scene *scene, const orr_kind *kind);

ORR_END

#endif
