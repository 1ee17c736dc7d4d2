#include "render/stamps.h"

/// The inputs of quad.vert, in the order of their locations.
static const struct {
    GLint width;
    GLenum type;
    size_t offset;
} INPUTS[] = {
    {2, GL_FLOAT, offsetof(orr__stamp, position)},
    {2, GL_FLOAT, offsetof(orr__stamp, scale)},
    {1, GL_FLOAT, offsetof(orr__stamp, rotation)},
    {4, GL_UNSIGNED_BYTE, offsetof(orr__stamp, color)},
    {1, GL_INT, offsetof(orr__stamp, group)},
};

static uint32_t group_of(const orr__list *list, uint32_t item) {
    return orr__group_of(orr__item_at(&list->items, item));
}

static const orr__branch *branch_of(const orr__list *list, const orr_scene *scene, uint32_t item) {
    return orr__branch_at(scene, list->groups.links.items[group_of(list, item)].slot);
}

static void create(orr__stamps *stamps, const orr__painter *painter) {
    glGenBuffers(ORR_RING, stamps->buffers);
    glGenVertexArrays(1, &stamps->array);
    glBindVertexArray(stamps->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->indices);
    for (GLuint i = 0; i < ORR_COUNT_OF(INPUTS); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
}

/// Binds this picture's buffer, and maps room for `count` stamps after those in use.
static orr__stamp *map(orr__stamps *stamps, uint32_t picture, size_t count) {
    if (stamps->picture != picture) stamps->used = 0;
    stamps->picture = picture;
    size_t *capacity = &stamps->capacity[picture % ORR_RING];
    glBindBuffer(GL_ARRAY_BUFFER, stamps->buffers[picture % ORR_RING]);
    if (stamps->used + count > *capacity) {
        *capacity = (stamps->used + count) * 3 / 2;
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(*capacity * sizeof(orr__stamp)), NULL,
                     GL_STREAM_DRAW);
    }
    orr__stamp *mapped = glMapBufferRange(
        GL_ARRAY_BUFFER, (GLintptr)(stamps->used * sizeof *mapped),
        (GLsizeiptr)(count * sizeof *mapped), GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (!mapped) {
        *capacity = 0;
        orr_error_report("the GL driver has no room for %lu particles", (unsigned long)count);
    }
    return mapped;
}

static orr__stamp *write_item(const orr__list *list, orr_scene *scene, uint32_t item,
                              orr__stamp *out) {
    uint32_t index = group_of(list, item);
    const orr__group *group = &list->groups.groups.items[index];
    const float *color = group->color;
    orr__ink ink = {{color[0], color[1], color[2], color[3]}, group->blend == ORR_BLEND_ADD, index};
    orr__canvas canvas = orr__list_canvas(list, scene, index);
    const orr__branch *branch = branch_of(list, scene, item);
    return branch->content_type->stamper->write(&canvas, branch->content, ink, out);
}

static void point_at(size_t first) {
    const GLsizei size = sizeof(orr__stamp);
    for (GLuint i = 0; i < ORR_COUNT_OF(INPUTS); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): as GL takes it
        const void *at = (const void *)(first * sizeof(orr__stamp) + INPUTS[i].offset);
        if (INPUTS[i].type == GL_INT) {
            glVertexAttribIPointer(i, INPUTS[i].width, GL_INT, size, at);
        } else {
            glVertexAttribPointer(i, INPUTS[i].width, INPUTS[i].type, GL_TRUE, size, at);
        }
    }
}

void orr__paint_stamps(orr__stamps *stamps, orr__painter *painter, const orr__list *list,
                       const orr__material *material, orr__range items) {
    const orr__program *program = orr__program_built_in(&painter->programs, ORR_PROGRAM_STAMPS);
    if (!program || orr__box_is_empty(painter->surface.clip)) return;
    if (!stamps->array) create(stamps, painter);

    orr_scene *scene = painter->pages.scene;
    orr__quad model = {0};
    size_t room = 1;
    for (uint32_t item = items.first; item < items.end; item++) {
        const orr__branch *branch = branch_of(list, scene, item);
        room += branch->content_type->stamper->describe(branch->content, &model);
    }
    orr__stamp *start = map(stamps, list->groups.picture, room);
    if (!start) return;
    orr__stamp *out = start;
    for (uint32_t item = items.first; item < items.end; item++)
        out = write_item(list, scene, item, out);
    size_t count = (size_t)(out - start);
    if (!glUnmapBuffer(GL_ARRAY_BUFFER) || count == 0) return;

    orr__paint_with(painter, program, &orr__page_at(&painter->pages, material->page)->texture,
                    (orr_blend)material->blend);
    glBindVertexArray(stamps->array);
    point_at(stamps->used);
    orr__box texels = painter->pages.placements.items[model.image].texels;
    const float boxes[] = {model.corners[0].x, model.corners[0].y, model.corners[3].x,
                           model.corners[3].y, texels.min_x,       texels.min_y,
                           texels.max_x,       texels.max_y};
    glUniform4fv(program->quad, 2, boxes);
    glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL, (GLsizei)count);
    stamps->used += count;
    painter->stats.draw_calls++;
    painter->stats.quads += (int)count;
}

void orr__stamps_destroy(orr__stamps *stamps) {
    glDeleteVertexArrays(1, &stamps->array);
    glDeleteBuffers(ORR_RING, stamps->buffers);
}
