// A node's mask, filter and shader: the plain data that picking and the renderer read.
#ifndef ORR_SCENE_EFFECT_H
#define ORR_SCENE_EFFECT_H

#include "scene/shader.h"
#include "scene/store.h"

#include <orrery/effect.h>

typedef struct orr__effect {
    bool has_mask_rect;
    orr_rect mask_rect;
    orr_node mask_sprite; ///< Null for none. A dead one masks nothing.
    uint32_t masks;       ///< How many nodes this sprite masks; it is not drawn while any.
    bool has_filter;
    orr_filter_desc filter;
    orr_shader shader; ///< For the node's own sprite.
} orr__effect;

/// Whether the node masks others, and so is not drawn.
static inline bool orr__is_mask(const orr_scene *scene, uint32_t slot) {
    const orr__effect *effect = orr__branch_at(scene, slot)->effect;
    return effect && effect->masks;
}

/// Whether the node's own sprite has a shader that has not been released.
static inline bool orr__is_shaded(const orr__branch *branch) {
    return branch->effect && orr__shader_get(ORR_HANDLE(branch->effect->shader), NULL);
}

#endif
