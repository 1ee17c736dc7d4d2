// OpenAL. On Windows its DLL is loaded at run time, so that a game starts without one.
#ifndef ORR_AUDIO_OPENAL_H
#define ORR_AUDIO_OPENAL_H

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>
#include <stdbool.h>

/// Whether OpenAL's functions can be called. Any thread may ask.
bool orr__openal_load(void);

#ifdef _WIN32

#include "core/audio/libraries.h"

#include <stdatomic.h>

// clang-format off
#define ORR_OPENAL_FUNCTIONS(X) \
    X(alBufferData) X(alDeleteBuffers) X(alDeleteSources) \
    X(alGenBuffers) X(alGenSources) X(alGetSourcei) \
    X(alSource3f) X(alSourcePausev) X(alSourcePlayv) \
    X(alSourceQueueBuffers) X(alSourceRewind) X(alSourceUnqueueBuffers) \
    X(alSourcef) X(alSourcefv) X(alSourcei) \
    X(alcCloseDevice) X(alcCreateContext) X(alcDestroyContext) \
    X(alcLoopbackOpenDeviceSOFT) X(alcOpenDevice) X(alcProcessContext) \
    X(alcRenderSamplesSOFT) X(alcSetThreadContext) X(alcSuspendContext)
// clang-format on

#define ORR_OPENAL_INDEX(name) ORR_INDEX_OF_##name,
enum { ORR_OPENAL_FUNCTIONS(ORR_OPENAL_INDEX) ORR_OPENAL_COUNT };

extern _Atomic(orr__function) orr__openal[ORR_OPENAL_COUNT];

#define ORR_OPENAL(name) ((__typeof__(name) *)atomic_load(&orr__openal[ORR_INDEX_OF_##name]))
#define alBufferData(...) ORR_OPENAL(alBufferData)(__VA_ARGS__)
#define alDeleteBuffers(...) ORR_OPENAL(alDeleteBuffers)(__VA_ARGS__)
#define alDeleteSources(...) ORR_OPENAL(alDeleteSources)(__VA_ARGS__)
#define alGenBuffers(...) ORR_OPENAL(alGenBuffers)(__VA_ARGS__)
#define alGenSources(...) ORR_OPENAL(alGenSources)(__VA_ARGS__)
#define alGetSourcei(...) ORR_OPENAL(alGetSourcei)(__VA_ARGS__)
#define alSource3f(...) ORR_OPENAL(alSource3f)(__VA_ARGS__)
#define alSourcePausev(...) ORR_OPENAL(alSourcePausev)(__VA_ARGS__)
#define alSourcePlayv(...) ORR_OPENAL(alSourcePlayv)(__VA_ARGS__)
#define alSourceQueueBuffers(...) ORR_OPENAL(alSourceQueueBuffers)(__VA_ARGS__)
#define alSourceRewind(...) ORR_OPENAL(alSourceRewind)(__VA_ARGS__)
#define alSourceUnqueueBuffers(...) ORR_OPENAL(alSourceUnqueueBuffers)(__VA_ARGS__)
#define alSourcef(...) ORR_OPENAL(alSourcef)(__VA_ARGS__)
#define alSourcefv(...) ORR_OPENAL(alSourcefv)(__VA_ARGS__)
#define alSourcei(...) ORR_OPENAL(alSourcei)(__VA_ARGS__)
#define alcCloseDevice(...) ORR_OPENAL(alcCloseDevice)(__VA_ARGS__)
#define alcCreateContext(...) ORR_OPENAL(alcCreateContext)(__VA_ARGS__)
#define alcDestroyContext(...) ORR_OPENAL(alcDestroyContext)(__VA_ARGS__)
#define alcLoopbackOpenDeviceSOFT(...) ORR_OPENAL(alcLoopbackOpenDeviceSOFT)(__VA_ARGS__)
#define alcOpenDevice(...) ORR_OPENAL(alcOpenDevice)(__VA_ARGS__)
#define alcProcessContext(...) ORR_OPENAL(alcProcessContext)(__VA_ARGS__)
#define alcRenderSamplesSOFT(...) ORR_OPENAL(alcRenderSamplesSOFT)(__VA_ARGS__)
#define alcSetThreadContext(...) ORR_OPENAL(alcSetThreadContext)(__VA_ARGS__)
#define alcSuspendContext(...) ORR_OPENAL(alcSuspendContext)(__VA_ARGS__)

#endif

#endif
