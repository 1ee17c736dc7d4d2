// Particles, with every option that costs time.
#include "breadth/breadth.h"

typedef struct show {
    int emitters;
    bool turning, local;
    float screens; ///< The side of the area that the emitters are in. With zero, all are in view.
} show;

/// Shares `run->size` live particles among some emitters.
static void play_emitters(breadth_run *run, show plan) {
    orr_app *app = breadth_app(run);
    orr_emitter_desc desc = {.rate = (float)run->size / (float)plan.emitters / 1.5f,
                             .life = {1, 2},
                             .speed = {20, 120},
                             .spin = {0, plan.turning ? 5 : 0},
                             .scale = {0.2f, 0.5f},
                             .growth = 1,
                             .area = {600, 200},
                             .gravity = {0, 30},
                             .drag = plan.turning ? 0.5f : 0,
                             .local = plan.local,
                             .node.position = {640, 340}};
    for (int i = 0; i < plan.emitters; i++) {
        if (plan.screens > 0)
            desc.node.position = orr_vec2_scale(breadth_anywhere(run), plan.screens);
        orr_emitter_create(orr_app_world(app), &desc);
    }
    for (int i = 0; i < 240; i++) orr_app_tick(app);
    breadth_play(run, NULL, NULL);
}

BREADTH(particles, 10000) {
    play_emitters(run, (show){.emitters = 1});
}

BREADTH(particles_turning_with_drag, 10000) {
    play_emitters(run, (show){.emitters = 1, .turning = true});
}

BREADTH(particles_a_thousand_to_an_emitter, 10000) {
    play_emitters(run, (show){.emitters = 1 + run->size / 1001});
}

BREADTH(particles_fifty_to_an_emitter, 10000) {
    play_emitters(run, (show){.emitters = run->size / 50});
}

BREADTH(particles_off_screen, 10000) {
    play_emitters(run, (show){.emitters = run->size / 50, .screens = 30});
}

BREADTH(particles_off_screen_local, 10000) {
    play_emitters(run, (show){.emitters = run->size / 50, .local = true, .screens = 30});
}
