#include "scene/cull.h"

#include "core/sort.h"
#include "scene/edit.h"
#include "scene/extent.h"
#include "scene/order.h"

enum {
    WORTH_AN_INDEX = 256,
    TIDY_EVERY = 8,   ///< Searches.
    CELL = 16,        ///< Children under one box.
    REBUILD_COST = 24 ///< Of indexing a child, in tests of one.
};

/// Still children are sorted by x into strips, and each strip by y into cells. Cutting by rank
/// rather than by distance suits any spread. The rest are loose, and tested one by one.
///
/// An entry only names a candidate, which is tested where it is now. So one that has moved or gone
/// can stay where it is.
typedef struct orr__cull_index {
    uint32_t *entries;
    uint32_t entry_count, cells_per_strip;
    orr__box *cells, *strips;
    uint32_t cell_count, strip_count;
    orr__box box;
    orr__indices loose;
    uint32_t searches;
    uint64_t waste; ///< Tests of loose children that were still.
} orr__cull_index;

void orr__cull_index_destroy(orr__branch *branch) {
    orr__cull_index *index = branch->cull_index;
    if (!index) return;
    orr__free(index->entries);
    orr__free(index->cells);
    orr__free(index->loose.items);
    orr__free(index);
    branch->cull_index = NULL;
}

orr__box orr__cull_indexed_box(const orr__branch *branch) {
    return branch->cull_index ? branch->cull_index->box : ORR_EMPTY_BOX;
}

const orr__indices *orr__cull_unindexed(const orr__branch *branch) {
    return branch->cull_index ? &branch->cull_index->loose : &branch->children;
}

static void loosen(orr_scene *scene, orr__branch *parent, uint32_t slot) {
    orr__cull_index *index = parent->cull_index;
    if (!index || scene->look[slot].flags & ORR_FLAG_LOOSE) return;
    scene->look[slot].flags |= ORR_FLAG_LOOSE;
    // A list that nothing has read and tidied for so long is not worth keeping.
    bool neglected = index->loose.count > 2 * parent->children.count + WORTH_AN_INDEX;
    if (neglected || !ORR_PUSH(index->loose, slot)) orr__cull_index_destroy(parent);
}

void orr__cull_node_moved(orr_scene *scene, uint32_t slot) {
    for (; scene->tag[slot] & ORR_TAG_WATCH_CULL; slot = scene->link[slot].parent) {
        scene->tag[slot] &= ~(uint32_t)ORR_TAG_WATCH_CULL;
        orr__branch *parent = orr__branch_at(scene, scene->link[slot].parent);
        parent->extent_known = false;
        loosen(scene, parent, slot);
    }
}

void orr__cull_child_added(orr_scene *scene, uint32_t slot) {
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

static inline bool is_still(const orr_scene *scene, uint32_t slot) {
    orr_vec2 now = scene->now.position[slot];
    orr_vec2 before = scene->before.position[slot];
    return (now.x == before.x) & (now.y == before.y);
}

/// A child while the index is built.
typedef struct item {
    orr__box box;
    uint32_t slot;
} item;

/// Splits the children into the loose and the rest, which it watches and stores in `items`.
static bool sift_children(orr_scene *scene, const orr__branch *branch, orr__cull_index *index,
                          item *items) {
    for (uint32_t place = branch->first; place < branch->children.count; place++) {
        uint32_t slot = branch->children.items[place];
        if (!slot) continue;
        orr__box box = orr__node_extent(scene, slot);
        // One that is everywhere would spoil the box of its cell.
        if (is_still(scene, slot) && box.max_x < ORR_EVERYWHERE.max_x) {
            scene->look[slot].flags &= ~(uint32_t)ORR_FLAG_LOOSE;
            scene->tag[slot] |= ORR_TAG_WATCH_CULL;
            if (!orr__box_is_empty(box)) items[index->entry_count++] = (item){box, slot};
        } else {
            scene->look[slot].flags |= ORR_FLAG_LOOSE;
            if (!ORR_PUSH(index->loose, slot)) return false;
        }
    }
    return true;
}

static void fill_strip(orr__cull_index *index, const item *items, uint64_t *pairs, uint32_t strip) {
    uint32_t first = strip * index->cells_per_strip * CELL;
    uint32_t end = ORR_MIN(first + index->cells_per_strip * CELL, index->entry_count);
    for (uint32_t i = first; i < end; i++) {
        const orr__box *box = &items[(uint32_t)pairs[i]].box;
        pairs[i] = orr__pair(orr__float_key(box->min_y + box->max_y), (uint32_t)pairs[i]);
    }
    orr__sort_pairs(pairs + first, pairs + index->entry_count, end - first);

    index->strips[strip] = ORR_EMPTY_BOX;
    for (uint32_t i = first; i < end; i++) {
        const item *child = &items[(uint32_t)pairs[i]];
        orr__box *cell = &index->cells[i / CELL];
        *cell = i % CELL ? orr__box_union(*cell, child->box) : child->box;
        index->strips[strip] = orr__box_union(index->strips[strip], child->box);
        index->entries[i] = child->slot;
    }
    index->box = orr__box_union(index->box, index->strips[strip]);
}

static bool fill_index(orr__cull_index *index, const item *items) {
    uint32_t count = index->entry_count;
    index->box = ORR_EMPTY_BOX;
    index->cell_count = (count + CELL - 1) / CELL;
    index->cells_per_strip = (uint32_t)sqrt(index->cell_count) + 1;
    index->strip_count = (index->cell_count + index->cells_per_strip - 1) / index->cells_per_strip;
    index->entries = orr__realloc(NULL, count, sizeof *index->entries);
    index->cells = orr__realloc(NULL, index->cell_count + index->strip_count, sizeof(orr__box));
    uint64_t *pairs = orr__realloc(NULL, 2 * (size_t)count, sizeof *pairs);
    bool allocated = index->entries && index->cells && pairs;
    if (allocated) {
        index->strips = index->cells + index->cell_count;
        for (uint32_t i = 0; i < count; i++) {
            pairs[i] = orr__pair(orr__float_key(items[i].box.min_x + items[i].box.max_x), i);
        }
        orr__sort_pairs(pairs, pairs + count, count);
        for (uint32_t i = 0; i < index->strip_count; i++) fill_strip(index, items, pairs, i);
    }
    orr__free(pairs);
    return allocated;
}

/// On failure the branch has no index, and its children are tested one by one.
static void build_index(orr_scene *scene, orr__branch *branch) {
    orr__cull_index_destroy(branch);
    orr__cull_index *index = branch->cull_index = orr__alloc(1, sizeof *index);
    item *items = index ? orr__realloc(NULL, orr__child_count(branch), sizeof *items) : NULL;
    // With room for all to come loose, nothing is allocated as they do.
    if (!items || !ORR_RESERVE(index->loose, orr__child_count(branch) + WORTH_AN_INDEX) ||
        !sift_children(scene, branch, index, items) || !fill_index(index, items)) {
        orr__cull_index_destroy(branch);
    }
    orr__free(items);
}

/// Appends those of `slots` that are children of `parent` and may touch the view.
static bool test_children(orr_scene *scene, uint32_t parent, orr__slots slots, orr__box view,
                          orr__indices *found) {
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
        if (scene->link[slot].parent != parent) continue;
        if (radius < INFINITY || orr__box_overlaps(orr__node_extent(scene, slot), view))
            *next++ = slot;
    }
    found->count = (uint32_t)(next - found->items);
    return true;
}

static bool search_index(orr_scene *scene, const orr__branch *branch, orr__box view,
                         orr__indices *found) {
    const orr__cull_index *index = branch->cull_index;
    for (uint32_t strip = 0; strip < index->strip_count; strip++) {
        if (!orr__box_overlaps(index->strips[strip], view)) continue;
        uint32_t first = strip * index->cells_per_strip;
        uint32_t end = ORR_MIN(first + index->cells_per_strip, index->cell_count);
        for (uint32_t cell = first; cell < end; cell++) {
            if (!orr__box_overlaps(index->cells[cell], view)) continue;
            orr__slots slots = {index->entries + cell * CELL,
                                ORR_MIN(CELL, index->entry_count - cell * CELL)};
            if (!test_children(scene, branch->slot, slots, view, found)) return false;
        }
    }
    return true;
}

/// Drops former children from the loose list, and counts the tests that an index would save.
static void tidy_loose(const orr_scene *scene, const orr__branch *branch) {
    orr__cull_index *index = branch->cull_index;
    uint32_t *loose = index->loose.items;
    uint32_t kept = 0;
    uint32_t still = 0;
    for (uint32_t i = 0; i < index->loose.count; i++) {
        loose[kept] = loose[i];
        kept += scene->link[loose[i]].parent == branch->slot;
        still += is_still(scene, loose[i]);
    }
    index->loose.count = kept;
    // A slot that leaves and comes back is listed twice, so a list too long must be mostly waste.
    uint32_t wasted = kept > branch->children.count ? kept : still;
    if (wasted > 4 * CELL) index->waste += (uint64_t)wasted * TIDY_EVERY;
}

bool orr__cull_children(orr_scene *scene, uint32_t slot, orr__box view, orr__indices *found) {
    orr__branch *branch = orr__branch_at(scene, slot);
    uint64_t children = orr__child_count(branch);
    const orr__cull_index *index = branch->cull_index;
    if (index ? index->waste > REBUILD_COST * children : children >= WORTH_AN_INDEX) {
        build_index(scene, branch);
        index = branch->cull_index;
    }
    if (!index)
        return test_children(scene, slot, orr__children_in_order(scene, branch), view, found);

    uint32_t base = found->count;
    if (++branch->cull_index->searches % TIDY_EVERY == 0) tidy_loose(scene, branch);
    orr__slots loose = {index->loose.items, index->loose.count};
    bool whole =
        search_index(scene, branch, view, found) && test_children(scene, slot, loose, view, found);
    if (found->count > base) {
        found->count =
            base + orr__sort_children(scene, branch, found->items + base, found->count - base);
    }
    return whole;
}
