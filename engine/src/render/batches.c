#include "render/batches.h"

#include "scene/effect.h"

#include <string.h>

enum { PAGE_SHIFT = 3 };

/// Its page is zero while the image is not placed.
static inline uint32_t key_of(const orr__look *look, const orr__placement *places) {
    return places[look->image].page << PAGE_SHIFT | (look->flags & ORR_FLAG_BLEND);
}

/// Catches up with the journal from a place on. Gives whether a key that was in use is now another.
static bool refresh_keys(orr__indices *keys, const orr__pages *pages, uint64_t place, bool afresh) {
    const orr__journal *journal = &pages->scene->restyled;
    const orr__look *looks = pages->scene->look;
    const orr__placement *places = pages->placements.items;
    bool all = afresh || !orr__journal_reaches(journal, place);
    uint32_t differences = 0;
    for (size_t i = 0, count = all ? keys->count : journal->count - place; i < count; i++) {
        size_t slot = all ? i : *orr__journal_at(journal, place + i);
        uint32_t key = key_of(&looks[slot], places);
        // A slot with no page was in no batch.
        differences |= keys->items[slot] >> PAGE_SHIFT ? keys->items[slot] ^ key : 0;
        keys->items[slot] = key;
    }
    return differences;
}

/// Finds the material of a sprite, and the end of those from it on that plainly share it.
static uint32_t read_sprites(orr__batches *batches, const orr__list *list, orr__pages *pages,
                             uint32_t first, orr__material *material) {
    const orr__item *items = list->items.items;
    const orr__item item = items[first];
    const orr__look *looks = pages->scene->look;
    material->page = orr__placement_of(pages, looks[item.index].image)->page;
    uint32_t own = looks[item.index].flags & ORR_FLAG_BLEND;
    if (own) material->blend = own;

    const orr__placement *places = pages->placements.items;
    const uint32_t key = key_of(&looks[item.index], places);
    const size_t count = list->items.count;
    uint32_t *keys = batches->keys.items;
    size_t end = first + 1;
    if (list->by_slot) {
        keys[item.index] = key;
        while (end < count && items[end].group == item.group && keys[items[end].index] == key)
            end++;
    } else {
        while (end < count && items[end].group == item.group &&
               key_of(&looks[items[end].index], places) == key)
            end++;
    }
    return (uint32_t)end;
}

/// The same for a free quad. Only those can have a shader or stand for stamps.
static uint32_t read_quads(const orr__list *list, orr__pages *pages, uint32_t first,
                           orr__material *material) {
    const orr__item *items = list->items.items;
    const orr__quad *quads = list->quads.items;
    uint32_t image = quads[items[first].index].image;
    uint32_t group = orr__group_of(items[first]);
    const orr__branch *branch = orr__branch_at(pages->scene, list->groups.links.items[group].slot);
    material->page = orr__placement_of(pages, image)->page;
    if (list->groups.groups.items[group].stamped) {
        material->stamp_image = image;
    } else if (orr__is_shaded(branch)) {
        material->shader = ORR_HANDLE(branch->effect->shader);
        material->shader_image = image;
    }
    const orr__placement *places = pages->placements.items;
    uint32_t end = first + 1;
    for (; end < list->items.count && items[end].group == items[first].group; end++) {
        uint32_t other = quads[items[end].index].image;
        if (material->shader_image ? other != image : places[other].page != material->page) break;
    }
    return end;
}

/// Finds the batches again from an item on.
static bool find_from(orr__batches *batches, const orr__list *list, orr__pages *pages,
                      uint32_t first) {
    uint32_t kept = 0;
    for (uint32_t end = 0; end < first; kept++) {
        orr__batch *batch = &batches->runs.items[kept];
        end = batch->end = ORR_MIN(batch->end, first);
    }
    batches->runs.count = kept;
    while (first < list->items.count) {
        orr__item item = list->items.items[first];
        orr__material material = {.blend = list->groups.groups.items[orr__group_of(item)].blend};
        first = orr__is_free(item) ? read_quads(list, pages, first, &material)
                                   : read_sprites(batches, list, pages, first, &material);
        if (material.blend == ORR_BLEND_ADD) material.blend = ORR_BLEND_NORMAL;
        if (!material.page) return false;
        uint32_t count = batches->runs.count;
        bool same = count && memcmp(&batches->runs.items[count - 1].material, &material,
                                    sizeof material) == 0;
        batches->runs.count -= same;
        if (!ORR_PUSH(batches->runs, (orr__batch){first, material})) return false;
    }
    return true;
}

bool orr__batches_update(orr__batches *batches, const orr__list *list, orr__pages *pages) {
    const orr_scene *scene = pages->scene;
    bool afresh = list->afresh || batches->pages_epoch != pages->epoch;
    bool rekeyed = scene->restyled.count != list->restyled;
    batches->pages_epoch = pages->epoch;
    if (list->by_slot) {
        orr__indices *keys = &batches->keys;
        if (!ORR_RESERVE(*keys, scene->slot_capacity)) return false;
        while (keys->count < scene->slot_count) keys->items[keys->count++] = 0;
        rekeyed = refresh_keys(keys, pages, list->restyled, afresh);
    }
    // Free quads are new in every picture.
    uint32_t first = ORR_MIN(list->changed.first, list->first_free);
    if (afresh || rekeyed || list->groups.reblended == list->groups.picture) first = 0;
    return find_from(batches, list, pages, ORR_MIN(first, list->items.count));
}

void orr__batches_destroy(orr__batches *batches) {
    orr__free(batches->runs.items);
    orr__free(batches->keys.items);
}
