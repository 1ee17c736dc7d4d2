// The look column, and the batches that follow from it.
#include "core/kernel.h"
#include "render/instances.h"
#include "scene/effect.h"

#include <string.h>

/// A run of one colour that covers this many pixels is worth a draw call of its own.
static const float LARGE_AREA = 300000;

ORR_INLINE bool same_material(const orr__material *a, const orr__material *b) {
    return a->page == b->page && a->blend == b->blend && ORR_SAME(a->shader, b->shader) &&
           a->shader_image == b->shader_image && a->stamp_image == b->stamp_image;
}

bool orr__batches_add(orr__batches *batches, const orr__batch *batch) {
    orr__batch *last = batches->count ? &batches->items[batches->count - 1] : NULL;
    if (last && same_material(&last->material, &batch->material) &&
        last->one_color == batch->one_color && (!batch->one_color || last->color == batch->color)) {
        last->end = batch->end;
        return true;
    }
    return ORR_PUSH(*batches, *batch);
}

typedef struct writer {
    const orr__list *list;
    orr__pages *pages;
    orr__chunk *chunk;
    bool by_color, failed;
    orr__batch run; ///< The one being gathered.
    uint32_t run_first;
} writer;

static inline uint32_t premultiplied(const float group[4], uint32_t tint, float alpha, bool adds) {
    alpha *= group[3] * (float)(tint >> 24) * (1.0f / 255);
    uint32_t red = (uint32_t)(int)((float)(tint & 255) * group[0] * alpha + 0.5f);
    uint32_t green = (uint32_t)(int)((float)(tint >> 8 & 255) * group[1] * alpha + 0.5f);
    uint32_t blue = (uint32_t)(int)((float)(tint >> 16 & 255) * group[2] * alpha + 0.5f);
    return red | green << 8 | blue << 16 | (adds ? 0 : (uint32_t)(int)(alpha * 255 + 0.5f) << 24);
}

/// Whether the run so far covers enough pixels to be worth a draw call.
static bool is_large(const writer *write, uint32_t end) {
    // Most of a chunk counts whatever its area: it is likely to be part of a longer run.
    uint32_t count = end - write->run_first;
    if (count == write->chunk->count || count >= ORR_CHUNK / 2) return true;
    float area = 0;
    for (uint32_t index = write->run_first; index < end && area < LARGE_AREA; index++) {
        orr_rect rect =
            orr__box_to_rect(orr__list_item_box(write->list, write->pages->scene, index));
        area += rect.width * rect.height;
    }
    return area >= LARGE_AREA;
}

static void end_run(writer *write, uint32_t end) {
    if (end == write->run_first) return;
    write->run.one_color = write->by_color && is_large(write, end);
    write->run.end = end;
    write->failed |=
        !write->run.material.page || !orr__batches_add(&write->chunk->batches, &write->run);
    write->run_first = end;
}

/// Starts another run at `index`, unless the present one can take the item.
ORR_INLINE void join_run(writer *write, uint32_t index, orr__material material, uint32_t color) {
    if (material.blend == ORR_BLEND_ADD) material.blend = ORR_BLEND_NORMAL;
    if (same_material(&material, &write->run.material) &&
        (!write->by_color || color == write->run.color))
        return;
    end_run(write, index);
    write->run.material = material;
    write->run.color = color;
}

/// Writes the free quads of one source, and returns the item after them.
ORR_INLINE uint32_t write_quads(writer *write, uint32_t index, uint32_t end,
                                orr__look_instance *restrict out) {
    const orr__list *list = write->list;
    const uint32_t *groups = list->now.groups.items;
    const uint32_t group_bits = groups[index];
    const orr__group *group = &list->groups.groups.items[group_bits & ~ORR_FREE_QUAD];
    uint32_t slot = list->groups.links.items[group_bits & ~ORR_FREE_QUAD].slot;
    const orr__effect *effect = orr__branch_at(write->pages->scene, slot)->effect;
    const orr__quad *quad = &list->quads.items[list->now.items.items[index] & ~ORR_FREE_QUAD];
    const orr__quad *last = NULL;
    orr_vec2 origin = {0, 0};
    uint32_t color = 0;
    for (; index < end && groups[index] == group_bits; index++, out++, last = quad++) {
        if (!last || quad->image != last->image || quad->color != last->color) {
            const orr__placement *place = orr__placement_of(write->pages, quad->image);
            origin = (orr_vec2){place->texels.min_x, place->texels.min_y};
            color = premultiplied(group->color, quad->color, 1, group->blend == ORR_BLEND_ADD);
            orr__material material = {place->page, group->blend,
                                      .stamp_image = group->stamped ? quad->image : 0};
            if (effect && !ORR_IS_NULL(effect->shader)) {
                material.shader = ORR_HANDLE(effect->shader);
                material.shader_image = quad->image;
            }
            join_run(write, index, material, color);
        }
        memcpy(&out->rect, &quad->corners[2], sizeof out->rect);
        out->texels = (orr__box){origin.x + quad->u0, origin.y + quad->v0, origin.x + quad->u1,
                                 origin.y + quad->v1};
        out->color = color;
        out->group = group_bits;
    }
    return index;
}

/// Whether two sprites of one group have the same colour and blend mode.
ORR_INLINE bool same_paint(const orr__look *a, const orr__look *b) {
    return a->tint == b->tint && a->alpha == b->alpha && !((a->flags ^ b->flags) & ORR_FLAG_BLEND);
}

/// Writes the sprites of one group, and returns the item after them. Most are painted as the one
/// before, and then need only their rectangles.
ORR_INLINE uint32_t write_sprites(writer *write, uint32_t index, uint32_t end,
                                  orr__look_instance *restrict out) {
    const uint32_t *items = write->list->now.items.items;
    const uint32_t *groups = write->list->now.groups.items;
    const orr__look *looks = write->pages->scene->look;
    const orr__placement *places = write->pages->placements.items;
    const uint32_t group_index = groups[index];
    const orr__group *group = &write->list->groups.groups.items[group_index];
    while (index < end && groups[index] == group_index) {
        const orr__look model = looks[items[index]];
        uint32_t page = orr__placement_of(write->pages, model.image)->page;
        uint32_t blend = model.flags & ORR_FLAG_BLEND ? model.flags & ORR_FLAG_BLEND : group->blend;
        uint32_t color =
            premultiplied(group->color, model.tint, model.alpha, blend == ORR_BLEND_ADD);
        join_run(write, index, (orr__material){.page = page, .blend = blend}, color);
        for (; index < end && groups[index] == group_index; index++, out++) {
            const orr__look *look = &looks[items[index]];
            const orr__placement *place = &places[look->image];
            if (place->page != page || !same_paint(look, &model)) break;
            float x = look->anchor.x * place->size.x + look->pivot.x;
            float y = look->anchor.y * place->size.y + look->pivot.y;
            out->rect = (orr__box){place->rect.min_x - x, place->rect.min_y - y,
                                   place->rect.max_x - x, place->rect.max_y - y};
            out->texels = place->texels;
            out->color = color;
            out->group = group_index;
        }
    }
    return index;
}

bool orr__write_looks(const orr__list *list, orr__pages *pages, orr__chunk *chunk, bool by_color,
                      orr__look_instance *out) {
    writer write = {list, pages, chunk, by_color, .run_first = chunk->first};
    uint32_t end = chunk->first + chunk->count;
    chunk->batches.count = 0;
    for (uint32_t index = chunk->first; index < end;) {
        orr__look_instance *next = out + (index - chunk->first);
        index = list->now.groups.items[index] & ORR_FREE_QUAD
                    ? write_quads(&write, index, end, next)
                    : write_sprites(&write, index, end, next);
    }
    end_run(&write, end);
    return !write.failed;
}
