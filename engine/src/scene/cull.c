#include "scene/cull.h"

#include "scene/cull_index.h"
#include "scene/edit.h"
#include "scene/extent.h"
#include "scene/order.h"

/// More than twice the children that most views hold.
enum { ROOMY_VIEW = 8192 };

orr__box orr__cull_indexed_box(const orr__branch *branch) {
    return branch->cull_index ? orr__cull_tree_box(&branch->cull_index->tree) : ORR_EMPTY_BOX;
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
        bool shows_any = scene->look[slot].image || orr__branch_at(scene, slot)->content;
        if (shows_any && !(scene->tag[slot] & ORR_TAG_FREE)) orr__cull_node_reshaped(scene, slot);
    }
}

static bool append_touching(orr_scene *scene, orr__slots slots, orr__box view,
                            orr__indices *found) {
    if (!ORR_RESERVE(*found, (size_t)found->count + slots.count + 1)) return false;
    found->count +=
        orr__keep_touching(scene, slots.items, slots.count, view, found->items + found->count);
    return true;
}

/// What a search finds goes up and down as the view moves, and each new high would allocate.
static bool reserve_scratch(orr_scene *scene, const orr__branch *branch, orr__indices *found) {
    size_t room = ORR_MIN(2 * (size_t)orr__child_count(branch), ROOMY_VIEW);
    return ORR_RESERVE(*found, room) && ORR_RESERVE(scene->sort_scratch, room);
}

/// Passes over the children in the tree that touch `view` only within `known`.
static bool search_index(orr_scene *scene, const orr__branch *branch, orr__box view, orr__box known,
                         orr__indices *found) {
    orr__cull_index *index = branch->cull_index;
    return reserve_scratch(scene, branch, found) &&
           append_touching(scene, (orr__slots){index->loose.items, index->loose.count}, view,
                           found) &&
           orr__cull_tree_search(scene, &index->tree, view, known, found);
}

/// An index saves nothing for a crowd that is mostly in view, which a sample shows.
static bool wants_index(orr_scene *scene, const orr__branch *branch, orr__box view) {
    enum { SAMPLES = 32 };
    if (orr__child_count(branch) < ORR_CROWD) return false;
    uint32_t sample[SAMPLES];
    uint32_t step = (branch->children.count - branch->first) / SAMPLES;
    for (uint32_t i = 0; i < SAMPLES; i++)
        sample[i] = branch->children.items[branch->first + i * step];
    return orr__keep_touching(scene, sample, SAMPLES, view, sample) < SAMPLES / 2;
}

static void update_index(orr_scene *scene, orr__branch *branch, orr__box view) {
    if (branch->cull_index || wants_index(scene, branch, view))
        orr__cull_index_update(scene, branch);
    // The extent of a crowd that was restless is worth finding again.
    if (branch->measured >= ORR_CROWD && orr__cull_unindexed(branch)->count < ORR_CROWD) {
        branch->measured = 0;
        orr__cull_node_reshaped(scene, branch->slot);
    }
}

bool orr__cull_children(orr_scene *scene, uint32_t slot, orr__box view, orr__indices *found) {
    orr__branch *branch = orr__branch_at(scene, slot);
    update_index(scene, branch, view);
    if (!branch->cull_index)
        return append_touching(scene, orr__children_in_order(scene, branch), view, found);
    uint32_t base = found->count;
    bool whole = search_index(scene, branch, view, ORR_EMPTY_BOX, found);
    if (found->count > base) {
        found->count =
            base + orr__sort_children(scene, branch, found->items + base, found->count - base);
    }
    return whole;
}

bool orr__cull_newcomers(orr_scene *scene, uint32_t slot, orr__box view, orr__cull_memory *memory,
                         orr__indices *found) {
    orr__branch *branch = orr__branch_at(scene, slot);
    const orr__cull_index *index = branch->cull_index;
    bool whole =
        index ? search_index(scene, branch, view,
                             index->stamp == memory->stamp ? memory->view : ORR_EMPTY_BOX, found)
              : append_touching(scene, (orr__slots){branch->children.items, branch->children.count},
                                view, found);
    // Only now, so that those that join the tree have just been tested.
    update_index(scene, branch, view);
    *memory = (orr__cull_memory){view, branch->cull_index ? branch->cull_index->stamp : 0};
    return whole;
}
