#include "voyage/hound.h"

#include "rules/layers.h"

static const float GRIP = 130;
static const float WAKE_DISTANCE = 1050;
static const float BANISHED_SECONDS = 12;

static void set_awake(struct hound *hound, bool awake) {
    hound->awake = awake;
    orr_node_set_visible(hound->node, awake);
    orr_collider_set_enabled(hound->collider, awake);
}

void hound_create(struct hound *hound, orr_node parent, const struct stage *stage,
                  orr_contact_fn *on_lured, void *user) {
    *hound = (struct hound){.speed = stage->hound_speed, .sleep = stage->hound_delay};
    hound->node = orr_container_create(parent, &(orr_node_desc){.name = "hound"});
    hound->collider = orr_collider_create(
        hound->node, &(orr_collider_desc){
                         .shape = orr_shape_circle((orr_vec2){0, 0}, HOUND_RADIUS),
                         .layers = LAYER_HOUND,
                         .ignores = ~(LAYER_SHIP | LAYER_BODY),
                         .on_begin = on_lured,
                         .user = user,
                     });
    set_awake(hound, false);
}

void hound_banish(struct hound *hound) {
    if (hound->awake) hound->sleep = BANISHED_SECONDS;
    set_awake(hound, false);
}

void hound_chase(struct flight *hound, float speed, orr_vec2 prey, float dt) {
    orr_vec2 towards = orr_vec2_normalize(orr_vec2_sub(prey, hound->position));
    orr_vec2 change = orr_vec2_sub(orr_vec2_scale(towards, speed), hound->velocity);
    flight_coast(hound, orr_vec2_limit(orr_vec2_scale(change, 1 / dt), GRIP), dt);
    hound->heading = orr_vec2_angle(towards);
}

/// It comes from the dark side, away from the sun. If a body is there, it tries again next tick.
static bool wake(struct hound *hound, orr_vec2 prey) {
    orr_scene *scene = orr_node_scene(hound->node);
    float angle = orr_vec2_angle(prey) + orr_random_float(orr_scene_random(scene), -1.5f, 1.5f);
    orr_vec2 lair = orr_vec2_add(prey, orr_vec2_polar(angle, WAKE_DISTANCE));
    if (orr_scene_nearest(scene, lair, 300, &(orr_query){.ignores = ~LAYER_BODY}).hit) return false;
    hound->flight = (struct flight){.position = lair, .heading = angle + ORR_PI};
    flight_place(&hound->flight, hound->node);
    set_awake(hound, true);
    return true;
}

void hound_tick(struct hound *hound, orr_vec2 prey, struct listener listener, float dt) {
    if (hound->awake) {
        hound_chase(&hound->flight, hound->speed, prey, dt);
        flight_carry(&hound->flight, hound->node);
    } else if (hound->speed > 0) {
        hound->sleep -= dt;
        if (hound->sleep <= 0 && wake(hound, prey))
            tell(listener, EVENT_HOUND_WOKE, hound->node, 0);
    }
}
