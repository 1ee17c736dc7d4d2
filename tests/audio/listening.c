#include "audio/listening.h"

// OpenAL looks for sound servers even for its loopback device, unless it is told of none.
__attribute__((constructor)) static void use_no_sound_card(void) {
    setenv("ALSOFT_DRIVERS", "null", 1);
}

float steady(int frame, int channel) {
    (void)frame;
    return channel == LEFT ? 0.25f : 0.125f;
}

float tone(int frame, int channel) {
    (void)channel;
    return 0.25f * sinf(ORR_TAU * ((float)(frame % 100) + 0.5f) / 100);
}

float inverse_tone(int frame, int channel) {
    return -tone(frame, channel);
}

const char *write_sound(recipe file) {
    const char *path = test_path(file.name ? file.name : "sound.wav");
    SF_INFO info = {.samplerate = file.rate ? file.rate : RATE,
                    .channels = file.channels ? file.channels : 2,
                    .format = file.format ? file.format : SF_FORMAT_WAV | SF_FORMAT_FLOAT};
    signal_fn *signal = file.signal ? file.signal : steady;
    SNDFILE *out = sf_open(path, SFM_WRITE, &info);
    assert_non_null(out);
    int total = (int)lround(file.seconds * info.samplerate);
    for (int frame = 0; frame < total;) {
        float block[6 * 1024];
        int count = 0;
        for (; frame < total && count < 1024 * info.channels; frame++)
            for (int channel = 0; channel < info.channels; channel++)
                block[count++] = signal(frame, channel);
        assert_int_equal(sf_write_float(out, block, count), count);
    }
    sf_close(out);
    return path;
}

orr_app *quiet_app(void) {
    return test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_NONE});
}

recording blank_recording(int frames) {
    recording heard = {calloc((size_t)frames, sizeof *heard.frames), frames};
    test_defer(free, heard.frames);
    return heard;
}

recording listen(orr_app *app, int ticks) {
    recording heard = blank_recording(ticks * FRAMES_IN_TICK);
    for (int tick = 0; tick < ticks; tick++) {
        orr_app_tick(app);
        assert_true(orr_audio_mix(app, heard.frames[tick * FRAMES_IN_TICK], FRAMES_IN_TICK));
    }
    return heard;
}

recording listen_between_ticks(orr_app *app, int frames) {
    recording heard = blank_recording(frames);
    assert_true(orr_audio_mix(app, heard.frames[0], frames));
    return heard;
}

float last_sample(recording heard, int channel) {
    return heard.frames[heard.count - 1][channel];
}

float peak(recording heard, int from) {
    float most = 0;
    for (int i = from; i < heard.count; i++)
        most = fmaxf(most, fmaxf(fabsf(heard.frames[i][LEFT]), fabsf(heard.frames[i][RIGHT])));
    return most;
}

int cycles(recording heard) {
    int count = 0;
    for (int i = 1; i < heard.count; i++)
        count += heard.frames[i - 1][LEFT] <= 0 && heard.frames[i][LEFT] > 0;
    return count;
}
