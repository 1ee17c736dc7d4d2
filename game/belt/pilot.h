// The Belt's autopilot: it leads its shots at whichever rock threatens most.
#ifndef GAME_BELT_PILOT_H
#define GAME_BELT_PILOT_H

#include "belt/belt.h"

struct controls belt_pilot_fly(const struct belt *belt);

#endif
