#include "voyage/machine.h"

#include "rules/layers.h"

#include <math.h>

/// An arm gathers speed this slowly so that a ship in orbit is carried along, not thrown.
static const float SPIN_UP_SECONDS = 5;
/// A pull is gone at this multiple of the reach: from 2 diameters, at 2.75.
static const float FADE_END = 1.375f;

orr_vec2 body_pull(const struct body_plan *plan, orr_vec2 offset) {
    float squared = orr_vec2_dot(offset, offset), end = plan->reach * FADE_END;
    if (squared >= end * end || squared < 1) return (orr_vec2){0, 0};
    float distance = sqrtf(squared);
    float share = distance > plan->reach ? (end - distance) / (end - plan->reach) : 1;
    return orr_vec2_scale(offset, -share * plan->gravity * plan->diameter / squared);
}

float body_orbital_speed(const struct body_plan *plan) {
    return sqrtf(plan->gravity * plan->diameter);
}

static void locate(struct machine *machine, struct body *body) {
    const struct body *parent = &machine->bodies[body->plan.parent];
    body->position = orr_node_world_position(body->node);
    body->rate = parent->rate + body->plan.turn * body->pace;
    orr_vec2 arm = orr_vec2_sub(body->position, parent->position);
    body->velocity =
        orr_vec2_add(parent->velocity, (orr_vec2){-arm.y * body->rate, arm.x * body->rate});
}

void machine_build(struct machine *machine, orr_node parent, const struct stage *stage) {
    *machine = (struct machine){.count = stage->body_count, .dark = stage->planet_count};
    float swing[MAX_BODIES] = {0};
    for (int i = 0; i < machine->count; i++) {
        const struct body_plan *plan = &stage->bodies[i];
        struct body *body = &machine->bodies[i];
        bool rock = plan->role == ROLE_ROCK;
        *body = (struct body){.plan = *plan, .lit = rock, .pace = rock ? 1 : 0};
        body->arm = orr_container_create(i == SUN ? parent : machine->bodies[plan->parent].node,
                                         &(orr_node_desc){.rotation = plan->angle});
        body->node = orr_container_create(body->arm, &(orr_node_desc){.position = {plan->arm, 0}});
        orr_collider_create(body->node,
                            &(orr_collider_desc){
                                .shape = orr_shape_circle((orr_vec2){0, 0}, plan->diameter / 2),
                                .layers = rock ? LAYER_DEBRIS : LAYER_BODY,
                                .ignores = LAYER_BODY | LAYER_DEBRIS,
                            });
        locate(machine, body);
        swing[i] = swing[plan->parent] + plan->arm;
        machine->radius = fmaxf(machine->radius, swing[i] + plan->diameter / 2);
    }
}

void machine_tick(struct machine *machine, float dt) {
    for (int i = FIRST_PLANET; i < machine->count; i++) {
        struct body *body = &machine->bodies[i];
        if (!orr_node_alive(body->node)) continue;
        if (body->lit) {
            body->pace = fminf(1, body->pace + dt / SPIN_UP_SECONDS);
            float angle = orr_node_rotation(body->arm) + body->plan.turn * body->pace * dt;
            orr_node_set_rotation(body->arm, orr_angle_wrap(angle));
        }
        locate(machine, body);
    }
}

void machine_light(struct machine *machine, struct body *planet) {
    planet->lit = true;
    machine->dark--;
    machine->bodies[SUN].lit = machine->dark == 0;
    for (int i = 0; i < machine->count; i++) {
        struct body *body = &machine->bodies[i];
        if (body->plan.role == ROLE_MOON && &machine->bodies[body->plan.parent] == planet)
            body->lit = true;
    }
}

struct body *machine_find(struct machine *machine, orr_node node) {
    for (int i = 0; i < machine->count; i++)
        if (ORR_SAME(machine->bodies[i].node, node)) return &machine->bodies[i];
    return NULL;
}

orr_vec2 machine_gravity(const struct machine *machine, orr_vec2 point) {
    orr_vec2 sum = {0, 0};
    for (int i = 0; i < machine->count; i++) {
        const struct body *body = &machine->bodies[i];
        sum = orr_vec2_add(sum, body_pull(&body->plan, orr_vec2_sub(point, body->position)));
    }
    return sum;
}
