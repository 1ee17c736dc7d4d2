#include "look/scoreboard.h"

#include "look/widgets.h"

#include <math.h>
#include <stdio.h>

static const float MARGIN = 24;

void scoreboard_create(struct scoreboard *board, const struct art *art, orr_node hud,
                       const char *title) {
    board->notice = notice_create(art, pin_create(hud, (orr_vec2){0.5f, 0}), (orr_vec2){0, 100});
    board->left = pin_create(hud, (orr_vec2){0, 0});
    board->right = pin_create(hud, (orr_vec2){1, 0});

    struct label large = {.size = 32, .rgb = BRASS, .heading = true, .anchor = ORR_ANCHOR_LEFT};
    struct label small = {.size = 19, .rgb = MIST, .anchor = ORR_ANCHOR_LEFT};
    large.at = (orr_vec2){MARGIN, 34};
    small.at = (orr_vec2){MARGIN, 66};
    board->title = label_create(art, board->left, large);
    board->detail = label_create(art, board->left, small);
    orr_text_set_string(board->title, title);
    // The plaques hang off the corners of the screen.
    const orr_node_desc behind = {.z = -1};
    float width = fmaxf(orr_node_size(board->title).x, 110) + 2 * MARGIN;
    plaque_draw(orr_graphics_create(board->left, &behind), (orr_rect){-30, -30, width + 30, 120});
    plaque_draw(orr_graphics_create(board->right, &behind),
                (orr_rect){-SCORE_WIDTH, -30, SCORE_WIDTH + 30, 120});

    large.at.x = small.at.x = -MARGIN;
    large.anchor = small.anchor = ORR_ANCHOR_RIGHT;
    large.rgb = IVORY;
    large.size = 38;
    board->score = label_create(art, board->right, large);
    board->best = label_create(art, board->right, small);
}

void scoreboard_update(struct scoreboard *board, int score, int best) {
    board->shown = score < board->shown ? score : board->shown + (score - board->shown + 7) / 8;
    orr_text_printf(board->score, "%d", board->shown);
    orr_text_printf(board->best, "Best %d", best > score ? best : board->shown);
}

void scoreboard_game_over(const struct scoreboard *board, int score) {
    char text[64];
    snprintf(text, sizeof text, "Game over. You scored %d.", score);
    notice_show(board->notice, text, IVORY, 3);
}
