// Vector figures and panels.
#include "breadth/crowd.h"

#include <stdlib.h>

static void add_figure(orr_node graphics, orr_vec2 at, int kind) {
    orr_style style = {.fill = orr_rgb(0x4060A0)};
    switch (kind % 4) {
    case 0: orr_graphics_circle(graphics, at, 8, &style); break;
    case 1: orr_graphics_rect(graphics, (orr_rect){at.x, at.y, 20, 12}, &style); break;
    case 2: orr_graphics_line(graphics, at, orr_vec2_add(at, (orr_vec2){30, 11}), NULL); break;
    default: orr_graphics_arc(graphics, at, 12, 0, 2, &(orr_style){.width = 3}); break;
    }
}

BREADTH(figures_turning, 500) {
    orr_app *app = breadth_app(run);
    for (int i = 0; i < run->size; i++) {
        orr_node_desc desc = {.position = breadth_anywhere(run)};
        orr_node node = orr_graphics_create(orr_app_world(app), &desc);
        add_figure(node, (orr_vec2){0, 0}, i);
        orr_tween_rotation(node, ORR_TAU, 2, &(orr_tween_desc){.repeat = -1});
    }
    breadth_play(run, NULL, NULL);
}

BREADTH(figures_redrawn, 500) {
    orr_app *app = breadth_app(run);
    orr_node node = orr_graphics_create(orr_app_world(app), NULL);
    while (breadth_next(run)) {
        orr_graphics_clear(node);
        for (int i = 0; i < run->size; i++) add_figure(node, breadth_anywhere(run), i);
        orr_app_frame(app);
    }
}

/// A landscape of `size` jagged corners, filled and stroked anew for each frame.
BREADTH(concave_polygon, 1000) {
    orr_app *app = breadth_app(run);
    orr_node node = orr_graphics_create(orr_app_world(app), NULL);
    orr_vec2 *points = calloc((size_t)run->size, sizeof *points);
    if (!points) return;
    for (int i = 0; i < run->size; i++) {
        points[i] = (orr_vec2){8 * (float)i, orr_random_float(&run->random, 300, 340)};
    }
    points[0].y = points[run->size - 1].y = 720;
    orr_style style = {.fill = orr_rgb(0x4060A0), .stroke = orr_rgb(0xFFFFFF), .width = 2};
    while (breadth_next(run)) {
        orr_graphics_clear(node);
        orr_graphics_polygon(node, points, run->size, &style);
        orr_app_frame(app);
    }
    free(points);
}

BREADTH(tiling_sprites, 1000) {
    orr_app *app = breadth_app(run);
    orr_tiling_desc desc = {crowd_image(run), .size = {200, 100}, .offset = {3, 5}};
    for (int i = 0; i < run->size; i++) {
        desc.node.position = breadth_anywhere(run);
        orr_tiling_create(orr_app_world(app), &desc);
    }
    breadth_play(run, NULL, NULL);
}

BREADTH(nine_slices, 1000) {
    orr_app *app = breadth_app(run);
    orr_nine_slice_desc desc = {crowd_image(run), .size = {200, 100}};
    for (int i = 0; i < run->size; i++) {
        desc.node.position = breadth_anywhere(run);
        orr_nine_slice_create(orr_app_world(app), &desc);
    }
    breadth_play(run, NULL, NULL);
}
