// The ship's gun. A shot is a point, and the engine sweeps it, so it passes through nothing.
#ifndef GAME_GUN_H
#define GAME_GUN_H

#include "rules/event.h"

#define SHOT_SPEED 720.0f

extern const orr_kind shot_kind;

struct gun {
    orr_node ship;
    float range; ///< How far a shot flies, not counting the ship's own speed.
    /// Hears what a shot hit. The shot is gone by then.
    void (*on_hit)(orr_node target, void *user);
    void *user;
    struct listener listener;
    float cooldown;
};

/// Cools the gun, and fires along the ship's heading if asked and ready. A shot keeps the ship's
/// `velocity`. The gun must outlive its shots.
void gun_tick(struct gun *gun, bool fire, orr_vec2 velocity, float dt);

#endif
