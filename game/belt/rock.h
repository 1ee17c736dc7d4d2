// The Belt's rocks: concave outlines that drift, spin and wrap by themselves.
#ifndef GAME_ROCK_H
#define GAME_ROCK_H

#include <orrery.h>

enum { ROCK_CORNERS = 12, ROCK_LARGEST = 2 };

struct rock {
    int size; ///< From 0 to `ROCK_LARGEST`.
    float radius;
    orr_vec2 outline[ROCK_CORNERS];
    orr_vec2 velocity;
    float spin;
};

extern const orr_kind rock_kind;

/// Adds a rock of a new shape, heading along `direction`.
orr_node rock_create(orr_node parent, int size, orr_vec2 position, float direction);

#endif
