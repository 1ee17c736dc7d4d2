// The Shaft's autopilot: of the nine ways to hold the arrow keys, it takes the one that looks best.
#ifndef GAME_SHAFT_PILOT_H
#define GAME_SHAFT_PILOT_H

#include "shaft/shaft.h"

struct controls shaft_pilot_fly(const struct shaft *shaft);

#endif
