// Orrery's side: colliders on nodes, a whole tick of the scene, and the list of contacts.
#include "collision/field.h"

#include <stdlib.h>

enum { MOVER_LAYER = 1, STILL_LAYER = 2 };

typedef struct game {
    field *shapes;
    orr_scene *scene;
    orr_node *nodes;
    orr_contact *contacts;
    int contact_count;
    orr_hit *hits;
    findings found; ///< Filled only for the comparison.
} game;

static void add_collider(const field *shapes, int index, orr_node node) {
    body shape = shapes->bodies[index];
    orr_vec2 half = shape.half, corners[MAX_CORNERS];
    orr_collider_desc desc = {.layers = index < shapes->mover_count ? MOVER_LAYER : STILL_LAYER};
    if (desc.layers == STILL_LAYER || shapes->plan == FIELD_BULLETS) desc.ignores = desc.layers;
    if (shape.form == BODY_CIRCLE) {
        desc.shape = orr_shape_circle((orr_vec2){0, 0}, half.x);
    } else if (shape.form == BODY_BOX) {
        desc.shape = orr_shape_box((orr_rect){-half.x, -half.y, 2 * half.x, 2 * half.y});
    } else {
        desc.shape = orr_shape_polygon(corners, body_corners(shape, corners));
    }
    orr_collider_create(node, &desc);
}

static void *create(const job *task, int tuning) {
    (void)tuning;
    game *self = allocate(1, sizeof *self);
    const field *shapes = self->shapes = field_create(task);
    self->scene = orr_scene_create(NULL);
    self->nodes = allocate((size_t)shapes->count, sizeof(orr_node));
    self->found = findings_create(shapes);
    self->contacts = allocate((size_t)self->found.capacity, sizeof(orr_contact));
    self->hits = allocate((size_t)shapes->ray_count, sizeof(orr_hit));
    for (int i = 0; i < shapes->count; i++) {
        orr_node_desc desc = {.position = shapes->positions[i], .rotation = shapes->angles[i]};
        self->nodes[i] = orr_container_create(orr_scene_world(self->scene), &desc);
        add_collider(shapes, i, self->nodes[i]);
    }
    return self;
}

static void frame(void *state) {
    game *self = state;
    field *shapes = self->shapes;
    field_update(shapes);
    if (shapes->plan == FIELD_BULLETS) {
        for (int i = 0; i < shapes->mover_count; i++)
            orr_node_move(self->nodes[i], shapes->velocities[i]);
    } else {
        orr_nodes_set_positions(self->nodes, shapes->positions, shapes->mover_count);
        orr_nodes_set_rotations(self->nodes, shapes->angles, shapes->spinner_count);
    }
    orr_scene_step(self->scene, ORR_TICK);
    self->contact_count = orr_scene_contacts(self->scene, self->contacts, self->found.capacity);
    for (int i = 0; i < shapes->ray_count; i++)
        self->hits[i] =
            orr_scene_ray(self->scene, shapes->ray_origins[i], shapes->ray_deltas[i], NULL);
}

static int by_index(const void *first, const void *second) {
    uint32_t a = ((const orr_node *)first)->index, b = ((const orr_node *)second)->index;
    return (a > b) - (a < b);
}

/// A new scene hands out its handles in rising order.
static int body_of(const game *self, orr_node node) {
    const orr_node *at =
        bsearch(&node, self->nodes, (size_t)self->shapes->count, sizeof node, by_index);
    if (!at) give_up("Orrery found a node that has no body");
    return (int)(at - self->nodes);
}

static evidence witness(void *state) {
    game *self = state;
    self->found.count = 0;
    if (self->contact_count > self->found.capacity) give_up("too many contacts");
    for (const orr_contact *at = self->contacts; at < self->contacts + self->contact_count; at++)
        findings_add(&self->found, (finding){body_of(self, at->self), body_of(self, at->other),
                                             .depth = at->depth});
    for (int i = 0; i < self->shapes->ray_count; i++) {
        orr_hit hit = self->hits[i];
        if (!hit.hit) continue;
        float distance = hit.fraction * orr_vec2_length(self->shapes->ray_deltas[i]);
        findings_add(&self->found,
                     (finding){i, body_of(self, hit.node), .distance = distance, .is_ray = true});
    }
    return findings_evidence(&self->found, self->shapes);
}

const engine orrery_collision = {"Orrery", NULL, 1, create, frame, witness};
