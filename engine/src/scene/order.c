#include "scene/order.h"

#include "core/sort.h"
#include "scene/edit.h"

/// The sorted children of a branch that needs sorting. It is mended, not sorted afresh: those that
/// changed are taken out, sorted by themselves and merged back in.
typedef struct orr__order {
    orr__indices slots;
    ORR_ARRAY(float) heights; ///< With `sort_by_y`, the y at which each was sorted.
    orr__indices changed;     ///< Children to put back, and perhaps former children and repeats.
    bool lost;                ///< More changed than that holds.
} orr__order;

void orr__order_destroy(orr__branch *branch) {
    if (!branch->order) return;
    orr__free(branch->order->slots.items);
    orr__free(branch->order->heights.items);
    orr__free(branch->order->changed.items);
    orr__free(branch->order);
    branch->order = NULL;
}

void orr__order_changed(orr_scene *scene, uint32_t slot) {
    orr__node_rearranged(scene, slot);
    orr__branch *branch = orr__branch_at(scene, scene->link[slot].parent);
    orr__order *order = branch->order;
    if (!order) return;
    // Past this many changes, starting again is as cheap.
    order->lost |=
        order->changed.count >= ORR_MIN(order->changed.capacity, 2 * branch->children.count);
    if (!order->lost) order->changed.items[order->changed.count++] = slot;
}

typedef enum sort_key { BY_PLACE, BY_Y, BY_Z } sort_key;

static void sort_by(const orr_scene *scene, sort_key key, uint64_t *pairs, uint32_t count) {
    bool sorted = true;
    uint32_t previous = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t slot = (uint32_t)pairs[i];
        uint32_t value = key == BY_PLACE ? scene->link[slot].place
                         : key == BY_Y   ? orr__float_key(scene->now.position[slot].y)
                                         : orr__float_key(scene->z[slot]);
        pairs[i] = orr__pair(value, slot);
        sorted &= value >= previous;
        previous = value;
    }
    if (!sorted) orr__sort_pairs(pairs, pairs + count, count);
}

uint32_t orr__sort_children(orr_scene *scene, const orr__branch *branch, uint32_t *slots,
                            uint32_t count) {
    if (count < 2) return count;
    if (!ORR_RESERVE(scene->sort_scratch, 2 * (size_t)count)) {
        orr__node_rearranged(scene, branch->slot); // which tells a draw list that this failed
        return count;
    }
    uint64_t *pairs = scene->sort_scratch.items;
    for (uint32_t i = 0; i < count; i++) pairs[i] = slots[i];
    sort_by(scene, BY_PLACE, pairs, count);
    if (branch->sort_by_y) sort_by(scene, BY_Y, pairs, count);
    if (branch->layered) sort_by(scene, BY_Z, pairs, count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || pairs[i] != pairs[i - 1]) slots[kept++] = (uint32_t)pairs[i];
    }
    return kept;
}

/// Takes out of the order what is listed as changed, and what has moved in y, which it then lists.
static void take_out_changed(orr_scene *scene, const orr__branch *branch, orr__order *order) {
    uint64_t *listed = scene->slot_scratch;
    orr__indices *changed = &order->changed;
    uint32_t listed_count = changed->count;
    for (uint32_t i = 0; i < listed_count; i++) orr__bit_set(listed, changed->items[i]);

    uint32_t kept = 0;
    for (uint32_t i = 0; i < order->slots.count; i++) {
        uint32_t slot = order->slots.items[i];
        if (orr__bit(listed, slot)) continue;
        if (branch->sort_by_y && order->heights.items[i] != scene->now.position[slot].y) {
            changed->items[changed->count++] = slot;
        } else {
            order->slots.items[kept++] = slot;
        }
    }
    order->slots.count = kept;
    for (uint32_t i = 0; i < listed_count; i++) orr__bit_clear(listed, changed->items[i]);
}

/// How many of the first `count` sorted slots come before `slot`. It gallops back from the end, so
/// that merging costs little both for a few newcomers and for many.
static uint32_t find_place(const orr_scene *scene, bool by_y, const uint32_t *slots, uint32_t count,
                           uint32_t slot) {
    uint32_t step = 1;
    for (; step <= count && orr__comes_before(scene, by_y, slot, slots[count - step]); step *= 2) {
        count -= step;
    }
    for (step /= 2; step > 0; step /= 2) {
        if (step <= count && orr__comes_before(scene, by_y, slot, slots[count - step]))
            count -= step;
    }
    return count;
}

static void put_back_changed(orr_scene *scene, const orr__branch *branch, orr__order *order) {
    uint32_t *changed = order->changed.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < order->changed.count; i++) {
        if (scene->link[changed[i]].parent == branch->slot) changed[count++] = changed[i];
    }
    count = orr__sort_children(scene, branch, changed, count);

    uint32_t *slots = order->slots.items;
    uint32_t unmoved = order->slots.count;
    order->slots.count += count;
    for (; count > 0 && unmoved > 0; count--) {
        uint32_t place = find_place(scene, branch->sort_by_y, slots, unmoved, changed[count - 1]);
        memmove(slots + place + count, slots + place, (unmoved - place) * sizeof *slots);
        slots[place + count - 1] = changed[count - 1];
        unmoved = place;
    }
    memcpy(slots, changed, count * sizeof *slots);
    order->changed.count = 0;
}

static bool mend(orr_scene *scene, orr__branch *branch) {
    bool fresh = !branch->order || branch->order->lost;
    if (!branch->order) branch->order = orr__alloc(1, sizeof *branch->order);
    orr__order *order = branch->order;
    if (!order) return false;
    if (!fresh && !order->changed.count && !branch->sort_by_y) return true;

    // Taking out what moved in y adds to those that are listed.
    size_t children = branch->children.count;
    size_t most_changed =
        fresh ? children : order->changed.count + (branch->sort_by_y ? children : 0);
    if (!ORR_RESERVE(order->slots, children) || !ORR_RESERVE(order->changed, most_changed) ||
        !ORR_RESERVE(order->heights, branch->sort_by_y ? children : 0) ||
        !ORR_RESERVE(scene->sort_scratch, 2 * most_changed)) {
        orr__order_destroy(branch);
        return false;
    }
    if (!fresh) take_out_changed(scene, branch, order);
    // With most of them changed, starting from the child order saves sorting by it.
    if (fresh || (branch->sort_by_y && order->slots.count < children / 4)) {
        memcpy(order->changed.items, branch->children.items, children * sizeof(uint32_t));
        order->changed.count = (uint32_t)children;
        order->slots.count = 0;
    }
    put_back_changed(scene, branch, order);
    for (uint32_t i = 0; branch->sort_by_y && i < order->slots.count; i++) {
        order->heights.items[i] = scene->now.position[order->slots.items[i]].y;
    }
    order->lost = false;
    return true;
}

orr__slots orr__children_in_order(orr_scene *scene, orr__branch *branch) {
    uint32_t count = orr__child_count(branch);
    if (count == 0) return (orr__slots){0};
    if (count > 1 && (branch->layered || branch->sort_by_y)) {
        if (mend(scene, branch))
            return (orr__slots){branch->order->slots.items, branch->order->slots.count};
        orr__node_rearranged(scene, branch->slot); // which tells a draw list that this failed
    }
    return (orr__slots){branch->children.items + branch->first,
                        branch->children.count - branch->first};
}
