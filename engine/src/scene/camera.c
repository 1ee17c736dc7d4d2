// The camera. Its place, zoom and turn are the world container's own transform, so a game may mix
// its calls with moving that container. The point looked at is the pivot, which is subtracted
// before anything is scaled: that keeps the picture steady far from the origin.
#include <orrery/camera.h>

#include "core/hash.h"
#include "scene/camera.h"
#include "scene/edit.h"

#include <orrery/transform.h>

/// Hangs on the world container, so that clearing the scene resets it.
typedef struct camera {
    orr_scene *scene;
    bool driving; ///< It has set the world container's transform.
    bool aimed;   ///< It was given a place or has followed something, so it can glide from there.
    orr_vec2 center; ///< Where on the screen it last put the point looked at, without shake.
    orr_rect limits;

    orr_node target;
    orr_follow_desc follow;
    orr_vec2 target_position, target_velocity;

    float shake_pixels; ///< What is left of the shake.
    float shake_seconds;
    orr_vec2 shake_offset;  ///< On the screen, as the world container now stands.
    orr__nudge shake_nudge; ///< Shakes a world that the game scrolls itself.
} camera;

static void set_pixel_snap(orr_scene *scene, bool snap) {
    scene->pixel_snap = snap;
    orr__branch_touch(scene, ORR_WORLD_SLOT);
}

static void destroy_camera(orr_node world, void *data) {
    (void)world;
    set_pixel_snap(((camera *)data)->scene, false);
}

static const orr_kind camera_kind = {"camera", sizeof(camera), .destroy = destroy_camera};

static orr_vec2 screen_center(const orr_scene *scene) {
    return orr_vec2_scale(scene->view_size, 0.5f);
}

/// From offsets in the world to offsets on the screen.
static orr__affine to_screen(const orr_scene *scene) {
    orr__affine m = orr__affine_widen(orr_node_local_matrix(orr_scene_world(scene)));
    m.tx = m.ty = 0;
    return m;
}

static orr__affine from_screen(const orr_scene *scene) {
    orr__affine inverse;
    orr__affine_invert(to_screen(scene), &inverse);
    return inverse;
}

/// The point of the world that lies `offset` screen pixels from another.
static orr_vec2 offset_point(const orr_scene *scene, orr_vec2 from, orr_vec2 offset) {
    orr__affine m = from_screen(scene);
    m.tx = (double)from.x;
    m.ty = (double)from.y;
    return orr__affine_apply(m, offset);
}

static orr_vec2 point_under(const orr_scene *scene, orr_vec2 screen_point) {
    orr_node world = orr_scene_world(scene);
    orr_vec2 offset = orr_vec2_sub(screen_point, orr_node_position(world));
    return offset_point(scene, orr_node_pivot(world), offset);
}

orr_vec2 orr__scene_eye(const orr_scene *scene) {
    return point_under(scene, screen_center(scene));
}

static void shift_layers(orr_scene *scene) {
    orr__layers_moved(scene, ORR_WORLD_SLOT);
}

static float limit_axis(float at, float reach, float start, float length) {
    if (length <= 2 * reach) return start + length / 2;
    return orr_clamp(at, start + reach, start + length - reach);
}

static orr_vec2 within_limits(const camera *cam, orr_vec2 at) {
    orr_rect limits = cam->limits;
    if (limits.width == 0 && limits.height == 0) return at;
    orr_vec2 half = screen_center(cam->scene);
    orr__box screen = {-half.x, -half.y, half.x, half.y};
    orr__box view = orr__affine_box(from_screen(cam->scene), screen);
    return (orr_vec2){limit_axis(at.x, view.max_x, limits.x, limits.width),
                      limit_axis(at.y, view.max_y, limits.y, limits.height)};
}

static void look_at(camera *cam, orr_vec2 at, bool cut) {
    orr_scene *scene = cam->scene;
    orr_node world = orr_scene_world(scene);
    cam->center = screen_center(scene);
    scene->shifting_layers = true; // once is enough, at the end
    orr_node_set_pivot(world, within_limits(cam, at));
    // A camera at rest sets nothing, so that what is cached about the world stays valid.
    orr_vec2 place = orr_vec2_add(cam->center, cam->shake_offset);
    if (!orr__same_point(place, orr_node_position(world))) orr_node_set_position(world, place);
    // The first time, the pivot jumps, and poses with different pivots do not blend well.
    if (cut || !cam->driving) orr__node_snap(scene, ORR_WORLD_SLOT);
    cam->driving = true;
    scene->shifting_layers = false;
    shift_layers(scene);
}

static void aim_at(camera *cam, orr_vec2 at, bool cut) {
    cam->aimed = true;
    look_at(cam, at, cut);
}

/// Where the camera should look for `aim` to be within the margin.
static orr_vec2 goal_for(const camera *cam, orr_vec2 at, orr_vec2 aim) {
    float margin = cam->follow.margin;
    if (margin == 0) return aim;
    orr_vec2 half = screen_center(cam->scene);
    orr_vec2 slack = {orr__max(half.x - margin, 0), orr__max(half.y - margin, 0)};
    orr_vec2 seen = orr__affine_apply(to_screen(cam->scene), orr_vec2_sub(aim, at));
    orr_vec2 kept = {orr_clamp(seen.x, -slack.x, slack.x), orr_clamp(seen.y, -slack.y, slack.y)};
    return offset_point(cam->scene, at, orr_vec2_sub(seen, kept));
}

static void follow_target(camera *cam, uint32_t slot, orr_vec2 at, float dt) {
    orr_scene *scene = cam->scene;
    orr_vec2 position = orr_node_world_position(cam->target);
    bool jumped = orr__node_jumped(scene, slot);
    float own_dt = dt * orr__node_pace(scene, slot);
    // A paused target keeps its velocity, or a hit-stop would jerk the view back.
    if (own_dt > 0) {
        orr_vec2 moved = orr_vec2_sub(position, cam->target_position);
        cam->target_velocity = orr_vec2_scale(moved, jumped ? 0 : 1 / own_dt);
    }
    cam->target_position = position;

    orr_vec2 lead = orr_vec2_scale(cam->target_velocity, cam->follow.look_ahead);
    orr_vec2 goal = within_limits(cam, goal_for(cam, at, orr_vec2_add(position, lead)));
    float smoothing = cam->aimed ? cam->follow.smoothing : 0;
    if (smoothing > 0) goal = orr_vec2_lerp(goal, at, (float)orr__exp2((double)(-dt / smoothing)));
    aim_at(cam, goal, !cam->aimed || (jumped && smoothing == 0));
}

static void step_shake(camera *cam, float dt) {
    float angle = (float)(orr__mix(cam->scene->tick) >> 40) * 0x1p-24f * ORR_TAU;
    float left = orr__max(cam->shake_seconds - dt, 0);
    cam->shake_pixels *= left > 0 ? left / cam->shake_seconds : 0;
    cam->shake_seconds = left;
    cam->shake_offset = orr_vec2_polar(angle, cam->shake_pixels);
}

static camera *find_camera(const orr_scene *scene) {
    return orr_node_data(orr_scene_world(scene), &camera_kind);
}

void orr__scene_set_view(orr_scene *scene, orr_vec2 size) {
    scene->view_size = size;
    camera *cam = find_camera(scene);
    if (cam && cam->driving) {
        look_at(cam, orr_camera_position(scene), false);
    } else {
        shift_layers(scene);
    }
}

static void step_camera(orr_scene *scene, void *state, float dt) {
    (void)state;
    camera *cam = find_camera(scene);
    if (!cam) {
        shift_layers(scene);
        return;
    }
    orr_vec2 at = orr_camera_position(scene);
    step_shake(cam, dt);
    orr__ref target = orr__node_lookup(cam->target);
    if (target.scene && orr__node_space(scene, target.slot).in_world) {
        follow_target(cam, target.slot, at, dt);
    } else if (cam->driving) {
        look_at(cam, at, false);
    } else {
        orr_vec2 shift = orr__affine_undo_offset(to_screen(scene), cam->shake_offset);
        orr__nudge_node(orr_scene_world(scene), &cam->shake_nudge, shift);
        shift_layers(scene);
    }
}

const orr__system_type orr__camera_system = {ORR_SYSTEM_CAMERAS, sizeof(orr__layered), step_camera,
                                             NULL};

static camera *require_camera(orr_scene *scene, const char *caller) {
    if (!orr__check_pointer(scene, caller, "scene")) return NULL;
    camera *cam = find_camera(scene);
    if (cam || !orr__scene_system(scene, &orr__camera_system)) return cam;
    return orr_node_add_data(orr_scene_world(scene), &camera_kind, &(camera){.scene = scene});
}

void orr_camera_follow(orr_scene *scene, orr_node target, const orr_follow_desc *desc) {
    orr_follow_desc follow = desc ? *desc : (orr_follow_desc){0};
    camera *cam = require_camera(scene, __func__);
    if (!cam || !ORR_CHECK_AMOUNT(follow.margin) || !ORR_CHECK_AMOUNT(follow.smoothing) ||
        !ORR_CHECK_FLOAT(follow.look_ahead)) {
        return;
    }
    if (!ORR_IS_NULL(target)) {
        orr__ref ref = ORR_RESOLVE(target);
        if (!ref.scene) return;
        if (ref.scene != scene) {
            orr_error_report("%s: the target belongs to another scene", __func__);
            return;
        }
        if (!orr__branch_require(scene, ref.slot)) return; // which notes its teleports
        if (!ORR_SAME(target, cam->target)) {
            cam->target_position = orr_node_world_position(target);
            cam->target_velocity = (orr_vec2){0, 0};
        }
    }
    cam->target = target;
    cam->follow = follow;
}

orr_vec2 orr_camera_position(const orr_scene *scene) {
    if (!ORR_CHECK_POINTER(scene)) return (orr_vec2){0, 0};
    const camera *cam = find_camera(scene);
    orr_vec2 center = cam && cam->driving ? cam->center : screen_center(scene);
    return point_under(scene, cam ? orr_vec2_add(center, cam->shake_offset) : center);
}

void orr_camera_set_position(orr_scene *scene, orr_vec2 position) {
    camera *cam = require_camera(scene, __func__);
    if (cam && ORR_CHECK_VEC2(position)) aim_at(cam, position, false);
}

void orr_camera_teleport(orr_scene *scene, orr_vec2 position) {
    camera *cam = require_camera(scene, __func__);
    if (cam && ORR_CHECK_VEC2(position)) aim_at(cam, position, true);
}

float orr_camera_zoom(const orr_scene *scene) {
    return ORR_CHECK_POINTER(scene) ? fabsf(scene->now.scale[ORR_WORLD_SLOT].x) : 0;
}

/// Zooms about the point that lies `offset` from the centre of the screen.
static void zoom_about(camera *cam, float zoom, orr_vec2 offset, const char *caller) {
    if (!(zoom >= 1e-9f && zoom <= 1e9f)) {
        orr_error_report("%s: zoom must be between 1e-9 and 1e9", caller);
        return;
    }
    orr_scene *scene = cam->scene;
    orr_vec2 fixed = offset_point(scene, orr_camera_position(scene), offset);
    orr_node_set_scale(orr_scene_world(scene), (orr_vec2){zoom, zoom});
    look_at(cam, offset_point(scene, fixed, orr_vec2_scale(offset, -1)), false);
}

void orr_camera_set_zoom(orr_scene *scene, float zoom) {
    camera *cam = require_camera(scene, __func__);
    if (cam) zoom_about(cam, zoom, (orr_vec2){0, 0}, __func__);
}

void orr_camera_zoom_at(orr_scene *scene, float zoom, orr_vec2 global_point) {
    camera *cam = require_camera(scene, __func__);
    if (!cam || !ORR_CHECK_VEC2(global_point)) return;
    orr_vec2 center = orr_vec2_add(screen_center(scene), cam->shake_offset);
    zoom_about(cam, zoom, orr_vec2_sub(global_point, center), __func__);
}

float orr_camera_rotation(const orr_scene *scene) {
    return ORR_CHECK_POINTER(scene) ? 0 - scene->now.rotation[ORR_WORLD_SLOT] : 0;
}

void orr_camera_set_rotation(orr_scene *scene, float rotation) {
    camera *cam = require_camera(scene, __func__);
    if (!cam || !ORR_CHECK_FLOAT(rotation)) return;
    orr_vec2 at = orr_camera_position(scene);
    orr_node_set_rotation(orr_scene_world(scene), -rotation);
    look_at(cam, at, false);
}

void orr_camera_set_limits(orr_scene *scene, orr_rect limits) {
    camera *cam = require_camera(scene, __func__);
    if (!cam || !ORR_CHECK_RECT(limits) || !ORR_CHECK_AMOUNT(limits.width) ||
        !ORR_CHECK_AMOUNT(limits.height)) {
        return;
    }
    cam->limits = limits;
    look_at(cam, orr_camera_position(scene), false);
}

void orr_camera_shake(orr_scene *scene, float pixels, float seconds) {
    camera *cam = require_camera(scene, __func__);
    if (!cam || !ORR_CHECK_AMOUNT(pixels) || !ORR_CHECK_AMOUNT(seconds)) return;
    if (pixels > 0 && pixels < cam->shake_pixels) return;
    cam->shake_pixels = pixels;
    cam->shake_seconds = seconds;
}

void orr_camera_set_pixel_snap(orr_scene *scene, bool snap) {
    if (require_camera(scene, __func__)) set_pixel_snap(scene, snap);
}
