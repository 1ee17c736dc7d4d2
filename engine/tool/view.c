// orrery view FILE
#include "core/file.h"
#include "tool.h"

#include <math.h>

#define LEAST_ZOOM 0.002f
#define MOST_ZOOM 256.0f
#define BAR_HEIGHT 32.0f

typedef struct viewer {
    const file_kind *kind;
    const char *path;
    orr_node contents;
    orr_node bar, status;
    orr_vec2 pointer; ///< Where it was a tick ago.
    bool paused;
} viewer;

static float limit_zoom(float zoom) {
    return fminf(fmaxf(zoom, LEAST_ZOOM), MOST_ZOOM);
}

/// Small art is enlarged by a whole number, so that its pixels stay even.
static void fit(orr_app *app, const viewer *view) {
    orr_rect bounds = orr_node_local_bounds(view->contents);
#if ORR_WITH_MAPS
    // A repeating image layer makes a map's bounds all but endless.
    if (view->kind == &map_kind && orr_node_child_count(view->contents) > 0) {
        bounds = orr_map_describe(orr_node_child(view->contents, 0)).frame;
    }
#endif
    orr_vec2 screen = orr_app_view_size(app);
    float zoom = 0.94f * fminf(screen.x / bounds.width, (screen.y - BAR_HEIGHT) / bounds.height);
    zoom = limit_zoom(zoom > 1 ? floorf(zoom) : zoom);
    orr_camera_set_zoom(orr_app_scene(app), zoom);
    orr_camera_teleport(orr_app_scene(app),
                        (orr_vec2){bounds.x + bounds.width / 2,
                                   bounds.y + (bounds.height + BAR_HEIGHT / zoom) / 2});
}

static void steer(orr_app *app, viewer *view, float dt) {
    orr_scene *scene = orr_app_scene(app);
    orr_vec2 pointer = orr_pointer_global_position(app);
    const float key_speed = 900;
    orr_vec2 shift = {orr_key_axis(app, ORR_KEY_LEFT, ORR_KEY_RIGHT) * key_speed * dt,
                      orr_key_axis(app, ORR_KEY_UP, ORR_KEY_DOWN) * key_speed * dt};
    if (orr_key_held(app, ORR_MOUSE_LEFT) && !orr_key_pressed(app, ORR_MOUSE_LEFT)) {
        shift = orr_vec2_sub(view->pointer, pointer);
    }
    view->pointer = pointer;
    float zoom = orr_camera_zoom(scene);
    orr_camera_set_position(
        scene, orr_vec2_add(orr_camera_position(scene), orr_vec2_scale(shift, 1 / zoom)));

    zoom = limit_zoom(zoom * exp2f(orr_key_axis(app, ORR_KEY_MINUS, ORR_KEY_EQUAL) * 2 * dt));
    orr_camera_set_zoom(scene, orr_key_pressed(app, ORR_KEY_1) ? 1 : zoom);
    float notches = orr_pointer_wheel(app).y;
    if (notches != 0) orr_camera_zoom_at(scene, limit_zoom(zoom * exp2f(notches / 4)), pointer);
}

#if ORR_WITH_TEXT
static void add_status(orr_app *app, viewer *view) {
    const uint8_t shade[4] = {16, 16, 20, 230};
    orr_image fill = orr_image_open(orr_app_scene(app),
                                    &(orr_image_desc){.width = 1, .height = 1, .pixels = shade});
    view->bar = orr_sprite_create(
        orr_app_root(app), &(orr_sprite_desc){.image = fill, .anchor = ORR_ANCHOR_BOTTOM_LEFT});
    view->status =
        orr_text_create(orr_app_root(app), &(orr_text_desc){.size = 15, .anchor = ORR_ANCHOR_LEFT});
}

static void update_status(orr_app *app, const viewer *view) {
    orr_vec2 screen = orr_app_view_size(app);
    orr_node_teleport(view->bar, (orr_vec2){0, screen.y});
    orr_node_set_scale(view->bar, (orr_vec2){screen.x, BAR_HEIGHT});
    orr_node_teleport(view->status, (orr_vec2){12, screen.y - BAR_HEIGHT / 2});
    orr_node under = orr_node_pick(view->contents, view->pointer);
    orr_text_printf(view->status,
                    "Drag: pan   ·   Wheel: zoom (%.0f%%)   ·   F: fit   ·   1: actual size   ·   "
                    "Space: %s        %s",
                    (double)orr_camera_zoom(orr_app_scene(app)) * 100,
                    view->paused ? "play" : "pause",
                    ORR_IS_NULL(under) ? "" : orr_node_name(under));
}
#else
#define add_status(app, view) ((void)0)
#define update_status(app, view) ((void)0)
#endif

static void start(orr_app *app) {
    viewer *view = orr_app_user(app);
    view->contents = orr_container_create(orr_app_world(app), NULL);
    if (!view->kind->show(view->contents, view->path)) orr_app_fail(app);
    fit(app, view);
    add_status(app, view);
}

static void tick(orr_app *app, float dt) {
    viewer *view = orr_app_user(app);
    if (orr_key_pressed(app, ORR_KEY_ESCAPE)) orr_app_quit(app);
    if (orr_key_pressed(app, ORR_KEY_F)) fit(app, view);
    if (orr_key_pressed(app, ORR_KEY_SPACE)) {
        view->paused = !view->paused;
        orr_node_set_time_scale(view->contents, view->paused ? 0 : 1);
    }
    steer(app, view, dt);
    update_status(app, view);
}

int run_view(const request *asked) {
    viewer view = {.kind = kind_of_file(asked->path), .path = asked->path};
    if (!view.kind) return STATUS_FAILED;
    return orr_run(asked->argc, asked->argv,
                   &(orr_app_desc){.title = orr__path_name(asked->path),
                                   .scaling = ORR_SCALING_EXPAND,
                                   .background = orr_rgb(0x4A4D57),
                                   .user = &view,
                                   .start = start,
                                   .tick = tick});
}
