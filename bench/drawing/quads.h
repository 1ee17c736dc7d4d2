// What a game on SFML or SDL does for itself: packing, culling, transforms and dirty flags.
// Both take vertices of one layout, so they share it. They do not interpolate between ticks.
#ifndef BENCH_DRAWING_QUADS_H
#define BENCH_DRAWING_QUADS_H

#include "drawing/stage.h"
#include "drawing/turns.h"

ORR_BEGIN

/// Laid out as `sf::Vertex` and `SDL_Vertex` are.
typedef struct vertex {
    orr_vec2 position;
    uint32_t color;
    orr_vec2 texel;
} vertex;

/// How vertices are kept. Colours and texture coordinates are written once wherever they can be.
typedef enum quad_storage {
    QUADS_WHOLE,    ///< One array for all sprites, changed only where they changed.
    QUADS_BATCHED,  ///< A short array that stays in the cache, filled and drawn again and again.
    QUADS_NONE,     ///< The library's own call for each sprite.
    QUADS_BUFFERED, ///< As one array, but kept by the driver, which is sent only what changed.
} quad_storage;

/// Sprites that follow each other with one texture.
typedef struct quad_run {
    int first, count;
    int texture;
} quad_run;

typedef struct quads {
    stage *scene;
    quad_storage storage;
    picture textures[MAX_PICTURES]; ///< Premultiplied, as Orrery draws them.
    int texture_count;
    bool covered; ///< An opaque layer hides the background, so there is no need to clear.

    const orr_vec2 *positions; ///< On the screen, of the sprites that are not culled.
    quad_run *runs;
    int run_count;

    vertex *vertices; ///< Four to a quad, clockwise from the top left.
    int capacity;     ///< In quads.
    orr_vec2 *visible;
    struct grid *stills; ///< NULL if each sprite is tested against the view.
    struct pose *poses;
    turns_fn *find_turns;
    orr_vec2 *turns; ///< Of the batch at hand; with dirty flags, of every sprite.
    int *subtree_ends;
    uint8_t *dirty;
    quad_run *changes; ///< What the latest frame rewrote, with dirty flags.
    int change_count;
} quads;

/// Names a storage, or gives NULL if the workload rules it out. It suits `engine.tuning_name`.
const char *quads_storage_name(const workload *load, int storage);

/// Texture coordinates are in pixels, or from 0 to 1 if `normalized`.
quads *quads_create(const job *task, quad_storage storage, bool normalized);

/// The part of its texture that a sprite shows, in pixels.
orr_rect quads_source(const quads *self, int sprite);

/// Runs the game's update, and culls.
void quads_update(quads *self);

/// Brings the vertices up to date, and hands them to `draw` in order.
void quads_draw(quads *self, void (*draw)(void *user, int texture, const vertex *from, int count),
                void *user);

ORR_END

#endif
