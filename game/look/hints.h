// The on-screen controls: key caps that sink with their keys, and that the mouse can press.
// With a gamepad plugged in, its buttons are shown instead.
#ifndef GAME_HINTS_H
#define GAME_HINTS_H

#include "look/art.h"

struct hint {
    const char *action; ///< NULL ends a list.
    orr_key keys[4];
    const char *pad;
};

/// For Voyage and the Belt.
extern const struct hint FLIGHT_HINTS[];

/// Adds a row of hints, centred on the origin of `parent`. The plaque hangs off the bottom of
/// the screen.
void hints_create(const struct art *art, orr_node parent, const struct hint *hints, bool on_plaque);

/// Whether the mouse is holding a cap down, and so is not steering.
bool hints_pressed(orr_scene *scene);

#endif
