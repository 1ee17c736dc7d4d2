// The draw calls: batches of the draw list, and single quads, onto a surface.
#ifndef ORR_RENDER_PAINTER_H
#define ORR_RENDER_PAINTER_H

#include "render/batches.h"
#include "render/occlusion.h"
#include "render/programs.h"

#include <orrery/app.h>

/// Somewhere to draw. It shows a box of the picture's pixels, whose top row is its last in GL.
typedef struct orr__surface {
    GLuint framebuffer;
    orr__box box;  ///< In whole pixels.
    orr__box clip; ///< The part of that which may be drawn to.
} orr__surface;

typedef struct orr__painter {
    orr__programs programs;
    orr__pages pages;
    GLuint indices, array;
    bool software;            ///< The driver is llvmpipe.
    orr__occlusion occlusion; ///< For that driver.
    orr__surface surface;
    orr__box viewport; ///< In the picture's pixels. It holds the surface's box.
    orr_stats stats;
} orr__painter;

void orr__painter_init(orr__painter *painter, orr_scene *scene);
void orr__painter_destroy(orr__painter *painter);

/// Draws to this surface from now on.
void orr__paint_on(orr__painter *painter, const orr__surface *surface);

/// Fills the surface's clip with a colour or, if nothing is clipped, all of its framebuffer.
void orr__paint_clear(const orr__painter *painter, orr_color color);

/// Draws some items of one material. The list's mirror must be bound.
void orr__paint_batch(orr__painter *painter, const orr__list *list, const orr__material *material,
                      orr__range items);

/// Readies a program, a texture and a blend mode. The caller may then set further uniforms.
void orr__paint_with(orr__painter *painter, const orr__program *program,
                     const orr__texture *texture, orr_blend blend);

/// Tells a game's shader, which is in use, where its source is. `frame` is what uv 0 to 1 covers,
/// and `area` what holds pixels, both in texels.
void orr__paint_source(const orr__program *program, const orr__texture *texture, orr__box frame,
                       orr__box area, orr_vec2 size);

/// Draws one white quad with the program that is ready. Its corners are in the picture's pixels,
/// and its u and v in texels.
void orr__paint_quad(orr__painter *painter, const orr__program *program, const orr__quad *quad);

#endif
