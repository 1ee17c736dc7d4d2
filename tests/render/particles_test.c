#include "support/picture.h"

/// The centre of what is red in a picture, and how many pixels' worth of red there is.
typedef struct blob {
    orr_vec2 center;
    float area;
} blob;

static blob blob_in(picture shot) {
    double x = 0;
    double y = 0;
    double area = 0;
    for (int row = 0; row < shot.height; row++) {
        for (int column = 0; column < shot.width; column++) {
            double red = (picture_pixel(shot, column, row) >> 24) / 255.0;
            x += red * (column + 0.5);
            y += red * (row + 0.5);
            area += red;
        }
    }
    return (blob){{(float)(x / area), (float)(y / area)}, (float)area};
}

#define CHECK_CENTER(shot, x, y)                                                                   \
    CHECK_NEAR(orr_vec2_distance(blob_in(shot).center, (orr_vec2){x, y}), 0, 0.05)

static void tick(orr_app *app, int ticks) {
    while (ticks-- > 0) orr_app_tick(app);
}

/// One soft dot that flies along the emitter's x axis and keeps its colour.
static orr_emitter_desc one_dot(void) {
    return (orr_emitter_desc){.burst = 1,
                              .life = {2},
                              .speed = {60},
                              .zero_angle = true,
                              .end_color = orr_rgb(0xFFFFFF),
                              .node.position = {20, 20}};
}

TEST(a_particle_follows_the_laws_of_gravity_and_drag) {
    orr_app *app = test_app(128, 128);
    const double drags[] = {1e-5, 0.2, 0.3, 3, 50};
    for (int i = 0; i < 5; i++) {
        double k = drags[i];
        orr_emitter_desc desc = one_dot();
        desc.gravity.y = 100;
        desc.drag = (float)k;
        orr_node emitter = orr_emitter_create(orr_app_world(app), &desc);
        tick(app, 60);
        double coast = -expm1(-k) / k;
        CHECK_CENTER(take_picture(app), (float)(20 + 60 * coast),
                     (float)(20 + 100 * (1 - coast) / k));
        orr_node_destroy(emitter);
    }
}

TEST(particles_move_smoothly_between_ticks_and_hold_still_when_paused) {
    orr_app *app = test_app(128, 64);
    orr_emitter_desc desc = one_dot();
    desc.speed.least = 600;
    orr_emitter_create(orr_app_world(app), &desc);
    orr_app_advance(app, 3.25 / 60);
    CHECK_CENTER(picture_of(orr_app_capture(app)), 42.5f, 20);
    orr_node_set_time_scale(orr_app_world(app), 0);
    orr_app_advance(app, 1.0 / 60);
    CHECK_CENTER(picture_of(orr_app_capture(app)), 50, 20);
}

TEST(particles_stay_in_the_world_unless_they_are_local) {
    for (int local = 0; local < 2; local++) {
        orr_app *app = test_app(128, 128);
        orr_emitter_desc desc = one_dot();
        desc.local = local;
        desc.node.rotation = ORR_PI / 2;
        orr_node emitter = orr_emitter_create(orr_app_world(app), &desc);
        tick(app, 30);
        CHECK_CENTER(take_picture(app), 20, 50);
        orr_node_set_position(emitter, (orr_vec2){local ? 60 : 5000, 20});
        orr_node_set_position(orr_app_world(app), (orr_vec2){0, 7});
        CHECK_CENTER(take_picture(app), local ? 60 : 20, 57);
    }
}

TEST(colour_size_and_turn_change_over_a_life) {
    orr_app *app = test_app(64, 64);
    orr_emitter_create(
        orr_app_world(app),
        &(orr_emitter_desc){.image = test_image(orr_app_scene(app), 10, 2, 0xFFFFFFFF),
                            .burst = 1,
                            .scale = {2},
                            .growth = 2,
                            .spin = {ORR_PI},
                            .color = orr_rgb(0xFF0000),
                            .end_color = orr_rgb(0x0000FF),
                            .node.position = {32, 32}});
    tick(app, 30);
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 35, 51, 0x800080FF, 1);
    CHECK_NEAR(blob_in(shot).area, 0.5 * 40 * 8, 2);
    tick(app, 30);
    CHECK_NEAR(blob_in(take_picture(app)).area, 0, 0);
}

TEST(births_spread_along_the_emitters_path_but_not_along_a_teleport) {
    orr_app *app = test_app(128, 16);
    orr_node ship = orr_container_create(orr_app_world(app), &(orr_node_desc){.position = {10, 4}});
    orr_image square = test_image(orr_app_scene(app), 2, 2, 0xFFFFFFFF);
    orr_emitter_create(ship, &(orr_emitter_desc){.image = square, .rate = 6000, .life = {100}});
    tick(app, 1);
    orr_node_set_position(ship, (orr_vec2){110, 4});
    tick(app, 1);
    orr_node_teleport(ship, (orr_vec2){110, 14});
    tick(app, 1);
    picture shot = take_picture(app);
    for (int x = 10; x < 110; x++) CHECK_PIXEL(shot, x, 4, 0xFFFFFFFF, 1);
    CHECK_PIXEL(shot, 110, 9, 0xFF, 0);
    CHECK_PIXEL(shot, 110, 14, 0xFFFFFFFF, 1);
}

TEST(every_live_particle_is_drawn_as_others_die_around_it) {
    orr_app *app = test_app(64, 64);
    orr_node emitter =
        orr_emitter_create(orr_app_world(app), &(orr_emitter_desc){.rate = 3000,
                                                                   .life = {0.01f, 0.3f},
                                                                   .area = {30, 30},
                                                                   .scale = {0.2f},
                                                                   .node.position = {32, 32}});
    for (int i = 0; i < 40; i++) {
        orr_app_frame(app);
        assert_int_equal(orr_app_stats(app).quads, orr_emitter_count(emitter));
    }
    assert_true(orr_emitter_count(emitter) > 400);
}

static orr_node add_cloud(orr_node parent, int count, orr_image image, orr_blend blend) {
    return orr_emitter_create(
        parent, &(orr_emitter_desc){
                    .image = image,
                    .burst = count,
                    .speed = {0, 90},
                    .spin = {-3, 3},
                    .scale = {0.3f, 1},
                    .color = orr_rgba(0xFF8040, 0.1f),
                    .local = count % 2,
                    .node = {.position = {60, 64}, .tint = orr_rgb(0xC0FF80), .blend = blend}});
}

/// Large numbers of particles take a quicker way to the GPU, except under a filter.
TEST(crowds_of_particles_look_as_they_do_through_a_plain_filter) {
    orr_app *app = test_app(128, 128);
    orr_node world = orr_app_world(app);
    orr_image image = test_image(orr_app_scene(app), 6, 3, 0xFFFFFFFF);
    orr_node_set_alpha(world, 0.9f);
    orr_camera_set_zoom(orr_app_scene(app), 1.5f);
    add_cloud(world, 300, (orr_image){0}, ORR_BLEND_NORMAL);
    orr_sprite_create(world, &(orr_sprite_desc){.image = image, .node.position = {64, 64}});
    for (int i = 0; i < 12; i++) add_cloud(world, 60 + i, image, ORR_BLEND_NORMAL);
    tick(app, 30);
    picture direct = take_picture(app);
    assert_in_range(orr_app_stats(app).draw_calls, 3, 5);
    assert_true(blob_in(direct).area > 200);
    orr_node_set_filter(world, &(orr_filter_desc){0});
    // Corners that are worked out in another way may fall on the other side of a pixel's centre.
    assert_in_range(picture_differences(direct, take_picture(app), 2), 0, 20);
}

TEST(a_crowd_of_particles_heeds_blending_and_masks) {
    orr_app *app = test_app(16, 16);
    orr_node emitter = orr_emitter_create(
        orr_app_world(app),
        &(orr_emitter_desc){.image = test_image(orr_app_scene(app), 64, 64, 0x010001FF),
                            .burst = 300,
                            .node.blend = ORR_BLEND_ADD});
    orr_node_set_mask_rect(orr_app_world(app), (orr_rect){0, 0, 8, 16});
    orr_node_set_tint(emitter, orr_rgb(0xFFFF00));
    orr_scene_step(orr_app_scene(app), 1e-4f);
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 7, 8, 0xFF0000FF, 0);
    CHECK_PIXEL(shot, 8, 8, 0x000000FF, 0);
}
