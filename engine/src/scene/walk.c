#include "scene/walk.h"

#include "scene/cull.h"
#include "scene/edit.h"
#include "scene/effect.h"

enum { LONGEST_RUN = 512 };

static bool push_level(orr__visitor *visitor, uint32_t slot) {
    orr_scene *scene = visitor->scene;
    if (!ORR_RESERVE(scene->levels, scene->levels.count + 1)) return false;
    orr__level *level = &scene->levels.items[scene->levels.count];
    level->slot = slot;
    if (visitor->enter && !visitor->enter(visitor, level - 1, level)) return true;
    scene->levels.count++;

    orr__branch *branch = orr__branch_at(scene, slot);
    level->self_pending = scene->look[slot].image || branch->content;
    level->base = scene->candidates.count;
    level->next = 0;
    level->all_in_bulk = !branch->unusual;
    if (!visitor->cull || !orr__cull_pays(branch)) {
        level->children = orr__children_in_order(scene, branch);
        level->all_in_bulk &= level->children.count == orr__child_count(branch);
        return true;
    }
    bool whole = orr__cull_children(scene, slot, level->view, &scene->candidates);
    level->children = (orr__slots){NULL, scene->candidates.count - level->base};
    uint32_t culled = orr__child_count(branch) - level->children.count;
    visitor->culled += culled;
    visitor->culled_branches |= culled && branch->unusual;
    return whole;
}

/// Visits the sprites from `first` on, and returns how far it got. It stops at a node to enter.
static uint32_t visit_sprites(orr__visitor *visitor, orr__level *level, const uint32_t *slots,
                              uint32_t first, uint32_t end) {
    if (level->all_in_bulk) {
        visitor->sprites(visitor, level, slots + first, end - first);
        return end;
    }
    const uint8_t *visits = visitor->scene->visit;
    uint32_t run[LONGEST_RUN];
    size_t count = 0;
    size_t i = first;
    for (size_t stop = ORR_MIN(end, i + LONGEST_RUN); i < stop && visits[slots[i]] != ORR_ENTER;
         i++) {
        run[count] = slots[i];
        count += visits[slots[i]] == ORR_IN_BULK;
    }
    if (count) visitor->sprites(visitor, level, run, (uint32_t)count);
    return (uint32_t)i;
}

/// Visits a level up to its next child that is to be entered, or to its end.
static uint32_t advance(orr__visitor *visitor, orr__level *level) {
    const orr_scene *scene = visitor->scene;
    const orr__branch *branch = orr__branch_at(scene, level->slot);
    uint32_t count = level->children.count;
    const uint32_t *slots = level->children.items;
    if (!slots && count) slots = scene->candidates.items + level->base;
    for (;;) {
        uint32_t first = level->next;
        uint32_t end = count;
        if (level->self_pending) {
            // Children with a negative z come first, behind the node itself.
            bool behind = branch->layered && slots && first < count && scene->z[slots[first]] < 0;
            if (behind) {
                end = first + 1;
            } else {
                level->self_pending = false;
                visitor->self(visitor, level);
            }
        }
        if (!slots || first == count) return ORR_NO_SLOT;
        if (level->all_in_bulk || scene->visit[slots[first]] != ORR_ENTER) {
            level->next = visit_sprites(visitor, level, slots, first, end);
            continue;
        }
        level->next++;
        if (!orr__is_mask(scene, slots[first])) return slots[first];
    }
}

bool orr__walk(orr__visitor *visitor, uint32_t top, orr__level outer) {
    orr_scene *scene = visitor->scene;
    if (visitor->cull) orr__cull_prepare(scene);
    scene->levels.count = scene->candidates.count = 0;
    bool whole = ORR_PUSH(scene->levels, outer) && push_level(visitor, top);
    while (scene->levels.count > 1) {
        orr__level *level = &scene->levels.items[scene->levels.count - 1];
        uint32_t child = advance(visitor, level);
        if (child) {
            whole &= push_level(visitor, child);
            continue;
        }
        if (visitor->leave) visitor->leave(visitor, level);
        scene->candidates.count = level->base;
        scene->levels.count--;
    }
    return whole;
}
