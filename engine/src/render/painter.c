#include "render/painter.h"

#include "core/color.h"
#include "render/software.h"

#include <string.h>

/// As in quad.vert. Drivers pay for each instance, and a GPU cannot fill its lanes from a short
/// one.
enum { QUADS_PER_INSTANCE = 64 };

void orr__painter_init(orr__painter *painter, orr_scene *scene) {
    orr__pages_init(&painter->pages, scene);
    const char *driver = (const char *)glGetString(GL_RENDERER);
    painter->software = driver && strstr(driver, "llvmpipe");

    // Two indexed triangles, not a strip: llvmpipe sees a rectangle only in those.
    static const int corners[] = {0, 1, 2, 2, 1, 3};
    uint16_t indices[6 * QUADS_PER_INSTANCE];
    for (int i = 0; i < 6 * QUADS_PER_INSTANCE; i++)
        indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);
    glGenBuffers(1, &painter->indices);
    glGenVertexArrays(1, &painter->array);
    glBindVertexArray(painter->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glEnable(GL_BLEND);
    glDisable(GL_DITHER);
}

void orr__painter_destroy(orr__painter *painter) {
    orr__programs_destroy(&painter->programs);
    orr__pages_destroy(&painter->pages);
    orr__occlusion_destroy(&painter->occlusion);
    glDeleteVertexArrays(1, &painter->array);
    glDeleteBuffers(1, &painter->indices);
}

void orr__paint_on(orr__painter *painter, const orr__surface *surface) {
    painter->surface = *surface;
    painter->viewport = painter->software ? orr__software_viewport(surface->box) : surface->box;
    orr_rect viewport = orr__box_to_rect(painter->viewport);
    orr_rect clip = orr__box_to_rect(surface->clip);
    float left = surface->box.min_x;
    float bottom = surface->box.max_y;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, surface->framebuffer);
    glViewport((GLint)(viewport.x - left), (GLint)(bottom - painter->viewport.max_y),
               (GLsizei)viewport.width, (GLsizei)viewport.height);
    glScissor((GLint)(clip.x - left), (GLint)(bottom - clip.y - clip.height), (GLsizei)clip.width,
              (GLsizei)clip.height);
    glEnable(GL_SCISSOR_TEST);
}

void orr__paint_clear(const orr__painter *painter, orr_color color) {
    const orr__surface *surface = &painter->surface;
    orr_rect clip = orr__box_to_rect(surface->clip);
    orr_rect box = orr__box_to_rect(surface->box);
    if (clip.width == box.width && clip.height == box.height) glDisable(GL_SCISSOR_TEST);
    float alpha = (float)color.a / 255;
    float scale = alpha / 255;
    glClearColor((float)color.r * scale, (float)color.g * scale, (float)color.b * scale, alpha);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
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
    orr_rect box = orr__box_to_rect(painter->viewport);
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

static void describe_sprite(const orr__painter *painter, const orr__program *program,
                            const orr__texture *texture, uint32_t slot) {
    const orr__placement *place = &painter->pages.placements.items[slot];
    const orr__image *image = &painter->pages.scene->images.slots.items[slot];
    orr_rect frame = {place->texels.min_x - (float)image->trim_x,
                      place->texels.min_y - (float)image->trim_y, (float)image->source_width,
                      (float)image->source_height};
    orr__paint_source(program, texture, orr__box_of_rect(frame), place->texels, place->size);
}

static void draw(orr__painter *painter, uint32_t quads) {
    glBindVertexArray(painter->array);
    glDrawElementsInstanced(GL_TRIANGLES, 6 * (GLsizei)ORR_MIN(quads, QUADS_PER_INSTANCE),
                            GL_UNSIGNED_SHORT, NULL,
                            (GLsizei)((quads - 1) / QUADS_PER_INSTANCE + 1));
    painter->stats.draw_calls++;
    painter->stats.quads += (int)quads;
}

static const orr__program *program_for(orr__painter *painter, const orr__slice *slice) {
    orr__program_id id = !slice->one_color           ? ORR_PROGRAM_VERTEX_COLOR
                         : slice->color == ORR_WHITE ? ORR_PROGRAM_PLAIN
                                                     : ORR_PROGRAM_ONE_COLOR;
    return orr__program_built_in(&painter->programs, id);
}

void orr__paint_batch(orr__painter *painter, const orr__list *list, const orr__material *material,
                      orr__range items) {
    if (orr__box_is_empty(painter->surface.clip)) return;
    const orr__program *custom = orr__program_custom(&painter->programs, material->shader);
    const orr__texture *texture = &orr__page_at(&painter->pages, material->page)->texture;
    while (items.first < items.end) {
        orr__slice slice = {.end = items.end};
        if (painter->software && !custom)
            slice = orr__software_slice(&painter->occlusion, list, painter->pages.scene, items);
        const orr__program *program = custom ? custom : program_for(painter, &slice);
        if (!program) return;
        orr__paint_with(painter, program, texture, (orr_blend)material->blend);
        if (custom) describe_sprite(painter, program, texture, material->shader_image);
        if (slice.one_color) {
            orr_color tint = orr__color_unpack(slice.color);
            glUniform4f(program->tint, (float)tint.r / 255, (float)tint.g / 255,
                        (float)tint.b / 255, (float)tint.a / 255);
        }
        glUniform2i(program->range, (GLint)items.first, (GLint)slice.end);
        if (slice.solid) glDisable(GL_BLEND);
        draw(painter, slice.end - items.first);
        if (slice.solid) glEnable(GL_BLEND);
        if (slice.flush) glFlush();
        items.first = slice.end;
    }
}

void orr__paint_quad(orr__painter *painter, const orr__program *program, const orr__quad *quad) {
    float numbers[12]; // its corners and texels
    memcpy(numbers, quad, sizeof numbers);
    glUniform4fv(program->quad, 3, numbers);
    glUniform2i(program->range, 0, 0);
    draw(painter, 1);
}
