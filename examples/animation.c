// Clips from an atlas: one that loops, one that goes there and back, and one that plays once and
// removes itself. Click to set off another explosion.
#include <orrery.h>

static orr_clip explosion;

static void explode(orr_app *app, orr_vec2 position) {
    orr_animation_create(orr_app_world(app), &(orr_animation_desc){
                                                 .clip = explosion,
                                                 .fps = 40,
                                                 .repeat = ORR_REPEAT_ONCE,
                                                 .destroy_at_end = true,
                                                 .node.position = position,
                                             });
}

static void start(orr_app *app) {
    orr_atlas art = orr_atlas_load(app, "art.json");
    explosion = orr_atlas_clip(orr_atlas_load(app, "Explosion.json"), "Explosion/");

    orr_node ship = orr_sprite_create(orr_app_world(app), &(orr_sprite_desc){
                                                              .image = orr_atlas_image(art, "ship"),
                                                              .node.position = {200, 180},
                                                          });
    orr_animation_create(ship, &(orr_animation_desc){
                                   .clip = orr_atlas_clip(art, "flame/"),
                                   .fps = 30,
                                   .node = {.position = {-48, 0}, .z = -1},
                               });
    orr_animation_create(orr_app_world(app), &(orr_animation_desc){
                                                 .clip = orr_atlas_clip(art, "hound/"),
                                                 .fps = 10,
                                                 .ping_pong = true,
                                                 .node.position = {330, 180},
                                             });
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    if (orr_app_ticks(app) % 120 == 0) explode(app, (orr_vec2){490, 180});
    if (orr_key_pressed(app, ORR_MOUSE_LEFT)) explode(app, orr_pointer_world_position(app));
}

int main(int argc, char **argv) {
    return orr_run(argc, argv,
                   &(orr_app_desc){.title = "Animation",
                                   .width = 640,
                                   .height = 360,
                                   .window_width = 1280,
                                   .window_height = 720,
                                   .start = start,
                                   .tick = tick});
}
