// The rules of one stage of Voyage: light every planet by flying a lap of it, then dive into the
// sun. They make bare containers and colliders, on which a view hangs the pictures.
#ifndef GAME_VOYAGE_H
#define GAME_VOYAGE_H

#include "rules/gun.h"
#include "voyage/forecast.h"
#include "voyage/hound.h"
#include "voyage/lap.h"

#define SCROLL_MARGIN 400.0f

enum { MAX_MULTIPLIER = 9 };

enum voyage_phase { VOYAGE_FLYING, VOYAGE_WRECKED, VOYAGE_WON };

/// A close pass pays when the ship comes out of it, and once for each body.
enum skim { SKIM_NOT_YET, SKIM_CLOSE, SKIM_PAID };

struct voyage {
    orr_node node;
    struct stage stage;
    struct listener listener;
    struct machine machine;
    struct hound hound;
    orr_node ship;
    struct flight flight;
    struct gun gun;
    struct forecast forecast;
    struct lap laps[MAX_BODIES];
    enum skim skims[MAX_BODIES];
    int home; ///< The planet at which a new ship appears: the latest to be lit.
    enum voyage_phase phase;
    float phase_seconds, seconds;
    int score, multiplier, crashes, time_bonus;
};

extern const orr_kind voyage_kind;

/// Starts a stage under `parent`, with the camera following the ship. It lasts as long as its node.
struct voyage *voyage_create(orr_node parent, const struct stage *stage, struct listener listener);

/// Plays a tick. Crashes are found in the scene's step that follows.
void voyage_tick(struct voyage *voyage, struct controls controls, float dt);

#endif
