// The look column. A chunk goes through a few short loops, each of which does one thing to all its
// items, so that the colours vectorise and the mapped buffer is written once, in order.
#include "core/kernel.h"
#include "render/instances.h"
#include "scene/effect.h"

#include <string.h>

/// A chunk's items, on their way to colours and keys.
typedef struct paints {
    uint32_t colors[ORR_CHUNK]; ///< Their own tints at first.
    uint32_t keys[ORR_CHUNK];   ///< With their own blend modes at first.
    float alphas[ORR_CHUNK];
} paints;

/// Some items of a chunk, all sprites or all free quads.
typedef struct span {
    const uint32_t *items, *groups;
    size_t first, end;
} span;

ORR_NOINLINE static void read_sprites(paints *restrict out, span some, orr__pages *pages) {
    const orr__look *looks = pages->scene->look;
    const orr__placement *places = pages->placements.items;
    for (size_t i = some.first; i < some.end; i++) {
        const orr__look *look = &looks[some.items[i]];
        if (!places[look->image].page) orr__pages_place(pages, look->image);
        out->colors[i] = look->tint;
        out->alphas[i] = look->alpha;
        out->keys[i] =
            places[look->image].page << ORR_KEY_PAGE_SHIFT | (look->flags & ORR_FLAG_BLEND);
    }
}

static void read_quads(paints *restrict out, span some, const orr__list *list, orr__pages *pages) {
    for (size_t first = some.first, end; first < some.end; first = end) {
        end = orr__end_of_equal(some.groups, (uint32_t)first, (uint32_t)some.end);
        uint32_t group = some.groups[first] & ~ORR_FREE_QUAD;
        const orr__branch *branch =
            orr__branch_at(pages->scene, list->groups.links.items[group].slot);
        bool alone = list->groups.groups.items[group].stamped || orr__is_shaded(branch);
        const orr__quad *quad = &list->quads.items[some.items[first] & ~ORR_FREE_QUAD];
        for (size_t i = first; i < end; i++, quad++) {
            out->colors[i] = quad->color;
            out->alphas[i] = 1;
            out->keys[i] = orr__placement_of(pages, quad->image)->page << ORR_KEY_PAGE_SHIFT |
                           (alone ? ORR_KEY_ALONE : 0);
        }
    }
}

ORR_INLINE uint32_t channel(uint32_t tint, int shift, float factor) {
    return (uint32_t)(int)((float)(int)(tint >> shift & 255) * factor + 0.5f) << shift;
}

/// Brings in what each item inherits from its group, and premultiplies.
ORR_KERNEL(bool, inherit,
           (paints *restrict all, const uint32_t *indices, const orr__group *groups,
            uint32_t count),
           (all, indices, groups, count)) {
    for (uint32_t first = 0, end; first < count; first = end) {
        end = orr__end_of_equal(indices, first, count);
        const orr__group group = groups[indices[first] & ~ORR_FREE_QUAD];
        for (size_t i = first; i < end; i++) {
            // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the spans cover the chunk
            uint32_t tint = all->colors[i];
            uint32_t own = all->keys[i] & ORR_FLAG_BLEND;
            uint32_t blend = own ? own : group.blend;
            float alpha = all->alphas[i] * group.color[3] * (float)(int)(tint >> 24) * (1.0f / 255);
            bool adds = blend == ORR_BLEND_ADD;
            all->colors[i] = channel(tint, 0, group.color[0] * alpha) |
                             channel(tint, 8, group.color[1] * alpha) |
                             channel(tint, 16, group.color[2] * alpha) |
                             channel(UINT32_MAX, 24, adds ? 0 : alpha);
            all->keys[i] += (adds ? ORR_BLEND_NORMAL : blend) - own;
        }
    }
    return true;
}

ORR_NOINLINE static void write_sprites(orr__look_instance *restrict out, span some,
                                       const uint32_t *colors, const orr__look *looks,
                                       const orr__placement *places) {
    for (size_t i = some.first; i < some.end; i++) {
        const orr__look *look = &looks[some.items[i]];
        const orr__placement *place = &places[look->image];
        float x = look->anchor.x * place->size.x + look->pivot.x;
        float y = look->anchor.y * place->size.y + look->pivot.y;
        out[i].rect = (orr__box){place->rect.min_x - x, place->rect.min_y - y,
                                 place->rect.max_x - x, place->rect.max_y - y};
        out[i].texels = place->texels;
        out[i].color = colors[i];
        out[i].group = some.groups[i];
    }
}

static void write_quads(orr__look_instance *restrict out, span some, const uint32_t *colors,
                        const orr__quad *quads, const orr__placement *places) {
    for (size_t i = some.first; i < some.end; i++) {
        const orr__quad *quad = &quads[some.items[i] & ~ORR_FREE_QUAD];
        float u = places[quad->image].texels.min_x;
        float v = places[quad->image].texels.min_y;
        memcpy(&out[i].rect, &quad->corners[2], sizeof out->rect);
        out[i].texels = (orr__box){u + quad->u0, v + quad->v0, u + quad->u1, v + quad->v1};
        out[i].color = colors[i];
        out[i].group = some.groups[i];
    }
}

/// Moves a span on to the next items of one sort; false at the end of the chunk.
static bool next_span(span *some, const orr__chunk *chunk) {
    some->first = some->end;
    if (!chunk->has_free_quads) some->end = chunk->count;
    while (some->end < chunk->count &&
           !((some->items[some->first] ^ some->items[some->end]) & ORR_FREE_QUAD))
        some->end++;
    return some->first < some->end;
}

bool orr__write_looks(const orr__list *list, orr__pages *pages, orr__chunk *chunk,
                      orr__look_instance *out) {
    const span start = {list->now.items.items + chunk->first, list->now.groups.items + chunk->first,
                        0, 0};
    paints all;
    for (span some = start; next_span(&some, chunk);) {
        if (some.items[some.first] & ORR_FREE_QUAD) {
            read_quads(&all, some, list, pages);
        } else {
            read_sprites(&all, some, pages);
        }
    }
    inherit(&all, start.groups, list->groups.groups.items, chunk->count);
    for (span some = start; next_span(&some, chunk);) {
        if (some.items[some.first] & ORR_FREE_QUAD) {
            write_quads(out, some, all.colors, list->quads.items, pages->placements.items);
        } else {
            write_sprites(out, some, all.colors, pages->scene->look, pages->placements.items);
        }
    }
    return orr__find_batches(list, pages->scene, chunk, all.keys, all.colors);
}
