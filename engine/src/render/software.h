// What makes llvmpipe, Mesa's software renderer, fast. docs/architecture.md has the reasons.
#ifndef ORR_RENDER_SOFTWARE_H
#define ORR_RENDER_SOFTWARE_H

#include "render/occlusion.h"

/// A viewport far larger than a surface's box. The driver clips whatever leaves its viewport into
/// triangles, which are slow, and which slow down all that shares a tile with them.
orr__box orr__software_viewport(orr__box box);

/// A part of a batch that gets a draw call.
typedef struct orr__slice {
    uint32_t end;
    bool flush; ///< Let the driver start filling after it.
    bool solid; ///< It needs no blending.
    bool one_color;
    uint32_t color; ///< Premultiplied; with no alpha, it adds.
} orr__slice;

/// The first part of what is left of a batch.
orr__slice orr__software_slice(orr__occlusion *occlusion, const orr__list *list,
                               const orr_scene *scene, orr__range left);

#endif
