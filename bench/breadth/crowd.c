#include "breadth/crowd.h"

#include "harness/bench.h"
#include "harness/motion.h"

#include <math.h>
#include <string.h>

orr_image crowd_image(breadth_run *run) {
    uint8_t pixels[16 * 16 * 4];
    memset(pixels, 255, sizeof pixels);
    return orr_image_open(orr_app_scene(breadth_app(run)),
                          &(orr_image_desc){.width = 16, .height = 16, .pixels = pixels});
}

/// Makes the sprite at `index`, at its position.
static void spawn(crowd *self, int index) {
    orr_node parent = self->groups[(int64_t)index * self->group_count / self->count];
    self->nodes[index] = orr_sprite_create(
        parent, &(orr_sprite_desc){.image = self->image, .node.position = self->positions[index]});
}

crowd *crowd_create(breadth_run *run, crowd_desc desc) {
    orr_app *app = breadth_app(run);
    orr_vec2 view = orr_app_view_size(app), size = orr_vec2_scale(view, fmaxf(desc.screens, 1));
    crowd *self = allocate(1, sizeof *self);
    *self = (crowd){
        .run = run,
        .image = crowd_image(run),
        .world = orr_app_world(app),
        .groups = allocate((size_t)desc.groups + 1, sizeof(orr_node)),
        .group_count = desc.groups ? desc.groups : 1,
        .nodes = allocate((size_t)run->size, sizeof(orr_node)),
        .positions = allocate((size_t)run->size, sizeof(orr_vec2)),
        .velocities = allocate((size_t)run->size, sizeof(orr_vec2)),
        .count = run->size,
        .few = (run->size + 99) / 100,
        .area = {(view.x - size.x) / 2, (view.y - size.y) / 2, size.x, size.y},
        .moving = desc.moving,
    };
    self->groups[0] = self->world;
    for (int i = 0; i < desc.groups; i++) self->groups[i] = orr_container_create(self->world, NULL);
    for (int i = 0; i < self->count; i++) {
        self->positions[i] = random_point(&run->random, self->area);
        self->velocities[i] = random_vector(&run->random, 1, 5);
        spawn(self, i);
    }
    return self;
}

int crowd_any(crowd *self) {
    return orr_random_int(&self->run->random, 0, self->count - 1);
}

void crowd_respawn(crowd *self, int index, orr_vec2 position) {
    orr_node_destroy(self->nodes[index]);
    self->positions[index] = position;
    spawn(self, index);
}

void crowd_replace(crowd *self, int count) {
    for (int i = 0; i < count; i++) {
        int index = crowd_any(self);
        crowd_respawn(self, index, random_point(&self->run->random, self->area));
    }
}

static void tick(void *user) {
    crowd *self = user;
    self->ticks++;
    if (self->moving) {
        bounce(self->positions, self->velocities, self->count, self->area);
        orr_nodes_set_positions(self->nodes, self->positions, self->count);
    }
    if (self->change) self->change(self);
}

void crowd_play(crowd *self, void (*change)(crowd *self)) {
    self->change = change;
    breadth_play(self->run, tick, self);
}
