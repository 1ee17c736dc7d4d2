// Where two items first met, along the legs that they travelled in this tick.
#include "collision/legs.h"

static orr__leg *leg_at(const orr__world *world, uint32_t leg) {
    return leg ? &world->legs.items[leg - 1] : NULL;
}

/// One of two items that may have met on their way.
typedef struct traveller {
    const orr__body_item *item;
    const orr__body *body;
    const orr__leg *current; ///< NULL if it was placed where it is.
    const orr__leg *earlier; ///< The latest of its other legs.
    orr__point stride;       ///< Of the current leg.
} traveller;

static inline traveller traveller_of(const orr__world *world, const orr__body_item *item) {
    traveller one = {.item = item, .body = &world->bodies.items[item->body]};
    if (item->flags & ORR_ITEM_TRAVELS) one.earlier = leg_at(world, one.body->leg);
    if (one.earlier && one.earlier->current) {
        one.current = one.earlier;
        one.earlier = leg_at(world, one.current->before);
        one.stride = orr__leg_stride(one.current);
    }
    return one;
}

static double width_of(const traveller *one) {
    const orr__body_item *item = one->item;
    if (item->form == ORR_AS_DISC) return 2 * (double)item->radius;
    orr__affine m = orr__affine_widen((orr_matrix){item->a, item->b, item->c, item->d, 0, 0});
    return (double)one->body->width * orr__affine_stretch(m).least;
}

static bool outruns(orr__point motion, const traveller *both) {
    double length = orr__norm(motion);
    int first = !both[0].current;
    return length > width_of(&both[first]) || length > width_of(&both[!first]);
}

orr__passing orr__passing_of(const orr__world *world, const orr__body_item *a,
                             const orr__body_item *b) {
    traveller both[2] = {traveller_of(world, a), traveller_of(world, b)};
    if (both[0].earlier || both[1].earlier) return ORR_PASS_FAST;
    orr__point motion = orr__sub(both[0].stride, both[1].stride);
    orr__point apart = orr__widen(orr__items_apart(a, b));
    double back = -orr__dot(apart, motion) / (orr__dot(motion, motion) + 1e-30);
    orr__point nearest = orr__along(apart, motion, ORR_MAX(ORR_MIN(back, 1), 0));
    double reach = (double)(a->radius + b->radius) + 1e-5 * (fabs(apart.x) + fabs(apart.y));
    if (orr__dot(nearest, nearest) > reach * reach) return ORR_PASS_WIDE;
    return outruns(motion, both) ? ORR_PASS_FAST : ORR_PASS_SLOW;
}

/// A slide went round what stood in its way, though the line from its start to its end may not.
static bool went_round(const orr__leg *leg, const traveller *both) {
    return leg && leg->slid && !both[0].body->sensor && !both[1].body->sensor;
}

/// Whether the latest tick had the chance to see the body where the leg starts.
static bool was_seen(const traveller *one, const orr__leg *leg) {
    return !leg || orr__same_place(leg->from, one->body->arrival);
}

/// Where the first of two met the second, which is taken to lie at its end all along.
typedef struct meeting {
    orr__impact impact;
    orr__point back; ///< From the first's end to that place.
    orr__point lag;  ///< From the second's end to where it really was.
} meeting;

/// Gives whether the path is clear all the way.
static bool try_path(const orr__posed *shapes, orr__point start, orr__point motion, bool seen,
                     meeting *first) {
    orr__posed moving = orr__shifted(shapes[0], start);
    orr__impact impact = orr__shapes_cast(&moving, motion, 1, &shapes[1]);
    // Leaving a contact that is already known is no new meeting.
    if (impact.hit && !(impact.inside && seen && orr__dot(motion, impact.normal) >= 0)) {
        orr__point back = orr__along(start, motion, impact.fraction);
        *first = (meeting){impact, orr__along(back, impact.normal, impact.depth), {0, 0}};
    }
    return !impact.hit;
}

/// Gives whether they are now known to be apart.
static bool try_current_legs(const traveller *both, const orr__posed *shapes, meeting *first) {
    orr__point motion = orr__sub(both[0].stride, both[1].stride);
    bool avoided = (went_round(both[0].current, both) && !both[1].current) ||
                   (went_round(both[1].current, both) && !both[0].current);
    if (avoided || !outruns(motion, both)) return false;
    bool seen = was_seen(&both[0], both[0].current) && was_seen(&both[1], both[1].current);
    bool clear = try_path(shapes, orr__times(motion, -1), motion, seen, first);
    first->lag = orr__times(both[1].stride, first->impact.fraction - 1);
    return clear;
}

/// Goes back over a traveller's legs, which share the tick as if it kept to one speed.
typedef struct route {
    const orr__leg *leg; ///< NULL if it did not travel.
    double start, span;  ///< The leg's part of the tick.
    double length;       ///< Of all the legs.
    orr__point end;      ///< Where it now is.
} route;

/// Never zero, though two moves that were joined may cancel.
static double length_of(const orr__leg *leg) {
    return orr__norm(orr__leg_stride(leg)) + 1e-9;
}

static void enter_leg(route *way, const orr__leg *leg) {
    way->leg = leg;
    way->span = leg ? length_of(leg) / way->length : 1;
    way->start = leg && leg->before ? fmax(way->start - way->span, 0) : 0;
}

static route route_of(const orr__world *world, const traveller *one) {
    route way = {.start = 1, .end = orr__item_origin(world, one->item)};
    const orr__leg *last = one->current ? one->current : one->earlier;
    for (const orr__leg *leg = last; leg; leg = leg_at(world, leg->before))
        way.length += length_of(leg);
    enter_leg(&way, last);
    return way;
}

/// From where it now is to where it was at a time on its leg.
static orr__point back_at(const route *way, double time) {
    if (!way->leg) return (orr__point){0, 0};
    return orr__along(orr__sub(way->leg->from, way->end), orr__leg_stride(way->leg),
                      (time - way->start) / way->span);
}

static orr__point apart_at(const route *ways, double time) {
    return orr__sub(back_at(&ways[0], time), back_at(&ways[1], time));
}

/// Whether it came by travelling to where it is at that time, or was there in the latest tick.
static bool came_to(const orr__world *world, const traveller *one, const route *way, double time) {
    if (!way->leg || time > way->start) return true;
    const orr__leg *before = leg_at(world, way->leg->before);
    return before ? orr__same_place(before->to, way->leg->from) : was_seen(one, way->leg);
}

/// Whether one side did nothing but slide and share the other's only move, as on a lift.
static bool rides(const orr__world *world, const traveller *both, const route *ways, int side) {
    const orr__leg *lift = ways[!side].leg;
    if (!lift || lift->before) return false;
    int shared = 0;
    for (const orr__leg *leg = ways[side].leg; leg; leg = leg_at(world, leg->before)) {
        if (went_round(leg, both)) continue;
        if (!orr__same_place(orr__leg_stride(leg), orr__leg_stride(lift)) ||
            leg->mover != lift->mover)
            return false;
        shared++;
    }
    return shared == 1 && ways[side].leg->before;
}

/// Tries each stretch of the tick in which neither turns a corner, from the last to the first, so
/// that the first meeting is what remains.
static void try_all_legs(const orr__world *world, const traveller *both, const orr__posed *shapes,
                         meeting *first) {
    route ways[2] = {route_of(world, &both[0]), route_of(world, &both[1])};
    if (rides(world, both, ways, 0) || rides(world, both, ways, 1)) return;
    for (double end = 1; end > 0;) {
        double start = fmax(ways[0].start, ways[1].start);
        orr__point from = apart_at(ways, start);
        orr__point motion = orr__sub(apart_at(ways, end), from);
        bool slid = went_round(ways[0].leg, both) || went_round(ways[1].leg, both);
        meeting met = {0};
        if (!slid || (ways[0].leg && ways[1].leg && outruns(motion, both))) {
            bool seen = came_to(world, &both[0], &ways[0], start) &&
                        came_to(world, &both[1], &ways[1], start);
            try_path(shapes, from, motion, seen, &met);
        }
        if (met.impact.hit) {
            met.impact.fraction = start + (end - start) * met.impact.fraction;
            met.lag = back_at(&ways[1], met.impact.fraction);
            *first = met;
        }
        for (int side = 0; side < 2 && start > 0; side++) {
            if (ways[side].leg && ways[side].start == start)
                enter_leg(&ways[side], leg_at(world, ways[side].leg->before));
        }
        end = start;
    }
}

bool orr__sweep_items(orr__world *world, const orr__body_item *a, const orr__body_item *b,
                      orr__touch *touch) {
    traveller both[2] = {traveller_of(world, a), traveller_of(world, b)};
    orr__posed shapes[2] = {orr__place_item(world, a), orr__place_item(world, b)};
    meeting first = {0};
    bool straight = !both[0].earlier && !both[1].earlier;
    bool apart = straight && try_current_legs(both, shapes, &first);
    if (!straight) try_all_legs(world, both, shapes, &first);
    if (!first.impact.hit) return !apart && orr__touch_items(world, a, b, touch);

    // Where they only sank a little into each other, the overlap at the end is the better answer:
    // it lets a ball roll along a floor.
    orr_vec2 normal = orr__narrow(orr__times(first.impact.normal, -1));
    double depth = orr__dot(first.back, first.impact.normal);
    int faster =
        orr__dot(both[1].stride, both[1].stride) > orr__dot(both[0].stride, both[0].stride);
    if (!apart && (first.impact.inside || depth <= width_of(&both[faster]) / 2) &&
        orr__touch_items(world, a, b, touch) && orr_vec2_dot(normal, touch->normal) > 0) {
        return true;
    }
    orr__point origins = orr__sub(orr__item_origin(world, b), orr__item_origin(world, a));
    orr__sweep sweep = {(float)first.impact.fraction, orr__sub(origins, first.back),
                        orr__along(orr__item_origin(world, b), first.lag, 1)};
    *touch = (orr__touch){{a->body, b->body},
                          normal,
                          orr__narrow(orr__along(first.impact.point, first.lag, 1)),
                          orr__max((float)depth, 0),
                          ORR_PUSH(world->sweeps, sweep) ? world->sweeps.count : 0};
    return true;
}
