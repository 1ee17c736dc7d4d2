// Recording travel. A move leaves a leg for each collider that it carried, until the tick's end.
#include "collision/legs.h"

enum { LOOK_AHEAD = 8 };

bool orr__choose_bodies(orr__world *world, uint32_t top) {
    world->chosen.count = 0;
    // What the world container holds does not move in the world with it.
    for (uint32_t slot = top; slot;
         slot = orr__node_next(world->scene, top, slot, slot != ORR_WORLD_SLOT)) {
        uint32_t body = slot == ORR_WORLD_SLOT ? 0 : orr__first_body(world->scene, slot);
        for (; body; body = world->bodies.items[body].next) {
            if (world->identities.items[body].enabled && !ORR_PUSH(world->chosen, body))
                return false;
        }
    }
    // Room for their travel, so that a move that cannot be recorded is not made.
    return ORR_RESERVE(world->legs, (size_t)world->legs.count + world->chosen.count) &&
           ORR_RESERVE(world->sweeps, world->legs.capacity);
}

/// Moves of a node and of its parent happen at once, and so do two along one line.
static bool continues(const orr__leg *leg, const orr__leg *next) {
    orr__point way = orr__unit(orr__leg_stride(leg));
    bool straight = orr__dot(way, orr__leg_stride(next)) > 0 &&
                    fabs(orr__cross(way, orr__leg_stride(next))) < 1e-3;
    return orr__same_place(leg->to, next->from) && leg->slid == next->slid &&
           (leg->mover != next->mover || straight);
}

void orr__record_travel(orr__world *world, uint32_t mover, orr__point delta, bool slid) {
    if ((delta.x == 0 && delta.y == 0) || !orr__parent_space(world->scene, mover)->attached) return;
    for (uint32_t i = 0; i < world->chosen.count; i++) {
        uint32_t id = world->chosen.items[i];
        orr__body *body = &world->bodies.items[id];
        orr__point to = orr__node_origin(world->scene, orr__body_slot(world, id));
        orr__leg leg = {orr__sub(to, delta), to, id, body->leg, mover, slid, false};
        if (!orr__vec2_is_finite(orr__narrow(leg.from)) || !orr__vec2_is_finite(orr__narrow(to))) {
            continue;
        }
        if (body->leg && continues(&world->legs.items[body->leg - 1], &leg)) {
            world->legs.items[body->leg - 1].to = to;
        } else if (ORR_PUSH(world->legs, leg)) {
            body->leg = world->legs.count;
        }
    }
}

/// The item's box with its origin at a point, which rounding does not make too small.
static orr__box box_at(orr__body_item item, orr__point origin) {
    item.origin = orr__narrow(origin);
    return orr__box_inflate(orr__item_box(&item), (float)orr__clearance(origin, 1e-6) * 2);
}

void orr__open_legs(orr__world *world) {
    orr__tree *tree = &world->movers.tree;
    bool many = world->legs.count > tree->count / 16;
    for (uint32_t i = 0; i < world->legs.count; i++) {
        orr__leg *leg = &world->legs.items[i];
        if (i + LOOK_AHEAD < world->legs.count)
            ORR_PREFETCH(&world->movers.items[world->places.items[leg[LOOK_AHEAD].body]]);
        const orr__body *body = &world->bodies.items[leg->body];
        if (!body->leg || world->identities.items[leg->body].still) continue;
        uint32_t place = world->places.items[leg->body];
        orr__body_item *item = &world->movers.items[place];
        item->flags |= ORR_ITEM_TRAVELS;
        leg->current =
            body->leg == i + 1 && orr__same_place(leg->to, orr__item_origin(world, item));
        orr__box box =
            orr__box_union(orr__lane(tree->levels[0], place),
                           orr__box_union(box_at(*item, leg->from), box_at(*item, leg->to)));
        orr__set_lane(tree->levels[0], place, box);
        if (!many) orr__tree_put(tree, place, box);
    }
    if (many) orr__tree_refit(tree, 0);
}

void orr__close_legs(orr__world *world) {
    for (uint32_t i = 0; i < world->legs.count; i++) {
        const orr__leg *leg = &world->legs.items[i];
        orr__body *body = &world->bodies.items[leg->body];
        if (body->leg != i + 1) continue;
        body->leg = 0;
        body->arrival = leg->to;
        if (!world->identities.items[leg->body].still)
            world->movers.items[world->places.items[leg->body]].flags &=
                (uint16_t)~ORR_ITEM_TRAVELS;
    }
    world->legs.count = 0;
}
