// Listing the latest tick's contacts.
#include "collision/world.h"

float orr__touch_time(const orr__world *world, const orr__touch *touch) {
    return touch->sweep ? world->sweeps.items[touch->sweep - 1].fraction : 1;
}

static bool may_be_void(const orr__world *world) {
    return world->touches_stale || world->scene->reframes != world->touches_reframes;
}

bool orr__touch_lives(const orr__world *world, const orr__touch *touch) {
    for (int side = 0; may_be_void(world) && side < 2; side++) {
        uint32_t body = touch->bodies[side];
        if (!world->identities.items[body].enabled ||
            !orr__parent_space(world->scene, orr__body_slot(world, body))->attached) {
            return false;
        }
    }
    return true;
}

bool orr__touch_stands(const orr__world *world, const orr__touch *touch) {
    for (int side = 0; world->cut_tick == world->ticks && side < 2; side++) {
        const orr__body *body = &world->bodies.items[touch->bodies[side]];
        if (body->cut_tick == world->ticks && orr__touch_time(world, touch) > body->cut)
            return false;
    }
    return orr__touch_lives(world, touch);
}

void orr__cut_travel(orr__world *world, uint32_t body, float fraction) {
    world->bodies.items[body].cut = fraction;
    world->bodies.items[body].cut_tick = world->cut_tick = world->ticks;
    world->touches_stale = true;
}

static inline orr_contact contact_of(const orr__identity *identities, uint32_t scene_id,
                                     const orr__touch *touch, int side) {
    uint32_t self = touch->bodies[side];
    uint32_t other = touch->bodies[!side];
    return (orr_contact){
        identities[self].node,
        identities[other].node,
        {orr__handle_index(scene_id, self), identities[self].generation},
        {orr__handle_index(scene_id, other), identities[other].generation},
        touch->point,
        side ? touch->normal : orr_vec2_sub((orr_vec2){0, 0}, touch->normal),
        touch->depth,
    };
}

orr_contact orr__contact_of(const orr__world *world, const orr__touch *touch, int side) {
    return contact_of(world->identities.items, world->scene->id, touch, side);
}

#define NO_LINK UINT32_MAX

static uint32_t body_at(const orr__world *world, uint32_t link) {
    return world->touches.items[link / 2].bodies[link % 2];
}

/// Heads are never cleared, so that listing costs nothing for a body with no touch. One counts only
/// if it names a touch of that body, from `first` to `end`.
static uint32_t head_of(const orr__world *world, const orr__indices *heads, uint32_t body,
                        uint32_t first, uint32_t end) {
    uint32_t link = body < heads->count ? heads->items[body] : NO_LINK;
    return link / 2 >= first && link / 2 < end && body_at(world, link) == body ? link : NO_LINK;
}

static uint32_t first_resting(const orr__world *world, uint32_t body) {
    return head_of(world, &world->first_resting, body, 0, world->resting);
}

/// Threads together each body's touches from `first` to `end`.
static bool list_touches(orr__world *world, orr__indices *heads, uint32_t first, uint32_t end) {
    if (!ORR_RESERVE(*heads, world->bodies.count) ||
        !ORR_RESERVE(world->next_touch, 2 * (size_t)end))
        return false;
    while (heads->count < world->bodies.count) heads->items[heads->count++] = NO_LINK;
    for (uint32_t link = 2 * first; link < 2 * end; link++) {
        uint32_t body = body_at(world, link);
        heads->items[body] = first > 0 ? first_resting(world, body) : NO_LINK;
    }
    for (uint32_t link = 2 * first; link < 2 * end; link++) {
        world->next_touch.items[link] = heads->items[body_at(world, link)];
        heads->items[body_at(world, link)] = link;
    }
    return true;
}

/// The lists are made at most once a tick, and only if someone asks.
static uint32_t first_link(orr__world *world, uint32_t body) {
    if (!world->resting_listed)
        world->resting_listed = list_touches(world, &world->first_resting, 0, world->resting);
    if (!world->touches_listed && world->resting_listed) {
        world->touches_listed =
            list_touches(world, &world->first_touch, world->resting, world->touches.count);
    }
    if (!world->touches_listed) return NO_LINK;
    uint32_t link = head_of(world, &world->first_touch, body, world->resting, world->touches.count);
    return link != NO_LINK ? link : first_resting(world, body);
}

const orr__touch *orr__find_touch(orr__world *world, uint32_t a, uint32_t b) {
    // A floor may have thousands of contacts, and what lies on it a few: try both lists in step.
    uint32_t links[2] = {first_link(world, a), first_link(world, b)};
    for (int side = 0; links[side] != NO_LINK; side = !side) {
        const orr__touch *touch = &world->touches.items[links[side] / 2];
        if (touch->bodies[!(links[side] % 2)] == (side ? a : b)) return touch;
        links[side] = world->next_touch.items[links[side]];
    }
    return NULL;
}

int orr_node_contacts(orr_node node, orr_contact *contacts, int capacity) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !orr__check_list(contacts, capacity, __func__)) return 0;
    orr__world *world = orr__world_of(ref.scene);
    int count = 0;
    for (uint32_t body = orr__first_body(ref.scene, ref.slot); body;
         body = world->bodies.items[body].next) {
        world->keys.count = 0;
        for (uint32_t link = first_link(world, body); link != NO_LINK;
             link = world->next_touch.items[link]) {
            if (!orr__touch_stands(world, &world->touches.items[link / 2])) continue;
            if (!ORR_PUSH(world->keys, orr__pair(body_at(world, link ^ 1), link))) return 0;
        }
        if (!orr__sort_keys(world)) return 0;
        for (uint32_t i = 0; i < world->keys.count; i++, count++) {
            uint32_t link = (uint32_t)world->keys.items[i];
            if (count < capacity)
                contacts[count] =
                    orr__contact_of(world, &world->touches.items[link / 2], (int)(link % 2));
        }
    }
    return count;
}

int orr_scene_contacts(orr_scene *scene, orr_contact *contacts, int capacity) {
    if (!ORR_CHECK_POINTER(scene) || !orr__check_list(contacts, capacity, __func__)) return 0;
    const orr__world *world = orr__world_of(scene);
    if (!world) return 0;
    const orr__identity *identities = world->identities.items;
    const orr__touch *touches = world->touches.items;
    uint32_t scene_id = scene->id;
    int total = (int)world->touches.count;
    if (!may_be_void(world)) {
        for (int i = 0; i < ORR_MIN(total, capacity); i++) {
            contacts[i] = contact_of(identities, scene_id, &touches[i], 1);
        }
        return total;
    }
    int count = 0;
    for (int i = 0; i < total; i++) {
        if (!orr__touch_stands(world, &touches[i])) continue;
        if (count < capacity) contacts[count] = contact_of(identities, scene_id, &touches[i], 1);
        count++;
    }
    return count;
}
