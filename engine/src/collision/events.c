// Begin and end events. Only pairs that someone listens to are remembered, sorted by their bodies,
// so one merge with the tick before finds what changed, in an order that no tree decides.
// A handler may move every array but the bonds, so nothing else is held across a call.
#include "collision/world.h"

static uint64_t key_of(const orr__touch *touch) {
    const uint32_t *bodies = touch->bodies;
    return orr__pair(ORR_MIN(bodies[0], bodies[1]), ORR_MAX(bodies[0], bodies[1]));
}

static orr__touch in_rising_order(orr__touch touch) {
    if (touch.bodies[0] < touch.bodies[1]) return touch;
    return (orr__touch){{touch.bodies[1], touch.bodies[0]},
                        orr_vec2_sub((orr_vec2){0, 0}, touch.normal),
                        touch.point,
                        touch.depth,
                        touch.sweep};
}

/// Lists the touches that have a listener in `keys`, sorted by their bodies.
static bool sort_heard_touches(orr__world *world) {
    const orr__identity *identities = world->identities.items;
    const orr__touch *touches = world->touches.items;
    world->keys.count = 0;
    for (uint32_t i = world->unheard; world->listeners > 0 && i < world->touches.count; i++) {
        if (!identities[touches[i].bodies[0]].listens && !identities[touches[i].bodies[1]].listens)
            continue;
        if (!ORR_PUSH(world->keys, orr__pair((uint32_t)key_of(&touches[i]), i))) return false;
    }
    if (!orr__sort_keys(world)) return false;
    for (uint64_t *key = world->keys.items; key < world->keys.items + world->keys.count; key++) {
        *key = orr__pair((uint32_t)(key_of(&touches[(uint32_t)*key]) >> 32), (uint32_t)*key);
    }
    return orr__sort_keys(world);
}

/// Whether a bond of the tick before was broken, even if its bodies touch again now.
static bool was_broken(const orr__world *world, const orr__bond *bond) {
    for (int side = 0; world->cut_tick + 1 >= world->ticks && side < 2; side++) {
        const orr__body *body = &world->bodies.items[bond->touch.bodies[side]];
        if (body->cut_tick + 1 == world->ticks && body->cut == -INFINITY) return true;
    }
    return bond->parted;
}

/// Makes this tick's bonds, and lists the new ones in `beginning`, earliest first. The old ones
/// that go on hand over who has been told; those that keep it have ended.
static bool renew_bonds(orr__world *world) {
    if (!sort_heard_touches(world)) return false;
    uint32_t count = world->keys.count;
    orr__bonds old = world->bonds;
    uint32_t room = count > 0 ? world->keys.capacity : 0; // ample, so that they seldom grow
    if (!ORR_RESERVE(world->old_bonds, room) || !ORR_RESERVE(world->beginning, room)) return false;
    world->bonds = world->old_bonds;
    world->old_bonds = old;
    world->bonds.count = count;
    world->beginning.count = 0;

    uint32_t next = 0;
    for (uint32_t i = 0; i < count; i++) {
        orr__bond *bond = &world->bonds.items[i];
        *bond = (orr__bond){
            .touch = in_rising_order(world->touches.items[(uint32_t)world->keys.items[i]])};
        uint64_t key = key_of(&bond->touch);
        while (next < old.count && key_of(&old.items[next].touch) < key) next++;
        orr__bond *before = next < old.count ? &old.items[next] : NULL;
        if (before && key_of(&before->touch) == key && before->told[0] && before->told[1] &&
            !was_broken(world, before)) {
            bond->told[0] = bond->told[1] = true;
            before->told[0] = before->told[1] = false;
        } else {
            uint32_t time = orr__float_key(orr__touch_time(world, &bond->touch));
            world->beginning.items[world->beginning.count++] = orr__pair(time, i);
        }
    }
    orr__sort_pairs(world->beginning.items, world->keys.items, world->beginning.count);
    return true;
}

/// Gives whether there was a handler to call.
static bool tell(orr__world *world, orr__bond *bond, int side, bool begins) {
    const orr__body *body = &world->bodies.items[bond->touch.bodies[side]];
    orr_contact_fn *handler = begins ? body->on_begin : body->on_end;
    bond->told[side] = begins;
    if (!handler) return false;
    orr_contact contact = orr__contact_of(world, &bond->touch, side);
    handler(&contact, body->user);
    return true;
}

static bool end_bond(orr__world *world, orr__bond *bond) {
    bool called = false;
    for (int side = 0; side < 2; side++) {
        if (bond->told[side]) called |= tell(world, bond, side, false);
    }
    return called;
}

static bool begin_bond(orr__world *world, orr__bond *bond) {
    bool called = false;
    for (int side = 0; side < 2 && orr__touch_lives(world, &bond->touch); side++) {
        if (side == 0 && !orr__touch_stands(world, &bond->touch)) break;
        called |= tell(world, bond, side, true);
    }
    return called;
}

bool orr__send_events(orr__world *world) {
    if (!renew_bonds(world)) return false;
    bool called = false;
    for (uint32_t i = 0; i < world->old_bonds.count; i++) {
        called |= end_bond(world, &world->old_bonds.items[i]);
    }
    for (uint32_t i = 0; i < world->beginning.count; i++) {
        called |= begin_bond(world, &world->bonds.items[(uint32_t)world->beginning.items[i]]);
    }
    // What the handlers took away ends in this tick too, and those handlers may take away more.
    while (called) {
        called = false;
        for (uint32_t i = 0; i < world->bonds.count; i++) {
            orr__bond *bond = &world->bonds.items[i];
            if (bond->told[0] && !orr__touch_lives(world, &bond->touch))
                called |= end_bond(world, bond);
        }
    }
    return true;
}

void orr__part_bodies(orr__world *world, uint32_t a, uint32_t b) {
    uint64_t key = key_of(&(orr__touch){.bodies = {a, b}});
    uint32_t low = 0;
    for (uint32_t high = world->bonds.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (key_of(&world->bonds.items[middle].touch) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low < world->bonds.count && key_of(&world->bonds.items[low].touch) == key) {
        world->bonds.items[low].parted = true;
    }
}
