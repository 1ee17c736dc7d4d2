// Random calls of the whole API, from inside every kind of callback too. ORRERY_TEST_SEEDS makes
// the run longer, and ORRERY_TEST_FIRST_SEED starts it elsewhere.
#include "api/calls.h"

enum { STEPS = 1000, MOST_DEPTH = 3, MOST_REACTIONS = 30, REPERTOIRE = 60, MOST_FOUND = 64 };
enum { CROWD = 600 };

/// Each run leans on a few calls, so that rare pairs of them meet.
static int repertoire[REPERTOIRE];
static int depth, reactions_left;
static long reactions, total;

/// What makes callbacks happen, and what is hardest on them.
static const char *const staples[] = {
    "orr_node_add_data",  "orr_node_add_data", "orr_collider_create", "orr_collider_create",
    "orr_node_destroy",   "orr_node_destroy",  "orr_node_add_child",  "orr_node_reparent",
    "orr_node_listen",    "orr_timer_after",   "orr_tween_position",  "orr_animation_create",
    "orr_pointer_inject", "orr_node_move",     "orr_sprite_create",   "orr_node_detach",
};

static int roll(int count) {
    return orr_random_int(&bed.random, 0, count - 1);
}

static int choose_call(void) {
    int luck = roll(8);
    if (luck < 2) return call_named(staples[roll(sizeof staples / sizeof *staples)]);
    return luck < 7 ? repertoire[roll(REPERTOIRE)] : roll(call_count());
}

static void act(void) {
    attempt plan = {0};
    if (roll(10) == 0) plan = (attempt){.argument = 1 + roll(1 + roll(12)), .variant = roll(60)};
    if (roll(20) == 0) plan.failing = (size_t)roll(1 + roll(8)) + 1;
    int index = choose_call();
    call_make(index, plan);
    total++;
}

static void check_alive(const orr_node *nodes, int count) {
    for (int i = 0; i < count && i < MOST_FOUND; i++) assert_true(orr_node_alive(nodes[i]));
}

/// No answer names a dead node, even half way through the end of a subtree.
static void look_around(void) {
    orr_node found[MOST_FOUND];
    orr_shape all = orr_shape_box((orr_rect){-500, -500, 1000, 1000});
    check_alive(found, orr_scene_query_shape(bed.scene, all, NULL, found, MOST_FOUND));
    orr_hit hit = orr_scene_nearest(bed.scene, (orr_vec2){9, 9}, 500, NULL);
    check_alive(&hit.node, hit.hit);
    orr_node root = orr_scene_root(bed.scene);
    if (!orr_node_alive(root)) return;
    check_alive(found, orr_node_draw_order(root, found, MOST_FOUND));
    found[0] = orr_node_pick(root, (orr_vec2){9, 9});
    check_alive(found, !ORR_IS_NULL(found[0]));
}

static void react(orr_node node) {
    if (depth == MOST_DEPTH || reactions_left == 0 || is_supplying()) return;
    // Only a scene that is calling back is kept until the call returns. An index starts with it.
    if (node.index >> 24 != orr_scene_root(bed.scene).index >> 24) return;
    depth++;
    reactions_left--;
    reactions++;
    test_fail_allocation(0);
    if (roll(4) == 0) look_around();
    int luck = roll(24);
    if (luck == 0) orr_node_destroy(node);
    if (luck == 1) orr_node_destroy(orr_node_parent(node));
    if (luck == 2) orr_node_detach(node);
    if (luck == 3) orr_sprite_create(node, NULL);
    for (int i = roll(3); i > 0; i--) act();
    depth--;
}

static void replace_doomed_scene(void) {
    if (bed.scene_doomed) bed.scene = orr_scene_create(NULL);
    bed.scene_doomed = false;
}

static void step(bool own_scene) {
    reactions_left = MOST_REACTIONS;
    act();
    replace_doomed_scene();
    if (roll(8) > 0) return;
    orr_key_inject(bed.app, ORR_MOUSE_LEFT, roll(2));
    if (own_scene) {
        orr_scene_step(bed.scene, ORR_TICK);
    } else {
        orr_app_advance(bed.app, 1.3 * ORR_TICK);
        if (roll(4) == 0) orr_app_draw(bed.app);
    }
    replace_doomed_scene();
    look_around();
}

/// Enough siblings and still colliders for the engine to index them.
static void add_crowd(void) {
    orr_node crowd = orr_container_create(orr_scene_world(bed.scene), NULL);
    for (int i = 0; i < CROWD; i++) {
        orr_vec2 place = {(float)roll(3000) - 1500, (float)roll(600) - 300};
        orr_node sprite = orr_sprite_create(crowd, &(orr_sprite_desc){.node.position = place});
        if (i % 8 == 0) orr_collider_create(sprite, NULL);
    }
}

static void run_monkey(orr_output output, bool own_scene, uint64_t seed) {
    if (getenv("ORRERY_TEST_SEEDS")) print_error("seed %d\n", (int)seed);
    size_t held = test_bytes_held();
    bed_open(output, seed);
    bed.reuse = true;
    bed.react = react;
    if (own_scene) bed.scene = orr_scene_create(NULL);
    for (int i = 0; i < REPERTOIRE; i++) repertoire[i] = roll(call_count());
    for (int i = 0; i < STEPS; i++) {
        if (seed % 2 == 0 && i % (STEPS / 2) == 0) add_crowd();
        step(own_scene);
    }

    reactions_left = MOST_REACTIONS;
    if (own_scene) {
        orr_scene_destroy(bed.scene);
        bed.react = NULL;
    }
    bed_close();
    test_take_errors();
    if (test_bytes_held() != held) fail_msg("seed %d leaks", (int)seed);
}

static uint64_t setting(const char *name, uint64_t otherwise) {
    const char *value = getenv(name);
    return value ? strtoull(value, NULL, 10) : otherwise;
}

static void run_monkeys(orr_output output, bool own_scene, uint64_t usual_seeds) {
    uint64_t first = setting("ORRERY_TEST_FIRST_SEED", 1);
    uint64_t seeds = setting("ORRERY_TEST_SEEDS", usual_seeds);
    total = reactions = depth = 0;
    for (uint64_t seed = first; seed < first + seeds; seed++) run_monkey(output, own_scene, seed);
    print_message("%ld calls, and %ld callbacks that made some\n", total, reactions);
    assert_true(reactions > 0);
}

TEST(an_app_that_draws_survives_random_calls) {
    run_monkeys(ORR_OUTPUT_OFFSCREEN, false, 4);
}

TEST(an_app_with_no_graphics_survives_random_calls) {
    run_monkeys(ORR_OUTPUT_NONE, false, 12);
}

TEST(a_scene_survives_random_calls_that_include_its_own_end) {
    run_monkeys(ORR_OUTPUT_NONE, true, 12);
}
