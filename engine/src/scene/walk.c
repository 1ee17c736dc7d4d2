#include "scene/walk.h"

#include "scene/cull.h"
#include "scene/edit.h"
#include "scene/effect.h"

/// Copies a level's children to the candidates, without the holes between them.
static bool skip_holes(orr_scene *scene, orr__level *level) {
    orr__slots children = level->children;
    level->children = (orr__slots){0};
    if (!ORR_RESERVE(scene->candidates, (size_t)level->base + children.count)) return false;
    uint32_t *kept = scene->candidates.items + level->base;
    size_t count = 0;
    for (size_t i = 0; i < children.count; i++) {
        uint32_t slot = children.items[i];
        kept[count] = slot;
        count += slot != ORR_NO_SLOT;
    }
    level->children.count = (uint32_t)count;
    scene->candidates.count += (uint32_t)count;
    return true;
}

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
    if (!visitor->cull || !orr__cull_pays(branch)) {
        level->children = orr__children_in_order(scene, branch);
        return level->children.count == orr__child_count(branch) || skip_holes(scene, level);
    }
    bool whole = orr__cull_children(scene, slot, level->view, &scene->candidates);
    level->children = (orr__slots){NULL, scene->candidates.count - level->base};
    uint32_t culled = orr__child_count(branch) - level->children.count;
    visitor->culled += culled;
    visitor->culled_branches |= culled && branch->unusual;
    return whole;
}

/// Where the run of usual sprites that starts at `first` ends.
static uint32_t end_of_run(const orr_scene *scene, const orr__branch *branch, const uint32_t *slots,
                           uint32_t first, uint32_t end) {
    if (!branch->unusual) return end;
    while (first < end && orr__node_is_usual(scene, slots[first])) first++;
    return first;
}

static bool is_entered(const orr_scene *scene, uint32_t slot) {
    if (!scene->branch_of[slot] || scene->look[slot].flags & ORR_FLAG_HIDDEN) return false;
    const orr__effect *effect = orr__branch_at(scene, slot)->effect;
    return !effect || !effect->masks;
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
        end = end_of_run(scene, branch, slots, first, end);
        level->next = ORR_MAX(end, first + 1);
        if (end > first) {
            visitor->sprites(visitor, level, slots + first, end - first);
        } else if (is_entered(scene, slots[first])) {
            return slots[first];
        }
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
