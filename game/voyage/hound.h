// The Hound: an asteroid that chases the ship. Shots pass through it; only a body stops it.
#ifndef GAME_HOUND_H
#define GAME_HOUND_H

#include "rules/event.h"
#include "rules/flight.h"
#include "voyage/machine.h"

#define HOUND_RADIUS 32.0f

struct hound {
    orr_node node;
    orr_collider collider;
    struct flight flight;
    float speed; ///< Zero if it never wakes.
    bool awake;
    float sleep; ///< Seconds until it wakes.
};

/// Makes it, asleep. `on_lured` hears when it flies into a body.
void hound_create(struct hound *hound, orr_node parent, const struct stage *stage,
                  orr_contact_fn *on_lured, void *user);

/// Wakes it, out of sight, when its time has come, and chases `prey`.
void hound_tick(struct hound *hound, orr_vec2 prey, struct listener listener, float dt);

/// Sends it away for a while.
void hound_banish(struct hound *hound);

/// One tick of the chase. It is heavy and corners badly, which is how it is lured.
void hound_chase(struct flight *hound, float speed, orr_vec2 prey, float dt);

#endif
