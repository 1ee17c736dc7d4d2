// Animated sprites, and loading atlases and images.
#include "breadth/breadth.h"

#include <stdio.h>

enum { FRAMES = 8, SIDE = 8 };

static orr_image blank(orr_app *app, int width, int height) {
    return orr_image_open(orr_app_scene(app), &(orr_image_desc){.width = width, .height = height});
}

/// At 60 frames a second, every sprite changes its image in every tick.
static orr_app *fill_with_animations(breadth_run *run, float fps) {
    orr_app *app = breadth_app(run);
    orr_image images[FRAMES];
    orr_image_cut_grid(blank(app, FRAMES * SIDE, SIDE),
                       &(orr_grid_desc){.width = SIDE, .height = SIDE}, images, FRAMES);
    orr_animation_desc desc = {.clip =
                                   orr_clip_create(&(orr_clip_desc){images, FRAMES, .fps = fps})};
    for (int i = 0; i < run->size; i++) {
        desc.node.position = breadth_anywhere(run);
        orr_node sprite = orr_animation_create(orr_app_world(app), &desc);
        orr_animation_goto_and_play(sprite, orr_random_int(&run->random, 0, FRAMES - 1));
        // A game makes its sprites at different times, so they change frame in different ticks.
        if (i % (run->size / 5 + 1) == 0) orr_app_tick(app);
    }
    return app;
}

BREADTH(animation_step_12fps, 10000) {
    orr_app *app = fill_with_animations(run, 12);
    while (breadth_next(run)) orr_app_tick(app);
}

BREADTH(animation_step_60fps, 10000) {
    orr_app *app = fill_with_animations(run, 60);
    while (breadth_next(run)) orr_app_tick(app);
}

BREADTH(animated_sprites, 10000) {
    orr_app *app = fill_with_animations(run, 60);
    while (breadth_next(run)) orr_app_frame(app);
}

static void write_atlas(const char *path, const char *page, int frames) {
    FILE *file = fopen(path, "w");
    if (!file) return; // opening the atlas then reports it
    fprintf(file, "{\"meta\": {\"image\": \"%s\"}, \"frames\": {", page);
    for (int i = 0; i < frames; i++) {
        fprintf(file,
                "%s\n\"run%d.png\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 6, \"h\": 6}, "
                "\"rotated\": false, \"trimmed\": true, \"sourceSize\": {\"w\": 8, \"h\": 8}, "
                "\"spriteSourceSize\": {\"x\": 1, \"y\": 1, \"w\": 6, \"h\": 6}}",
                i ? "," : "", i, i % FRAMES * SIDE);
    }
    fprintf(file, "}}\n");
    fclose(file);
}

BREADTH(load_atlas, 5000) {
    run->builds = true;
    orr_app *app = breadth_app(run);
    const char *page = breadth_path(run, "page.png");
    orr_image_save(blank(app, FRAMES * SIDE, SIDE), page);
    const char *path = breadth_path(run, "atlas.json");
    write_atlas(path, "page.png", run->size);
    while (breadth_next(run)) {
        orr_atlas atlas = orr_atlas_load(app, path);
        orr_atlas_clip(atlas, "run");
        orr_atlas_release(atlas);
    }
}

/// The size is in rows of 1024 pixels, of a gradient with some grain.
BREADTH(load_image, 100) {
    run->builds = true;
    orr_app *app = breadth_app(run);
    enum { WIDTH = 1024 };
    orr_image image = blank(app, WIDTH, run->size);
    for (int y = 0; y < run->size; y++) {
        uint8_t row[WIDTH * 4];
        for (int i = 0; i < WIDTH * 4; i++) {
            row[i] = (uint8_t)(i / 32 + y + orr_random_int(&run->random, 0, 3));
        }
        orr_image_write(image, (orr_area){0, y, WIDTH, 1}, row);
    }
    const char *path = breadth_path(run, "image.png");
    orr_image_save(image, path);
    while (breadth_next(run)) orr_image_release(orr_image_load(app, path));
}
