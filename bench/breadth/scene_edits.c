// What a game does to its scene as it plays. Each edit is timed while the rest of the crowd moves
// and while it is still; what it costs is the difference from the `scene_plain` cases.
#include "breadth/crowd.h"

#include "harness/motion.h"

#include <math.h>

enum { HANDFUL = 10 };

#define BOTH_WAYS(name, change, containers)                                                        \
    BREADTH(name##_moving, 10000) {                                                                \
        crowd_play(crowd_create(run, (crowd_desc){.moving = true, .groups = (containers)}),        \
                   change);                                                                        \
    }                                                                                              \
    BREADTH(name##_still, 10000) {                                                                 \
        crowd_play(crowd_create(run, (crowd_desc){.groups = (containers)}), change);               \
    }

BOTH_WAYS(scene_plain, NULL, 0)

static void replace_a_few(crowd *self) {
    crowd_replace(self, self->few);
}
BOTH_WAYS(scene_churn, replace_a_few, 0)

static void replace_a_handful(crowd *self) {
    crowd_replace(self, HANDFUL);
}

BREADTH(scene_churn_a_handful, 10000) {
    crowd_play(crowd_create(run, (crowd_desc){0}), replace_a_handful);
}

/// As a game does that keeps no handles: it goes through the children, and destroys some.
static void weed(crowd *self) {
    orr_sprite_desc desc = {.image = self->image};
    for (int i = self->count - 1; i >= 0; i--) {
        orr_node child = orr_node_child(self->world, i);
        if ((i + self->ticks) % 100) continue;
        orr_node_destroy(child);
        desc.node.position = random_point(&self->run->random, self->area);
        orr_sprite_create(self->world, &desc);
    }
}

BREADTH(scene_churn_by_index, 10000) {
    crowd_play(crowd_create(run, (crowd_desc){0}), weed);
}

/// Destroys a container of ten sprites, and makes another.
static void replace_a_group(crowd *self) {
    orr_node *group = &self->groups[crowd_any(self) % self->group_count];
    orr_node_destroy(*group);
    *group = orr_container_create(self->world, NULL);
    orr_sprite_desc desc = {.image = self->image};
    for (int i = 0; i < HANDFUL; i++) {
        desc.node.position = random_point(&self->run->random, self->area);
        orr_sprite_create(*group, &desc);
    }
}

BREADTH(scene_churn_of_groups, 10000) {
    crowd_play(crowd_create(run, (crowd_desc){.groups = run->size / HANDFUL}), replace_a_group);
}

static void replace_a_few_groups(crowd *self) {
    for (int i = 0; i < self->group_count / 100; i++) replace_a_group(self);
}

BREADTH(scene_churn_of_many_groups, 10000) {
    crowd_play(crowd_create(run, (crowd_desc){.groups = run->size / HANDFUL}),
               replace_a_few_groups);
}

/// The number of quads changes in every frame, in the middle of the draw order.
BREADTH(scene_sparks_among_still_sprites, 10000) {
    crowd *sprites = crowd_create(run, (crowd_desc){.groups = 10});
    orr_emitter_desc desc = {sprites->image, 100, .speed = {20, 200}, .life = {0.2f, 1},
                             .node.position = {640, 360}};
    orr_emitter_create(sprites->groups[4], &desc);
    crowd_play(sprites, NULL);
}

/// Keeps a hundred labels, of which the oldest give way to new ones.
static void replace_labels(crowd *self) {
    if (self->ticks == 1) self->extra = orr_container_create(self->groups[4], NULL);
    for (int i = 0; i < HANDFUL; i++) {
        if (orr_node_child_count(self->extra) == 10 * HANDFUL)
            orr_node_destroy(orr_node_child(self->extra, 0));
        orr_vec2 at = random_point(&self->run->random, self->area);
        orr_text_create(self->extra, &(orr_text_desc){"Critical hit", .node.position = at});
    }
}

BREADTH(scene_labels_among_still_sprites, 10000) {
    crowd_play(crowd_create(run, (crowd_desc){.groups = 10}), replace_labels);
}

static void reparent_a_handful(crowd *self) {
    for (int i = 0; i < HANDFUL; i++) {
        orr_node parent = self->groups[crowd_any(self) % self->group_count];
        orr_node_reparent(self->nodes[crowd_any(self)], parent);
    }
}
BOTH_WAYS(scene_reparent, reparent_a_handful, 10)

BREADTH(scene_reparent_among_small_groups, 10000) {
    crowd_play(crowd_create(run, (crowd_desc){.groups = run->size / 10}), reparent_a_handful);
}

static void reorder_a_handful(crowd *self) {
    for (int i = 0; i < HANDFUL; i++) {
        orr_node node = self->nodes[crowd_any(self)];
        orr_node_swap(node, self->nodes[crowd_any(self)]);
        orr_node_set_index(node, crowd_any(self));
    }
}
BOTH_WAYS(scene_reorder, reorder_a_handful, 0)

static void find_the_last(crowd *self) {
    orr_node_rotate(orr_node_find(self->world, "last"), 0.1f);
}

BREADTH(scene_find_by_name, 10000) {
    crowd *sprites = crowd_create(run, (crowd_desc){0});
    for (int i = 0; i < sprites->count; i++)
        orr_node_set_name(sprites->nodes[i], i + 1 < sprites->count ? "other" : "last");
    crowd_play(sprites, find_the_last);
}

static void restack_a_handful(crowd *self) {
    for (int i = 0; i < HANDFUL; i++) {
        float z = orr_random_float(&self->run->random, -10, 10);
        orr_node_set_z(self->nodes[crowd_any(self)], z);
    }
}
BOTH_WAYS(scene_z_sort, restack_a_handful, 0)

/// Moves one sprite a step, and returns it.
static orr_node step(crowd *self, int index) {
    bounce(&self->positions[index], &self->velocities[index], 1, self->area);
    orr_node_set_position(self->nodes[index], self->positions[index]);
    return self->nodes[index];
}

static void sort_by_y(crowd *self) {
    if (self->ticks == 1) orr_node_set_sort_by_y(self->world, true);
    for (int i = 0; i < HANDFUL; i++) step(self, crowd_any(self));
}
BOTH_WAYS(scene_y_sort, sort_by_y, 0)

static void turn_and_zoom(crowd *self) {
    float time = (float)self->ticks * ORR_TICK, zoom = 1 + 0.3f * sinf(time);
    orr_vec2 middle = {self->area.x + self->area.width / 2, self->area.y + self->area.height / 2};
    if (self->ticks == 1) orr_node_set_pivot(self->world, middle);
    orr_node_set_position(self->world, middle);
    orr_node_set_rotation(self->world, time);
    orr_node_set_scale(self->world, (orr_vec2){zoom, zoom});
}
BOTH_WAYS(scene_camera, turn_and_zoom, 0)

static void tint_a_few(crowd *self) {
    for (int i = 0; i < self->few; i++) {
        orr_color tint = orr_rgb(orr_random_bits(&self->run->random) & 0xffffff);
        orr_node_set_tint(self->nodes[crowd_any(self)], tint);
    }
}
BOTH_WAYS(scene_tint, tint_a_few, 0)

static void fade_a_group(crowd *self) {
    orr_node_set_alpha(self->groups[0], 0.6f + 0.4f * sinf((float)self->ticks * ORR_TICK));
}
BOTH_WAYS(scene_fade_group, fade_a_group, 10)

static void blink_a_few(crowd *self) {
    for (int i = 0; i < self->few; i++)
        orr_node_set_visible(self->nodes[crowd_any(self)], i % HANDFUL != 0);
}
BOTH_WAYS(scene_hide, blink_a_few, 0)

static void set_and_ask_a_few(crowd *self) {
    for (int i = 0; i < self->few; i++) orr_node_global_position(step(self, crowd_any(self)));
}
BOTH_WAYS(scene_set_and_ask, set_and_ask_a_few, 10)

static void set_and_ask_all(crowd *self) {
    for (int i = 0; i < self->count; i++) orr_node_global_position(step(self, i));
}

BREADTH(scene_set_and_ask_all, 10000) {
    crowd_play(crowd_create(run, (crowd_desc){.groups = 10}), set_and_ask_all);
}

static void ask_bounds(crowd *self) {
    for (int i = 0; i < self->few; i++) orr_node_global_bounds(step(self, crowd_any(self)));
    orr_node_global_bounds(self->world);
}
BOTH_WAYS(scene_bounds, ask_bounds, 10)

/// Half of the picks fall beside the crowd, where none can stop at the first sprite.
static void pick_a_handful(crowd *self) {
    orr_rect wider = self->area;
    wider.width *= 2;
    for (int i = 0; i < HANDFUL; i++)
        orr_node_pick(self->world, random_point(&self->run->random, wider));
}
BOTH_WAYS(scene_pick, pick_a_handful, 10)
