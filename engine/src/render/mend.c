#include "render/mend.h"

/// Costs, in the units of the allowance.
enum {
    LISTING_BASE = 2000,
    LISTING_ITEM = 3,
    CULLING_ITEM = 40,
    LISTING_GROUP = 60,
    MENDING_CLIMB = 2,
    MENDING_STEP = 250,
};

bool orr__mend_spend(orr__mender *mend, uint64_t cost) {
    mend->spent += cost;
    return mend->spent + MENDING_CLIMB * mend->search.climbs <= mend->allowance;
}

static bool open_list(orr__mender *mend) {
    orr__list *list = mend->list;
    return ORR_RESERVE(list->edited, ORR_ROOMY_LIST / 4) && orr__groups_open(&list->groups) &&
           orr__seats_open(&list->seats) &&
           orr__items_open(&list->items, orr__seat_count(&list->seats, mend->scene),
                           list->quads.count);
}

orr__cursor orr__mend_gap(orr__mender *mend, orr__spot target, bool after) {
    mend->search.target = target;
    mend->search.after = after;
    return orr__search_items(&mend->search);
}

bool orr__mend_begin_change(orr__mender *mend) {
    if (mend->changed) return true;
    // Any change has the place of every step sought again.
    bool few_steps = (uint64_t)MENDING_STEP * mend->list->steps.count <= mend->allowance;
    return mend->changed = few_steps && open_list(mend);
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
    uint64_t per_item = list->culled ? CULLING_ITEM : LISTING_ITEM;
    orr__mender mend = {list, scene, .search = {list, scene, .climbs = 0},
                        .allowance = LISTING_BASE + per_item * list->items.count +
                                     (uint64_t)LISTING_GROUP * list->groups.count};
    if (list->culled) orr__cull_prepare(scene);
    if (!orr__find_edited(&mend) || !orr__take_out_edited(&mend)) return false;
    if (list->culled && !open_list(&mend)) return false;
    orr__groups_settle(&list->groups, scene);
    if (!orr__find_newcomers(&mend) || !orr__put_back_edited(&mend) || !orr__refill(&mend))
        return false;
    if (!mend.changed) return true;
    orr__items_close(&list->items);
    return renumber_steps(&mend);
}
