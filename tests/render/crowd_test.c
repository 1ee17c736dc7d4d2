// Changes to some of a large crowd, which the renderer follows without sending the rest again.
#include "support/picture.h"

#include <math.h>

enum { SIDE = 64, COUNT = SIDE * SIDE };

typedef struct crowd {
    orr_node nodes[COUNT];
    orr_vec2 places[COUNT];
} crowd;

/// A white sprite on each pixel of the left half, in no order.
static orr_app *fill(crowd *all, void (*tick)(orr_app *app, float dt)) {
    orr_app *app = test_app_with(&(orr_app_desc){.width = 2 * SIDE,
                                                 .height = SIDE,
                                                 .output = ORR_OUTPUT_OFFSCREEN,
                                                 .background = orr_rgb(0),
                                                 .user = all,
                                                 .tick = tick});
    orr_sprite_desc desc = {test_image(orr_app_scene(app), 1, 1, 0xFFFFFFFF),
                            .anchor = ORR_ANCHOR_TOP_LEFT};
    for (int made = 0; made < COUNT; made++) {
        int i = made * 1237 % COUNT, row = i / SIDE;
        desc.node.position = all->places[i] = (orr_vec2){(float)(i % SIDE), (float)row};
        all->nodes[i] = orr_sprite_create(orr_app_world(app), &desc);
    }
    return app;
}

static void tint_at_random(orr_random luck) {
    static crowd all;
    static uint32_t colors[COUNT];
    orr_app *app = fill(&all, NULL);
    memset(colors, 255, sizeof colors);
    for (int frame = 0; frame < 40; frame++) {
        for (int left = (1 << orr_random_int(&luck, 0, 12)) - 1; left > 0; left--) {
            int i = orr_random_int(&luck, 0, COUNT - 1);
            colors[i] = orr_random_bits(&luck) | 0xFF;
            orr_node_set_tint(all.nodes[i], orr_rgb(colors[i] >> 8));
        }
        // The scene's arrays grow now and then.
        for (int i = 0; i < 200; i++) orr_container_create(orr_app_root(app), NULL);
        picture shot = take_picture(app);
        for (int i = 0; i < COUNT; i++) CHECK_PIXEL(shot, i % SIDE, i / SIDE, colors[i], 1);
    }
}

TEST(any_number_of_tints_between_two_pictures_is_drawn) {
    for (uint64_t seed = 1; seed <= 5; seed++) tint_at_random((orr_random){seed});
}

static void move_right(orr_app *app, float dt) {
    (void)dt;
    crowd *all = orr_app_user(app);
    for (int i = 0; i < COUNT; i++) all->places[i].x += SIDE;
    orr_nodes_set_positions(all->nodes, all->places, COUNT);
}

TEST(an_array_setter_makes_scattered_nodes_glide) {
    static crowd all;
    orr_app *app = fill(&all, move_right);
    orr_app_draw(app);
    // A node's first move after a picture also tells the cull index, which later ones need not.
    for (int i = 0; i < COUNT; i++) all.places[i].x -= SIDE;
    orr_nodes_set_positions(all.nodes, all.places, COUNT);
    orr_app_advance(app, 2.5f * ORR_TICK);
    picture shot = picture_of(orr_app_capture(app));
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < 2 * SIDE; x++) {
            bool half_way = x >= SIDE / 2 && x < SIDE / 2 + SIDE;
            CHECK_PIXEL(shot, x, y, half_way ? 0xFFFFFFFF : 0x000000FF, 0);
        }
    }
}

TEST(an_array_setter_in_a_tick_skips_bad_entries_among_scattered_nodes) {
    static crowd all;
    orr_app *app = fill(&all, move_right);
    orr_node_destroy(all.nodes[10]);
    all.places[20].y = NAN;
    all.nodes[30] = orr_container_create(test_world(), NULL);
    orr_node child = orr_container_create(all.nodes[40], NULL);
    CHECK_VEC2(orr_node_world_position(child), 40, 0);

    orr_app_tick(app);
    assert_int_equal(test_take_errors(), 2);
    CHECK_VEC2(orr_node_position(all.nodes[20]), 20, 0);
    CHECK_VEC2(orr_node_position(all.nodes[30]), 30 + SIDE, 0);
    CHECK_VEC2(orr_node_world_position(child), 40 + SIDE, 0);
}
