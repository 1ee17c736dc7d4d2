#include "audio/listening.h"

#define CHECK_LEVELS(heard, left, right)                                                           \
    do {                                                                                           \
        recording latest = heard;                                                                  \
        CHECK_NEAR(last_sample(latest, LEFT), left, 0.002);                                        \
        CHECK_NEAR(last_sample(latest, RIGHT), right, 0.002);                                      \
    } while (0)

// What OpenAL gives each side of a mono sound in the middle.
#define CENTRED 0.5957

static const orr_play_desc looping = {.loop = true};

TEST(a_sound_plays_once_as_it_is) {
    orr_app *app = quiet_app();
    orr_sound sound = LOAD(app, .seconds = 0.5, .signal = tone);
    CHECK_NEAR(orr_sound_duration(sound), 0.5, 1e-6);
    orr_sound_play(sound, NULL);
    recording heard = listen(app, 40);
    for (int i = 0; i < RATE / 2; i++) CHECK_NEAR(heard.frames[i][RIGHT], tone(i, RIGHT), 1e-5);
    CHECK_NEAR(peak(heard, RATE / 2), 0, 1e-5);
}

TEST(voices_overlap) {
    orr_app *app = quiet_app();
    orr_sound sound = LOAD(app, .seconds = 0.25);
    orr_sound_play(sound, NULL);
    CHECK_LEVELS(listen(app, 10), 0.25, 0.125);
    orr_sound_play(sound, NULL);
    CHECK_LEVELS(listen(app, 2), 0.5, 0.25);
    CHECK_LEVELS(listen(app, 5), 0.25, 0.125);
}

TEST(a_sound_shorter_than_a_tick_is_heard) {
    orr_app *app = quiet_app();
    orr_sound_play(LOAD(app, .seconds = 0.002), NULL);
    orr_app_tick(app);
    CHECK_NEAR(peak(listen(app, 1), 0), 0.25, 1e-5);
}

TEST(sounds_that_ended_long_before_the_first_mix_are_not_heard) {
    orr_app *app = quiet_app();
    orr_sound_play(LOAD(app, .seconds = 0.1), NULL);
    for (int i = 0; i < 60; i++) orr_app_tick(app);
    assert_true(peak(listen(app, 1), 0) == 0);
}

TEST(the_volumes_of_voice_group_and_app_multiply) {
    orr_app *app = quiet_app();
    orr_sound sound = LOAD(app, .seconds = 1);
    orr_sound_play(sound, &(orr_play_desc){.quieter = 0.2f, .group = ORR_GROUP_MUSIC});
    orr_audio_set_group_volume(app, ORR_GROUP_EFFECTS, 0);
    CHECK_LEVELS(listen(app, 1), 0.2, 0.1);
    orr_audio_set_group_volume(app, ORR_GROUP_MUSIC, 0.5f);
    CHECK_LEVELS(listen(app, 1), 0.1, 0.05);
    orr_audio_set_volume(app, 0.5f);
    CHECK_LEVELS(listen(app, 1), 0.05, 0.025);
}

TEST(fades_run_evenly_and_without_steps) {
    orr_app *app = quiet_app();
    orr_voice voice =
        orr_sound_play(LOAD(app, .seconds = 1), &(orr_play_desc){.loop = true, .fade_in = 1});
    recording rising = listen(app, 70);
    for (int i = 1; i < rising.count; i++) {
        CHECK_NEAR(rising.frames[i][LEFT], 0.25 * fmin(i / (double)RATE, 1), 0.003);
        CHECK_NEAR(rising.frames[i][LEFT], rising.frames[i - 1][LEFT], 1e-4);
    }
    orr_voice_set_volume(voice, 0.2f, 2);
    CHECK_LEVELS(listen(app, 60), 0.15, 0.075);
    orr_voice_stop(voice, 1);
    CHECK_LEVELS(listen(app, 30), 0.075, 0.0375);
    assert_true(orr_voice_playing(voice));
    CHECK_LEVELS(listen(app, 30), 0, 0);
    assert_false(orr_voice_playing(voice));
}

TEST(stopping_at_once_does_not_click) {
    orr_app *app = quiet_app();
    orr_voice voice = orr_sound_play(LOAD(app, .seconds = 1), &looping);
    listen(app, 1);
    orr_voice_stop(voice, 0);
    assert_false(orr_voice_playing(voice));
    recording heard = listen(app, 10);
    for (int i = 0; i < heard.count; i++)
        CHECK_NEAR(heard.frames[i][LEFT], i ? heard.frames[i - 1][LEFT] : 0.25f, 0.01);
    assert_true(peak(heard, FRAMES_IN_TICK) < 1e-6f);
}

TEST(pitch_changes_the_speed_and_the_length) {
    orr_app *app = quiet_app();
    orr_sound sound = LOAD(app, .seconds = 1.5, .signal = tone);
    orr_voice voice = orr_sound_play(sound, &(orr_play_desc){.semitones = 12});
    CHECK_NEAR(cycles(listen(app, 30)), 480, 1);
    orr_voice_set_pitch(voice, -12);
    CHECK_NEAR(cycles(listen(app, 59)), 236, 1);
    assert_true(orr_voice_playing(voice));
    listen(app, 1);
    assert_false(orr_voice_playing(voice));
}

TEST(mono_and_stereo_sounds_pan) {
    orr_app *app = quiet_app();
    orr_voice voice = orr_sound_play(LOAD(app, .seconds = 1, .channels = 1), NULL);
    CHECK_LEVELS(listen(app, 1), 0.25 * CENTRED, 0.25 * CENTRED);
    orr_voice_set_pan(voice, -1);
    CHECK_LEVELS(listen(app, 1), 0.25, 0);
    orr_voice_stop(voice, 0);
    orr_sound_play(LOAD(app, .seconds = 1), &(orr_play_desc){.pan = 1});
    CHECK_LEVELS(listen(app, 1), 0, 0.375);
}

TEST(a_voice_pans_by_where_its_node_is_on_the_screen) {
    orr_app *app = quiet_app();
    orr_node node = orr_container_create(orr_app_world(app), &(orr_node_desc){.position.x = 640});
    orr_sound sound = LOAD(app, .seconds = 1, .channels = 1);
    orr_sound_play(sound, &(orr_play_desc){.node = node});
    CHECK_LEVELS(listen(app, 1), 0.25 * CENTRED, 0.25 * CENTRED);
    orr_node_set_position(orr_app_world(app), (orr_vec2){600, 0});
    recording heard = listen(app, 1);
    assert_true(last_sample(heard, RIGHT) > 10 * fabsf(last_sample(heard, LEFT)));
}

TEST(a_loop_ends_with_its_node_and_an_effect_plays_on) {
    orr_app *app = quiet_app();
    orr_node node = orr_container_create(orr_app_world(app), &(orr_node_desc){.position.x = 640});
    orr_sound sound = LOAD(app, .seconds = 1);
    orr_voice loop = orr_sound_play(sound, &(orr_play_desc){.node = node, .loop = true});
    orr_voice effect = orr_sound_play(sound, &(orr_play_desc){.node = node});
    listen(app, 1);
    orr_node_destroy(node);
    CHECK_LEVELS(listen(app, 10), 0.25, 0.125);
    assert_false(orr_voice_playing(loop));
    assert_true(orr_voice_playing(effect));
}

TEST(a_loop_waits_while_its_node_is_paused_and_an_effect_plays_on) {
    orr_app *app = quiet_app();
    orr_node node = orr_container_create(orr_app_world(app), &(orr_node_desc){.position.x = 640});
    orr_sound sound = LOAD(app, .seconds = 0.5);
    orr_voice loop = orr_sound_play(sound, &(orr_play_desc){.node = node, .loop = true});
    orr_sound_play(sound, &(orr_play_desc){.node = node});
    listen(app, 1);
    orr_node_set_time_scale(orr_app_world(app), 0);
    CHECK_LEVELS(listen(app, 10), 0.25, 0.125);
    CHECK_LEVELS(listen(app, 30), 0, 0);
    orr_node_set_time_scale(orr_app_world(app), 1);
    CHECK_LEVELS(listen(app, 10), 0.25, 0.125);
    orr_voice_set_paused(loop, true);
    CHECK_LEVELS(listen(app, 10), 0, 0);
}

TEST(a_paused_voice_waits_where_it_is) {
    orr_app *app = quiet_app();
    orr_voice voice = orr_sound_play(LOAD(app, .seconds = 0.5), NULL);
    listen(app, 10);
    orr_voice_set_paused(voice, true);
    assert_true(peak(listen(app, 60), 0) < 1e-6f);
    orr_voice_set_paused(voice, false);
    CHECK_LEVELS(listen(app, 19), 0.25, 0.125);
    assert_true(orr_voice_playing(voice));
    CHECK_LEVELS(listen(app, 2), 0, 0);
}

TEST(a_voice_lasts_its_ticks_however_much_is_mixed) {
    for (int frames = 0; frames <= 2 * RATE; frames += RATE) {
        orr_app *app = quiet_app();
        orr_voice voice = orr_sound_play(LOAD(app, .seconds = 0.5), NULL);
        if (frames) listen_between_ticks(app, frames);
        int ticks = 0;
        for (; orr_voice_playing(voice); ticks++) orr_app_tick(app);
        assert_int_equal(ticks, 30);
        if (frames) assert_true(peak(listen(app, 1), 0) == 0);
    }
}

TEST(one_voice_too_many_replaces_the_oldest_effect) {
    orr_app *app = quiet_app();
    orr_sound sound = LOAD(app, .seconds = 1);
    orr_audio_set_volume(app, 1.0f / ORR_MAX_VOICES);
    orr_voice music = orr_sound_play(sound, &looping);
    orr_voice oldest = orr_sound_play(sound, NULL);
    orr_voice second = orr_sound_play(sound, NULL);
    for (int i = 3; i < ORR_MAX_VOICES; i++) orr_sound_play(sound, &looping);
    listen(app, 1);
    orr_sound_play(sound, &looping);
    assert_true(orr_voice_playing(music) && orr_voice_playing(second));
    assert_false(orr_voice_playing(oldest));
    CHECK_LEVELS(listen(app, 1), 0.25, 0.125);

    orr_sound_play(sound, &looping);
    assert_true(ORR_IS_NULL(orr_sound_play(sound, NULL)));
    CHECK_ERROR("all 256 voices are playing loops");
}

TEST(releasing_a_sound_stops_its_voices) {
    orr_app *app = quiet_app();
    orr_sound sounds[] = {LOAD(app, .seconds = 1), LOAD(app, .seconds = 11)};
    for (int i = 0; i < 2; i++) {
        orr_voice heard = orr_sound_play(sounds[i], &looping);
        listen(app, 1);
        orr_voice waiting = orr_sound_play(sounds[i], NULL);
        orr_sound_release(sounds[i]);
        assert_false(orr_voice_playing(heard) || orr_voice_playing(waiting));
        assert_true(peak(listen(app, 1), 0) < 1e-6f);
        orr_voice_set_volume(heard, 1, 0);
        orr_sound_play(sounds[i], NULL);
        CHECK_ERROR("orr_sound_play");
    }
}

TEST(random_orders_end_in_silence_with_every_voice_free) {
    orr_app *app = quiet_app();
    orr_random *random = orr_scene_random(orr_app_scene(app));
    orr_sound sounds[] = {LOAD(app, .seconds = 0.01), LOAD(app, .seconds = 0.3, .channels = 1),
                          LOAD(app, .seconds = 11, .rate = 2000)};
    static orr_voice voices[3000];
    static float samples[2 * FRAMES_IN_TICK];
    for (int i = 0; i < 3000; i++) {
        orr_play_desc desc = {.loop = i % 20 == 0, .fade_in = (float)(i % 3) / 10};
        voices[i] = orr_sound_play(sounds[orr_random_int(random, 0, 2)], &desc);
        orr_voice some = voices[orr_random_int(random, i > 50 ? i - 50 : 0, i)];
        switch (orr_random_int(random, 0, 40)) {
        case 0: orr_app_tick(app); break;
        case 1: orr_audio_mix(app, samples, orr_random_int(random, 0, FRAMES_IN_TICK)); break;
        case 2: orr_voice_stop(some, (float)(i % 2) / 10); break;
        case 3: orr_voice_set_paused(some, i % 2); break;
        default: orr_voice_set_pitch(some, orr_random_float(random, -40, 40));
        }
    }
    for (int i = 0; i < 3000; i++) orr_voice_stop(voices[i], 0);
    for (int i = 0; i < 2; i++) orr_sound_release(sounds[1 + i]);
    listen(app, 30);
    orr_audio_set_volume(app, 1.0f / ORR_MAX_VOICES);
    assert_true(peak(listen(app, 60), 0) < 1e-6f);
    for (int i = 0; i < ORR_MAX_VOICES; i++) orr_sound_play(sounds[0], &looping);
    CHECK_LEVELS(listen(app, 60), 0.25, 0.125);
}

TEST(playing_allocates_nothing_once_warm) {
    orr_app *app = quiet_app();
    orr_sound sound = LOAD(app, .seconds = 0.1);
    size_t warm = 0;
    for (int tick = 0; tick < 60; tick++) {
        if (tick == 20) warm = test_allocations();
        orr_sound_play(sound, NULL);
        listen(app, 1);
    }
    assert_int_equal(test_allocations(), warm);
}

TEST(mistakes_are_reported_and_change_nothing) {
    orr_app *app = quiet_app();
    orr_sound sound = LOAD(app, .seconds = 1);
    orr_voice voice = orr_sound_play(sound, NULL);
    orr_sound_play(sound, &(orr_play_desc){.group = ORR_GROUP_COUNT});
    CHECK_ERROR("group is 16");
    orr_sound_play(sound, &(orr_play_desc){.semitones = NAN});
    CHECK_ERROR("semitones");
    orr_sound_play(sound, &(orr_play_desc){.node = test_world()});
    CHECK_ERROR("another scene");
    orr_voice_set_volume(voice, INFINITY, 0);
    CHECK_ERROR("volume");
    orr_voice_stop((orr_voice){0}, 0); // as quiet as one that has ended
    orr_audio_set_volume(app, NAN);
    CHECK_ERROR("volume");
    assert_false(orr_audio_mix(app, NULL, 1));
    CHECK_ERROR("samples is NULL");
    CHECK_LEVELS(listen(app, 1), 0.25, 0.125);
}
