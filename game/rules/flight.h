// How the ship turns and thrusts, in Voyage and in the Belt. It is plain data, so that a forecast
// or an autopilot can fly a copy.
#ifndef GAME_FLIGHT_H
#define GAME_FLIGHT_H

#include "rules/controls.h"

#define TURN_RATE 3.0f
#define THRUST 360.0f
#define TOP_SPEED 240.0f

struct flight {
    orr_vec2 position, velocity;
    float heading;
    bool thrusting;
};

/// Applies a tick of turning and thrust. It does not move the ship.
void flight_steer(struct flight *flight, struct controls controls, float dt);

/// Moves the ship a tick further under `pull`, an acceleration.
void flight_coast(struct flight *flight, orr_vec2 pull, float dt);

/// Takes the ship's node to where the flight is, meeting whatever lies on the way.
void flight_carry(const struct flight *flight, orr_node ship);

/// Puts the ship's node where the flight is, at once, and shows it.
void flight_place(const struct flight *flight, orr_node ship);

/// The keys that turn the ship to `direction`, with thrust once it nearly points that way.
struct controls flight_towards(const struct flight *flight, orr_vec2 direction);

#endif
