// Pointer events, saves and recording.
#include "breadth/breadth.h"

#include <stdio.h>

static void count(orr_pointer_event *event, void *total) {
    (void)event;
    ++*(int *)total;
}

static void scatter(breadth_run *run, orr_app *app, const orr_pointer_desc *listener) {
    orr_image image =
        orr_image_open(orr_app_scene(app), &(orr_image_desc){.width = 8, .height = 8});
    for (int i = 0; i < run->size; i++) {
        orr_vec2 place = breadth_anywhere(run);
        orr_node node = orr_sprite_create(
            orr_app_world(app), &(orr_sprite_desc){.image = image, .node.position = place});
        orr_node_listen(node, listener);
    }
}

BREADTH(pointer_over_listeners, 10000) {
    orr_app *app = breadth_app(run);
    static int events;
    scatter(run, app, &(orr_pointer_desc){.on_enter = count, .on_click = count, .user = &events});
    while (breadth_next(run)) {
        orr_pointer_inject(app, (orr_vec2){orr_random_float(&run->random, 0, 1280), 360});
        orr_key_inject(app, ORR_MOUSE_LEFT, true);
        orr_key_inject(app, ORR_MOUSE_LEFT, false);
        orr_app_tick(app);
    }
}

BREADTH(save_keys, 1000) {
    orr_app *app = breadth_app(run);
    while (breadth_next(run)) {
        for (int i = 0; i < run->size; i++) {
            char key[24];
            snprintf(key, sizeof key, "level %d", i);
            orr_save_set_number(app, key, orr_save_number(app, key, 0) + 1);
        }
    }
}

BREADTH(recorded_tick, 10000) {
    orr_app *app = orr_app_create(
        &(orr_app_desc){.output = ORR_OUTPUT_NONE, .record = breadth_path(run, "replay")});
    scatter(run, app, NULL);
    while (breadth_next(run)) orr_app_tick(app);
    orr_app_destroy(app);
}
