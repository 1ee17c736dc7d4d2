#include "scene/cull_index.h"

#include "core/sort.h"
#include "scene/edit.h"
#include "scene/extent.h"

enum {
    CELL_FILL = 10,  ///< Children in a new cell.
    NEIGHBOURS = 2,  ///< Cells on each side that take in what does not fit.
    SETTLE_EVERY = 8 ///< Searches, for each loose child.
};

/// A child's `cull_place` is in `entries`, or with this bit in `loose`. An empty one is nowhere.
#define LOOSE 0x80000000u
#define NOWHERE (LOOSE - 1)

void orr__cull_index_destroy(orr__branch *branch) {
    orr__cull_index *index = branch->cull_index;
    if (!index) return;
    orr__free(index->entries);
    orr__free(index->strips);
    orr__free(index->loose.items);
    orr__free(index);
    branch->cull_index = NULL;
}

static bool push_loose(orr_scene *scene, orr__cull_index *index, uint32_t slot) {
    scene->cull_place[slot] = LOOSE | index->loose.count;
    return ORR_PUSH(index->loose, slot);
}

/// The last of its cell, or of the loose, takes its place.
static void take_out(orr_scene *scene, orr__cull_index *index, uint32_t slot) {
    uint32_t place = scene->cull_place[slot];
    if (place == NOWHERE) return;
    uint32_t last;
    if (place & LOOSE) {
        last = index->loose.items[place & ~LOOSE] = index->loose.items[--index->loose.count];
    } else {
        uint32_t cell = place / ORR_CELL_ROOM;
        last = index->entries[place] =
            index->entries[cell * ORR_CELL_ROOM + --index->cells[cell].count];
    }
    scene->cull_place[last] = place;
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

static uint32_t key_x(orr__box box) {
    return orr__float_key(box.min_x + box.max_x);
}

static uint32_t key_y(orr__box box) {
    return orr__float_key(box.min_y + box.max_y);
}

static void enter_cell(orr_scene *scene, orr__cull_index *index, uint32_t cell, uint32_t slot,
                       orr__box box) {
    orr__cull_area *strip = &index->strips[cell / index->cells_per_strip];
    orr__cull_area *area = &index->cells[cell];
    uint32_t place = scene->cull_place[slot] = cell * ORR_CELL_ROOM + area->count++;
    index->entries[place] = slot;
    area->box = orr__box_union(area->box, box);
    strip->box = orr__box_union(strip->box, box);
    index->box = orr__box_union(index->box, box);
}

/// Whether a child belongs in a cell, and its box if so. One that is everywhere would spoil it.
static inline bool is_at_rest(orr_scene *scene, uint32_t slot, orr__box *box) {
    if (!orr__same_point(scene->now.position[slot], scene->before.position[slot])) return false;
    *box = orr__node_extent(scene, slot);
    return box->max_x < ORR_EVERYWHERE.max_x;
}

/// A child while the index is built.
typedef struct item {
    orr__box box;
    uint32_t slot;
} item;

/// Sets the loose children apart, and watches the rest. Returns how many it stored in `items`.
static uint32_t sift_children(orr_scene *scene, const orr__branch *branch, item *items) {
    uint32_t count = 0;
    for (uint32_t place = branch->first; place < branch->children.count; place++) {
        item child = {.slot = branch->children.items[place]};
        if (!child.slot) continue;
        if (is_at_rest(scene, child.slot, &child.box)) {
            scene->tag[child.slot] |= ORR_TAG_WATCH_CULL;
            scene->cull_place[child.slot] = NOWHERE;
            if (!orr__box_is_empty(child.box)) items[count++] = child;
        } else {
            push_loose(scene, branch->cull_index, child.slot);
        }
    }
    return count;
}

/// `pairs` are the strip's children, sorted by x.
static void fill_strip(orr_scene *scene, orr__cull_index *index, uint32_t strip, const item *items,
                       uint64_t *pairs, uint64_t *scratch, uint32_t count) {
    index->strips[strip] = (orr__cull_area){ORR_EMPTY_BOX, (uint32_t)(pairs[count - 1] >> 32),
                                            (count + CELL_FILL - 1) / CELL_FILL};
    for (uint32_t i = 0; i < count; i++) {
        pairs[i] = orr__pair(key_y(items[(uint32_t)pairs[i]].box), (uint32_t)pairs[i]);
    }
    orr__sort_pairs(pairs, scratch, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t cell = strip * index->cells_per_strip + i / CELL_FILL;
        const item *child = &items[(uint32_t)pairs[i]];
        if (i % CELL_FILL == 0) index->cells[cell] = (orr__cull_area){.box = ORR_EMPTY_BOX};
        index->cells[cell].key = (uint32_t)(pairs[i] >> 32);
        enter_cell(scene, index, cell, child->slot, child->box);
    }
}

static bool fill_index(orr_scene *scene, orr__cull_index *index, const item *items,
                       uint32_t count) {
    size_t cells = (count + CELL_FILL - 1) / CELL_FILL;
    index->cells_per_strip = (uint32_t)sqrt((double)cells) + 1;
    uint32_t per_strip = index->cells_per_strip * CELL_FILL;
    index->strip_count = (count + per_strip - 1) / per_strip;
    index->box = ORR_EMPTY_BOX;
    index->entries = orr__realloc(NULL, cells * ORR_CELL_ROOM, sizeof *index->entries);
    index->strips = orr__realloc(NULL, index->strip_count + cells, sizeof *index->strips);
    uint64_t *pairs = orr__realloc(NULL, 2 * (size_t)count, sizeof *pairs);
    bool allocated = index->entries && index->strips && pairs;
    if (allocated) {
        index->cells = index->strips + index->strip_count;
        for (uint32_t i = 0; i < count; i++) pairs[i] = orr__pair(key_x(items[i].box), i);
        orr__sort_pairs(pairs, pairs + count, count);
        for (uint32_t first = 0; first < count; first += per_strip) {
            fill_strip(scene, index, first / per_strip, items, pairs + first, pairs + count,
                       ORR_MIN(per_strip, count - first));
        }
    }
    index->built_box = index->box;
    orr__free(pairs);
    return allocated;
}

void orr__cull_index_build(orr_scene *scene, orr__branch *branch) {
    orr__cull_index_destroy(branch);
    size_t children = orr__child_count(branch);
    orr__cull_index *index = branch->cull_index = orr__alloc(1, sizeof *index);
    item *items = index ? orr__realloc(NULL, children, sizeof *items) : NULL;
    // With room for all to come loose, nothing is allocated as they do.
    if (!items || !ORR_RESERVE(index->loose, children + children / 8) ||
        !fill_index(scene, index, items, sift_children(scene, branch, items))) {
        orr__cull_index_destroy(branch);
    }
    orr__free(items);
}

/// The first area whose key is at least this one, or else the last.
static uint32_t find_area(const orr__cull_area *areas, uint32_t count, uint32_t key) {
    uint32_t first = 0;
    for (; count > 1; count -= count / 2)
        first += areas[first + count / 2 - 1].key < key ? count / 2 : 0;
    return first;
}

/// Gives false if no cell near a box has room. What lies far out would stretch a cell, and waits.
static bool find_cell(const orr__cull_index *index, orr__box box, uint32_t *cell) {
    if (!index->strip_count || !orr__box_overlaps(box, index->built_box)) return false;
    uint32_t strip = find_area(index->strips, index->strip_count, key_x(box));
    uint32_t base = strip * index->cells_per_strip;
    uint32_t count = index->strips[strip].count;
    uint32_t own = find_area(index->cells + base, count, key_y(box));
    for (uint32_t i = 0; i <= 2 * NEIGHBOURS; i++) {
        uint32_t near = i % 2 ? own + (i + 1) / 2 : own - i / 2;
        *cell = base + near;
        if (near < count && index->cells[*cell].count < ORR_CELL_ROOM) return true;
    }
    return false;
}

void orr__cull_index_settle(orr_scene *scene, orr__cull_index *index) {
    uint32_t left_over = 0;
    for (uint32_t turns = (index->loose.count + SETTLE_EVERY - 1) / SETTLE_EVERY; turns > 0;
         turns--) {
        // Backwards, so that the one that fills a gap has had its turn.
        if (index->cursor == 0 || index->cursor > index->loose.count)
            index->cursor = index->loose.count;
        uint32_t slot = index->loose.items[--index->cursor];
        orr__box box;
        uint32_t cell = 0;
        if (!is_at_rest(scene, slot, &box)) continue;
        bool empty = orr__box_is_empty(box);
        if (!empty && !find_cell(index, box, &cell)) {
            left_over++;
            continue;
        }
        take_out(scene, index, slot);
        scene->tag[slot] |= ORR_TAG_WATCH_CULL;
        if (!empty) enter_cell(scene, index, cell, slot, box);
    }
    // A few are not worth a rebuild, however long they stay.
    if (left_over > ORR_CELL_ROOM) index->waste += (uint64_t)left_over * SETTLE_EVERY;
}
