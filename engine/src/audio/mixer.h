// The device's side of sound. The game's voices write orders into channels once a tick, and rounds
// of service carry them out through OpenAL. Nothing flows back that a game could see.
#ifndef ORR_AUDIO_MIXER_H
#define ORR_AUDIO_MIXER_H

#include "audio/openal.h"
#include "audio/sound_file.h"

#include <orrery/sound.h>

/// A stream keeps about a second and a half of sound queued.
enum { ORR_STREAM_BLOCKS = 16, ORR_BLOCK_FRAMES = 4096, ORR_MIX_RATE = 48000 };

/// What a voice wants heard.
typedef struct orr__orders {
    orr__sound *sound; ///< NULL if nothing.
    bool loop, paused, stopping;
    int group;
    float speed, pan;
    uint32_t batch; ///< The tick in which it started.
} orr__orders;

/// A volume on its way to another.
typedef struct orr__fade {
    float level, target, seconds;
} orr__fade;

typedef struct orr__sound_stream {
    orr__decoder decoder;
    int64_t position; ///< Frames queued since the start, over all loops.
    ALuint buffers[ORR_STREAM_BLOCKS];
    int first, queued; ///< The buffers form a ring.
} orr__sound_stream;

typedef struct orr__channel {
    orr__orders orders;
    orr__fade fade;
    bool owned;       ///< A living voice gives it orders. Otherwise it plays on to its end.
    float silent_for; ///< Seconds since it faded out to stop.
    ALuint source;    ///< Zero until its first round.
    float gain_set, speed_set, pan_set;
    orr__sound_stream stream;
} orr__channel;

typedef struct orr__volumes {
    float all, groups[ORR_GROUP_COUNT];
} orr__volumes;

/// A zeroed one is closed. It takes orders all the same.
typedef struct orr__mixer {
    ALCdevice *device;
    ALCcontext *context;
    orr__volumes volumes;
    orr__channel channels[ORR_MAX_VOICES];
    float block[2 * ORR_BLOCK_FRAMES];
} orr__mixer;

/// Opens the sound card, or else a device that mixes on demand. It reports nothing, and touches
/// only `device` and `context`.
bool orr__mixer_open(orr__mixer *mixer, bool loopback);
void orr__mixer_close(orr__mixer *mixer);

/// Carries out the orders and feeds the streams. Gives whether any channel is still in use.
bool orr__mixer_serve(orr__mixer *mixer, float seconds);

/// Mixes from the loopback device, with rounds of service between short slices.
void orr__mixer_render(orr__mixer *mixer, float *samples, int frames);

/// Silences a channel at once, and frees it.
void orr__mixer_drop(orr__mixer *mixer, orr__channel *channel);

/// Lets go of a sound that is about to be freed.
void orr__mixer_forget(orr__mixer *mixer, orr__sound *sound);

static inline ALenum orr__sound_format(const orr__sound *sound) {
    return sound->channels == 2 ? AL_FORMAT_STEREO_FLOAT32 : AL_FORMAT_MONO_FLOAT32;
}

// A channel's stream. These need the mixer's context to be current.

bool orr__sound_stream_open(orr__channel *channel);

/// Call it after the source is deleted.
void orr__sound_stream_close(orr__channel *channel);

/// Takes back the blocks that have been played, and queues a few more.
void orr__sound_stream_feed(orr__channel *channel, float *block);

/// Stops the source, and makes `position` the next frame to queue.
void orr__sound_stream_restart(orr__channel *channel, int64_t position);

/// Whether it has queued its last frame.
bool orr__sound_stream_exhausted(const orr__channel *channel);

#endif
