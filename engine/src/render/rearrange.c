// Taking edited nodes out of a kept draw list, and putting them back where they now belong.
#include "render/listing.h"
#include "render/mend.h"
#include "scene/edit.h"

/// This many bytes are moved for one unit of the allowance.
enum { BYTES_PER_COST = 32 };

/// What has left a subtree, or was destroyed in it, is in the journal by itself.
static void take_out(orr__list *list, const orr_scene *scene, uint32_t top) {
    for (uint32_t slot = top; slot;) {
        uint32_t group = orr__group_for(&list->groups, slot);
        if (group) orr__groups_remove(&list->groups, group);
        uint32_t seat = orr__seat_of(&list->seats, slot);
        orr__items_remove(&list->items, false, seat, 1);
        orr__seats_vacate(&list->seats, seat);
        slot = slot == top && !group ? ORR_NO_SLOT : orr__node_next(scene, top, slot, group != 0);
    }
}

static void sweep_sources(orr__list *list) {
    uint32_t kept = 0;
    bool parted = false;
    for (uint32_t i = 0; i < list->sources.count; i++) {
        orr__source *source = &list->sources.items[i];
        const orr__group_link *link = &list->groups.links.items[source->group];
        if (link->role == ORR_ROLE_WORLD_SPACE &&
            orr__group_is_removed(&list->groups, link->parent))
            orr__groups_remove(&list->groups, source->group);
        bool *adjoins = &list->groups.groups.items[source->group].adjoins;
        *adjoins &= !parted;
        parted = orr__group_is_removed(&list->groups, source->group) && !*adjoins;
        if (orr__group_is_removed(&list->groups, source->group)) {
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
        if (orr__group_is_removed(&list->groups, step.group)) continue;
        orr__notice_dead_mask(scene, list->groups.links.items[step.group].slot);
        list->steps.items[kept++] = step;
    }
    list->steps.count = kept;
}

bool orr__take_out_edited(orr__mender *mend) {
    orr__list *list = mend->list;
    const orr__indices *edited = &list->edited;
    if (!edited->count) return true;
    if (!orr__mend_begin_change(mend)) return false;
    for (uint32_t i = 0; i < edited->count; i++) {
        if (list->seats.by_slot && i + 1 < edited->count)
            orr__items_prefetch(&list->items, edited->items[i + 1]);
        take_out(list, mend->scene, edited->items[i]);
    }
    sweep_sources(list);
    sweep_steps(list, mend->scene);
    return true;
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

bool orr__is_missing(const orr__list *list, const orr_scene *scene, uint32_t slot) {
    if (orr__items_home(&list->items, orr__seat_of(&list->seats, slot))) return false;
    if (scene->visit[slot] != ORR_ENTER) return scene->visit[slot] == ORR_IN_BULK;
    return !orr__group_for(&list->groups, slot) && !orr__is_mask(scene, slot);
}

/// A node whose parent is not listed yet will be listed with it, or not at all.
static bool put_back(orr__mender *mend, uint32_t slot) {
    orr__list *list = mend->list;
    orr_scene *scene = mend->scene;
    uint32_t group = orr__group_for(&list->groups, scene->link[slot].parent);
    if (!group || !orr__is_missing(list, scene, slot)) return true;
    if (orr__is_culled(list, scene, (orr__spot){group, slot}))
        return orr__post_lookout(list, group);
    if (!orr__mend_begin_change(mend)) return false;
    orr__cursor at = orr__mend_gap(mend, (orr__spot){group, slot}, false);
    orr__listing listing = orr__listing_of(list, scene, &at);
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

bool orr__put_back_edited(orr__mender *mend) {
    orr__list *list = mend->list;
    for (uint32_t i = 0; i < list->edited.count; i++) {
        if (!put_back(mend, list->edited.items[i])) return false;
    }
    // Every picture looks at every group, even one that is not in use.
    return !list->groups.editable ||
           list->groups.unused.count <= list->groups.count / 2 + ORR_PIECE;
}
