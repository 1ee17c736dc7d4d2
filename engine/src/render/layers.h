// Masks and filters. An upright rectangle only narrows the clip. For anything else the subtree is
// drawn into a layer just large enough for it, which is then drawn onto the surface below.
#ifndef ORR_RENDER_LAYERS_H
#define ORR_RENDER_LAYERS_H

#include "render/painter.h"

typedef struct orr__layer {
    orr__surface below;
    orr__box box;         ///< The pixels that it holds; empty if it has no texture in use.
    orr__box whole;       ///< A filter's bounds, with what cannot be seen.
    orr__quad mask;       ///< In the picture's pixels.
    orr__texture texture; ///< Kept for the next layer at this depth.
} orr__layer;

typedef struct orr__layers {
    ORR_ARRAY(orr__layer) stack;
    uint32_t depth;
    orr__texture spare; ///< For the passes of a blur.
} orr__layers;

/// Makes room for a list's layers, and places the images of its masks.
bool orr__layers_prepare(orr__layers *layers, orr__pages *pages, const orr__list *list);

void orr__layers_step(orr__layers *layers, orr__painter *painter, const orr__list *list,
                      const orr__step *step);

void orr__layers_destroy(orr__layers *layers);

#endif
