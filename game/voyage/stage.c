#include "voyage/stage.h"

#include "voyage/fields.h"

#include <math.h>
#include <stdio.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const float DEGREE = ORR_PI / 180;
static const float LONGEST = 10000;
/// Between the ship's centre, in a safe orbit, and the edge of the planet or its furthest moon.
static const float ORBIT_CLEARANCE = 90;

/// Gives the new body's place in the stage.
static int add_body(struct stage *stage, struct field field, struct body_plan plan) {
    if (stage->body_count == MAX_BODIES) {
        field_fail(field, "takes the stage past %d bodies", MAX_BODIES);
        return SUN;
    }
    stage->bodies[stage->body_count] = plan;
    return stage->body_count++;
}

static struct body_plan read_round(struct field field, enum role role) {
    return (struct body_plan){
        .role = role,
        .diameter = field_number(field_member(field, "diameter"), 10, 1000),
        .reach = INFINITY,
    };
}

static void read_pull(struct field field, struct body_plan *plan) {
    plan->gravity = field_number(field_member(field, "gravity"), 0, 2000);
    plan->reach = field_number_or(field_member(field, "reach"), plan->diameter, LONGEST, INFINITY);
}

static void read_arm(const struct stage *stage, struct field field, struct body_plan *plan) {
    float touching = (stage->bodies[plan->parent].diameter + plan->diameter) / 2;
    plan->arm = field_number(field_member(field, "arm"), touching, LONGEST);
    plan->angle = field_number_or(field_member(field, "angle"), -360, 360, 0) * DEGREE;
    plan->turn = field_number_or(field_member(field, "turn"), -180, 180, 0) * DEGREE;
}

static void read_sun(struct stage *stage, struct field field) {
    field_require_object(field, WORDS("diameter", "gravity", "reach"));
    struct body_plan sun = read_round(field, ROLE_SUN);
    read_pull(field, &sun);
    add_body(stage, field, sun);
}

static void read_moon(struct stage *stage, struct field field, int planet) {
    field_require_object(field, WORDS("look", "diameter", "arm", "angle", "turn"));
    struct body_plan moon = read_round(field, ROLE_MOON);
    moon.look = field_word(field_member(field, "look"), WORDS("ivory", "copper", "slate"));
    moon.parent = planet;
    read_arm(stage, field, &moon);
    add_body(stage, field, moon);
    float *orbit = &stage->bodies[planet].orbit;
    *orbit = fmaxf(*orbit, moon.arm + moon.diameter / 2 + ORBIT_CLEARANCE);
}

/// `earlier` holds the bodies of the planets before this one.
static int read_planet(struct stage *stage, struct field field, const int *earlier) {
    field_require_object(field, WORDS("look", "diameter", "gravity", "reach", "on", "arm", "angle",
                                      "turn", "moons"));
    struct body_plan plan = read_round(field, ROLE_PLANET);
    plan.look = field_word(field_member(field, "look"),
                           WORDS("ocean", "amber", "frost", "violet", "jade", "pearl"));
    struct field on = field_member(field, "on");
    if (on.json && stage->planet_count == 0) field_fail(on, "must name an earlier planet");
    if (on.json) plan.parent = earlier[field_whole_number(on, 0, stage->planet_count - 1)];
    read_pull(field, &plan);
    read_arm(stage, field, &plan);
    plan.orbit = plan.diameter * 0.75f + ORBIT_CLEARANCE;
    int planet = add_body(stage, field, plan);

    struct field moons = field_member(field, "moons");
    for (int i = 0, count = field_count(moons, 4); i < count; i++)
        read_moon(stage, field_item(moons, i), planet);
    float orbit = stage->bodies[planet].orbit;
    if (plan.reach < orbit)
        field_fail(field_member(field, "reach"), "must be at least %g, to leave room for a lap",
                   orbit);
    return planet;
}

static void read_planets(struct stage *stage, struct field list) {
    int count = field_count(list, MAX_PLANETS);
    if (count == 0) field_fail(list, "must list at least one planet");
    int bodies[MAX_PLANETS] = {0};
    for (int i = 0; i < count; i++) {
        bodies[i] = read_planet(stage, field_item(list, i), bodies);
        stage->planet_count++;
    }
}

/// A ring of rocks round the sun. They are staggered, so that it does not look like a necklace.
static void read_ring(struct stage *stage, struct field field) {
    field_require_object(field, WORDS("count", "diameter", "arm", "angle", "turn"));
    struct body_plan ring = read_round(field, ROLE_ROCK);
    read_arm(stage, field, &ring);
    int count = field_whole_number(field_member(field, "count"), 1, MAX_BODIES);
    orr_random random = {(uint64_t)stage->body_count};
    for (int i = 0; i < count; i++) {
        struct body_plan rock = ring;
        rock.angle += ORR_TAU * ((float)i + orr_random_float(&random, -0.2f, 0.2f)) / (float)count;
        rock.arm += ring.diameter * orr_random_float(&random, -0.6f, 0.6f);
        rock.diameter *= orr_random_float(&random, 0.75f, 1.2f);
        add_body(stage, field, rock);
    }
}

static void read_hound(struct stage *stage, struct field field) {
    if (!field.json) return;
    field_require_object(field, WORDS("speed", "delay"));
    stage->hound_speed = field_number(field_member(field, "speed"), 1, 1000);
    stage->hound_delay = field_number(field_member(field, "delay"), 0, 3600);
}

bool stage_load(struct stage *stage, const char *path) {
    struct document document;
    struct field root = document_open(&document, path);
    struct stage read = {0};
    field_require_object(root,
                         WORDS("name", "hint", "par", "start", "sun", "planets", "rocks", "hound"));
    field_text(field_member(root, "name"), read.name, sizeof read.name);
    field_text(field_member(root, "hint"), read.hint, sizeof read.hint);
    read.par = field_number(field_member(root, "par"), 1, 3600);
    read.start_angle = field_number_or(field_member(root, "start"), -360, 360, 0) * DEGREE;
    read_sun(&read, field_member(root, "sun"));
    read_planets(&read, field_member(root, "planets"));
    struct field rings = field_member(root, "rocks");
    for (int i = 0, count = field_count(rings, 4); i < count; i++)
        read_ring(&read, field_item(rings, i));
    read_hound(&read, field_member(root, "hound"));

    if (!document_close(&document)) return false;
    *stage = read;
    return true;
}

bool stage_load_number(struct stage *stage, int number) {
    char path[32];
    snprintf(path, sizeof path, "stages/%d.json", number);
    return stage_load(stage, path);
}
