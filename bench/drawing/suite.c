// The drawing workloads, their targets, and when two pictures count as the same.
#include "drawing/stage.h"

#include <stdio.h>
#include <stdlib.h>

extern const engine orrery_drawing, sfml_drawing, sdl_drawing;

/// How far a channel may be off, of 255. llvmpipe's path for upright quads filters and blends in
/// 8 bits, where its general path uses floats, and the errors of stacked sprites add up.
#define CHANNEL_TOLERANCE 8

/// The share of pixels that may be further off. Where an edge passes through a pixel's centre,
/// the last bit of a coordinate decides whether the pixel is drawn.
#define STRAY_SHARE 0.002

static const workload workloads[] = {
    {"bunnies-10k", STAGE_BUNNIES, 10000, .targets = {0, 3}},
    {"bunnies-100k", STAGE_BUNNIES, 100000, .targets = {2, 2}},
    {"bunnies-100k-single", STAGE_BUNNIES_SINGLE, 100000, .targets = {10, 0}},
    {"swarm", STAGE_SWARM, 100000, .targets = {30, 2.5}},
    {"swarm-atlas", STAGE_SWARM_ATLAS, 100000, .targets = {2, 0}},
    {"big-world", STAGE_BIG_WORLD, 1000000, .targets = {10, 2}},
    {"tree", STAGE_TREE, 100000, .targets = {3, 1}},
    {"tree-sparse", STAGE_TREE_SPARSE, 100000, .targets = {4, 0}},
    {"parallax", STAGE_PARALLAX, 2000, .targets = {0, 2.5}},
    {"swarm-atlas-hard", STAGE_SWARM_ATLAS, 100000, .hard = true},
    {"big-world-hard", STAGE_BIG_WORLD, 1000000, .hard = true},
    {"tree-hard", STAGE_TREE, 100000, .hard = true},
    {"tree-sparse-hard", STAGE_TREE_SPARSE, 100000, .hard = true},
};

/// Leaves a picture in the working directory, for finding out what went wrong.
static void save(const job *task, const char *whose, evidence seen) {
    char path[128];
    snprintf(path, sizeof path, "bench-%s-%s.png", task->workload->name, whose);
    orr_scene *scene = orr_scene_create(NULL);
    orr_image_desc desc = {.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT, .pixels = seen.bytes};
    if (orr_image_save(orr_image_open(scene, &desc), path)) fprintf(stderr, "Wrote %s\n", path);
    orr_scene_destroy(scene);
    orr_error_clear();
}

static int distance(const uint8_t *a, const uint8_t *b) {
    int most = 0;
    for (int c = 0; c < 3; c++)
        if (abs(a[c] - b[c]) > most) most = abs(a[c] - b[c]);
    return most;
}

static verdict compare(const job *task, evidence ours, evidence theirs) {
    static const uint8_t background[] = {BACKGROUND >> 16, BACKGROUND >> 8 & 0xff,
                                         BACKGROUND & 0xff};
    const uint8_t *a = ours.bytes, *b = theirs.bytes;
    int drawn = 0, strays = 0;
    for (size_t i = 0; i < ours.size; i += 4) {
        drawn += distance(b + i, background) > CHANNEL_TOLERANCE;
        strays += distance(a + i, b + i) > CHANNEL_TOLERANCE;
    }
    // Counting only what was drawn keeps an empty background from hiding a missing sprite.
    verdict result = {.agree = drawn > 0 && strays <= STRAY_SHARE * drawn};
    snprintf(result.note, sizeof result.note, "%d of %d pixels differ", strays, drawn);
    if (!result.agree) {
        save(task, "orrery", ours);
        save(task, "peer", theirs);
    }
    return result;
}

const suite drawing_suite = {
    .name = "drawing",
    .workloads = workloads,
    .workload_count = COUNT_OF(workloads),
    .engines = {&orrery_drawing, &sfml_drawing, &sdl_drawing},
    .draws = true,
    .compare = compare,
};
