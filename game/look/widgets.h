// The pieces from which the HUD and the menus are made.
#ifndef GAME_WIDGETS_H
#define GAME_WIDGETS_H

#include "look/art.h"

/// Adds a container that stays at a share of the screen: {1, 0} is the top right corner.
orr_node pin_create(orr_node parent, orr_vec2 share);

/// Puts every pin in its place. It is not a kind's tick, as a paused HUD must follow a resize too.
void pins_update(orr_scene *scene);

struct label {
    const char *text;
    orr_vec2 at;
    float size;
    uint32_t rgb;      ///< Ivory if zero.
    orr_anchor anchor; ///< The centre by default.
    bool heading;
    float wrap_width;
};

orr_node label_create(const struct art *art, orr_node parent, struct label label);

/// A dark, rounded backing that keeps text readable over anything.
void plaque_draw(orr_node graphics, orr_rect rect);

/// A framed, opaque panel, centred on `at`.
orr_node panel_create(const struct art *art, orr_node parent, orr_vec2 at, orr_vec2 size);

/// A line of text on a dark ribbon, hidden until it has something to say.
orr_node notice_create(const struct art *art, orr_node parent, orr_vec2 at);

/// Shows `text`, and fades it after `seconds`; with zero it stays. NULL hides the notice.
void notice_show(orr_node notice, const char *text, uint32_t rgb, float seconds);

/// Swells a node for a moment, to draw the eye.
void widget_pulse(orr_node node);

#endif
