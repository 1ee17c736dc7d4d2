// The inspector needs no code; names make its tree easier to read. While this runs, save another
// picture over assets/moon.png beside the program.
#include <orrery.h>

static void spin(orr_node node, void *speed, float dt) {
    orr_node_rotate(node, *(float *)speed * dt);
}

static const orr_kind orbit = {.name = "orbit", .size = sizeof(float), .tick = spin};

static void start(orr_app *app) {
    static const char *const names[] = {"planet", "moon", "moonlet"};
    orr_node parent = orr_app_world(app);
    for (int i = 0; i < 3; i++) {
        orr_node_desc node = {.name = names[i], .position = {450, 360}, .scale = {1.4f, 1.4f}};
        if (i > 0)
            node = (orr_node_desc){.name = names[i], .position.x = 150, .scale = {0.5f, 0.5f}};
        parent = orr_sprite_create(
            parent, &(orr_sprite_desc){.image = orr_image_load(app, "moon.png"), .node = node});
        orr_node_add_data(parent, &orbit, &(float){0.4f * (float)(i + 1)});
        orr_collider_create(parent, &(orr_collider_desc){.fit = ORR_FIT_CIRCLE});
    }
    orr_text_create(orr_app_root(app), &(orr_text_desc){.text = "Press F12, and click on a moon.",
                                                        .node.position = {24, 16}});
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Inspector", .start = start});
}
