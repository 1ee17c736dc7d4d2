// Stamps: large numbers of particles, written straight into a buffer of their own as they are
// drawn. In the draw list, one empty quad stands for all of a node's stamps.
#ifndef ORR_RENDER_STAMPS_H
#define ORR_RENDER_STAMPS_H

#include "render/painter.h"
#include "render/stream.h"

/// The buffers take turns as those of a stream do, and rely on the mirror's fences.
typedef struct orr__stamps {
    GLuint array, buffers[ORR_RING];
    size_t capacity[ORR_RING];
    size_t used; ///< By the picture `picture`.
    uint32_t picture;
} orr__stamps;

/// Draws the stamps that some items of one material stand for.
void orr__paint_stamps(orr__stamps *stamps, orr__painter *painter, const orr__list *list,
                       const orr__material *material, orr__range items);

void orr__stamps_destroy(orr__stamps *stamps);

#endif
