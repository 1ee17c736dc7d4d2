// Finding the nodes for which a kept draw list must be mended.
#include "render/mend.h"
#include "scene/edit.h"

/// Those that it has added are marked in the scene's scratch.
bool orr__add_edited(orr__mender *mend, uint32_t slot) {
    orr__list *list = mend->list;
    orr_scene *scene = mend->scene;
    if (orr__bit(scene->slot_scratch, slot)) return true;
    if (slot == list->subject.top || slot == scene->overlay ||
        !orr__mend_spend(mend, ORR_NODE_COST) || !ORR_PUSH(list->edited, slot)) {
        return false;
    }
    orr__bit_set(scene->slot_scratch, slot);
    for (uint32_t at = slot; at && scene->branch_of[slot];
         at = orr__node_next(scene, slot, at, true)) {
        uint64_t children = orr__child_count(orr__branch_at(scene, at));
        if (!orr__mend_spend(mend, ORR_NODE_COST * children)) return false;
    }
    return true;
}

/// Adds a node if it has moved in y since it was listed, under a parent that sorts by that.
static bool check_height(orr__mender *mend, uint32_t slot, float *height) {
    const orr_scene *scene = mend->scene;
    float y = scene->now.position[slot].y;
    if (y == *height) return true;
    *height = y;
    return !orr__branch_at(scene, scene->link[slot].parent)->sort_by_y ||
           orr__add_edited(mend, slot);
}

static bool add_moved_in_y(orr__mender *mend) {
    orr__list *list = mend->list;
    const orr_scene *scene = mend->scene;
    if (!scene->y_sorted_count || scene->column_marks[ORR_POSITION] < list->least_mark) return true;
    const uint8_t *marks = scene->marks[ORR_POSITION];
    const uint32_t seats = ORR_MIN(list->heights.count, orr__seat_count(&list->seats, scene));
    for (uint32_t first = 0; first < seats; first += ORR_PIECE) {
        if (list->seats.by_slot && !orr__eight_marks(marks + first / ORR_BLOCK, list->least_mark))
            continue;
        for (uint32_t seat = first; seat < ORR_MIN(first + ORR_PIECE, seats); seat++) {
            uint32_t slot = orr__slot_in(&list->seats, seat);
            if (marks[slot >> ORR_BLOCK_SHIFT] >= list->least_mark &&
                !check_height(mend, slot, &list->heights.items[seat]))
                return false;
        }
    }
    for (uint32_t group = ORR_GROUP_OUTER + 1; group < list->groups.count; group++) {
        const orr__group_link *link = &list->groups.links.items[group];
        if (link->parent > ORR_GROUP_OUTER &&
            marks[link->slot >> ORR_BLOCK_SHIFT] >= list->least_mark &&
            !check_height(mend, link->slot, &list->groups.groups.items[group].height)) {
            return false;
        }
    }
    return true;
}

bool orr__find_edited(orr__mender *mend) {
    orr__list *list = mend->list;
    const orr__journal *journal = &mend->scene->rearranged;
    list->edited.count = 0;
    bool cheap = orr__journal_reaches(journal, list->rearranged);
    while (cheap && list->rearranged < journal->count)
        cheap = orr__add_edited(mend, *orr__journal_at(journal, list->rearranged++));
    cheap = cheap && add_moved_in_y(mend) && (!list->culled || orr__find_leavers(mend));
    for (uint32_t i = 0; i < list->edited.count; i++)
        orr__bit_clear(mend->scene->slot_scratch, list->edited.items[i]);
    return cheap;
}
