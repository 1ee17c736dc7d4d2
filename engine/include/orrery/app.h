/// The app: a window or an offscreen target, the loop, and one scene.
#ifndef ORRERY_APP_H
#define ORRERY_APP_H

#include <orrery/atlas.h>
#include <orrery/color.h>
#include <orrery/image.h>
#include <orrery/scene.h>

ORR_BEGIN

/// Where an app draws.
typedef enum orr_output {
    ORR_OUTPUT_WINDOW,
    ORR_OUTPUT_OFFSCREEN, ///< The same picture with no window; on Linux, with no display.
    ORR_OUTPUT_NONE,      ///< No graphics at all.
} orr_output;

/// How the logical screen meets a window of another size.
typedef enum orr_scaling {
    ORR_SCALING_FIT,    ///< As large as fits, with bars.
    ORR_SCALING_EXPAND, ///< As large as fits; the logical screen then grows to leave no bars.
    ORR_SCALING_WHOLE,  ///< The largest whole multiple that fits, with bars.
} orr_scaling;

/// A command-line flag of the game's own.
typedef struct orr_flag {
    const char *name;  ///< Without the dashes. A NULL name ends a list.
    const char *value; ///< What `--help` calls its value; NULL for a flag that takes none.
                       ///< A list such as "easy|hard" allows only those words.
    const char *help;
} orr_flag;

/// How to make an app. Every field is optional.
typedef struct orr_app_desc {
    const char *title;
    int width, height;               ///< The logical screen; 1280 by 720 if zero.
    int window_width, window_height; ///< The window or offscreen target; the logical size if zero.
    orr_scaling scaling;
    orr_color background; ///< A dark grey if not set.
    orr_output output;
    bool fullscreen;
    bool no_vsync;         ///< Draws as many frames as the machine can.
    bool pixel_art;        ///< Images default to nearest filtering.
    uint64_t seed;         ///< If zero: the clock's in a window, and zero otherwise.
    bool zero_seed;        ///< Takes a `seed` of zero literally in a window too.
    const char *save_name; ///< Names the folder for saves; the title if NULL.
    const char *save_path; ///< A file to save to instead, which an app with no window uses too.
    const char *record;    ///< A file to record the run to, as `--record` does.
    const char *replay;    ///< A recording to repeat, as `--replay` does.
    bool no_inspector;     ///< Otherwise F12 opens it, and changed assets reload.
    const orr_flag *flags;
    void *user;
    void (*start)(orr_app *app);
    void (*tick)(orr_app *app, float dt);  ///< 60 times a second, before the scene's own step.
    void (*frame)(orr_app *app, float dt); ///< Before each picture; its changes are not smoothed.
    void (*stop)(orr_app *app);            ///< Before the scene is destroyed.
} orr_app_desc;

/// What the latest picture took.
typedef struct orr_stats {
    int draw_calls;
    int quads;
    int pages; ///< Textures that hold images.
} orr_stats;

/// Reads the standard flags and the game's, then runs the app until it quits. Returns the exit
/// status: 0, 1 if it failed, or 2 for a bad flag. With no window, it calls `frame` after each tick
/// but draws only the screenshots.
int orr_run(int argc, char **argv, const orr_app_desc *desc);

/// Makes an app and calls `start`, for a program with a loop of its own. NULL on failure.
orr_app *orr_app_create(const orr_app_desc *desc);

/// One turn of the loop: takes input, runs the ticks that are due, draws and shows the picture.
/// With no window it runs exactly one tick. Gives false once the app should end.
bool orr_app_frame(orr_app *app);

/// Runs the ticks that `seconds` more of game time make due, with no clock and no drawing.
/// What is left over says how far between two ticks the next `orr_app_draw` stands.
void orr_app_advance(orr_app *app, double seconds);

/// Runs exactly one tick. The next `orr_app_draw` shows its result exactly.
void orr_app_tick(orr_app *app);

/// Calls `frame` and draws the scene, without showing it or waiting for the GPU.
void orr_app_draw(orr_app *app);

/// Calls `stop`, and frees the app and its scene. NULL is ignored. This and the four calls above
/// are refused in the app's own callbacks.
void orr_app_destroy(orr_app *app);

/// Ends the loop after the current tick, with an exit status of 0.
void orr_app_quit(orr_app *app);

/// Ends the loop after the current tick, with an exit status of 1.
void orr_app_fail(orr_app *app);

/// The app's scene.
orr_scene *orr_app_scene(const orr_app *app);

/// The scene's world container: the parent for what scrolls.
orr_node orr_app_world(const orr_app *app);

/// The scene's root: the parent for what stays put on the screen.
orr_node orr_app_root(const orr_app *app);

/// The app that owns a node's scene, or NULL. It gives a kind's tick its input.
orr_app *orr_node_app(orr_node node);

/// The descriptor's `user`.
void *orr_app_user(const orr_app *app);

/// The value given for one of the game's flags: "" if it takes none, and NULL if it was not given.
/// A name that is not among the descriptor's `flags` is reported.
const char *orr_app_flag(const orr_app *app, const char *name);

/// Where the app draws. A game that acts on this does not replay alike with and without a window.
orr_output orr_app_output(const orr_app *app);

/// The size of the logical screen.
orr_vec2 orr_app_view_size(const orr_app *app);

/// How many ticks have finished.
int64_t orr_app_ticks(const orr_app *app);

/// Resizes the window or the offscreen target. A target with no area is not drawn to.
/// A window follows in a later frame. The logical screen never changes during a callback.
void orr_app_resize(orr_app *app, int width, int height);

/// Whether the window fills a monitor; with no window, whether it was asked to.
bool orr_app_fullscreen(const orr_app *app);

/// Fills the monitor, or returns to the window's former place.
void orr_app_set_fullscreen(orr_app *app, bool fullscreen);

/// Sets the colour behind the scene.
void orr_app_set_background(orr_app *app, orr_color background);

/// Counters of the latest picture.
orr_stats orr_app_stats(const orr_app *app);

/// Draws the latest tick exactly, and returns the whole target as a new image to release.
/// It leaves out the inspector's panel.
orr_image orr_app_screenshot(orr_app *app);

/// As `orr_app_screenshot`, but of the picture that `orr_app_draw` would draw now, between ticks.
orr_image orr_app_capture(orr_app *app);

/// `orr_image_open` for a file, in the app's scene.
orr_image orr_image_load(orr_app *app, const char *path);

/// `orr_atlas_open` for a file, in the app's scene.
orr_atlas orr_atlas_load(orr_app *app, const char *path);

ORR_END

#endif
