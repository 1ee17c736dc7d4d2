// Finding the quads that opaque ones hide. It pays only where the processor fills the pixels too.
#ifndef ORR_RENDER_OCCLUSION_H
#define ORR_RENDER_OCCLUSION_H

#include "render/list.h"

/// The texture coordinates between which an image is opaque, however it is filtered.
typedef struct orr__core {
    orr__box texels;
    uint32_t stamp, version; ///< The image's and its sheet's, when this was found.
} orr__core;

typedef struct orr__occlusion {
    ORR_ARRAY(orr__core) cores;  ///< By image slot.
    ORR_ARRAY(uint64_t) covered; ///< A bit for each pixel of the window.
} orr__occlusion;

/// Sets `ORR_COVERED` on the items of which no pixel would be left, and clears it on the others.
bool orr__occlusion_update(orr__occlusion *occlusion, orr__list *list, const orr_scene *scene);

/// Whether an item replaces every pixel that it touches. Call it after an update.
bool orr__item_is_solid(orr__occlusion *occlusion, const orr__list *list, const orr_scene *scene,
                        uint32_t index);

void orr__occlusion_destroy(orr__occlusion *occlusion);

#endif
