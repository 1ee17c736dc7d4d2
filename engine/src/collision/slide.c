// Move and slide. The slider keeps a thin skin of air between itself and what stops it, so that it
// passes over the seams of a row of tiles without touching their sides.
#include "collision/world.h"

#include <orrery/motion.h>

enum { MOST_PUSHES = 4, MOST_BENDS = 6 };
#define SKIN 0.01

typedef struct slider {
    orr__world *world;
    orr_slide_desc desc;
    orr__point up;
    double level; ///< A surface whose normal has this much of `up` is a floor.
    double skin;
    uint64_t mark;     ///< Of the nodes that are part of it.
    orr__point offset; ///< How far it has come. The node is moved once, at the end.
} slider;

typedef struct blow {
    orr__impact impact;
    uint32_t body;
} blow;

void orr__note_platforms(orr__world *world) {
    for (uint32_t i = 0; world->platforms.items && i < world->movers.tree.count; i++) {
        const orr__body_item *item = &world->movers.items[i];
        if (!(item->flags & ORR_ITEM_ONE_WAY)) continue;
        orr__platform *platform = &world->platforms.items[item->body];
        *platform = (orr__platform){{orr__body_space(world, item->body).matrix, platform->poses[0]},
                                    world->ticks};
    }
}

/// A distance that takes one shape well past another.
static double span_of(const orr__posed *a, const orr__posed *b) {
    orr__part parts[2] = {orr__whole_part(a), orr__whole_part(b)};
    return orr__norm(orr__sub(parts[0].center, parts[1].center)) + orr__norm(parts[0].half) +
           orr__norm(parts[1].half) + 1;
}

/// Whether a shape is over where a platform lay a tick or two ago. The game may move that before
/// or after the slide, and in any way, so both poses count.
static bool was_above(const slider *s, const orr__posed *moving, uint32_t id, orr__point top) {
    const orr__platform *platform = &s->world->platforms.items[id];
    orr__posed raised = orr__shifted(*moving, orr__times(top, 2 * s->skin));
    for (int i = 0; i < (platform->tick == s->world->ticks ? 2 : 1); i++) {
        orr__posed then = orr__place(&s->world->bodies.items[id].solid, platform->poses[i]);
        orr__impact fall =
            orr__shapes_cast(&raised, orr__times(top, -span_of(&raised, &then)), 1, &then);
        if (fall.hit && !fall.inside) return true;
    }
    return false;
}

/// What is left of a blow on a one-way platform, whose top is its node's. What was put on its very
/// top, or what it has just risen into, is still above it.
static orr__impact land(const slider *s, const orr__posed *moving, const orr__posed *platform,
                        blow hit) {
    orr__point top = orr__unit(orr__linear(&platform->at, (orr__point){0, -1}));
    orr__impact impact = hit.impact;
    if (impact.inside && impact.depth > s->skin) {
        if (!was_above(s, moving, hit.body, top)) return (orr__impact){0};
        if (orr__dot(impact.normal, top) <= 0.5) {
            // The shortest way out is not up, so it is dropped on from high above.
            orr__point rise = orr__times(top, span_of(moving, platform));
            orr__posed raised = orr__shifted(*moving, rise);
            impact = orr__shapes_cast(&raised, orr__times(rise, -1), 1, platform);
            impact.depth = (1 - impact.fraction) * orr__dot(rise, impact.normal);
            impact.fraction = 0;
        }
    }
    return orr__dot(impact.normal, top) > 0.5 ? impact : (orr__impact){0};
}

/// With no motion, the deepest overlap; else the first thing that the motion runs into.
static bool beats(blow hit, orr__point motion, const blow *best) {
    bool moves = motion.x != 0 || motion.y != 0;
    if (!hit.impact.hit || (moves && orr__dot(hit.impact.normal, motion) >= 0)) return false;
    double lead =
        moves ? best->impact.fraction - hit.impact.fraction : hit.impact.depth - best->impact.depth;
    return !best->impact.hit || lead > 0 || (lead == 0 && hit.body < best->body);
}

static void cast_body(const slider *s, uint32_t id, orr__point motion, blow *best) {
    orr__world *world = s->world;
    const orr__body *body = &world->bodies.items[id];
    if (body->sensor) return;
    orr__space space = orr__body_space(world, id);
    if (!space.attached) return;
    orr__posed moving = orr__shifted(orr__place(&body->solid, space.matrix), s->offset);
    orr_query query = {
        .ignores = body->ignores, .skip_sensors = true, .outside_world = !space.in_world};
    orr__search search;
    orr__search_start(&search, world, &query, &moving, motion, 0);
    for (const orr__body_item *item; (item = orr__search_next(&search));) {
        const orr__body *other = &world->bodies.items[item->body];
        if (other->holder->mark == s->mark || !(body->layers & item->accepts)) continue;
        if (other->one_way && s->desc.drop_through) continue;
        orr__posed shape = orr__place_item(world, item);
        blow hit = {orr__shapes_cast(&moving, motion, 1, &shape), item->body};
        if (other->one_way && hit.impact.hit) hit.impact = land(s, &moving, &shape, hit);
        if (beats(hit, motion, best)) *best = hit;
    }
}

static blow cast(const slider *s, orr__point motion) {
    blow best = {0};
    for (uint32_t i = 0; i < s->world->chosen.count; i++) {
        cast_body(s, s->world->chosen.items[i], motion, &best);
    }
    return best;
}

static bool is_floor(const slider *s, orr__point normal) {
    return orr__dot(normal, s->up) >= s->level;
}

/// Goes as far as the blow, and stands off: from a floor straight up, or it would creep downhill.
static void stop_at(slider *s, orr__point motion, orr__impact impact) {
    s->offset = orr__along(s->offset, motion, impact.fraction);
    s->offset = orr__along(s->offset, impact.normal, impact.depth);
    orr__point away = is_floor(s, impact.normal) ? s->up : impact.normal;
    s->offset = orr__along(s->offset, away, s->skin / orr__dot(away, impact.normal));
}

static orr__point clip(orr__point v, orr__point normal) {
    return orr__along(v, normal, -fmin(orr__dot(v, normal), 0));
}

/// What is left of a velocity that meets a surface. Nothing slips down a floor or climbs a wall.
static orr__point deflect(const slider *s, orr__point v, orr__point normal) {
    double rise = orr__dot(normal, s->up);
    if (is_floor(s, normal)) {
        orr__point level = orr__along(v, s->up, -orr__dot(v, s->up));
        return orr__along(level, s->up, -orr__dot(level, normal) / rise);
    }
    if (rise > 0 && !s->desc.top_down) v = clip(v, orr__unit(orr__along(normal, s->up, -rise)));
    return clip(v, normal);
}

static void note(const slider *s, blow hit, orr_slide *result) {
    orr__point normal = hit.impact.normal;
    if (is_floor(s, normal)) {
        result->on_floor = true;
        result->floor_normal = orr__narrow(normal);
        result->floor = s->world->identities.items[hit.body].node;
    } else if (is_floor(s, orr__times(normal, -1))) {
        result->on_ceiling = true;
    } else {
        result->on_wall = true;
        result->wall_normal = orr__narrow(normal);
        result->wall = s->world->identities.items[hit.body].node;
    }
}

/// After each blow the whole wish is bent by that surface alone. So the side of a tile that was hit
/// at its very corner is forgotten once the floor has been found, and a real wall is hit again.
static orr__point slide(slider *s, orr__point wish, double time, orr_slide *result) {
    orr__point velocity = wish;
    blow last = {0};
    blow before = {0};
    for (int bend = 0; bend < MOST_BENDS; bend++) {
        orr__point motion = orr__times(velocity, time);
        blow hit = orr__norm(motion) > 1e-9 ? cast(s, motion) : (blow){0};
        if (!hit.impact.hit) {
            s->offset = orr__along(s->offset, motion, 1);
            break;
        }
        bool wedged =
            before.impact.hit && orr__dot(hit.impact.normal, before.impact.normal) > 0.9999;
        stop_at(s, motion, hit.impact);
        if (is_floor(s, hit.impact.normal)) note(s, hit, result);
        time *= 1 - hit.impact.fraction;
        velocity = deflect(s, wish, hit.impact.normal);
        // Between two surfaces there may be no way on at all.
        if (last.impact.hit && (wedged || orr__norm(velocity) * time <= 1e-9))
            note(s, last, result);
        before = last;
        last = hit;
        if (wedged) velocity = (orr__point){0, 0};
    }
    if (last.impact.hit) note(s, last, result);
    return velocity;
}

static bool finds_floor(const slider *s, double reach, blow *hit) {
    *hit = cast(s, orr__times(s->up, -reach));
    return hit->impact.hit && is_floor(s, hit->impact.normal);
}

static orr__point run(slider *s, orr__point wish, double dt, orr_slide *result) {
    for (int push = 0; push < MOST_PUSHES; push++) {
        blow overlap = cast(s, (orr__point){0, 0});
        if (!overlap.impact.hit) break;
        stop_at(s, (orr__point){0, 0}, overlap.impact);
    }
    blow floor;
    bool falling = !s->desc.top_down && orr__dot(wish, s->up) <= 0;
    bool grounded = falling && finds_floor(s, 3 * s->skin / s->level, &floor);
    orr__point start = s->offset;
    orr__point velocity = slide(s, wish, dt, result);

    // What walks down a slope stays on it.
    double walked = fabs(orr__cross(s->up, orr__sub(s->offset, start)));
    double drop = (walked * sqrt(fabs(1 - s->level * s->level)) + 3 * s->skin) / s->level;
    if (grounded && !result->on_floor && finds_floor(s, drop, &floor)) {
        stop_at(s, orr__times(s->up, -drop), floor.impact);
        note(s, floor, result);
    }
    // A slope's rise is no speed of the slider's own, or it would leap from every crest.
    return result->on_floor ? orr__along(velocity, s->up, -orr__dot(velocity, s->up)) : velocity;
}

orr_slide orr_node_move_and_slide(orr_node node, orr_vec2 velocity, float dt,
                                  const orr_slide_desc *desc) {
    slider s = {.desc = desc ? *desc : (orr_slide_desc){.up = {0, 0}}};
    orr_slide result = {0};
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(velocity) || !ORR_CHECK_AMOUNT(dt) ||
        !orr__check_vec2(s.desc.up, __func__, "up")) {
        return result;
    }
    if (!(s.desc.max_slope >= 0 && s.desc.max_slope < ORR_PI / 2)) {
        orr_error_report("%s: max_slope must be from 0 to under a quarter turn", __func__);
        return result;
    }
    s.world = orr__world_require(ref.scene);
    if (!s.world) return result;
    orr__catch_up(s.world, true); // before choosing, since it uses that list too
    if (!orr__choose_bodies(s.world, ref.slot)) return result;
    s.mark = ++s.world->mark;
    for (uint32_t i = 0; i < s.world->chosen.count; i++) {
        s.world->bodies.items[s.world->chosen.items[i]].holder->mark = s.mark;
    }
    orr__space space = orr__node_space(ref.scene, ref.slot);
    s.skin = orr__clearance(orr__origin(&space.matrix), SKIN);
    s.up = orr__unit(orr__widen(s.desc.up));
    float slope = s.desc.max_slope > 0 || s.desc.zero_slope ? s.desc.max_slope : 0.8f;
    // Under 1, or rounding would make a wall of level ground when `up` is tilted.
    s.level = s.desc.top_down ? 2 : fmin(fmax((double)orr__direction(slope).x, 1e-3), 1 - 1e-9);

    result.velocity = orr__narrow(run(&s, orr__widen(velocity), (double)dt, &result));
    if (!orr__check_vec2(result.velocity, __func__, "the new velocity")) return (orr_slide){0};
    orr__record_travel(s.world, ref.slot, orr__shift_node(ref, s.offset), true);
    return result;
}
