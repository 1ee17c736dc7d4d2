// Seeds: tests/data/app/*.replay
#include "mend.h"

#include <math.h>

static void hear(orr_pointer_event *event, void *user) {
    (void)user;
    FUZZ_CHECK(isfinite(event->global_position.x) && isfinite(event->global_position.y));
}

static void start(orr_app *app) {
    orr_action_bind(app, "go", &(orr_binding){.keys = {ORR_KEY_A, ORR_LEFT_STICK_LEFT}});
    orr_node_listen(orr_sprite_create(orr_app_world(app), NULL),
                    &(orr_pointer_desc){hear, hear, hear, hear, hear, hear, NULL});
}

static void look(orr_app *app, float dt) {
    float value = orr_action_value(app, "go");
    orr_vec2 view = orr_app_view_size(app);
    FUZZ_CHECK(dt >= 0 && value >= 0 && value <= 1);
    FUZZ_CHECK(view.x >= 1 && view.y >= 1 && isfinite(view.x * view.y));
    FUZZ_CHECK(orr_key_any_pressed(app) < ORR_KEY_COUNT && strlen(orr_key_text(app)) < 1 << 20);
}

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    (void)scene;
    static const orr_flag flags[] = {{"mode", "a|b", NULL}, {"fast", NULL, NULL}, {0}};
    orr_app *app = orr_app_create(&(orr_app_desc){
        .output = ORR_OUTPUT_NONE,
        .scaling = ORR_SCALING_EXPAND,
        .replay = write_mended("app/fuzzed", bytes, size),
        .flags = flags,
        .start = start,
        .tick = look,
        .frame = look,
    });
    FUZZ_CHECK(app || fuzz_errors() > 0);
    // Single ticks go on past a drift, which nearly every changed file has.
    for (int64_t ticks = 0; app && orr_app_ticks(app) == ticks; ticks++) orr_app_tick(app);
    orr_app_destroy(app);
}
