// Tweens, timers and parallax layers, on a crowd of sprites.
#include "breadth/crowd.h"

BREADTH(tweens, 10000) {
    crowd *self = crowd_create(run, (crowd_desc){0});
    for (int i = 0; i < self->count; i++) {
        orr_tween_desc desc = {.ease = ORR_EASE_QUAD_IN_OUT, .repeat = -1, .yoyo = true};
        float seconds = orr_random_float(&run->random, 0.5f, 2);
        orr_tween_position(self->nodes[i], self->positions[crowd_any(self)], seconds, &desc);
    }
    crowd_play(self, NULL);
}

static void restart_some(crowd *self) {
    for (int i = 0; i < self->few; i++) {
        orr_node node = self->nodes[crowd_any(self)];
        orr_tween fade = orr_tween_alpha(node, 0.2f, 1, NULL);
        orr_tween_alpha(node, 1, 1, &(orr_tween_desc){.after = fade});
    }
}

BREADTH(tweens_starting_and_ending, 10000) {
    crowd *self = crowd_create(run, (crowd_desc){0});
    for (int i = 0; i < 120; i++) {
        restart_some(self);
        orr_scene_step(orr_node_scene(self->world), ORR_TICK);
    }
    crowd_play(self, restart_some);
}

static void pan(crowd *self) {
    orr_vec2 position = orr_vec2_polar((float)self->ticks / 60, 100);
    orr_camera_set_position(orr_node_scene(self->world), position);
}

BREADTH(parallax_layers, 100) {
    crowd *self = crowd_create(run, (crowd_desc){0});
    for (int i = 0; i < self->count; i++) {
        float factor = orr_random_float(&run->random, 0, 1);
        orr_node_set_parallax(self->nodes[i], (orr_vec2){factor, factor});
    }
    crowd_play(self, pan);
}
