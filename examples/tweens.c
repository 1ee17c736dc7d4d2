// A timer drops moons, each of which runs a sequence of tweens. Hold Space for slow motion.
#include <orrery.h>

static orr_image moon_image;

static void drop_moon(orr_node world, void *user) {
    (void)user;
    float x = orr_random_float(orr_scene_random(orr_node_scene(world)), 100, 1180);
    orr_node moon =
        orr_sprite_create(world, &(orr_sprite_desc){moon_image, .node.position = {x, -70}});

    orr_tween fall = orr_tween_position(moon, (orr_vec2){x, 600}, 1.2f,
                                        &(orr_tween_desc){.ease = ORR_EASE_BOUNCE_OUT});
    orr_tween blush = orr_tween_tint(moon, orr_rgb(0xFF6040), 0.2f,
                                     &(orr_tween_desc){.after = fall, .yoyo = true, .repeat = 2});
    orr_tween_scale(
        moon, (orr_vec2){0, 0}, 0.4f,
        &(orr_tween_desc){.ease = ORR_EASE_BACK_IN, .after = blush, .destroy_at_end = true});
}

static void start(orr_app *app) {
    moon_image = orr_image_load(app, "moon.png");
    orr_timer_every(orr_app_world(app), 0.25f, drop_moon, NULL);
    orr_text_create(orr_app_root(app),
                    &(orr_text_desc){"Hold Space for slow motion.", .node.position = {24, 24}});
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    orr_node_set_time_scale(orr_app_world(app), orr_key_held(app, ORR_KEY_SPACE) ? 0.2f : 1);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Tweens", .start = start, .tick = tick});
}
