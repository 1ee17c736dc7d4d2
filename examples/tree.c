// A machine of arms on arms. Click a moon to take it off its arm, and again to give it back.
#include <orrery.h>

typedef struct arm {
    float speed;
} arm;

static void turn(orr_node node, void *data, float dt) {
    orr_node_rotate(node, ((arm *)data)->speed * dt);
}

static const orr_kind ARM = {.name = "arm", .size = sizeof(arm), .tick = turn};

static void start(orr_app *app) {
    orr_image moon = orr_image_load(app, "moon.png");
    orr_node parent = orr_sprite_create(
        orr_app_world(app),
        &(orr_sprite_desc){
            .image = moon,
            .node = {.name = "sun", .position = {640, 360}, .tint = orr_rgb(0xFFC860)}});
    for (int i = 1; i <= 4; i++) {
        orr_node_add_data(parent, &ARM, &(arm){.speed = 0.3f * (float)i});
        parent = orr_sprite_create(
            parent, &(orr_sprite_desc){.image = moon,
                                       .node = {.position = {170, 0}, .scale = {0.6f, 0.6f}}});
    }
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    if (!orr_key_pressed(app, ORR_MOUSE_LEFT)) return;
    orr_node world = orr_app_world(app);
    orr_node sun = orr_node_find(world, "sun");
    orr_node moon = orr_node_pick(world, orr_pointer_global_position(app));
    if (ORR_IS_NULL(moon) || ORR_SAME(moon, sun)) return;
    orr_node_reparent(moon, orr_node_is_within(moon, sun) ? world : sun); // it stays where it is
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Tree", .start = start, .tick = tick});
}
