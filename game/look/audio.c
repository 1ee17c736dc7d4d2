#include "look/audio.h"

#include <stdio.h>

enum { GROUP_MENUS = ORR_GROUP_MUSIC + 1 };

static const char *const FILES[SOUND_COUNT] = {
    [SOUND_SHOT] = "sounds/shot.ogg",
    [SOUND_HIT] = "sounds/hit.ogg",
    [SOUND_CRASH] = "sounds/crash.ogg",
    [SOUND_LIT] = "sounds/planet-lit.ogg",
    [SOUND_SKIM] = "sounds/skim.ogg",
    [SOUND_RESPAWN] = "sounds/respawn.ogg",
    [SOUND_WIN] = "sounds/win.ogg",
    [SOUND_GROWL] = "sounds/growl.ogg",
    [SOUND_MENU_MOVE] = "sounds/menu-move.ogg",
    [SOUND_MENU_CHOOSE] = "sounds/menu-choose.ogg",
};

static orr_voice start_loop(orr_app *app, const char *path, int group) {
    return orr_sound_play(orr_sound_load(app, path),
                          &(orr_play_desc){.quieter = 1, .loop = true, .group = group});
}

void audio_start(struct audio *audio, orr_app *app) {
    *audio = (struct audio){.app = app};
    for (int i = 0; i < SOUND_COUNT; i++) audio->effects[i] = orr_sound_load(app, FILES[i]);
    audio->thrust = start_loop(app, "sounds/thrust.ogg", ORR_GROUP_EFFECTS);
    // Voices that start in one tick start on one sample, so the waltz stays together.
    for (int i = 0; i < MUSIC_VOICES; i++) {
        char path[32];
        snprintf(path, sizeof path, "sounds/music-%d.ogg", i + 1);
        audio->music[i] = start_loop(app, path, ORR_GROUP_MUSIC);
    }
}

void audio_play(const struct audio *audio, enum effect effect) {
    int group = effect >= SOUND_MENU_MOVE ? GROUP_MENUS : ORR_GROUP_EFFECTS;
    orr_sound_play(audio->effects[effect], &(orr_play_desc){.group = group});
}

void audio_set_thrust(struct audio *audio, bool thrusting) {
    if (thrusting == audio->thrusting) return;
    audio->thrusting = thrusting;
    orr_voice_set_volume(audio->thrust, thrusting ? 1 : 0, thrusting ? 0.05f : 0.2f);
}

void audio_set_voices(struct audio *audio, int voices) {
    if (voices > MUSIC_VOICES) voices = MUSIC_VOICES;
    if (voices == audio->voices) return;
    audio->voices = voices;
    for (int i = 0; i < MUSIC_VOICES; i++)
        orr_voice_set_volume(audio->music[i], i < voices ? 1 : 0, 1.5f);
}

void audio_set_volumes(const struct audio *audio, float effects, float music, bool in_menu) {
    orr_audio_set_group_volume(audio->app, ORR_GROUP_EFFECTS, in_menu ? 0 : effects);
    orr_audio_set_group_volume(audio->app, GROUP_MENUS, effects);
    orr_audio_set_group_volume(audio->app, ORR_GROUP_MUSIC, music);
}
