// Turn with the left and right arrows, thrust with up, and fly through the rings.
#include <orrery.h>

static orr_node ship, ring;
static orr_vec2 velocity;

static void move_ring(orr_app *app) {
    orr_random *random = orr_scene_random(orr_app_scene(app));
    orr_vec2 size = orr_app_view_size(app);
    float x = orr_random_float(random, 100, size.x - 100);
    float y = orr_random_float(random, 100, size.y - 100);
    orr_node_teleport(ring, (orr_vec2){x, y});
}

static void start(orr_app *app) {
    orr_action_bind(app, "left", &(orr_binding){.keys = {ORR_KEY_LEFT, ORR_LEFT_STICK_LEFT}});
    orr_action_bind(app, "right", &(orr_binding){.keys = {ORR_KEY_RIGHT, ORR_LEFT_STICK_RIGHT}});
    orr_action_bind(app, "thrust", &(orr_binding){.keys = {ORR_KEY_UP, ORR_PAD_A}});

    orr_node world = orr_app_world(app);
    ring = orr_graphics_create(world, NULL);
    orr_graphics_circle(ring, (orr_vec2){0}, 40,
                        &(orr_style){.stroke = orr_rgb(0xFFD166), .width = 6});
    move_ring(app);
    ship =
        orr_sprite_create(world, &(orr_sprite_desc){
                                     .image = orr_image_load(app, "ship.png"),
                                     .node.position = orr_vec2_scale(orr_app_view_size(app), 0.5f),
                                 });
}

/// Presses the keys as a player would, so that the tests can play with nobody there.
static void autopilot(orr_app *app) {
    orr_vec2 ahead = orr_node_from_world(ship, orr_node_position(ring));
    orr_key_inject(app, ORR_KEY_LEFT, ahead.y < -10);
    orr_key_inject(app, ORR_KEY_RIGHT, ahead.y > 10);
    orr_key_inject(app, ORR_KEY_UP, ahead.x > 0);
}

static void tick(orr_app *app, float dt) {
    if (orr_key_pressed(app, ORR_KEY_ESCAPE)) orr_app_quit(app);
    if (orr_app_flag(app, "autopilot")) autopilot(app);

    orr_node_rotate(ship, orr_action_axis(app, "left", "right") * 4 * dt);
    if (orr_action_held(app, "thrust")) {
        orr_vec2 push = orr_vec2_rotate((orr_vec2){700 * dt, 0}, orr_node_rotation(ship));
        velocity = orr_vec2_add(velocity, push);
    }
    velocity = orr_vec2_scale(velocity, 1 - 2 * dt);
    orr_vec2 position = orr_vec2_add(orr_node_position(ship), orr_vec2_scale(velocity, dt));
    orr_node_set_position(ship, position);
    if (orr_vec2_distance(position, orr_node_position(ring)) < 50) move_ring(app);
}

int main(int argc, char **argv) {
    const orr_flag flags[] = {{"autopilot", NULL, "Let the ship fly itself"}, {0}};
    return orr_run(
        argc, argv,
        &(orr_app_desc){.title = "@NAME@", .flags = flags, .start = start, .tick = tick});
}
