#include "render/painter.h"

#include "core/color.h"

#include <string.h>

/// llvmpipe sets quads up on this thread, and starts filling them on its own only at a flush. A
/// long batch is cut into slices so that the two overlap.
enum { SOFTWARE_SLICE = 16384 };

void orr__painter_init(orr__painter *painter, orr_scene *scene) {
    orr__pages_init(&painter->pages, scene);
    const char *driver = (const char *)glGetString(GL_RENDERER);
    painter->software = driver && strstr(driver, "llvmpipe");

    // Two indexed triangles, not a strip: llvmpipe sees a rectangle only in those.
    static const uint16_t indices[] = {0, 1, 2, 2, 1, 3};
    glGenBuffers(1, &painter->indices);
    glGenVertexArrays(1, &painter->single_array);
    glBindVertexArray(painter->single_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);

    glGenVertexArrays(1, &painter->instanced_array);
    glBindVertexArray(painter->instanced_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->indices);
    for (GLuint attribute = 0; attribute < ORR_ATTRIBUTE_COUNT; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    glEnable(GL_BLEND);
    glDisable(GL_DITHER);
}

void orr__painter_destroy(orr__painter *painter) {
    orr__programs_destroy(&painter->programs);
    orr__pages_destroy(&painter->pages);
    glDeleteVertexArrays(1, &painter->instanced_array);
    glDeleteVertexArrays(1, &painter->single_array);
    glDeleteBuffers(1, &painter->indices);
}

void orr__paint_on(orr__painter *painter, const orr__surface *surface) {
    painter->surface = *surface;
    orr_rect box = orr__box_to_rect(surface->box);
    orr_rect clip = orr__box_to_rect(surface->clip);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, (GLsizei)box.width, (GLsizei)box.height);
    if (clip.width == box.width && clip.height == box.height && box.width > 0) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)(clip.x - box.x), (GLint)(box.y + box.height - clip.y - clip.height),
              (GLsizei)clip.width, (GLsizei)clip.height);
}

void orr__paint_clear(orr_color color) {
    float alpha = (float)color.a / 255;
    float scale = alpha / 255;
    glClearColor((float)color.r * scale, (float)color.g * scale, (float)color.b * scale, alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void set_blend(orr_blend blend) {
    if (blend == ORR_BLEND_MULTIPLY) {
        glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    } else if (blend == ORR_BLEND_SCREEN) {
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    } else if (blend == ORR_BLEND_ADD) {
        glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    } else {
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
}

void orr__paint_with(orr__painter *painter, const orr__program *program,
                     const orr__texture *texture, orr_blend blend) {
    orr_rect box = orr__box_to_rect(painter->surface.box);
    float x = 2 / box.width;
    float y = -2 / box.height;
    glUseProgram(program->name);
    glUniform4f(program->projection, x, y, -1 - box.x * x, 1 - box.y * y);
    // llvmpipe rounds its 8-bit filter weights down, so a sample a hair short of a texel's centre
    // would take in some of the neighbour. A quarter of a step is too little to get a weight.
    float bias = painter->software ? 1.0f / 1024 : 0;
    orr_vec2 texel = {1 / (float)texture->width, 1 / (float)texture->height};
    glUniform4f(program->texel_size, texel.x, texel.y, bias * texel.x, bias * texel.y);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    set_blend(blend);
}

void orr__paint_source(const orr__program *program, const orr__texture *texture, orr__box frame,
                       orr__box area, orr_vec2 size) {
    float x = 1 / (float)texture->width;
    float y = 1 / (float)texture->height;
    glUniform4f(glGetUniformLocation(program->name, "orr_frame"), frame.min_x * x, frame.min_y * y,
                (frame.max_x - frame.min_x) * x, (frame.max_y - frame.min_y) * y);
    // A little slack keeps rounding from clearing a pixel that lies exactly on the edge.
    area = orr__box_inflate(area, 1.0f / 64);
    glUniform4f(glGetUniformLocation(program->name, "orr_area"), area.min_x * x, area.min_y * y,
                area.max_x * x, area.max_y * y);
    glUniform2f(glGetUniformLocation(program->name, "source_size"), size.x, size.y);
}

static void color_floats(uint32_t color, float floats[4]) {
    for (int i = 0; i < 4; i++) floats[i] = (float)(color >> 8 * i & 255) / 255;
}

static void describe_sprite(const orr__painter *painter, const orr__program *program,
                            const orr__texture *texture, uint32_t slot) {
    const orr__placement *place = &painter->pages.placements.items[slot];
    const orr__image *image = &painter->pages.scene->images.slots.items[slot];
    orr_rect frame = {place->texels.min_x - (float)image->trim_x,
                      place->texels.min_y - (float)image->trim_y, (float)image->source_width,
                      (float)image->source_height};
    orr__paint_source(program, texture, orr__box_of_rect(frame), place->texels, place->size);
}

void orr__paint_batch(orr__painter *painter, const orr__streams *streams, const orr__batch *batch,
                      uint32_t first, uint32_t end) {
    if (orr__box_is_empty(painter->surface.clip)) return;
    const orr__material *material = &batch->material;
    const orr__program *custom = orr__program_custom(&painter->programs, material->shader);
    orr__program_id id = !batch->one_color           ? ORR_PROGRAM_VERTEX_COLOR
                         : batch->color == ORR_WHITE ? ORR_PROGRAM_PLAIN
                                                     : ORR_PROGRAM_ONE_COLOR;
    const orr__program *program = custom ? custom : orr__program_built_in(&painter->programs, id);
    if (!program) return;

    const orr__texture *texture = &orr__page_at(&painter->pages, material->page)->texture;
    orr__paint_with(painter, program, texture, (orr_blend)material->blend);
    if (custom) {
        describe_sprite(painter, program, texture, material->shader_image);
    } else if (id == ORR_PROGRAM_ONE_COLOR) {
        float tint[4];
        color_floats(batch->color, tint);
        glUniform4fv(program->tint, 1, tint);
    }
    glBindVertexArray(painter->instanced_array);
    while (first < end) {
        uint32_t count = painter->software ? ORR_MIN(end - first, SOFTWARE_SLICE) : end - first;
        orr__streams_bind(streams, first);
        glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL, (GLsizei)count);
        painter->stats.draw_calls++;
        painter->stats.quads += (int)count;
        first += count;
        if (first < end) glFlush();
    }
}

void orr__paint_quad(orr__painter *painter, const orr__quad *quad) {
    const orr_vec2 *corners = quad->corners;
    float color[4];
    color_floats(quad->color, color);
    glBindVertexArray(painter->single_array);
    glVertexAttrib2f(ORR_POSITION, corners[0].x, corners[0].y);
    glVertexAttrib1f(ORR_ROTATION, 0);
    glVertexAttrib2f(ORR_SCALE, corners[1].x, corners[1].y);
    glVertexAttrib4f(ORR_ATTRIBUTE_RECT, corners[2].x, corners[2].y, corners[3].x, corners[3].y);
    glVertexAttrib4f(ORR_ATTRIBUTE_TEXELS, quad->u0, quad->v0, quad->u1, quad->v1);
    glVertexAttrib4fv(ORR_ATTRIBUTE_COLOR, color);
    glVertexAttribI4ui(ORR_ATTRIBUTE_GROUP, ORR_GROUP_PIXELS | ORR_FREE_QUAD, 0, 0, 0);
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL);
    painter->stats.draw_calls++;
    painter->stats.quads++;
}
