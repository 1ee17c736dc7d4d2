#include "voyage/forecast.h"

#include <math.h>

/// Moons and rocks pull nothing, so those further than this, plus the ship's travel, are left out.
static const float SLACK = 600;

void future_begin(struct future *future, const struct machine *machine, const struct flight *ship) {
    *future = (struct future){.machine = machine, .ship = *ship, .gap = INFINITY};
    float travel = fmaxf(TOP_SPEED, orr_vec2_length(ship->velocity)) * FORECAST_TICKS * ORR_TICK;
    for (int i = 0; i < machine->count; i++) {
        const struct body *body = &machine->bodies[i];
        bool pulls = body->plan.role == ROLE_SUN || body->plan.role == ROLE_PLANET;
        bool far = orr_vec2_distance(body->position, ship->position) > travel + SLACK;
        if (!pulls && (far || !orr_node_alive(body->node))) continue;
        future->near[future->near_count++] = i;
        future->positions[i] = body->position;
        future->arms[i] = orr_vec2_sub(body->position, machine->bodies[body->plan.parent].position);
        future->turns[i] = orr_vec2_polar(body->rate * ORR_TICK, 1);
    }
}

void future_step(struct future *future, struct controls controls) {
    const struct body *bodies = future->machine->bodies;
    orr_vec2 pull = {0, 0};
    for (int n = 0; n < future->near_count; n++) {
        int i = future->near[n];
        const struct body_plan *plan = &bodies[i].plan;
        orr_vec2 arm = future->arms[i], turn = future->turns[i];
        future->arms[i] =
            (orr_vec2){arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
        future->positions[i] = orr_vec2_add(future->positions[plan->parent], future->arms[i]);
        if (plan->gravity > 0) {
            orr_vec2 offset = orr_vec2_sub(future->ship.position, future->positions[i]);
            pull = orr_vec2_add(pull, body_pull(plan, offset));
        }
    }
    flight_steer(&future->ship, controls, ORR_TICK);
    flight_coast(&future->ship, pull, ORR_TICK);

    future->gap = INFINITY;
    for (int n = 0; n < future->near_count; n++) {
        int i = future->near[n];
        float gap = orr_vec2_distance(future->ship.position, future->positions[i]) -
                    bodies[i].plan.diameter / 2 - SHIP_RADIUS;
        if (i == SUN && bodies[SUN].lit)
            future->in_sun = gap < 0;
        else if (gap < future->gap)
            future->gap = gap;
    }
}

void forecast_make(struct forecast *forecast, const struct machine *machine,
                   const struct flight *ship) {
    struct future future;
    future_begin(&future, machine, ship);
    forecast->count = 0;
    while (forecast->count < FORECAST_TICKS && future.gap >= 0 && !future.in_sun) {
        future_step(&future, (struct controls){0});
        forecast->points[forecast->count++] = future.ship.position;
    }
    forecast->crash = future.gap < 0;
}
