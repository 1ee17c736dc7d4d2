#include "render/mend.h"

/// Costs, in the units of the allowance.
enum { LISTING_BASE = 2000, LISTING_ITEM = 3, LISTING_GROUP = 60, MENDING_CLIMB = 2 };

bool orr__mend_spend(orr__mender *mend, uint64_t cost) {
    mend->spent += cost;
    return mend->spent + MENDING_CLIMB * mend->search.climbs <= mend->allowance;
}

bool orr__mend_open(orr__mender *mend) {
    orr__list *list = mend->list;
    uint32_t slots = mend->scene->slot_capacity;
    return mend->opened = list->mendable && orr__groups_open(&list->groups, slots) &&
                          orr__items_open(&list->items, slots, list->quads.capacity);
}

orr__cursor orr__mend_gap(orr__mender *mend, orr__spot target, bool after) {
    mend->search.target = target;
    mend->search.after = after;
    return orr__search_items(&mend->search);
}

static bool renumber_steps(orr__mender *mend) {
    orr__list *list = mend->list;
    for (uint32_t i = 0; i < list->steps.count; i++) {
        orr__step *step = &list->steps.items[i];
        orr__cursor at =
            orr__mend_gap(mend, orr__spot_of_group(list, step->group), !orr__step_begins(step));
        step->item = orr__items_number(&list->items, at);
        if (!orr__mend_spend(mend, 0)) return false;
    }
    return true;
}

bool orr__list_mend(orr__list *list, orr_scene *scene) {
    orr__mender mend = {list, scene, .search = {list, scene, .climbs = 0},
                        .allowance = LISTING_BASE + (uint64_t)LISTING_ITEM * list->items.count +
                                     (uint64_t)LISTING_GROUP * list->groups.count};
    if (!orr__find_edited(&mend) || !orr__rearrange(&mend)) return false;
    orr__groups_settle(&list->groups, scene);
    if (!orr__refill(&mend)) return false;
    if (!mend.opened) return true;
    orr__items_close(&list->items);
    return renumber_steps(&mend);
}
