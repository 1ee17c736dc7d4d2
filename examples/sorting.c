// Moons in a ring pass in front of each other by their y. A gauge shows how wide they spread.
#include <orrery.h>

enum { MOONS = 7 };

static orr_node ring, frame, gauge;

static void start(orr_app *app) {
    ring = orr_container_create(orr_app_world(app), &(orr_node_desc){.position = {640, 320}});
    orr_node_set_sort_by_y(ring, true);
    orr_sprite_desc moon = {.image = orr_image_load(app, "moon.png")};
    for (int i = 0; i < MOONS; i++) {
        moon.node.tint = orr_rgb(i % 2 ? 0xFFC860 : 0x80C0FF);
        orr_node_set_width(orr_sprite_create(ring, &moon), 120);
        orr_node_set_height(orr_node_child(ring, i), 120);
    }

    // A negative z puts the frame behind the world, although it was added later.
    frame = orr_graphics_create(orr_app_root(app), &(orr_node_desc){.z = -1});
    gauge = orr_graphics_create(orr_app_root(app), &(orr_node_desc){.position = {390, 560}});
    orr_graphics_rounded_rect(gauge, (orr_rect){0, 0, 500, 24}, 12,
                              &(orr_style){.fill = orr_rgb(0x80C0FF)});
}

static void tick(orr_app *app, float dt) {
    float seconds = (float)orr_app_ticks(app) * dt;
    for (int i = 0; i < MOONS; i++) { // sorting leaves the children's indices as they are
        orr_vec2 way = orr_vec2_polar(seconds + ORR_TAU * (float)i / MOONS, 1);
        float reach = 150 + orr_vec2_polar(seconds, 40).x;
        orr_node_set_position(orr_node_child(ring, i), (orr_vec2){reach * way.x, 60 * way.y});
    }
    orr_rect bounds = orr_node_global_bounds(ring);
    orr_graphics_clear(frame);
    orr_graphics_rounded_rect(frame, bounds, 8, &(orr_style){.fill = orr_rgb(0x303848)});
    orr_node_set_mask_rect(gauge, (orr_rect){0, 0, bounds.width, 24});
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Sorting", .start = start, .tick = tick});
}
