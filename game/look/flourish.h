// Short-lived things that give an event weight. Each destroys itself.
#ifndef GAME_FLOURISH_H
#define GAME_FLOURISH_H

#include "look/art.h"

/// Sparks that fly out from a point of the world.
void flourish_sparks(const struct art *art, orr_node world, orr_vec2 at, uint32_t rgb, int count);

/// A ring that spreads to `radius` and fades.
void flourish_ring(orr_node world, orr_vec2 at, uint32_t rgb, float radius);

/// Words, as `printf` would write them, that rise and fade.
void flourish_words(orr_node world, orr_vec2 at, uint32_t rgb, const char *format, ...)
    ORR_PRINTF(4, 5);

/// Adds the explosion, hidden. It is kept, and played again for each crash.
orr_node explosion_create(const struct art *art, orr_node world);

/// Moves the explosion to a point, shows it, and plays it once from its first frame.
void explosion_play(orr_node explosion, orr_vec2 at);

#endif
