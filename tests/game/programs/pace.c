// game.pace times the game's frames in a window, with the autopilot flying, and prints a table.
#include "game.h"
#include "voyage/voyage.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WARM_UP = 20, FRAMES = 200, TICKS_BETWEEN = 6 };

static double now_ms(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_screen(orr_app *app, const char *name) {
    double times[FRAMES];
    for (int i = 0; i < WARM_UP; i++) orr_app_frame(app);
    for (int i = 0; i < FRAMES; i++) {
        for (int tick = 0; tick < TICKS_BETWEEN; tick++) orr_app_tick(app);
        double start = now_ms();
        orr_app_frame(app);
        times[i] = now_ms() - start;
    }
    qsort(times, FRAMES, sizeof *times, ascending);
    printf("| %s | %.1f ms | %.1f ms | %.1f ms |\n", name, times[FRAMES / 2],
           times[FRAMES * 95 / 100], times[FRAMES - 1]);
}

int main(void) {
    static const struct {
        const char *name;
        struct outing outing;
    } screens[] = {
        {"Voyage, first stage", {.mode = MODE_VOYAGE, .stage = 1}},
        {"Voyage, last stage", {.mode = MODE_VOYAGE, .stage = STAGE_COUNT}},
        {"The Belt", {.mode = MODE_BELT, .stage = 1}},
        {"The Shaft", {.mode = MODE_SHAFT, .stage = 1}},
        {"The Workshop", {.mode = MODE_WORKSHOP, .stage = 1}},
    };
    double start = now_ms();
    struct game game;
    orr_app_desc desc = game_describe(&game);
    desc.no_vsync = true;
    desc.seed = 1;
    orr_app *app = orr_app_create(&desc);
    if (!app) return 1;
    orr_app_frame(app);
    printf("The first frame took %.2f s.\n\n", (now_ms() - start) / 1e3);
    puts("| Screen | Median | 95th percentile | Longest |\n| --- | --- | --- | --- |");
    time_screen(app, "Title");
    game.autopilot = true;
    for (size_t i = 0; i < sizeof screens / sizeof *screens; i++) {
        game_go(&game, screens[i].outing);
        time_screen(app, screens[i].name);
    }
    orr_app_destroy(app);
    return 0;
}
