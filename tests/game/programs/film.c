// game.film FOLDER EVERY FROM [FLAGS] runs the game with its usual flags, and from tick FROM saves
// every EVERYth picture in FOLDER. scripts/make-pictures joins them into an animation.
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

static const char *folder;
static long every, from;
static void (*tick_game)(orr_app *app, float dt);

static void tick(orr_app *app, float dt) {
    long now = (long)orr_app_ticks(app);
    if (now >= from && (now - from) % every == 0) {
        char path[1024];
        snprintf(path, sizeof path, "%s/%06ld.png", folder, now);
        orr_image picture = orr_app_screenshot(app);
        if (!orr_image_save(picture, path)) orr_app_fail(app);
        orr_image_release(picture);
    }
    tick_game(app, dt);
}

int main(int argc, char **argv) {
    every = argc > 3 ? strtol(argv[2], NULL, 10) : 0;
    if (every < 1) {
        fprintf(stderr, "Usage: %s FOLDER EVERY FROM [FLAGS]\n", argv[0]);
        return 2;
    }
    folder = argv[1];
    from = strtol(argv[3], NULL, 10);
    struct game game;
    orr_app_desc desc = game_describe(&game);
    tick_game = desc.tick;
    desc.tick = tick;
    argv[3] = argv[0];
    return orr_run(argc - 3, argv + 3, &desc);
}
