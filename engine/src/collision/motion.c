// Moves, velocities, and answers to contacts.
#include "collision/world.h"

#include <orrery/motion.h>

typedef struct motion {
    orr_vec2 velocity;
    orr_vec2 unaided;       ///< As it would be, had the other node of its latest bounce been still.
    uint32_t partner, tick; ///< That node's slot, and when it was.
    bool yields;            ///< It has bounced off something that moved, so it is no bat.
} motion;

static const orr_kind velocity_kind = {"velocity", sizeof(motion), NULL, NULL};

static motion *motion_of(const orr_scene *scene, uint32_t slot) {
    return orr_node_data(orr__node_handle(scene, slot), &velocity_kind);
}

static inline orr__point shift(orr__ref node, orr__point delta) {
    orr_scene *scene = node.scene;
    const orr__affine *m = &orr__parent_space(scene, node.slot)->matrix;
    orr__affine parent = {m->a, m->b, m->c, m->d, 0, 0};
    bool upright = m->a == 1 && m->b == 0 && m->c == 0 && m->d == 1;
    if (!upright) {
        // Under a parent with a zero scale the inverse is zeros, and the node stays where it is.
        orr__affine inverse;
        orr__affine_invert(parent, &inverse);
        delta = orr__linear(&inverse, delta);
    }
    orr__point before = orr__widen(scene->now.position[node.slot]);
    orr_node_set_position(orr__node_handle(scene, node.slot),
                          orr__narrow(orr__along(before, delta, 1)));
    orr__point made = orr__sub(orr__widen(scene->now.position[node.slot]), before);
    return upright ? made : orr__linear(&parent, made);
}

orr__point orr__shift_node(orr__ref node, orr__point delta) {
    return shift(node, delta);
}

static void travel(orr__ref node, orr__point delta) {
    orr__world *world = orr__world_of(node.scene);
    if (world && !orr__choose_bodies(world, node.slot)) return;
    orr__point made = shift(node, delta);
    if (world) orr__record_travel(world, node.slot, made, false);
}

void orr_node_move(orr_node node, orr_vec2 delta) {
    orr__ref ref = ORR_RESOLVE(node);
    if (ref.scene && ORR_CHECK_VEC2(delta)) travel(ref, orr__widen(delta));
}

orr_vec2 orr_node_velocity(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    const motion *own = ref.scene ? motion_of(ref.scene, ref.slot) : NULL;
    return own ? own->velocity : (orr_vec2){0, 0};
}

void orr_node_set_velocity(orr_node node, orr_vec2 velocity) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(velocity) || !orr__world_require(ref.scene)) return;
    motion *own = orr_node_data(node, &velocity_kind);
    if (!own) own = orr_node_add_data(node, &velocity_kind, NULL);
    if (own) own->velocity = own->unaided = velocity;
}

void orr__apply_velocities(orr__world *world, float dt) {
    orr_scene *scene = world->scene;
    for (orr_each each = {0}; orr_kind_next(scene, &velocity_kind, &each);) {
        orr__ref node = {scene, orr__handle_slot(each.node.index)};
        const orr_vec2 *velocity = &((const motion *)each.data)->velocity;
        if (velocity->x == 0 && velocity->y == 0) continue;
        float time = dt * orr__node_pace(scene, node.slot);
        if (time != 0) travel(node, orr__times(orr__widen(*velocity), (double)time));
    }
}

/// The move that takes `self` back to where it first touched `other`, as that now lies.
/// If `other` has just given way to `self`, neither has the right of way: both go back to where
/// they met, or one would leave the other wherever its own travel ended, even beyond a wall.
static orr__point way_back(orr__world *world, const orr__touch *touch, uint32_t self,
                           uint32_t other) {
    const orr__sweep *sweep = &world->sweeps.items[touch->sweep - 1];
    orr__cut_travel(world, self, sweep->fraction);

    orr__point origins[2];
    for (int side = 0; side < 2; side++) {
        orr__space space = orr__body_space(world, side ? other : self);
        origins[side] = orr__origin(&space.matrix);
    }
    double sign = touch->bodies[0] == self ? -1 : 1;
    orr__point move = orr__along(orr__sub(origins[1], origins[0]), sweep->apart, sign);
    const orr__body *body = &world->bodies.items[other];
    bool gave_way = body->cut_tick == world->ticks && body->cut == sweep->fraction &&
                    orr__norm(move) <= 4 * orr__clearance(origins[1], 1e-3);
    if (!gave_way) return move;
    orr__point met = orr__along(sweep->second, sweep->apart, sign < 0 ? 0 : -1);
    orr__shift_node((orr__ref){world->scene, orr__body_slot(world, other)},
                    orr__sub(met, origins[1]));
    orr__space space = orr__body_space(world, self); // `other` may carry it
    return orr__sub(orr__along(met, sweep->apart, sign), orr__origin(&space.matrix));
}

/// The shapes are measured again, so that a body that touches two tiles is pushed out only once.
/// Gives the world, or NULL if the contact is void.
static orr__world *push_out(const orr_contact *contact, const char *caller) {
    orr__world *world;
    orr__world *others_world;
    if (!orr__check_pointer(contact, caller, "contact") ||
        !orr__check_vec2(contact->normal, caller, "the contact's normal")) {
        return NULL;
    }
    uint32_t self = orr__body_resolve(contact->self_collider, &world, caller);
    uint32_t other = self ? orr__body_resolve(contact->other_collider, &others_world, caller) : 0;
    if (other && world != others_world) {
        orr_error_report("%s: the colliders are in different scenes", caller);
        return NULL;
    }
    const orr__touch *touch = other ? orr__find_touch(world, self, other) : NULL;
    if (!touch || !orr__touch_stands(world, touch)) return NULL;

    orr__posed a = orr__place_body(world, other);
    orr__posed b = orr__place_body(world, self);
    double clearance = orr__clearance(orr__origin(&b.at), 1e-4);
    orr__point move;
    orr__gap gap;
    if (touch->sweep) {
        move =
            orr__along(way_back(world, touch, self, other), orr__widen(contact->normal), clearance);
    } else if (orr__shapes_overlap(&a, &b, &gap)) {
        move = orr__times(gap.normal, clearance - gap.distance);
    } else {
        return world;
    }
    orr__shift_node((orr__ref){world->scene, orr__body_slot(world, self)}, move);
    return world;
}

void orr_contact_push_out(const orr_contact *contact) {
    push_out(contact, __func__);
}

/// How fast the velocities of a node and its ancestors carry it, in the scene's own time.
static orr__point drift_of(orr_scene *scene, uint32_t slot) {
    orr__point drift = {0, 0};
    for (; slot > ORR_WORLD_SLOT; slot = scene->link[slot].parent) {
        const motion *own = motion_of(scene, slot);
        if (!own) continue;
        drift = orr__along(drift, orr__widen(own->velocity), (double)orr__node_pace(scene, slot));
    }
    return drift;
}

/// Only a bat, which does not give way, lends its speed: two balls that each took the other's would
/// get ever faster. That a ball is none may show only when it bounces back, and the loan is undone.
static void rebound(orr__world *world, uint32_t self, uint32_t other, orr__point normal,
                    double restitution) {
    orr_scene *scene = world->scene;
    motion *own = motion_of(scene, self);
    motion *theirs = motion_of(scene, other);
    bool mutual = theirs && theirs->partner == self && theirs->tick == world->ticks;
    if (mutual) theirs->velocity = theirs->unaided;
    orr__point drift = orr__sub(drift_of(scene, other), drift_of(scene, scene->link[self].parent));
    double pace = (double)orr__node_pace(scene, self);
    double approach = pace > 0 ? orr__dot(drift, normal) / pace : 0;
    bool is_bat = !mutual && !(theirs && theirs->yields);
    if (!own && is_bat && approach > 0)
        own = orr_node_add_data(orr__node_handle(scene, self), &velocity_kind, NULL);
    if (!own) return;

    orr__point before = orr__widen(own->velocity);
    double closing = -orr__dot(before, normal);
    double plain = fmax(closing, 0) * (1 + restitution);
    double kick = is_bat ? fmax(closing + approach, 0) * (1 + restitution) : plain;
    orr_vec2 velocity = orr__narrow(orr__along(before, normal, kick));
    orr_vec2 unaided = orr__narrow(orr__along(before, normal, plain));
    if (orr__vec2_is_finite(velocity) && orr__vec2_is_finite(unaided)) {
        *own = (motion){velocity, unaided, other, world->ticks, own->yields || approach != 0};
    } else {
        orr_error_report("orr_contact_bounce: the new velocity is not finite");
    }
}

void orr_contact_bounce(const orr_contact *contact, float restitution) {
    orr__world *world = ORR_CHECK_AMOUNT(restitution) ? push_out(contact, __func__) : NULL;
    if (!world) return;
    uint32_t self = orr__handle_slot(contact->self_collider.index);
    uint32_t other = orr__handle_slot(contact->other_collider.index);
    orr__part_bodies(world, self, other);
    rebound(world, orr__body_slot(world, self), orr__body_slot(world, other),
            orr__widen(contact->normal), (double)restitution);
}
