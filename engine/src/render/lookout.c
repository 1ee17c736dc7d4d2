// Keeping a culled list as the view moves: what comes into sight is listed, and what has gone out
// of it is found a few at a time.
#include "render/mend.h"
#include "scene/edit.h"
#include "scene/extent.h"

/// A picture tests this many nodes for each that came or went in the last, so that about one in
/// twice this many lingers out of sight.
enum { TESTS_PER_CHANGE = 4 };

/// A newcomer is fetched from far out of the cache, and pays for the tests that will see it leave.
enum { NEWCOMER_COST = 10 * ORR_NODE_COST };

bool orr__is_culled(const orr__list *list, orr_scene *scene, orr__spot spot) {
    return list->culled && orr__cull_pays(orr__branch_at(scene, scene->link[spot.slot].parent)) &&
           !orr__box_overlaps(orr__node_extent(scene, spot.slot), orr__list_view(list, spot.group));
}

/// It goes by the matrices of the last picture. Rearranging the node tests it again.
static bool test_leaver(orr__mender *mend, orr__spot spot) {
    orr_scene *scene = mend->scene;
    // One that has died or changed parents is taken out anyway. To a destroy callback that draws,
    // the dead are still linked, but their content may be gone.
    bool stays = spot.group > ORR_GROUP_OUTER && !(scene->tag[spot.slot] & ORR_TAG_FREE) &&
                 scene->link[spot.slot].parent == mend->list->groups.links.items[spot.group].slot;
    if (!stays || !orr__is_culled(mend->list, scene, spot)) return true;
    mend->list->turnover++;
    return orr__add_edited(mend, spot.slot);
}

bool orr__find_leavers(orr__mender *mend) {
    orr__list *list = mend->list;
    uint32_t tests =
        TESTS_PER_CHANGE * ORR_MIN(list->turnover + 1, list->items.count + list->groups.count);
    list->turnover = 0;
    bool cheap = true;
    for (uint32_t i = 0; cheap && i < ORR_MIN(tests, list->items.count); i++) {
        if (++list->tested_item >= list->items.count) list->tested_item = 0;
        orr__item item = orr__item_at(&list->items, list->tested_item);
        if (orr__is_free(item)) continue;
        cheap = test_leaver(mend, (orr__spot){orr__group_of(item), orr__item_slot(list, item)});
    }
    for (uint32_t i = 0; cheap && i < ORR_MIN(tests, list->groups.count); i++) {
        if (++list->tested_group >= list->groups.count) list->tested_group = 0;
        cheap = test_leaver(mend, orr__spot_of_group(list, list->tested_group));
    }
    return cheap;
}

/// Adds the children that have come into sight. Once all are in it, the group is no longer partial.
static bool look_out(orr__mender *mend, orr__lookout *lookout) {
    orr__list *list = mend->list;
    orr_scene *scene = mend->scene;
    uint32_t slot = list->groups.links.items[lookout->group].slot;
    orr__indices *found = &scene->candidates;
    found->count = 0;
    if (!orr__cull_newcomers(scene, slot, orr__list_view(list, lookout->group), &lookout->memory,
                             found))
        return false;
    list->groups.groups.items[lookout->group].partial =
        found->count < orr__child_count(orr__branch_at(scene, slot));
    for (uint32_t i = 0; i < found->count; i++) {
        uint32_t child = found->items[i];
        if (!orr__is_missing(list, scene, child)) continue;
        list->turnover++;
        if (!orr__mend_spend(mend, NEWCOMER_COST) || !ORR_PUSH(list->edited, child)) return false;
    }
    return true;
}

bool orr__find_newcomers(orr__mender *mend) {
    orr__list *list = mend->list;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->lookouts.count; i++) {
        orr__lookout *lookout = &list->lookouts.items[i];
        if (orr__group_is_removed(&list->groups, lookout->group)) continue;
        if (!look_out(mend, lookout)) return false;
        if (list->groups.groups.items[lookout->group].partial)
            list->lookouts.items[kept++] = *lookout;
    }
    list->lookouts.count = kept;
    return true;
}
