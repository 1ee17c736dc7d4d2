// Seeded random play: a scene of many nodes, and a tick that edits it in every way.
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "support/picture.h"

/// Some of the kinds of edit.
enum {
    MOVE,
    TURN,
    SCALE,
    NEW_IMAGE = 7,
    SKEW = 9,
    DESTROY = 12,
    RELEASE = 17,
    REPARENT = 19,
    REPLACE_RUN = 23,
    CONTENT,
    SWAP,
    EFFECTS,
    EDIT_KINDS
};

enum { SIDE = 192, IMAGES = 4, MOST = 6000, CANVASES = 10, CANVAS_SIDE = 16 };

typedef struct play {
    orr_random luck;
    orr_image images[IMAGES];
    orr_image canvases[CANVASES];
    orr_shader shader;
    orr_node nodes[MOST];
    int count;
    float spread;   ///< Of the world.
    float flatness; ///< The share of nodes that go straight under the world.
    int edits;      ///< The most in a tick.
    int only;       ///< The one kind of edit to make; any if negative.
    float content;  ///< The share of nodes that are not sprites. With any, there are effects too.
    bool lettered;  ///< Some of those are text.
    bool rigid; ///< Nothing is scaled, and some are figures, whose past shows when a zoom changes
                ///< little.
    /// No image is released. Content would show the checkerboard, whose sharp edges can fall either
    /// way by its place in a page.
    bool lasting_images;
    bool glides; ///< The view moves a little in each tick, rather than jumping.
    int canvases_drawn;
    orr_image_filter last_filter; ///< Of those that images get. Each has pages of its own.
    bool short_of_memory;         ///< An allocation fails in some of the pictures before the last.
} play;

/// An offscreen app that plays by these rules, and keeps its state in them.
orr_app *play_start(play *game);

/// The app's tick, which may also be called between ticks.
void play_tick(orr_app *app, float dt);

#endif
