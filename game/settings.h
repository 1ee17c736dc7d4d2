// What outlives the program: the settings, the best scores, and how far Voyage has come.
#ifndef GAME_SETTINGS_H
#define GAME_SETTINGS_H

#include <orrery.h>

enum mode_id { MODE_VOYAGE, MODE_BELT, MODE_SHAFT, MODE_WORKSHOP, MODE_COUNT };

struct settings {
    float effects, music; ///< Volumes, from 0 to 1.
    bool fullscreen, shake;
    int stage; ///< The one that Voyage goes on from.
    int best[MODE_COUNT];
};

/// What is saved, held to its range, and defaults for the rest.
struct settings settings_load(orr_app *app);

void settings_save(orr_app *app, const struct settings *settings);

/// Saves the stage and the best scores.
void settings_save_progress(orr_app *app, const struct settings *settings);

#endif
