#include "belt/belt.h"

#include "belt/wrap.h"
#include "rules/layers.h"

#include <math.h>

enum { MOST_ROCKS = 8 };

static const float PACE_PER_WAVE = 0.18f;
static const float WAVE_SECONDS = 1.5f, GAME_OVER_SECONDS = 2.2f;
/// New rocks stand round the ship on an ellipse, whose radii are these shares of the field.
static const orr_vec2 ROOM = {0.33f, 0.42f};
static const int POINTS[] = {100, 50, 20};

const orr_vec2 BELT_HULL[HULL_CORNERS] = {{24, 0}, {-20, 14}, {-20, -14}};

const orr_kind belt_kind = {.name = "belt", .size = sizeof(struct belt)};

float belt_pace(const struct belt *belt) {
    return 1 + PACE_PER_WAVE * (float)(belt->wave - 1);
}

static void add_rock(const struct belt *belt, int size, orr_vec2 position, float direction) {
    tell(belt->listener, EVENT_SPAWNED, rock_create(belt->rocks, size, position, direction), 0);
}

static void start_wave(struct belt *belt) {
    orr_scene *scene = orr_node_scene(belt->node);
    orr_random *random = orr_scene_random(scene);
    orr_vec2 field = orr_scene_view_size(scene);
    belt->wave++;
    belt->wait = WAVE_SECONDS;
    orr_node_set_time_scale(belt->rocks, belt_pace(belt));
    int count = BELT_FIRST_ROCKS + belt->wave - 1;
    if (count > MOST_ROCKS) count = MOST_ROCKS;
    for (int i = 0; i < count; i++) {
        float angle = ((float)i + orr_random_float(random, 0.3f, 0.7f)) * ORR_TAU / (float)count;
        orr_vec2 ship = belt->flight.position, way = orr_vec2_polar(angle, 1);
        orr_vec2 at = {fmodf(ship.x + field.x * (1 + ROOM.x * way.x), field.x),
                       fmodf(ship.y + field.y * (1 + ROOM.y * way.y), field.y)};
        // Across the ship's line of sight, so that none is upon it at once.
        add_rock(belt, ROCK_LARGEST, at, angle + orr_random_float(random, 1.2f, 2.5f));
    }
}

static void start_game(struct belt *belt) {
    orr_vec2 field = orr_scene_view_size(orr_node_scene(belt->node));
    belt->flight = (struct flight){.position = orr_vec2_scale(field, 0.5f)};
    flight_place(&belt->flight, belt->ship);
    orr_node_destroy_children(belt->rocks);
    belt->over = false;
    belt->wave = belt->score = 0;
    start_wave(belt);
}

static void shot_landed(orr_node target, void *user) {
    struct belt *belt = user;
    const struct rock *rock = orr_node_data(target, &rock_kind);
    if (!rock) return;
    belt->score += POINTS[rock->size];
    tell(belt->listener, EVENT_BROKEN, target, POINTS[rock->size]);
    for (int side = -1; rock->size > 0 && side <= 1; side += 2) {
        float direction = orr_vec2_angle(rock->velocity) + (float)side * 0.8f;
        orr_vec2 apart = orr_vec2_polar(direction, rock->radius * 0.35f);
        add_rock(belt, rock->size - 1, orr_vec2_add(orr_node_position(target), apart), direction);
    }
    orr_node_destroy(target);
}

static void ship_touched(const orr_contact *contact, void *user) {
    struct belt *belt = user;
    if (belt->over) return;
    belt->over = true;
    belt->wait = GAME_OVER_SECONDS;
    belt->flight.thrusting = false;
    orr_node_set_visible(contact->self, false);
    tell(belt->listener, EVENT_CRASHED, contact->self, belt->score);
}

static void fly(struct belt *belt, struct controls controls, float dt) {
    flight_steer(&belt->flight, controls, dt);
    flight_coast(&belt->flight, (orr_vec2){0, 0}, dt);
    flight_carry(&belt->flight, belt->ship);
    if (wrap_around(belt->ship)) belt->flight.position = orr_node_position(belt->ship);
    gun_tick(&belt->gun, controls.fire, belt->flight.velocity, dt);
}

void belt_tick(struct belt *belt, struct controls controls, float dt) {
    if (!belt->over) fly(belt, controls, dt);
    if (!belt->over && orr_node_child_count(belt->rocks) > 0) return;
    belt->wait -= dt;
    if (belt->wait > 0) return;
    if (belt->over) {
        start_game(belt);
        tell(belt->listener, EVENT_RESPAWNED, belt->ship, 0);
    } else {
        start_wave(belt);
        tell(belt->listener, EVENT_WAVE, belt->ship, 0);
    }
}

struct belt *belt_create(orr_node parent, struct listener listener) {
    orr_node node = orr_container_create(parent, &(orr_node_desc){.name = "belt"});
    struct belt *belt = orr_node_add_data(node, &belt_kind, NULL);
    if (!belt) return NULL;
    belt->node = node;
    belt->listener = listener;
    belt->rocks = orr_container_create(node, NULL);
    belt->ship = orr_container_create(node, &(orr_node_desc){.name = "ship"});
    orr_collider_create(belt->ship, &(orr_collider_desc){
                                        .shape = orr_shape_polygon(BELT_HULL, HULL_CORNERS),
                                        .layers = LAYER_SHIP,
                                        .on_begin = ship_touched,
                                        .user = belt,
                                    });
    belt->gun = (struct gun){.ship = belt->ship,
                             .range = 680,
                             .on_hit = shot_landed,
                             .user = belt,
                             .listener = listener};
    start_game(belt);
    return belt;
}
