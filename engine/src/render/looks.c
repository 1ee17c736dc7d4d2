// The look column, and the batches that follow from it.
#include "render/instances.h"
#include "scene/effect.h"

#include <string.h>

/// A run of one colour is worth a draw call of its own if it covers this many pixels, and this
/// share of the picture. The share keeps a scene's draw calls from growing with the window.
static const float LARGE_AREA = 300000, LARGE_SHARE = 1.0f / 3;

static bool same_material(const orr__material *a, const orr__material *b) {
    return memcmp(a, b, sizeof *a) == 0;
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

/// All that decides an instance's colour and batch. Most instances repeat the one before.
typedef struct paint {
    uint32_t group, page, tint, blend;
    float alpha;
} paint;

typedef struct writer {
    const orr__list *list;
    const orr_scene *scene;
    orr__chunk *chunk;
    bool by_color, failed;
    orr__batch run; ///< The one being gathered.
    uint32_t run_first;
    float run_area;
} writer;

static inline uint32_t premultiplied(const float group[4], uint32_t tint, float alpha, bool adds) {
    alpha *= group[3] * (float)(tint >> 24) * (1.0f / 255);
    uint32_t red = (uint32_t)(int)((float)(tint & 255) * group[0] * alpha + 0.5f);
    uint32_t green = (uint32_t)(int)((float)(tint >> 8 & 255) * group[1] * alpha + 0.5f);
    uint32_t blue = (uint32_t)(int)((float)(tint >> 16 & 255) * group[2] * alpha + 0.5f);
    return red | green << 8 | blue << 16 | (adds ? 0 : (uint32_t)(int)(alpha * 255 + 0.5f) << 24);
}

static void end_run(writer *write, uint32_t end) {
    if (end == write->run_first) return;
    // A whole chunk counts whatever its area: it is likely to be part of a longer run.
    bool whole = end - write->run_first == write->chunk->count;
    orr_rect window = orr__box_to_rect(write->list->subject.window);
    float large = orr__max(LARGE_AREA, window.width * window.height * LARGE_SHARE);
    write->run.one_color = write->by_color && (whole || write->run_area >= large);
    write->run.end = end;
    write->failed |= !orr__batches_add(&write->chunk->batches, &write->run);
    write->run_first = end;
    write->run_area = 0;
}

/// Works out the colour for a new paint, and starts another run if it needs one.
static uint32_t change_paint(writer *write, uint32_t index, paint next, uint32_t image) {
    const orr__groups *groups = &write->list->groups;
    uint32_t group_index = next.group & ~ORR_FREE_QUAD;
    const orr__group *group = &groups->groups.items[group_index];
    uint32_t blend = next.blend ? next.blend : group->blend;
    uint32_t color = premultiplied(group->color, next.tint, next.alpha, blend == ORR_BLEND_ADD);

    orr__material material = {
        next.page, blend == ORR_BLEND_ADD ? ORR_BLEND_NORMAL : blend, {0, 0}, 0, 0};
    if (next.group & ORR_FREE_QUAD) {
        if (group->stamped) material.stamp_image = image;
        const orr__effect *effect =
            orr__branch_at(write->scene, groups->links.items[group_index].slot)->effect;
        if (effect && !ORR_IS_NULL(effect->shader)) {
            material.shader = ORR_HANDLE(effect->shader);
            material.shader_image = image;
        }
    }
    if (!same_material(&material, &write->run.material) ||
        (write->by_color && color != write->run.color)) {
        end_run(write, index);
        write->run.material = material;
        write->run.color = color;
    }
    return color;
}

static float area_of(const writer *write, uint32_t item, uint32_t group, orr__box rect) {
    const orr__group_texels *m = &write->list->groups.texels.items[group & ~ORR_FREE_QUAD];
    float area;
    if (item & ORR_FREE_QUAD) {
        const orr_vec2 *corners = write->list->quads.items[item & ~ORR_FREE_QUAD].corners;
        area = orr_vec2_cross(orr_vec2_sub(corners[3], corners[0]),
                              orr_vec2_sub(corners[2], corners[1])) /
               2;
    } else {
        orr_vec2 scale = write->scene->now.scale[item];
        area = (rect.max_x - rect.min_x) * (rect.max_y - rect.min_y) * scale.x * scale.y;
    }
    return fabsf(area * (m->a * m->d - m->b * m->c));
}

bool orr__write_looks(const orr__list *list, orr__pages *pages, orr__chunk *chunk, bool by_color,
                      orr__look_instance *restrict out) {
    const orr__look *looks = pages->scene->look;
    const uint32_t *items = list->now.items.items;
    const uint32_t *groups = list->now.groups.items;
    writer write = {list, pages->scene, chunk, by_color, .run_first = chunk->first};
    paint last = {0};
    uint32_t color = 0;
    uint32_t end = chunk->first + chunk->count;
    chunk->batches.count = 0;
    for (uint32_t index = chunk->first; index < end; index++, out++) {
        uint32_t item = items[index];
        uint32_t image;
        paint next;
        orr__box rect;
        if (item & ORR_FREE_QUAD) {
            const orr__quad *quad = &list->quads.items[item & ~ORR_FREE_QUAD];
            image = quad->image;
            const orr__placement *place = orr__placement_of(pages, image);
            float u = place->texels.min_x;
            float v = place->texels.min_y;
            rect = (orr__box){quad->corners[2].x, quad->corners[2].y, quad->corners[3].x,
                              quad->corners[3].y};
            out->texels = (orr__box){u + quad->u0, v + quad->v0, u + quad->u1, v + quad->v1};
            next = (paint){groups[index], place->page, quad->color, ORR_BLEND_INHERIT, 1};
        } else {
            const orr__look *look = &looks[item];
            image = look->image;
            const orr__placement *place = orr__placement_of(pages, image);
            float x = look->anchor.x * place->size.x + look->pivot.x;
            float y = look->anchor.y * place->size.y + look->pivot.y;
            rect = (orr__box){place->rect.min_x - x, place->rect.min_y - y, place->rect.max_x - x,
                              place->rect.max_y - y};
            out->texels = place->texels;
            next = (paint){groups[index], place->page, look->tint, look->flags & ORR_FLAG_BLEND,
                           look->alpha};
        }
        if (next.group != last.group || next.page != last.page || next.tint != last.tint ||
            next.blend != last.blend || next.alpha != last.alpha) {
            color = change_paint(&write, index, next, image);
            write.failed |= !next.page;
            last = next;
        }
        if (by_color) write.run_area += area_of(&write, item, next.group, rect);
        out->rect = rect;
        out->color = color;
        out->group = next.group;
    }
    end_run(&write, end);
    return !write.failed;
}
