// Text: drawing it, changing it, zooming it, and loading fonts.
#include "breadth/breadth.h"

#include <stdlib.h>

extern const unsigned char orr__default_font[];
extern const size_t orr__default_font_size;

// A zoom runs through once before it is timed, which rasterises its few sizes.
enum { ZOOM_TICKS = 100 };

static orr_app *app_with_labels(breadth_run *run) {
    orr_app *app = breadth_app(run);
    for (int i = 0; i < run->size; i++) {
        orr_vec2 at = {orr_random_float(&run->random, 0, 1180),
                       orr_random_float(&run->random, 0, 700)};
        orr_text_create(orr_app_world(app),
                        &(orr_text_desc){.text = "Score 12345", .size = 16, .node.position = at});
    }
    return app;
}

BREADTH(text_still, 100) {
    orr_app *app = app_with_labels(run);
    while (breadth_next(run)) orr_app_frame(app);
}

BREADTH(text_changing_numbers, 100) {
    orr_app *app = app_with_labels(run);
    while (breadth_next(run)) {
        for (int i = 0; i < run->size; i++) {
            int score = orr_random_int(&run->random, 10000, 99999);
            orr_text_printf(orr_node_child(orr_app_world(app), i), "Score %d", score);
        }
        orr_app_frame(app);
    }
}

BREADTH(text_changing_words, 100) {
    static const char *const words[] = {"Approaching", "In orbit", "Out of fuel"};
    orr_app *app = app_with_labels(run);
    for (int turn = 0; breadth_next(run); turn++) {
        for (int i = 0; i < run->size; i++)
            orr_text_set_string(orr_node_child(orr_app_world(app), i), words[(turn + i) % 3]);
        orr_app_frame(app);
    }
}

BREADTH(text_zooming, 100) {
    orr_app *app = app_with_labels(run);
    for (int turn = -ZOOM_TICKS; turn < 0 || breadth_next(run); turn++) {
        float zoom = 0.5f + 0.5f * (float)((turn + ZOOM_TICKS) % ZOOM_TICKS) / ZOOM_TICKS;
        orr_node_set_scale(orr_app_world(app), (orr_vec2){zoom, zoom});
        orr_app_frame(app);
    }
}

// The size is the paragraph's length in bytes.
BREADTH(text_wrapping, 5000) {
    orr_app *app = breadth_app(run);
    char *string = calloc((size_t)run->size + 1, 1);
    for (int i = 0; string && i < run->size; i++)
        string[i] = (char)(i % 7 == 6 ? ' ' : orr_random_int(&run->random, 'a', 'z'));
    orr_node text = orr_text_create(orr_app_world(app), &(orr_text_desc){.text = string});
    free(string);
    for (int turn = 0; turn < 4 || breadth_next(run); turn++) {
        orr_text_set_wrap_width(text, (float)(600 + turn % 2));
        orr_app_frame(app);
    }
}

// Each is the built-in font's file, and measures one line before it is released.
BREADTH(loading_fonts, 2) {
    run->builds = true;
    orr_scene *scene = orr_app_scene(breadth_app(run));
    orr_font_desc file = {.bytes = orr__default_font, .byte_count = orr__default_font_size};
    while (breadth_next(run)) {
        for (int i = 0; i < run->size; i++) {
            orr_font font = orr_font_open(scene, &file);
            orr_text_measure(scene, &(orr_text_desc){.text = "Wind the Sky", .font = font});
            orr_font_release(font);
        }
    }
}
