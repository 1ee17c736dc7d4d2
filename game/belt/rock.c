#include "belt/rock.h"

#include "belt/wrap.h"
#include "rules/layers.h"

/// The largest is out of sight when it wraps.
static const float RADII[] = {21, 37, 60};
static const float SPEEDS[] = {105, 75, 48};

static void drift(orr_node node, void *data, float dt) {
    const struct rock *rock = data;
    orr_node_rotate(node, rock->spin * dt);
    if (!wrap_around(node)) orr_node_move(node, orr_vec2_scale(rock->velocity, dt));
}

const orr_kind rock_kind = {.name = "rock", .size = sizeof(struct rock), .tick = drift};

/// Corners in order round the centre can never cross. Two are pushed well in, to make it concave.
static void carve(struct rock *rock, orr_random *random) {
    int second_notch = orr_random_int(random, 4, ROCK_CORNERS - 4);
    for (int i = 0; i < ROCK_CORNERS; i++) {
        bool notch = i == 0 || i == second_notch;
        float angle = ((float)i + orr_random_float(random, -0.25f, 0.25f)) * ORR_TAU / ROCK_CORNERS;
        float depth = orr_random_float(random, notch ? 0.45f : 0.82f, notch ? 0.58f : 1);
        rock->outline[i] = orr_vec2_polar(angle, rock->radius * depth);
    }
}

orr_node rock_create(orr_node parent, int size, orr_vec2 position, float direction) {
    orr_random *random = orr_scene_random(orr_node_scene(parent));
    struct rock rock = {.size = size, .radius = RADII[size]};
    rock.velocity = orr_vec2_polar(direction, SPEEDS[size] * orr_random_float(random, 0.8f, 1.2f));
    rock.spin = orr_random_float(random, -0.9f, 0.9f);
    carve(&rock, random);

    orr_node node =
        orr_container_create(parent, &(orr_node_desc){.position = position, .rotation = direction});
    orr_node_add_data(node, &rock_kind, &rock);
    orr_collider_create(node, &(orr_collider_desc){
                                  .shape = orr_shape_polygon(rock.outline, ROCK_CORNERS),
                                  .layers = LAYER_DEBRIS,
                                  .ignores = LAYER_DEBRIS,
                              });
    return node;
}
