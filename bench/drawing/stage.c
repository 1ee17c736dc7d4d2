#include "drawing/stage.h"

#include "harness/motion.h"

#include <math.h>

enum { TREE_LEVELS = 5, TREE_CHILDREN = 10, SKY_LAYERS = 3, SKIES = 2 * SKY_LAYERS, PLANETS = 6 };

static const orr_rect screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

static void add_picture(stage *scene, picture made) {
    scene->pictures[scene->picture_count++] = made;
}

static void scatter(stage *scene, int count, orr_rect area) {
    scene->count = count;
    scene->area = area;
    scene->looks = allocate((size_t)count, 1);
    scene->positions = allocate((size_t)count, sizeof(orr_vec2));
    scene->velocities = allocate((size_t)count, sizeof(orr_vec2));
    for (int i = 0; i < count; i++) {
        scene->positions[i] = random_point(&scene->random, area);
        scene->velocities[i] = random_vector(&scene->random, 1, 5);
    }
}

static void make_spinners(stage *scene, int count, int pictures) {
    static const uint32_t colors[MAX_PICTURES] = {0xff5040, 0xffa030, 0xf0e040, 0x60e050,
                                                  0x40e0d0, 0x4090ff, 0xa060ff, 0xff60c0};
    for (int i = 0; i < pictures; i++) add_picture(scene, picture_rounded(4, 4, 1, colors[i]));
    scatter(scene, count, screen);
    scene->first_mover = count;
    scene->angles = allocate((size_t)count, sizeof(float));
    scene->spins = allocate((size_t)count, sizeof(float));
    for (int i = 0; i < count; i++) {
        scene->looks[i] = (uint8_t)(i % pictures);
        scene->angles[i] = orr_random_float(&scene->random, -ORR_PI, ORR_PI);
        scene->spins[i] = orr_random_float(&scene->random, -0.05f, 0.05f);
    }
}

/// Lists sprites depth first. Each level lies closer to its parent, so that all stay in view.
static void make_tree(stage *scene, int count) {
    static const orr_rect middle = {300, 300, SCREEN_WIDTH - 600, SCREEN_HEIGHT - 600};
    make_spinners(scene, count, 1);
    scene->parents = allocate((size_t)count, sizeof(int));
    int path[TREE_LEVELS] = {0}, children[TREE_LEVELS] = {0};
    for (int i = 0, level = 0; i < count; i++) {
        float reach = 320.0f / (float)(1 << level);
        scene->parents[i] = level ? path[level - 1] : -1;
        scene->positions[i] = level ? random_vector(&scene->random, reach / 4, reach)
                                    : random_point(&scene->random, middle);
        if (level) children[level - 1]++;
        path[level] = i;
        children[level] = 0;
        if (level < TREE_LEVELS - 1) level++;
        while (level && children[level - 1] == TREE_CHILDREN) level--;
    }
}

/// The world grows with the count, so that the view always holds about as many.
static void make_big_world(stage *scene, const job *task, int stills) {
    float screens = fmaxf(2, 60 * sqrtf((float)task->settings.scale));
    orr_rect world = {0, 0, screens * SCREEN_WIDTH, screens * SCREEN_HEIGHT};
    add_picture(scene, picture_rounded(16, 16, 4, 0x60e050));
    scatter(scene, stills + scaled(&task->settings, 1000), world);
    scene->first_mover = stills;
    scene->camera = (orr_vec2){roundf(world.width / 3) + 0.125f, roundf(world.height / 3) + 0.125f};
    scene->camera_velocity = (orr_vec2){3.25f, 1.75f};
    // So far out, floats are coarse. On a lattice, rounding cannot put an edge on either side of
    // a pixel's centre, and the pictures can be compared closely.
    for (int i = 0; i < stills; i++)
        scene->positions[i] =
            (orr_vec2){roundf(scene->positions[i].x), roundf(scene->positions[i].y)};
    // A few movers start in view, where the comparison sees them.
    for (int i = stills; i < scene->count; i += 100)
        scene->positions[i] = orr_vec2_add(scene->camera, random_point(&scene->random, screen));
}

/// Each layer of sky is two sprites side by side, which fill the screen between them.
static void make_parallax(stage *scene, int sparks) {
    for (int layer = 0; layer < SKY_LAYERS; layer++)
        add_picture(scene, picture_sky(&scene->random, layer == 0));
    add_picture(scene, picture_rounded(256, 256, 128, 0x4090ff));
    add_picture(scene, picture_spark(16));
    scatter(scene, SKIES + PLANETS + sparks, screen);
    for (int i = 0; i < SKIES; i++) {
        int layer = i / 2;
        scene->looks[i] = (uint8_t)layer;
        scene->positions[i].x = SCREEN_WIDTH * (0.5f + (float)(i % 2)) - 0.125f;
        scene->positions[i].y = SCREEN_HEIGHT / 2.0f;
        scene->velocities[i] = (orr_vec2){-0.25f * (float)(1 << layer), 0};
    }
    for (int i = SKIES; i < scene->count; i++)
        scene->looks[i] = i < SKIES + PLANETS ? SKY_LAYERS : SKY_LAYERS + 1;
}

stage *stage_create(const job *task) {
    stage *scene = allocate(1, sizeof *scene);
    scene->plan = (stage_plan)task->workload->plan;
    scene->random.state = task->settings.seed;
    int count = scaled(&task->settings, task->workload->count);
    switch (scene->plan) {
    case STAGE_BUNNIES:
    case STAGE_BUNNIES_SINGLE:
        add_picture(scene, picture_rounded(26, 37, 8, 0xff60c0));
        scatter(scene, count, screen);
        break;
    case STAGE_SWARM:
    case STAGE_SWARM_ATLAS: make_spinners(scene, count, MAX_PICTURES); break;
    case STAGE_BIG_WORLD: make_big_world(scene, task, count); break;
    case STAGE_TREE: make_tree(scene, count); break;
    case STAGE_TREE_SPARSE:
        make_tree(scene, count);
        scene->turned_count = (count + 99) / 100;
        scene->turned = allocate((size_t)scene->turned_count, sizeof(int));
        break;
    case STAGE_PARALLAX: make_parallax(scene, count); break;
    }
    return scene;
}

static void scroll_skies(stage *scene) {
    for (int i = 0; i < SKIES; i += 2) {
        orr_vec2 *pair = &scene->positions[i];
        pair[0].x += scene->velocities[i].x;
        if (pair[0].x < -SCREEN_WIDTH / 2.0f) pair[0].x += SCREEN_WIDTH;
        pair[1].x = pair[0].x + SCREEN_WIDTH;
    }
}

static void turn_some(stage *scene) {
    for (int k = 0; k < scene->turned_count; k++) {
        int i = orr_random_int(&scene->random, 0, scene->count - 1);
        scene->turned[k] = i;
        scene->angles[i] += scene->spins[i];
    }
}

void stage_update(stage *scene) {
    int first = scene->first_mover;
    if (scene->plan == STAGE_PARALLAX) {
        scroll_skies(scene);
        first = SKIES;
    }
    bounce(scene->positions + first, scene->velocities + first, scene->count - first, scene->area);
    bounce(&scene->camera, &scene->camera_velocity, 1, scene->area);
    if (scene->turned) {
        turn_some(scene);
    } else if (scene->angles) {
        spin(scene->angles, scene->spins, scene->count);
    }
}
