// The calls on shapes, colliders and motion.
#include "api/values.h"

static orr_shape shape(void) {
    static const uint8_t cells[] = {1, 0, 1, 1};
    if (SPOIL(OUT_OF_RANGE) == 0) return (orr_shape){.type = 99};
    switch (orr_random_int(&bed.random, ORR_SHAPE_POINT, ORR_SHAPE_MASK)) {
    case ORR_SHAPE_POINT: return orr_shape_point(point());
    case ORR_SHAPE_CIRCLE: return orr_shape_circle(point(), amount(20));
    case ORR_SHAPE_BOX: return orr_shape_box(rectangle());
    case ORR_SHAPE_SEGMENT: return orr_shape_segment(point(), point());
    case ORR_SHAPE_CAPSULE: return orr_shape_capsule(point(), point(), amount(9));
    case ORR_SHAPE_POLYGON: return orr_shape_polygon(points(), length());
    default: return orr_shape_mask(REQUIRED(cells), length(), 1);
    }
}

/// A shape is checked where it is used.
#define SHAPE(...) QUIET(NOT_FINITE | OUT_OF_RANGE | NULL_POINTER, __VA_ARGS__)

static void list_shapes(void) {
    SHAPE(orr_shape_point, point());
    SHAPE(orr_shape_circle, point(), amount(9));
    SHAPE(orr_shape_box, rectangle());
    SHAPE(orr_shape_segment, point(), point());
    SHAPE(orr_shape_capsule, point(), point(), amount(9));
    SHAPE(orr_shape_polygon, points(), length());
    SHAPE(orr_shape_mask, REQUIRED((uint8_t[FEW]){1}), whole(2, 2), whole(2, 2));
    CALL(orr_shape_overlap, shape(), matrix(), shape(), matrix());
    CALL(orr_shape_distance, shape(), matrix(), shape(), matrix());
    CALL(orr_shape_ray, shape(), matrix(), point(), point());
    CALL(orr_shape_cast, shape(), matrix(), point(), shape(), matrix());
    CALL(orr_shape_bounds, shape(), matrix());
}

static void on_end(const orr_contact *contact, void *user) {
    (void)user;
    if (bed.react) bed.react(contact->self);
}

static void on_begin(const orr_contact *contact, void *user) {
    assert_true(orr_node_alive(contact->other));
    if (bed.reuse && flag()) orr_contact_bounce(contact, 1);
    on_node(contact->self, user);
}

static orr_collider_desc collider_desc(bool shaped) {
    return (orr_collider_desc){
        .shape = shaped ? shape() : (orr_shape){0},
        .fit = shaped ? ORR_FIT_BOX : option(ORR_FIT_PIXELS + 1),
        .sensor = flag(),
        .one_way = flag(),
        .on_begin = on_begin,
        .on_end = on_end,
    };
}

static orr_collider collider(void) {
    return USE(orr_collider, COLLIDER);
}

static orr_contact contact(void) {
    return (orr_contact){
        .self_collider = collider(), .other_collider = collider(), .normal = stretch()};
}

static void add_ball(void *node) {
    const orr_collider_desc ball = {.shape = orr_shape_circle((orr_vec2){0, 0}, 12)};
    if (!bed.reuse && orr_node_alive(*(orr_node *)node))
        orr_collider_create(*(orr_node *)node, &ball);
}

/// The scene, with something in it to meet.
static orr_scene *crowd(void) {
    orr_node world = orr_scene_world(bed.scene);
    aside(add_ball, &world);
    return scene();
}

/// A node with a collider, and something to meet.
static orr_node solid(void) {
    orr_node both[] = {orr_scene_world(bed.scene), node()};
    aside(add_ball, &both[0]);
    aside(add_ball, &both[1]);
    return both[1];
}

#define COLLIDER_DESC(shaped) OPTIONAL((orr_collider_desc[]){collider_desc(shaped)})
#define HANDLERS MAYBE_DESC(orr_collider_desc, .on_begin = on_begin, .on_end = on_end)

static void list_colliders(void) {
    MAKE(COLLIDER, orr_collider_create, node(), COLLIDER_DESC(is_supplying() || flag()));
    CALL(orr_collider_destroy, collider());
    QUIET(NO_HANDLE, orr_collider_alive, collider());
    CALL(orr_collider_node, collider());
    CALL(orr_collider_set_enabled, collider(), flag());
    CALL(orr_collider_set_layers, collider(), (uint32_t)whole(1, 3), (uint32_t)whole(0, 1));
    CALL(orr_node_contacts, node(), REQUIRED((orr_contact[FEW]){{.depth = 0}}), length());
    CALL(orr_scene_contacts, scene(), REQUIRED((orr_contact[FEW]){{.depth = 0}}), length());
    CALL(orr_scene_show_colliders, scene(), flag());
    CALL(orr_map_add_colliders, PICK(orr_node, flag() ? MAP : TILES, WRONG_KIND, false), HANDLERS);
    CALL(orr_map_make_solid, PICK(orr_node, flag() ? MAP : TILES, WRONG_KIND, false), HANDLERS);
    CALL(orr_node_move, node(), point());
    CALL(orr_node_velocity, node());
    CALL(orr_node_set_velocity, node(), point());
    CALL(orr_node_move_and_slide, solid(), point(), amount(1),
         MAYBE_DESC(orr_slide_desc, stretch(), number(0.1f, 1), flag(), flag(), flag()));
    CALL(orr_contact_push_out, REQUIRED((orr_contact[]){contact()}));
    CALL(orr_contact_bounce, REQUIRED((orr_contact[]){contact()}), number(0, 1));
}

#define QUERY                                                                                      \
    MAYBE_DESC(orr_query, .except = PICK(orr_node, NO_POOL, NO_HANDLE | FOREIGN, false),           \
               .skip_sensors = flag())

static void list_queries(void) {
    CALL(orr_node_bounds_overlap, node(), node());
    CALL(orr_node_center_distance, node(), node());
    CALL(orr_node_bounds_contain, node(), point());
    CALL(orr_node_contains, solid(), point());
    CALL(orr_node_overlap, solid(), node());
    CALL(orr_node_distance, solid(), node());
    CALL(orr_node_pixels_overlap, NODE_OF(SPRITE), NODE_OF(SPRITE));
    CALL(orr_scene_query_point, crowd(), point(), QUERY, REQUIRED((orr_node[FEW]){{0}}), length());
    CALL(orr_scene_query_shape, crowd(), shape(), QUERY, REQUIRED((orr_node[FEW]){{0}}), length());
    CALL(orr_scene_ray, crowd(), point(), point(), QUERY);
    CALL(orr_scene_ray_all, crowd(), point(), point(), QUERY, REQUIRED((orr_hit[FEW]){{0}}),
         length());
    CALL(orr_scene_cast, crowd(), shape(), point(), QUERY);
    CALL(orr_scene_nearest, crowd(), point(), amount(99), QUERY);
}

void list_collision_calls(void) {
    list_shapes();
    list_colliders();
    list_queries();
}
