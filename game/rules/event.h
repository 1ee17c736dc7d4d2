// How the rules tell what happened. They draw nothing and play no sound: a view listens.
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include <orrery.h>

enum event_type {
    EVENT_FIRED,   ///< `node` is the new shot.
    EVENT_SPAWNED, ///< `node` is a new rock or gear.
    EVENT_STRUCK,  ///< `node` is a shot that has hit something, and is about to be destroyed.
    EVENT_BROKEN,  ///< A shot broke `node`, which is about to be destroyed.
    EVENT_CRASHED,
    EVENT_RESPAWNED,
    EVENT_LIT,     ///< `node` is the planet.
    EVENT_COASTED, ///< The lap that lit `node` took next to no thrust.
    EVENT_SKIMMED,
    EVENT_HOUND_WOKE,
    EVENT_HOUND_LURED,
    EVENT_WAVE,
    EVENT_WON,
};

struct event {
    enum event_type type;
    orr_node node;
    orr_vec2 at; ///< In world space.
    int points;
};

/// A zeroed one hears nothing.
struct listener {
    void (*hear)(const struct event *event, void *user);
    void *user;
};

/// Tells of something that happened where `node` is.
static inline void tell(struct listener listener, enum event_type type, orr_node node, int points) {
    struct event event = {type, node, orr_node_world_position(node), points};
    if (listener.hear) listener.hear(&event, listener.user);
}

#endif
