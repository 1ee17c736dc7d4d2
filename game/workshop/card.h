// One of the Workshop's five cards: a test's name, the geometry that it sees, and its verdict.
#ifndef GAME_CARD_H
#define GAME_CARD_H

#include "look/art.h"
#include "workshop/workshop.h"

struct card {
    enum test test;
    orr_node copies[2]; ///< Of the fixed piece and the held one, small, under the figures.
    orr_node stage, figures, verdict, remark;
};

void card_create(struct card *card, const struct art *art, orr_node parent, enum test test);
void card_update(const struct card *card, const struct workshop *workshop);

/// Draws what a test sees of the held shape and a fixed piece, in world space, at a scale at which
/// a screen pixel is `pixel` long.
void draw_geometry(orr_node figures, const struct workshop *workshop, enum test test, float pixel);

#endif
