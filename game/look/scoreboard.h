// The top of the HUD: where the player is on the left, and the score on the right.
#ifndef GAME_SCOREBOARD_H
#define GAME_SCOREBOARD_H

#include "look/art.h"

/// Of the plaque on the right.
#define SCORE_WIDTH 236.0f

struct scoreboard {
    orr_node left, right; ///< Pins, for what a mode adds.
    orr_node title, detail, score, best, notice;
    int shown; ///< The score as it rolls up to the true one.
};

void scoreboard_create(struct scoreboard *board, const struct art *art, orr_node hud,
                       const char *title);

void scoreboard_update(struct scoreboard *board, int score, int best);

void scoreboard_game_over(const struct scoreboard *board, int score);

#endif
