// The target, where the logical screen lies on it, and drawing to it.
#include "app/inspector.h"
#include "app/offscreen.h"
#include "app/replay.h"
#include "app/window.h"
#include "scene/camera.h"

/// A window and an offscreen context cannot both be current, and neither gives way by itself.
static bool bind_offscreen(orr__offscreen *offscreen) {
    if (orr__offscreen_bind(offscreen)) return true;
    orr__window_unbind();
    return orr__offscreen_bind(offscreen);
}

static orr__renderer *bind_renderer(orr_app *app) {
    if (!app->window && !app->offscreen) app->offscreen = orr__offscreen_create();
    if (!app->window && !app->offscreen) return NULL;
    if (!(app->window ? orr__window_bind(app->window) : bind_offscreen(app->offscreen))) {
        orr_error_report("cannot use the app's OpenGL context; another thread may have it");
        return NULL;
    }
    if (!app->renderer) {
        orr__gl_loader *loader = app->window ? orr__window_function : orr__offscreen_function;
        app->renderer = orr__renderer_create(app->scene, loader);
    }
    return app->renderer;
}

orr__renderer *orr__app_renderer(orr_app *app) {
    if (app->desc.output == ORR_OUTPUT_NONE) return NULL;
    orr__renderer *renderer = bind_renderer(app);
    if (!renderer) orr_app_fail(app);
    return renderer;
}

bool orr__app_visible(const orr_app *app) {
    return app->width > 0 && app->height > 0 && !(app->window && app->window->minimised);
}

void orr__app_set_view(orr_app *app, orr_vec2 target) {
    orr_vec2 view = {(float)app->desc.width, (float)app->desc.height};
    if (app->desc.scaling == ORR_SCALING_EXPAND) {
        view = (orr_vec2){orr__max(view.x, view.y * target.x / target.y),
                          orr__max(view.y, view.x * target.y / target.x)};
    }
    orr__scene_set_view(app->scene, view);
    app->view_target = target;
}

void orr__app_update_view(orr_app *app) {
    orr_vec2 target = {(float)app->width, (float)app->height};
    if (app->replay || app->width <= 0 || app->height <= 0) return;
    if (target.x == app->view_target.x && target.y == app->view_target.y) return;
    orr__app_set_view(app, target);
    orr__recording_add(app, (orr__record){.event = {ORR_RECORD_VIEW, .value = target}});
}

void orr__app_set_target(orr_app *app, int width, int height) {
    app->width = width;
    app->height = height;
    // A replay can only repeat a change of view that came between two calls of the game.
    if (!orr__app_in_callback(app)) orr__app_update_view(app);
}

orr_area orr__app_viewport(const orr_app *app) {
    double view_width = (double)app->scene->view_size.x;
    double view_height = (double)app->scene->view_size.y;
    double scale = fmin(app->width / view_width, app->height / view_height);
    if (app->desc.scaling == ORR_SCALING_WHOLE && scale > 1) scale = floor(scale);
    int width = (int)fmax(1, round(view_width * scale));
    int height = (int)fmax(1, round(view_height * scale));
    return (orr_area){(app->width - width) / 2, (app->height - height) / 2, width, height};
}

void orr_app_resize(orr_app *app, int width, int height) {
    if (!ORR_CHECK_POINTER(app)) return;
    int least = app->window ? 1 : 0;
    if (!ORR_CHECK_RANGE(width, least, ORR_MAX_IMAGE_SIDE)) return;
    if (!ORR_CHECK_RANGE(height, least, ORR_MAX_IMAGE_SIDE)) return;
    if (app->window) {
        orr__window_resize(app, width, height);
    } else {
        orr__app_set_target(app, width, height);
    }
}

void orr__app_call_frame(orr_app *app, float dt) {
    if (!app->desc.frame) return;
    orr__scene_enter(app->scene);
    app->in_frame = true;
    app->desc.frame(app, dt);
    app->in_frame = false;
    orr__scene_leave(app->scene);
}

void orr__app_prepare_picture(orr_app *app) {
    if (!app->desc.frame || app->replay || orr__app_in_callback(app)) return;
    float dt = (float)app->frame_time;
    app->frame_time = 0;
    orr__event frame = {ORR_RECORD_FRAME, .value = app->input.newest_pointer};
    orr__recording_add(app, (orr__record){.event = frame, .dt = dt});
    orr__app_call_frame(app, dt);
}

static bool draw(orr_app *app, float blend, bool offscreen) {
    orr__renderer *renderer = orr__app_renderer(app);
    return renderer && orr__renderer_draw(renderer, &(orr__picture){
                                                        .width = app->width,
                                                        .height = app->height,
                                                        .viewport = orr__app_viewport(app),
                                                        .logical_size = app->scene->view_size,
                                                        .background = app->desc.background,
                                                        .blend = blend,
                                                        .offscreen = offscreen,
                                                    });
}

void orr_app_draw(orr_app *app) {
    if (!orr__app_check_idle(app, __func__)) return;
    orr__app_prepare_picture(app);
    orr__inspector_refresh(app);
    if (orr__app_visible(app)) draw(app, app->blend, !app->window);
}

static orr_image photograph(orr_app *app, float blend, const char *caller) {
    if (app->desc.output == ORR_OUTPUT_NONE) {
        orr_error_report("%s: the app has no graphics", caller);
        return (orr_image){0};
    }
    orr__app_prepare_picture(app);
    if (app->width <= 0 || app->height <= 0) {
        orr_error_report("%s: the target has no area", caller);
        return (orr_image){0};
    }
    if (!draw(app, blend, true)) return (orr_image){0};
    orr__sheet *sheet = orr__sheet_create(app->width, app->height);
    if (!sheet) return (orr_image){0};
    orr__renderer_read(app->renderer, sheet->pixels);
    orr__image whole = orr__image_of_sheet(sheet);
    orr_image image = orr__image_add(app->scene, &whole);
    orr__sheet_release(sheet);
    return image;
}

orr_image orr_app_screenshot(orr_app *app) {
    if (!ORR_CHECK_POINTER(app)) return (orr_image){0};
    orr__inspector_conceal(app);
    return photograph(app, 1, __func__);
}

orr_image orr_app_capture(orr_app *app) {
    if (!ORR_CHECK_POINTER(app)) return (orr_image){0};
    orr__inspector_refresh(app);
    return photograph(app, app->blend, __func__);
}

void orr_app_set_background(orr_app *app, orr_color background) {
    if (ORR_CHECK_POINTER(app)) app->desc.background = background;
}

orr_stats orr_app_stats(const orr_app *app) {
    if (!ORR_CHECK_POINTER(app) || !app->renderer) return (orr_stats){0};
    return orr__renderer_stats(app->renderer);
}
