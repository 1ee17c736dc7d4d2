// Learning what moved. A watched node tells us once, and its setter is slower for it, so only still
// bodies are watched, and movers once a query has needed them. The ancestors of a watched node are
// watched too, unless one of them waits in `moved`.
#include "collision/world.h"

enum {
    SETTLE_TICKS = 16,
    FEWEST_TO_SETTLE = 32,
};

void orr__note_move(orr_scene *scene, uint32_t slot) {
    orr__world *world = orr__world_of(scene);
    if (!ORR_PUSH(world->moved, slot)) world->moves_lost = true;
}

void orr__watch(orr_scene *scene, uint32_t slot) {
    while (slot != ORR_NO_SLOT && slot != ORR_WORLD_SLOT &&
           !(scene->tag[slot] & (ORR_TAG_WATCH_COLLISION | ORR_TAG_FREE))) {
        scene->tag[slot] |= ORR_TAG_WATCH_COLLISION;
        slot = scene->link[slot].parent;
    }
}

static void watch_set(orr_scene *scene, const orr__set *set) {
    for (uint32_t i = 0; i < set->tree.count; i++) orr__watch(scene, set->items[i].slot);
}

/// Stops watching below a node that moved, and refreshes the bodies that it carried: the still
/// ones, and with `movers_too` the others. Lists those nodes in `chosen`.
static void follow_move(orr__world *world, uint32_t top, bool movers_too) {
    orr_scene *scene = world->scene;
    for (uint32_t slot = top; slot != ORR_NO_SLOT;) {
        bool watched = slot == top || scene->tag[slot] & ORR_TAG_WATCH_COLLISION;
        if (watched) {
            scene->tag[slot] &= ~(uint32_t)ORR_TAG_WATCH_COLLISION;
            uint32_t first =
                movers_too || world->stills.tree.count ? orr__first_body(scene, slot) : 0;
            for (uint32_t body = first; body; body = world->bodies.items[body].next) {
                if (movers_too || world->identities.items[body].still)
                    orr__body_refresh(world, body);
            }
            if (first && movers_too && !ORR_PUSH(world->chosen, slot)) world->watching = false;
        }
        slot = orr__node_next(scene, top, slot, watched);
    }
}

/// With no list of what moved, anything may have.
static void wake_all(orr__world *world) {
    for (uint32_t slot = 0; slot < world->scene->slot_count; slot++) {
        world->scene->tag[slot] &= ~(uint32_t)ORR_TAG_WATCH_COLLISION;
    }
    for (uint32_t i = 0; i < world->stills.tree.count; i++) {
        if (world->stills.items[i].body) orr__body_refresh(world, world->stills.items[i].body);
    }
    world->moves_lost = world->watching = false;
}

void orr__catch_up(orr__world *world, bool keep) {
    orr_scene *scene = world->scene;
    if (world->moves_lost) wake_all(world);
    if (world->moved.count > 8 + world->movers.tree.count / 16) world->watching = false;
    if (world->moved.count > 0) {
        world->chosen.count = 0;
        for (uint32_t i = 0; i < world->moved.count; i++) {
            uint32_t slot = world->moved.items[i];
            if (!(scene->tag[slot] & ORR_TAG_FREE)) follow_move(world, slot, world->watching);
        }
        world->moved.count = 0;
        for (uint32_t i = 0; i < world->chosen.count; i++)
            orr__watch(scene, world->chosen.items[i]);
    }
    if (world->watching) return;
    orr__poll_movers(world);
    if (keep) watch_set(scene, &world->movers);
    world->watching = keep;
}

/// Lists in `chosen` the places of the movers that lie as they did when it last looked.
static uint32_t find_quiet(orr__world *world) {
    const orr__set *movers = &world->movers;
    if (!ORR_RESERVE(world->chosen, world->bodies.capacity)) return 0;
    world->chosen.count = 0;
    for (uint32_t i = 0; i < movers->tree.count; i++) {
        const orr__body_item *item = &movers->items[i];
        uint32_t pose = orr__pose_hash(item);
        if (pose == movers->extents[i].pose && item->body && !world->bodies.items[item->body].leg)
            world->chosen.items[world->chosen.count++] = i;
        movers->extents[i].pose = pose;
    }
    return world->chosen.count;
}

void orr__settle(orr__world *world) {
    // A level that was just loaded settles at once.
    if (world->ticks % SETTLE_TICKS != 2) return;
    orr__set *movers = &world->movers;
    orr__set *stills = &world->stills;
    uint32_t quiet = find_quiet(world);
    world->still_debt += (uint64_t)quiet * SETTLE_TICKS;

    // Taking in any goes over all the resting touches.
    bool worthwhile = quiet >= FEWEST_TO_SETTLE && world->still_debt >= world->resting &&
                      orr__set_reserve(stills, movers->capacity);
    for (uint32_t i = 0; worthwhile && i < quiet; i++) {
        uint32_t place = world->chosen.items[i];
        orr__body_item item = movers->items[place];
        orr__set_remove(world, item.body);
        orr__set_add(world, stills, item, movers->extents[place]);
        orr__watch(world->scene, item.slot);
    }
    if (stills->holes > stills->tree.count / 2) orr__set_sort(world, stills);
    if (!worthwhile) return;
    orr__set_take_in(world, stills);
    orr__sort_if_due(world);
    world->still_debt = 0;
    world->resting_grown = true;
}
