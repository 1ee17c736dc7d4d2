// The game's side of sound. Voices live by ticks alone, so they act the same with any device.
#ifndef ORR_AUDIO_AUDIO_H
#define ORR_AUDIO_AUDIO_H

#include "audio/mixer.h"
#include "core/audio/worker.h"
#include "scene/store.h"

typedef struct orr__voice {
    orr__handle handle; ///< Null once it has ended. Its last orders may still be waiting.
    orr__orders orders;
    orr__fade fade; ///< The latest asked for. Its level is NaN to go on from what is heard.
    bool fresh;     ///< The mixer has not heard of it.
    bool paused;    ///< By the game. Its orders also heed its node.
    orr__channel *channel;

    uint64_t serial;
    double remaining; ///< Seconds of the sound, at its own pitch.
    float stop_in;
    float pan; ///< Besides its node's.
    orr_node node;
    float node_pan;
} orr__voice;

typedef struct orr__audio {
    orr__voice voices[ORR_MAX_VOICES]; ///< One with no sound is free.
    uint64_t voices_started;
    uint32_t batch;
    orr__volumes volumes;
    bool in_use; ///< Some voice or channel may be.

    bool audible;        ///< The worker has been started, or tried.
    orr__worker *worker; ///< Its lock guards the mixer.
    orr__mixer mixer;
    int unheard_ticks[ORR_MAX_VOICES]; ///< For each channel that its voice has left.
} orr__audio;

/// The scene's sound, made when it is first asked for; NULL on failure.
orr__audio *orr__audio_of(orr_scene *scene);

/// The sound behind a handle, or NULL, which is reported.
orr__sound *orr__sound_get(orr_sound sound, const char *caller);

/// Kills the voice's handle. What is heard goes on as last ordered.
void orr__voice_end(orr__voice *voice);

/// Takes the voice's pan from its node, holds a loop whose node is paused, and stops one whose
/// node is gone.
void orr__voice_follow_node(orr_scene *scene, orr__voice *voice);

/// Counts off a tick, and ends the voice if its time is up.
void orr__voice_advance(orr__voice *voice, float dt);

/// Marks a fade as handed over.
#define ORR_NO_FADE ((orr__fade){NAN, NAN, 0})

#endif
