// Emitters that cannot reach the view are skipped. Scrolling must change nothing but where they
// are.
#include "support/picture.h"

enum { SIDE = 160 };

static orr_range any_range(orr_random *luck, float least, float most) {
    float first = orr_random_float(luck, least, most);
    return (orr_range){first, orr_random_float(luck, least, most)};
}

static orr_vec2 any_vec2(orr_random *luck, float least, float most) {
    orr_range both = any_range(luck, least, most);
    return (orr_vec2){both.least, both.most};
}

/// Each way of reaching further is mostly left out, so that the others do not cover for it.
static float perhaps(orr_random *luck) {
    return orr_random_int(luck, 0, 2) ? 0.0f : 1.0f;
}

static orr_node any_emitter(orr_random *luck, orr_node parent) {
    orr_emitter_desc desc = {.rate = 30, .burst = 5, .end_color = orr_rgb(0xFFFFFF)};
    // llvmpipe filters an upright quad in another way once the view clips it.
    desc.aligned = true;
    desc.life = any_range(luck, 0.3f, 0.5f);
    float speed = 250 * (1 - perhaps(luck));
    desc.speed = any_range(luck, -speed, speed);
    desc.scale = any_range(luck, 0.3f, 0.6f);
    desc.growth = 5 * perhaps(luck);
    float area = 60 * perhaps(luck);
    desc.area = any_vec2(luck, 0, area);
    float gravity = 800 * perhaps(luck);
    desc.gravity = any_vec2(luck, -gravity, gravity);
    desc.drag = perhaps(luck);
    desc.local = perhaps(luck) > 0;
    desc.node.position = any_vec2(luck, 60, SIDE - 60);
    desc.node.rotation = orr_random_float(luck, -3, 3);
    desc.node.scale = any_vec2(luck, 0.5f, 1.5f);
    return orr_emitter_create(parent, &desc);
}

static void check_scrolled(orr_app *app, picture whole, int right, int down) {
    orr_node_set_position(orr_app_world(app), (orr_vec2){(float)right, (float)down});
    picture part = take_picture(app);
    orr_node_set_position(orr_app_world(app), (orr_vec2){0, 0});
    for (int y = down > 0 ? down : 0; y < SIDE && y - down < SIDE; y++) {
        for (int x = right > 0 ? right : 0; x < SIDE && x - right < SIDE; x++)
            CHECK_PIXEL(part, x, y, picture_pixel(whole, x - right, y - down), 4);
    }
}

/// Scrolls each way until only the outermost few pixels of the particles are left in view.
static void check_fringes(orr_app *app) {
    enum { FRINGE = 3 };
    picture whole = take_picture(app);
    int left = SIDE, top = SIDE, right = 0, bottom = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        if (picture_pixel(whole, x, y) >> 24 < 16) continue;
        left = x < left ? x : left;
        right = x > right ? x : right;
        top = y < top ? y : top;
        bottom = y;
    }
    check_scrolled(app, whole, SIDE - FRINGE - left, 0);
    check_scrolled(app, whole, FRINGE - right, 0);
    check_scrolled(app, whole, 0, SIDE - FRINGE - top);
    check_scrolled(app, whole, 0, FRINGE - bottom);
}

static void play(orr_app *app, orr_random luck) {
    orr_node emitter = any_emitter(&luck, orr_app_world(app));
    for (int round = 0; round < 3; round++) {
        for (int ticks = orr_random_int(&luck, 5, 40); ticks > 0; ticks--) orr_app_tick(app);
        check_fringes(app);
        orr_node_teleport(emitter, any_vec2(&luck, 20, SIDE - 20));
        orr_emitter_burst(emitter, 3);
    }
    orr_node_destroy(emitter);
}

TEST(particles_reach_into_view_from_emitters_that_are_out_of_it) {
    orr_app *app = test_app(SIDE, SIDE);
    // With much out of sight, the renderer keeps culling.
    orr_sprite_desc far = {test_image(orr_app_scene(app), 1, 1, 0xFFFFFFFF),
                           .node.position.x = 9000};
    for (int i = 0; i < 2000; i++) orr_sprite_create(orr_app_world(app), &far);
    for (uint64_t seed = 1; seed <= 120; seed++) play(app, (orr_random){seed});
}
