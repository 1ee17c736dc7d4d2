// An app's life, and what it tells of itself.
#include "app/inspector.h"
#include "app/offscreen.h"
#include "app/replay.h"
#include "app/system.h"
#include "app/window.h"
#include "core/color.h"

#include <string.h>

static bool check_desc(const orr_app_desc *desc) {
    const char *caller = "orr_app_desc";
    if (desc->record && desc->replay) {
        return orr_error_report("%s: record and replay are both set", caller);
    }
    return orr__check_range(desc->width, 0, ORR_MAX_IMAGE_SIDE, caller, "width") &&
           orr__check_range(desc->height, 0, ORR_MAX_IMAGE_SIDE, caller, "height") &&
           orr__check_range(desc->window_width, 0, ORR_MAX_IMAGE_SIDE, caller, "window_width") &&
           orr__check_range(desc->window_height, 0, ORR_MAX_IMAGE_SIDE, caller, "window_height") &&
           orr__check_range((int)desc->scaling, 0, ORR_SCALING_WHOLE, caller, "scaling") &&
           orr__check_range((int)desc->output, 0, ORR_OUTPUT_NONE, caller, "output");
}

static orr_app_desc with_defaults(orr_app_desc desc) {
    if (!desc.title) desc.title = "Orrery";
    if (!desc.save_name) desc.save_name = desc.title;
    if (!desc.width) desc.width = 1280;
    if (!desc.height) desc.height = 720;
    if (!desc.window_width) desc.window_width = desc.width;
    if (!desc.window_height) desc.window_height = desc.height;
    if (!orr__color_is_set(desc.background)) desc.background = orr_rgb(0x202226);
    if (!desc.seed && !desc.zero_seed && desc.output == ORR_OUTPUT_WINDOW) {
        desc.seed = orr__clock_seed();
    }
    return desc;
}

static bool copy_flags(orr_app *app, const char *const *values) {
    const orr_flag *flags = app->desc.flags;
    for (size_t i = 0; flags && flags[i].name; i++) {
        if (!ORR_PUSH(app->flags, (orr__flag_value){0})) return false;
        orr__flag_value *flag = &app->flags.items[i];
        bool given = values && values[i];
        flag->name = orr__copy_string(flags[i].name);
        flag->value = given ? orr__copy_string(values[i]) : NULL;
        if (!flag->name || (given && !flag->value)) return false;
    }
    return true;
}

static bool create_scene(orr_app *app) {
    orr_vec2 view = {(float)app->desc.width, (float)app->desc.height};
    app->scene = orr_scene_create(&(orr_scene_desc){.seed = app->desc.seed, .view_size = view});
    if (!app->scene) return false;
    app->scene->app = app;
    orr__app_set_view(app, app->replay ? app->replay->first_target : view);
    if (app->desc.pixel_art) app->scene->images.default_filter = ORR_FILTER_NEAREST;
    return true;
}

static bool open_output(orr_app *app, bool lazily) {
    if (app->desc.output == ORR_OUTPUT_WINDOW) {
        return orr__window_open(app) && orr__app_renderer(app);
    }
    orr__app_set_target(app, app->desc.window_width, app->desc.window_height);
    return app->desc.output == ORR_OUTPUT_NONE || lazily || orr__app_renderer(app);
}

static void call(orr_app *app, void (*callback)(orr_app *app)) {
    if (!callback) return;
    orr__scene_enter(app->scene);
    callback(app);
    orr__scene_leave(app->scene);
}

static bool set_up(orr_app *app, const orr__launch *launch) {
    if (!orr__input_init(&app->input) || !copy_flags(app, launch->flag_values)) return false;
    if (app->desc.replay && !orr__replay_open(app, launch)) return false;
    if (!create_scene(app) || !open_output(app, launch->lazy_graphics)) return false;
    if (!orr__inspector_attach(app)) return false;
    if (!app->replay) orr__save_open(&app->save, &app->desc);
    return !app->desc.record || orr__recording_open(app);
}

orr_app *orr__app_launch(const orr_app_desc *desc, const orr__launch *launch) {
    orr_app *app = check_desc(desc) ? orr__alloc(1, sizeof *app) : NULL;
    if (!app) return NULL;
    app->desc = with_defaults(*desc);
    app->blend = 1;
    app->tick_limit = launch->tick_limit;
    if (!set_up(app, launch)) {
        orr__app_finish(app);
        return NULL;
    }
    app->started = true;
    app->quitting = app->tick_limit == 0;
    call(app, app->desc.start);
    if (app->replay) orr__replay_continue(app);
    return app;
}

orr_app *orr_app_create(const orr_app_desc *desc) {
    return orr__app_launch(desc ? desc : &(orr_app_desc){0}, &(orr__launch){.tick_limit = -1});
}

static void destroy_scene(orr_app *app) {
    // The nodes go first, while their destructors can still use the whole app.
    if (app->scene) orr_scene_clear(app->scene);
    if (app->renderer) orr__renderer_destroy(orr__app_renderer(app));
    app->renderer = NULL;
    app->desc.output = ORR_OUTPUT_NONE;
    if (app->scene) app->scene->app = NULL;
    orr_scene_destroy(app->scene);
}

bool orr__app_finish(orr_app *app) {
    if (app->started) call(app, app->desc.stop);
    destroy_scene(app);
    orr__save_flush(&app->save);
    orr__save_destroy(&app->save);
    orr__recording_close(app);
    orr__tape_close(app->replay);
    orr__window_close(app->window);
    orr__offscreen_destroy(app->offscreen);
    orr__pointer_destroy(&app->pointer);
    orr__input_destroy(&app->input);
    orr__free(app->inspector);
    for (uint32_t i = 0; i < app->flags.count; i++) {
        orr__free(app->flags.items[i].name);
        orr__free(app->flags.items[i].value);
    }
    orr__free(app->flags.items);
    bool succeeded = !app->failed;
    orr__free(app);
    return succeeded;
}

void orr_app_destroy(orr_app *app) {
    if (app && orr__app_check_idle(app, __func__)) orr__app_finish(app);
}

bool orr__app_check_idle(const orr_app *app, const char *caller) {
    if (!orr__check_pointer(app, caller, "app")) return false;
    if (!orr__app_in_callback(app)) return true;
    return orr_error_report("%s: called from one of the app's own callbacks", caller);
}

orr_scene *orr_app_scene(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? app->scene : NULL;
}

orr_node orr_app_world(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? orr_scene_world(app->scene) : (orr_node){0};
}

orr_node orr_app_root(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? orr_scene_root(app->scene) : (orr_node){0};
}

orr_app *orr_node_app(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->app : NULL;
}

void *orr_app_user(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? app->desc.user : NULL;
}

const char *orr_app_flag(const orr_app *app, const char *name) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(name)) return NULL;
    for (uint32_t i = 0; i < app->flags.count; i++) {
        if (strcmp(app->flags.items[i].name, name) == 0) return app->flags.items[i].value;
    }
    orr_error_report("%s: the descriptor has no flag called \"%s\"", __func__, name);
    return NULL;
}

orr_output orr_app_output(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? app->desc.output : ORR_OUTPUT_NONE;
}

orr_vec2 orr_app_view_size(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? app->scene->view_size : (orr_vec2){0};
}
