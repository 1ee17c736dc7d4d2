// A replay must not depend on which vector instructions the processor has.
#include "app/apps.h"

#if defined(__x86_64__)
/// The compiler's run-time library keeps here what `__builtin_cpu_supports` reads.
extern volatile struct {
    unsigned vendor, type, subtype, features;
} cpu_model __asm__("__cpu_model");

enum { AVX2_FEATURE = 1 << 10 };

static int bounces;

static void bounce(const orr_contact *contact, void *user) {
    (void)user;
    bounces++;
    orr_contact_bounce(contact, 1);
}

static void start(orr_app *app) {
    orr_random *luck = orr_scene_random(orr_app_scene(app));
    orr_node tilted = orr_container_create(orr_app_world(app), &(orr_node_desc){.rotation = 0.3f});
    for (int i = 0; i < 500; i++) {
        orr_vec2 place = {orr_random_float(luck, 0, 400), orr_random_float(luck, 0, 400)};
        orr_node node = add_box(tilted, (orr_rect){place.x, place.y, 9, 5}, RED);
        orr_node_set_rotation(node, orr_random_float(luck, 0, ORR_TAU));
        orr_node_set_velocity(node, orr_vec2_polar(orr_random_float(luck, 0, ORR_TAU), 90));
        orr_fit fit = i % 2 ? ORR_FIT_BOX : ORR_FIT_CIRCLE;
        orr_collider_create(node, &(orr_collider_desc){.fit = fit, .on_begin = bounce});
    }
}

TEST(a_crowd_recorded_and_drawn_with_avx2_replays_undrawn_without_it) {
    if (!has_avx2()) skip();
    const char *tape = test_path("tape");
    orr_app *app = orr_app_create(&(orr_app_desc){.width = 200,
                                                  .height = 200,
                                                  .output = ORR_OUTPUT_OFFSCREEN,
                                                  .record = tape,
                                                  .start = start});
    for (int i = 0; i < 120; i++) orr_app_frame(app);
    orr_app_destroy(app);
    int recorded = bounces;
    assert_true(recorded > 1000);

    cpu_model.features &= ~(unsigned)AVX2_FEATURE;
    assert_false(has_avx2());
    assert_int_equal(RUN(&(orr_app_desc){.start = start}, "--headless", "--replay", tape), 0);
    assert_int_equal(bounces, 2 * recorded);
}
#endif
