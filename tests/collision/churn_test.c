// The broad phase, the quick narrow phase and the events, held to brute force while shapes come,
// go, move, rest and change layers.
#include "fixtures.h"

enum { COUNT = 160, GROUPS = 4 };

typedef struct member {
    specimen specimen;
    orr_node node;
    orr_collider collider;
    uint32_t layers, ignores;
    bool enabled;
} member;

typedef struct crowd {
    orr_random random;
    orr_vec2 center;
    orr_node parents[GROUPS + 1];
    member members[COUNT];
    int8_t open[COUNT][COUNT]; ///< Begins less ends, as each side heard them.
} crowd;

static orr_vec2 somewhere(crowd *all, orr_node parent) {
    return orr_node_from_world(parent, orr_vec2_add(all->center, random_vec2(&all->random, 200)));
}

/// Each node's z is its place in the crowd.
static int index_of(orr_node node) {
    return (int)orr_node_z(node);
}

static void on_begin(const orr_contact *contact, void *user) {
    assert_int_equal(((crowd *)user)->open[index_of(contact->self)][index_of(contact->other)]++, 0);
}

static void on_end(const orr_contact *contact, void *user) {
    if (!orr_node_alive(contact->self) || !orr_node_alive(contact->other)) return;
    assert_int_equal(((crowd *)user)->open[index_of(contact->self)][index_of(contact->other)]--, 1);
}

static orr_node any_parent(crowd *all) {
    return all
        ->parents[orr_random_int(&all->random, 0, 1) * orr_random_int(&all->random, 0, GROUPS)];
}

static void spawn(crowd *all, int index) {
    member *one = &all->members[index];
    orr_node parent = any_parent(all);
    orr_node_desc desc = random_pose(&all->random, somewhere(all, parent));
    desc.z = (float)index;
    random_specimen(&all->random, &one->specimen);
    one->node = orr_container_create(parent, &desc);
    one->collider = orr_collider_create(
        one->node,
        &(orr_collider_desc){
            .shape = one->specimen.shape, .on_begin = on_begin, .on_end = on_end, .user = all});
    one->layers = 1;
    one->ignores = 0;
    one->enabled = true;
    for (int i = 0; i < COUNT; i++) all->open[i][index] = all->open[index][i] = 0;
}

static void disturb(crowd *all, int index) {
    orr_random *random = &all->random;
    member *one = &all->members[index];
    orr_node group = all->parents[orr_random_int(random, 1, GROUPS)];
    orr_node_desc pose =
        random_pose(random, orr_vec2_add(orr_node_position(one->node), random_vec2(random, 20)));
    switch (orr_random_int(random, 0, 11)) {
    case 0:
        orr_node_destroy(one->node);
        spawn(all, index);
        break;
    case 1: orr_node_set_rotation(one->node, pose.rotation); break;
    case 2: orr_node_set_scale(one->node, pose.scale); break;
    case 3: orr_node_set_skew(one->node, pose.skew); break;
    case 4: orr_node_set_pivot(one->node, orr_vec2_scale(pose.skew, 20)); break;
    case 5: orr_node_detach(one->node); break;
    case 6:
        orr_node_add_child(any_parent(all), one->node);
        orr_node_set_position(one->node, somewhere(all, orr_node_parent(one->node)));
        break;
    case 7:
        one->layers = orr_random_bits(random) & 7;
        one->ignores = orr_random_bits(random) & 6;
        orr_collider_set_layers(one->collider, one->layers, one->ignores);
        break;
    case 8: orr_collider_set_enabled(one->collider, one->enabled = !one->enabled); break;
    case 9: orr_node_set_rotation(group, orr_node_rotation(group) == 0 ? 0.2f : 0); break;
    default: orr_node_set_position(one->node, pose.position);
    }
}

static bool takes_part(const member *one) {
    return one->enabled && orr_node_is_within(one->node, test_world());
}

static void check_contact(const crowd *all, const orr_contact *contact, float tolerance) {
    orr_overlap overlap = orr_node_overlap(contact->other, contact->self);
    CHECK_NEAR(orr_node_distance(contact->other, contact->self), 0, tolerance);
    if (all->members[index_of(contact->self)].specimen.convex &&
        all->members[index_of(contact->other)].specimen.convex) {
        CHECK_NEAR(contact->depth, overlap.depth, tolerance);
    }
    CHECK_NEAR(orr_vec2_length(contact->normal), 1, 1e-4);
}

static void check_contacts(const crowd *all) {
    static orr_contact contacts[COUNT * COUNT / 2];
    uint8_t listed[COUNT][COUNT] = {0};
    int count = orr_scene_contacts(test_scene(), contacts, COUNT * COUNT / 2);
    for (int i = 0; i < count; i++) {
        listed[index_of(contacts[i].self)][index_of(contacts[i].other)]++;
        listed[index_of(contacts[i].other)][index_of(contacts[i].self)]++;
        check_contact(all, &contacts[i], 1e-3f);
    }
    for (int i = 0; i < COUNT; i++) {
        const member *a = &all->members[i];
        orr_vec2 place = orr_node_world_position(a->node);
        int own = 0;
        for (int j = 0; j < COUNT; j++) {
            const member *b = &all->members[j];
            own += listed[i][j];
            assert_int_equal(all->open[i][j], listed[i][j]);
            if (j <= i) continue;
            bool allowed = a->layers & ~b->ignores && b->layers & ~a->ignores && takes_part(a) &&
                           takes_part(b);
            assert_true(listed[i][j] <= allowed);
            if (!allowed || listed[i][j] ||
                orr_vec2_distance(place, orr_node_world_position(b->node)) > 250)
                continue;
            assert_true(orr_node_overlap(a->node, b->node).depth < 1e-3f);
        }
        assert_int_equal(orr_node_contacts(a->node, NULL, 0), own);
    }
}

static void check_queries(crowd *all) {
    orr_vec2 point = somewhere(all, test_world());
    orr_vec2 delta = random_vec2(&all->random, 300);
    orr_query query = {.ignores = 2};
    orr_node asker = add_with(test_world(), point.x, point.y,
                              (orr_collider_desc){.shape = circle(15), .layers = 2});
    int within = 0;
    int holding = 0;
    float nearest = 500;
    for (const member *one = all->members; one < all->members + COUNT; one++) {
        if (!takes_part(one) || !(one->layers & ~query.ignores)) continue;
        float distance = orr_node_distance(asker, one->node);
        within += distance == 0;
        holding += orr_node_contains(one->node, point);
        nearest = fminf(nearest, distance);
    }
    orr_scene *scene = test_scene();
    assert_int_equal(orr_scene_query_shape(scene, orr_shape_circle(point, 15), &query, NULL, 0),
                     within);
    assert_int_equal(orr_scene_query_point(scene, point, &query, NULL, 0), holding);
    CHECK_NEAR(fmaxf(orr_scene_nearest(scene, point, 515, &query).fraction * 515 - 15, 0), nearest,
               1e-3);
    orr_node_destroy(asker);
    if (all->center.x != 0) return; // a matrix in floats is too coarse out there

    int hits = 0;
    float first = 1;
    for (const member *one = all->members; one < all->members + COUNT; one++) {
        orr_hit hit =
            orr_shape_ray(one->specimen.shape, orr_node_world_matrix(one->node), point, delta);
        if (!hit.hit || !takes_part(one) || !(one->layers & ~query.ignores)) continue;
        hits++;
        first = fminf(first, hit.fraction);
    }
    orr_hit hit = orr_scene_ray(scene, point, delta, &query);
    assert_int_equal(orr_scene_ray_all(scene, point, delta, &query, NULL, 0), hits);
    CHECK_NEAR(hit.hit ? hit.fraction : 1, first, 1e-4);
}

static void churn(uint64_t seed, orr_vec2 center) {
    crowd *all = calloc(1, sizeof *all);
    if (!all) abort();
    test_defer(free, all);
    *all = (crowd){.random = {seed}, .center = center, .parents = {test_world()}};
    for (int i = 1; i <= GROUPS; i++) {
        orr_node parent = all->parents[i / 2];
        orr_node_desc desc = {.position = somewhere(all, parent),
                              .rotation = (float)i,
                              .scale = {i == 3 ? -1.2f : 1, 1}};
        bool only_groups = i == 1 && center.x == 0;
        all->parents[i] = orr_container_create(parent, only_groups ? NULL : &desc);
    }
    for (int i = 0; i < COUNT; i++) spawn(all, i);
    for (int tick = 0; tick < 70; tick++) {
        // Calm spells let shapes settle, and storms wake them all.
        int changes = tick % 32 == 20 ? COUNT : orr_random_int(&all->random, 0, 6);
        while (changes-- > 0) {
            disturb(all, orr_random_int(&all->random, 0, COUNT - 1));
            if (tick % 10 < 4 && changes < 3) check_queries(all);
        }
        test_step(1);
        check_contacts(all);
    }
    orr_scene_clear(test_scene());
    test_step(1);
}

TEST(contacts_events_and_queries_agree_with_brute_force) {
    for (int round = 0; round < rounds(1); round++) churn((uint64_t)round, (orr_vec2){0, 0});
}

TEST(they_agree_a_million_pixels_out) {
    for (int round = 0; round < rounds(1); round++)
        churn((uint64_t)round + 1000, (orr_vec2){1e6f, -1e6f});
}

/// Of circles with a radius of 4.
static int count_pairs(const orr_vec2 *places, int count) {
    int pairs = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            orr_vec2 apart = orr_vec2_sub(places[i], places[j]);
            pairs += orr_vec2_dot(apart, apart) <= 64;
        }
    }
    return pairs;
}

TEST(a_deep_tree_finds_every_pair_while_its_shapes_drift_and_jump) {
    enum { MANY = 5000 };
    static orr_node nodes[MANY];
    static orr_vec2 places[MANY];
    orr_random random = {7};
    for (int i = 0; i < MANY; i++) nodes[i] = add(0, 0, circle(4));
    for (int tick = 0; tick < 24; tick++) {
        int moving = tick == 0 || tick == 20 ? MANY : MANY / 3;
        for (int i = 0; i < moving; i++) {
            bool jumps = tick % 10 == 0 || i % 50 == 0;
            orr_vec2 place = jumps ? random_vec2(&random, 600)
                                   : orr_vec2_add(places[i], random_vec2(&random, 4));
            places[i] = (orr_vec2){roundf(place.x), roundf(place.y)};
        }
        places[0].x = 1e8f;
        orr_nodes_set_positions(nodes, places, moving);
        test_step(1);
        if (tick % 5 != 0) continue;
        assert_int_equal(contact_count(), count_pairs(places, MANY));
    }
}

TEST(shapes_that_come_to_rest_in_waves_keep_every_pair) {
    enum { MANY = 900 };
    static orr_node nodes[MANY];
    static orr_vec2 places[MANY];
    orr_random random = {9};
    for (int i = 0; i < MANY; i++) nodes[i] = add(0, 0, circle(4));
    for (int tick = 0; tick < 600; tick++) {
        for (int change = 0; change < (tick ? 4 : MANY); change++) {
            int i = tick ? orr_random_int(&random, 0, MANY - 1) : change;
            orr_vec2 place = random_vec2(&random, 200);
            places[i] = (orr_vec2){roundf(place.x), roundf(place.y)};
            if (change % 2) {
                orr_node_destroy(nodes[i]);
                nodes[i] = add(0, 0, circle(4));
            }
            orr_node_set_position(nodes[i], places[i]);
        }
        test_step(1);
        if (tick % 16 > 2) continue; // they settle in the second of sixteen
        assert_int_equal(contact_count(), count_pairs(places, MANY));
    }
}

static void fold(uint64_t *hash, const orr_contact *contact) {
    float values[] = {orr_node_z(contact->self), orr_node_z(contact->other), contact->point.x,
                      contact->normal.y, contact->depth};
    uint32_t bits[5];
    memcpy(bits, values, sizeof bits);
    for (int i = 0; i < 5; i++) *hash = *hash * 1099511628211u + bits[i];
}

static void fold_and_bounce(const orr_contact *contact, void *user) {
    fold(user, contact);
    orr_contact_bounce(contact, 1);
}

static uint64_t play(bool with_queries) {
    orr_scene *scene = orr_scene_create(NULL);
    orr_random random = {9};
    orr_random questions = {10};
    uint64_t hash = 0;
    orr_node nodes[300];
    for (int i = 0; i < 300; i++) {
        orr_collider_desc desc = {.shape = i % 3 ? circle(6) : box(-5, -7, 10, 14),
                                  .on_begin = i % 2 ? fold_and_bounce : NULL,
                                  .user = &hash};
        nodes[i] = add_with(orr_scene_world(scene), 0, 0, desc);
        orr_node_set_position(nodes[i], random_vec2(&random, 200));
        orr_node_set_z(nodes[i], (float)i);
        if (i % 2) orr_node_set_velocity(nodes[i], random_vec2(&random, 600));
    }
    for (int tick = 0; tick < 60; tick++) {
        for (int i = 1; i < 300; i += 2) {
            if (i % 30 == tick % 30) orr_node_set_position(nodes[i], random_vec2(&random, 200));
            if (i < 9 || tick % 8 == 0) orr_node_rotate(nodes[i], 0.3f);
            if (with_queries)
                orr_scene_ray(scene, random_vec2(&questions, 200), (orr_vec2){300, 0}, NULL);
        }
        orr_scene_step(scene, ORR_TICK);
        for (int i = 0; i < 300; i++) {
            orr_contact contact;
            if (orr_node_contacts(nodes[i], &contact, 1)) fold(&hash, &contact);
        }
    }
    orr_scene_destroy(scene);
    return hash;
}

TEST(queries_change_no_event_and_no_contact) {
    uint64_t hash = play(false);
    assert_true(hash != 0);
    assert_true(play(true) == hash);
}

static float wild(orr_random *random) {
    static const float sizes[] = {0, 1e-38f, 1e-20f, 1e-6f, 1, 1, 30, 30, 30, 1e8f, 1e20f, 3e38f};
    return sizes[orr_random_int(random, 0, 11)] * orr_random_float(random, -1, 1);
}

static orr_vec2 wild_vec2(orr_random *random) {
    float x = wild(random);
    return (orr_vec2){x, wild(random)};
}

TEST(absurd_neighbours_cost_an_ordinary_pair_nothing) {
    orr_random random = {11};
    for (int round = 0; round < rounds(6); round++) {
        orr_collider_desc apart = {.shape = circle(5), .layers = 2, .ignores = 1};
        orr_node ordinary = add_with(test_world(), 0, 0, apart);
        add_with(test_world(), 9, 0, apart);
        orr_node parent = test_world();
        for (int i = 0; i < 60; i++) {
            specimen one;
            random_specimen(&random, &one);
            orr_node node = add_with(parent, 0, 0, (orr_collider_desc){.shape = one.shape});
            parent = i % 4 ? test_world() : node;
            orr_node_set_position(node, wild_vec2(&random));
            if (i % 2) orr_node_set_scale(node, wild_vec2(&random));
            orr_node_set_rotation(node, wild(&random));
            if (i % 3 == 0) orr_node_move(node, wild_vec2(&random));
            if (i % 7 == 0) orr_node_move_and_slide(node, wild_vec2(&random), 1, NULL);
            orr_vec2 point = wild_vec2(&random);
            orr_scene_ray(test_scene(), point, wild_vec2(&random), NULL);
            orr_scene_nearest(test_scene(), point, fabsf(wild(&random)), NULL);
            test_step(1);
            assert_int_equal(orr_node_contacts(ordinary, NULL, 0), 1);
            assert_int_equal(orr_scene_query_point(test_scene(), (orr_vec2){0, 0},
                                                   &(orr_query){.ignores = 1}, NULL, 0),
                             1);
        }
        test_take_errors(); // a move may overflow
        orr_scene_clear(test_scene());
    }
}
