// Orrery's side: the public API with default settings, in a window.
#include "drawing/driver.h"
#include "drawing/stage.h"

typedef struct game {
    stage *scene;
    orr_app *app;
    orr_node *nodes;
    orr_node *turned_nodes;
    float *turned_angles;
} game;

// The engine pays for what it hands over by pointer as the peers do. Its GL loader keeps these
// entry points in variables, so the benchmark can stand between it and the driver.
typedef void buffer_data_fn(unsigned target, ptrdiff_t size, const void *data, unsigned usage);
typedef void buffer_sub_data_fn(unsigned target, ptrdiff_t at, ptrdiff_t size, const void *data);
typedef void sub_image_fn(unsigned target, int level, int x, int y, int width, int height,
                          unsigned format, unsigned type, const void *pixels);
extern buffer_data_fn *orr__glBufferData;
extern buffer_sub_data_fn *orr__glBufferSubData;
extern sub_image_fn *orr__glTexSubImage2D;
static buffer_data_fn *real_buffer_data;
static buffer_sub_data_fn *real_buffer_sub_data;
static sub_image_fn *real_sub_image;

static void paid_buffer_data(unsigned target, ptrdiff_t size, const void *data, unsigned usage) {
    driver_copy(data, (size_t)size);
    real_buffer_data(target, size, data, usage);
}

static void paid_buffer_sub_data(unsigned target, ptrdiff_t at, ptrdiff_t size, const void *data) {
    driver_copy(data, (size_t)size);
    real_buffer_sub_data(target, at, size, data);
}

static void paid_sub_image(unsigned target, int level, int x, int y, int width, int height,
                           unsigned format, unsigned type, const void *pixels) {
    enum { FLOAT_TYPE = 0x1406 };
    driver_copy_unseen((size_t)width * (size_t)height * (type == FLOAT_TYPE ? 16 : 4));
    real_sub_image(target, level, x, y, width, height, format, type, pixels);
}

static void charge_for_uploads(void) {
    real_buffer_data = orr__glBufferData;
    real_buffer_sub_data = orr__glBufferSubData;
    real_sub_image = orr__glTexSubImage2D;
    orr__glBufferData = paid_buffer_data;
    orr__glBufferSubData = paid_buffer_sub_data;
    orr__glTexSubImage2D = paid_sub_image;
}

static void start(orr_app *app) {
    game *self = orr_app_user(app);
    const stage *scene = self->scene;
    orr_image images[MAX_PICTURES];
    for (int i = 0; i < scene->picture_count; i++) {
        const picture *art = &scene->pictures[i];
        orr_image_desc desc = {.width = art->width, .height = art->height, .pixels = art->pixels};
        images[i] = orr_image_open(orr_app_scene(app), &desc);
    }
    for (int i = 0; i < scene->count; i++) {
        bool is_child = scene->parents && scene->parents[i] >= 0;
        orr_sprite_desc desc = {.image = images[scene->looks[i]]};
        desc.node.position = scene->positions[i];
        if (scene->angles) desc.node.rotation = scene->angles[i];
        if (scene->pictures[scene->looks[i]].additive) desc.node.blend = ORR_BLEND_ADD;
        self->nodes[i] = orr_sprite_create(
            is_child ? self->nodes[scene->parents[i]] : orr_app_world(app), &desc);
    }
}

static void turn_some(game *self) {
    const stage *scene = self->scene;
    for (int k = 0; k < scene->turned_count; k++) {
        self->turned_nodes[k] = self->nodes[scene->turned[k]];
        self->turned_angles[k] = scene->angles[scene->turned[k]];
    }
    orr_nodes_set_rotations(self->turned_nodes, self->turned_angles, scene->turned_count);
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    game *self = orr_app_user(app);
    stage_update(self->scene);
    const orr_node *nodes = self->nodes;
    const orr_vec2 *positions = self->scene->positions;
    int first = self->scene->first_mover, count = self->scene->count;
    if (self->scene->plan == STAGE_BUNNIES_SINGLE) {
        for (int i = 0; i < count; i++) orr_node_set_position(nodes[i], positions[i]);
    } else if (self->scene->turned) {
        turn_some(self);
    } else if (self->scene->angles) {
        orr_nodes_set_rotations(nodes, self->scene->angles, count);
    } else {
        orr_nodes_set_positions(nodes + first, positions + first, count - first);
    }
    if (self->scene->plan == STAGE_BIG_WORLD)
        orr_node_set_position(orr_app_world(app), orr_vec2_scale(self->scene->camera, -1));
}

static void *create(const job *task, int tuning) {
    (void)tuning;
    game *self = allocate(1, sizeof *self);
    self->scene = stage_create(task);
    self->nodes = allocate((size_t)self->scene->count, sizeof(orr_node));
    self->turned_nodes = allocate((size_t)self->scene->turned_count, sizeof(orr_node));
    self->turned_angles = allocate((size_t)self->scene->turned_count, sizeof(float));
    self->app = orr_app_create(&(orr_app_desc){
        .title = "Orrery",
        .background = orr_rgb(BACKGROUND),
        .no_vsync = true,
        .user = self,
        .start = start,
        .tick = tick,
    });
    if (!self->app) give_up("Orrery has no window");
    driver_begin(task->mode);
    charge_for_uploads();
    // Every picture stands half way between two ticks, so that interpolation is paid for.
    orr_app_advance(self->app, ORR_TICK / 2);
    return self;
}

static void frame(void *state) {
    game *self = state;
    orr_app_advance(self->app, ORR_TICK);
    orr_app_draw(self->app);
    driver_end_frame();
}

static evidence witness(void *state) {
    game *self = state;
    evidence seen = {.size = 4 * (size_t)SCREEN_WIDTH * SCREEN_HEIGHT};
    seen.bytes = allocate(seen.size, 1);
    orr_image shot = orr_app_screenshot(self->app);
    if (!orr_image_read(shot, seen.bytes, seen.size)) give_up("Orrery gave no screenshot");
    orr_image_release(shot);
    return seen;
}

const engine orrery_drawing = {"Orrery", NULL, 1, create, frame, witness};
