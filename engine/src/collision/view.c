// The debugging view. It is drawn again after each tick's cameras, in screen space, so that its
// lines keep their width at any zoom. It makes no query, which could reorder the movers.
#include "collision/world.h"

#include <orrery/graphics.h>

enum { CURVE_POINTS = 48 };
#define NORMAL_LENGTH 18

typedef struct view {
    orr_node graphics;
    ORR_ARRAY(orr_vec2) points;
} view;

static orr_color color_of(const orr__body *body) {
    return orr_rgb(body->sensor ? 0xFFD43B : body->one_way ? 0x4DABF7 : 0x51E87A);
}

static bool is_seen(const orr_scene *scene, orr__box box) {
    orr__box screen = {0, 0, scene->view_size.x, scene->view_size.y};
    return orr__box_overlaps(orr__box_inflate(box, NORMAL_LENGTH), screen);
}

static void draw_outline(view *self, const orr__posed *shape, const orr_style *style) {
    const orr__outline *outline = shape->outline;
    for (uint32_t loop = 0; loop < outline->loops.count; loop++) {
        uint32_t count;
        const orr__edge *edges = orr__outline_loop(outline, loop, &count);
        if (!ORR_RESERVE(self->points, count)) return;
        for (uint32_t i = 0; i < count; i++) {
            self->points.items[i] = orr__affine_apply(shape->at, edges[i].ends[0]);
        }
        orr_graphics_polygon(self->graphics, self->points.items, (int)count, style);
    }
}

static void draw_hull(view *self, const orr__posed *shape, const orr_style *style) {
    int count = shape->radius > 0 ? CURVE_POINTS : shape->count;
    if (!ORR_RESERVE(self->points, count)) return;
    orr_vec2 *points = self->points.items;
    for (int i = 0; i < count; i++) {
        // The points of a curve are spread before the matrix, or an ellipse's flanks would have
        // few.
        orr_vec2 spoke = orr_vec2_polar(ORR_TAU * (float)i / CURVE_POINTS, shape->radius);
        orr_vec2 axis = orr_vec2_sub(shape->points[shape->count - 1], shape->points[0]);
        int corner = shape->radius == 0 ? i : orr_vec2_dot(spoke, axis) > 0;
        points[i] = orr__affine_apply(shape->at, orr_vec2_add(shape->points[corner], spoke));
    }
    if (count == 1) orr_graphics_circle(self->graphics, points[0], 2, style);
    if (count == 2) orr_graphics_line(self->graphics, points[0], points[1], style);
    if (count > 2) orr_graphics_polygon(self->graphics, points, count, style);
}

static void draw_body(view *self, const orr__world *world, uint32_t id) {
    uint32_t slot = orr__body_slot(world, id);
    if (!orr__node_space(world->scene, slot).attached) return;
    const orr__body *body = &world->bodies.items[id];
    orr__posed shape = orr__place(&body->solid, orr__node_global(world->scene, slot));
    orr__box box = orr__affine_box(shape.at, shape.bounds);
    if (!is_seen(world->scene, box) || !isfinite(box.max_x - box.min_x + box.max_y - box.min_y))
        return;
    orr_style style = {.stroke = color_of(body), .width = 1.5f, .join = ORR_JOIN_BEVEL};
    (shape.outline ? draw_outline : draw_hull)(self, &shape, &style);
}

static void draw_touch(const view *self, const orr__world *world, const orr__touch *touch) {
    bool in_world = orr__body_space(world, touch->bodies[0]).in_world;
    orr__affine to_screen =
        in_world ? orr__node_global(world->scene, ORR_WORLD_SLOT) : ORR_AFFINE_IDENTITY;
    orr_vec2 point = orr__affine_apply(to_screen, touch->point);
    if (!is_seen(world->scene, orr__box_include(ORR_EMPTY_BOX, point))) return;
    orr__point way = orr__unit(orr__linear(&to_screen, orr__widen(touch->normal)));
    orr_vec2 tip = orr__narrow(orr__along(orr__widen(point), way, NORMAL_LENGTH));
    orr_graphics_line(self->graphics, point, tip,
                      &(orr_style){.stroke = orr_rgb(0xFFFFFF), .width = 1.5f});
    orr_graphics_circle(self->graphics, point, 3, &(orr_style){.fill = orr_rgb(0xFF4D5E)});
}

static void redraw(orr_scene *scene, void *state, float dt) {
    (void)dt;
    view *self = state;
    const orr__world *world = orr__world_of(scene);
    if (!world || !orr_node_alive(self->graphics)) return;
    orr_graphics_clear(self->graphics);
    for (uint32_t id = 1; id < world->bodies.count; id++) {
        if (world->identities.items[id].enabled) draw_body(self, world, id);
    }
    for (uint32_t i = 0; i < world->touches.count; i++) {
        const orr__touch *touch = &world->touches.items[i];
        if (orr__touch_stands(world, touch)) draw_touch(self, world, touch);
    }
}

static void destroy(orr_scene *scene, void *state) {
    (void)scene;
    orr__free(((view *)state)->points.items);
}

void orr_scene_show_colliders(orr_scene *scene, bool show) {
    static const orr__system_type type = {ORR_SYSTEM_COLLIDER_VIEW, sizeof(view), redraw, destroy};
    view *self = ORR_CHECK_POINTER(scene) ? orr__scene_system(scene, &type) : NULL;
    if (!self || show == orr_node_alive(self->graphics)) return;
    if (show) {
        self->graphics = orr_graphics_create(orr__scene_overlay(scene), NULL);
        redraw(scene, self, 0);
    } else {
        orr_node_destroy(self->graphics);
    }
}
