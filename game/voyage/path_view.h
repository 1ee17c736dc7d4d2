// The ship's path: a dotted forecast ahead of it, and a fading wake behind.
#ifndef GAME_PATH_VIEW_H
#define GAME_PATH_VIEW_H

#include "look/art.h"
#include "voyage/voyage.h"

enum { TICKS_PER_DOT = 6, FORECAST_DOTS = FORECAST_TICKS / TICKS_PER_DOT };

struct path_view {
    orr_node forecast, dots[FORECAST_DOTS];
    orr_node cross; ///< Where the crash would be.
    orr_node wake;
};

void path_view_create(struct path_view *view, const struct art *art, const struct voyage *voyage);
void path_view_update(const struct path_view *view, const struct voyage *voyage);

#endif
