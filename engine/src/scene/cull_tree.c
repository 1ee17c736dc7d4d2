#include "scene/cull_tree.h"

#include "core/kernel.h"
#include "core/sort.h"
#include "scene/extent.h"

#include <float.h>

enum {
    ROOM = ORR_CULL_ROOM,
    FILL = 10,  ///< Entries in each cell and fork of a new tree.
    FEWEST = 4, ///< A cell with fewer children is thin.
    TOP = 0,
};

typedef orr__cull_item item;

static orr__cull_cell *cell_at(const orr__cull_tree *tree, uint32_t level, uint32_t id) {
    return level ? &tree->forks.items[id].cell : &tree->cells.items[id];
}

static orr__box box_at(const orr__cull_fork *fork, uint32_t i) {
    return (orr__box){fork->min_x[i], fork->min_y[i], fork->max_x[i], fork->max_y[i]};
}

static void set_box(orr__cull_tree *tree, uint32_t place, orr__box box) {
    orr__cull_fork *fork = &tree->forks.items[place / ROOM];
    fork->min_x[place % ROOM] = box.min_x;
    fork->min_y[place % ROOM] = box.min_y;
    fork->max_x[place % ROOM] = box.max_x;
    fork->max_y[place % ROOM] = box.max_y;
}

static orr__box fork_box(const orr__cull_fork *fork) {
    orr__box box = ORR_EMPTY_BOX;
    for (uint32_t i = 0; i < ROOM; i++) box = orr__box_union(box, box_at(fork, i));
    return box;
}

orr__box orr__cull_tree_box(const orr__cull_tree *tree) {
    return fork_box(&tree->forks.items[TOP]);
}

/// Copies the entries that are not holes, and returns how many. It may scribble on all of `out`.
static uint32_t list_entries(const orr__cull_cell *cell, uint32_t out[ROOM]) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < ROOM; i++) {
        out[count] = cell->entries[i];
        count += cell->entries[i] != 0;
    }
    return count;
}

static void clear(orr__cull_tree *tree, uint32_t level, uint32_t id) {
    *cell_at(tree, level, id) = (orr__cull_cell){0};
    for (uint32_t i = 0; level && i < ROOM; i++) set_box(tree, id * ROOM + i, ORR_EMPTY_BOX);
}

/// An empty cell or fork, for which there must be room.
static uint32_t take(orr__cull_tree *tree, uint32_t level) {
    uint32_t *first_free = level ? &tree->free_fork : &tree->free_cell;
    uint32_t id = *first_free;
    if (id) {
        *first_free = cell_at(tree, level, id)->place;
    } else {
        id = level ? tree->forks.count++ : tree->cells.count++;
    }
    clear(tree, level, id);
    return id;
}

static inline void put(orr_scene *scene, orr__cull_tree *tree, uint32_t level, uint32_t place,
                       item entry) {
    cell_at(tree, level, place / ROOM)->entries[place % ROOM] = entry.id;
    if (level == 0) {
        scene->cull_place[entry.id] = place;
    } else {
        cell_at(tree, level - 1, entry.id)->place = place;
        set_box(tree, place, entry.box);
    }
}

/// Items in an order: the low half of each pair is an index into `items`.
typedef struct lineup {
    const item *items;
    uint64_t *pairs;
    uint32_t count;
} lineup;

static lineup part_of(lineup all, uint32_t first, uint32_t most) {
    return (lineup){all.items, all.pairs + first, ORR_MIN(most, all.count - first)};
}

static orr_vec2 twice_center(orr__box box) {
    return (orr_vec2){box.min_x + box.max_x, box.min_y + box.max_y};
}

static void sort_along(lineup line, bool y, uint64_t *scratch) {
    for (uint32_t i = 0; i < line.count; i++) {
        orr_vec2 center = twice_center(line.items[(uint32_t)line.pairs[i]].box);
        // The last byte hardly changes the order, and without it the sort skips a pass.
        uint32_t key = orr__float_key(y ? center.y : center.x) >> 8;
        line.pairs[i] = orr__pair(key, (uint32_t)line.pairs[i]);
    }
    orr__sort_pairs(line.pairs, scratch, line.count);
}

/// Fills an empty cell or fork, and returns it as an item for the level above.
static item fill(orr_scene *scene, orr__cull_tree *tree, uint32_t level, uint32_t id, lineup line) {
    orr__box box = ORR_EMPTY_BOX;
    for (uint32_t i = 0; i < line.count; i++) {
        item entry = line.items[(uint32_t)line.pairs[i]];
        put(scene, tree, level, id * ROOM + i, entry);
        box = orr__box_union(box, entry.box);
    }
    return (item){box, id};
}

/// The same items, copied side by side, so that going over them again stays in the cache.
static lineup gather(lineup line, item *copies) {
    for (uint32_t i = 0; i < line.count; i++) {
        copies[i] = line.items[(uint32_t)line.pairs[i]];
        line.pairs[i] = i;
    }
    return (lineup){copies, line.pairs, line.count};
}

/// The width of the middle half of the items along an axis, going by a sample.
static double spread_along(lineup all, bool y) {
    enum { SAMPLES = 32 };
    uint64_t pairs[2 * SAMPLES];
    // The golden ratio keeps the sample out of step with the rows of a grid.
    for (uint32_t i = 0; i < SAMPLES; i++) pairs[i] = (uint64_t)(i * 0x9E3779B9u) * all.count >> 32;
    sort_along((lineup){all.items, pairs, SAMPLES}, y, pairs + SAMPLES);
    orr_vec2 across = orr_vec2_sub(twice_center(all.items[(uint32_t)pairs[SAMPLES * 3 / 4]].box),
                                   twice_center(all.items[(uint32_t)pairs[SAMPLES / 4]].box));
    return (double)orr__min(orr__max(y ? across.y : across.x, FLT_MIN), FLT_MAX);
}

/// Sorts items by x into strips, and cuts each strip by y into nearly square cells or forks.
/// Cutting by rank rather than by distance suits any spread. Returns how many it wrote to `made`,
/// which has room for a strip after them.
static uint32_t pack_level(orr_scene *scene, orr__cull_tree *tree, uint32_t level, lineup all,
                           item *made) {
    double holders = (double)all.count / FILL;
    double rows = sqrt(holders * spread_along(all, true) / spread_along(all, false));
    uint32_t per_strip = ((uint32_t)fmin(rows, holders) + 1) * FILL;
    uint64_t *scratch = all.pairs + all.count;
    uint32_t count = 0;
    sort_along(all, false, scratch);
    for (uint32_t first = 0; first < all.count; first += per_strip) {
        lineup strip = gather(part_of(all, first, per_strip), made + all.count / FILL + 1);
        sort_along(strip, true, scratch);
        for (uint32_t i = 0; i < strip.count; i += FILL)
            made[count++] = fill(scene, tree, level, take(tree, level), part_of(strip, i, FILL));
    }
    return count;
}

/// Packs the children into cells, those into forks, and so on up to the top.
static void pack(orr_scene *scene, orr__cull_tree *tree, item *items, lineup all, item *made) {
    take(tree, 0);
    take(tree, 1);
    for (;; tree->height++) {
        for (uint32_t i = 0; i < all.count; i++) all.pairs[i] = i;
        if (tree->height > 0 && all.count <= FILL) break;
        if (all.count) all.count = pack_level(scene, tree, tree->height, all, made);
        memcpy(items, made, all.count * sizeof *made);
    }
    fill(scene, tree, tree->height, TOP, all);
}

bool orr__cull_tree_build(orr_scene *scene, orr__cull_tree *tree, item *items, uint32_t count) {
    // Children that come and go leave cells and forks about half full. This is room for that.
    if (!ORR_RESERVE(tree->cells, count / 7 + 2 * ROOM) ||
        !ORR_RESERVE(tree->forks, count / 40 + ROOM))
        return false;
    uint64_t *pairs = orr__realloc(NULL, 2 * (size_t)count, sizeof *pairs);
    item *made = pairs ? orr__realloc(NULL, count / FILL + 1 + count, sizeof *made) : NULL;
    bool allocated = made != NULL;
    if (allocated) pack(scene, tree, items, (lineup){items, pairs, count}, made);
    orr__free(made);
    orr__free(pairs);
    return allocated;
}

void orr__cull_tree_destroy(orr__cull_tree *tree) {
    orr__free(tree->cells.items);
    orr__free(tree->forks.items);
}

/// The entry that must stretch least to hold a box. A thousandth of its own size counts too, so
/// that of several that hold the box, the smallest wins. It is a hole only if all are.
ORR_INLINE uint32_t nearest_entry(const orr__cull_fork *fork, orr__box box) {
    uint32_t best = UINT32_MAX;
    for (uint32_t i = 0; i < ROOM; i++) {
        orr__box own = box_at(fork, i);
        orr__box both = orr__box_union(own, box);
        float cost = (both.max_x - both.min_x) + (both.max_y - both.min_y) -
                     0.999f * ((own.max_x - own.min_x) + (own.max_y - own.min_y));
        // With the index in its lowest bits, the least is found without a branch.
        uint32_t key = fork->cell.entries[i] ? orr__float_key(orr__min(cost, FLT_MAX)) : UINT32_MAX;
        key = key / ROOM * ROOM + i;
        best = ORR_MIN(best, key);
    }
    return best % ROOM;
}

/// Storing only a change spares the next child a wait for the store.
ORR_INLINE void stretch(orr__cull_tree *tree, uint32_t place, orr__box box) {
    orr__box own = box_at(&tree->forks.items[place / ROOM], place % ROOM);
    if (!orr__box_holds(own, box)) set_box(tree, place, orr__box_union(own, box));
}

ORR_INLINE void fetch(const orr__cull_tree *tree, uint32_t level, uint32_t id) {
    enum { LINE = 64 };
    const orr__cull_cell *cell = cell_at(tree, level, id);
    ORR_PREFETCH(cell->entries);
    ORR_PREFETCH(&cell->entries[ROOM - 1]);
    for (size_t at = 0; level && at < offsetof(orr__cull_fork, cell); at += LINE)
        ORR_PREFETCH((const char *)&tree->forks.items[id] + at);
}

/// Finds a cell for each child, and stretches the boxes on the way. Gives false if there is none.
ORR_KERNEL(bool, descend,
           (orr__cull_tree * tree, const item *children, uint32_t count, uint32_t *ids),
           (tree, children, count, ids)) {
    for (uint32_t k = 0; k < count; k++) ids[k] = TOP;
    for (uint32_t level = tree->height; level > 0; level--) {
        for (uint32_t k = 0; k < count; k++) {
            const orr__cull_fork *fork = &tree->forks.items[ids[k]];
            uint32_t i = nearest_entry(fork, children[k].box);
            stretch(tree, ids[k] * ROOM + i, children[k].box);
            ids[k] = fork->cell.entries[i];
            fetch(tree, level - 1, ids[k]);
        }
    }
    return ids[0];
}

/// Shares a full cell's or fork's entries and one more with a new sibling, which it returns.
/// `id` becomes the fork that must take the sibling in.
static item split(orr_scene *scene, orr__cull_tree *tree, uint32_t level, uint32_t *id,
                  item extra) {
    const orr__cull_cell *cell = cell_at(tree, level, *id);
    item items[ROOM + 1];
    uint64_t pairs[2 * (ROOM + 1)];
    orr__box centers = ORR_EMPTY_BOX;
    for (uint32_t i = 0; i < ROOM; i++) {
        items[i].id = cell->entries[i];
        items[i].box =
            level ? box_at(&tree->forks.items[*id], i) : orr__node_extent(scene, items[i].id);
    }
    items[ROOM] = extra;
    for (uint32_t i = 0; i <= ROOM; i++) {
        pairs[i] = i;
        centers = orr__box_include(centers, twice_center(items[i].box));
    }
    lineup all = {items, pairs, ROOM + 1};
    sort_along(all, centers.max_y - centers.min_y > centers.max_x - centers.min_x,
               pairs + all.count);

    // The top stays where it is: both its halves go one level below it.
    uint32_t place = cell->place;
    clear(tree, level, *id);
    if (level == tree->height) {
        tree->height++;
        *id = take(tree, level);
    }
    put(scene, tree, level + 1, place, fill(scene, tree, level, *id, part_of(all, 0, ROOM / 2)));
    *id = place / ROOM;
    return fill(scene, tree, level, take(tree, level), part_of(all, ROOM / 2, ROOM));
}

/// Gives false if the cell or fork is full.
static bool put_in_hole(orr_scene *scene, orr__cull_tree *tree, uint32_t level, uint32_t id,
                        item entry) {
    const orr__cull_cell *cell = cell_at(tree, level, id);
    uint32_t hole = ROOM;
    for (uint32_t i = 0; i < ROOM; i++) hole = cell->entries[i] ? hole : i;
    if (hole < ROOM) put(scene, tree, level, id * ROOM + hole, entry);
    return hole < ROOM;
}

/// Adds a child, whatever must be made or split for it.
static bool insert_one(orr_scene *scene, orr__cull_tree *tree, item child) {
    if (!ORR_RESERVE(tree->cells, tree->cells.count + 1) ||
        !ORR_RESERVE(tree->forks, tree->forks.count + tree->height + 1))
        return false;
    uint32_t id;
    if (!descend(tree, &child, 1, &id)) {
        id = take(tree, 0);
        put(scene, tree, 1, TOP * ROOM, (item){child.box, id});
    }
    for (uint32_t level = 0; !put_in_hole(scene, tree, level, id, child); level++)
        child = split(scene, tree, level, &id, child);
    return true;
}

bool orr__cull_tree_insert(orr_scene *scene, orr__cull_tree *tree, item *children, uint32_t count) {
    uint32_t ids[ORR_CULL_BATCH];
    bool found = count && descend(tree, children, count, ids);
    // A split would spoil the cells that were found for the rest, so those that need one go last.
    uint32_t waiting = 0;
    for (uint32_t k = 0; k < count; k++) {
        if (!found || !put_in_hole(scene, tree, 0, ids[k], children[k]))
            children[waiting++] = children[k];
    }
    for (uint32_t k = 0; k < waiting; k++) {
        if (!insert_one(scene, tree, children[k])) return false;
    }
    return true;
}

/// Sets the box at a place, and fits those above it to what they then hold.
static void refit(orr__cull_tree *tree, uint32_t place, orr__box box) {
    set_box(tree, place, box);
    while (place / ROOM != TOP) {
        const orr__cull_fork *fork = &tree->forks.items[place / ROOM];
        place = fork->cell.place;
        set_box(tree, place, fork_box(fork));
    }
}

/// Frees a cell, and the forks that it leaves empty.
static void give_up(orr__cull_tree *tree, uint32_t id) {
    uint32_t others[ROOM];
    for (uint32_t level = 0;; level++) {
        orr__cull_cell *cell = cell_at(tree, level, id);
        uint32_t *first_free = level ? &tree->free_fork : &tree->free_cell;
        uint32_t place = cell->place;
        *cell = (orr__cull_cell){.place = *first_free, .free = true};
        *first_free = id;

        id = place / ROOM;
        orr__cull_cell *above = cell_at(tree, level + 1, id);
        above->entries[place % ROOM] = 0;
        refit(tree, place, ORR_EMPTY_BOX);
        if (list_entries(above, others)) return;
        if (id == TOP) break;
    }
    tree->height = 1;
}

uint32_t orr__cull_tree_sweep(orr__cull_tree *tree, uint32_t evicted[ROOM]) {
    if (++tree->swept >= tree->cells.count) tree->swept = 0;
    const orr__cull_cell *cell = &tree->cells.items[tree->swept];
    uint32_t count = list_entries(cell, evicted);
    if (count >= FEWEST || cell->free || !tree->swept) return 0;
    give_up(tree, tree->swept);
    return count;
}

typedef struct search {
    orr_scene *scene;
    orr__cull_tree *tree;
    orr__box view, known;
    orr__indices *found;
} search;

/// A slack box costs nothing until a search meets it, so that is when it is tightened.
static void tighten(const search *job, orr__cull_cell *cell, const uint32_t *slots,
                    uint32_t count) {
    orr__box box = ORR_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++)
        box = orr__box_union(box, orr__node_extent(job->scene, slots[i]));
    refit(job->tree, cell->place, box);
    cell->slack = false;
}

/// The children of a cell that is wholly in view need no test.
static bool search_cell(const search *job, orr__cull_cell *cell) {
    if (!ORR_RESERVE(*job->found, (size_t)job->found->count + ROOM)) return false;
    uint32_t *slots = job->found->items + job->found->count;
    uint32_t count = list_entries(cell, slots);
    if (!orr__box_holds(job->view,
                        box_at(&job->tree->forks.items[cell->place / ROOM], cell->place % ROOM))) {
        if (cell->slack) tighten(job, cell, slots, count);
        count = orr__keep_touching(job->scene, slots, count, job->view, slots);
    }
    job->found->count += count;
    return true;
}

static inline bool is_wanted(const search *job, orr__box box) {
    bool seen = orr__box_overlaps(box, job->view);
    bool known = orr__box_holds(job->known, orr__box_intersection(box, job->view));
    return seen & !known;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree is high, which is a logarithm
static bool search_fork(const search *job, uint32_t level, const orr__cull_fork *fork) {
    orr__cull_cell touched;
    for (uint32_t i = 0; i < ROOM; i++)
        touched.entries[i] = fork->cell.entries[i] * is_wanted(job, box_at(fork, i));
    uint32_t ids[ROOM];
    uint32_t count = list_entries(&touched, ids);
    for (uint32_t i = 0; i < count; i++) {
        bool whole = level > 1 ? search_fork(job, level - 1, &job->tree->forks.items[ids[i]])
                               : search_cell(job, &job->tree->cells.items[ids[i]]);
        if (!whole) return false;
    }
    return true;
}

bool orr__cull_tree_search(orr_scene *scene, orr__cull_tree *tree, orr__box view, orr__box known,
                           orr__indices *found) {
    return search_fork(&(search){scene, tree, view, known, found}, tree->height,
                       &tree->forks.items[TOP]);
}
