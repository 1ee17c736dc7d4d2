// The pilot steers for a wanted velocity, which leads into an orbit of its target. Ten times a
// second it rehearses that course and a few swerves from it, and takes the first that is clear.
#include "voyage/pilot.h"

#include "rules/layers.h"

#include <math.h>

enum { REPLAN_TICKS = 6, SWERVE_TICKS = 80 };

static const float SWERVES[] = {0, 0.35f, -0.35f, 0.7f, -0.7f, 1.2f, -1.2f, 1.9f, -1.9f};
static const float SAFE_GAP = 22;
/// How long it admires a finished stage.
static const float ADMIRE_SECONDS = 7;

static int choose_target(const struct voyage *voyage, int current) {
    const struct body *bodies = voyage->machine.bodies;
    if (voyage->machine.dark == 0) return SUN;
    if (current != SUN && !bodies[current].lit && voyage->laps[current].begun) return current;
    int nearest = SUN;
    float least = INFINITY;
    for (int i = FIRST_PLANET; i < voyage->machine.count; i++) {
        float distance = orr_vec2_distance(bodies[i].position, voyage->flight.position);
        if (bodies[i].plan.role != ROLE_PLANET || bodies[i].lit || distance >= least) continue;
        nearest = i;
        least = distance;
    }
    return nearest;
}

/// Keeps going round the way that the lap, or else the ship, already goes.
static float choose_side(const struct voyage *voyage, int target) {
    const struct body *body = &voyage->machine.bodies[target];
    float swept = voyage->laps[target].swept;
    float momentum = orr_vec2_cross(orr_vec2_sub(voyage->flight.position, body->position),
                                    orr_vec2_sub(voyage->flight.velocity, body->velocity));
    return copysignf(1, fabsf(swept) > 0.3f ? swept : momentum);
}

/// For a ship at `offset` from a body: along the tangent to its orbit, and then round that.
static orr_vec2 wanted_velocity(const struct body *body, orr_vec2 offset, float side) {
    if (body->plan.role == ROLE_SUN) return orr_vec2_scale(orr_vec2_normalize(offset), -TOP_SPEED);
    float orbit = body->plan.orbit, distance = orr_vec2_length(offset);
    float inwards = 1.5f * (distance - orbit) / orbit;
    if (distance > orbit) {
        float tangent = sqrtf((distance - orbit) * (distance + orbit));
        inwards = fminf(inwards, orr_vec2_angle((orr_vec2){orbit, tangent}));
    }
    float speed = orr_lerp(body_orbital_speed(&body->plan), TOP_SPEED,
                           orr_clamp(distance / orbit - 1.5f, 0, 1));
    orr_vec2 course = orr_vec2_polar(orr_vec2_angle(offset) + side * (ORR_PI / 2 + inwards), speed);
    return orr_vec2_add(course, body->velocity);
}

static struct controls steer(const struct voyage_pilot *pilot, const struct future *future,
                             float swerve) {
    const struct flight *ship = &future->ship;
    orr_vec2 offset = orr_vec2_sub(ship->position, future->positions[pilot->target]);
    orr_vec2 wanted = wanted_velocity(&future->machine->bodies[pilot->target], offset, pilot->side);
    orr_vec2 error = orr_vec2_sub(orr_vec2_rotate(wanted, swerve), ship->velocity);
    // A burn starts late and ends late, so that the engine does not stutter.
    if (orr_vec2_length(error) > (ship->thrusting ? 10.0f : 36.0f))
        return flight_towards(ship, error);
    struct controls coast = flight_towards(ship, orr_vec2_length(error) > 24 ? error : wanted);
    coast.thrust = false;
    return coast;
}

/// The least gap on a course. A crash counts as less than any gap, and more so the sooner it is.
static float rehearse(const struct voyage_pilot *pilot, const struct voyage *voyage,
                      struct future future, float swerve) {
    struct flight hound = voyage->hound.flight;
    float least = INFINITY;
    for (int tick = 0; tick < FORECAST_TICKS && !future.in_sun; tick++) {
        future_step(&future, steer(pilot, &future, tick < SWERVE_TICKS ? swerve : 0));
        least = fminf(least, future.gap);
        if (voyage->hound.awake) {
            hound_chase(&hound, voyage->hound.speed, future.ship.position, ORR_TICK);
            float distance = orr_vec2_distance(hound.position, future.ship.position);
            least = fminf(least, distance - HOUND_RADIUS - SHIP_RADIUS);
        }
        if (least < 0) return (float)(tick - FORECAST_TICKS);
    }
    return least;
}

static void plan(struct voyage_pilot *pilot, const struct voyage *voyage,
                 const struct future *now) {
    pilot->target = choose_target(voyage, pilot->target);
    pilot->side = choose_side(voyage, pilot->target);
    float best = -INFINITY;
    for (size_t i = 0; i < sizeof SWERVES / sizeof *SWERVES && best < SAFE_GAP; i++) {
        float gap = rehearse(pilot, voyage, *now, SWERVES[i]);
        if (gap <= best) continue;
        best = gap;
        pilot->swerve = SWERVES[i];
    }
}

static bool rock_ahead(const struct voyage *voyage) {
    orr_vec2 aim =
        orr_vec2_add(voyage->flight.velocity, orr_vec2_polar(voyage->flight.heading, SHOT_SPEED));
    return orr_scene_ray(orr_node_scene(voyage->node), voyage->flight.position,
                         orr_vec2_scale(aim, 0.6f), &(orr_query){.ignores = ~LAYER_DEBRIS})
        .hit;
}

struct controls voyage_pilot_fly(struct voyage_pilot *pilot, const struct voyage *voyage) {
    if (voyage->phase != VOYAGE_FLYING) {
        *pilot = (struct voyage_pilot){0};
        return (struct controls){.proceed = voyage->phase_seconds > ADMIRE_SECONDS};
    }
    struct future now;
    future_begin(&now, &voyage->machine, &voyage->flight);
    if (pilot->ticks++ % REPLAN_TICKS == 0) plan(pilot, voyage, &now);
    struct controls controls = steer(pilot, &now, pilot->swerve);
    controls.fire = rock_ahead(voyage);
    return controls;
}
