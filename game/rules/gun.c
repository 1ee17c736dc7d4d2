#include "rules/gun.h"

#include "rules/layers.h"

static const float RELOAD_SECONDS = 0.18f;
static const float MUZZLE = 24;

static void age(orr_node shot, void *data, float dt) {
    float *seconds_left = data;
    *seconds_left -= dt;
    if (*seconds_left <= 0) orr_node_destroy(shot);
}

const orr_kind shot_kind = {.name = "shot", .size = sizeof(float), .tick = age};

static void land(const orr_contact *contact, void *user) {
    const struct gun *gun = user;
    orr_node_set_world_position(contact->self, contact->point);
    tell(gun->listener, EVENT_STRUCK, contact->self, 0);
    orr_node_destroy(contact->self);
    gun->on_hit(contact->other, gun->user);
}

void gun_tick(struct gun *gun, bool fire, orr_vec2 velocity, float dt) {
    if (gun->cooldown > 0) gun->cooldown -= dt;
    if (!fire || gun->cooldown > 0) return;
    gun->cooldown = RELOAD_SECONDS;

    float heading = orr_node_rotation(gun->ship);
    orr_vec2 muzzle = orr_vec2_add(orr_node_position(gun->ship), orr_vec2_polar(heading, MUZZLE));
    orr_node shot = orr_container_create(orr_node_parent(gun->ship),
                                         &(orr_node_desc){.position = muzzle, .rotation = heading});
    orr_node_add_data(shot, &shot_kind, &(float){(gun->range - MUZZLE) / SHOT_SPEED});
    orr_node_set_velocity(shot, orr_vec2_add(velocity, orr_vec2_polar(heading, SHOT_SPEED)));
    orr_collider_create(shot, &(orr_collider_desc){
                                  .shape = orr_shape_point((orr_vec2){0, 0}),
                                  .layers = LAYER_SHOT,
                                  .ignores = ~(LAYER_BODY | LAYER_DEBRIS),
                                  .on_begin = land,
                                  .user = gun,
                              });
    tell(gun->listener, EVENT_FIRED, shot, 0);
}
