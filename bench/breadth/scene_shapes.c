// Scenes of other shapes than the drawing workloads have, and the cost of getting started.
#include "breadth/crowd.h"

#include "harness/bench.h"
#include "harness/motion.h"

#include <math.h>
#include <stdlib.h>

/// The side, in screens, of a world that has about 280 sprites to a screen.
static float screens_for(int count) {
    return 0.06f * sqrtf((float)count);
}

typedef struct spinners {
    orr_node *nodes;
    float *angles, *spins;
    int count;
} spinners;

static void spin_all(void *user) {
    spinners *self = user;
    spin(self->angles, self->spins, self->count);
    orr_nodes_set_rotations(self->nodes, self->angles, self->count);
}

/// Makes a tree a level at a time, so that the order of creation is not that of drawing.
static void play_tree(breadth_run *run, int children, float reach) {
    orr_app *app = breadth_app(run);
    size_t count = (size_t)run->size;
    spinners self = {allocate(count, sizeof(orr_node)), allocate(count, sizeof(float)),
                     allocate(count, sizeof(float)), run->size};
    orr_sprite_desc desc = {crowd_image(run),
                            .node.position = orr_vec2_scale(orr_app_view_size(app), 0.5f)};
    for (int i = 0; i < self.count; i++) {
        orr_node parent = i ? self.nodes[(i - 1) / children] : orr_app_world(app);
        self.nodes[i] = orr_sprite_create(parent, &desc);
        self.spins[i] = orr_random_float(&run->random, -0.05f, 0.05f);
        desc.node.position = random_vector(&run->random, 0, reach);
    }
    breadth_play(run, spin_all, &self);
    free(self.nodes);
    free(self.angles);
    free(self.spins);
}

BREADTH(shape_binary_tree, 10000) {
    play_tree(run, 2, 40);
}

BREADTH(shape_chain, 10000) {
    play_tree(run, 1, 0.5f);
}

static void scroll(crowd *self) {
    orr_node_set_position(self->world, orr_vec2_polar((float)self->ticks * 0.01f, 400));
}

BREADTH(shape_movers_off_screen, 10000) {
    crowd_desc desc = {.moving = true, .screens = screens_for(run->size)};
    crowd_play(crowd_create(run, desc), scroll);
}

/// One sprite in twenty-five is in sight.
BREADTH(shape_crowded_world, 100000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = 5}), scroll);
}

static void race(crowd *self) {
    orr_node_set_position(self->world, orr_vec2_polar((float)self->ticks * 0.03f, 4000));
}

/// The view moves by 120 pixels a frame.
BREADTH(shape_big_world_racing, 100000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}), race);
}

static void wander_and_scroll(crowd *self) {
    if (self->ticks == 1) orr_node_set_sort_by_y(self->world, true);
    bounce(self->positions, self->velocities, self->few, self->area);
    orr_nodes_set_positions(self->nodes, self->positions, self->few);
    scroll(self);
}

BREADTH(shape_big_world_y_sorted, 100000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}),
               wander_and_scroll);
}

static void churn_and_scroll(crowd *self) {
    crowd_replace(self, 100);
    scroll(self);
}

BREADTH(shape_big_world_churn, 100000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}),
               churn_and_scroll);
}

static void replace_a_few_and_scroll(crowd *self) {
    crowd_replace(self, self->few);
    scroll(self);
}

BREADTH(shape_big_world_turnover, 100000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}),
               replace_a_few_and_scroll);
}

/// The sprites that come and go in each tick of the cases below.
enum { ARRIVALS = 200 };

/// Replaces the sprites whose turn it is with new ones in an area.
static void renew_oldest(crowd *self, orr_rect area) {
    for (int i = 0; i < ARRIVALS; i++) {
        int index = ((self->ticks - 1) * ARRIVALS + i) % self->count;
        crowd_respawn(self, index, random_point(&self->run->random, area));
    }
}

/// The strip of a track, one screen high, that a tick lays.
static orr_rect stretch_of_track(int tick) {
    const float length = 1280.0f * ARRIVALS / 280;
    return (orr_rect){(float)tick * length, 0, length, 720};
}

static void run_on(crowd *self) {
    orr_rect ahead = stretch_of_track(self->ticks);
    renew_oldest(self, ahead);
    orr_node_set_position(self->world, (orr_vec2){2560 - ahead.x, 0});
}

/// Ground is laid ahead of the view, and taken up far behind it.
BREADTH(shape_big_world_runner, 50000) {
    crowd *self = crowd_create(run, (crowd_desc){0});
    for (int i = 0; i < self->count; i++) {
        orr_rect area = stretch_of_track((i + 1 - self->count) / ARRIVALS);
        orr_node_set_position(self->nodes[i], random_point(&run->random, area));
    }
    crowd_play(self, run_on);
}

static void spawn_in_one_spot(crowd *self) {
    renew_oldest(self, (orr_rect){3000, 2000, 0, 0});
    scroll(self);
}

BREADTH(shape_big_world_one_spot, 50000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}),
               spawn_in_one_spot);
}

static void move_abroad(crowd *self) {
    orr_rect abroad = self->area;
    abroad.x += abroad.width;
    for (int i = 0; i < ARRIVALS; i++)
        orr_node_set_position(self->nodes[crowd_any(self)],
                              random_point(&self->run->random, abroad));
    scroll(self);
}

/// Sprites move to ground that was empty, and stay there.
BREADTH(shape_big_world_migrating, 50000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}), move_abroad);
}

static void add_anywhere(void *user) {
    breadth_run *run = user;
    static orr_sprite_desc desc;
    if (ORR_IS_NULL(desc.image)) desc.image = crowd_image(run);
    float screens = screens_for(run->size);
    for (int i = 0; i <= run->size / 600; i++) {
        desc.node.position = orr_vec2_scale(breadth_anywhere(run), screens);
        orr_sprite_create(orr_app_world(breadth_app(run)), &desc);
    }
}

/// An empty world reaches its size in ten seconds.
BREADTH(shape_big_world_filling, 50000) {
    run->builds = true;
    breadth_play(run, add_anywhere, run);
}

static void release_a_shown_image(crowd *self) {
    orr_image image = crowd_image(self->run);
    orr_sprite_set_image(self->nodes[0], image);
    orr_image_release(image);
}

BREADTH(shape_big_world_image_released, 100000) {
    run->builds = true;
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}),
               release_a_shown_image);
}

static void turn_and_scroll(crowd *self) {
    float time = (float)self->ticks * ORR_TICK, zoom = 1 + 0.3f * sinf(time);
    orr_node_set_rotation(self->world, time);
    orr_node_set_scale(self->world, (orr_vec2){zoom, zoom});
    scroll(self);
}

BREADTH(shape_big_world_turning, 100000) {
    crowd_play(crowd_create(run, (crowd_desc){.screens = screens_for(run->size)}), turn_and_scroll);
}

/// A thousand still sprites to a container, and the containers in a square.
BREADTH(shape_big_world_chunks, 100000) {
    int chunks = (run->size + 999) / 1000, side = (int)ceil(sqrt(chunks));
    crowd *self = crowd_create(run, (crowd_desc){.screens = 2, .groups = chunks});
    for (int i = 0; i < chunks; i++) {
        int column = i % side - side / 2, row = i / side - side / 2;
        orr_node_set_position(self->groups[i], (orr_vec2){(float)column * self->area.width,
                                                          (float)row * self->area.height});
    }
    crowd_play(self, scroll);
}

static void show_score(crowd *self) {
    orr_text_printf(self->extra, "Score: %06d", self->ticks * 17);
}

BREADTH(shape_bunnies_with_text, 10000) {
    crowd *self = crowd_create(run, (crowd_desc){.moving = true});
    self->extra = orr_text_create(orr_app_root(breadth_app(run)), &(orr_text_desc){.text = "0"});
    crowd_play(self, show_score);
}

static orr_app *open_app(orr_image *image) {
    orr_app *app = orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_OFFSCREEN});
    if (!app) give_up("no offscreen app");
    *image = orr_image_load(app, "ship.png");
    return app;
}

/// From nothing to the first picture, and back to nothing.
static void start_up(breadth_run *run, float screens) {
    orr_rect area = {0, 0, 1280 * screens, 720 * screens};
    run->builds = true;
    double cold = 0; // Only the first app of a process loads the driver.
    while (breadth_next(run)) {
        double start = now_ms();
        orr_sprite_desc desc = {0};
        orr_app *app = open_app(&desc.image);
        orr_app_frame(app);
        size_t empty = breadth_bytes(run);
        double opened = now_ms();
        if (cold == 0) cold = opened - start;
        for (int i = 0; i < run->size; i++) {
            desc.node.position = random_point(&run->random, area);
            orr_sprite_create(orr_app_world(app), &desc);
        }
        orr_app_frame(app);
        breadth_note(run, "first app %.0f ms; sprites to first frame %.1f ms, %.0f bytes each",
                     cold, now_ms() - opened,
                     ((double)breadth_bytes(run) - (double)empty) / run->size);
        orr_app_destroy(app);
    }
}

BREADTH(start_up_small_game, 100) {
    start_up(run, 1);
}

BREADTH(start_up_all_in_sight, 100000) {
    start_up(run, 1);
}

BREADTH(start_up_big_world, 100000) {
    start_up(run, screens_for(run->size));
}
