// Game data on nodes.
#include "support/test.h"

typedef struct rock {
    int ticks;
    float time;
    orr_node victim; ///< Destroyed by its tick, and by its death.
    int *deaths;
} rock;

static void strike(const rock *self) {
    if (orr_node_alive(self->victim)) orr_node_destroy(self->victim);
}

static void tick_rock(orr_node node, void *data, float dt) {
    (void)node;
    rock *self = data;
    strike(self);
    self->ticks++; // the memory lasts, even if that was its own node
    self->time += dt;
}

static void destroy_rock(orr_node node, void *data) {
    const rock *self = data;
    if (self->deaths) *self->deaths += orr_node_alive(node) ? 100 : 1;
    strike(self);
}

static const orr_kind ROCK = {"rock", sizeof(rock), tick_rock, destroy_rock};
static const orr_kind TAG = {.name = "tag"};

static orr_node add_rock(orr_node parent, rock **data) {
    orr_node node = orr_container_create(parent, NULL);
    *data = orr_node_add_data(node, &ROCK, NULL);
    return node;
}

TEST(data_comes_back_only_for_its_own_kind) {
    orr_node node = orr_container_create(test_world(), NULL);
    rock *data = orr_node_add_data(node, &ROCK, &(rock){.ticks = 7});
    assert_int_equal(data->ticks, 7);
    assert_ptr_equal(orr_node_data(node, &ROCK), data);
    assert_null(orr_node_data(node, &TAG));
    assert_null(orr_node_add_data(node, &ROCK, NULL));
    CHECK_ERROR("already has rock");
    orr_node_remove_data(node, &ROCK);
    assert_null(orr_node_data(node, &ROCK));
}

TEST(ticks_follow_time_scale_and_skip_detached_nodes) {
    orr_node slowed = orr_container_create(test_world(), NULL);
    rock *slow, *paused, *detached;
    orr_node_set_time_scale(add_rock(slowed, &slow), 0.5f);
    orr_node_set_time_scale(add_rock(slowed, &paused), 0);
    orr_node_detach(add_rock(slowed, &detached));
    orr_node_set_time_scale(slowed, 0.5f);
    orr_scene_step(test_scene(), 1);
    CHECK_NEAR(slow->time, 0.25, 0);
    assert_int_equal(paused->ticks + detached->ticks, 0);
}

TEST(time_follows_a_subtree_to_its_new_parent_and_never_overflows) {
    orr_node fast = orr_container_create(test_world(), NULL);
    orr_node group = orr_container_create(test_world(), NULL);
    rock *data;
    add_rock(group, &data);
    orr_node_set_time_scale(fast, 4);
    orr_scene_step(test_scene(), 1);
    orr_node_add_child(fast, group);
    orr_scene_step(test_scene(), 1);
    orr_node_detach(fast);
    orr_scene_step(test_scene(), 1);
    CHECK_NEAR(data->time, 1 + 4, 0);

    orr_node_add_child(test_world(), fast);
    orr_node_set_time_scale(fast, 1e30f);
    orr_node_set_time_scale(group, 1e30f);
    orr_scene_step(test_scene(), ORR_TICK);
    assert_true(data->time > 1e30f && data->time < 1e38f);
}

static void turn_link(orr_node node, void *data, float dt) {
    (void)data;
    orr_node_rotate(node, dt);
}

/// If each turn sent the next link back up the chain to ask how time runs, this would take minutes.
TEST(every_link_of_a_chain_a_hundred_thousand_deep_can_turn_in_its_tick) {
    static const orr_kind link = {.name = "link", .tick = turn_link};
    orr_node last = test_world();
    for (int i = 0; i < 100000; i++) {
        last = orr_container_create(last, NULL);
        orr_node_add_data(last, &link, NULL);
    }
    for (int i = 0; i < 4; i++) orr_scene_step(test_scene(), 0.25f);
    CHECK_NEAR(orr_node_rotation(last), 1, 0);
}

TEST(a_tick_may_destroy_its_own_node_or_a_later_one) {
    rock *rocks[4];
    orr_node nodes[4];
    int deaths = 0;
    for (int i = 0; i < 4; i++) nodes[i] = add_rock(test_world(), &rocks[i]);
    *rocks[0] = (rock){.victim = nodes[0], .deaths = &deaths};
    rocks[1]->victim = nodes[2];
    rocks[2]->deaths = &deaths;
    orr_scene_step(test_scene(), ORR_TICK);
    assert_int_equal(deaths, 2);
    assert_int_equal(rocks[1]->ticks, 1);
    assert_int_equal(rocks[3]->ticks, 1);
    assert_int_equal(orr_kind_count(test_scene(), &ROCK), 2);
}

TEST(a_destroy_callback_may_destroy_the_former_parent) {
    rock *above, *below;
    int deaths = 0;
    orr_node parent = add_rock(test_world(), &above);
    orr_node child = add_rock(parent, &below);
    above->deaths = &deaths;
    *below = (rock){.victim = parent, .deaths = &deaths};
    orr_node_destroy(child);
    assert_int_equal(deaths, 2);
    assert_int_equal(orr_scene_node_count(test_scene()), 2);
}

TEST(a_loop_visits_each_survivor_once_whatever_it_creates_and_destroys) {
    enum { COUNT = 100 };
    orr_node nodes[COUNT];
    rock *data;
    for (int i = 0; i < COUNT; i++) nodes[i] = add_rock(test_world(), &data);
    int next = 0;
    for (orr_each each = {0}; orr_kind_next(test_scene(), &ROCK, &each); next += 2) {
        CHECK_SAME(each.node, nodes[next]);
        orr_node_destroy(each.node);
        orr_node_destroy(nodes[next + 1]);
        add_rock(test_world(), &data);
    }
    assert_int_equal(next, COUNT);
}

static void destroy_the_scene(orr_node node, void *data, float dt) {
    (void)data;
    (void)dt;
    orr_scene_destroy(orr_node_scene(node));
}

TEST(a_scene_destroyed_from_its_own_tick_goes_when_the_step_returns) {
    static const orr_kind doom = {"doom", 0, destroy_the_scene, NULL};
    size_t held = test_bytes_held();
    orr_scene *scene = orr_scene_create(NULL);
    orr_node world = orr_scene_world(scene);
    int deaths = 0;
    orr_node_add_data(world, &doom, NULL);
    orr_node_add_data(world, &ROCK, &(rock){.deaths = &deaths});
    orr_scene_step(scene, ORR_TICK);
    assert_false(orr_node_alive(world));
    assert_int_equal(deaths, 1);
    assert_int_equal(test_bytes_held(), held);
}

static void step_the_scene(orr_node node, void *data) {
    (void)node;
    (void)data;
    orr_scene_step(test_scene(), ORR_TICK);
}

TEST(a_step_is_refused_while_a_subtree_is_half_destroyed) {
    static const orr_kind stepper = {"stepper", 0, NULL, step_the_scene};
    orr_node node = orr_container_create(test_world(), NULL);
    orr_node_add_data(node, &stepper, NULL);
    orr_node_destroy(node);
    CHECK_ERROR("a node is being destroyed");
    orr_scene_step(test_scene(), ORR_TICK);
}
