#include "drawing/quads.h"

#include "drawing/grid.h"

#include <math.h>
#include <string.h>

/// A multiple of the number of pictures, so that every batch shows them in the same order.
enum { BATCH = 2048 };

/// A sprite's place on the screen: its centre, and the cosine and sine of its turn.
struct pose {
    orr_vec2 position, turn;
};

const char *quads_storage_name(const workload *load, int storage) {
    stage_plan plan = (stage_plan)load->plan;
    bool is_tree = plan == STAGE_TREE || plan == STAGE_TREE_SPARSE;
    if (storage == QUADS_BUFFERED)
        return plan == STAGE_TREE_SPARSE && load->hard ? "vertex buffer" : NULL;
    if (storage == QUADS_NONE) return is_tree ? NULL : "a call each";
    if (plan == STAGE_BUNNIES_SINGLE) return NULL;
    if (storage == QUADS_WHOLE) return "one array";
    bool is_few = plan == STAGE_BIG_WORLD || plan == STAGE_PARALLAX;
    return is_few || plan == STAGE_SWARM || plan == STAGE_TREE_SPARSE ? NULL : "batches";
}

static void premultiply(picture *art) {
    for (int i = 0; i < art->width * art->height; i++) {
        uint8_t *pixel = art->pixels + 4 * i;
        for (int c = 0; c < 3; c++) pixel[c] = (uint8_t)((pixel[c] * pixel[3] + 127) / 255);
    }
}

/// Puts pictures of one size in a row, each with its edge repeated once around it.
static picture pack(const picture *arts, int count) {
    int width = arts->width, height = arts->height;
    picture atlas = {.width = count * (width + 2), .height = height + 2};
    atlas.pixels = allocate((size_t)atlas.width * (size_t)atlas.height, 4);
    for (int y = 0; y < atlas.height; y++) {
        for (int x = 0; x < atlas.width; x++) {
            int column = (int)orr_clamp((float)(x % (width + 2) - 1), 0, (float)(width - 1));
            int row = (int)orr_clamp((float)(y - 1), 0, (float)(height - 1));
            memcpy(atlas.pixels + 4 * (y * atlas.width + x),
                   arts[x / (width + 2)].pixels + 4 * (row * width + column), 4);
        }
    }
    return atlas;
}

static int texture_of(const quads *self, int sprite) {
    return self->texture_count > 1 ? self->scene->looks[sprite] : 0;
}

orr_rect quads_source(const quads *self, int sprite) {
    int look = self->scene->looks[sprite];
    const picture *art = &self->scene->pictures[look];
    orr_rect source = {0, 0, (float)art->width, (float)art->height};
    if (self->scene->plan == STAGE_SWARM_ATLAS) {
        source.x = (float)(look * (art->width + 2) + 1);
        source.y = 1;
    }
    return source;
}

static void make_vertices(quads *self, bool normalized) {
    int count = self->scene->count;
    self->capacity = self->storage == QUADS_BATCHED && count > BATCH ? BATCH : count;
    self->vertices = allocate((size_t)self->capacity, 4 * sizeof(vertex));
    for (int i = 0; i < self->capacity; i++) {
        const picture *texture = &self->textures[texture_of(self, i)];
        orr_rect source = quads_source(self, i);
        for (int corner = 0; corner < 4; corner++) {
            orr_vec2 texel = {source.x + (corner == 1 || corner == 2 ? source.width : 0),
                              source.y + (corner >= 2 ? source.height : 0)};
            if (normalized)
                texel =
                    (orr_vec2){texel.x / (float)texture->width, texel.y / (float)texture->height};
            self->vertices[4 * i + corner] = (vertex){.color = UINT32_MAX, .texel = texel};
        }
    }
}

static void find_runs(quads *self) {
    self->runs = allocate((size_t)self->scene->count, sizeof(quad_run));
    for (int i = 0; i < self->scene->count; i++) {
        if (i == 0 || texture_of(self, i) != texture_of(self, i - 1))
            self->runs[self->run_count++] = (quad_run){i, 0, texture_of(self, i)};
        self->runs[self->run_count - 1].count++;
    }
}

static void prepare_dirty_flags(quads *self) {
    const stage *scene = self->scene;
    self->find_turns(scene->angles, self->turns, scene->count);
    self->changes = allocate((size_t)scene->count, sizeof(quad_run));
    self->subtree_ends = allocate((size_t)scene->count, sizeof(int));
    self->dirty = memset(allocate((size_t)scene->count, 1), 1, (size_t)scene->count);
    for (int i = 0; i < scene->count; i++) {
        for (int above = i; above >= 0; above = scene->parents[above])
            self->subtree_ends[above] = i + 1;
    }
}

quads *quads_create(const job *task, quad_storage storage, bool normalized) {
    quads *self = allocate(1, sizeof *self);
    stage *scene = self->scene = stage_create(task);
    self->storage = storage;
    self->positions = scene->positions;
    self->covered = scene->pictures[scene->looks[0]].opaque;
    for (int i = 0; i < scene->picture_count; i++) {
        premultiply(&scene->pictures[i]);
        self->textures[self->texture_count++] = scene->pictures[i];
    }
    if (scene->plan == STAGE_SWARM_ATLAS) {
        self->textures[0] = pack(scene->pictures, scene->picture_count);
        self->texture_count = 1;
    }
    find_runs(self);
    if (storage != QUADS_NONE) make_vertices(self, normalized);
    if (scene->plan == STAGE_BIG_WORLD)
        self->positions = self->visible = allocate((size_t)scene->count, sizeof(orr_vec2));
    if (self->visible && task->workload->hard)
        self->stills = grid_create(scene->positions, scene->first_mover);
    self->find_turns = task->workload->hard ? turns_vectorised : turns_plain;
    if (scene->angles) self->turns = allocate((size_t)scene->count, sizeof(orr_vec2));
    if (!scene->parents) return self;
    // One more pose comes first, as the parent of those at the top.
    struct pose *above_all = allocate((size_t)scene->count + 1, sizeof *above_all);
    above_all->turn.x = 1;
    self->poses = above_all + 1;
    if (scene->turned) prepare_dirty_flags(self);
    return self;
}

/// Appends those of some sprites that are in view, and returns the new end.
static orr_vec2 *keep_visible(const stage *scene, const orr_vec2 *positions, int count,
                              orr_vec2 *visible) {
    const orr_vec2 camera = scene->camera;
    orr_vec2 middle = {camera.x + SCREEN_WIDTH / 2.0f, camera.y + SCREEN_HEIGHT / 2.0f};
    float reach_x = (float)(SCREEN_WIDTH + scene->pictures->width) / 2;
    float reach_y = (float)(SCREEN_HEIGHT + scene->pictures->height) / 2;
    for (int i = 0; i < count; i++) {
        orr_vec2 at = positions[i];
        if (__builtin_expect(fabsf(at.x - middle.x) < reach_x, 0) &&
            fabsf(at.y - middle.y) < reach_y)
            *visible++ = orr_vec2_sub(at, camera);
    }
    return visible;
}

/// It draws cell by cell, so two sprites that overlap across a cell's edge may change places.
static orr_vec2 *search_grid(const stage *scene, const grid *stills, orr_vec2 *visible) {
    orr_vec2 at = scene->camera;
    float rim = (float)scene->pictures->width;
    int left = grid_line(at.x - rim, stills->columns);
    int right = grid_line(at.x + SCREEN_WIDTH + rim, stills->columns);
    int bottom = grid_line(at.y + SCREEN_HEIGHT + rim, stills->rows);
    for (int row = grid_line(at.y - rim, stills->rows); row <= bottom; row++) {
        const int *starts = stills->starts + row * stills->columns;
        visible = keep_visible(scene, stills->positions + starts[left],
                               starts[right + 1] - starts[left], visible);
    }
    return visible;
}

static void cull(quads *self) {
    const stage *scene = self->scene;
    int first = self->stills ? scene->first_mover : 0;
    orr_vec2 *end = self->stills ? search_grid(scene, self->stills, self->visible) : self->visible;
    end = keep_visible(scene, scene->positions + first, scene->count - first, end);
    self->runs[0].count = (int)(end - self->visible);
}

void quads_update(quads *self) {
    stage_update(self->scene);
    if (self->visible) cull(self);
}

static inline void place(vertex *quad, orr_vec2 center, orr_vec2 right, orr_vec2 down) {
    orr_vec2 falling = orr_vec2_add(right, down), rising = orr_vec2_sub(right, down);
    quad[0].position = orr_vec2_sub(center, falling);
    quad[1].position = orr_vec2_add(center, rising);
    quad[2].position = orr_vec2_add(center, falling);
    quad[3].position = orr_vec2_sub(center, rising);
}

static inline void place_turned(vertex *quad, struct pose pose, orr_vec2 half) {
    place(quad, pose.position, orr_vec2_scale(pose.turn, half.x),
          (orr_vec2){-pose.turn.y * half.y, pose.turn.x * half.y});
}

static inline orr_vec2 turned_by(orr_vec2 v, orr_vec2 turn) {
    return (orr_vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static void place_tree(quads *self, int first, int count, const orr_vec2 *turns,
                       vertex *restrict out, orr_vec2 half) {
    const stage *scene = self->scene;
    struct pose *poses = self->poses;
    for (int i = first; i < first + count; i++, out += 4) {
        struct pose above = poses[scene->parents[i]];
        poses[i] = (struct pose){
            orr_vec2_add(above.position, turned_by(scene->positions[i], above.turn)),
            turned_by(*turns++, above.turn),
        };
        place_turned(out, poses[i], half);
    }
}

static void place_changed(quads *self, orr_vec2 half) {
    const stage *scene = self->scene;
    for (int k = 0; k < scene->turned_count; k++) {
        int i = scene->turned[k];
        self->find_turns(&scene->angles[i], &self->turns[i], 1);
        self->dirty[i] = 1;
    }
    self->change_count = 0;
    uint8_t *flag = self->dirty, *end = flag + scene->count;
    while ((flag = memchr(flag, 1, (size_t)(end - flag)))) {
        int first = (int)(flag - self->dirty), count = self->subtree_ends[first] - first;
        place_tree(self, first, count, self->turns + first, self->vertices + 4 * first, half);
        self->changes[self->change_count++] = (quad_run){first, count, 0};
        memset(flag, 0, (size_t)count);
        flag += count;
    }
}

static void place_sprites(quads *self, int first, int count, vertex *restrict out) {
    const stage *scene = self->scene;
    const picture *art = &scene->pictures[scene->looks[first]];
    orr_vec2 half = {(float)art->width / 2, (float)art->height / 2};
    const orr_vec2 *positions = self->positions + first;
    if (scene->turned) {
        place_changed(self, half);
        return;
    }
    orr_vec2 *turns = self->turns;
    if (scene->angles) self->find_turns(scene->angles + first, turns, count);
    if (scene->parents) {
        place_tree(self, first, count, turns, out, half);
    } else if (scene->angles) {
        for (int i = 0; i < count; i++, out += 4)
            place_turned(out, (struct pose){positions[i], turns[i]}, half);
    } else {
        for (int i = 0; i < count; i++, out += 4)
            place(out, positions[i], (orr_vec2){half.x, 0}, (orr_vec2){0, half.y});
    }
}

void quads_draw(quads *self, void (*draw)(void *user, int texture, const vertex *from, int count),
                void *user) {
    for (const quad_run *run = self->runs; run < self->runs + self->run_count; run++) {
        int end = run->first + run->count;
        for (int first = run->first; first < end; first += self->capacity) {
            int count = end - first < self->capacity ? end - first : self->capacity;
            vertex *from = self->vertices + (self->storage == QUADS_BATCHED ? 0 : 4 * first);
            place_sprites(self, first, count, from);
            draw(user, run->texture, from, count);
        }
    }
}
