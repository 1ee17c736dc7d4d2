// The painted ship, as Voyage and the Shaft show it.
#ifndef GAME_SHIP_VIEW_H
#define GAME_SHIP_VIEW_H

#include "look/art.h"

struct ship_view {
    orr_node hull, flame, embers;
    orr_image level, left, right;
};

/// Hangs the pictures on the rules' ship.
void ship_view_create(struct ship_view *view, const struct art *art, orr_node ship);

/// Banks by the sign of `bank`, to the ship's own right if it is positive.
void ship_view_update(const struct ship_view *view, float bank, bool thrusting);

/// Hangs a picture on a shot.
void ship_view_dress_shot(const struct art *art, orr_node shot);

#endif
