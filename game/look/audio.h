// Sound effects, the engine's roar, and a waltz that gains a voice for each lit planet.
#ifndef GAME_AUDIO_H
#define GAME_AUDIO_H

#include <orrery.h>

enum effect {
    SOUND_SHOT,
    SOUND_HIT,
    SOUND_CRASH,
    SOUND_LIT,
    SOUND_SKIM,
    SOUND_RESPAWN,
    SOUND_WIN,
    SOUND_GROWL,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_COUNT
};

enum { MUSIC_VOICES = 6 };

struct audio {
    orr_app *app;
    orr_sound effects[SOUND_COUNT];
    orr_voice thrust, music[MUSIC_VOICES];
    bool thrusting;
    int voices; ///< How many of the music's are heard.
};

/// Loads the sounds, and starts the loops in silence.
void audio_start(struct audio *audio, orr_app *app);

void audio_play(const struct audio *audio, enum effect effect);
void audio_set_thrust(struct audio *audio, bool thrusting);
void audio_set_voices(struct audio *audio, int voices);

/// While a menu is open, only the menu and the music are heard.
void audio_set_volumes(const struct audio *audio, float effects, float music, bool in_menu);

#endif
