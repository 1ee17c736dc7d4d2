// The rules of the Shaft: four-way flight in a square field, through falling gears.
// The field runs from the world's origin.
#ifndef GAME_SHAFT_H
#define GAME_SHAFT_H

#include "rules/controls.h"
#include "rules/gun.h"

#define SHAFT_SIDE 600.0f
#define SHAFT_SPEED 330.0f
/// Gears come into being this far above the field, and go this far below it.
#define SHAFT_APRON 110.0f

enum { SHAFT_LIVES = 3 };

/// Half of the upright ship's width and height, and where it starts.
extern const orr_vec2 SHAFT_SHIP_HALF, SHAFT_START;

struct gear {
    int teeth, toughness; ///< The second is how many more shots it takes.
    float radius, spin;
    orr_vec2 velocity;
};

struct shaft {
    orr_node node, gears, ship;
    struct gun gun;
    struct listener listener;
    float bank; ///< -1 while it moves left, 1 while it moves right, and otherwise 0.
    int lives, score;
    float seconds;   ///< Since this game began.
    float next_gear; ///< Seconds, as are the next two.
    float wrecked;   ///< Until the next ship.
    float shielded;  ///< Until the new ship can be hit.
};

extern const orr_kind shaft_kind, falling_gear_kind;

/// Starts a game under `parent`. It lasts as long as its node.
struct shaft *shaft_create(orr_node parent, struct listener listener);

void shaft_tick(struct shaft *shaft, struct controls controls, float dt);

/// Drops a gear of one of three sizes, from 0.
orr_node shaft_add_gear(struct shaft *shaft, int size, orr_vec2 position, orr_vec2 velocity);

/// How much faster than at first the gears come.
float shaft_pace(const struct shaft *shaft);

/// The nearest place to `position` at which the ship is wholly inside the field.
orr_vec2 shaft_hold_inside(orr_vec2 position);

#endif
