#include "render/programs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

extern const unsigned char orr__shader_quad_vert[], orr__shader_quad_frag[],
    orr__shader_mask_frag[], orr__shader_blur_frag[], orr__shader_custom_frag[];

enum { LOG_SIZE = 8192 };

static const char *const SAMPLERS[ORR_UNIT_STREAMS + ORR_STREAM_COUNT] = {
    "orr_image", "orr_layer", "orr_placements", "orr_positions", "orr_rotations", "orr_scales",
    "orr_looks", "orr_items", "orr_signs",      "orr_quads",     "orr_groups"};

/// Drivers start a message with "0:LINE" or "0(LINE)", some after a word. The first error that has
/// such a place is the cause; a heading or warnings may come before it.
static void report_log(const char *name, char *log) {
    const char *unplaced = NULL;
    for (char *message = log, *next; *message; message = next) {
        char *end = message + strcspn(message, "\r\n");
        next = end + strspn(end, "\r\n");
        *end = '\0';
        if (strstr(message, "warning") || strstr(message, "WARNING")) continue;
        const char *at = strchr(message, '0');
        if (at && (at[1] == ':' || at[1] == '(') && isdigit((unsigned char)at[2])) {
            char *rest;
            long line = strtol(at + 2, &rest, 10);
            rest += strspn(rest, "()0123456789: ");
            orr_error_report("%s: line %ld: %s", name, line, rest);
            return;
        }
        if (!unplaced) unplaced = message;
    }
    orr_error_report("%s: %s", name, unplaced ? unplaced : log);
}

static bool attach(GLuint program, GLenum type, const char *defines, const unsigned char *ours,
                   const char *theirs, const char *name) {
    const char *parts[] = {"#version 330 core\n", defines, (const char *)ours, "\n#line 1\n",
                           theirs};
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, theirs ? 5 : 3, parts, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        report_log(name, log);
    }
    glDeleteShader(shader);
    return compiled;
}

static bool link(GLuint program, const char *name) {
    GLint linked;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_SIZE] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    report_log(name, log);
    return false;
}

/// A failed one has no name.
static orr__program build(const char *defines, const unsigned char *fragment, const char *theirs,
                          const char *name) {
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, defines, orr__shader_quad_vert, NULL, "quad.vert") ||
        !attach(program, GL_FRAGMENT_SHADER, defines, fragment, theirs, name) ||
        !link(program, name)) {
        glDeleteProgram(program);
        return (orr__program){0};
    }
    glUseProgram(program);
    for (size_t unit = 0; unit < ORR_COUNT_OF(SAMPLERS); unit++) {
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), (GLint)unit);
    }
    return (orr__program){
        .name = program,
        .projection = glGetUniformLocation(program, "orr_projection"),
        .texel_size = glGetUniformLocation(program, "orr_texel_size"),
        .tint = glGetUniformLocation(program, "orr_tint"),
        .range = glGetUniformLocation(program, "orr_range"),
        .quad = glGetUniformLocation(program, "orr_quad"),
    };
}

const orr__program *orr__program_built_in(orr__programs *programs, orr__program_id id) {
    static const struct {
        const char *defines;
        const unsigned char *fragment;
        const char *name;
    } recipes[ORR_PROGRAM_COUNT] = {
        [ORR_PROGRAM_PLAIN] = {"", orr__shader_quad_frag, "quad.frag"},
        [ORR_PROGRAM_ONE_COLOR] = {"#define ONE_COLOR\n", orr__shader_quad_frag, "quad.frag"},
        [ORR_PROGRAM_VERTEX_COLOR] = {"#define VERTEX_COLOR\n", orr__shader_quad_frag, "quad.frag"},
        [ORR_PROGRAM_STAMPS] = {"#define VERTEX_COLOR\n#define STAMPS\n", orr__shader_quad_frag,
                                "quad.frag"},
        [ORR_PROGRAM_MASK] = {"", orr__shader_mask_frag, "mask.frag"},
        [ORR_PROGRAM_BLUR] = {"", orr__shader_blur_frag, "blur.frag"},
    };
    orr__program *program = &programs->built_in[id];
    if (!program->name)
        *program = build(recipes[id].defines, recipes[id].fragment, NULL, recipes[id].name);
    return program->name ? program : NULL;
}

static orr__program *find_custom(const orr__programs *programs, orr__handle shader) {
    for (uint32_t i = 0; i < programs->custom.count; i++) {
        if (ORR_SAME(programs->custom.items[i].shader, shader)) return &programs->custom.items[i];
    }
    return NULL;
}

bool orr__program_compile(orr__programs *programs, orr__handle shader, const char *source,
                          const char *name) {
    if (!ORR_RESERVE(programs->custom, programs->custom.count + 1)) return false;
    orr__program built = build("#define VERTEX_COLOR\n", orr__shader_custom_frag, source, name);
    if (!built.name) return false;
    built.shader = shader;
    orr__program *program = find_custom(programs, shader);
    if (program) glDeleteProgram(program->name);
    if (!program) program = &programs->custom.items[programs->custom.count++];
    *program = built;
    return true;
}

/// A name that the program lacks is passed over, since a compiler drops what is unused.
static void send_uniform(GLuint program, const orr__uniform *uniform, const orr__shader *shader) {
    static const GLenum types[] = {[1] = GL_FLOAT, [2] = GL_FLOAT_VEC2, [4] = GL_FLOAT_VEC4};
    const char *name = uniform->name;
    GLuint index;
    glGetUniformIndices(program, 1, &name, &index);
    if (index == GL_INVALID_INDEX) return;
    GLint type;
    glGetActiveUniformsiv(program, 1, &index, GL_UNIFORM_TYPE, &type);
    GLint location = glGetUniformLocation(program, name);
    if ((GLenum)type != types[uniform->size]) {
        orr_error_report("%s: the uniform %s was set with another type than it has",
                         shader->path ? shader->path : "shader", name);
    } else if (uniform->size == 1) {
        glUniform1fv(location, 1, uniform->values);
    } else if (uniform->size == 2) {
        glUniform2fv(location, 1, uniform->values);
    } else {
        glUniform4fv(location, 1, uniform->values);
    }
}

const orr__program *orr__program_custom(orr__programs *programs, orr__handle handle) {
    const orr__shader *shader = orr__shader_get(handle, NULL);
    orr__program *program = shader ? find_custom(programs, handle) : NULL;
    if (!program) return NULL;
    glUseProgram(program->name);
    if (program->uniforms_version == shader->version) return program;
    program->uniforms_version = shader->version;
    for (uint32_t i = 0; i < shader->uniforms.count; i++) {
        send_uniform(program->name, &shader->uniforms.items[i], shader);
    }
    return program;
}

void orr__programs_sweep(orr__programs *programs) {
    for (uint32_t i = programs->custom.count; i-- > 0;) {
        if (orr__shader_get(programs->custom.items[i].shader, NULL)) continue;
        glDeleteProgram(programs->custom.items[i].name);
        programs->custom.items[i] = programs->custom.items[--programs->custom.count];
    }
}

void orr__programs_destroy(orr__programs *programs) {
    for (int i = 0; i < ORR_PROGRAM_COUNT; i++) glDeleteProgram(programs->built_in[i].name);
    for (uint32_t i = 0; i < programs->custom.count; i++)
        glDeleteProgram(programs->custom.items[i].name);
    orr__free(programs->custom.items);
}
