#include "audio/listening.h"

static const orr_play_desc looping = {.loop = true};

static void check_unbroken_tone(recording heard, double tolerance) {
    for (int i = 0; i < heard.count; i++)
        CHECK_NEAR(heard.frames[i][LEFT], tone(i, LEFT), tolerance);
}

TEST(a_short_sound_loops_without_a_gap) {
    orr_app *app = quiet_app();
    orr_sound_play(LOAD(app, .seconds = 0.025, .signal = tone), &looping);
    check_unbroken_tone(listen(app, 30), 1e-5);
}

TEST(a_stream_loops_without_a_gap_though_no_tick_runs) {
    orr_app *app = quiet_app();
    orr_sound_play(LOAD(app, .seconds = 10.025, .signal = tone), &looping);
    check_unbroken_tone(listen_between_ticks(app, 21 * RATE), 1e-5);
}

TEST(compressed_streams_loop_without_a_gap) {
    const int formats[] = {SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                           SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};
    for (int i = 0; i < 3; i++) {
        orr_app *app = quiet_app();
        orr_sound_play(LOAD(app, .seconds = 10.025, .signal = tone, .format = formats[i]),
                       &looping);
        check_unbroken_tone(listen_between_ticks(app, 21 * RATE), 0.03);
    }
}

TEST(a_stream_plays_to_its_last_sample_and_is_not_held_decoded) {
    orr_app *app = quiet_app();
    const char *path =
        write_sound((recipe){.seconds = 11, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16});
    size_t before = test_bytes_held();
    orr_sound_play(orr_sound_load(app, path), NULL);
    recording heard = listen_between_ticks(app, 12 * RATE);
    assert_true(test_bytes_held() - before < 300000);
    CHECK_NEAR(heard.frames[11 * RATE - 1][LEFT], 0.25, 1e-4);
    assert_true(peak(heard, 11 * RATE) < 1e-6f);
}

TEST(a_stream_keeps_up_at_the_highest_pitch) {
    orr_app *app = quiet_app();
    orr_sound_play(LOAD(app, .seconds = 10.1, .rate = 192000, .channels = 1),
                   &(orr_play_desc){.loop = true, .semitones = ORR_MAX_SEMITONES, .pan = -1});
    recording heard = listen_between_ticks(app, 2 * RATE);
    for (int i = 10; i < heard.count; i++) CHECK_NEAR(heard.frames[i][LEFT], 0.25, 0.002);
}

// Three voices of a tone and three of its inverse cancel only while all six are on one sample.
TEST(six_streams_stay_in_step_through_loops_fades_and_pauses) {
    orr_app *app = quiet_app();
    orr_sound sounds[] = {LOAD(app, .seconds = 10.01, .rate = 44100, .signal = tone),
                          LOAD(app, .seconds = 10.01, .rate = 44100, .signal = inverse_tone)};
    listen_between_ticks(app, 123);
    orr_voice voices[6];
    for (int i = 0; i < 6; i++)
        voices[i] =
            orr_sound_play(sounds[i % 2], &(orr_play_desc){.loop = true, .quieter = i ? 1 : 0});
    CHECK_NEAR(peak(listen(app, 100), 0), 0.25, 0.002);

    for (int i = 0; i < 6; i++) orr_voice_set_volume(voices[i], 1, (float)i / 6);
    listen(app, 60);
    for (int i = 0; i < 6; i++) orr_voice_set_paused(voices[i], true);
    listen(app, 7);
    for (int i = 0; i < 6; i++) orr_voice_set_paused(voices[i], false);
    assert_true(peak(listen_between_ticks(app, 35 * RATE), 0) < 1e-5f);
    orr_voice_stop(voices[5], 0);
    CHECK_NEAR(peak(listen(app, 2), FRAMES_IN_TICK), 0.25, 0.002);
}
