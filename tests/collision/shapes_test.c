// Shapes with no scene.
#include "fixtures.h"

static const orr_vec2 CUP[] = {{0, 0},  {10, 0}, {10, 30}, {30, 30},
                               {30, 0}, {40, 0}, {40, 40}, {0, 40}};

TEST(an_overlap_has_a_depth_a_normal_and_a_point) {
    orr_overlap overlap = orr_shape_overlap(circle(10), at(0, 0), circle(5), at(12, 0));
    assert_true(overlap.hit);
    CHECK_NEAR(overlap.depth, 3, 1e-5);
    CHECK_VEC2(overlap.normal, 1, 0);
    CHECK_VEC2(overlap.point, 8.5, 0);
}

TEST(a_stretched_circle_is_an_ellipse) {
    orr_matrix wide = {3, 0, 0, 1, 0, 0};
    CHECK_NEAR(orr_shape_distance(circle(10), wide, circle(1), at(41, 0)), 10, 1e-5);
    CHECK_NEAR(orr_shape_distance(circle(10), wide, circle(1), at(0, 41)), 30, 1e-5);
    CHECK_RECT(orr_shape_bounds(circle(10), wide), -30, -10, 60, 20);
}

TEST(touching_shapes_overlap_with_no_depth) {
    orr_overlap boxes =
        orr_shape_overlap(box(0, 0, 10, 10), at(0, 0), box(0, 0, 10, 10), at(10, 3));
    assert_true(boxes.hit && boxes.depth == 0);
    CHECK_VEC2(boxes.normal, 1, 0);
    assert_true(orr_shape_overlap(circle(3), at(0, 0), circle(2), at(3, 4)).hit);
    orr_shape point = orr_shape_point((orr_vec2){0, 0});
    assert_true(orr_shape_overlap(point, at(7, 7), point, at(7, 7)).hit);
    orr_overlap rim = orr_shape_overlap(orr_shape_polygon(CUP, 8), at(0, 0), point, at(20, 30));
    assert_true(rim.hit);
    CHECK_NEAR(rim.depth, 0, 1e-6);
    CHECK_VEC2(rim.normal, 0, -1);
}

TEST(a_ray_along_a_seam_or_a_segment_still_hits) {
    orr_hit hit = orr_shape_ray(box(0, 0, 10, 10), at(0, 0), (orr_vec2){-10, 0}, (orr_vec2){40, 0});
    CHECK_NEAR(hit.fraction, 0.25, 1e-6);
    CHECK_VEC2(hit.normal, -1, 0);
    orr_shape line = orr_shape_segment((orr_vec2){0, 0}, (orr_vec2){10, 0});
    hit = orr_shape_ray(line, at(0, 0), (orr_vec2){30, 0}, (orr_vec2){-40, 0});
    CHECK_VEC2(hit.point, 10, 0);
    CHECK_VEC2(hit.normal, 1, 0);
}

TEST(a_cast_that_starts_inside_hits_at_once_with_the_way_out) {
    orr_shape shapes[] = {box(0, 0, 40, 40), orr_shape_polygon(CUP, 8)};
    for (int i = 0; i < 6; i++) {
        orr_vec2 delta = {(float)(i % 3 - 1) * 100, 0};
        orr_hit hit = orr_shape_ray(shapes[i % 2], at(0, 0), (orr_vec2){20, 38}, delta);
        assert_true(hit.hit && hit.fraction == 0);
        CHECK_VEC2(hit.normal, 0, 1);
    }
}

TEST(a_cast_that_starts_against_an_ellipse_never_passes_through_it) {
    for (int i = 1; i < 2000; i++) {
        orr_matrix stretch = {1 + (float)i / 100, 0, (float)(i % 7) / 8, 1, 0, 0};
        orr_shape floor = orr_shape_segment((orr_vec2){-900, 10}, (orr_vec2){900, 10});
        orr_hit hit =
            orr_shape_cast(circle(10), stretch, (orr_vec2){(float)(i % 5), 100}, floor, at(0, 0));
        assert_true(hit.hit && hit.fraction < 1e-6f);
    }
}

TEST(a_zero_scale_leaves_a_line_or_a_point) {
    orr_shape shapes[] = {box(0, 0, 40, 40), orr_shape_circle((orr_vec2){20, 20}, 20),
                          orr_shape_polygon(CUP, 8)};
    for (int i = 0; i < 3; i++) {
        orr_matrix line = {1, 0, 0, 0, 0, 0};
        orr_matrix point = {0};
        CHECK_NEAR(orr_shape_distance(shapes[i], line, circle(1), at(20, 5)), 4, 1e-5);
        CHECK_NEAR(orr_shape_overlap(shapes[i], line, circle(6), at(20, 5)).depth, 1, 1e-3);
        CHECK_NEAR(orr_shape_distance(shapes[i], point, circle(1), at(3, 4)), 4, 1e-5);
        assert_true(orr_shape_overlap(shapes[i], point, circle(6), at(3, 4)).hit);
    }
}

TEST(a_thin_wall_stops_a_fast_box) {
    orr_hit hit =
        orr_shape_cast(box(0, 0, 4, 4), at(0, 0), (orr_vec2){50, 0}, box(20, -10, 2, 30), at(0, 0));
    CHECK_NEAR(hit.fraction, 0.32, 1e-6);
    CHECK_VEC2(hit.normal, -1, 0);
    assert_false(orr_shape_overlap(box(0, 0, 4, 4), at(50, 0), box(20, -10, 2, 30), at(0, 0)).hit);
}

TEST(a_ball_in_a_cup_is_pushed_into_the_hollow) {
    orr_shape cup = orr_shape_polygon(CUP, 8);
    assert_false(orr_shape_overlap(cup, at(0, 0), circle(5), at(20, 20)).hit);
    orr_overlap overlap = orr_shape_overlap(cup, at(0, 0), circle(5), at(13, 15));
    CHECK_NEAR(overlap.depth, 2, 1e-4);
    CHECK_VEC2(overlap.normal, 1, 0);
    overlap = orr_shape_overlap(cup, at(0, 0), circle(5), at(13, 27));
    CHECK_NEAR(overlap.depth, sqrt(8), 1e-4);
}

TEST(a_hole_in_a_mask_is_not_solid) {
    static const uint8_t ring[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    orr_shape mask = orr_shape_mask(ring, 3, 3);
    CHECK_NEAR(orr_shape_distance(mask, at(0, 0), circle(0.25f), at(1.5f, 1.5f)), 0.25, 1e-6);
    assert_true(orr_shape_overlap(mask, at(0, 0), circle(0.25f), at(0.5f, 1.5f)).hit);
}

static void check_refused(orr_shape shape, const char *reason) {
    assert_false(orr_shape_overlap(shape, at(0, 0), circle(100), at(0, 0)).hit);
    CHECK_ERROR(reason);
    orr_node node = orr_container_create(test_world(), NULL);
    assert_true(ORR_IS_NULL(orr_collider_create(node, &(orr_collider_desc){.shape = shape})));
    CHECK_ERROR(reason);
}

TEST(a_bad_shape_is_refused_with_the_reason) {
    static const orr_vec2 bow[] = {{0, 0}, {10, 10}, {10, 0}, {0, 10}};
    static const orr_vec2 star[] = {{0, -10}, {6, 8}, {-10, -3}, {10, -3}, {-6, 8}};
    static const orr_vec2 spike[] = {{0, 0}, {20, 0}, {10, 0}, {10, 10}};
    static const orr_vec2 line[] = {{0, 0}, {5, 5}, {10, 10}};
    static const orr_vec2 dot[] = {{1, 1}, {1, 1}, {1, 1}};
    static const orr_vec2 wild[] = {{0, 0}, {5, NAN}, {10, 0}};
    static const uint8_t clear[4] = {0};
    check_refused(orr_shape_polygon(bow, 4), "crosses itself");
    check_refused(orr_shape_polygon(star, 5), "crosses itself");
    check_refused(orr_shape_polygon(spike, 4), "crosses itself");
    check_refused(orr_shape_polygon(line, 3), "no area");
    check_refused(orr_shape_polygon(dot, 3), "no area");
    check_refused(orr_shape_polygon(wild, 3), "not finite");
    check_refused(orr_shape_polygon(bow, 2), "point count is 2");
    check_refused(orr_shape_polygon(bow, ORR_MAX_POLYGON_POINTS + 1), "point count");
    check_refused(orr_shape_polygon(NULL, 3), "NULL");
    check_refused(circle(0), "radius");
    check_refused(circle(INFINITY), "not finite");
    check_refused(box(0, 0, 10, -1), "empty");
    check_refused(orr_shape_mask(clear, 2, 2), "no cell is solid");
    check_refused(orr_shape_mask(clear, 0, 2), "columns");
    check_refused((orr_shape){.type = (orr_shape_type)99}, "type");
    orr_shape_bounds(circle(1), at(NAN, 0));
    CHECK_ERROR("matrix");
}

TEST(repeated_and_collinear_points_are_allowed) {
    static const orr_vec2 square[] = {{0, 0}, {5, 0}, {10, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 0}};
    add(0, 0, orr_shape_polygon(square, 7));
    orr_node ball = add(12, 1, circle(3));
    test_step(1);
    orr_contact contact;
    assert_int_equal(orr_node_contacts(ball, &contact, 1), 1);
    CHECK_NEAR(contact.depth, 1, 1e-4);
    CHECK_VEC2(contact.normal, 1, 0);
}

typedef struct trial {
    specimen a, b;
    orr_matrix at_a, at_b;
} trial;

static orr_matrix random_matrix(orr_random *random, orr_vec2 position) {
    orr_node_desc desc = random_pose(random, position);
    orr_node node = orr_container_create(test_world(), &desc);
    orr_matrix matrix = orr_node_world_matrix(node);
    orr_node_destroy(node);
    return matrix;
}

static void random_trial(orr_random *random, float far, float spread, trial *t) {
    orr_vec2 place = random_vec2(random, far);
    random_specimen(random, &t->a);
    random_specimen(random, &t->b);
    t->at_a = random_matrix(random, place);
    t->at_b = random_matrix(random, orr_vec2_add(place, random_vec2(random, spread)));
}

static double gap_after(const trial *t, orr_vec2 move_of_a) {
    orr_matrix moved = orr_matrix_multiply(at(move_of_a.x, move_of_a.y), t->at_a);
    return model_gap(&t->a, moved, &t->b, t->at_b);
}

TEST(gaps_and_depths_agree_with_the_model_even_a_million_pixels_out) {
    orr_random random = {1};
    for (int round = 0; round < rounds(1500); round++) {
        trial t;
        random_trial(&random, round % 2 ? 1e6f : 10, 25, &t);
        double gap = model_gap(&t.a, t.at_a, &t.b, t.at_b);
        orr_overlap overlap = orr_shape_overlap(t.a.shape, t.at_a, t.b.shape, t.at_b);
        CHECK_NEAR(orr_shape_distance(t.a.shape, t.at_a, t.b.shape, t.at_b), fmax(gap, 0), 1e-4);
        assert_true(overlap.hit == (gap < 0) || fabs(gap) < 1e-6);
        if (!overlap.hit) continue;
        if (t.a.convex && t.b.convex) CHECK_NEAR(overlap.depth, -gap, 1e-4);
        if (round % 2) continue;
        CHECK_NEAR(gap_after(&t, orr_vec2_scale(overlap.normal, -overlap.depth)), 0, 1e-3);
    }
}

TEST(a_cast_stops_where_the_model_first_touches) {
    orr_random random = {2};
    for (int round = 0; round < rounds(500); round++) {
        trial t;
        random_trial(&random, 10, 60, &t);
        orr_vec2 aim = {t.at_b.tx - t.at_a.tx, t.at_b.ty - t.at_a.ty};
        orr_vec2 delta = orr_vec2_add(orr_vec2_scale(aim, 1.5f), random_vec2(&random, 30));
        orr_hit hit = orr_shape_cast(t.a.shape, t.at_a, delta, t.b.shape, t.at_b);

        // Advancing by the gap can never pass through anything.
        double length = orr_vec2_length(delta);
        double end = hit.hit ? hit.fraction * length : length;
        for (double gone = 0; gone < end;) {
            double gap = gap_after(&t, orr_vec2_scale(delta, (float)(gone / length)));
            assert_true(gap > -1e-4);
            gone += fmax(gap, 0.2);
        }
        if (!hit.hit) continue;
        double gap = gap_after(&t, orr_vec2_scale(delta, hit.fraction));
        assert_true(gap < 1e-4 && (gap > -1e-4 || hit.fraction == 0));
        if (hit.fraction > 0 && t.a.convex && t.b.convex) {
            orr_vec2 backed_off =
                orr_vec2_add(orr_vec2_scale(delta, hit.fraction), orr_vec2_scale(hit.normal, 50));
            CHECK_NEAR(gap_after(&t, backed_off), 50, 2e-4);
        }
        orr_shape spot = orr_shape_point(hit.point);
        if (hit.fraction > 0)
            CHECK_NEAR(orr_shape_distance(spot, at(0, 0), t.b.shape, t.at_b), 0, 1e-3);
    }
}
