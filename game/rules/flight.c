#include "rules/flight.h"

#include <math.h>

struct controls flight_towards(const struct flight *flight, orr_vec2 direction) {
    float off = orr_angle_wrap(orr_vec2_angle(direction) - flight->heading);
    bool aimed = fabsf(off) <= TURN_RATE * ORR_TICK * 0.6f;
    return (struct controls){.move.x = aimed ? 0 : copysignf(1, off), .thrust = fabsf(off) < 0.45f};
}

void flight_steer(struct flight *flight, struct controls controls, float dt) {
    if (controls.seek)
        controls = flight_towards(flight, orr_vec2_sub(controls.pointer, flight->position));
    flight->heading = orr_angle_wrap(flight->heading + controls.move.x * TURN_RATE * dt);
    flight->thrusting = controls.thrust;
    if (!controls.thrust) return;

    // Thrust never adds to a speed that a slingshot has taken past the top, but it still steers.
    float limit = fmaxf(TOP_SPEED, orr_vec2_length(flight->velocity));
    orr_vec2 push = orr_vec2_polar(flight->heading, THRUST * dt);
    flight->velocity = orr_vec2_limit(orr_vec2_add(flight->velocity, push), limit);
}

void flight_coast(struct flight *flight, orr_vec2 pull, float dt) {
    // Velocity first: in this order an orbit neither gains nor loses energy.
    flight->velocity = orr_vec2_add(flight->velocity, orr_vec2_scale(pull, dt));
    flight->position = orr_vec2_add(flight->position, orr_vec2_scale(flight->velocity, dt));
}

void flight_carry(const struct flight *flight, orr_node ship) {
    orr_node_set_rotation(ship, flight->heading);
    orr_node_move(ship, orr_vec2_sub(flight->position, orr_node_position(ship)));
}

void flight_place(const struct flight *flight, orr_node ship) {
    orr_node_set_rotation(ship, flight->heading);
    orr_node_teleport(ship, flight->position);
    orr_node_set_visible(ship, true);
}
