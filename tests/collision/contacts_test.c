// Contacts and their events.
#include "fixtures.h"

TEST(a_contact_begins_once_and_ends_once_for_each_side) {
    event_log left = {0};
    event_log right = {0};
    orr_node a = add_with(test_world(), 0, 0, logged(circle(10), &left));
    orr_node b = add_with(test_world(), 16, 0, logged(circle(10), &right));
    test_step(1);
    assert_int_equal(left.begins, 1);
    CHECK_SAME(left.begun[0].self, a);
    CHECK_SAME(left.begun[0].other, b);
    CHECK_SAME(right.begun[0].self, b);
    CHECK_VEC2(left.begun[0].normal, -1, 0);
    CHECK_VEC2(right.begun[0].normal, 1, 0);
    CHECK_VEC2(left.begun[0].point, 8, 0);
    CHECK_NEAR(left.begun[0].depth, 4, 1e-5);
    test_step(40);
    orr_node_set_position(b, (orr_vec2){30, 0});
    test_step(1);
    assert_true(left.begins == 1 && right.begins == 1 && left.ends == 1 && right.ends == 1);
    assert_int_equal(contact_count(), 0);
}

TEST(a_box_on_a_floor_touches_at_the_middle_of_its_base) {
    add(0, 0, box(-500, 0, 1000, 20));
    orr_node crate = add(100, -9, box(-10, -10, 20, 20));
    test_step(1);
    orr_contact contact;
    assert_int_equal(orr_node_contacts(crate, &contact, 1), 1);
    CHECK_VEC2(contact.point, 100, 0.5);
    CHECK_VEC2(contact.normal, 0, -1);
}

TEST(touching_colliders_are_in_contact) {
    add(0, 0, box(0, 0, 10, 10));
    add(10, 0, box(0, 0, 10, 10));
    add(25, 5, circle(5));
    add(33, 5, circle(3));
    test_step(1);
    assert_int_equal(contact_count(), 3);
}

TEST(scrolling_changes_no_contact_and_the_hud_meets_nothing_in_the_world) {
    event_log log = {0};
    add_with(test_world(), 0, 0, logged(circle(10), &log));
    add(15, 0, circle(10));
    orr_node button =
        add_with(orr_scene_root(test_scene()), 0, 0, (orr_collider_desc){.shape = circle(50)});
    for (int i = 0; i < 5; i++) {
        test_step(1);
        orr_node_set_position(test_world(), (orr_vec2){1e6f * (float)i, 3});
        orr_node_set_scale(test_world(), (orr_vec2){(float)i, 2});
        orr_node_rotate(test_world(), 1);
    }
    assert_true(log.begins == 1 && log.ends == 0);
    CHECK_VEC2(log.begun[0].point, 7.5, 0);
    assert_int_equal(orr_node_contacts(button, NULL, 0), 0);
    add_with(orr_scene_root(test_scene()), 5, 0, (orr_collider_desc){.shape = circle(5)});
    test_step(1);
    assert_int_equal(orr_node_contacts(button, NULL, 0), 1);
}

TEST(both_sides_must_accept_a_contact_and_a_node_never_meets_itself) {
    orr_node a = add_with(test_world(), 0, 0, (orr_collider_desc){.shape = circle(5), .layers = 2});
    orr_collider_create(a, &(orr_collider_desc){.shape = circle(6), .layers = 2});
    orr_node b = orr_container_create(test_world(), NULL);
    orr_collider shy =
        orr_collider_create(b, &(orr_collider_desc){.shape = circle(5), .ignores = 2});
    test_step(1);
    assert_int_equal(contact_count(), 0);
    orr_collider_set_layers(shy, 1, 4);
    test_step(1);
    assert_int_equal(contact_count(), 2);
    orr_collider_set_layers(shy, 0, 0);
    test_step(1);
    assert_int_equal(contact_count(), 0);
}

static void take_away(int way, orr_collider collider) {
    if (way == 0) orr_node_destroy(orr_collider_node(collider));
    if (way == 1) orr_node_detach(orr_node_parent(orr_collider_node(collider)));
    if (way == 2) orr_collider_set_enabled(collider, false);
    if (way == 3) orr_collider_destroy(collider);
}

typedef struct plot {
    int way;
    orr_collider victim;
} plot;

static void strike(const orr_contact *contact, void *user) {
    const plot *plan = user;
    if (ORR_SAME(contact->other_collider, plan->victim)) take_away(plan->way, plan->victim);
}

TEST(destroying_disabling_or_detaching_ends_contacts_even_from_a_handler) {
    for (int round = 0; round < 8; round++) {
        event_log log = {0};
        plot plan = {.way = round % 4};
        orr_node node = orr_container_create(orr_container_create(test_world(), NULL), NULL);
        plan.victim = orr_collider_create(node, &(orr_collider_desc){.shape = circle(5)});
        add_with(test_world(), 8, 0, logged(circle(5), &log));
        test_step(1);
        if (round < 4) {
            take_away(plan.way, plan.victim);
        } else {
            add_with(test_world(), -8, 0,
                     (orr_collider_desc){.shape = circle(5), .on_begin = strike, .user = &plan});
        }
        test_step(1);
        assert_true(log.begins == 1 && log.ends == 1);
        CHECK_SAME(log.ended[0].other, node);
        assert_int_equal(contact_count(), 0);
        test_step(2);
        assert_int_equal(log.ends, 1);
        orr_scene_clear(test_scene());
    }
}

TEST(a_collider_switched_off_and_on_between_ticks_meets_anew) {
    event_log log = {0};
    orr_collider_desc desc = logged(circle(5), &log);
    orr_collider collider = orr_collider_create(orr_container_create(test_world(), NULL), &desc);
    add(1, 0, circle(5));
    test_step(3);
    orr_collider_set_enabled(collider, false);
    assert_int_equal(contact_count(), 0);
    orr_collider_set_enabled(collider, true);
    test_step(3);
    assert_true(log.begins == 2 && log.ends == 1);
}

static void split(const orr_contact *contact, void *user) {
    assert_true(orr_node_alive(contact->self) && orr_node_alive(contact->other));
    ++*(int *)user;
    for (int i = 0; i < 100; i++) add(1000 + 20 * (float)i, 20 * (float)*(int *)user, circle(1));
    assert_int_equal(orr_scene_query_point(test_scene(), (orr_vec2){1000, 20}, NULL, NULL, 0), 1);
    orr_node_destroy(contact->other);
}

TEST(a_handler_may_create_and_destroy_and_the_dead_begin_nothing) {
    int calls = 0;
    for (int i = 0; i < 6; i++) {
        add_with(test_world(), 0, 0,
                 (orr_collider_desc){.shape = circle(5), .on_begin = split, .user = &calls});
    }
    test_step(1);
    assert_int_equal(calls, 5);
    assert_int_equal(contact_count(), 0);
}

static void end_it_all(const orr_contact *contact, void *user) {
    (void)contact;
    orr_scene_destroy(user);
}

TEST(a_handler_may_destroy_the_scene_and_its_handles_stay_safe) {
    orr_scene *scene = orr_scene_create(NULL);
    orr_collider_desc desc = {.shape = circle(5), .on_begin = end_it_all, .user = scene};
    add_with(orr_scene_world(scene), 0, 0, desc);
    orr_collider collider =
        orr_collider_create(orr_container_create(orr_scene_world(scene), NULL), &desc);
    orr_scene_step(scene, ORR_TICK);
    assert_false(orr_collider_alive(collider));
    orr_collider_set_enabled(collider, false);
    CHECK_ERROR("collider");
    orr_collider_destroy((orr_collider){0});
    CHECK_ERROR("collider");
}

TEST(a_thousand_shapes_on_one_spot_and_one_far_away_lose_no_contact) {
    for (int i = 0; i < 1000; i++) add(5, 5, i % 2 ? circle(2) : box(-1, -1, 2, 2));
    add(1e8f, 1e8f, circle(20));
    add(1e8f + 32, 1e8f, circle(20));
    for (int tick = 0; tick < 3; tick++) {
        test_step(1);
        assert_int_equal(contact_count(), 1000 * 999 / 2 + 1);
    }
}

TEST(a_warm_tick_allocates_nothing) {
    event_log log = {0};
    orr_node nodes[200];
    for (int i = 0; i < 200; i++)
        nodes[i] = add_with(test_world(), 9 * (float)i, 0, logged(circle(5), &log));
    size_t before = 0;
    for (int tick = 0; tick < 120; tick++) {
        if (tick == 60) before = test_allocations();
        for (int i = 0; i < 200; i += 2)
            orr_node_move(nodes[i], (orr_vec2){0, tick % 2 ? -30.0f : 30.0f});
        orr_scene_ray(test_scene(), (orr_vec2){0, -50}, (orr_vec2){500, 100}, NULL);
        test_step(1);
    }
    assert_true(log.begins > 1000);
    assert_int_equal(test_allocations(), before);
}

static void play_briefly(event_log *log) {
    static const uint8_t cells[] = {1, 0, 1, 1};
    static const orr_vec2 dart[] = {{0, 0}, {9, 4}, {0, 8}, {3, 4}};
    static const orr_vec2 house[] = {{0, 0}, {4, -4}, {8, 0}, {8, 8}, {0, 8}};
    orr_shape shapes[] = {circle(6), orr_shape_mask(cells, 2, 2), orr_shape_polygon(dart, 4),
                          orr_shape_polygon(house, 5)};
    orr_scene *scene = orr_scene_create(NULL);
    if (!scene) return;
    orr_node node = {0};
    for (int i = 0; i < 40; i++) {
        node = orr_container_create(orr_scene_world(scene),
                                    &(orr_node_desc){.position = {5 * (float)i, 0}});
        orr_collider_desc desc = logged(shapes[i % 4], log);
        orr_collider_create(node, &desc);
    }
    for (int tick = 0; tick < 4; tick++) {
        orr_node_move(node, (orr_vec2){-40, 0});
        orr_scene_ray_all(scene, (orr_vec2){-20, 1}, (orr_vec2){400, 0}, NULL, NULL, 0);
        orr_scene_step(scene, ORR_TICK);
        orr_node_contacts(node, NULL, 0);
    }
    test_fail_allocation(0);
    orr_scene_clear(scene);
    orr_scene_step(scene, ORR_TICK);
    orr_scene_destroy(scene);
}

TEST(any_allocation_may_fail_and_events_still_pair_up) {
    size_t held = test_bytes_held();
    size_t nth = 0;
    do {
        event_log log = {0};
        test_fail_allocation(++nth);
        play_briefly(&log);
        assert_int_equal(log.begins, log.ends);
        assert_int_equal(test_bytes_held(), held);
    } while (test_take_errors() > 0);
    assert_true(nth > 50);
}
