#include "look/flourish.h"

#include <stdarg.h>
#include <stdio.h>

enum { Z_EXPLOSION = 2, Z_FLOURISH, Z_WORDS };

void flourish_sparks(const struct art *art, orr_node world, orr_vec2 at, uint32_t rgb, int count) {
    orr_emitter_create(world, &(orr_emitter_desc){
                                  .image = art_image(art, "streak"),
                                  .burst = count,
                                  .life = {0.3f, 0.9f},
                                  .speed = {90, 240 + 7 * (float)count},
                                  .scale = {0.6f, 1.3f},
                                  .growth = -0.7f,
                                  .color = orr_rgb(rgb),
                                  .drag = 2.5f,
                                  .aligned = true,
                                  .destroy_at_end = true,
                                  .node = {.position = at, .z = Z_FLOURISH, .blend = ORR_BLEND_ADD},
                              });
}

void flourish_ring(orr_node world, orr_vec2 at, uint32_t rgb, float radius) {
    orr_node ring = orr_graphics_create(
        world, &(orr_node_desc){
                   .position = at, .scale = both(0.2f), .z = Z_FLOURISH, .blend = ORR_BLEND_ADD});
    for (int pass = 1; pass <= 3; pass++)
        orr_graphics_circle(ring, (orr_vec2){0, 0}, radius,
                            &(orr_style){.stroke = orr_rgba(rgb, 0.7f / (float)(pass * pass)),
                                         .width = 3 * (float)(pass * pass)});
    orr_tween_scale(ring, both(1), 0.7f, &(orr_tween_desc){.ease = ORR_EASE_CUBIC_OUT});
    orr_tween_alpha(ring, 0, 0.7f, &(orr_tween_desc){.destroy_at_end = true});
}

void flourish_words(orr_node world, orr_vec2 at, uint32_t rgb, const char *format, ...) {
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    orr_node words = orr_graphics_create(world, &(orr_node_desc){.position = at, .z = Z_WORDS});
    orr_node label = orr_text_create(words, &(orr_text_desc){.text = text,
                                                             .size = 25,
                                                             .anchor = ORR_ANCHOR_CENTER,
                                                             .node.tint = orr_rgb(rgb)});
    float width = orr_node_size(label).x + 24;
    orr_graphics_rounded_rect(words, (orr_rect){-width / 2, -18, width, 36}, 18,
                              &(orr_style){.fill = orr_rgba(NIGHT, 0.7f)});
    orr_tween_position(words, (orr_vec2){at.x, at.y - 36}, 1.6f,
                       &(orr_tween_desc){.ease = ORR_EASE_CUBIC_OUT});
    orr_tween_alpha(words, 0, 0.6f, &(orr_tween_desc){.delay = 1, .destroy_at_end = true});
}

static void hide(orr_node explosion, void *user) {
    (void)user;
    orr_node_set_visible(explosion, false);
}

orr_node explosion_create(const struct art *art, orr_node world) {
    return orr_animation_create(world,
                                &(orr_animation_desc){
                                    .clip = art->explosion,
                                    .repeat = ORR_REPEAT_ONCE,
                                    .stopped = true,
                                    .on_complete = hide,
                                    .node = {.name = "explosion", .z = Z_EXPLOSION, .hidden = true},
                                });
}

void explosion_play(orr_node explosion, orr_vec2 at) {
    orr_node_teleport(explosion, at);
    orr_node_set_visible(explosion, true);
    orr_animation_goto_and_play(explosion, 0);
}
