// Batches: the runs of the draw list that one call can draw.
#ifndef ORR_RENDER_BATCHES_H
#define ORR_RENDER_BATCHES_H

#include "render/list.h"
#include "render/pages.h"

/// What quads must have in common to be drawn by one call.
typedef struct orr__material {
    uint32_t page;
    uint32_t blend;        ///< Never "add", which is in the colour.
    orr__handle shader;    ///< The game's own, or null.
    uint32_t shader_image; ///< With a shader: the image's slot.
    uint32_t stamp_image;  ///< For stamps: their image's slot.
} orr__material;

typedef struct orr__batch {
    uint32_t end; ///< The item after its last.
    orr__material material;
} orr__batch;

typedef struct orr__batches {
    ORR_ARRAY(orr__batch) runs;
    orr__indices keys; ///< Each seat's page and own blend mode.
    uint64_t read;     ///< How far those follow the journal of looks.
    uint32_t pages_epoch;
} orr__batches;

/// Catches up with a list that has just been updated, and places the images that it shows. That can
/// move other images: call it again if the pages' epoch rose.
bool orr__batches_update(orr__batches *batches, orr__list *list, orr__pages *pages);

void orr__batches_destroy(orr__batches *batches);

#endif
