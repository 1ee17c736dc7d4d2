#include "settings.h"

#include "voyage/stage.h"

#include <math.h>

/// The Workshop has no score.
static const char *const BEST_KEYS[MODE_WORKSHOP] = {"best.voyage", "best.belt", "best.shaft"};

/// The file is the user's, and may hold anything.
static double saved(orr_app *app, const char *key, double otherwise, double least, double most) {
    return fmin(fmax(orr_save_number(app, key, otherwise), least), most);
}

struct settings settings_load(orr_app *app) {
    struct settings settings = {
        .effects = (float)saved(app, "volume.effects", 0.8, 0, 1),
        .music = (float)saved(app, "volume.music", 0.6, 0, 1),
        .fullscreen = saved(app, "fullscreen", 0, 0, 1) > 0,
        .shake = saved(app, "shake", 1, 0, 1) > 0,
        .stage = (int)saved(app, "stage", 1, 1, STAGE_COUNT),
    };
    for (int i = 0; i < MODE_WORKSHOP; i++)
        settings.best[i] = (int)saved(app, BEST_KEYS[i], 0, 0, 1e9);
    return settings;
}

void settings_save(orr_app *app, const struct settings *settings) {
    orr_save_set_number(app, "volume.effects", settings->effects);
    orr_save_set_number(app, "volume.music", settings->music);
    orr_save_set_number(app, "fullscreen", settings->fullscreen);
    orr_save_set_number(app, "shake", settings->shake);
}

void settings_save_progress(orr_app *app, const struct settings *settings) {
    struct settings before = settings_load(app);
    if (settings->stage != before.stage) orr_save_set_number(app, "stage", settings->stage);
    for (int i = 0; i < MODE_WORKSHOP; i++)
        if (settings->best[i] > before.best[i])
            orr_save_set_number(app, BEST_KEYS[i], settings->best[i]);
}
