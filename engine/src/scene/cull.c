#include "scene/cull.h"

#include "scene/cull_index.h"
#include "scene/edit.h"
#include "scene/extent.h"
#include "scene/order.h"

/// Of indexing a child, in tests of one.
enum { REBUILD_COST = 24 };

orr__box orr__cull_indexed_box(const orr__branch *branch) {
    return branch->cull_index ? branch->cull_index->box : ORR_EMPTY_BOX;
}

const orr__indices *orr__cull_unindexed(const orr__branch *branch) {
    return branch->cull_index ? &branch->cull_index->loose : &branch->children;
}

void orr__cull_node_moved(orr_scene *scene, uint32_t slot) {
    for (; scene->tag[slot] & ORR_TAG_WATCH_CULL; slot = scene->link[slot].parent) {
        scene->tag[slot] &= ~(uint32_t)ORR_TAG_WATCH_CULL;
        orr__branch *parent = orr__branch_at(scene, scene->link[slot].parent);
        parent->extent_known = false;
        orr__cull_index_loosen(scene, parent, slot);
    }
}

void orr__cull_child_added(orr_scene *scene, uint32_t slot) {
    orr__cull_index_add(scene, orr__branch_at(scene, scene->link[slot].parent), slot);
    scene->tag[slot] |= ORR_TAG_WATCH_CULL;
    orr__cull_node_moved(scene, slot);
}

void orr__cull_node_reshaped(orr_scene *scene, uint32_t slot) {
    float radius = orr__node_radius(scene, slot);
    if (scene->branch_of[slot]) {
        orr__branch_at(scene, slot)->extent_known = false;
    } else if (radius <= scene->radius[slot]) {
        scene->radius[slot] = radius;
        return;
    }
    scene->radius[slot] = radius;
    orr__cull_node_moved(scene, slot);
}

void orr__cull_prepare(orr_scene *scene) {
    if (scene->reshapes_seen == scene->images.reshapes) return;
    scene->reshapes_seen = scene->images.reshapes;
    for (uint32_t slot = ORR_ROOT_SLOT; slot < scene->slot_count; slot++) {
        if (!(scene->tag[slot] & ORR_TAG_FREE)) orr__cull_node_reshaped(scene, slot);
    }
}

/// Appends those of `slots` that may touch the view.
static bool test_children(orr_scene *scene, orr__slots slots, orr__box view, orr__indices *found) {
    if (!ORR_RESERVE(*found, (size_t)found->count + slots.count + 1)) return false;
    uint32_t *next = found->items + found->count;
    // Where nothing glides, reading the same array twice spares the cache.
    const orr__poses now = scene->now;
    const orr__poses before = {scene->gliding[ORR_POSITION] ? scene->before.position : now.position,
                               NULL, scene->gliding[ORR_SCALE] ? scene->before.scale : now.scale};
    for (size_t i = 0; i < slots.count; i++) {
        uint32_t slot = slots.items[i];
        // A branch's radius is infinite, which passes this first test.
        float radius = scene->radius[slot];
        orr__box box = orr__leaf_extent(&now, &before, slot, radius);
        if ((box.max_x < view.min_x) | (box.min_x > view.max_x) | (box.max_y < view.min_y) |
            (box.min_y > view.max_y))
            continue;
        if (slot == ORR_NO_SLOT) continue;
        if (radius < INFINITY || orr__box_overlaps(orr__node_extent(scene, slot), view))
            *next++ = slot;
    }
    found->count = (uint32_t)(next - found->items);
    return true;
}

static bool search_index(orr_scene *scene, const orr__cull_index *index, orr__box view,
                         orr__indices *found) {
    for (size_t strip = 0; strip < index->strip_count; strip++) {
        if (!orr__box_overlaps(index->strips[strip].box, view)) continue;
        size_t first = strip * index->cells_per_strip;
        for (size_t cell = first; cell < first + index->strips[strip].count; cell++) {
            if (!orr__box_overlaps(index->cells[cell].box, view)) continue;
            orr__slots slots = {index->entries + cell * ORR_CELL_ROOM, index->cells[cell].count};
            if (!test_children(scene, slots, view, found)) return false;
        }
    }
    return test_children(scene, (orr__slots){index->loose.items, index->loose.count}, view, found);
}

bool orr__cull_children(orr_scene *scene, uint32_t slot, orr__box view, orr__indices *found) {
    orr__branch *branch = orr__branch_at(scene, slot);
    uint64_t children = orr__child_count(branch);
    orr__cull_index *index = branch->cull_index;
    if (index ? index->waste > REBUILD_COST * children : children >= ORR_CROWD) {
        orr__cull_index_build(scene, branch);
        index = branch->cull_index;
    }
    // The extent of a crowd that was restless is worth finding again.
    if (branch->measured >= ORR_CROWD && orr__cull_unindexed(branch)->count < ORR_CROWD) {
        branch->measured = 0;
        orr__cull_node_reshaped(scene, slot);
    }
    if (!index) return test_children(scene, orr__children_in_order(scene, branch), view, found);

    uint32_t base = found->count;
    orr__cull_index_settle(scene, index);
    bool whole = search_index(scene, index, view, found);
    if (found->count > base) {
        found->count =
            base + orr__sort_children(scene, branch, found->items + base, found->count - base);
    }
    return whole;
}
