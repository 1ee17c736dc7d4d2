// The title, the pause menu, and the screens that they lead to. Each replaces `game->menu`.
#ifndef GAME_SCREENS_H
#define GAME_SCREENS_H

#include "menus/menu.h"

/// The title's column stands this far to the left of the screen's centre, clear of the flying.
#define TITLE_SHIFT 320.0f

void screen_title(struct game *game);
void screen_pause(struct game *game);

#endif
