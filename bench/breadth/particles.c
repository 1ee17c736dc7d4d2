// Particles, with every option that costs time.
#include "breadth/breadth.h"

/// Shares `run->size` live particles, all in view, among some emitters.
static void play_emitters(breadth_run *run, int emitters, bool turning) {
    orr_app *app = breadth_app(run);
    orr_emitter_desc desc = {.rate = (float)run->size / (float)emitters / 1.5f,
                             .life = {1, 2},
                             .speed = {20, 120},
                             .spin = {0, turning ? 5 : 0},
                             .scale = {0.2f, 0.5f},
                             .growth = 1,
                             .area = {600, 200},
                             .gravity = {0, 30},
                             .drag = turning ? 0.5f : 0,
                             .node.position = {640, 340}};
    for (int i = 0; i < emitters; i++) orr_emitter_create(orr_app_world(app), &desc);
    for (int i = 0; i < 240; i++) orr_app_tick(app);
    breadth_play(run, NULL, NULL);
}

BREADTH(particles, 10000) {
    play_emitters(run, 1, false);
}

BREADTH(particles_turning_with_drag, 10000) {
    play_emitters(run, 1, true);
}

BREADTH(particles_a_thousand_to_an_emitter, 10000) {
    play_emitters(run, 1 + run->size / 1001, false);
}

BREADTH(particles_fifty_to_an_emitter, 10000) {
    play_emitters(run, run->size / 50, false);
}
