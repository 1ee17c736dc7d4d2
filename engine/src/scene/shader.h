// A game's shader as plain data: its file and the values of its uniforms. The renderer has the
// rest.
#ifndef ORR_SCENE_SHADER_H
#define ORR_SCENE_SHADER_H

#include "scene/store.h"

#include <orrery/effect.h>

typedef struct orr__uniform {
    char *name;
    int size; ///< In floats.
    float values[4];
} orr__uniform;

typedef struct orr__shader {
    char *path;          ///< The file that it came from, if any.
    uint64_t file_stamp; ///< Of that file, when it was last read.
    ORR_ARRAY(orr__uniform) uniforms;
    uint32_t version; ///< Rises when a uniform is set.
} orr__shader;

extern const orr__resource_type orr__shader_type;

/// Adds a shader, which takes over `path`. Null on failure.
orr_shader orr__shader_add(orr_scene *scene, char *path);

static inline orr__shader *orr__shader_get(orr__handle shader, const char *caller) {
    return orr__resource_get(shader, &orr__shader_type, caller);
}

#endif
