#include "audio/listening.h"

enum {
    VORBIS = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    OPUS = SF_FORMAT_OGG | SF_FORMAT_OPUS,
    FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_24,
    MP3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
    WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
};

static orr_file *file_of(recipe sound) {
    return test_read(write_sound(sound));
}

static bool loads(orr_app *app, const void *bytes, size_t size) {
    orr_sound sound = orr_sound_load(app, test_write("bad.snd", bytes, size));
    if (ORR_IS_NULL(sound)) return false;
    orr_sound_play(sound, NULL);
    listen(app, 1);
    orr_sound_release(sound);
    return true;
}

TEST(every_format_plays_at_its_own_pitch) {
    const recipe files[] = {{.format = WAV, .rate = 22050},
                            {.format = VORBIS, .rate = 44100},
                            {.format = OPUS, .rate = RATE},
                            {.format = FLAC, .rate = 96000},
                            {.format = MP3, .rate = 44100}};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        orr_app *app = quiet_app();
        orr_sound sound = LOAD(app, .seconds = 1, .signal = tone, .name = "é.snd",
                               .format = files[i].format, .rate = files[i].rate);
        CHECK_NEAR(orr_sound_duration(sound), 1, 0.001);
        orr_sound_play(sound, NULL);
        listen(app, 10);
        recording heard = listen(app, 30);
        CHECK_NEAR(cycles(heard), files[i].rate / 200.0, 1);
        CHECK_NEAR(peak(heard, 0), 0.25, 0.02);
    }
}

TEST(a_file_cut_short_is_refused) {
    const int formats[] = {WAV, VORBIS, OPUS, FLAC, MP3};
    orr_app *app = quiet_app();
    for (int i = 0; i < 10; i++) {
        orr_file *file = file_of((recipe){
            .seconds = i < 5 ? 2 : 11, .signal = tone, .rate = 8000, .format = formats[i % 5]});
        assert_true(loads(app, file->bytes, file->size));
        for (size_t sevenths = 0; sevenths < 7; sevenths++) {
            assert_false(loads(app, file->bytes, file->size * sevenths / 7));
            CHECK_ERROR(sevenths == 6 ? "cut short" : "bad.snd: ");
        }
    }
}

TEST(a_changed_byte_in_a_long_ogg_file_is_found_on_loading) {
    orr_file *file =
        file_of((recipe){.seconds = 11, .signal = tone, .rate = 8000, .format = VORBIS});
    file->bytes[file->size - 100] ^= 1;
    assert_false(loads(quiet_app(), file->bytes, file->size));
    CHECK_ERROR("fails its checksum");
}

static orr_file *long_file(int format) {
    return file_of((recipe){.seconds = 11, .signal = tone, .rate = 8000, .format = format});
}

static size_t page_before(const orr_file *file, size_t at) {
    while (memcmp(file->bytes + --at, "OggS", 4) != 0) continue;
    return at;
}

TEST(an_ogg_file_without_one_of_its_pages_is_refused) {
    orr_app *app = quiet_app();
    orr_file *file = long_file(OPUS);
    size_t last = page_before(file, file->size - 4);
    assert_false(loads(app, file->bytes, last));
    CHECK_ERROR("bad.snd: cut short");
    size_t before = page_before(file, last);
    memmove(file->bytes + before, file->bytes + last, file->size - last);
    assert_false(loads(app, file->bytes, file->size - (last - before)));
    CHECK_ERROR("bad.snd: an Ogg page is missing");
}

TEST(a_changed_byte_in_a_long_flac_file_is_found_on_loading) {
    orr_file *file = long_file(FLAC);
    file->bytes[file->size / 2] ^= 1;
    assert_false(loads(quiet_app(), file->bytes, file->size));
    CHECK_ERROR("bad.snd: damaged or cut short: a FLAC frame fails its checksum");
}

TEST(an_mp3_file_with_a_gap_or_half_a_frame_is_refused_though_it_states_no_length) {
    orr_app *app = quiet_app();
    orr_file *file = long_file(MP3);
    memset(memchr(file->bytes, 'X', 40), 0, 4); // "Xing", which starts the count of frames
    assert_true(loads(app, file->bytes, file->size));
    assert_false(loads(app, file->bytes, file->size - 9));
    CHECK_ERROR("bad.snd: cut short in the MP3 frame");
    memset(file->bytes + file->size / 2, 0, 2000);
    assert_false(loads(app, file->bytes, file->size));
    CHECK_ERROR("are no MP3 frame");
}

TEST(tags_before_and_after_the_frames_are_no_damage) {
    enum { BEFORE = 30, AFTER = 128 };
    for (int i = 0; i < 2; i++) {
        orr_file *file = long_file(i ? MP3 : FLAC);
        char *tagged = calloc(BEFORE + file->size + AFTER, 1);
        test_defer(free, tagged);
        memcpy(tagged, (char[]){'I', 'D', '3', 3, [9] = BEFORE - 10}, 10);
        memcpy(tagged + BEFORE, file->bytes, file->size);
        snprintf(tagged + BEFORE + file->size, AFTER, "TAGA tone");
        assert_true(loads(quiet_app(), tagged, BEFORE + file->size + AFTER));
    }
}

TEST(a_file_with_changed_bytes_is_refused_or_plays) {
    orr_app *app = quiet_app();
    orr_random *random = orr_scene_random(orr_app_scene(app));
    orr_file *file = file_of((recipe){.seconds = 0.01, .format = WAV});
    int played = 0;
    for (int round = 0; round < 200; round++) {
        char *byte = &file->bytes[orr_random_int(random, 0, 47)];
        char kept = *byte;
        *byte = (char)orr_random_int(random, 0, 255);
        bool loaded = loads(app, file->bytes, file->size);
        if (!loaded) CHECK_ERROR("bad.snd: ");
        played += loaded;
        *byte = kept;
    }
    assert_in_range(played, 20, 180);
}

TEST(a_failed_allocation_gives_a_null_sound_or_voice) {
    const char *path = write_sound((recipe){.seconds = 0.1});
    for (size_t nth = 1;; nth++) {
        orr_app *app = quiet_app();
        test_fail_allocation(nth);
        orr_sound sound = orr_sound_load(app, path);
        bool playing = !ORR_IS_NULL(sound) && orr_voice_playing(orr_sound_play(sound, NULL));
        test_fail_allocation(0);
        CHECK_NEAR(peak(listen(app, 1), 0), playing ? 0.25 : 0, 1e-5);
        if (playing) break;
        CHECK_ERROR("out of memory");
    }
}

static float not_a_number(int frame, int channel) {
    return frame == 10 ? NAN : steady(frame, channel);
}

TEST(a_sample_that_is_not_a_number_plays_as_silence) {
    orr_app *app = quiet_app();
    orr_sound_play(LOAD(app, .seconds = 1, .signal = not_a_number), NULL);
    recording heard = listen(app, 1);
    CHECK_NEAR(heard.frames[10][LEFT], 0, 1e-6);
    CHECK_NEAR(last_sample(heard, LEFT), 0.25, 1e-5);
}

TEST(what_cannot_be_played_is_named_with_the_cause) {
    orr_app *app = quiet_app();
    LOAD(app, .seconds = 0.1, .channels = 6);
    CHECK_ERROR("sound.wav: it has 6 channels");
    LOAD(app, .seconds = 1, .rate = 10);
    CHECK_ERROR("sound.wav: its sample rate is 10 Hz");
    LOAD(app, .seconds = 0);
    CHECK_ERROR("sound.wav: it holds no samples");
    assert_false(loads(app, "<html>Not found</html>", 22));
    CHECK_ERROR("bad.snd: cannot be read as sound");
    orr_sound_load(app, "absent.ogg");
    CHECK_ERROR("absent.ogg");
}
