// A Tiled map: the arrow keys fly, gems are picked up, and brass blocks give way.
#include <orrery.h>

static orr_node ship, walls;

static void pick_up(const orr_contact *contact, void *user) {
    (void)user;
    if (ORR_SAME(contact->other, ship)) orr_node_destroy(contact->self);
}

static void start(orr_app *app) {
    orr_node map = orr_map_create(orr_app_world(app), &(orr_map_desc){.path = "maps/cavern.tmj"});
    walls = orr_node_find(map, "walls");
    orr_map_make_solid(walls, NULL);
    orr_map_make_solid(orr_node_find(map, "gems"),
                       &(orr_collider_desc){.sensor = true, .on_begin = pick_up});

    ship = orr_sprite_create(orr_node_find(map, "start"),
                             &(orr_sprite_desc){.image = orr_image_load(app, "ship.png")});
    orr_collider_create(ship, &(orr_collider_desc){.shape = orr_shape_circle((orr_vec2){0}, 22)});

    orr_map_info info = orr_map_describe(map);
    orr_app_set_background(app, info.background);
    orr_camera_set_limits(orr_app_scene(app), info.frame);
    orr_camera_follow(orr_app_scene(app), ship, NULL);
}

static void tick(orr_app *app, float dt) {
    orr_vec2 heading = orr_vec2_normalize((orr_vec2){orr_key_axis(app, ORR_KEY_LEFT, ORR_KEY_RIGHT),
                                                     orr_key_axis(app, ORR_KEY_UP, ORR_KEY_DOWN)});
    if (heading.x == 0 && heading.y == 0) return;
    orr_node_set_rotation(ship, orr_vec2_angle(heading));
    orr_node_move_and_slide(ship, orr_vec2_scale(heading, 240), dt, NULL);

    for (int side = -1; side <= 1; side++) {
        orr_vec2 nose = orr_node_to_node(ship, (orr_vec2){30, 22 * (float)side}, walls);
        orr_cell cell = orr_tiles_cell(walls, nose);
        if (orr_tiles_number(walls, cell, "brittle", 0) != 0) orr_tiles_set(walls, cell, 0);
    }
}

int main(int argc, char **argv) {
    return orr_run(
        argc, argv,
        &(orr_app_desc){.title = "Map", .width = 800, .height = 450, .start = start, .tick = tick});
}
