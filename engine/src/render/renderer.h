// What the app asks of the renderer. Every call needs the renderer's GL context to be current.
#ifndef ORR_RENDER_RENDERER_H
#define ORR_RENDER_RENDERER_H

#include "scene/images.h"

#include <orrery/app.h>
#include <orrery/effect.h>

typedef struct orr__renderer orr__renderer;

typedef void (*orr__gl_function)(void);
typedef orr__gl_function orr__gl_loader(const char *name);

/// One picture to draw.
typedef struct orr__picture {
    int width, height; ///< Of the whole target, in pixels; both positive.
    orr_area viewport; ///< Where the logical screen goes, from the top left. The rest is black.
    orr_vec2 logical_size;
    orr_color background;
    float blend;    ///< 0 shows the tick before, and 1 the latest exactly.
    bool offscreen; ///< Into the renderer's own target, rather than the window.
} orr__picture;

/// A subtree to draw into an image that is the whole of its sheet.
typedef struct orr__image_picture {
    orr_node top;
    orr_image target;
    orr_render_desc desc; ///< With its view filled in.
    float blend;
    void (*fetch)(orr__sheet *sheet); ///< Makes the context current for `orr__renderer_fetch`.
} orr__image_picture;

/// Needs a GL 3.3 core context; ask for no depth, stencil or multisampling. NULL on failure.
orr__renderer *orr__renderer_create(orr_scene *scene, orr__gl_loader *loader);

/// Call it before the scene is destroyed. NULL is ignored.
void orr__renderer_destroy(orr__renderer *renderer);

bool orr__renderer_draw(orr__renderer *renderer, const orr__picture *picture);

bool orr__renderer_draw_into(orr__renderer *renderer, const orr__image_picture *picture);

/// Brings back the pixels of an image that was drawn into.
void orr__renderer_fetch(orr__renderer *renderer, orr__sheet *sheet);

/// Gives a shader its program. A failure is reported under `name`, and leaves any earlier program.
bool orr__renderer_compile(orr__renderer *renderer, orr_shader shader, const char *source,
                           const char *name);

/// Copies the latest offscreen picture out, as straight RGBA with the top row first.
void orr__renderer_read(orr__renderer *renderer, uint8_t *pixels);

orr_stats orr__renderer_stats(const orr__renderer *renderer);

#endif
