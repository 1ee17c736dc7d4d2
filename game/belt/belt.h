// The rules of the Belt: one screen that wraps, rocks that split, and one life.
// The field is the view, from the world's origin.
#ifndef GAME_BELT_H
#define GAME_BELT_H

#include "belt/rock.h"
#include "rules/flight.h"
#include "rules/gun.h"

enum { BELT_FIRST_ROCKS = 4, HULL_CORNERS = 3 };

/// The ship's triangle.
extern const orr_vec2 BELT_HULL[HULL_CORNERS];

struct belt {
    orr_node node;
    orr_node rocks; ///< Their container, whose time scale is the pace.
    orr_node ship;
    struct flight flight;
    struct gun gun;
    struct listener listener;
    int wave, score;
    bool over;
    float wait; ///< Seconds until the next wave or game.
};

extern const orr_kind belt_kind;

/// Starts a game under `parent`. It lasts as long as its node.
struct belt *belt_create(orr_node parent, struct listener listener);

void belt_tick(struct belt *belt, struct controls controls, float dt);

/// How much faster than at first the rocks move.
float belt_pace(const struct belt *belt);

#endif
