// Colliders in the ways that the collision workloads leave out. Each case is a crowd that bounces
// in a square which grows with it.
#include "breadth/breadth.h"

#include "harness/bench.h"
#include "harness/motion.h"

#include <math.h>
#include <stdlib.h>

typedef struct herd {
    breadth_run *run;
    orr_scene *scene;
    orr_node parent;
    orr_collider_desc collider;
    orr_image image; ///< If set, the members are sprites.
    orr_node *nodes;
    orr_vec2 *positions, *velocities;
    orr_rect area;
    bool travels; ///< By their velocities, not by setting positions.
} herd;

static void spawn(herd *self, int i) {
    orr_sprite_desc desc = {self->image,
                            .node = {.position = self->positions[i], .rotation = (float)i}};
    self->nodes[i] = ORR_IS_NULL(self->image) ? orr_container_create(self->parent, &desc.node)
                                              : orr_sprite_create(self->parent, &desc);
    orr_collider_create(self->nodes[i], &self->collider);
    if (self->travels)
        orr_node_set_velocity(self->nodes[i], orr_vec2_scale(self->velocities[i], 60));
}

/// `spacing` is the side of the square that each member has to itself.
static herd plan(breadth_run *run, orr_shape shape, float spacing) {
    orr_scene *scene = orr_scene_create(NULL);
    float side = spacing * sqrtf((float)run->size);
    return (herd){run, scene, orr_scene_world(scene), {.shape = shape}, .area = {0, 0, side, side}};
}

static orr_shape disc(void) {
    return orr_shape_circle((orr_vec2){0, 0}, 6);
}

static int anyone(const herd *self) {
    return orr_random_int(&self->run->random, 0, self->run->size - 1);
}

static void play(herd self, void (*change)(herd *self)) {
    breadth_run *run = self.run;
    self.nodes = allocate((size_t)run->size, sizeof *self.nodes);
    self.positions = allocate((size_t)run->size, sizeof *self.positions);
    self.velocities = allocate((size_t)run->size, sizeof *self.velocities);
    for (int i = 0; i < run->size; i++) {
        self.positions[i] = random_point(&run->random, self.area);
        self.velocities[i] = random_vector(&run->random, 0.5f, 3);
        spawn(&self, i);
    }
    while (breadth_next(run)) {
        bounce(self.positions, self.velocities, run->size, self.area);
        if (!self.travels) orr_nodes_set_positions(self.nodes, self.positions, run->size);
        if (change) change(&self);
        orr_scene_step(self.scene, ORR_TICK);
    }
    orr_scene_destroy(self.scene);
    free(self.nodes);
    free(self.positions);
    free(self.velocities);
}

BREADTH(collision_plain, 2000) {
    play(plan(run, disc(), 28), NULL);
}

static void replace_one_in_a_hundred(herd *self) {
    for (int i = 0; i < self->run->size / 100; i++) {
        int index = anyone(self);
        orr_node_destroy(self->nodes[index]);
        self->positions[index] = random_point(&self->run->random, self->area);
        spawn(self, index);
    }
}

BREADTH(collision_spawning, 2000) {
    play(plan(run, disc(), 28), replace_one_in_a_hundred);
}

static void hear(const orr_contact *contact, void *user) {
    *(float *)user += contact->depth;
}

BREADTH(collision_events, 2000) {
    float depths = 0;
    herd self = plan(run, disc(), 28);
    self.collider = (orr_collider_desc){disc(), .on_begin = hear, .on_end = hear, .user = &depths};
    play(self, NULL);
}

static void turn_the_parent(herd *self) {
    orr_node_rotate(self->parent, 0.001f);
}

BREADTH(collision_nested, 2000) {
    herd self = plan(run, disc(), 28);
    self.parent = orr_container_create(self.parent, NULL);
    play(self, turn_the_parent);
}

/// Twenty times the pace of the others, so that nearly every meeting has to be swept.
static void fly_fast(herd *self) {
    for (int i = 0; i < self->run->size; i++) {
        orr_node_move(self->nodes[i], orr_vec2_scale(self->velocities[i], 20));
    }
}

BREADTH(collision_swept_bullets, 1000) {
    play(plan(run, orr_shape_circle((orr_vec2){0, 0}, 2), 60), fly_fast);
}

static void follow_the_bounces(herd *self) {
    for (int i = 0; i < self->run->size; i++) {
        orr_node_set_velocity(self->nodes[i], orr_vec2_scale(self->velocities[i], 60));
    }
}

BREADTH(collision_velocities, 2000) {
    herd self = plan(run, disc(), 28);
    self.travels = true;
    play(self, follow_the_bounces);
}

BREADTH(collision_concave, 500) {
    orr_vec2 star[12];
    for (int i = 0; i < 12; i++) star[i] = orr_vec2_polar(ORR_TAU * (float)i / 12, i % 2 ? 8 : 16);
    play(plan(run, orr_shape_polygon(star, 12), 80), NULL);
}

BREADTH(collision_masks, 200) {
    enum { SIDE = 32 };
    uint8_t pixels[SIDE][SIDE][4] = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float reach = hypotf((float)x - 15.5f, (float)y - 15.5f);
            pixels[y][x][3] = reach < 16 && (reach > 8 || x < 16) ? 255 : 0;
        }
    }
    herd self = plan(run, (orr_shape){0}, 80);
    self.image = orr_image_open(self.scene,
                                &(orr_image_desc){.width = SIDE, .height = SIDE, .pixels = pixels});
    self.collider.fit = ORR_FIT_PIXELS;
    play(self, NULL);
}

BREADTH(collision_ellipses, 1000) {
    herd self = plan(run, disc(), 28);
    self.parent = orr_container_create(self.parent, &(orr_node_desc){.scale = {2, 1}});
    play(self, NULL);
}

static void move_and_ask(herd *self) {
    for (int i = 0; i < self->run->size / 10; i++) {
        int index = anyone(self);
        orr_vec2 place =
            orr_vec2_add(self->positions[index], random_vector(&self->run->random, 0, 30));
        orr_node_set_position(self->nodes[index], place);
        orr_scene_query_shape(self->scene, orr_shape_circle(place, 10), NULL, NULL, 0);
    }
}

BREADTH(collision_move_then_query, 1000) {
    play(plan(run, disc(), 28), move_and_ask);
}

static void slide_one_in_ten(herd *self) {
    for (int i = 0; i < self->run->size; i += 10) {
        orr_node_move_and_slide(self->nodes[i], self->velocities[i], 1, NULL);
    }
}

BREADTH(collision_sliding, 1000) {
    play(plan(run, orr_shape_box((orr_rect){-6, -6, 12, 12}), 40), slide_one_in_ten);
}
