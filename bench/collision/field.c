#include "collision/field.h"

#include "harness/motion.h"

#include <math.h>
#include <stdlib.h>

enum { CLUMP = 500 };

/// What a pen is filled with.
typedef struct breed {
    body_form form;
    float least_size, most_size;
    bool log_sizes;
    float least_speed, most_speed; ///< Zeros for still bodies.
} breed;

static float random_size(field *scene, const breed *kind) {
    if (!kind->log_sizes)
        return orr_random_float(&scene->random, kind->least_size, kind->most_size);
    return expf(orr_random_float(&scene->random, logf(kind->least_size), logf(kind->most_size)));
}

static void add_bodies(field *scene, breed kind, int count, orr_rect area) {
    orr_random *random = &scene->random;
    bool moves = kind.most_speed > 0;
    for (int i = scene->count; i < scene->count + count; i++) {
        float half = random_size(scene, &kind) / 2;
        scene->bodies[i] = (body){kind.form, {half, half}};
        scene->positions[i] = random_point(random, area);
        scene->velocities[i] = random_vector(random, kind.least_speed, kind.most_speed);
        if (kind.form == BODY_CIRCLE) continue;
        if (kind.form == BODY_BOX)
            scene->bodies[i].half.y = kind.log_sizes ? half * orr_random_float(random, 0.5f, 1)
                                                     : random_size(scene, &kind) / 2;
        scene->angles[i] = orr_random_float(random, -ORR_PI, ORR_PI);
        scene->spins[i] = orr_random_float(random, -0.05f, 0.05f);
    }
    if (moves) scene->pens[scene->pen_count++] = (pen){scene->count, count, area};
    scene->count += count;
    if (moves) scene->mover_count = scene->count;
    if (moves && kind.form != BODY_CIRCLE) scene->spinner_count = scene->count;
}

/// Shares `count` movers out among the three forms and the areas.
static void add_mixture(field *scene, breed kind, int count, const orr_rect *areas,
                        int area_count) {
    for (int pens = BODY_FORMS * area_count, i = 0; i < pens; i++) {
        kind.form = (body_form)(i / area_count);
        add_bodies(scene, kind, (count + i) / pens, areas[i % area_count]);
    }
}

static void add_clusters(field *scene, int count) {
    int clumps = (count + CLUMP - 1) / CLUMP;
    orr_rect *areas = allocate((size_t)clumps, sizeof *areas);
    orr_rect all = {-scene->side / 2, -scene->side / 2, scene->side, scene->side};
    for (int i = 0; i < clumps; i++) {
        orr_vec2 corner = random_point(&scene->random, all);
        areas[i] = (orr_rect){corner.x, corner.y, 400, 400};
    }
    add_mixture(scene, (breed){BODY_BOX, 8, 16, false, 0.5f, 3}, count, areas, clumps);
    free(areas);
}

/// Rays drift, so that no two frames ask the same questions.
static void add_rays(field *scene, int count, orr_rect area) {
    scene->ray_count = count;
    scene->ray_origins = allocate((size_t)count, sizeof(orr_vec2));
    scene->ray_velocities = allocate((size_t)count, sizeof(orr_vec2));
    scene->ray_deltas = allocate((size_t)count, sizeof(orr_vec2));
    for (int i = 0; i < count; i++) {
        scene->ray_origins[i] = random_point(&scene->random, area);
        scene->ray_velocities[i] = random_vector(&scene->random, 20, 60);
        scene->ray_deltas[i] = random_vector(&scene->random, 100, 1000);
    }
}

/// The square grows with the count, so that the crowding stays the same.
static float side_of(const job *task, int count) {
    switch ((field_plan)task->workload->plan) {
    case FIELD_CIRCLES: return 27.713f * sqrtf((float)count);
    case FIELD_CLUSTERS: return 1e6f;
    default: return 16384 * sqrtf((float)task->settings.scale);
    }
}

field *field_create(const job *task) {
    int count = scaled(&task->settings, task->workload->count);
    int runners = scaled(&task->settings, 1000);
    size_t most = (size_t)count + (size_t)runners;
    field *scene = allocate(1, sizeof *scene);
    *scene = (field){
        .plan = (field_plan)task->workload->plan,
        .random = {task->settings.seed},
        .side = side_of(task, count),
        .bodies = allocate(most, sizeof(body)),
        .positions = allocate(most, sizeof(orr_vec2)),
        .velocities = allocate(most, sizeof(orr_vec2)),
        .angles = allocate(most, sizeof(float)),
        .spins = allocate(most, sizeof(float)),
        .pens = allocate(BODY_FORMS * (most / CLUMP + 1), sizeof(pen)),
    };
    orr_rect square = {0, 0, scene->side, scene->side};
    switch (scene->plan) {
    case FIELD_CIRCLES:
        add_bodies(scene, (breed){BODY_CIRCLE, 8, 16, false, 0.5f, 3}, count, square);
        return scene;
    case FIELD_MIXED:
        add_mixture(scene, (breed){BODY_BOX, 2, 400, true, 0.5f, 3}, count, &square, 1);
        return scene;
    case FIELD_CLUSTERS: add_clusters(scene, count); return scene;
    case FIELD_BULLETS:
        add_bodies(scene, (breed){BODY_CIRCLE, 2, 6, false, 20, 60}, runners, square);
        break;
    default: add_bodies(scene, (breed){BODY_CIRCLE, 8, 16, false, 20, 60}, runners, square); break;
    }
    add_bodies(scene, (breed){BODY_BOX, 8, 32, false, 0, 0}, count, square);
    if (scene->plan == FIELD_RAYS) add_rays(scene, scaled(&task->settings, 10000), square);
    return scene;
}

void field_update(field *scene) {
    for (const pen *at = scene->pens; at < scene->pens + scene->pen_count; at++)
        bounce(scene->positions + at->first, scene->velocities + at->first, at->count, at->area);
    spin(scene->angles, scene->spins, scene->spinner_count);
    bounce(scene->ray_origins, scene->ray_velocities, scene->ray_count, scene->pens->area);
}

int body_corners(body shape, orr_vec2 *corners) {
    if (shape.form == BODY_BOX) {
        for (int i = 0; i < 4; i++)
            corners[i] = (orr_vec2){i == 1 || i == 2 ? shape.half.x : -shape.half.x,
                                    i >= 2 ? shape.half.y : -shape.half.y};
        return 4;
    }
    for (int i = 0; i < MAX_CORNERS; i++)
        corners[i] = orr_vec2_polar(ORR_TAU * (float)i / MAX_CORNERS, shape.half.x);
    return MAX_CORNERS;
}
