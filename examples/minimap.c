// The world, drawn a second time into an image in the corner. The arrow keys fly.
#include <orrery.h>

static orr_node ship, marker;
static orr_image map;

static void start(orr_app *app) {
    orr_random *random = orr_scene_random(orr_app_scene(app));
    orr_sprite_desc moon = {.image = orr_image_load(app, "moon.png")};
    for (int i = 0; i < 80; i++) {
        moon.node.position.x = orr_random_float(random, -2000, 2000);
        moon.node.position.y = orr_random_float(random, -1250, 1250);
        orr_sprite_create(orr_app_world(app), &moon);
    }
    ship = orr_sprite_create(orr_app_world(app),
                             &(orr_sprite_desc){.image = orr_image_load(app, "ship.png")});
    orr_camera_follow(orr_app_scene(app), ship, NULL);

    map = orr_image_open(orr_app_scene(app), &(orr_image_desc){.width = 320, .height = 200});
    orr_node inset =
        orr_sprite_create(orr_app_root(app), &(orr_sprite_desc){map, .node.position = {176, 116}});
    marker = orr_graphics_create(inset, NULL);
    orr_graphics_circle(marker, (orr_vec2){0}, 6,
                        &(orr_style){.stroke = orr_rgb(0x35D6F0), .width = 2});
}

static void tick(orr_app *app, float dt) {
    orr_vec2 way = {orr_key_axis(app, ORR_KEY_LEFT, ORR_KEY_RIGHT),
                    orr_key_axis(app, ORR_KEY_UP, ORR_KEY_DOWN)};
    orr_node_move(ship, orr_vec2_scale(way, 500 * dt));
    orr_node_set_position(marker, orr_vec2_scale(orr_node_position(ship), 320.0f / 4000));
}

static void frame(orr_app *app, float dt) {
    (void)dt;
    orr_node_render(
        orr_app_world(app), map,
        &(orr_render_desc){.view = {-2000, -1250, 4000, 2500}, .background = orr_rgb(0x101838)});
}

int main(int argc, char **argv) {
    return orr_run(
        argc, argv,
        &(orr_app_desc){.title = "Minimap", .start = start, .tick = tick, .frame = frame});
}
