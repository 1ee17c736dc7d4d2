// Chipmunk's side: its spatial indexes and its narrow phase, with no space, bodies or solver.
#include "collision/field.h"

#include <chipmunk/chipmunk_private.h>

typedef struct tuning {
    const char *name;
    double look_ahead; ///< For trees: how many frames of travel a leaf's box covers.
    double cell;       ///< For hashes: the side of a cell, in mean sizes of a shape.
    bool sweep;        ///< Sorts the movers along x; the still shapes are hashed.
} tuning;

static const tuning tunings[] = {
    {"tree 4", .look_ahead = 4},
    {"tree 12", .look_ahead = 12},
    {"tree 30", .look_ahead = 30},
    {"hash 2", .cell = 2},
    {"hash 4", .cell = 4},
    {"hash 8", .cell = 8},
    {"sweep", .cell = 3, .sweep = true},
};

typedef struct game {
    field *scene;
    cpShape **shapes;
    cpSpatialIndex *movers, *stills;
    findings found;
} game;

/// What a shape's user data points at.
typedef struct label {
    const orr_vec2 *velocity;
    double lead; ///< Chipmunk looks ahead by a tenth of the velocity times this.
} label;

typedef struct cast {
    game *owner;
    int index;
    cpVect from, to;
    cpBB box;
    cpSegmentQueryInfo nearest;
} cast;

static const char *tuning_name(const workload *load, int index) {
    // A sweep answers a ray by trying every shape, and sorts far too slowly for a large crowd.
    bool is_large =
        load->plan == FIELD_RAYS || (load->plan == FIELD_CIRCLES && load->count > 10000);
    return tunings[index].sweep && is_large ? NULL : tunings[index].name;
}

static cpVect vect(orr_vec2 v) {
    return cpv(v.x, v.y);
}

static orr_vec2 vec2(cpVect v) {
    return (orr_vec2){(float)v.x, (float)v.y};
}

static int index_of(const cpShape *shape) {
    return (int)shape->hashid;
}

static cpBB box_of(void *shape) {
    return ((cpShape *)shape)->bb;
}

static cpVect lead_of(void *shape) {
    const label *about = ((cpShape *)shape)->userData;
    return cpvmult(vect(*about->velocity), about->lead);
}

static void place(game *self, int i, bool turned) {
    orr_vec2 at = self->scene->positions[i];
    float angle = self->scene->angles[i];
    double c = turned ? cosf(angle) : 1, s = turned ? sinf(angle) : 0;
    cpShapeUpdate(self->shapes[i], (cpTransform){c, s, -s, c, at.x, at.y});
}

static cpShape *make_shape(body shape) {
    if (shape.form == BODY_CIRCLE) return cpCircleShapeNew(NULL, shape.half.x, cpvzero);
    orr_vec2 corners[MAX_CORNERS];
    cpVect verts[MAX_CORNERS];
    int count = body_corners(shape, corners);
    for (int i = 0; i < count; i++) verts[i] = vect(corners[i]);
    return cpPolyShapeNewRaw(NULL, count, verts, 0);
}

static void make_indexes(game *self, const tuning *chosen) {
    const field *scene = self->scene;
    if (chosen->look_ahead > 0) {
        self->stills = cpBBTreeNew(box_of, NULL);
        self->movers = cpBBTreeNew(box_of, self->stills);
        cpBBTreeSetVelocityFunc(self->movers, lead_of);
        return;
    }
    double cell = 0;
    for (int i = 0; i < scene->count; i++)
        cell += chosen->cell * 2 * scene->bodies[i].half.x / scene->count;
    // The movers' table is cleared every frame, and the other is not, so it can be roomier.
    self->stills = cpSpaceHashNew(cell, 8 * (scene->count - scene->mover_count), box_of, NULL);
    self->movers = chosen->sweep
                       ? cpSweep1DNew(box_of, self->stills)
                       : cpSpaceHashNew(cell, 3 * scene->mover_count, box_of, self->stills);
}

static void *create(const job *task, int index) {
    const tuning *chosen = &tunings[index];
    game *self = allocate(1, sizeof *self);
    const field *scene = self->scene = field_create(task);
    self->found = findings_create(scene);
    self->shapes = allocate((size_t)scene->count, sizeof(cpShape *));
    for (int i = 0; i < scene->count; i++) {
        self->shapes[i] = make_shape(scene->bodies[i]);
        self->shapes[i]->hashid = (cpHashValue)i;
        place(self, i, true);
    }
    make_indexes(self, chosen);
    for (int i = scene->mover_count; i < scene->count; i++)
        cpSpatialIndexInsert(self->stills, self->shapes[i], (cpHashValue)i);
    if (chosen->look_ahead > 0) cpBBTreeOptimize(self->stills);
    for (int i = 0; i < scene->mover_count && scene->plan != FIELD_BULLETS; i++) {
        label *about = self->shapes[i]->userData = allocate(1, sizeof *about);
        *about = (label){&scene->velocities[i], 10 * chosen->look_ahead};
        // The first boxes run out one after another, as they would in a game long under way.
        cpVect behind = cpvmult(vect(scene->velocities[i]), -fmod(i, chosen->look_ahead + 1));
        self->shapes[i]->bb = cpBBOffset(self->shapes[i]->bb, behind);
        cpSpatialIndexInsert(self->movers, self->shapes[i], (cpHashValue)i);
    }
    return self;
}

static cpCollisionID collide(void *first, void *second, cpCollisionID id, void *user) {
    const cpShape *a = first, *b = second;
    if (!cpBBIntersects(a->bb, b->bb)) return id;
    struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
    struct cpCollisionInfo info = cpCollide(a, b, id, points);
    if (!info.count) return info.id;
    double depth = 0;
    for (int i = 0; i < info.count; i++)
        depth = cpfmax(depth, cpvdot(cpvsub(points[i].r1, points[i].r2), info.n));
    findings_add(&((game *)user)->found, (finding){index_of(info.a), index_of(info.b), vec2(info.n),
                                                   .depth = (float)depth});
    return info.id;
}

// `cpShapeSegmentQuery` would begin with a point query, which few shapes need.
static cpFloat meet_ray(void *user, void *candidate, void *unused) {
    (void)unused;
    cast *ray = user;
    cpShape *shape = candidate;
    cpSegmentQueryInfo hit = {.alpha = 1};
    if (cpBBContainsVect(shape->bb, ray->from)) {
        cpShapeSegmentQuery(shape, ray->from, ray->to, 0, &hit);
    } else {
        shape->klass->segmentQuery(shape, ray->from, ray->to, 0, &hit);
    }
    if (hit.shape && hit.alpha < ray->nearest.alpha) ray->nearest = hit;
    return ray->nearest.alpha;
}

static void cast_ray(game *self, int i) {
    cpVect from = vect(self->scene->ray_origins[i]), delta = vect(self->scene->ray_deltas[i]);
    cast ray = {.from = from, .to = cpvadd(from, delta), .nearest.alpha = 1};
    cpSpatialIndexSegmentQuery(self->stills, &ray, from, ray.to, 1, meet_ray, NULL);
    cpSpatialIndexSegmentQuery(self->movers, &ray, from, ray.to, ray.nearest.alpha, meet_ray, NULL);
    if (!ray.nearest.shape) return;
    findings_add(&self->found, (finding){i, index_of(ray.nearest.shape), vec2(ray.nearest.normal),
                                         .distance = (float)(ray.nearest.alpha * cpvlength(delta)),
                                         .is_ray = true});
}

static cpCollisionID meet_bullet(void *user, void *candidate, cpCollisionID id, void *unused) {
    (void)unused;
    const cast *bullet = user;
    cpShape *shape = candidate;
    if (!cpBBIntersects(bullet->box, shape->bb)) return id;
    cpSegmentQueryInfo hit = {.alpha = 1};
    double radius = bullet->owner->scene->bodies[bullet->index].half.x;
    shape->klass->segmentQuery(shape, bullet->from, bullet->to, radius, &hit);
    if (hit.shape)
        findings_add(&bullet->owner->found,
                     (finding){bullet->index, index_of(shape), .normal = vec2(hit.normal)});
    return id;
}

static void cast_bullet(game *self, int i) {
    const field *scene = self->scene;
    cpVect to = vect(scene->positions[i]), from = cpvsub(to, vect(scene->velocities[i]));
    double radius = scene->bodies[i].half.x;
    cpBB box = cpBBMerge(cpBBNewForCircle(from, radius), cpBBNewForCircle(to, radius));
    cast bullet = {self, i, from, to, .box = box};
    cpSpatialIndexQuery(self->stills, &bullet, box, meet_bullet, NULL);
}

static void frame(void *state) {
    game *self = state;
    field *scene = self->scene;
    field_update(scene);
    self->found.count = 0;
    if (scene->plan == FIELD_BULLETS) {
        for (int i = 0; i < scene->mover_count; i++) cast_bullet(self, i);
        return;
    }
    for (int i = 0; i < scene->mover_count; i++) place(self, i, i < scene->spinner_count);
    cpSpatialIndexReindexQuery(self->movers, collide, self);
    for (int i = 0; i < scene->ray_count; i++) cast_ray(self, i);
}

static evidence witness(void *state) {
    game *self = state;
    return findings_evidence(&self->found, self->scene);
}

const engine chipmunk_collision = {
    "Chipmunk", tuning_name, COUNT_OF(tunings), create, frame, witness,
};
