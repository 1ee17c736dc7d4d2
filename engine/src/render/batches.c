#include "render/batches.h"

#include "scene/effect.h"

#include <string.h>

enum { PAGE_SHIFT = 3 };

/// Its page is zero while the image is not placed.
static inline uint32_t key_of(const orr__look *look, const orr__placement *places) {
    return places[look->image].page << PAGE_SHIFT | (look->flags & ORR_FLAG_BLEND);
}

/// Catches up with the looks, and has the pieces read again whose sprites' keys changed. Gives
/// whether there are any.
static bool refresh_keys(orr__batches *batches, orr__list *list, const orr__pages *pages,
                         bool afresh) {
    const orr__journal *journal = orr__seat_journal(&list->seats, pages->scene, ORR_PART_LOOK);
    const orr__look *looks = pages->scene->look;
    const orr__placement *places = pages->placements.items;
    const uint64_t place = batches->read;
    uint32_t *keys = batches->keys.items;
    bool all = afresh || !orr__journal_reaches(journal, place);
    size_t count = all ? orr__seat_count(&list->seats, pages->scene) : journal->count - place;
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        uint32_t seat = all ? (uint32_t)i : *orr__journal_at(journal, place + i);
        uint32_t key = key_of(&looks[orr__slot_in(&list->seats, seat)], places);
        // A seat with no page was in no batch.
        bool differs = keys[seat] != key && keys[seat] >> PAGE_SHIFT;
        keys[seat] = key;
        if (!differs) continue;
        uint32_t home = list->items.editable ? orr__items_home(&list->items, seat) : 0;
        if (home) list->items.pieces.items[home - 1].summary = 0;
        any = true;
    }
    if (any && !list->items.editable) orr__items_forget(&list->items);
    batches->read = journal->count;
    return any;
}

/// Finds the material of the first of some items, a sprite, and how many in a row plainly share it.
static uint32_t read_sprites(orr__batches *batches, const orr__list *list, orr__pages *pages,
                             const orr__item *items, size_t count, orr__material *material) {
    const orr__item item = items[0];
    uint32_t *keys = batches->keys.items;
    if (!(keys[item.index] >> PAGE_SHIFT)) {
        const orr__look *look = &pages->scene->look[orr__item_slot(list, item)];
        orr__placement_of(pages, look->image);
        keys[item.index] = key_of(look, pages->placements.items);
    }
    const uint32_t key = keys[item.index];
    material->page = key >> PAGE_SHIFT;
    if (key & ORR_FLAG_BLEND) material->blend = key & ORR_FLAG_BLEND;
    size_t end = 1;
    while (end < count && items[end].group == item.group && keys[items[end].index] == key) end++;
    return (uint32_t)end;
}

/// The same for a free quad. Only those can have a shader or stand for stamps.
static uint32_t read_quads(const orr__list *list, orr__pages *pages, const orr__item *items,
                           uint32_t count, orr__material *material) {
    const orr__quad *quads = list->quads.items;
    uint32_t image = quads[items[0].index].image;
    uint32_t group = orr__group_of(items[0]);
    const orr__branch *branch = orr__branch_at(pages->scene, list->groups.links.items[group].slot);
    material->page = orr__placement_of(pages, image)->page;
    if (list->groups.groups.items[group].stamped) {
        material->stamp_image = image;
    } else if (orr__is_shaded(branch)) {
        material->shader = ORR_HANDLE(branch->effect->shader);
        material->shader_image = image;
    }
    const orr__placement *places = pages->placements.items;
    uint32_t end = 1;
    for (; end < count && items[end].group == items[0].group; end++) {
        uint32_t other = quads[items[end].index].image;
        if (material->shader_image ? other != image : places[other].page != material->page) break;
    }
    return end;
}

static uint32_t batched_count(const orr__batches *batches) {
    return batches->runs.count ? batches->runs.items[batches->runs.count - 1].end : 0;
}

/// Extends the batches by some items.
static bool add_run(orr__batches *batches, uint32_t count, const orr__material *material) {
    uint32_t end = batched_count(batches) + count;
    uint32_t runs = batches->runs.count;
    if (runs && memcmp(&batches->runs.items[runs - 1].material, material, sizeof *material) == 0)
        batches->runs.count--;
    return ORR_PUSH(batches->runs, (orr__batch){end, *material});
}

/// Adds the items of a piece. If they all have one plain material, that becomes its summary.
static bool read_piece(orr__batches *batches, orr__list *list, orr__pages *pages, uint32_t index) {
    orr__piece *piece = &list->items.pieces.items[index];
    const orr__item *items = list->items.store.items + (size_t)index * ORR_PIECE;
    uint32_t summary = 0;
    piece->quads = (orr__range){UINT32_MAX, 0};
    for (uint32_t first = 0, count; first < piece->fill; first += count) {
        const orr__item *item = &items[first];
        uint32_t left = piece->fill - first;
        orr__material material = {.blend = list->groups.groups.items[orr__group_of(*item)].blend};
        count = orr__is_free(*item) ? read_quads(list, pages, item, left, &material)
                                    : read_sprites(batches, list, pages, item, left, &material);
        if (material.blend == ORR_BLEND_ADD) material.blend = ORR_BLEND_NORMAL;
        if (!material.page || !add_run(batches, count, &material)) return false;
        if (orr__is_free(*item))
            piece->quads = (orr__range){ORR_MIN(piece->quads.first, item->index),
                                        ORR_MAX(piece->quads.end, item->index + count)};
        bool plain = !material.stamp_image && !material.shader_image;
        uint32_t key = plain ? material.page << PAGE_SHIFT | material.blend : 0;
        summary = first == 0 || key == summary ? key : 0;
    }
    piece->summary = summary;
    return true;
}

static void forget_changed_quads(orr__list *list) {
    for (uint32_t i = 0; i < list->items.pieces.count; i++) {
        orr__piece *piece = &list->items.pieces.items[i];
        if (piece->quads.end &&
            (list->images_changed || orr__changes_reach(&list->quad_changes, piece->quads)))
            piece->summary = 0;
    }
}

static bool find_all(orr__batches *batches, orr__list *list, orr__pages *pages) {
    const uint32_t *order = list->items.order.items;
    const orr__piece *pieces = list->items.pieces.items;
    batches->runs.count = 0;
    for (uint32_t rank = 0, ranks = list->items.order.count; rank < ranks;) {
        uint32_t summary = pieces[order[rank]].summary;
        if (!summary) {
            if (!read_piece(batches, list, pages, order[rank++])) return false;
            continue;
        }
        uint32_t count = 0;
        for (; rank < ranks && pieces[order[rank]].summary == summary; rank++)
            count += pieces[order[rank]].fill;
        orr__material material = {summary >> PAGE_SHIFT, .blend = summary & ORR_FLAG_BLEND};
        if (!add_run(batches, count, &material)) return false;
    }
    return true;
}

bool orr__batches_update(orr__batches *batches, orr__list *list, orr__pages *pages) {
    const orr_scene *scene = pages->scene;
    bool afresh = list->afresh || batches->pages_epoch != pages->epoch;
    bool stale = afresh || list->groups.reblended == list->groups.picture;
    batches->pages_epoch = pages->epoch;
    const orr__seats *seats = &list->seats;
    if (!ORR_RESERVE(batches->keys,
                     seats->by_slot ? scene->slot_capacity : seats->slots.capacity) ||
        !orr__indices_lengthen(&batches->keys, orr__seat_count(seats, scene))) {
        return false;
    }
    bool rekeyed = refresh_keys(batches, list, pages, afresh);
    if (stale) orr__items_forget(&list->items);
    if (list->free_count) forget_changed_quads(list);
    bool same = !stale && !rekeyed && !list->free_count && !list->items.store_changes.any &&
                batched_count(batches) == list->items.count;
    return same || find_all(batches, list, pages);
}

void orr__batches_destroy(orr__batches *batches) {
    orr__free(batches->runs.items);
    orr__free(batches->keys.items);
}
