// Sound: what a tick costs the game, what half a second of mixing costs, and loading.
#include "breadth/breadth.h"

enum { HALF_A_SECOND = 24000 };

static void play_loops(breadth_run *run, const char *path, bool mix) {
    static float samples[2 * HALF_A_SECOND];
    orr_app *app = breadth_app(run);
    orr_sound sound = orr_sound_load(app, path);
    for (int i = 0; i < run->size; i++) {
        orr_node_desc place = {.position.x = orr_random_float(&run->random, 0, 1280)};
        orr_node node = orr_container_create(orr_app_world(app), &place);
        orr_sound_play(sound, &(orr_play_desc){.loop = true, .node = node, .quieter = 0.99f});
    }
    while (breadth_next(run)) {
        orr_app_tick(app);
        if (mix) orr_audio_mix(app, samples, HALF_A_SECOND);
    }
}

// All that the game's own thread pays when there is a window.
BREADTH(sound_voices, 25) {
    play_loops(run, "sounds/thrust.ogg", false);
}

BREADTH(sound_voices_mixed, 25) {
    play_loops(run, "sounds/thrust.ogg", true);
}

BREADTH(sound_streams_mixed, 6) {
    play_loops(run, "sounds/music-1.ogg", true);
}

// Each is a short effect and 32 seconds of music.
BREADTH(loading_sounds, 1) {
    run->builds = true;
    orr_app *app = breadth_app(run);
    while (breadth_next(run)) {
        for (int i = 0; i < run->size; i++) {
            orr_sound_release(orr_sound_load(app, "sounds/shot.ogg"));
            orr_sound_release(orr_sound_load(app, "sounds/music-1.ogg"));
        }
    }
}
