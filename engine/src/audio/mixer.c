#include "audio/mixer.h"

#include "core/geometry.h"
#include "core/memory.h"

enum { SLICE_FRAMES = 240 };

// OpenAL eases a change of gain over its next mix, but cuts a stopped source dead, with a click.
#define SILENCE_BEFORE_STOPPING 0.05f

typedef struct sources {
    ALuint names[ORR_MAX_VOICES];
    int count;
} sources;

bool orr__mixer_open(orr__mixer *mixer, bool loopback) {
    // clang-format off
    const ALCint for_loopback[] = {
        ALC_HRTF_SOFT, ALC_FALSE,
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        ALC_FREQUENCY, ORR_MIX_RATE,
        0,
    };
    // clang-format on
    const ALCint for_card[] = {ALC_HRTF_SOFT, ALC_FALSE, 0};
    if (!orr__openal_load()) return false;
    ALCdevice *device = loopback ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
    if (!device) return false;
    mixer->context = alcCreateContext(device, loopback ? for_loopback : for_card);
    if (!mixer->context) {
        alcCloseDevice(device);
        return false;
    }
    mixer->device = device;
    return true;
}

static void release_channel(orr__channel *channel) {
    if (channel->source) alDeleteSources(1, &channel->source);
    orr__sound_stream_close(channel);
    *channel = (orr__channel){.owned = channel->owned};
}

// The context is current only within a call, and only on its thread, so apps do not meet.
void orr__mixer_drop(orr__mixer *mixer, orr__channel *channel) {
    bool started = channel->source != 0;
    if (started) alcSetThreadContext(mixer->context);
    release_channel(channel);
    if (started) alcSetThreadContext(NULL);
}

void orr__mixer_forget(orr__mixer *mixer, orr__sound *sound) {
    for (int i = 0; i < ORR_MAX_VOICES; i++)
        if (mixer->channels[i].orders.sound == sound) orr__mixer_drop(mixer, &mixer->channels[i]);
    if (!sound->buffer) return;
    alcSetThreadContext(mixer->context);
    alDeleteBuffers(1, &sound->buffer);
    alcSetThreadContext(NULL);
}

void orr__mixer_close(orr__mixer *mixer) {
    if (!mixer->device) return;
    for (int i = 0; i < ORR_MAX_VOICES; i++) orr__mixer_drop(mixer, &mixer->channels[i]);
    alcDestroyContext(mixer->context);
    alcCloseDevice(mixer->device); // frees the sounds' buffers
}

static bool open_source(orr__channel *channel) {
    orr__sound *sound = channel->orders.sound;
    alGenSources(1, &channel->source);
    if (!channel->source) return false;
    channel->gain_set = channel->speed_set = channel->pan_set = NAN;
    if (!sound->samples) return orr__sound_stream_open(channel);

    if (!sound->buffer) {
        alGenBuffers(1, &sound->buffer);
        alBufferData(sound->buffer, orr__sound_format(sound), sound->samples,
                     (ALsizei)sound->frames * sound->channels * (int)sizeof(float), sound->rate);
    }
    alSourcei(channel->source, AL_BUFFER, (ALint)sound->buffer);
    alSourcei(channel->source, AL_LOOPING, channel->orders.loop);
    return true;
}

// A mono source moves along a half circle in front of the listener. Position means nothing to a
// stereo one, so the speaker on the far side swings over to the near one.
static void set_pan(ALuint source, float pan) {
    orr_vec2 direction = orr__direction(pan * ORR_PI / 2);
    alSource3f(source, AL_POSITION, direction.y, 0, -direction.x);
    const float left = ORR_PI / 6;
    const ALfloat angles[2] = {left * (1 - 2 * orr__max(pan, 0)),
                               -left * (1 + 2 * orr__min(pan, 0))};
    alSourcefv(source, AL_STEREO_ANGLES, angles);
}

static void advance_fade(orr__fade *fade, float seconds) {
    bool done = seconds >= fade->seconds;
    fade->level =
        done ? fade->target : orr_lerp(fade->level, fade->target, seconds / fade->seconds);
    fade->seconds = done ? 0 : fade->seconds - seconds;
}

static void apply_orders(orr__channel *channel, const orr__volumes *volumes) {
    const orr__orders *orders = &channel->orders;
    float gain = channel->fade.level * volumes->groups[orders->group] * volumes->all;
    if (gain != channel->gain_set) alSourcef(channel->source, AL_GAIN, gain);
    if (orders->speed != channel->speed_set) alSourcef(channel->source, AL_PITCH, orders->speed);
    if (orders->pan != channel->pan_set) set_pan(channel->source, orders->pan);
    channel->gain_set = gain;
    channel->speed_set = orders->speed;
    channel->pan_set = orders->pan;
}

static ALint state_of(const orr__channel *channel) {
    ALint state = AL_STOPPED;
    alGetSourcei(channel->source, AL_SOURCE_STATE, &state);
    return state;
}

static bool is_streaming(const orr__channel *channel) {
    return channel->stream.decoder.handle && !orr__sound_stream_exhausted(channel);
}

// A stream runs dry only if the whole program stood still, as under a debugger. Those that were
// in step with it start again with it, from the same frame.
static void recover_starved(orr__mixer *mixer, const orr__channel *starved) {
    orr__orders pace = starved->orders;
    int64_t position = starved->stream.position;
    for (int i = 0; i < ORR_MAX_VOICES; i++) {
        orr__channel *other = &mixer->channels[i];
        if (is_streaming(other) && other->orders.batch == pace.batch &&
            other->orders.paused == pace.paused && other->orders.speed == pace.speed &&
            other->orders.sound->rate == pace.sound->rate)
            orr__sound_stream_restart(other, position);
    }
}

// Gives false once the channel has nothing more to play.
static bool advance_channel(orr__mixer *mixer, orr__channel *channel, float seconds) {
    bool faded_out = channel->orders.stopping && channel->fade.level == 0;
    if (!channel->source) return !faded_out && open_source(channel);

    if (faded_out) channel->silent_for += seconds;
    if (!channel->orders.paused) advance_fade(&channel->fade, seconds);
    if (channel->silent_for >= SILENCE_BEFORE_STOPPING) return false;
    if (state_of(channel) != AL_STOPPED) return true;
    if (!is_streaming(channel)) return false;
    recover_starved(mixer, channel);
    return true;
}

bool orr__mixer_serve(orr__mixer *mixer, float seconds) {
    alcSetThreadContext(mixer->context);
    for (int i = 0; i < ORR_MAX_VOICES; i++) {
        orr__channel *channel = &mixer->channels[i];
        if (channel->orders.sound && !advance_channel(mixer, channel, seconds))
            release_channel(channel);
    }

    // The changes of a round reach the mix together, so voices that are in step stay so.
    sources to_play = {.count = 0};
    sources to_pause = {.count = 0};
    bool busy = false;
    alcSuspendContext(mixer->context);
    for (int i = 0; i < ORR_MAX_VOICES; i++) {
        orr__channel *channel = &mixer->channels[i];
        if (!channel->source) continue;
        busy = true;
        apply_orders(channel, &mixer->volumes);
        if (is_streaming(channel)) orr__sound_stream_feed(channel, mixer->block);
        ALint state = state_of(channel);
        bool waiting = state == AL_INITIAL || state == AL_PAUSED;
        sources *list = channel->orders.paused ? &to_pause : &to_play;
        if (channel->orders.paused ? state == AL_PLAYING : waiting)
            list->names[list->count++] = channel->source;
    }
    alcProcessContext(mixer->context);
    if (to_pause.count) alSourcePausev(to_pause.count, to_pause.names);
    if (to_play.count) alSourcePlayv(to_play.count, to_play.names);
    alcSetThreadContext(NULL);
    return busy;
}

void orr__mixer_render(orr__mixer *mixer, float *samples, int frames) {
    orr__mixer_serve(mixer, 0);
    while (frames > 0) {
        int slice = ORR_MIN(frames, SLICE_FRAMES);
        alcRenderSamplesSOFT(mixer->device, samples, slice);
        samples += 2 * slice;
        frames -= slice;
        orr__mixer_serve(mixer, (float)slice / ORR_MIX_RATE);
    }
}
