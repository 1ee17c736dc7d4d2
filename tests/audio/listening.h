// Making sound files, and listening to the mix.
#ifndef TESTS_AUDIO_LISTENING_H
#define TESTS_AUDIO_LISTENING_H

#include "support/picture.h"

#include <sndfile.h>

enum { RATE = 48000, FRAMES_IN_TICK = RATE / 60, LEFT = 0, RIGHT = 1 };

typedef float signal_fn(int frame, int channel);

/// A file to make. Zeros stand for "sound.wav" in floats, at 48 kHz, in stereo, and `steady`.
typedef struct recipe {
    double seconds;
    signal_fn *signal;
    int channels, rate, format;
    const char *name;
} recipe;

/// 0.25 on the left and 0.125 on the right.
float steady(int frame, int channel);

/// A sine of 480 cycles in 48,000 frames and amplitude 0.25, and the same upside down.
float tone(int frame, int channel);
float inverse_tone(int frame, int channel);

const char *write_sound(recipe file);

/// An app with no window, and so no sound card.
orr_app *quiet_app(void);

#define LOAD(app, ...) orr_sound_load(app, write_sound((recipe){__VA_ARGS__}))

typedef struct recording {
    float (*frames)[2];
    int count;
} recording;

recording blank_recording(int frames);

/// Runs ticks, and mixes a tick's worth after each. It lasts until the test ends.
recording listen(orr_app *app, int ticks);

/// Mixes with no tick at all.
recording listen_between_ticks(orr_app *app, int frames);

float last_sample(recording heard, int channel);

/// The greatest magnitude on either side, from frame `from` on.
float peak(recording heard, int from);

/// How many times the left side rises through zero.
int cycles(recording heard);

#endif
