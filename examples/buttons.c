// Pointer events: buttons that light up, and moons to drag.
#include <orrery.h>

static void light(orr_pointer_event *event, void *user) {
    (void)user;
    orr_node_set_alpha(event->self, 1);
}

static void dim(orr_pointer_event *event, void *user) {
    (void)user;
    orr_node_set_alpha(event->self, 0.8f);
}

static void add_button(orr_app *app, const char *label, float x, orr_pointer_fn *on_click) {
    orr_node button = orr_graphics_create(
        orr_app_root(app), &(orr_node_desc){.position = {x, 640}, .transparency = 0.2f});
    orr_graphics_rounded_rect(button, (orr_rect){-110, -28, 220, 56}, 14,
                              &(orr_style){.fill = orr_rgb(0x3D6FD1)});
    orr_text_create(button, &(orr_text_desc){.text = label, .anchor = ORR_ANCHOR_CENTER});
    orr_node_listen(
        button,
        &(orr_pointer_desc){.on_enter = light, .on_leave = dim, .on_click = on_click, .user = app});
}

static void drag(orr_pointer_event *event, void *user) {
    (void)user;
    orr_node_set_position(event->self, orr_vec2_add(orr_node_position(event->self), event->delta));
}

static void add_moon(orr_pointer_event *event, void *app) {
    (void)event;
    orr_random *random = orr_scene_random(orr_app_scene(app));
    orr_node moon = orr_sprite_create(orr_app_world(app),
                                      &(orr_sprite_desc){
                                          .image = orr_image_load(app, "moon.png"),
                                          .node.position = {orr_random_float(random, 100, 1180),
                                                            orr_random_float(random, 100, 520)},
                                      });
    orr_node_listen(moon, &(orr_pointer_desc){.on_drag = drag});
}

static void clear_moons(orr_pointer_event *event, void *app) {
    (void)event;
    orr_node_destroy_children(orr_app_world(app));
}

static void start(orr_app *app) {
    orr_text_create(orr_app_root(app),
                    &(orr_text_desc){.text = "Drag the moons.", .node.position = {24, 24}});
    add_button(app, "Add a moon", 515, add_moon);
    add_button(app, "Clear", 765, clear_moons);
    for (int i = 0; i < 5; i++) add_moon(NULL, app);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Buttons", .start = start});
}
