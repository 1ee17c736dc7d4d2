#include "render/stamps.h"

/// The inputs of quad.vert that differ from stamp to stamp. The others stay constant.
static const struct {
    GLuint attribute;
    size_t offset;
} VARYING[] = {
    {ORR_POSITION, offsetof(orr__stamp, position)},
    {ORR_ROTATION, offsetof(orr__stamp, rotation)},
    {ORR_SCALE, offsetof(orr__stamp, scale)},
    {ORR_ATTRIBUTE_COLOR, offsetof(orr__stamp, color)},
    {ORR_ATTRIBUTE_GROUP, offsetof(orr__stamp, group)},
};

static uint32_t group_of(const orr__list *list, uint32_t item) {
    return list->now.groups.items[item] & ~ORR_FREE_QUAD;
}

static const orr__branch *branch_of(const orr__list *list, const orr_scene *scene, uint32_t item) {
    return orr__branch_at(scene, list->groups.links.items[group_of(list, item)].slot);
}

static void create(orr__stamps *stamps, const orr__painter *painter) {
    glGenBuffers(ORR_RING, stamps->buffers);
    glGenVertexArrays(1, &stamps->array);
    glBindVertexArray(stamps->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->indices);
    for (size_t i = 0; i < ORR_COUNT_OF(VARYING); i++) {
        glEnableVertexAttribArray(VARYING[i].attribute);
        glVertexAttribDivisor(VARYING[i].attribute, 1);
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
    orr__canvas canvas = orr__list_canvas(list, scene, &(orr__source){.group = index});
    const orr__branch *branch = branch_of(list, scene, item);
    return branch->content_type->stamper->write(&canvas, branch->content, ink, out);
}

static void point_at(size_t first) {
    const size_t size = sizeof(orr__stamp);
    for (size_t i = 0; i < ORR_COUNT_OF(VARYING); i++) {
        orr__point_attribute(VARYING[i].attribute, size, first * size + VARYING[i].offset);
    }
}

void orr__paint_stamps(orr__stamps *stamps, orr__painter *painter, const orr__list *list,
                       const orr__material *material, uint32_t first, uint32_t end) {
    const orr__program *program =
        orr__program_built_in(&painter->programs, ORR_PROGRAM_VERTEX_COLOR);
    if (!program || orr__box_is_empty(painter->surface.clip)) return;
    if (!stamps->array) create(stamps, painter);

    orr_scene *scene = painter->pages.scene;
    orr__quad model = {0};
    size_t room = 1;
    for (uint32_t item = first; item < end; item++) {
        const orr__branch *branch = branch_of(list, scene, item);
        room += branch->content_type->stamper->describe(branch->content, &model);
    }
    orr__stamp *start = map(stamps, list->groups.picture, room);
    if (!start) return;
    orr__stamp *out = start;
    for (uint32_t item = first; item < end; item++) out = write_item(list, scene, item, out);
    size_t count = (size_t)(out - start);
    if (!glUnmapBuffer(GL_ARRAY_BUFFER) || count == 0) return;

    orr__paint_with(painter, program, &orr__page_at(&painter->pages, material->page)->texture,
                    (orr_blend)material->blend);
    glBindVertexArray(stamps->array);
    point_at(stamps->used);
    orr__box texels = painter->pages.placements.items[model.image].texels;
    glVertexAttrib4f(ORR_ATTRIBUTE_RECT, model.corners[0].x, model.corners[0].y, model.corners[3].x,
                     model.corners[3].y);
    glVertexAttrib4f(ORR_ATTRIBUTE_TEXELS, texels.min_x, texels.min_y, texels.max_x, texels.max_y);
    glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL, (GLsizei)count);
    stamps->used += count;
    painter->stats.draw_calls++;
    painter->stats.quads += (int)count;
}

void orr__stamps_destroy(orr__stamps *stamps) {
    glDeleteVertexArrays(1, &stamps->array);
    glDeleteBuffers(ORR_RING, stamps->buffers);
}
