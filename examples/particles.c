// A ship that leaves a trail, and fireworks that clean up after themselves.
#include <orrery.h>

static void launch(orr_node world, void *user) {
    (void)user;
    orr_random *random = orr_scene_random(orr_node_scene(world));
    orr_vec2 place = {orr_random_float(random, 200, 1080), 200};
    orr_emitter_create(world, &(orr_emitter_desc){
                                  .burst = 600,
                                  .life = {0.8f, 1.6f},
                                  .speed = {40, 420},
                                  .scale = {0.3f, 0.7f},
                                  .gravity = {0, 160},
                                  .drag = 2,
                                  .color = orr_rgb(0xFFE090),
                                  .end_color = orr_rgba(0xFF3020, 0),
                                  .destroy_at_end = true,
                                  .node = {.position = place, .blend = ORR_BLEND_ADD},
                              });
}

static void start(orr_app *app) {
    orr_node world = orr_app_world(app);
    orr_node orbit = orr_container_create(world, &(orr_node_desc){.position = {640, 400}});
    orr_tween_rotation(orbit, ORR_TAU, 3, &(orr_tween_desc){.repeat = ORR_REPEAT_FOREVER});
    orr_node ship = orr_sprite_create(orbit, &(orr_sprite_desc){
                                                 .image = orr_image_load(app, "ship.png"),
                                                 .node.position = {0, -240},
                                             });
    orr_emitter_create(ship, &(orr_emitter_desc){
                                 .rate = 400,
                                 .speed = {40, 90},
                                 .angle = {ORR_PI - 0.3f, ORR_PI + 0.3f},
                                 .growth = 1.5f,
                                 .color = orr_rgba(0x50C0FF, 0.4f),
                                 .node = {.position = {-24, 0}, .z = -1, .blend = ORR_BLEND_ADD},
                             });
    orr_timer_every(world, 0.7f, launch, NULL);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Particles", .start = start});
}
