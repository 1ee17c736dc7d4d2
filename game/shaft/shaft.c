#include "shaft/shaft.h"

#include "rules/layers.h"

#include <math.h>

static const float RESPAWN_SECONDS = 0.8f, GAME_OVER_SECONDS = 2.4f, SHIELD_SECONDS = 2;
static const orr_vec2 HULL[] = {{24, 0}, {-20, 18}, {-20, -18}};
static const struct gear GEARS[] = {
    {.teeth = 10, .toughness = 1, .radius = 28},
    {.teeth = 16, .toughness = 3, .radius = 43},
    {.teeth = 24, .toughness = 6, .radius = 63},
};

enum { POINTS_A_TOOTH = 5 };

const orr_vec2 SHAFT_SHIP_HALF = {26, 30}, SHAFT_START = {300, 520};

const orr_kind shaft_kind = {.name = "shaft", .size = sizeof(struct shaft)};

static void fall(orr_node node, void *data, float dt) {
    struct gear *gear = data;
    orr_vec2 at = orr_node_position(node);
    if (at.x < gear->radius) gear->velocity.x = fabsf(gear->velocity.x);
    if (at.x > SHAFT_SIDE - gear->radius) gear->velocity.x = -fabsf(gear->velocity.x);
    orr_node_rotate(node, gear->spin * dt);
    orr_node_move(node, orr_vec2_scale(gear->velocity, dt));
    if (at.y > SHAFT_SIDE + SHAFT_APRON) orr_node_destroy(node);
}

const orr_kind falling_gear_kind = {.name = "gear", .size = sizeof(struct gear), .tick = fall};

float shaft_pace(const struct shaft *shaft) {
    return fminf(1 + shaft->seconds / 70, 3);
}

orr_vec2 shaft_hold_inside(orr_vec2 position) {
    return (orr_vec2){orr_clamp(position.x, SHAFT_SHIP_HALF.x, SHAFT_SIDE - SHAFT_SHIP_HALF.x),
                      orr_clamp(position.y, SHAFT_SHIP_HALF.y, SHAFT_SIDE - SHAFT_SHIP_HALF.y)};
}

orr_node shaft_add_gear(struct shaft *shaft, int size, orr_vec2 position, orr_vec2 velocity) {
    struct gear gear = GEARS[size];
    gear.velocity = velocity;
    gear.spin = copysignf(70 / gear.radius, velocity.x);
    orr_node node = orr_container_create(shaft->gears, &(orr_node_desc){.position = position});
    orr_node_add_data(node, &falling_gear_kind, &gear);
    orr_collider_create(node, &(orr_collider_desc){
                                  .shape = orr_shape_circle((orr_vec2){0, 0}, gear.radius),
                                  .layers = LAYER_DEBRIS,
                                  .ignores = LAYER_DEBRIS,
                              });
    tell(shaft->listener, EVENT_SPAWNED, node, 0);
    return node;
}

static void drop_gear(struct shaft *shaft) {
    orr_random *random = orr_scene_random(orr_node_scene(shaft->node));
    int roll = orr_random_int(random, 0, 5), size = roll / 3 + roll / 5;
    float pace = shaft_pace(shaft), radius = GEARS[size].radius;
    orr_vec2 at = {orr_random_float(random, radius, SHAFT_SIDE - radius), -SHAFT_APRON};
    orr_vec2 velocity = {orr_random_float(random, -60, 60), 0};
    velocity.y = (175 - radius) * orr_random_float(random, 0.85f, 1.25f) * sqrtf(pace);
    shaft_add_gear(shaft, size, at, velocity);
    shaft->next_gear = orr_random_float(random, 0.35f, 0.75f) / pace;
}

static void shot_landed(orr_node target, void *user) {
    struct shaft *shaft = user;
    struct gear *gear = orr_node_data(target, &falling_gear_kind);
    if (!gear) return;
    gear->toughness--;
    if (gear->toughness > 0) return;
    shaft->score += gear->teeth * POINTS_A_TOOTH;
    tell(shaft->listener, EVENT_BROKEN, target, gear->teeth * POINTS_A_TOOTH);
    orr_node_destroy(target);
}

static void crash(struct shaft *shaft) {
    shaft->lives--;
    shaft->wrecked = shaft->lives > 0 ? RESPAWN_SECONDS : GAME_OVER_SECONDS;
    shaft->bank = 0;
    orr_node_set_visible(shaft->ship, false);
    tell(shaft->listener, EVENT_CRASHED, shaft->ship, shaft->score);
}

static void respawn(struct shaft *shaft) {
    if (shaft->lives == 0) {
        orr_node_destroy_children(shaft->gears);
        shaft->lives = SHAFT_LIVES;
        shaft->score = 0;
        shaft->seconds = 0;
    }
    shaft->shielded = SHIELD_SECONDS;
    orr_node_teleport(shaft->ship, SHAFT_START);
    orr_node_set_visible(shaft->ship, true);
    tell(shaft->listener, EVENT_RESPAWNED, shaft->ship, 0);
}

static void fly(struct shaft *shaft, struct controls controls, float dt) {
    orr_vec2 from = orr_node_position(shaft->ship);
    orr_vec2 step = controls.seek ? orr_vec2_sub(controls.pointer, from)
                                  : orr_vec2_scale(controls.move, SHAFT_SPEED * dt);
    orr_vec2 to = shaft_hold_inside(orr_vec2_add(from, orr_vec2_limit(step, SHAFT_SPEED * dt)));
    orr_node_set_position(shaft->ship, to);
    shaft->bank = fabsf(to.x - from.x) < 0.01f ? 0 : copysignf(1, to.x - from.x);
    shaft->gun.range = to.y;
    gun_tick(&shaft->gun, controls.fire, (orr_vec2){0, 0}, dt);
}

void shaft_tick(struct shaft *shaft, struct controls controls, float dt) {
    shaft->seconds += dt;
    shaft->next_gear -= dt;
    if (shaft->next_gear <= 0) drop_gear(shaft);

    if (shaft->wrecked > 0) {
        shaft->wrecked -= dt;
        if (shaft->wrecked <= 0) respawn(shaft);
        return;
    }
    // Asked each tick, as a gear that the shield let in is deadly once the shield is gone.
    shaft->shielded = fmaxf(0, shaft->shielded - dt);
    if (shaft->shielded == 0 && orr_node_contacts(shaft->ship, NULL, 0) > 0)
        crash(shaft);
    else
        fly(shaft, controls, dt);
}

struct shaft *shaft_create(orr_node parent, struct listener listener) {
    orr_node node = orr_container_create(parent, &(orr_node_desc){.name = "shaft"});
    struct shaft *shaft = orr_node_add_data(node, &shaft_kind, NULL);
    if (!shaft) return NULL;
    shaft->node = node;
    shaft->listener = listener;
    shaft->lives = SHAFT_LIVES;
    shaft->gears = orr_container_create(node, NULL);
    shaft->ship = orr_container_create(
        node, &(orr_node_desc){.name = "ship", .position = SHAFT_START, .rotation = -ORR_PI / 2});
    orr_collider_create(shaft->ship, &(orr_collider_desc){.shape = orr_shape_polygon(HULL, 3),
                                                          .layers = LAYER_SHIP});
    shaft->gun = (struct gun){
        .ship = shaft->ship, .on_hit = shot_landed, .user = shaft, .listener = listener};
    return shaft;
}
