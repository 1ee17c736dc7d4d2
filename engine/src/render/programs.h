// GL programs: the engine's, made when first needed, and the game's own shaders.
#ifndef ORR_RENDER_PROGRAMS_H
#define ORR_RENDER_PROGRAMS_H

#include "scene/shader.h"
#include "scene/store.h"

#include <glad/gl.h>

/// The streams that quad.vert reads. The three of a pose come first, numbered as their columns are.
enum {
    ORR_STREAM_LOOKS = ORR_COLUMN_COUNT,
    ORR_STREAM_ITEMS,
    ORR_STREAM_SIGNS,
    ORR_STREAM_QUADS,
    ORR_STREAM_GROUPS,
    ORR_STREAM_COUNT
};

/// Texture units. The streams have one each, in their order.
enum { ORR_UNIT_IMAGE, ORR_UNIT_LAYER, ORR_UNIT_PLACEMENTS, ORR_UNIT_STREAMS };

typedef enum orr__program_id {
    ORR_PROGRAM_PLAIN,
    ORR_PROGRAM_ONE_COLOR,
    ORR_PROGRAM_VERTEX_COLOR,
    ORR_PROGRAM_STAMPS,
    ORR_PROGRAM_MASK,
    ORR_PROGRAM_BLUR,
    ORR_PROGRAM_COUNT
} orr__program_id;

typedef struct orr__program {
    GLuint name;
    GLint projection, texel_size, tint, range, quad;
    orr__handle shader;        ///< The game's shader that it was made from, if any.
    uint32_t uniforms_version; ///< That shader's, when its values were last sent.
} orr__program;

typedef struct orr__programs {
    orr__program built_in[ORR_PROGRAM_COUNT];
    ORR_ARRAY(orr__program) custom;
} orr__programs;

/// NULL if the driver refuses it, which is reported.
const orr__program *orr__program_built_in(orr__programs *programs, orr__program_id id);

/// Gives a shader a program, in place of any that it had. A failure is reported under `name`, with
/// the line, and changes nothing.
bool orr__program_compile(orr__programs *programs, orr__handle shader, const char *source,
                          const char *name);

/// A shader's program, in use and with its uniforms set; NULL if the shader is dead.
const orr__program *orr__program_custom(orr__programs *programs, orr__handle handle);

/// Deletes the programs of shaders that were released.
void orr__programs_sweep(orr__programs *programs);

void orr__programs_destroy(orr__programs *programs);

#endif
