// What a player can do in one tick. The rules see only this, whoever is playing.
#ifndef GAME_CONTROLS_H
#define GAME_CONTROLS_H

#include <orrery.h>

struct controls {
    orr_vec2 move; ///< Each from -1 to 1. In flight, x turns the ship.
    bool thrust, fire;
    bool proceed;     ///< Pressed in this tick, to leave a stage's result.
    orr_vec2 pointer; ///< In world space.
    bool seek;        ///< The mouse asks the ship to fly to the pointer.

    // The Workshop's. The first three are rates: 1 is a held key.
    float spin, grow, widen;
    bool swap;
};

/// Names the game's actions.
void controls_bind(orr_app *app);

/// What the keyboard, the mouse and the gamepads say now.
struct controls controls_read(const orr_app *app);

/// Presses the keys that give `wanted` in the next tick, and moves the pointer if it is not zero.
/// This is all that an autopilot can do.
void controls_press(orr_app *app, struct controls wanted);

#endif
