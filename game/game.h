// The shell round the four modes: what is playing, the menu over it, and what they share.
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "look/art.h"
#include "look/audio.h"
#include "look/hints.h"
#include "rules/controls.h"
#include "rules/event.h"
#include "settings.h"

struct game;

/// A way to play. Its state hangs on a node, and goes with the world's children.
struct mode {
    const char *name; ///< For `--mode`.
    const struct hint *hints;
    bool hides_cursor, hides_sky;
    void *(*start)(struct game *game); ///< Gives the state, or NULL after reporting why not.
    void (*tick)(void *state, struct controls controls, float dt);
    struct controls (*pilot)(void *state);
};

extern const struct mode voyage_mode, belt_mode, shaft_mode, workshop_mode;

/// What to play.
struct outing {
    enum mode_id mode;
    int stage;    ///< Of Voyage, from 1.
    int banked;   ///< The score of the stages before.
    bool attract; ///< The autopilot flies behind the title.
};

struct game {
    orr_app *app;
    struct art art;
    struct audio audio;
    struct settings settings;
    bool autopilot;

    struct outing outing, next;
    bool leaving; ///< For `next`, at the start of the coming tick.
    void *state;  ///< The mode's.
    orr_node sky, hud;
    orr_node menu; ///< Dead while the player has the controls.
    int frozen_ticks;
};

/// An app that plays the game, and keeps its state in `game`.
orr_app_desc game_describe(struct game *game);

/// Changes what is playing, from the next tick.
void game_go(struct game *game, struct outing outing);

void game_go_to_title(struct game *game);

/// Puts the settings into effect, and saves them.
void game_apply_settings(struct game *game);

/// Notes a score, and gives the best for this mode.
int game_note_score(struct game *game, int score);

/// Gives an event what it gets in every mode: its sound, shake and hit-stop.
void game_react(struct game *game, const struct event *event);

#endif
