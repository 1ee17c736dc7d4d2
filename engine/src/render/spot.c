#include "render/spot.h"

#include "scene/order.h"

/// Whether a spot comes before the target; `tie` if one of them lies in the other.
static inline bool precedes(orr__search *search, orr__spot spot, bool tie) {
    const orr__list *list = search->list;
    const orr_scene *scene = search->scene;
    orr__spot target = search->target;
    for (; spot.group != target.group; search->climbs++) {
        if (spot.group > target.group) {
            spot = orr__spot_of_group(list, spot.group);
        } else {
            target = orr__spot_of_group(list, target.group);
        }
    }
    if (spot.slot == target.slot) return tie;
    if (spot.group == ORR_GROUP_OUTER) return target.slot == scene->overlay;
    uint32_t parent = list->groups.links.items[spot.group].slot;
    if (spot.slot == parent) return scene->z[target.slot] >= 0;
    if (target.slot == parent) return scene->z[spot.slot] < 0;
    bool by_y = scene->y_sorted_count && orr__branch_at(scene, parent)->sort_by_y;
    return orr__comes_before(scene, by_y, spot.slot, target.slot);
}

static bool item_precedes(void *user, orr__item item) {
    orr__search *search = user;
    const orr__list *list = search->list;
    uint32_t group = orr__group_of(item);
    if (orr__is_free(item)) return precedes(search, orr__own_spot(list, group), search->after);
    orr__spot spot = {group, orr__item_slot(list, item)};
    if (group != search->target.group) {
        // A sprite with children is posed in its parent's group, but drawn among them.
        uint32_t own = orr__group_for(&list->groups, spot.slot);
        if (own) spot.group = own;
    }
    return precedes(search, spot, search->after);
}

orr__cursor orr__search_items(orr__search *search) {
    return orr__items_find(&search->list->items, item_precedes, search);
}

static bool source_precedes(orr__search *search, uint32_t index) {
    const orr__list *list = search->list;
    return precedes(search, orr__own_spot(list, list->sources.items[index].group), false);
}

static bool step_precedes(orr__search *search, uint32_t index) {
    const orr__step *step = &search->list->steps.items[index];
    return precedes(search, orr__spot_of_group(search->list, step->group), orr__step_begins(step));
}

static uint32_t bisect(orr__search *search, uint32_t end,
                       bool (*is_before)(orr__search *, uint32_t)) {
    uint32_t first = 0;
    while (first < end) {
        uint32_t middle = (first + end) / 2;
        if (is_before(search, middle)) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

uint32_t orr__search_sources(orr__search *search, uint32_t count) {
    return bisect(search, count, source_precedes);
}

uint32_t orr__search_steps(orr__search *search, uint32_t count) {
    return bisect(search, count, step_precedes);
}
