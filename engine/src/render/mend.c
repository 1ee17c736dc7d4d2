#include "render/mend.h"

#include "core/kernel.h"
#include "render/listing.h"
#include "render/spot.h"
#include "scene/edit.h"

/// Rough costs, in nanoseconds, by which mending is weighed against writing a new list.
enum {
    LISTING_BASE = 2000,
    LISTING_ITEM = 3,
    LISTING_GROUP = 60,
    MENDING_NODE = 100,
    MENDING_CLIMB = 2,
    BYTES_MOVED_IN_ONE = 32,
};

typedef struct mender {
    orr__list *list;
    orr_scene *scene;
    orr__search search;
    uint64_t allowance, spent;
    bool opened; ///< Its items may have been edited.
} mender;

/// Gives whether mending is still worth going on with.
static bool spend(mender *mend, uint64_t cost) {
    mend->spent += cost;
    return mend->spent + MENDING_CLIMB * mend->search.climbs <= mend->allowance;
}

static bool open_list(mender *mend) {
    orr__list *list = mend->list;
    uint32_t slots = mend->scene->slot_capacity;
    return mend->opened = list->mendable && orr__groups_open(&list->groups, slots) &&
                          orr__items_open(&list->items, slots, list->quads.capacity);
}

static orr__cursor find_gap(mender *mend, orr__spot target, bool after) {
    mend->search.target = target;
    mend->search.after = after;
    return orr__search_items(&mend->search);
}

// Finding what was edited.

/// Adds a node to those to mend, unless it is marked in the scene's scratch as one already.
static bool add_edited(mender *mend, uint32_t slot) {
    orr__list *list = mend->list;
    orr_scene *scene = mend->scene;
    if (orr__bit(scene->slot_scratch, slot)) return true;
    if (slot == list->subject.top || slot == scene->overlay || !spend(mend, MENDING_NODE) ||
        !ORR_PUSH(list->edited, slot)) {
        return false;
    }
    orr__bit_set(scene->slot_scratch, slot);
    if (slot < list->heights.count) list->heights.items[slot] = scene->now.position[slot].y;
    for (uint32_t at = slot; at && scene->branch_of[slot];
         at = orr__node_next(scene, slot, at, true)) {
        if (!spend(mend, (uint64_t)MENDING_NODE * orr__child_count(orr__branch_at(scene, at))))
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
static bool add_risen(mender *mend) {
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

static bool find_edited(mender *mend) {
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

// Taking out.

/// What has left a subtree, or was destroyed in it, is in the journal by itself.
static void take_out(orr__list *list, const orr_scene *scene, uint32_t top) {
    for (uint32_t slot = top; slot;) {
        uint32_t group = list->groups.of_slot.items[slot];
        if (group) orr__groups_remove(&list->groups, group);
        orr__items_remove(&list->items, false, slot, 1);
        slot = slot == top && !group ? ORR_NO_SLOT : orr__node_next(scene, top, slot, group != 0);
    }
}

static bool is_removed(const orr__list *list, uint32_t group) {
    return list->groups.links.items[group].slot == ORR_NO_SLOT;
}

static void drop_quads(orr__list *list, orr__source *source, uint32_t kept) {
    if (kept >= source->count) return;
    orr__items_remove(&list->items, true, source->first + kept, source->count - kept);
    list->free_count -= source->count - kept;
    source->count = kept;
}

static void sweep_sources(orr__list *list) {
    uint32_t kept = 0;
    bool parted = false;
    for (uint32_t i = 0; i < list->sources.count; i++) {
        orr__source *source = &list->sources.items[i];
        const orr__group_link *link = &list->groups.links.items[source->group];
        if (link->role == ORR_ROLE_WORLD_SPACE && is_removed(list, link->parent))
            orr__groups_remove(&list->groups, source->group);
        bool *adjoins = &list->groups.groups.items[source->group].adjoins;
        *adjoins &= !parted;
        parted = is_removed(list, source->group) && !*adjoins;
        if (is_removed(list, source->group)) {
            drop_quads(list, source, 0);
        } else {
            list->sources.items[kept++] = *source;
        }
    }
    list->sources.count = kept;
}

static void sweep_steps(orr__list *list, orr_scene *scene) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->steps.count; i++) {
        orr__step step = list->steps.items[i];
        if (is_removed(list, step.group)) continue;
        orr__notice_dead_mask(scene, list->groups.links.items[step.group].slot);
        list->steps.items[kept++] = step;
    }
    list->steps.count = kept;
}

// Putting back.

/// Moves the records from `first` to the end of an array back to `place`.
static bool move_back(mender *mend, void *array, size_t size, uint32_t place, orr__range moved) {
    size_t length = (moved.end - moved.first) * size;
    size_t passed = (moved.first - place) * size;
    orr_scene *scene = mend->scene;
    if (!ORR_RESERVE(scene->sort_scratch, length / sizeof(uint64_t) + 1)) return false;
    char *gap = (char *)array + place * size;
    memcpy(scene->sort_scratch.items, gap + passed, length);
    memmove(gap + length, gap, passed);
    memcpy(gap, scene->sort_scratch.items, length);
    return spend(mend, passed / BYTES_MOVED_IN_ONE);
}

/// The group in which a node is to be listed; zero if it is not to be, or has been with its parent.
static uint32_t group_for(const orr__list *list, const orr_scene *scene, uint32_t slot) {
    uint32_t group = list->groups.of_slot.items[scene->link[slot].parent];
    if (!group || scene->visit[slot] == ORR_PASS_OVER) return 0;
    if (scene->visit[slot] == ORR_IN_BULK) return list->items.homes[0].items[slot] ? 0 : group;
    return list->groups.of_slot.items[slot] || orr__is_mask(scene, slot) ? 0 : group;
}

static bool put_back(mender *mend, uint32_t slot) {
    orr__list *list = mend->list;
    orr_scene *scene = mend->scene;
    uint32_t group = group_for(list, scene, slot);
    if (!group) return true;
    orr__cursor at = find_gap(mend, (orr__spot){group, slot}, false);
    orr__listing listing = orr__listing_of(list, scene, &at);
    for (uint32_t above = group; list->steps.count && above; mend->search.climbs++) {
        orr__spot spot = orr__spot_of_group(list, above);
        orr__listing_within(&listing, orr__branch_at(scene, spot.slot)->effect);
        above = spot.group;
    }
    orr__range sources = {list->sources.count, 0};
    orr__range steps = {list->steps.count, 0};
    if (!orr__list_subtree(&listing, slot, group)) return false;
    sources.end = list->sources.count;
    steps.end = list->steps.count;

    const orr__item *next = sources.first == sources.end ? orr__item_after(&list->items, at) : NULL;
    if (next && orr__is_free(*next))
        list->groups.groups.items[orr__group_of(*next)].adjoins = false;
    return spend(mend, 0) &&
           (sources.first == sources.end ||
            move_back(mend, list->sources.items, sizeof(orr__source),
                      orr__search_sources(&mend->search, sources.first), sources)) &&
           (steps.first == steps.end ||
            move_back(mend, list->steps.items, sizeof(orr__step),
                      orr__search_steps(&mend->search, steps.first), steps));
}

static bool rearrange(mender *mend) {
    orr__list *list = mend->list;
    const orr__indices *edited = &list->edited;
    if (!edited->count) return true;
    if (!open_list(mend)) return false;
    for (uint32_t i = 0; i < edited->count; i++) {
        ORR_PREFETCH(&list->groups.of_slot.items[edited->items[i]]);
        ORR_PREFETCH(&list->items.homes[0].items[edited->items[i]]);
    }
    for (uint32_t i = 0; i < edited->count; i++) {
        if (i + 1 < edited->count) orr__items_prefetch(&list->items, edited->items[i + 1]);
        take_out(list, mend->scene, edited->items[i]);
    }
    sweep_sources(list);
    sweep_steps(list, mend->scene);
    for (uint32_t i = 0; i < edited->count; i++) {
        if (!put_back(mend, edited->items[i])) return false;
    }
    // Every picture looks at every group, even one that is not in use.
    return list->groups.unused_count <= list->groups.count / 2 + ORR_PIECE;
}

// Free quads.

/// Gives a source an item for each of the `count` quads that it has just appended to the list's. If
/// they outgrow its range, they become its new one.
static bool resize_source(mender *mend, orr__source *source, uint32_t count) {
    orr__list *list = mend->list;
    if (!mend->opened && !open_list(mend)) return false;
    drop_quads(list, source, count > source->room ? 0 : count);
    if (count > source->room) {
        source->first = list->quads.count - count;
        source->room = count + count / 4 + 4;
        uint32_t end = source->first + source->room;
        if (!ORR_RESERVE(list->quads, end) || !orr__changes_reserve(&list->quad_changes, end) ||
            !open_list(mend)) {
            return false;
        }
        memset(list->quads.items + list->quads.count, 0,
               (source->room - count) * sizeof(orr__quad));
        list->quads.count = end;
        orr__changes_note_run(&list->quad_changes, source->first, end);
    }
    uint32_t listed = source->count;
    if (listed == count) return true;
    source->count = count;
    list->free_count += count - listed;
    orr__cursor at = find_gap(mend, orr__own_spot(list, source->group), true);
    orr__listing listing = orr__listing_of(list, mend->scene, &at);
    return orr__list_quads(&listing, source, listed) && spend(mend, 0);
}

/// Gets a source's quads anew. If they come out the same, they are not sent again.
static bool refill(mender *mend, orr__source *source) {
    orr__list *list = mend->list;
    uint32_t end = list->quads.count;
    if (!orr__source_emit(list, mend->scene, source)) return true;
    uint32_t count = list->quads.count - end;
    bool fits = count <= source->room;
    if (count != source->count && !resize_source(mend, source, count)) return false;
    if (!fits || count == 0) return true;
    orr__quad *quads = list->quads.items;
    list->quads.count = end;
    bool stamped = list->groups.groups.items[source->group].stamped;
    if (stamped || memcmp(quads + source->first, quads + end, count * sizeof *quads) != 0) {
        memcpy(quads + source->first, quads + end, count * sizeof *quads);
        orr__changes_note_run(&list->quad_changes, source->first, source->first + count);
    }
    return true;
}

static bool refill_all(mender *mend) {
    orr__list *list = mend->list;
    uint64_t in_use = 0;
    for (uint32_t i = 0; i < list->sources.count; i++) {
        if (!refill(mend, &list->sources.items[i])) return false;
        in_use += list->sources.items[i].room;
    }
    // Ranges that were given up are won back by a new list.
    return list->quads.count <= 2 * in_use + list->items.count / 16 + ORR_PIECE;
}

static bool renumber_steps(mender *mend) {
    orr__list *list = mend->list;
    for (uint32_t i = 0; i < list->steps.count; i++) {
        orr__step *step = &list->steps.items[i];
        orr__cursor at =
            find_gap(mend, orr__spot_of_group(list, step->group), !orr__step_begins(step));
        step->item = orr__items_number(&list->items, at);
        if (!spend(mend, 0)) return false;
    }
    return true;
}

bool orr__list_mend(orr__list *list, orr_scene *scene) {
    mender mend = {list, scene, .search = {list, scene, .climbs = 0},
                   .allowance = LISTING_BASE + (uint64_t)LISTING_ITEM * list->items.count +
                                (uint64_t)LISTING_GROUP * list->groups.count};
    if (!find_edited(&mend) || !rearrange(&mend)) return false;
    orr__groups_settle(&list->groups, scene);
    if (!refill_all(&mend)) return false;
    if (!mend.opened) return true;
    orr__items_close(&list->items);
    return renumber_steps(&mend);
}
