// Starting and steering voices.
#include "audio/audio.h"

#include <orrery/transform.h>

// At the screen's edge a sound is still heard a little on the other side.
#define PAN_AT_EDGE 0.8f
#define FADE_WITH_NODE 0.05f

// A sum of ticks falls a hair short of the seconds that it stands for, or past them.
#define TICK_ROUNDING 1e-5f

// Voices lie in the audio system, which frees them.
static void keep(orr_scene *scene, void *voice) {
    (void)scene;
    (void)voice;
}

static const orr__resource_type voice_type = {"voice", keep};

static float speed_of(float semitones) {
    return (float)orr__exp2((double)orr_clamp(semitones, -ORR_MAX_SEMITONES, ORR_MAX_SEMITONES) /
                            12);
}

static void fade_to(orr__voice *voice, float volume, float seconds) {
    voice->fade.target = orr_clamp(volume, 0, 1);
    voice->fade.seconds = seconds;
    if (seconds <= 0) voice->fade.level = voice->fade.target;
}

static void stop(orr__voice *voice, float seconds) {
    if (voice->orders.paused) seconds = 0;
    if (voice->orders.stopping && seconds >= voice->stop_in) return;
    fade_to(voice, 0, seconds);
    voice->orders.stopping = true;
    voice->stop_in = seconds;
    if (seconds <= 0) orr__voice_end(voice);
}

void orr__voice_end(orr__voice *voice) {
    orr__resource_remove(voice->handle, &voice_type, NULL);
    voice->handle = (orr__handle){0};
}

void orr__voice_follow_node(orr_scene *scene, orr__voice *voice) {
    orr__ref node = orr__node_lookup(voice->node);
    if (node.scene) {
        // An effect plays on, or a hit-stop would swallow the sound of its own hit.
        bool held =
            voice->orders.loop && !voice->orders.stopping && orr__node_pace(scene, node.slot) == 0;
        voice->orders.paused = voice->paused || held;
        float across = 2 * orr_node_global_position(voice->node).x / scene->view_size.x - 1;
        if (!isnan(across)) voice->node_pan = PAN_AT_EDGE * orr_clamp(across, -1, 1);
    } else if (!ORR_IS_NULL(voice->node) && voice->orders.loop) {
        stop(voice, FADE_WITH_NODE);
    }
    voice->orders.pan = orr_clamp(voice->pan + voice->node_pan, -1, 1);
}

void orr__voice_advance(orr__voice *voice, float dt) {
    if (voice->orders.paused) return;
    voice->remaining -= (double)(dt * voice->orders.speed);
    voice->stop_in -= dt;
    if ((!voice->orders.loop && voice->remaining <= (double)TICK_ROUNDING) ||
        (voice->orders.stopping && voice->stop_in <= TICK_ROUNDING))
        orr__voice_end(voice);
}

// Prefers a free voice, then one that has just ended, then the oldest that would end by itself.
static orr__voice *choose_voice(orr__audio *audio) {
    orr__voice *ended = NULL;
    orr__voice *oldest = NULL;
    for (int i = 0; i < ORR_MAX_VOICES; i++) {
        orr__voice *voice = &audio->voices[i];
        if (!voice->orders.sound) return voice;
        if (ORR_IS_NULL(voice->handle)) ended = voice;
        bool mortal = !voice->orders.loop || voice->orders.stopping;
        if (mortal && (!oldest || voice->serial < oldest->serial)) oldest = voice;
    }
    return ended ? ended : oldest;
}

static bool check_desc(const orr_play_desc *desc, const orr_scene *scene, const char *caller) {
    if (!orr__check_float(desc->quieter, caller, "quieter") ||
        !orr__check_float(desc->semitones, caller, "semitones") ||
        !orr__check_float(desc->pan, caller, "pan") ||
        !orr__check_amount(desc->fade_in, caller, "fade_in") ||
        !orr__check_range(desc->group, 0, ORR_GROUP_COUNT - 1, caller, "group"))
        return false;
    if (ORR_IS_NULL(desc->node)) return true;
    const orr_scene *owner = orr__node_resolve(desc->node, caller).scene;
    return owner &&
           (owner == scene || orr_error_report("%s: the node belongs to another scene", caller));
}

orr_voice orr_sound_play(orr_sound sound, const orr_play_desc *desc) {
    const orr_play_desc defaults = {0};
    if (!desc) desc = &defaults;
    orr__sound *found = orr__sound_get(sound, __func__);
    orr_scene *scene = orr__handle_scene(sound.index);
    if (!found || !check_desc(desc, scene, __func__)) return (orr_voice){0};
    orr__audio *audio = orr__audio_of(scene);
    orr__voice *voice = choose_voice(audio);
    if (!voice) {
        orr_error_report("%s: all %d voices are playing loops", __func__, ORR_MAX_VOICES);
        return (orr_voice){0};
    }
    orr__handle handle = orr__resource_add(scene, &voice_type, voice);
    if (ORR_IS_NULL(handle)) return (orr_voice){0};

    orr__voice_end(voice);
    *voice = (orr__voice){
        .handle = handle,
        .orders = {.sound = found,
                   .loop = desc->loop,
                   .group = desc->group,
                   .speed = speed_of(desc->semitones),
                   .batch = audio->batch},
        .fresh = true,
        .channel = voice->channel,
        .serial = audio->voices_started++,
        .remaining = (double)found->frames / found->rate,
        .pan = orr_clamp(desc->pan, -1, 1),
        .node = desc->node,
    };
    fade_to(voice, 1 - desc->quieter, desc->fade_in);
    orr__voice_follow_node(scene, voice);
    audio->in_use = true;
    return (orr_voice){handle.index, handle.generation};
}

// Voices end by themselves, so a dead handle is no mistake.
static orr__voice *find_voice(orr_voice voice) {
    return orr__resource_get(ORR_HANDLE(voice), &voice_type, NULL);
}

bool orr_voice_playing(orr_voice voice) {
    return find_voice(voice) != NULL;
}

void orr_voice_set_volume(orr_voice voice, float volume, float seconds) {
    orr__voice *found = find_voice(voice);
    if (found && ORR_CHECK_FLOAT(volume) && ORR_CHECK_AMOUNT(seconds) && !found->orders.stopping)
        fade_to(found, volume, seconds);
}

void orr_voice_set_pitch(orr_voice voice, float semitones) {
    orr__voice *found = find_voice(voice);
    if (found && ORR_CHECK_FLOAT(semitones)) found->orders.speed = speed_of(semitones);
}

void orr_voice_set_pan(orr_voice voice, float pan) {
    orr__voice *found = find_voice(voice);
    if (!found || !ORR_CHECK_FLOAT(pan)) return;
    found->pan = orr_clamp(pan, -1, 1);
    orr__voice_follow_node(orr__handle_scene(voice.index), found);
}

void orr_voice_set_paused(orr_voice voice, bool paused) {
    orr__voice *found = find_voice(voice);
    if (!found) return;
    found->paused = found->orders.paused = paused;
    if (paused && found->orders.stopping) stop(found, 0);
}

void orr_voice_stop(orr_voice voice, float seconds) {
    orr__voice *found = find_voice(voice);
    if (found && ORR_CHECK_AMOUNT(seconds)) stop(found, seconds);
}
