// The calls on scenes, nodes, kinds, tweens and cameras, and the arithmetic.
#include "api/values.h"

static void tick_kind(orr_node node, void *data, float dt) {
    (void)dt;
    on_node(node, NULL);
    ++*(int *)data; // It lasts, whatever became of the node.
}

static void destroy_kind(orr_node node, void *data) {
    if (bed.react) bed.react(node);
    ++*(int *)data;
}

static const orr_kind KINDS[] = {{"one", sizeof(int), tick_kind, destroy_kind},
                                 {"two", sizeof(int), tick_kind, destroy_kind}};

static const orr_kind *kind(void) {
    return REQUIRED(&KINDS[flag()]);
}

static const orr_node *nodes(void) {
    static orr_node list[FEW];
    orr_node picked = node();
    for (int i = 0; i < FEW; i++) list[i] = picked;
    return REQUIRED(list);
}

static void make_scene(void *made) {
    *(orr_scene **)made = orr_scene_create(NULL);
}

/// The bed's own if no app holds it.
static orr_scene *scene_to_destroy(void) {
    if (SPOIL(ODD) == 0) return NULL;
    if (bed.scene != orr_app_scene(bed.app)) {
        bed.scene_doomed = true;
        return bed.scene;
    }
    orr_scene *made = NULL;
    if (SPOIL(WRONG_KIND) == 0) return bed.scene;
    aside(make_scene, &made);
    return made;
}

static void list_scenes(void) {
    if (is_due((call){.name = "orr_scene_create"})) {
        orr_scene_destroy(
            orr_scene_create(MAYBE_DESC(orr_scene_desc, .view_size = {amount(900), amount(900)})));
    }
    CALL(orr_scene_destroy, scene_to_destroy());
    CALL(orr_scene_root, scene());
    CALL(orr_scene_world, scene());
    CALL(orr_scene_step, scene(), amount(0.1f));
    CALL(orr_scene_clear, scene());
    CALL(orr_scene_node_count, scene());
    CALL(orr_scene_random, scene());
    CALL(orr_scene_view_size, scene());
    CALL(orr_scene_hash, scene());
    CALL(orr_node_add_data, node(), kind(), OPTIONAL(&(int){0}));
    CALL(orr_node_data, node(), kind());
    CALL(orr_node_remove_data, node(), kind());
    CALL(orr_kind_next, scene(), kind(), DESC(orr_each, .data = NULL));
    CALL(orr_kind_count, scene(), kind());
}

static void list_nodes(void) {
    MAKE(CONTAINER, orr_container_create, parent(), OPTIONAL((orr_node_desc[]){node_desc()}));
    CALL(orr_node_destroy, node());
    QUIET(NO_HANDLE, orr_node_alive, node());
    CALL(orr_node_scene, node());
    CALL(orr_node_position, node());
    CALL(orr_node_set_position, node(), point());
    CALL(orr_node_teleport, node(), point());
    CALL(orr_node_rotation, node());
    CALL(orr_node_set_rotation, node(), number(-7, 7));
    CALL(orr_node_rotate, node(), number(-7, 7));
    CALL(orr_node_scale, node());
    CALL(orr_node_set_scale, node(), stretch());
    CALL(orr_node_skew, node());
    CALL(orr_node_set_skew, node(), stretch());
    CALL(orr_node_pivot, node());
    CALL(orr_node_set_pivot, node(), point());
    CALL(orr_node_tint, node());
    CALL(orr_node_set_tint, node(), color());
    CALL(orr_node_global_tint, node());
    CALL(orr_node_alpha, node());
    CALL(orr_node_set_alpha, node(), number(0, 1));
    CALL(orr_node_global_alpha, node());
    CALL(orr_node_visible, node());
    CALL(orr_node_set_visible, node(), flag());
    CALL(orr_node_z, node());
    CALL(orr_node_set_z, node(), number(-1, 1));
    CALL(orr_node_blend, node());
    CALL(orr_node_set_blend, node(), option(ORR_BLEND_SCREEN + 1));
    CALL(orr_node_name, node());
    CALL(orr_node_set_name, node(), maybe_text("other"));
    CALL(orr_node_time_scale, node());
    CALL(orr_node_set_time_scale, node(), amount(4));
}

static const orr_vec2 *pairs(orr_vec2 pair) {
    static orr_vec2 list[FEW];
    for (int i = 0; i < FEW; i++) list[i] = pair;
    return REQUIRED(list);
}

static const float *numbers(float value) {
    static float list[FEW];
    for (int i = 0; i < FEW; i++) list[i] = value;
    return REQUIRED(list);
}

static void list_batches(void) {
    static const orr_color tints[FEW] = {{.r = 255, .a = 255, .set = true}};
    CALL(orr_nodes_set_positions, nodes(), pairs(point()), length());
    CALL(orr_nodes_set_scales, nodes(), pairs(stretch()), length());
    CALL(orr_nodes_set_rotations, nodes(), numbers(number(0, 1)), length());
    CALL(orr_nodes_set_alphas, nodes(), numbers(number(0, 1)), length());
    CALL(orr_nodes_set_tints, nodes(), REQUIRED(tints), length());
}

static void add_child(void *node) {
    if (orr_node_alive(*(orr_node *)node)) orr_container_create(*(orr_node *)node, NULL);
}

static orr_node node_with_child(void) {
    orr_node picked = node();
    aside(add_child, &picked);
    return picked;
}

static void list_tree(void) {
    CALL(orr_node_parent, node());
    CALL(orr_node_child_count, node());
    CALL(orr_node_child, node_with_child(), choice(1));
    CALL(orr_node_index, node());
    CALL(orr_node_add_child, node(), node());
    CALL(orr_node_insert_child, node(), node(), choice(1));
    CALL(orr_node_reparent, node(), node());
    CALL(orr_node_detach, node());
    CALL(orr_node_set_index, node(), choice(1));
    CALL(orr_node_swap, node(), node());
    CALL(orr_node_destroy_children, node_with_child());
    QUIET(FOREIGN, orr_node_is_within, node(), node());
    CALL(orr_node_find, node_with_child(), text("thing"));
    CALL(orr_node_set_sort_by_y, node_with_child(), flag());
    CALL(orr_node_draw_order, node_with_child(), REQUIRED((orr_node[FEW]){{0}}), length());
}

static void list_spaces(void) {
    CALL(orr_node_local_matrix, node());
    CALL(orr_node_world_matrix, node());
    CALL(orr_node_global_matrix, node());
    CALL(orr_node_world_position, node());
    CALL(orr_node_global_position, node());
    CALL(orr_node_world_rotation, node());
    CALL(orr_node_set_world_position, node(), point());
    CALL(orr_node_set_global_position, node(), point());
    CALL(orr_node_to_world, node(), point());
    CALL(orr_node_from_world, node(), point());
    CALL(orr_node_to_global, node(), point());
    CALL(orr_node_from_global, node(), point());
    CALL(orr_node_to_node, node(), point(), node());
    CALL(orr_node_own_bounds, node());
    CALL(orr_node_local_bounds, node());
    CALL(orr_node_world_bounds, node());
    CALL(orr_node_global_bounds, node());
    CALL(orr_node_size, node());
    CALL(orr_node_set_width, node(), number(1, 30));
    CALL(orr_node_set_height, node(), number(1, 30));
    CALL(orr_node_pick, node(), point());
}

static void list_cameras(void) {
    CALL(orr_camera_follow, scene(), maybe_node(),
         MAYBE_DESC(orr_follow_desc, amount(20), amount(1), number(0, 1)));
    CALL(orr_camera_position, scene());
    CALL(orr_camera_set_position, scene(), point());
    CALL(orr_camera_teleport, scene(), point());
    CALL(orr_camera_zoom, scene());
    CALL(orr_camera_set_zoom, scene(), amount(2));
    CALL(orr_camera_zoom_at, scene(), amount(2), point());
    CALL(orr_camera_rotation, scene());
    CALL(orr_camera_set_rotation, scene(), number(-1, 1));
    CALL(orr_camera_set_limits, scene(), rectangle());
    CALL(orr_camera_shake, scene(), amount(4), amount(1));
    CALL(orr_camera_set_pixel_snap, scene(), flag());
    CALL(orr_node_set_parallax, node(), stretch());
}

static orr_tween_desc tween_desc(void) {
    return (orr_tween_desc){
        .ease = option(ORR_EASE_BOUNCE_IN_OUT + 1),
        .delay = amount(0.01f),
        .after = !is_supplying() && (!bed.reuse || flag())
                     ? PICK(orr_tween, TWEEN, NO_HANDLE, false)
                     : (orr_tween){0},
        .repeat = whole(-1, 2),
        .yoyo = flag(),
        .destroy_at_end = flag(),
        .on_complete = on_node,
    };
}

#define TIMING amount(0.05f), OPTIONAL((orr_tween_desc[]){tween_desc()})

static void list_tweens(void) {
    static float value;
    MAKE(TWEEN, orr_tween_position, node(), point(), TIMING);
    MAKE(TWEEN, orr_tween_rotation, node(), number(-7, 7), TIMING);
    MAKE(TWEEN, orr_tween_scale, node(), stretch(), TIMING);
    MAKE(TWEEN, orr_tween_alpha, node(), number(0, 1), TIMING);
    MAKE(TWEEN, orr_tween_tint, node(), color(), TIMING);
    MAKE(TWEEN, orr_tween_float, node(), REQUIRED((value = 0, &value)), number(0, 1), TIMING);
    MAKE(TWEEN, orr_timer_after, node(), amount(0.05f), REQUIRED(&on_node), NULL);
    MAKE(TWEEN, orr_timer_every, node(), amount(0.1f), REQUIRED(&on_node), NULL);
    QUIET(NO_HANDLE, orr_tween_alive, USE(orr_tween, TWEEN));
    QUIET(NO_HANDLE, orr_tween_cancel, USE(orr_tween, TWEEN));
    CALL(orr_ease_value, option(ORR_EASE_BOUNCE_IN_OUT + 1), number(0, 1));
}

/// Arithmetic hands NaN on, as the C library's does.
#define SUM(...) QUIET(NOT_FINITE, __VA_ARGS__)

static void list_arithmetic(void) {
    SUM(orr_vec2_add, point(), point());
    SUM(orr_vec2_sub, point(), point());
    SUM(orr_vec2_scale, point(), number(0, 1));
    SUM(orr_vec2_dot, point(), point());
    SUM(orr_vec2_cross, point(), point());
    SUM(orr_vec2_lerp, point(), point(), number(0, 1));
    SUM(orr_vec2_length, point());
    SUM(orr_vec2_distance, point(), point());
    SUM(orr_vec2_normalize, point());
    SUM(orr_vec2_limit, point(), number(0, 9));
    SUM(orr_vec2_rotate, point(), number(0, 9));
    SUM(orr_vec2_polar, number(0, 9), number(0, 9));
    SUM(orr_vec2_angle, point());
    SUM(orr_angle_wrap, number(0, 9));
    SUM(orr_exp, number(-9, 9));
    SUM(orr_clamp, number(0, 9), number(0, 4), number(4, 9));
    SUM(orr_lerp, number(0, 9), number(0, 9), number(0, 1));
    SUM(orr_rect_contains, rectangle(), point());
    SUM(orr_rect_overlaps, rectangle(), rectangle());
    SUM(orr_matrix_identity, );
    SUM(orr_matrix_make, point(), number(0, 9), stretch());
    SUM(orr_matrix_multiply, matrix(), matrix());
    SUM(orr_matrix_invert, matrix(), OPTIONAL(&(orr_matrix){0}));
    SUM(orr_matrix_apply, matrix(), point());
    SUM(orr_rgb, (uint32_t)whole(0, 9));
    SUM(orr_rgba, (uint32_t)whole(0, 9), number(0, 1));
    SUM(orr_color_rgb, color());
    SUM(orr_color_lerp, color(), color(), number(0, 1));
    SUM(orr_random_bits, DESC(orr_random, 1));
    SUM(orr_random_float, DESC(orr_random, 1), number(0, 4), number(4, 9));
    SUM(orr_random_int, DESC(orr_random, 1), whole(0, 4), whole(4, 9));
}

void list_scene_calls(void) {
    list_scenes();
    list_nodes();
    list_batches();
    list_tree();
    list_spaces();
    list_cameras();
    list_tweens();
    list_arithmetic();
}
