// `orr_run`: the standard flags, and the loop from start to exit status.
#include "app/app.h"
#include "app/flags.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_BAD_FLAG = 2 };

enum { HELP, HEADLESS, TICKS, SIZE, SEED, SCREENSHOT, RECORD, REPLAY, STANDARD_COUNT };

static const orr_flag standard_flags[STANDARD_COUNT + 1] = {
    [HELP] = {"help", NULL, "Show this list"},
    [HEADLESS] = {"headless", NULL, "Open no window, and run as fast as possible"},
    [TICKS] = {"ticks", "N", "Stop after N ticks, of which 60 make a second"},
    [SIZE] = {"size", "WxH", "The size of the window or the picture"},
    [SEED] = {"seed", "N", "Seed the game's random numbers"},
    [SCREENSHOT] = {"screenshot", "PNG", "Save a picture of the last tick"},
    [RECORD] = {"record", "FILE", "Keep the run in a file"},
    [REPLAY] = {"replay", "FILE", "Repeat a recorded run, with its seed and flags"},
};

/// Reads digits, with no sign or space, up to the character `end`; gives what follows, or NULL.
static const char *read_whole(const char *text, char end, uint64_t most, uint64_t *number) {
    if (*text < '0' || *text > '9') return NULL;
    char *rest = NULL;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    return errno == 0 && *number <= most && *rest == end ? rest + 1 : NULL;
}

static bool read_count(const char *const *values, int flag, uint64_t most, uint64_t *number) {
    if (read_whole(values[flag], '\0', most, number)) return true;
    return orr_error_report("--%s takes a whole number from 0 to %llu, not \"%s\"",
                            standard_flags[flag].name, (unsigned long long)most, values[flag]);
}

static bool read_size(const char *text, orr_app_desc *desc) {
    uint64_t width = 0;
    uint64_t height = 0;
    const char *rest = read_whole(text, 'x', ORR_MAX_IMAGE_SIDE, &width);
    if (!rest || !read_whole(rest, '\0', ORR_MAX_IMAGE_SIDE, &height) || !width || !height) {
        return orr_error_report("--size takes WxH, each from 1 to %d, not \"%s\"",
                                ORR_MAX_IMAGE_SIDE, text);
    }
    desc->window_width = (int)width;
    desc->window_height = (int)height;
    return true;
}

static bool apply_flags(const char *const *values, orr_app_desc *desc, orr__launch *launch) {
    uint64_t ticks = 0;
    if (values[TICKS] && !read_count(values, TICKS, INT64_MAX, &ticks)) return false;
    if (values[SEED] && !read_count(values, SEED, UINT64_MAX, &desc->seed)) return false;
    if (values[SEED]) desc->zero_seed = true;
    if (values[SIZE] && !read_size(values[SIZE], desc)) return false;
    if (values[HEADLESS] && desc->output == ORR_OUTPUT_WINDOW) desc->output = ORR_OUTPUT_OFFSCREEN;
    if (values[RECORD] && values[REPLAY]) {
        return orr_error_report("--record and --replay cannot be used together");
    }
    if (values[RECORD] || values[REPLAY]) {
        desc->record = values[RECORD];
        desc->replay = values[REPLAY];
    }
    launch->tick_limit = values[TICKS] ? (int64_t)ticks : -1;
    launch->size_given = values[SIZE];
    launch->lazy_graphics = !values[SCREENSHOT];
    return true;
}

static int play(const orr_app_desc *desc, const orr__launch *launch, const char *screenshot) {
    orr_app *app = orr__app_launch(desc, launch);
    if (!app) return EXIT_FAILURE;
    while (!app->quitting) {
        if (app->window) {
            orr_app_frame(app);
        } else {
            // All that a frame does but the drawing, so that the game runs as it would in a window.
            orr_app_tick(app);
            orr__app_prepare_picture(app);
        }
    }
    if (screenshot) {
        orr_image image = orr_app_screenshot(app);
        if (ORR_IS_NULL(image) || !orr_image_save(image, screenshot)) orr_app_fail(app);
    }
    return orr__app_finish(app) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int show_help(const char *program, const orr_app_desc *desc) {
    if (desc->title) printf("%s\n\n", desc->title);
    printf("Usage: %s [FLAGS]\n\n", program);
    orr__flags_print(desc->flags);
    orr__flags_print(standard_flags);
    return EXIT_SUCCESS;
}

int orr_run(int argc, char **argv, const orr_app_desc *desc) {
    orr_app_desc chosen = desc ? *desc : (orr_app_desc){0};
    const char *values[STANDARD_COUNT] = {0};
    orr__launch launch = {.flag_values = orr__alloc(orr__flag_count(chosen.flags), sizeof(char *))};
    if (!launch.flag_values) return EXIT_FAILURE;

    int status = EXIT_BAD_FLAG;
    orr__flag_set standard = {standard_flags, values};
    orr__flag_set own = {chosen.flags, launch.flag_values};
    if (orr__flags_read(argc, argv, standard, own) && apply_flags(values, &chosen, &launch)) {
        status =
            values[HELP] ? show_help(argv[0], &chosen) : play(&chosen, &launch, values[SCREENSHOT]);
    }
    orr__free(launch.flag_values);
    return status;
}
