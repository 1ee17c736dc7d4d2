// Comparing places in the draw order, which lets a list be searched for where something belongs.
#ifndef ORR_RENDER_SPOT_H
#define ORR_RENDER_SPOT_H

#include "render/list.h"

/// A child of a group's node, with all below it; or, with the slot of that node, what it draws
/// itself.
typedef struct orr__spot {
    uint32_t group, slot;
} orr__spot;

/// The list must be open for editing, and hold nothing that has since been rearranged.
typedef struct orr__search {
    const orr__list *list;
    const orr_scene *scene;
    orr__spot target;
    bool after;      ///< What lies in the target comes before the gap that is sought.
    uint64_t climbs; ///< Counts the levels that comparisons have gone up.
} orr__search;

/// A group's node, in its parent.
static inline orr__spot orr__spot_of_group(const orr__list *list, uint32_t group) {
    const orr__group_link *link = &list->groups.links.items[group];
    return (orr__spot){link->parent, link->slot};
}

/// What a group's node draws itself.
static inline orr__spot orr__own_spot(const orr__list *list, uint32_t group) {
    return (orr__spot){group, list->groups.links.items[group].slot};
}

/// Each gives the gap at the search's target, among the list's items, its sources or its steps.
orr__cursor orr__search_items(orr__search *search);
uint32_t orr__search_sources(orr__search *search, uint32_t count);
uint32_t orr__search_steps(orr__search *search, uint32_t count);

#endif
