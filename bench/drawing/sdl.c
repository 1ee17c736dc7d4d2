// SDL's side: its OpenGL renderer with batching, given geometry or a texture copy for each sprite.
#include "drawing/driver.h"
#include "drawing/quads.h"

#include <SDL.h>

/// SDL queues every quad as two triangles of unshared vertices, and hands GL that queue.
#define QUEUED_QUAD (6 * sizeof(vertex))

/// Flushing after this many keeps the queue in the cache.
enum { FLUSH_QUADS = 2048 };

typedef struct game {
    quads *batch;
    SDL_Renderer *renderer;
    SDL_Texture *textures[MAX_PICTURES];
    SDL_Rect sources[MAX_PICTURES];
    int *indices;
    int queued;
} game;

static void require(bool done) {
    if (!done) give_up("SDL: %s", SDL_GetError());
}

static SDL_Texture *load(SDL_Renderer *renderer, const picture *art) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, art->width, art->height);
    require(texture && SDL_UpdateTexture(texture, NULL, art->pixels, 4 * art->width) == 0);
    SDL_BlendFactor behind =
        art->additive ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_BlendMode blend =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, behind, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ONE, behind, SDL_BLENDOPERATION_ADD);
    require(SDL_SetTextureBlendMode(texture, art->opaque ? SDL_BLENDMODE_NONE : blend) == 0);
    return texture;
}

static void *create(const job *task, int tuning) {
    game *self = allocate(1, sizeof *self);
    const quads *batch = self->batch = quads_create(task, (quad_storage)tuning, true);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    require(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_Window *window =
        SDL_CreateWindow("SDL", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL);
    require(window != NULL);
    self->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    require(self->renderer != NULL);
    driver_begin(task->mode);
    SDL_SetRenderDrawColor(self->renderer, BACKGROUND >> 16, BACKGROUND >> 8 & 0xff,
                           BACKGROUND & 0xff, 0xff);

    for (int i = 0; i < batch->texture_count; i++)
        self->textures[i] = load(self->renderer, &batch->textures[i]);
    for (int i = 0; i < batch->scene->count; i++) {
        orr_rect from = quads_source(batch, i);
        self->sources[batch->scene->looks[i]] =
            (SDL_Rect){(int)from.x, (int)from.y, (int)from.width, (int)from.height};
    }
    static const int corners[6] = {0, 1, 2, 0, 2, 3};
    self->indices = allocate(6 * FLUSH_QUADS, sizeof(int));
    for (int i = 0; i < 6 * FLUSH_QUADS; i++) self->indices[i] = i / 6 * 4 + corners[i % 6];
    return self;
}

static void flush(game *self) {
    require(SDL_RenderFlush(self->renderer) == 0);
    driver_copy_unseen((size_t)self->queued * QUEUED_QUAD);
    self->queued = 0;
}

static void count_queued(game *self, int count) {
    self->queued += count;
    if (self->queued >= FLUSH_QUADS) flush(self);
}

static void draw_geometry(void *user, int texture, const vertex *from, int count) {
    static const SDL_Color white = {255, 255, 255, 255};
    game *self = user;
    for (; count > 0; count -= FLUSH_QUADS, from += 4 * FLUSH_QUADS) {
        int part = SDL_min(count, FLUSH_QUADS);
        SDL_RenderGeometryRaw(self->renderer, self->textures[texture], &from->position.x,
                              sizeof *from, &white, 0, &from->texel.x, sizeof *from, 4 * part,
                              self->indices, 6 * part, sizeof *self->indices);
        count_queued(self, part);
    }
}

static void draw_copies(game *self, const quad_run *run) {
    const stage *scene = self->batch->scene;
    SDL_Texture *texture = self->textures[run->texture];
    for (int i = run->first; i < run->first + run->count; i++) {
        const SDL_Rect *from = &self->sources[scene->looks[i]];
        orr_vec2 at = self->batch->positions[i], size = {(float)from->w, (float)from->h};
        SDL_FRect to = {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
        if (scene->plan != STAGE_SWARM_ATLAS) from = NULL;
        if (scene->angles) {
            SDL_RenderCopyExF(self->renderer, texture, from, &to, scene->angles[i] * (180 / ORR_PI),
                              NULL, SDL_FLIP_NONE);
        } else {
            SDL_RenderCopyF(self->renderer, texture, from, &to);
        }
        count_queued(self, 1);
    }
}

static void frame(void *state) {
    game *self = state;
    quads *batch = self->batch;
    quads_update(batch);
    if (!batch->covered) SDL_RenderClear(self->renderer);
    if (batch->storage == QUADS_NONE) {
        for (int i = 0; i < batch->run_count; i++) draw_copies(self, &batch->runs[i]);
    } else {
        quads_draw(batch, draw_geometry, self);
    }
    flush(self);
    driver_end_frame();
}

const engine sdl_drawing = {
    "SDL", quads_storage_name, QUADS_NONE + 1, create, frame, driver_read_picture,
};
