// Voyage's autopilot. It sees what a player sees, and has only a player's keys.
#ifndef GAME_VOYAGE_PILOT_H
#define GAME_VOYAGE_PILOT_H

#include "voyage/voyage.h"

/// A zeroed one is ready to fly.
struct voyage_pilot {
    int target;   ///< A body.
    float side;   ///< 1 to go round it clockwise, and -1 the other way.
    float swerve; ///< Radians off the direct course, to keep clear of something.
    int ticks;
};

struct controls voyage_pilot_fly(struct voyage_pilot *pilot, const struct voyage *voyage);

#endif
