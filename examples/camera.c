// A camera that follows a ship. Arrows fly, Q and E zoom, and Space shakes.
#include <orrery.h>

static orr_node ship;

static void start(orr_app *app) {
    orr_node world = orr_app_world(app);
    orr_scene *scene = orr_app_scene(app);
    orr_tiling_desc stars = {orr_image_load(app, "stars-near.png"), .size = {8000, 8000}};
    orr_node_set_parallax(orr_tiling_create(world, &stars), (orr_vec2){0.3f, 0.3f});

    orr_sprite_desc moon = {.image = orr_image_load(app, "moon.png")};
    for (int i = 0; i < 40; i++) {
        moon.node.position = orr_vec2_polar(2.4f * (float)i, 200 + 40 * (float)i);
        orr_sprite_create(world, &moon);
    }
    ship = orr_sprite_create(world, &(orr_sprite_desc){.image = orr_image_load(app, "ship.png")});

    orr_camera_teleport(scene, (orr_vec2){0, 0});
    orr_camera_set_limits(scene, (orr_rect){-2000, -2000, 4000, 4000});
    orr_camera_follow(scene, ship, &(orr_follow_desc){.smoothing = 0.15f, .look_ahead = 0.5f});
}

static void tick(orr_app *app, float dt) {
    orr_scene *scene = orr_app_scene(app);
    if (orr_key_held(app, ORR_KEY_LEFT)) orr_node_rotate(ship, -3 * dt);
    if (orr_key_held(app, ORR_KEY_RIGHT)) orr_node_rotate(ship, 3 * dt);
    if (orr_key_held(app, ORR_KEY_UP)) {
        orr_node_set_position(ship, orr_node_to_world(ship, (orr_vec2){400 * dt, 0}));
    }
    if (orr_key_held(app, ORR_KEY_Q)) orr_camera_set_zoom(scene, orr_camera_zoom(scene) / (1 + dt));
    if (orr_key_held(app, ORR_KEY_E)) orr_camera_set_zoom(scene, orr_camera_zoom(scene) * (1 + dt));
    if (orr_key_pressed(app, ORR_KEY_SPACE)) orr_camera_shake(scene, 16, 0.4f);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Camera", .start = start, .tick = tick});
}
