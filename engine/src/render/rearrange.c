// Taking edited nodes out of a kept draw list, and putting them back where they now belong.
#include "core/kernel.h"
#include "render/listing.h"
#include "render/mend.h"
#include "scene/edit.h"

/// This many bytes are moved for one unit of the allowance.
enum { BYTES_PER_COST = 32 };

/// What has left a subtree, or was destroyed in it, is in the journal by itself.
static void take_out(orr__list *list, const orr_scene *scene, uint32_t top) {
    for (uint32_t slot = top; slot;) {
        uint32_t group = list->groups.of_slot.items[slot];
        if (group) orr__groups_remove(&list->groups, group);
        orr__items_remove(&list->items, false, slot, 1);
        slot = slot == top && !group ? ORR_NO_SLOT : orr__node_next(scene, top, slot, group != 0);
    }
}

static bool is_removed(const orr__list *list, uint32_t group) {
    return list->groups.links.items[group].slot == ORR_NO_SLOT;
}

static void sweep_sources(orr__list *list) {
    uint32_t kept = 0;
    bool parted = false;
    for (uint32_t i = 0; i < list->sources.count; i++) {
        orr__source *source = &list->sources.items[i];
        const orr__group_link *link = &list->groups.links.items[source->group];
        if (link->role == ORR_ROLE_WORLD_SPACE && is_removed(list, link->parent))
            orr__groups_remove(&list->groups, source->group);
        bool *adjoins = &list->groups.groups.items[source->group].adjoins;
        *adjoins &= !parted;
        parted = is_removed(list, source->group) && !*adjoins;
        if (is_removed(list, source->group)) {
            orr__source_vacate(list, source);
        } else {
            list->sources.items[kept++] = *source;
        }
    }
    list->sources.count = kept;
}

static void sweep_steps(orr__list *list, orr_scene *scene) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->steps.count; i++) {
        orr__step step = list->steps.items[i];
        if (is_removed(list, step.group)) continue;
        orr__notice_dead_mask(scene, list->groups.links.items[step.group].slot);
        list->steps.items[kept++] = step;
    }
    list->steps.count = kept;
}

/// Moves the records from `first` to the end of an array back to `place`.
static bool move_back(orr__mender *mend, void *array, size_t size, uint32_t place,
                      orr__range moved) {
    size_t length = (moved.end - moved.first) * size;
    size_t passed = (moved.first - place) * size;
    orr_scene *scene = mend->scene;
    if (!ORR_RESERVE(scene->sort_scratch, length / sizeof(uint64_t) + 1)) return false;
    char *gap = (char *)array + place * size;
    memcpy(scene->sort_scratch.items, gap + passed, length);
    memmove(gap + length, gap, passed);
    memcpy(gap, scene->sort_scratch.items, length);
    return orr__mend_spend(mend, passed / BYTES_PER_COST);
}

/// The group in which a node is to be listed; zero if it is not to be, or has been with its parent.
static uint32_t group_for(const orr__list *list, const orr_scene *scene, uint32_t slot) {
    uint32_t group = list->groups.of_slot.items[scene->link[slot].parent];
    if (!group || scene->visit[slot] == ORR_PASS_OVER) return 0;
    if (scene->visit[slot] == ORR_IN_BULK) return list->items.homes[0].items[slot] ? 0 : group;
    return list->groups.of_slot.items[slot] || orr__is_mask(scene, slot) ? 0 : group;
}

static bool put_back(orr__mender *mend, uint32_t slot) {
    orr__list *list = mend->list;
    orr_scene *scene = mend->scene;
    uint32_t group = group_for(list, scene, slot);
    if (!group) return true;
    orr__cursor at = orr__mend_gap(mend, (orr__spot){group, slot}, false);
    orr__listing listing = orr__listing_of(list, scene, &at);
    for (uint32_t above = group; list->steps.count && above; mend->search.climbs++) {
        orr__spot spot = orr__spot_of_group(list, above);
        orr__listing_within(&listing, orr__branch_at(scene, spot.slot)->effect);
        above = spot.group;
    }
    orr__range sources = {list->sources.count, 0};
    orr__range steps = {list->steps.count, 0};
    if (!orr__list_subtree(&listing, slot, group)) return false;
    sources.end = list->sources.count;
    steps.end = list->steps.count;

    const orr__item *next = sources.first == sources.end ? orr__item_after(&list->items, at) : NULL;
    if (next && orr__is_free(*next))
        list->groups.groups.items[orr__group_of(*next)].adjoins = false;
    return orr__mend_spend(mend, 0) &&
           (sources.first == sources.end ||
            move_back(mend, list->sources.items, sizeof(orr__source),
                      orr__search_sources(&mend->search, sources.first), sources)) &&
           (steps.first == steps.end ||
            move_back(mend, list->steps.items, sizeof(orr__step),
                      orr__search_steps(&mend->search, steps.first), steps));
}

bool orr__rearrange(orr__mender *mend) {
    orr__list *list = mend->list;
    const orr__indices *edited = &list->edited;
    if (!edited->count) return true;
    if (!orr__mend_open(mend)) return false;
    for (uint32_t i = 0; i < edited->count; i++) {
        ORR_PREFETCH(&list->groups.of_slot.items[edited->items[i]]);
        ORR_PREFETCH(&list->items.homes[0].items[edited->items[i]]);
    }
    for (uint32_t i = 0; i < edited->count; i++) {
        if (i + 1 < edited->count) orr__items_prefetch(&list->items, edited->items[i + 1]);
        take_out(list, mend->scene, edited->items[i]);
    }
    sweep_sources(list);
    sweep_steps(list, mend->scene);
    for (uint32_t i = 0; i < edited->count; i++) {
        if (!put_back(mend, edited->items[i])) return false;
    }
    // Every picture looks at every group, even one that is not in use.
    return list->groups.unused_count <= list->groups.count / 2 + ORR_PIECE;
}
