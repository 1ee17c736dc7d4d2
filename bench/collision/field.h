// The shapes that every engine collides, as plain arrays, and the game that moves them.
#ifndef BENCH_COLLISION_FIELD_H
#define BENCH_COLLISION_FIELD_H

#include "harness/bench.h"

ORR_BEGIN

enum { MAX_CORNERS = 8 };

typedef enum field_plan {
    FIELD_CIRCLES,
    FIELD_MIXED,
    FIELD_STATICS,
    FIELD_RAYS,
    FIELD_CLUSTERS,
    FIELD_BULLETS, ///< Circles that are swept, and meet only the still shapes.
} field_plan;

typedef enum body_form { BODY_BOX, BODY_OCTAGON, BODY_CIRCLE, BODY_FORMS } body_form;

typedef struct body {
    body_form form;
    orr_vec2 half; ///< Half the size of a box; else the radius, twice.
} body;

/// Movers that follow each other and bounce in one area.
typedef struct pen {
    int first, count;
    orr_rect area;
} pen;

/// Bodies come in this order: movers that spin, moving circles, still ones.
/// Still ones do not meet each other.
typedef struct field {
    field_plan plan;
    orr_random random;
    float side;
    int spinner_count, mover_count, count;
    body *bodies;
    orr_vec2 *positions;
    orr_vec2 *velocities; ///< In pixels a frame; also the step that the latest update took.
    float *angles, *spins;
    pen *pens;
    int pen_count;

    int ray_count;
    orr_vec2 *ray_origins, *ray_velocities, *ray_deltas;
} field;

/// A contact, or what a ray or a bullet hit. A ray that starts inside a shape hits it at once.
typedef struct finding {
    int a, b; ///< Two bodies, or a ray and a body.
    orr_vec2 normal;
    float depth;
    float distance; ///< Along a ray.
    bool is_ray;
} finding;

typedef struct findings {
    finding *items;
    int count, capacity;
} findings;

field *field_create(const job *task);

void field_update(field *scene);

/// Stores the corners of a box or an octagon in its own space, and returns how many there are.
int body_corners(body shape, orr_vec2 *corners);

/// Makes room for all that a frame can be expected to find.
findings findings_create(const field *scene);

static inline void findings_add(findings *list, finding found) {
    if (list->count == list->capacity) give_up("too many contacts");
    list->items[list->count++] = found;
}

/// Puts a frame's findings in the form that `findings_compare` takes.
evidence findings_evidence(const findings *list, const field *scene);

verdict findings_compare(const job *task, evidence ours, evidence theirs);

ORR_END

#endif
