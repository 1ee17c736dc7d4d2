#include "support/test.h"

TEST(a_burst_lives_for_exactly_its_life) {
    orr_node emitter = orr_emitter_create(test_world(), &(orr_emitter_desc){.burst = 50});
    test_step(59);
    assert_int_equal(orr_emitter_count(emitter), 50);
    orr_emitter_burst(emitter, 7);
    assert_int_equal(orr_emitter_count(emitter), 57);
    test_step(1);
    assert_int_equal(orr_emitter_count(emitter), 7);
}

TEST(a_rate_keeps_its_fractions_and_settles_at_rate_times_life) {
    orr_node slow =
        orr_emitter_create(test_world(), &(orr_emitter_desc){.rate = 2.5f, .life = {9}});
    orr_node quick =
        orr_emitter_create(test_world(), &(orr_emitter_desc){.rate = 10000, .life = {0.5f, 1.5f}});
    test_step(250);
    assert_int_equal(orr_emitter_count(slow), 10);
    CHECK_NEAR(orr_emitter_count(quick), 10000, 150);
    size_t warm = test_allocations();
    test_step(100);
    assert_int_equal(test_allocations(), warm);
}

TEST(a_torrent_of_brief_particles_keeps_its_count_and_its_memory) {
    orr_emitter_desc desc = {.rate = 600000, .life = {0.01f, 0.09f}};
    orr_node emitter = orr_emitter_create(test_world(), &desc);
    for (int i = 0; i < 100; i++) {
        test_step(i ? 1 : 6);
        CHECK_NEAR(orr_emitter_count(emitter), 30000, 500);
    }
    assert_true(test_bytes_held() < 30000 * 200);
}

TEST(a_very_long_step_makes_only_the_particles_that_outlive_it) {
    orr_node emitter = orr_emitter_create(test_world(), &(orr_emitter_desc){.rate = 1000});
    orr_scene_step(test_scene(), 1e6f);
    CHECK_NEAR(orr_emitter_count(emitter), 1000, 1);
    assert_true(test_bytes_held() < 1000000);
}

TEST(an_emitter_destroys_itself_only_after_it_has_emitted) {
    orr_node emitter =
        orr_emitter_create(test_world(), &(orr_emitter_desc){.destroy_at_end = true});
    test_step(100);
    orr_emitter_set_rate(emitter, 30);
    test_step(100);
    orr_emitter_set_rate(emitter, 0);
    test_step(55);
    assert_true(orr_node_alive(emitter));
    test_step(5);
    assert_false(orr_node_alive(emitter));
}

TEST(particles_heed_the_time_scale_and_use_none_of_the_scenes_luck) {
    uint64_t luck = orr_scene_random(test_scene())->state;
    orr_node emitter =
        orr_emitter_create(test_world(), &(orr_emitter_desc){.burst = 5, .speed = {1, 9}});
    orr_node_set_time_scale(test_world(), 0.5f);
    test_step(119);
    orr_node_set_time_scale(test_world(), 0);
    test_step(100);
    assert_int_equal(orr_emitter_count(emitter), 5);
    orr_node_set_time_scale(test_world(), 0.5f);
    test_step(1);
    assert_int_equal(orr_emitter_count(emitter), 0);
    assert_true(orr_scene_random(test_scene())->state == luck);
}

TEST(bad_emitters_and_bursts_are_refused) {
    assert_true(ORR_IS_NULL(orr_emitter_create(test_world(), &(orr_emitter_desc){.rate = -1})));
    CHECK_ERROR("rate is negative");
    orr_emitter_create(test_world(), &(orr_emitter_desc){.speed = {0, INFINITY}});
    CHECK_ERROR("speed is not finite");
    orr_node emitter = orr_emitter_create(test_world(), NULL);
    orr_emitter_burst(emitter, 4000001);
    CHECK_ERROR("count is 4000001");
    test_fail_allocation(1);
    orr_emitter_burst(emitter, 10);
    assert_int_equal(test_take_errors(), 1);
    assert_int_equal(orr_emitter_count(emitter), 0);
    orr_emitter_count(test_world());
    CHECK_ERROR("particle emitter");
}
