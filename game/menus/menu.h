// A column of buttons, sliders and switches for the keyboard, the mouse and the gamepad.
#ifndef GAME_MENU_H
#define GAME_MENU_H

#include "game.h"

enum { MENU_MAX_ITEMS = 8, MENU_ROW = 50 };

/// A button, unless it has a `level` or a `flag`. Either of those must be one of the settings.
struct menu_item {
    const char *label; ///< NULL ends the list.
    void (*choose)(struct game *game, int value);
    int value;
    float *level;
    bool *flag;
    char note[112]; ///< Shown under the menu while the item has the focus.
};

struct menu_desc {
    struct menu_item items[MENU_MAX_ITEMS + 1];
    orr_vec2 at; ///< The centre of the first row.
    float width;
    int focus;
    /// What Escape does. Without it, Escape moves the focus to the last item.
    void (*cancel)(struct game *game, int value);
};

/// Makes `game->menu` a menu, whose rows go under `parent`, a descendant of it.
void menu_create(struct game *game, orr_node parent, const struct menu_desc *desc);

/// Answers this tick's keys.
void menu_tick(orr_node node);

#endif
