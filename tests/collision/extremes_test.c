// Finite input so large or so small that what is worked out from it overflows. Such a call may be
// refused or find nothing, but it must end, give no NaN, and leave the ordinary colliders working.
#include "fixtures.h"

enum { NODES = 12, LISTED = 64 };

static orr_random dice;
static orr_node nodes[NODES];

static int roll(int sides) {
    return orr_random_int(&dice, 0, sides - 1);
}

static float amount(void) {
    static const float extremes[] = {0, 1e-45f, 1e-30f, 1e-10f, 1e9f, 2e19f, 1e30f, 1.7e38f, 3e38f};
    return roll(4) ? orr_random_float(&dice, 0, 30) : extremes[roll(9)];
}

static float number(void) {
    return roll(2) ? amount() : -amount();
}

static orr_vec2 vector(void) {
    float x = number();
    return (orr_vec2){x, number()};
}

static orr_matrix matrix(void) {
    orr_vec2 axes[] = {{1, 0}, {0, 1}, {0, 0}};
    for (int i = roll(2) * 2; i < 3; i++) axes[i] = vector();
    return (orr_matrix){axes[0].x, axes[0].y, axes[1].x, axes[1].y, axes[2].x, axes[2].y};
}

static orr_shape shape(specimen *one) {
    random_specimen(&dice, one);
    float scale = roll(3) ? 1 : amount() / 40;
    for (int i = 0; i < one->shape.count; i++)
        one->points[i] = orr_vec2_scale(one->points[i], scale);
    one->shape.a = roll(8) ? orr_vec2_scale(one->shape.a, scale) : vector();
    one->shape.b = orr_vec2_scale(one->shape.b, scale);
    one->shape.radius = roll(8) ? one->shape.radius * scale : amount();
    return one->shape;
}

static void check_answer(orr_vec2 point, orr_vec2 normal, float measure) {
    assert_false(isnan(point.x) || isnan(point.y));
    CHECK_NEAR(orr_vec2_length(normal), 1, 1e-3);
    assert_true(measure >= 0);
}

static void check_hit(orr_hit hit) {
    if (hit.hit) check_answer(hit.point, hit.normal, hit.fraction);
    assert_true(hit.fraction <= 1);
}

static void check_overlap(orr_overlap overlap) {
    if (overlap.hit) check_answer(overlap.point, overlap.normal, overlap.depth);
}

static void answer(const orr_contact *contact, void *user) {
    (void)user;
    check_answer(contact->point, contact->normal, contact->depth);
    if (roll(2)) orr_contact_bounce(contact, amount());
}

static void renew(int i) {
    specimen one;
    if (orr_node_alive(nodes[i])) orr_node_destroy(nodes[i]);
    orr_node parent = nodes[roll(NODES)];
    nodes[i] =
        orr_container_create(orr_node_alive(parent) && !roll(3) ? parent : test_world(), NULL);
    orr_collider_desc desc = {shape(&one), .on_begin = answer};
    desc.one_way = !roll(4);
    orr_collider_create(nodes[i], &desc);
}

static void slide(orr_node node) {
    orr_slide_desc desc = {.up = vector()};
    desc.top_down = roll(2);
    orr_vec2 velocity = vector();
    velocity = orr_node_move_and_slide(node, velocity, amount(), &desc).velocity;
    assert_true(isfinite(velocity.x) && isfinite(velocity.y));
}

static void change(int i) {
    orr_node node = nodes[i];
    switch (orr_node_alive(node) ? roll(12) : 0) {
    case 0:
    case 1: renew(i); break;
    case 2: orr_node_set_position(node, vector()); break;
    case 3: orr_node_set_scale(node, vector()); break;
    case 4: orr_node_set_rotation(node, number()); break;
    case 5: orr_node_set_pivot(node, vector()); break;
    case 6: orr_node_set_velocity(node, vector()); break;
    case 7:
    case 8: orr_node_move(node, vector()); break;
    case 9: orr_scene_step(test_scene(), amount()); break;
    default: slide(node); break;
    }
    orr_vec2 velocity = orr_node_alive(node) ? orr_node_velocity(node) : (orr_vec2){0, 0};
    assert_true(isfinite(velocity.x) && isfinite(velocity.y));
}

static void ask(orr_node a, orr_node b) {
    specimen one;
    orr_hit hits[LISTED];
    orr_vec2 from = vector();
    orr_vec2 delta = vector();
    check_hit(orr_scene_ray(test_scene(), from, delta, NULL));
    int count = orr_scene_ray_all(test_scene(), from, delta, NULL, hits, LISTED);
    for (int i = 0; i < count; i++) check_hit(hits[i]);
    check_hit(orr_scene_nearest(test_scene(), from, amount(), NULL));
    check_hit(orr_scene_cast(test_scene(), shape(&one), delta, NULL));
    orr_scene_query_shape(test_scene(), one.shape, NULL, NULL, 0);
    if (!orr_node_alive(a) || !orr_node_alive(b)) return;
    check_overlap(orr_node_overlap(a, b));
    assert_true(orr_node_distance(a, b) >= 0);
}

TEST(shapes_of_any_finite_size_give_numbers) {
    dice = (orr_random){1};
    for (int round = 0; round < rounds(5000); round++) {
        specimen both[2];
        orr_shape a = shape(&both[0]);
        orr_shape b = shape(&both[1]);
        orr_matrix at_a = matrix();
        orr_matrix at_b = matrix();
        check_overlap(orr_shape_overlap(a, at_a, b, at_b));
        check_hit(orr_shape_cast(a, at_a, vector(), b, at_b));
        assert_true(orr_shape_distance(a, at_a, b, at_b) >= 0);
        test_take_errors();
    }
}

TEST(extreme_colliders_and_moves_leave_the_others_working) {
    for (int round = 0; round < rounds(30); round++) {
        dice = (orr_random){(uint64_t)round};
        event_log log = {0};
        orr_collider_desc apart = logged(circle(5), &log);
        apart.layers = 2;
        apart.ignores = 1;
        add_with(test_world(), 0, 0, apart);
        orr_node visitor = add_with(test_world(), 100, 0, apart);
        for (int turn = 1; turn <= 20; turn++) {
            for (int i = 0; i < 10; i++) change(roll(NODES));
            ask(nodes[turn % NODES], nodes[roll(NODES)]);
            orr_node_set_position(visitor, (orr_vec2){turn % 2 ? 8 : 100, 0});
            test_step(1);
            assert_int_equal(log.begins, (turn + 1) / 2 * 2);
            orr_hit hit = orr_scene_ray(test_scene(), (orr_vec2){0, -10}, (orr_vec2){0, 10},
                                        &(orr_query){.ignores = 1});
            CHECK_NEAR(hit.fraction, 0.5, 1e-6);
            test_take_errors();
        }
        orr_scene_clear(test_scene());
        test_step(1);
    }
}

TEST(an_endless_slide_stops_at_the_first_wall) {
    add(100, 0, box(0, -50, 1, 100));
    add(0, -100, box(-50, -1, 100, 1));
    static const float times[] = {1e6f, 1e12f, 1e20f, 3e38f};
    for (int i = 0; i < 16; i++) {
        orr_node hero = add(0, 0, i % 2 ? circle(5) : box(-5, -5, 10, 10));
        orr_vec2 way = i & 2 ? (orr_vec2){1, 0} : (orr_vec2){0, -1};
        orr_slide end = orr_node_move_and_slide(hero, orr_vec2_scale(way, 500), times[i / 4], NULL);
        assert_true(end.on_wall || end.on_ceiling);
        CHECK_VEC2(orr_node_position(hero), way.x * 94.99f, way.y * 94.99f);
        orr_node_destroy(hero);
    }
}
