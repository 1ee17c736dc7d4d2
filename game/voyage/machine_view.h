// The brass and enamel that hang on the machine's bare nodes.
#ifndef GAME_MACHINE_VIEW_H
#define GAME_MACHINE_VIEW_H

#include "look/art.h"
#include "voyage/voyage.h"

struct body_view {
    orr_node face;        ///< The lit enamel, the sun, or the moon.
    orr_node dark, shade; ///< Over a planet's face.
    orr_node works;       ///< The girder or rod, and its gears.
    orr_node reach, lap;  ///< The ring in which a lap counts, and the arc of its progress.
};

struct machine_view {
    struct body_view bodies[MAX_BODIES];
    orr_node corona, gears;
};

void machine_view_create(struct machine_view *view, const struct art *art,
                         const struct machine *machine);

/// Turns the shadows from the sun, and draws each lap's progress.
void machine_view_update(const struct machine_view *view, const struct voyage *voyage);

/// Fades in a planet that has just been lit, and brightens the sun by its share.
void machine_view_light(const struct machine_view *view, const struct voyage *voyage, int planet);

#endif
