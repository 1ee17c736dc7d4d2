// Two engines agree when they list the same pairs. The one excuse for a pair that only one lists
// is that it grazes: Chipmunk works in doubles and the others in floats.
#include "collision/field.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/// What `findings_evidence` writes.
typedef struct testimony {
    float grazing; ///< A depth that rounding can explain, in pixels.
    int count;
    finding items[];
} testimony;

findings findings_create(const field *scene) {
    int capacity = 8 * scene->mover_count + scene->ray_count + 1000;
    return (findings){allocate((size_t)capacity, sizeof(finding)), 0, capacity};
}

/// How far outside a box or a circle a point is; negative inside.
static double gap(const field *scene, int index, double x, double y) {
    body shape = scene->bodies[index];
    x -= scene->positions[index].x;
    y -= scene->positions[index].y;
    if (shape.form == BODY_CIRCLE) return hypot(x, y) - shape.half.x;
    double angle = scene->angles[index], c = cos(angle), s = sin(angle);
    double out_x = fabs(c * x + s * y) - shape.half.x, out_y = fabs(c * y - s * x) - shape.half.y;
    return hypot(fmax(out_x, 0), fmax(out_y, 0)) + fmin(fmax(out_x, out_y), 0);
}

/// The least `gap` along a path. It is convex, so narrowing by thirds finds it.
static float least_gap(const field *scene, int index, orr_vec2 from, orr_vec2 delta) {
    double low = 0, high = 1, least = 0;
    while (high - low > 1e-6) {
        double early = (2 * low + high) / 3, late = (low + 2 * high) / 3;
        least = gap(scene, index, from.x + early * delta.x, from.y + early * delta.y);
        if (least < gap(scene, index, from.x + late * delta.x, from.y + late * delta.y)) {
            high = late;
        } else {
            low = early;
        }
    }
    return (float)least;
}

static int by_subject(const void *first, const void *second) {
    const finding *a = first, *b = second;
    if (a->is_ray != b->is_ray) return a->is_ray - b->is_ray;
    if (a->a != b->a) return a->a - b->a;
    return a->is_ray ? 0 : a->b - b->b;
}

/// Gives a cast the depth to which its path cuts the shape. False for a bullet that began the
/// frame touching it: that was the last frame's hit, and engines differ on repeating it.
static bool normalize(finding *found, const field *scene, float grazing) {
    if (found->is_ray) {
        found->depth =
            -least_gap(scene, found->b, scene->ray_origins[found->a], scene->ray_deltas[found->a]);
        return true;
    }
    if (found->a > found->b) *found = (finding){found->b, found->a, .depth = found->depth};
    if (scene->plan != FIELD_BULLETS) return true;
    orr_vec2 step = scene->velocities[found->a];
    orr_vec2 from = orr_vec2_sub(scene->positions[found->a], step);
    float radius = scene->bodies[found->a].half.x;
    found->depth = radius - least_gap(scene, found->b, from, step);
    return gap(scene, found->b, from.x, from.y) > radius + grazing;
}

evidence findings_evidence(const findings *list, const field *scene) {
    testimony *said = allocate(1, sizeof *said + (size_t)list->count * sizeof(finding));
    said->grazing = 0.02f + FLT_EPSILON * scene->side;
    for (int i = 0; i < list->count; i++) {
        said->items[said->count] = list->items[i];
        said->count += normalize(&said->items[said->count], scene, said->grazing);
    }
    qsort(said->items, (size_t)said->count, sizeof(finding), by_subject);
    return (evidence){said, sizeof *said + (size_t)said->count * sizeof(finding)};
}

/// Of two answers to one question, the one that needs an excuse, if any.
static const finding *odd_one(const finding *ours, const finding *theirs, float grazing) {
    if (ours->b == theirs->b || fabsf(ours->distance - theirs->distance) <= grazing) return NULL;
    return ours->distance < theirs->distance ? ours : theirs;
}

verdict findings_compare(const job *task, evidence ours, evidence theirs) {
    (void)task;
    const testimony *a = ours.bytes, *b = theirs.bytes;
    verdict result = {0};
    int grazes = 0;
    for (int i = 0, j = 0; i < a->count || j < b->count;) {
        const finding *mine = &a->items[i], *other = &b->items[j];
        int order = i == a->count ? 1 : -1;
        if (i < a->count && j < b->count) order = by_subject(mine, other);
        const finding *odd = order < 0 ? mine : other;
        if (order == 0) odd = odd_one(mine, other, a->grazing);
        i += order <= 0;
        j += order >= 0;
        if (!odd) continue;
        grazes++;
        if (fabsf(odd->depth) <= a->grazing) continue;
        snprintf(result.note, sizeof result.note,
                 "%d and %d found; only %s has %s %d with %d, %g deep", a->count, b->count,
                 odd == mine ? "Orrery" : "the peer", odd->is_ray ? "ray" : "body", odd->a, odd->b,
                 odd->depth);
        return result;
    }
    result.agree = grazes <= 2 + b->count / 100;
    snprintf(result.note, sizeof result.note, "%d and %d found, %d grazing", a->count, b->count,
             grazes);
    return result;
}
