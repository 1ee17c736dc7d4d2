// What Voyage shows outside the world: planets lit, score, arrows, and the stage's result.
#ifndef GAME_VOYAGE_HUD_H
#define GAME_VOYAGE_HUD_H

#include "game.h"
#include "look/scoreboard.h"
#include "voyage/voyage.h"

/// The result stands this far to the left of the screen's centre.
#define RESULT_SHIFT 410.0f

struct voyage_hud {
    struct scoreboard board;
    orr_node multiplier;
    orr_node icons[MAX_PLANETS];
    orr_node arrows[MAX_BODIES], hound_arrow; ///< For the sun and the planets.
    int lit, shown_multiplier;
};

void voyage_hud_create(struct voyage_hud *hud, const struct game *game,
                       const struct voyage *voyage);

void voyage_hud_update(struct voyage_hud *hud, struct game *game, const struct voyage *voyage);

/// Replaces the HUD with how the stage went, or with the ending.
void voyage_hud_show_result(const struct game *game, const struct voyage *voyage);

#endif
