// Each branch's list of children.
#include "core/kernel.h"
#include "scene/cull.h"
#include "scene/cull_index.h"
#include "scene/edit.h"
#include "scene/order.h"

#include <string.h>

/// Counting this many places costs about as much as closing the holes among one.
enum { COUNTS_PER_MOVE = 8 };

static void renumber(orr_scene *scene, const orr__branch *branch, uint32_t from, uint32_t to) {
    const uint32_t *children = branch->children.items;
    for (uint32_t place = from; place < to; place++) scene->link[children[place]].place = place;
    scene->link[ORR_NO_SLOT].place = 0;
}

static void close_holes(orr_scene *scene, orr__branch *branch) {
    uint32_t *children = branch->children.items;
    uint32_t count = 0;
    for (uint32_t place = branch->first; place < branch->children.count; place++) {
        children[count] = children[place];
        count += children[place] != ORR_NO_SLOT;
    }
    branch->children.count = count;
    branch->first = branch->holes = 0;
    branch->finger = (orr__finger){0};
    renumber(scene, branch, 0, count);
}

/// Holes at either end cost nothing, so emptying a list from its front or back is linear.
static void trim(orr__branch *branch) {
    const uint32_t *children = branch->children.items;
    while (branch->children.count > branch->first && !children[branch->children.count - 1]) {
        branch->children.count--;
        branch->holes--;
    }
    while (branch->first < branch->children.count && !children[branch->first]) branch->first++;
    branch->finger.place = ORR_MIN(branch->finger.place, branch->children.count);
}

ORR_KERNEL(uint32_t, count_children, (const uint32_t *places, size_t count), (places, count)) {
    uint32_t children = 0;
    for (size_t i = 0; i < count; i++) children += places[i] != ORR_NO_SLOT;
    return children;
}

static void point_at(orr__branch *branch, uint32_t place) {
    orr__finger *finger = &branch->finger;
    uint32_t from = ORR_MIN(finger->place, place);
    uint32_t distance = ORR_MAX(finger->place, place) - from;
    uint32_t passed = count_children(branch->children.items + from, distance);
    finger->index = place > from ? finger->index + passed : finger->index - passed;
    finger->place = place;
    finger->travel += distance + COUNTS_PER_MOVE;
}

/// Whether indices must be counted. Once that has cost as much, the holes are closed instead.
static bool has_inner_holes(orr_scene *scene, orr__branch *branch) {
    if (branch->holes == branch->first) return false;
    if (branch->finger.travel / COUNTS_PER_MOVE <= branch->children.count) return true;
    close_holes(scene, branch);
    return false;
}

static uint32_t place_of(orr_scene *scene, orr__branch *branch, uint32_t index) {
    if (index + 1 == orr__child_count(branch)) return branch->children.count - 1;
    if (index == 0 || !has_inner_holes(scene, branch)) return branch->first + index;
    // Holes only make a step fall short.
    const orr__finger *finger = &branch->finger;
    while (finger->index != index) point_at(branch, finger->place + index - finger->index);
    while (!branch->children.items[finger->place]) point_at(branch, finger->place + 1);
    return finger->place;
}

uint32_t orr__child_at(orr_scene *scene, orr__branch *branch, uint32_t index) {
    uint32_t place = place_of(scene, branch, index);
    return branch->children.items[place];
}

uint32_t orr__child_index(orr_scene *scene, uint32_t slot) {
    orr__branch *branch = orr__branch_at(scene, scene->link[slot].parent);
    if (!has_inner_holes(scene, branch)) return scene->link[slot].place - branch->first;
    point_at(branch, scene->link[slot].place);
    return branch->finger.index;
}

bool orr__children_reserve(orr_scene *scene, uint32_t parent) {
    orr__branch *branch = orr__branch_require(scene, parent);
    if (!branch) return false;
    const orr__indices *children = &branch->children;
    if (children->count == children->capacity && branch->holes > children->count / 64)
        close_holes(scene, branch);
    return ORR_RESERVE(branch->children, children->count + 1);
}

void orr__child_link(orr_scene *scene, uint32_t parent, uint32_t slot) {
    orr__branch *branch = orr__branch_at(scene, parent);
    scene->link[slot] = (orr__link){parent, branch->children.count};
    branch->children.items[branch->children.count++] = slot;
    branch->unusual += scene->visit[slot] != ORR_IN_BULK;
    branch->layered += scene->z[slot] != 0;
    orr__order_changed(scene, slot);
    orr__cull_child_added(scene, slot);
}

void orr__child_unlink(orr_scene *scene, uint32_t slot) {
    if (!scene->link[slot].parent) return;
    orr__branch *branch = orr__branch_at(scene, scene->link[slot].parent);
    orr__order_changed(scene, slot);
    branch->children.items[scene->link[slot].place] = ORR_NO_SLOT;
    branch->finger.index -= scene->link[slot].place < branch->finger.place;
    branch->holes++;
    branch->unusual -= scene->visit[slot] != ORR_IN_BULK;
    branch->layered -= scene->z[slot] != 0;
    scene->link[slot] = (orr__link){0};
    scene->tag[slot] &= ~(uint32_t)ORR_TAG_WATCH_CULL;
    orr__cull_index_remove(scene, branch, slot);
    trim(branch);
    if (branch->holes > branch->children.count / 4) close_holes(scene, branch);
}

void orr__child_move(orr_scene *scene, uint32_t slot, uint32_t index) {
    orr__branch *branch = orr__branch_at(scene, scene->link[slot].parent);
    uint32_t to = place_of(scene, branch, index);
    uint32_t from = scene->link[slot].place;
    uint32_t *children = branch->children.items;
    if (from < to) {
        memmove(children + from, children + from + 1, (to - from) * sizeof *children);
    } else {
        memmove(children + to + 1, children + to, (from - to) * sizeof *children);
    }
    children[to] = slot;
    renumber(scene, branch, ORR_MIN(from, to), ORR_MAX(from, to) + 1);
    branch->finger.place = to;
    branch->finger.index = index;
    trim(branch);
    orr__order_changed(scene, slot);
}

void orr__child_swap(orr_scene *scene, uint32_t a, uint32_t b) {
    uint32_t *children = orr__branch_at(scene, scene->link[a].parent)->children.items;
    orr__link link = scene->link[a];
    scene->link[a] = scene->link[b];
    scene->link[b] = link;
    children[scene->link[a].place] = a;
    children[scene->link[b].place] = b;
    orr__order_changed(scene, a);
    orr__order_changed(scene, b);
}

void orr__node_reclassify(orr_scene *scene, uint32_t slot) {
    const orr__look *look = &scene->look[slot];
    uint8_t visit = scene->branch_of[slot] ? ORR_ENTER : look->image ? ORR_IN_BULK : ORR_PASS_OVER;
    if (look->flags & ORR_FLAG_HIDDEN) visit = ORR_PASS_OVER;
    if (scene->link[slot].parent) {
        orr__branch *branch = orr__branch_at(scene, scene->link[slot].parent);
        branch->unusual += scene->visit[slot] == ORR_IN_BULK;
        branch->unusual -= visit == ORR_IN_BULK;
    }
    scene->visit[slot] = visit;
    orr__node_rearranged(scene, slot);
}

/// The first child at or after a place.
static uint32_t child_from(const orr__branch *branch, uint32_t place) {
    while (place < branch->children.count && !branch->children.items[place]) place++;
    return place < branch->children.count ? branch->children.items[place] : ORR_NO_SLOT;
}

uint32_t orr__node_next(const orr_scene *scene, uint32_t top, uint32_t slot, bool descend) {
    const orr__branch *branch = orr__branch_at(scene, slot);
    uint32_t next = descend ? child_from(branch, branch->first) : ORR_NO_SLOT;
    for (; !next && slot != top; slot = scene->link[slot].parent) {
        orr__link link = scene->link[slot];
        next = child_from(orr__branch_at(scene, link.parent), link.place + 1);
    }
    return next;
}
