// The orrery itself. Each body hangs from an arm, and each arm from the body that it turns about,
// so the scene graph carries moons with planets and arms on arms.
#ifndef GAME_MACHINE_H
#define GAME_MACHINE_H

#include "voyage/stage.h"

/// The ship crashes when its centre comes this near a body's edge.
#define SHIP_RADIUS 25.0f

struct body {
    struct body_plan plan;
    orr_node arm, node; ///< Dead once a rock is shot.
    bool lit;
    float pace;                  ///< From 0 to 1: how much of its plan's turn the arm has gathered.
    float rate;                  ///< Radians a second in world space, with what its ancestors add.
    orr_vec2 position, velocity; ///< In world space.
};

struct machine {
    struct body bodies[MAX_BODIES];
    int count;
    int dark;     ///< Planets that are still to light.
    float radius; ///< Nothing ever swings further from the sun.
};

void machine_build(struct machine *machine, orr_node parent, const struct stage *stage);

/// Turns the arms of what is lit.
void machine_tick(struct machine *machine, float dt);

/// Lights a planet, which starts its arm and its moons.
void machine_light(struct machine *machine, struct body *planet);

/// The body whose node this is, or NULL.
struct body *machine_find(struct machine *machine, orr_node node);

/// The sum of the bodies' pulls at a point.
orr_vec2 machine_gravity(const struct machine *machine, orr_vec2 point);

/// The pull on what lies at `offset` from a body's centre.
orr_vec2 body_pull(const struct body_plan *plan, orr_vec2 offset);

/// The speed of a circular orbit, which is the same at every radius.
float body_orbital_speed(const struct body_plan *plan);

#endif
