// The ship's progress round one planet.
#ifndef GAME_LAP_H
#define GAME_LAP_H

#include "rules/flight.h"
#include "voyage/machine.h"

/// A zeroed one has not begun.
struct lap {
    bool begun;
    float bearing; ///< Of the ship from the planet, in world space.
    float swept;   ///< Net, so turning back undoes it. Clockwise is positive.
    float burn;    ///< Seconds of thrust since it began.
};

/// Follows the ship for a tick, and tells whether it has now gone all the way round.
/// Leaving the planet's reach starts the lap afresh.
bool lap_follow(struct lap *lap, const struct body *planet, const struct flight *ship, float dt);

/// Whether the lap took no more thrust than settling into an orbit needs.
bool lap_coasted(const struct lap *lap);

#endif
