// The game's pictures, font and colours.
#ifndef GAME_ART_H
#define GAME_ART_H

#include <orrery.h>

/// Red is kept for danger.
enum palette {
    NIGHT = 0x0b0a24,
    IVORY = 0xf6ecd2,
    BRASS = 0xf0c566,
    CYAN = 0x6fe8ff,
    MIST = 0xb4b2e0,
    DANGER = 0xff4a50,
};

struct art {
    orr_atlas atlas;
    orr_clip explosion;
    orr_image nebula, logo;
    orr_image veil; ///< Night, fading out to the right: for under the title.
    orr_font heading;
};

/// Loads everything into the app's scene, which owns it. False if a file is bad.
bool art_load(struct art *art, orr_app *app);

orr_image art_image(const struct art *art, const char *frame);

/// Adds a sprite of one frame.
orr_node art_sprite(const struct art *art, orr_node parent, const char *frame, orr_node_desc node);

/// The same factor along both axes.
static inline orr_vec2 both(float factor) {
    return (orr_vec2){factor, factor};
}

#endif
