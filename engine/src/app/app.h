// The app's insides, for the files of this folder and for the modules that need its renderer.
#ifndef ORR_APP_APP_H
#define ORR_APP_APP_H

#include "app/input.h"
#include "app/pointer.h"
#include "app/save.h"
#include "render/renderer.h"
#include "scene/store.h"

#include <orrery/app.h>

enum { ORR_TICKS_PER_SECOND = 60 };

/// What the command line adds to a descriptor.
typedef struct orr__launch {
    bool size_given;    ///< The target keeps its size, whatever a replay holds.
    bool lazy_graphics; ///< No offscreen context is made until something needs it.
    int64_t tick_limit;
    const char **flag_values; ///< One for each of the descriptor's flags; NULL if none was given.
} orr__launch;

typedef struct orr__flag_value {
    char *name;
    char *value; ///< NULL if it was not given.
} orr__flag_value;

struct orr_app {
    orr_app_desc desc; ///< With its defaults filled in. Its strings last only through creation.
    orr_scene *scene;
    ORR_ARRAY(orr__flag_value) flags;
    orr__input input;
    orr__pointer pointer;
    orr__save save;
    struct orr__tape *recording, *replay;

    struct orr__window *window;
    struct orr__offscreen *offscreen;
    orr__renderer *renderer;
    struct orr__inspector *inspector;
    int width, height;    ///< Of the target, in pixels. Either may be zero.
    orr_vec2 view_target; ///< The size of target that the logical screen was last made for.

    int64_t ticks, tick_limit;
    double due;        ///< The share of the next tick that has passed.
    float blend;       ///< Where the next picture stands between two ticks.
    double frame_time; ///< Seconds of game time since `frame` was last called.

    bool started;
    bool in_frame; ///< The `frame` callback is running.
    bool quitting, failed;
};

orr_app *orr__app_launch(const orr_app_desc *desc, const orr__launch *launch);

/// As `orr_app_destroy`; tells whether all went well, to the very end.
bool orr__app_finish(orr_app *app);

/// Whether the engine is calling the game, through any callback.
static inline bool orr__app_in_callback(const orr_app *app) {
    return app->scene->in_tick || app->scene->callback_depth > 0;
}

/// Reports a NULL app, or a call that a callback may not make.
bool orr__app_check_idle(const orr_app *app, const char *caller);

/// Makes the app's context current and gives its renderer; NULL if the app has no graphics.
orr__renderer *orr__app_renderer(orr_app *app);

/// Takes note that the target has a new size in pixels.
void orr__app_set_target(orr_app *app, int width, int height);

/// Gives the scene the logical size that goes with a target's size.
void orr__app_set_view(orr_app *app, orr_vec2 target);

/// Lets the view catch up with the target, unless a replay rules it. Only between ticks.
void orr__app_update_view(orr_app *app);

/// Where the logical screen lies on the target, which must have an area.
orr_area orr__app_viewport(const orr_app *app);

/// Runs the `frame` callback for a new picture, unless a replay rules it.
void orr__app_prepare_picture(orr_app *app);

/// Runs the `frame` callback, if there is one.
void orr__app_call_frame(orr_app *app, float dt);

/// Whether the target has an area, and is not minimised.
bool orr__app_visible(const orr_app *app);

#endif
