#include "support/test.h"

enum { MOST_FRAMES = 8 };

/// Events so far: a digit for a frame, L for a loop and C for completion.
typedef struct story {
    char text[2048];
    char destroy_on; ///< The event whose callback destroys the sprite.
} story;

static void note(orr_node sprite, story *heard, char event) {
    assert_true(orr_node_alive(sprite));
    heard->text[strlen(heard->text)] = event;
    if (event == heard->destroy_on) orr_node_destroy(sprite);
}

static void note_frame(orr_node sprite, void *heard) {
    note(sprite, heard, (char)('0' + orr_animation_frame(sprite)));
}

static void note_loop(orr_node sprite, void *heard) {
    note(sprite, heard, 'L');
}

static void note_end(orr_node sprite, void *heard) {
    note(sprite, heard, 'C');
}

/// Frame i is i + 1 pixels wide. A frame lasts 100 ms unless `desc` says otherwise.
static orr_clip clip_of(orr_clip_desc desc) {
    orr_image images[MOST_FRAMES];
    for (int i = 0; i < desc.count; i++) images[i] = test_image(test_scene(), i + 1, 1, 0xFF);
    desc.images = images;
    if (desc.fps == 0) desc.fps = 10;
    return orr_clip_create(&desc);
}

static orr_node listen(story *heard, orr_animation_desc desc) {
    desc.on_frame = note_frame;
    desc.on_loop = note_loop;
    if (!desc.on_complete) desc.on_complete = note_end;
    desc.user = heard;
    return orr_animation_create(test_world(), &desc);
}

static void step(int times, float dt) {
    for (int i = 0; i < times; i++) orr_scene_step(test_scene(), dt);
}

static void check_story(orr_clip_desc clip, const char *expected) {
    story heard = {0};
    orr_node sprite = listen(&heard, (orr_animation_desc){.clip = clip_of(clip)});
    step(9, 0.1f);
    assert_string_equal(heard.text, expected);
    orr_node_destroy(sprite);
}

TEST(each_direction_plays_its_passes_without_doubling_the_ends) {
    check_story((orr_clip_desc){.count = 3}, "12L012L012L0");
    check_story((orr_clip_desc){.count = 3, .direction = ORR_DIRECTION_REVERSE, .repeat = 2},
                "10L210C");
    check_story((orr_clip_desc){.count = 3, .direction = ORR_DIRECTION_PING_PONG, .repeat = 3},
                "12L10L12C");
    check_story((orr_clip_desc){.count = 3, .direction = ORR_DIRECTION_PING_PONG_REVERSE},
                "10L12L10L12L1");
    check_story((orr_clip_desc){.count = 1, .direction = ORR_DIRECTION_PING_PONG, .repeat = 2},
                "LC");
}

TEST(a_long_step_shows_the_last_frame_and_completes_once) {
    story heard = {0};
    orr_clip clip = clip_of((orr_clip_desc){.count = 4});
    orr_node sprite = listen(&heard, (orr_animation_desc){clip, .repeat = ORR_REPEAT_ONCE});
    step(2, 1);
    assert_string_equal(heard.text, "3C");
    assert_false(orr_animation_playing(sprite));
    CHECK_VEC2(orr_node_size(sprite), 4, 1);
}

TEST(a_sprite_destroyed_while_catching_up_hears_nothing_more) {
    orr_clip clip = clip_of((orr_clip_desc){.count = 4, .repeat = 3});
    story heard[4] = {{.destroy_on = 'L'}, {.destroy_on = '3'}, {.destroy_on = 'C'}};
    for (int i = 0; i < 4; i++)
        listen(&heard[i], (orr_animation_desc){clip, .destroy_at_end = true});
    step(2, 5);
    assert_string_equal(heard[0].text, "L");
    assert_string_equal(heard[1].text, "LL3");
    assert_string_equal(heard[2].text, "LL3C");
    assert_string_equal(heard[3].text, "LL3C");
    assert_int_equal(orr_scene_node_count(test_scene()), 2);
}

static void spawn_and_restart(orr_node sprite, void *heard) {
    (void)heard;
    orr_clip clip = clip_of((orr_clip_desc){.count = 2});
    for (int i = 0; i < 100; i++) {
        orr_animation_create(test_world(), &(orr_animation_desc){.clip = clip});
    }
    orr_animation_set_clip(sprite, clip);
}

TEST(a_callback_that_starts_another_clip_saves_the_sprite_from_its_end) {
    story heard = {0};
    orr_node sprite = listen(
        &heard, (orr_animation_desc){clip_of((orr_clip_desc){.count = 3, .repeat = 1}),
                                     .destroy_at_end = true, .on_complete = spawn_and_restart});
    step(4, 0.1f);
    assert_string_equal(heard.text, "121");
    assert_true(orr_animation_playing(sprite));
}

static void destroy_scene(orr_node sprite, void *user) {
    (void)user;
    orr_scene_destroy(orr_node_scene(sprite));
}

TEST(the_callback_of_a_goto_may_destroy_the_scene) {
    orr_scene *scene = orr_scene_create(NULL);
    orr_image images[2] = {test_image(scene, 1, 1, 0), test_image(scene, 1, 1, 0)};
    orr_clip clip = orr_clip_create(&(orr_clip_desc){.images = images, .count = 2});
    orr_node sprite = orr_animation_create(orr_scene_world(scene),
                                           &(orr_animation_desc){clip, .on_frame = destroy_scene});
    orr_animation_goto_and_play(sprite, 1);
    assert_false(orr_node_alive(sprite));
}

TEST(a_clip_takes_repeat_forever_as_an_animation_does) {
    orr_clip clip = clip_of((orr_clip_desc){.count = 2, .repeat = ORR_REPEAT_FOREVER});
    orr_node sprite = orr_animation_create(test_world(), &(orr_animation_desc){.clip = clip});
    step(600, ORR_TICK);
    assert_true(orr_animation_playing(sprite));
}

TEST(a_rate_that_divides_the_tick_rate_is_even) {
    for (int ticks = 1; ticks <= 12; ticks++) {
        orr_clip clip = clip_of((orr_clip_desc){.count = 7, .fps = 60.0f / (float)ticks});
        orr_node sprite = orr_animation_create(test_world(), &(orr_animation_desc){.clip = clip});
        for (int tick = 0; tick < 300; tick++) {
            assert_int_equal(orr_animation_frame(sprite), tick / ticks % 7);
            step(1, ORR_TICK);
        }
    }
}

/// Times are whole sixty-fourths of a second, which floats hold exactly.
static orr_animation_desc random_animation(orr_random *random) {
    float durations[MOST_FRAMES];
    for (int i = 0; i < MOST_FRAMES; i++) durations[i] = (float)orr_random_int(random, 1, 4) / 64;
    orr_clip_desc clip = {.durations = durations};
    clip.count = orr_random_int(random, 1, 5);
    clip.direction = (orr_direction)orr_random_int(random, 0, 3);
    clip.repeat = orr_random_int(random, 0, 1) ? orr_random_int(random, 1, 30) : 0;
    return (orr_animation_desc){clip_of(clip), .fps = orr_random_int(random, 0, 3) ? 0 : 32};
}

static int count_of(const story *heard, char event) {
    int count = 0;
    for (const char *c = heard->text; *c; c++) count += *c == event;
    return count;
}

TEST(one_long_step_ends_where_many_short_ones_do) {
    orr_random random = {11};
    for (int round = 0; round < 500; round++) {
        orr_animation_desc desc = random_animation(&random);
        story heard[2] = {0};
        orr_node leaper = listen(&heard[0], desc);
        orr_node walker = listen(&heard[1], desc);
        for (int leg = 0; leg < 4; leg++) {
            int length = orr_random_int(&random, 1, 120);
            float sign = orr_random_int(&random, 0, 2) ? 1 : -1;
            orr_animation_set_speed(leaper, sign * (float)length);
            orr_animation_set_speed(walker, sign);
            step(1, 1.0f / 64);
            orr_animation_set_speed(leaper, 0);
            step(length - 1, 1.0f / 64);
            assert_int_equal(orr_animation_frame(leaper), orr_animation_frame(walker));
            assert_int_equal(count_of(&heard[0], 'L'), count_of(&heard[1], 'L'));
            assert_int_equal(count_of(&heard[0], 'C'), count_of(&heard[1], 'C'));
        }
        orr_node_destroy(leaper);
        orr_node_destroy(walker);
    }
}

TEST(an_enormous_step_ends) {
    orr_clip clip = clip_of((orr_clip_desc){.count = 5, .direction = ORR_DIRECTION_PING_PONG});
    story heard[2] = {0};
    orr_animation_set_speed(listen(&heard[0], (orr_animation_desc){.clip = clip}), -3e38f);
    orr_animation_set_speed(listen(&heard[1], (orr_animation_desc){clip, .repeat = INT32_MAX}),
                            3e38f);
    step(1, 1e30f);
    assert_int_equal(count_of(&heard[0], 'L'), 1000);
    assert_string_equal(heard[1].text + 1000, "4C");
}

TEST(time_scales_down_the_tree_set_the_pace) {
    orr_animation_desc desc = {.clip = clip_of((orr_clip_desc){.count = 8})};
    orr_node slow = orr_container_create(test_world(), NULL);
    orr_node sprites[] = {orr_animation_create(test_world(), &desc),
                          orr_animation_create(slow, &desc), orr_animation_create(slow, &desc),
                          orr_animation_create(slow, &desc)};
    orr_node_set_time_scale(slow, 0.5f);
    orr_node_set_time_scale(sprites[2], 0);
    step(1, 0.45f);
    const int frames[] = {4, 2, 0, 2};
    for (int i = 0; i < 4; i++) assert_int_equal(orr_animation_frame(sprites[i]), frames[i]);
}

TEST(setting_the_same_clip_again_changes_nothing) {
    orr_clip clip = clip_of((orr_clip_desc){.count = 4});
    orr_node sprite = orr_sprite_create(test_world(), NULL);
    for (int i = 0; i < 2; i++) {
        orr_animation_set_clip(sprite, clip);
        step(1, 0.1f);
    }
    assert_int_equal(orr_animation_frame(sprite), 2);
}

TEST(survivors_keep_playing_when_most_sprites_go_and_warm_steps_allocate_nothing) {
    orr_animation_desc desc = {.clip = clip_of((orr_clip_desc){.count = 8})};
    orr_node sprites[70];
    for (int i = 0; i < 70; i++) {
        sprites[i] = orr_animation_create(test_world(), &desc);
        orr_animation_goto_and_play(sprites[i], i % 7);
    }
    for (int i = 0; i < 70; i++) {
        if (i % 3) orr_node_destroy(sprites[i]);
    }
    step(1, 0.1f);
    size_t allocations = test_allocations();
    step(8, 0.1f);
    assert_int_equal(test_allocations(), allocations);
    for (int i = 0; i < 70; i += 3) assert_int_equal(orr_animation_frame(sprites[i]), i % 7 + 1);
}

TEST(destroying_a_clip_stops_its_sprites_on_their_frame) {
    orr_clip clip = clip_of((orr_clip_desc){.count = 4});
    orr_node sprite = orr_animation_create(test_world(), &(orr_animation_desc){.clip = clip});
    step(1, 0.25f);
    orr_clip_destroy(clip);
    assert_false(orr_animation_playing(sprite));
    step(1, 0.1f);
    CHECK_VEC2(orr_node_size(sprite), 3, 1);
    orr_animation_goto_and_play(sprite, 0);
    CHECK_ERROR("clip was destroyed");
}

TEST(mistakes_are_reported_and_change_nothing) {
    orr_clip clip = clip_of((orr_clip_desc){.count = 2});
    orr_node sprite = orr_animation_create(test_world(), &(orr_animation_desc){.clip = clip});
    orr_animation_goto_and_stop(sprite, 2);
    CHECK_ERROR("frame is 2, outside 0 to 1");
    orr_animation_set_speed(sprite, NAN);
    CHECK_ERROR("speed is not finite");
    orr_animation_set_clip(test_world(), clip);
    CHECK_ERROR("not a sprite");
    orr_animation_play(test_world());
    CHECK_ERROR("has no clip");
    assert_true(ORR_IS_NULL(orr_animation_create(test_world(), &(orr_animation_desc){0})));
    CHECK_ERROR("clip");
    clip_of((orr_clip_desc){.count = 2, .durations = (float[]){1, 0}});
    CHECK_ERROR("durations[1] is 0");
    step(1, 0.1f);
    assert_int_equal(orr_animation_frame(sprite), 1);
    assert_int_equal(orr_scene_node_count(test_scene()), 3);
}
