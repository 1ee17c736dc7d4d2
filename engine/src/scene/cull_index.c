#include "scene/cull_index.h"

#include "scene/edit.h"
#include "scene/extent.h"

/// Searches, for each loose child.
enum { SETTLE_EVERY = 8 };

/// A child's `cull_place` is in the tree, or with this bit in `loose`. An empty one is nowhere.
#define LOOSE 0x80000000u
#define NOWHERE (LOOSE - 1)

void orr__cull_index_destroy(orr__branch *branch) {
    orr__cull_index *index = branch->cull_index;
    if (!index) return;
    orr__cull_tree_destroy(&index->tree);
    orr__free(index->loose.items);
    orr__free(index);
    branch->cull_index = NULL;
}

static bool push_loose(orr_scene *scene, orr__cull_index *index, uint32_t slot) {
    scene->cull_place[slot] = LOOSE | index->loose.count;
    return ORR_PUSH(index->loose, slot);
}

static void take_out(orr_scene *scene, orr__cull_index *index, uint32_t slot) {
    uint32_t place = scene->cull_place[slot];
    if (place & LOOSE) {
        uint32_t last = index->loose.items[--index->loose.count];
        index->loose.items[place & ~LOOSE] = last;
        scene->cull_place[last] = place;
    } else if (place != NOWHERE) {
        orr__cull_tree_remove(&index->tree, place);
        index->departures++;
    }
    scene->cull_place[slot] = NOWHERE;
}

void orr__cull_index_add(orr_scene *scene, orr__branch *parent, uint32_t slot) {
    if (parent->cull_index && !push_loose(scene, parent->cull_index, slot))
        orr__cull_index_destroy(parent);
}

void orr__cull_index_remove(orr_scene *scene, const orr__branch *parent, uint32_t slot) {
    if (parent->cull_index) take_out(scene, parent->cull_index, slot);
}

void orr__cull_index_loosen(orr_scene *scene, orr__branch *parent, uint32_t slot) {
    if (!parent->cull_index || scene->cull_place[slot] & LOOSE) return;
    take_out(scene, parent->cull_index, slot);
    orr__cull_index_add(scene, parent, slot);
}

/// Whether a child belongs in the tree, and its box if so. One that is everywhere would spoil it.
static inline bool is_at_rest(orr_scene *scene, uint32_t slot, orr__box *box) {
    if (!orr__same_point(scene->now.position[slot], scene->before.position[slot])) return false;
    *box = orr__node_extent(scene, slot);
    return box->max_x < ORR_EVERYWHERE.max_x;
}

/// Sets the loose children apart, and watches the rest. Returns how many it stored in `items`.
static uint32_t sift_children(orr_scene *scene, const orr__branch *branch, orr__cull_item *items) {
    uint32_t count = 0;
    for (uint32_t place = branch->first; place < branch->children.count; place++) {
        orr__cull_item child = {.id = branch->children.items[place]};
        if (!child.id) continue;
        if (is_at_rest(scene, child.id, &child.box)) {
            scene->tag[child.id] |= ORR_TAG_WATCH_CULL;
            scene->cull_place[child.id] = NOWHERE;
            if (!orr__box_is_empty(child.box)) items[count++] = child;
        } else {
            push_loose(scene, branch->cull_index, child.id);
        }
    }
    return count;
}

static void build(orr_scene *scene, orr__branch *branch) {
    orr__cull_index_destroy(branch);
    uint32_t children = orr__child_count(branch);
    orr__cull_index *index = branch->cull_index = orr__alloc(1, sizeof *index);
    orr__cull_item *items = index ? orr__realloc(NULL, children, sizeof *items) : NULL;
    // With room for all to come loose, nothing is allocated as they do.
    if (items && ORR_RESERVE(index->loose, children + children / 8) &&
        orr__cull_tree_build(scene, &index->tree, items, sift_children(scene, branch, items))) {
        index->most_children = children;
        index->stamp = ++scene->cull_stamps;
    } else {
        orr__cull_index_destroy(branch);
    }
    orr__free(items);
}

/// Checks a cell for each child that has left one. The children of thin cells find others.
static void sweep(orr_scene *scene, orr__cull_index *index) {
    for (uint32_t turns = ORR_MIN(index->departures, index->tree.cells.count); turns > 0; turns--) {
        uint32_t evicted[ORR_CULL_ROOM];
        if (!ORR_RESERVE(index->loose, index->loose.count + ORR_CULL_ROOM)) return;
        uint32_t count = orr__cull_tree_sweep(&index->tree, evicted);
        for (uint32_t i = 0; i < count; i++) push_loose(scene, index, evicted[i]);
    }
}

/// Takes the next loose child out if it is at rest. Gives whether it is then to join the tree.
static bool take_next_at_rest(orr_scene *scene, orr__cull_index *index, orr__cull_item *child) {
    // Backwards, so that the one that fills a gap has had its turn.
    if (index->cursor == 0 || index->cursor > index->loose.count)
        index->cursor = index->loose.count;
    child->id = index->loose.items[--index->cursor];
    // A container that turns on the spot would leave again in the next tick.
    bool turning = scene->branch_of[child->id] && scene->changed_tick[child->id] == scene->tick;
    if (turning || !is_at_rest(scene, child->id, &child->box)) return false;
    take_out(scene, index, child->id);
    index->stamp = ++scene->cull_stamps;
    scene->tag[child->id] |= ORR_TAG_WATCH_CULL;
    return !orr__box_is_empty(child->box);
}

/// Offers a share of the loose children to the tree, and as many more as have left it.
static bool settle(orr_scene *scene, orr__cull_index *index) {
    uint32_t share = (index->loose.count + SETTLE_EVERY - 1) / SETTLE_EVERY;
    for (uint32_t turns = ORR_MIN(share + index->departures, index->loose.count); turns > 0;) {
        orr__cull_item batch[ORR_CULL_BATCH];
        uint32_t count = 0;
        for (; turns > 0 && count < ORR_CULL_BATCH; turns--)
            count += take_next_at_rest(scene, index, &batch[count]);
        if (!orr__cull_tree_insert(scene, &index->tree, batch, count)) return false;
    }
    index->departures = 0;
    return true;
}

void orr__cull_index_update(orr_scene *scene, orr__branch *branch) {
    orr__cull_index *index = branch->cull_index;
    uint32_t children = orr__child_count(branch);
    // When most children are new, as after loading a level, building is quicker than inserting.
    if (!index || children > 2 * index->most_children) {
        build(scene, branch);
        return;
    }
    index->most_children = ORR_MAX(index->most_children, children);
    sweep(scene, index);
    if (!settle(scene, index)) orr__cull_index_destroy(branch);
}
