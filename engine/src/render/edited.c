// Finding the nodes for which a kept draw list must be mended.
#include "render/mend.h"
#include "scene/edit.h"

/// The cost of taking one out or putting it in.
enum { NODE_COST = 100 };

/// Adds a node to those to mend, unless it is marked in the scene's scratch as one already.
static bool add_edited(orr__mender *mend, uint32_t slot) {
    orr__list *list = mend->list;
    orr_scene *scene = mend->scene;
    if (orr__bit(scene->slot_scratch, slot)) return true;
    if (slot == list->subject.top || slot == scene->overlay || !orr__mend_spend(mend, NODE_COST) ||
        !ORR_PUSH(list->edited, slot)) {
        return false;
    }
    orr__bit_set(scene->slot_scratch, slot);
    if (slot < list->heights.count) list->heights.items[slot] = scene->now.position[slot].y;
    for (uint32_t at = slot; at && scene->branch_of[slot];
         at = orr__node_next(scene, slot, at, true)) {
        if (!orr__mend_spend(mend,
                             (uint64_t)NODE_COST * orr__child_count(orr__branch_at(scene, at))))
            return false;
    }
    return true;
}

void orr__list_note_heights(orr__list *list, const orr_scene *scene) {
    if (!scene->y_sorted_count || !list->complete || !list->mendable) {
        list->heights.count = 0;
    } else if (ORR_RESERVE(list->heights, scene->slot_capacity)) {
        for (uint32_t slot = list->heights.count; slot < scene->slot_count; slot++)
            list->heights.items[slot] = scene->now.position[slot].y;
        list->heights.count = scene->slot_count;
    } else {
        list->complete = false;
    }
}

/// Adds the nodes that have moved in y under a parent that sorts by it.
static bool add_risen(orr__mender *mend) {
    orr__list *list = mend->list;
    const orr_scene *scene = mend->scene;
    if (!scene->y_sorted_count || scene->column_marks[ORR_POSITION] < list->least_mark) return true;
    const uint8_t *marks = scene->marks[ORR_POSITION];
    for (uint32_t first = 0; first < list->heights.count; first += ORR_PIECE) {
        if (!orr__eight_marks(marks + first / ORR_BLOCK, list->least_mark)) continue;
        uint32_t end = ORR_MIN(first + ORR_PIECE, list->heights.count);
        for (uint32_t slot = first; slot < end; slot++) {
            float y = scene->now.position[slot].y;
            if (y == list->heights.items[slot]) continue;
            list->heights.items[slot] = y;
            if (orr__branch_at(scene, scene->link[slot].parent)->sort_by_y &&
                !add_edited(mend, slot))
                return false;
        }
    }
    return list->mendable;
}

bool orr__find_edited(orr__mender *mend) {
    orr__list *list = mend->list;
    const orr__journal *journal = &mend->scene->rearranged;
    list->edited.count = 0;
    bool cheap = orr__journal_reaches(journal, list->rearranged);
    while (cheap && list->rearranged < journal->count)
        cheap = add_edited(mend, *orr__journal_at(journal, list->rearranged++));
    cheap = cheap && add_risen(mend);
    for (uint32_t i = 0; i < list->edited.count; i++)
        orr__bit_clear(mend->scene->slot_scratch, list->edited.items[i]);
    return cheap;
}
