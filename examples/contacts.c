// Balls that bounce among pegs and light them. Space shows the colliders and contacts.
#include <orrery.h>

enum { BALLS = 2 }; // a layer

static bool showing;

static void bounce(const orr_contact *contact, void *user) {
    (void)user;
    orr_contact_bounce(contact, 1);
    orr_node_set_tint(contact->other, orr_node_tint(contact->self));
}

static void start(orr_app *app) {
    orr_node world = orr_app_world(app);
    orr_random *random = orr_scene_random(orr_app_scene(app));

    static const orr_vec2 room[] = {{20, 20}, {1260, 20}, {1260, 700}, {20, 700}};
    orr_node walls = orr_graphics_create(world, NULL);
    orr_graphics_polygon(walls, room, 4, &(orr_style){.stroke = orr_rgb(0xFFFFFF), .width = 2});
    for (int i = 0; i < 4; i++) {
        orr_collider_create(
            walls, &(orr_collider_desc){.shape = orr_shape_segment(room[i], room[(i + 1) % 4])});
    }

    orr_sprite_desc peg = {.image = orr_image_load(app, "moon.png")};
    for (int i = 0; i < 12; i++) {
        int row = i / 4;
        peg.node.position = (orr_vec2){220 + 280 * (float)(i % 4), 160 + 200 * (float)row};
        peg.node.scale = (orr_vec2){0.6f + 0.3f * (float)(i % 3), 0.6f};
        peg.node.rotation = (float)i;
        orr_collider_create(orr_sprite_create(world, &peg),
                            &(orr_collider_desc){.fit = ORR_FIT_CIRCLE});
    }

    static const uint32_t colors[] = {0xFF8787, 0x74C0FC, 0xFFE066};
    for (int i = 0; i < 24; i++) {
        orr_node ball = orr_graphics_create(
            world, &(orr_node_desc){.position = {640, 360}, .tint = orr_rgb(colors[i % 3])});
        orr_graphics_circle(ball, (orr_vec2){0, 0}, 7, NULL);
        orr_collider_create(ball, &(orr_collider_desc){.fit = ORR_FIT_CIRCLE,
                                                       .layers = BALLS,
                                                       .ignores = BALLS,
                                                       .on_begin = bounce});
        orr_node_set_velocity(ball, orr_vec2_polar((float)i, orr_random_float(random, 200, 900)));
    }
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    if (orr_key_pressed(app, ORR_KEY_SPACE)) showing = !showing;
    orr_scene_show_colliders(orr_app_scene(app), showing);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Contacts", .start = start, .tick = tick});
}
