// The collision workloads and their targets.
#include "collision/field.h"

extern const engine orrery_collision, chipmunk_collision, box2d_collision;

static const workload workloads[] = {
    {"circles-10k", FIELD_CIRCLES, 10000, .targets = {3}},
    {"circles-100k", FIELD_CIRCLES, 100000, .targets = {4}},
    {"mixed", FIELD_MIXED, 10000, .targets = {2}},
    {"statics", FIELD_STATICS, 100000, .targets = {2.5}},
    {"rays", FIELD_RAYS, 100000, .targets = {2.5}},
    {"clusters", FIELD_CLUSTERS, 10000, .targets = {2.5}},
    {"bullets", FIELD_BULLETS, 100000, .targets = {0}},
};

const suite collision_suite = {
    .name = "collision",
    .workloads = workloads,
    .workload_count = COUNT_OF(workloads),
    .engines = {&orrery_collision, &chipmunk_collision, &box2d_collision},
    .compare = findings_compare,
};
