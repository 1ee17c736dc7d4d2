/// Sound effects and music. With no sound device, every call works and nothing is heard. Nothing
/// that a game can ask depends on the device, so a replay is the same with or without one.
#ifndef ORRERY_SOUND_H
#define ORRERY_SOUND_H

#include <orrery/base.h>

ORR_BEGIN

/// A sound file in memory. A short one is decoded once; a long one is decoded as it plays.
typedef struct orr_sound {
    uint32_t index, generation;
} orr_sound;

/// One playing of a sound. Calls on one that is null or has ended do nothing, unreported.
typedef struct orr_voice {
    uint32_t index, generation;
} orr_voice;

/// Voices that share a volume. A game may use any number below `ORR_GROUP_COUNT` for its own.
enum { ORR_GROUP_EFFECTS, ORR_GROUP_MUSIC, ORR_GROUP_COUNT = 16 };

/// The most voices that play at once. One more takes the place of the oldest that does not loop.
#define ORR_MAX_VOICES 256

/// How far a pitch can be from the sound's own. Pitches, volumes and pans are held to their ranges.
#define ORR_MAX_SEMITONES 36

/// How to play a sound. NULL, or a zeroed one, plays it once, as it is.
typedef struct orr_play_desc {
    float quieter;   ///< 1 minus the volume.
    float semitones; ///< Above the sound's own pitch; 12 doubles its speed.
    float pan;       ///< From -1, left, to 1, right.
    orr_node node;   ///< Pans by its place on the screen. A loop pauses and ends with its node.
    float fade_in;   ///< Seconds.
    bool loop;       ///< Without a gap.
    int group;
} orr_play_desc;

/// Reads a WAV, Ogg Vorbis, Opus, FLAC or MP3 file, mono or stereo.
orr_sound orr_sound_load(orr_app *app, const char *path);

/// Gives up the sound, and stops its voices.
void orr_sound_release(orr_sound sound);

/// The length in seconds.
float orr_sound_duration(orr_sound sound);

/// Starts a voice, over any that are playing. Those started in one tick start on one sample.
orr_voice orr_sound_play(orr_sound sound, const orr_play_desc *desc);

/// Whether the voice is still playing, by the ticks that have passed. It reports nothing.
bool orr_voice_playing(orr_voice voice);

/// Fades to a volume, from 0 to 1, over `seconds`.
void orr_voice_set_volume(orr_voice voice, float volume, float seconds);

/// Sets the pitch, in semitones above the sound's own.
void orr_voice_set_pitch(orr_voice voice, float semitones);

/// Sets the pan, from -1 to 1.
void orr_voice_set_pan(orr_voice voice, float pan);

/// Holds the voice where it is, or lets it go on.
void orr_voice_set_paused(orr_voice voice, bool paused);

/// Fades out over `seconds`, and ends the voice.
void orr_voice_stop(orr_voice voice, float seconds);

/// Sets the volume of everything, from 0 to 1.
void orr_audio_set_volume(orr_app *app, float volume);

/// Sets the volume of a group, from 0 to 1.
void orr_audio_set_group_volume(orr_app *app, int group, float volume);

/// In an app with no window, mixes the next `frames` pairs of left and right samples at 48 kHz,
/// for tests and for making videos.
bool orr_audio_mix(orr_app *app, float *samples, int frames);

ORR_END

#endif
