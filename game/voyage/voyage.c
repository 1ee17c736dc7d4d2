#include "voyage/voyage.h"

#include "rules/layers.h"

#include <math.h>

static const float RESPAWN_SECONDS = 0.8f;
static const float SKIM_GAP = 30;
/// A ship this far outside the machine is lost, and is brought home.
static const float LOST_DISTANCE = 1400;
/// How much faster the machine runs once it is wound.
static const float WOUND_PACE = 6;

enum { POINTS_LIT = 500, POINTS_SKIM = 100, POINTS_ROCK = 50, POINTS_HOUND = 750 };
enum { POINTS_A_SECOND = 25 };

const orr_kind voyage_kind = {.name = "voyage", .size = sizeof(struct voyage)};

static void enter(struct voyage *voyage, enum voyage_phase phase) {
    voyage->phase = phase;
    voyage->phase_seconds = 0;
    if (phase == VOYAGE_FLYING) return;
    voyage->flight.thrusting = false;
    voyage->forecast = (struct forecast){0};
    orr_node_set_visible(voyage->ship, false);
}

static void award(struct voyage *voyage, enum event_type type, orr_node node, int points) {
    points *= voyage->multiplier;
    voyage->score += points;
    tell(voyage->listener, type, node, points);
}

static void raise_multiplier(struct voyage *voyage) {
    if (voyage->multiplier < MAX_MULTIPLIER) voyage->multiplier++;
}

static void win(struct voyage *voyage) {
    enter(voyage, VOYAGE_WON);
    hound_banish(&voyage->hound);
    voyage->time_bonus = (int)fmaxf(0, voyage->stage.par - voyage->seconds) * POINTS_A_SECOND;
    voyage->score += voyage->time_bonus;
    tell(voyage->listener, EVENT_WON, voyage->machine.bodies[SUN].node, voyage->time_bonus);
}

static void crash(struct voyage *voyage) {
    enter(voyage, VOYAGE_WRECKED);
    voyage->crashes++;
    voyage->multiplier = 1;
    tell(voyage->listener, EVENT_CRASHED, voyage->ship, 0);
}

static void ship_touched(const orr_contact *contact, void *user) {
    struct voyage *voyage = user;
    if (voyage->phase != VOYAGE_FLYING) return;
    const struct body *sun = &voyage->machine.bodies[SUN];
    if (sun->lit && ORR_SAME(contact->other, sun->node))
        win(voyage);
    else
        crash(voyage);
}

static void hound_touched(const orr_contact *contact, void *user) {
    struct voyage *voyage = user;
    if (!voyage->hound.awake || ORR_SAME(contact->other, voyage->ship)) return;
    award(voyage, EVENT_HOUND_LURED, voyage->hound.node, POINTS_HOUND);
    hound_banish(&voyage->hound);
}

static void shot_landed(orr_node target, void *user) {
    struct voyage *voyage = user;
    const struct body *body = machine_find(&voyage->machine, target);
    if (!body || body->plan.role != ROLE_ROCK || voyage->phase == VOYAGE_WON) return;
    award(voyage, EVENT_BROKEN, target, POINTS_ROCK);
    orr_node_destroy(body->arm);
}

/// Puts the ship in a circular orbit of its home, at the first place from which that is safe.
static void launch(struct voyage *voyage) {
    const struct body *home = &voyage->machine.bodies[voyage->home];
    for (int place = 0; place < 8; place++) {
        float bearing = voyage->stage.start_angle + (float)place * ORR_TAU / 8;
        float heading = orr_angle_wrap(bearing + ORR_PI / 2);
        orr_vec2 orbit = orr_vec2_polar(heading, body_orbital_speed(&home->plan));
        voyage->flight = (struct flight){
            .position = orr_vec2_add(home->position, orr_vec2_polar(bearing, home->plan.orbit)),
            .velocity = orr_vec2_add(home->velocity, orbit),
            .heading = heading,
        };
        forecast_make(&voyage->forecast, &voyage->machine, &voyage->flight);
        if (!voyage->forecast.crash) break;
    }
    flight_place(&voyage->flight, voyage->ship);
    orr_camera_teleport(orr_node_scene(voyage->node),
                        (orr_vec2){home->position.x, voyage->flight.position.y});
    enter(voyage, VOYAGE_FLYING);
}

static void respawn(struct voyage *voyage) {
    for (int i = 0; i < voyage->machine.count; i++) {
        voyage->laps[i] = (struct lap){0};
        if (voyage->skims[i] == SKIM_CLOSE) voyage->skims[i] = SKIM_NOT_YET;
    }
    hound_banish(&voyage->hound);
    launch(voyage);
    tell(voyage->listener, EVENT_RESPAWNED, voyage->ship, 0);
}

static void follow_lap(struct voyage *voyage, int index, float dt) {
    struct body *planet = &voyage->machine.bodies[index];
    struct lap *lap = &voyage->laps[index];
    if (planet->lit || !lap_follow(lap, planet, &voyage->flight, dt)) return;
    machine_light(&voyage->machine, planet);
    voyage->home = index;
    if (lap_coasted(lap)) {
        raise_multiplier(voyage);
        tell(voyage->listener, EVENT_COASTED, planet->node, 0);
    }
    award(voyage, EVENT_LIT, planet->node, POINTS_LIT);
}

static void follow_skim(struct voyage *voyage, int index) {
    const struct body *body = &voyage->machine.bodies[index];
    enum skim *skim = &voyage->skims[index];
    float gap = orr_vec2_distance(voyage->flight.position, body->position) -
                body->plan.diameter / 2 - SHIP_RADIUS;
    if (*skim == SKIM_NOT_YET && gap < SKIM_GAP) *skim = SKIM_CLOSE;
    if (*skim != SKIM_CLOSE || gap < SKIM_GAP) return;
    *skim = SKIM_PAID;
    raise_multiplier(voyage);
    award(voyage, EVENT_SKIMMED, voyage->ship, POINTS_SKIM);
}

static void fly(struct voyage *voyage, struct controls controls, float dt) {
    struct flight *flight = &voyage->flight;
    flight_steer(flight, controls, dt);
    flight_coast(flight, machine_gravity(&voyage->machine, flight->position), dt);
    flight_carry(flight, voyage->ship);
    gun_tick(&voyage->gun, controls.fire, flight->velocity, dt);
    hound_tick(&voyage->hound, flight->position, voyage->listener, dt);

    for (int i = 0; i < voyage->machine.count; i++) {
        enum role role = voyage->machine.bodies[i].plan.role;
        if (role == ROLE_PLANET) follow_lap(voyage, i, dt);
        if (role != ROLE_ROCK) follow_skim(voyage, i);
    }
    forecast_make(&voyage->forecast, &voyage->machine, flight);
    if (orr_vec2_length(flight->position) > voyage->machine.radius + LOST_DISTANCE) respawn(voyage);
}

void voyage_tick(struct voyage *voyage, struct controls controls, float dt) {
    voyage->phase_seconds += dt;
    if (voyage->phase == VOYAGE_WON) {
        machine_tick(&voyage->machine, dt * fminf(1 + 2 * voyage->phase_seconds, WOUND_PACE));
        return;
    }
    voyage->seconds += dt;
    machine_tick(&voyage->machine, dt);
    if (voyage->phase == VOYAGE_FLYING)
        fly(voyage, controls, dt);
    else if (voyage->phase_seconds >= RESPAWN_SECONDS)
        respawn(voyage);
}

struct voyage *voyage_create(orr_node parent, const struct stage *stage, struct listener listener) {
    orr_node node = orr_container_create(parent, &(orr_node_desc){.name = "voyage"});
    struct voyage *voyage = orr_node_add_data(node, &voyage_kind, NULL);
    if (!voyage) return NULL;
    voyage->node = node;
    voyage->stage = *stage;
    voyage->listener = listener;
    voyage->home = FIRST_PLANET;
    voyage->multiplier = 1;
    machine_build(&voyage->machine, node, stage);
    hound_create(&voyage->hound, node, stage, hound_touched, voyage);

    voyage->ship = orr_container_create(node, &(orr_node_desc){.name = "ship", .z = 1});
    orr_collider_create(voyage->ship, &(orr_collider_desc){
                                          .shape = orr_shape_circle((orr_vec2){0, 0}, SHIP_RADIUS),
                                          .layers = LAYER_SHIP,
                                          .on_begin = ship_touched,
                                          .user = voyage,
                                      });
    voyage->gun = (struct gun){.ship = voyage->ship,
                               .range = 800,
                               .on_hit = shot_landed,
                               .user = voyage,
                               .listener = listener};
    launch(voyage);
    orr_camera_follow(orr_node_scene(node), voyage->ship,
                      &(orr_follow_desc){.margin = SCROLL_MARGIN});
    return voyage;
}
