// The collision system's life and its tick.
#include "collision/world.h"

static void step(orr_scene *scene, void *state, float dt) {
    (void)scene;
    orr__world *world = state;
    orr__apply_velocities(world, dt);
    world->ticks++;
    orr__catch_up(world, false);
    orr__note_platforms(world);
    orr__open_legs(world);
    orr__find_touches(world);
    orr__settle(world);
    orr__close_legs(world);
    uint32_t dead = world->dead_body;
    if (orr__send_events(world)) orr__bury_bodies(world, dead);
}

static void destroy(orr_scene *scene, void *state) {
    orr__world *world = state;
    scene->on_moved = NULL;
    orr__forget_traces(world);
    void *blocks[] = {
        world->bodies.items,        world->identities.items,  world->hulls.items,
        world->movers.block,        world->stills.block,      world->spare.block,
        world->moved.items,         world->legs.items,        world->sweeps.items,
        world->touches.items,       world->first_touch.items, world->next_touch.items,
        world->first_resting.items, world->bonds.items,       world->old_bonds.items,
        world->chosen.items,        world->keys.items,        world->hits.items,
        world->traced.items,        world->beginning.items,   world->platforms.items,
        world->places.items,
    };
    for (size_t i = 0; i < ORR_COUNT_OF(blocks); i++) orr__free(blocks[i]);
}

orr__world *orr__world_require(orr_scene *scene) {
    static const orr__system_type type = {ORR_SYSTEM_COLLISION, sizeof(orr__world), step, destroy};
    orr__world *world = orr__scene_system(scene, &type);
    if (world && !world->scene) {
        world->scene = scene;
        scene->on_moved = orr__note_move;
        orr__pairing_init(&world->pairing);
    }
    return world;
}

bool orr__sort_keys(orr__world *world) {
    uint32_t count = world->keys.count;
    if (!ORR_RESERVE(world->keys, 2 * (size_t)count + 1)) return false;
    orr__sort_pairs(world->keys.items, world->keys.items + count, count);
    return true;
}
