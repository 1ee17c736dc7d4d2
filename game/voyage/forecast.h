// Looking ahead: a copy of the machine and the ship that can be stepped without the scene.
#ifndef GAME_FORECAST_H
#define GAME_FORECAST_H

#include "rules/flight.h"
#include "voyage/machine.h"

/// Two and a half seconds.
enum { FORECAST_TICKS = 150 };

struct future {
    const struct machine *machine;
    struct flight ship;
    orr_vec2 positions[MAX_BODIES];
    orr_vec2 arms[MAX_BODIES];  ///< From each body's parent.
    orr_vec2 turns[MAX_BODIES]; ///< The cosine and sine of what each arm turns in a tick.
    int near[MAX_BODIES];       ///< The bodies that can matter within a forecast.
    int near_count;
    float gap;   ///< After a step: how far the ship is from crashing; negative if it has.
    bool in_sun; ///< After a step: the ship has reached a sun that is ready for it.
};

/// Where the ship goes if the player does nothing.
struct forecast {
    orr_vec2 points[FORECAST_TICKS]; ///< One a tick.
    int count;                       ///< Fewer than all if it ends in a body.
    bool crash;
};

void future_begin(struct future *future, const struct machine *machine, const struct flight *ship);
void future_step(struct future *future, struct controls controls);

void forecast_make(struct forecast *forecast, const struct machine *machine,
                   const struct flight *ship);

#endif
