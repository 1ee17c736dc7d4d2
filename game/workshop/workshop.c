#include "workshop/workshop.h"

#include <math.h>

static const float MOVE_SPEED = 260, SPIN_SPEED = 2, GROW_SPEED = 1, WIDEN_SPEED = 60;
static const float FIRST_THRESHOLD = 50;
static const orr_vec2 FIRST_PLACE = {-110, -190};

const orr_kind workshop_kind = {.name = "workshop", .size = sizeof(struct workshop)};

bool workshop_point_inside(const struct workshop *workshop, int point, int piece) {
    // By way of the screen, where the two nodes' spaces meet whatever their parents are.
    orr_vec2 global = orr_node_to_global(workshop->held.node, workshop->held.hull[point]);
    orr_node world = orr_scene_world(orr_node_scene(workshop->node));
    return orr_node_contains(workshop->fixed[piece].node, orr_node_from_global(world, global));
}

static bool collides(const struct workshop *workshop, enum test test, int piece) {
    orr_node held = workshop->held.node, fixed = workshop->fixed[piece].node;
    switch (test) {
    case TEST_BOXES: return orr_node_bounds_overlap(held, fixed);
    case TEST_DISTANCE: return orr_node_center_distance(held, fixed) < workshop->threshold;
    case TEST_POINTS:
        for (int point = 0; point < HULL_POINTS; point++)
            if (workshop_point_inside(workshop, point, piece)) return true;
        return false;
    case TEST_SHAPES: return orr_node_overlap(held, fixed).hit;
    default: return orr_node_pixels_overlap(held, fixed);
    }
}

static int nearest_piece(const struct workshop *workshop) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < FIXED_PIECES; i++) {
        float gap = orr_node_distance(workshop->held.node, workshop->fixed[i].node);
        if (gap >= least) continue;
        least = gap;
        nearest = i;
    }
    return nearest;
}

static void judge(struct workshop *workshop) {
    int nearest = nearest_piece(workshop);
    for (int test = 0; test < TEST_COUNT; test++) {
        struct verdict *verdict = &workshop->verdicts[test];
        *verdict = (struct verdict){.piece = nearest};
        for (int i = 0; i < FIXED_PIECES && !verdict->collision; i++) {
            int piece = (nearest + i) % FIXED_PIECES;
            if (collides(workshop, (enum test)test, piece))
                *verdict = (struct verdict){true, piece};
        }
    }
}

static orr_vec2 next_place(struct workshop *workshop, struct controls controls, float dt) {
    orr_vec2 at = orr_vec2_add(orr_node_position(workshop->held.node),
                               orr_vec2_scale(controls.move, MOVE_SPEED * dt));
    if (orr_vec2_distance(controls.pointer, workshop->pointer) > 0) at = controls.pointer;
    workshop->pointer = controls.pointer;
    orr_vec2 half = orr_vec2_scale(orr_scene_view_size(orr_node_scene(workshop->node)), 0.5f);
    return (orr_vec2){orr_clamp(at.x, -half.x, half.x), orr_clamp(at.y, -half.y, half.y)};
}

void workshop_tick(struct workshop *workshop, struct controls controls, float dt) {
    orr_vec2 at = next_place(workshop, controls, dt);
    float rotation = orr_node_rotation(workshop->held.node) + controls.spin * SPIN_SPEED * dt;
    float growth = orr_exp(controls.grow * GROW_SPEED * dt);
    workshop->size = orr_clamp(workshop->size * growth, 0.4f, 2.5f);
    workshop->threshold =
        orr_clamp(workshop->threshold + controls.widen * WIDEN_SPEED * dt, 10, 250);
    if (controls.swap) {
        workshop->holding = (enum piece_id)((workshop->holding + 1) % HELD_PIECES);
        orr_node_destroy(workshop->held.node);
        workshop->held = piece_create(workshop->node, workshop->atlas, workshop->holding);
    }
    float scale = workshop->held.scale * workshop->size;
    orr_node_set_rotation(workshop->held.node, orr_angle_wrap(rotation));
    orr_node_set_scale(workshop->held.node, (orr_vec2){scale, scale});
    // It stands in for the cursor, so it must not trail behind it.
    orr_node_teleport(workshop->held.node, at);
    judge(workshop);
}

struct workshop *workshop_create(orr_node parent, orr_atlas atlas, orr_vec2 pointer) {
    orr_node node = orr_container_create(parent, &(orr_node_desc){.name = "workshop"});
    struct workshop *workshop = orr_node_add_data(node, &workshop_kind,
                                                  &(struct workshop){.node = node,
                                                                     .atlas = atlas,
                                                                     .pointer = pointer,
                                                                     .size = 1,
                                                                     .threshold = FIRST_THRESHOLD});
    if (!workshop) return NULL;
    for (int i = 0; i < FIXED_PIECES; i++)
        workshop->fixed[i] = piece_create(node, atlas, (enum piece_id)(PIECE_BOX + i));
    workshop->held = piece_create(node, atlas, workshop->holding);
    orr_node_teleport(workshop->held.node, FIRST_PLACE);
    judge(workshop);
    return workshop;
}
