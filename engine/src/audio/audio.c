// Sounds, volumes, and the hand-over from voices to the mixer at the end of each tick.
#include "audio/audio.h"

#include "core/audio/libraries.h"

#include <orrery/app.h>

#define SERVICE_PERIOD 0.01f

// With no device, or a slow one, a sound that has ended is not played more than this late.
enum { LONGEST_WAIT_TICKS = 30 };

static bool open_card(void *mixer) {
    orr__hush_alsa();
    return orr__mixer_open(mixer, false);
}

static bool serve(void *mixer, float seconds) {
    return orr__mixer_serve(mixer, seconds);
}

static bool has_window(const orr_app *app) {
    return orr_app_output(app) == ORR_OUTPUT_WINDOW;
}

// There are as many channels as voices, so one is free or is only playing out its end.
static orr__channel *take_channel(orr__mixer *mixer) {
    orr__channel *found = NULL;
    for (int i = 0; i < ORR_MAX_VOICES && (!found || found->orders.sound); i++) {
        orr__channel *channel = &mixer->channels[i];
        if (!channel->owned && (!found || !channel->orders.sound)) found = channel;
    }
    return found;
}

static void hand_over_voice(orr__audio *audio, orr__voice *voice) {
    if (!voice->channel) voice->channel = take_channel(&audio->mixer);
    orr__channel *channel = voice->channel;
    if (voice->fresh) orr__mixer_drop(&audio->mixer, channel);
    // A channel can finish a little ahead of its voice, and must not start again.
    if (voice->fresh || channel->orders.sound) channel->orders = voice->orders;
    if (isnan(voice->fade.level)) voice->fade.level = channel->fade.level;
    if (!isnan(voice->fade.target)) channel->fade = voice->fade;
    voice->fade = ORR_NO_FADE;
    voice->fresh = false;
    audio->unheard_ticks[channel - audio->mixer.channels] = 0;
    channel->owned = !ORR_IS_NULL(voice->handle);
    if (!channel->owned) *voice = (orr__voice){0};
}

// All that a tick asked for reaches the mixer at once, which is what starts voices on one sample.
static void hand_over(orr__audio *audio, int ticks) {
    orr__worker_lock(audio->worker);
    audio->mixer.volumes = audio->volumes;
    for (int i = 0; i < ORR_MAX_VOICES; i++)
        if (audio->voices[i].orders.sound) hand_over_voice(audio, &audio->voices[i]);

    audio->in_use = false;
    for (int i = 0; i < ORR_MAX_VOICES; i++) {
        orr__channel *channel = &audio->mixer.channels[i];
        bool unheard = channel->orders.sound && !channel->owned && !channel->source;
        if (unheard) audio->unheard_ticks[i] += ticks;
        if (unheard && audio->unheard_ticks[i] > LONGEST_WAIT_TICKS)
            orr__mixer_drop(&audio->mixer, channel);
        audio->in_use |= channel->owned || channel->orders.sound;
    }
    audio->batch++;
    orr__worker_unlock(audio->worker, true);
}

static void step(orr_scene *scene, void *state, float dt) {
    orr__audio *audio = state;
    if (!audio->in_use) return;
    if (!audio->audible && has_window(scene->app)) {
        audio->audible = true;
        orr__hush_openal();
        audio->worker =
            orr__worker_start(&(orr__worker_job){&audio->mixer, open_card, serve, SERVICE_PERIOD});
    }
    for (int i = 0; i < ORR_MAX_VOICES; i++) {
        orr__voice *voice = &audio->voices[i];
        if (ORR_IS_NULL(voice->handle)) continue;
        orr__voice_follow_node(scene, voice);
        orr__voice_advance(voice, dt);
    }
    hand_over(audio, 1);
}

static void destroy(orr_scene *scene, void *state) {
    (void)scene;
    orr__audio *audio = state;
    orr__worker_stop(audio->worker);
    orr__mixer_close(&audio->mixer);
}

static const orr__system_type system_type = {ORR_SYSTEM_AUDIO, sizeof(orr__audio), step, destroy};

orr__audio *orr__audio_of(orr_scene *scene) {
    orr__audio *audio = scene->systems[ORR_SYSTEM_AUDIO].state;
    if (audio) return audio;
    audio = orr__scene_system(scene, &system_type);
    if (!audio) return NULL;
    audio->volumes.all = 1;
    for (int i = 0; i < ORR_GROUP_COUNT; i++) audio->volumes.groups[i] = 1;
    return audio;
}

static void destroy_sound(orr_scene *scene, void *sound) {
    (void)scene;
    orr__sound_free(sound);
}

static const orr__resource_type sound_type = {"sound", destroy_sound};

orr__sound *orr__sound_get(orr_sound sound, const char *caller) {
    return orr__resource_get(ORR_HANDLE(sound), &sound_type, caller);
}

orr_sound orr_sound_load(orr_app *app, const char *path) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(path)) return (orr_sound){0};
    orr_scene *scene = orr_app_scene(app);
    orr__sound *sound = orr__audio_of(scene) ? orr__sound_read(path) : NULL;
    if (!sound) return (orr_sound){0};
    orr__handle handle = orr__resource_add(scene, &sound_type, sound);
    return (orr_sound){handle.index, handle.generation};
}

void orr_sound_release(orr_sound sound) {
    orr__sound *found = orr__sound_get(sound, __func__);
    if (!found) return;
    orr__audio *audio = orr__audio_of(orr__handle_scene(sound.index));
    orr__worker_lock(audio->worker);
    for (int i = 0; i < ORR_MAX_VOICES; i++) {
        orr__voice *voice = &audio->voices[i];
        if (voice->orders.sound != found) continue;
        orr__voice_end(voice);
        if (voice->channel) {
            voice->channel->owned = false;
            orr__mixer_drop(&audio->mixer, voice->channel);
        }
        *voice = (orr__voice){0};
    }
    orr__mixer_forget(&audio->mixer, found);
    orr__worker_unlock(audio->worker, false);
    orr__resource_remove(ORR_HANDLE(sound), &sound_type, __func__);
}

float orr_sound_duration(orr_sound sound) {
    const orr__sound *found = orr__sound_get(sound, __func__);
    return found ? (float)((double)found->frames / found->rate) : 0;
}

void orr_audio_set_volume(orr_app *app, float volume) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_FLOAT(volume)) return;
    orr__audio *audio = orr__audio_of(orr_app_scene(app));
    if (audio) audio->volumes.all = orr_clamp(volume, 0, 1);
}

void orr_audio_set_group_volume(orr_app *app, int group, float volume) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_RANGE(group, 0, ORR_GROUP_COUNT - 1) ||
        !ORR_CHECK_FLOAT(volume))
        return;
    orr__audio *audio = orr__audio_of(orr_app_scene(app));
    if (audio) audio->volumes.groups[group] = orr_clamp(volume, 0, 1);
}

bool orr_audio_mix(orr_app *app, float *samples, int frames) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(samples) ||
        !ORR_CHECK_RANGE(frames, 0, INT32_MAX))
        return false;
    if (has_window(app))
        return orr_error_report("%s: an app with a window plays to the sound card", __func__);
    orr__audio *audio = orr__audio_of(orr_app_scene(app));
    if (!audio) return false;
    if (!audio->mixer.device && !orr__mixer_open(&audio->mixer, true))
        return orr_error_report("%s: OpenAL cannot open its loopback device", __func__);
    hand_over(audio, 0);
    orr__mixer_render(&audio->mixer, samples, frames);
    return true;
}
