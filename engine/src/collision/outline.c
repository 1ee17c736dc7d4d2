#include "collision/outline.h"

orr__outline *orr__outline_create(void) {
    orr__outline *outline = orr__alloc(1, sizeof *outline);
    if (outline) outline->users = 1;
    return outline;
}

void orr__outline_release(orr__outline *outline) {
    if (!outline || --outline->users > 0) return;
    orr__free(outline->edges.items);
    orr__free(outline->loops.items);
    orr__free(outline->boxes);
    orr__free(outline);
}

bool orr__outline_add(orr__outline *outline, const orr_vec2 *points, uint32_t count,
                      bool reversed) {
    if (!ORR_RESERVE(outline->edges, (size_t)outline->edges.count + count) ||
        !ORR_PUSH(outline->loops, outline->edges.count)) {
        return false;
    }
    orr_vec2 from = points[reversed ? 0 : count - 1];
    for (uint32_t i = 0; i < count; i++) {
        orr_vec2 to = points[reversed ? count - 1 - i : i];
        if (orr__same_point(from, to)) continue;
        outline->edges.items[outline->edges.count++] = (orr__edge){{from, to}};
        from = to;
    }
    return true;
}

/// The length of the first half of a run of two or more edges: a power of two, so that the tree
/// can be built from the bottom up.
static uint32_t first_half(uint32_t length) {
#ifdef __GNUC__
    return 1u << (31 - __builtin_clz(length - 1));
#else
    uint32_t half = 1;
    while (2 * half < length) half *= 2;
    return half;
#endif
}

static inline orr__box run_box(const orr__outline *outline, uint32_t first, uint32_t end) {
    if (end - first > 1) return outline->boxes[first + first_half(end - first)];
    const orr_vec2 *ends = outline->edges.items[first].ends;
    return orr__box_include((orr__box){ends[0].x, ends[0].y, ends[0].x, ends[0].y}, ends[1]);
}

orr__outline *orr__outline_finish(orr__outline *outline, bool ok) {
    if (ok) outline->boxes = orr__alloc(outline->edges.count, sizeof *outline->boxes);
    if (!ok || !outline->boxes) {
        orr__outline_release(outline);
        return NULL;
    }
    uint32_t count = outline->edges.count;
    for (uint32_t half = 1; half < count; half *= 2) {
        for (uint32_t cut = half; cut < count; cut += 2 * half) {
            outline->boxes[cut] = orr__box_union(run_box(outline, cut - half, cut),
                                                 run_box(outline, cut, ORR_MIN(cut + half, count)));
        }
    }
    outline->bounds = count > 0 ? run_box(outline, 0, count) : ORR_EMPTY_BOX;
    return outline;
}

bool orr__outline_holds(const orr__posed *shape, orr__point point) {
    orr__affine inverse;
    if (!orr__affine_invert(shape->at, &inverse)) return false;
    orr__point p = orr__linear(&inverse, orr__sub(point, orr__origin(&shape->at)));

    // Counts the edges that cross the line to the right of the point, up less down.
    int winding = 0;
    uint32_t ends[34] = {shape->outline->edges.count};
    uint32_t first = 0;
    for (int depth = 0; depth >= 0;) {
        uint32_t end = ends[depth];
        orr__box box = run_box(shape->outline, first, end);
        bool spans = p.y >= (double)box.min_y && p.y < (double)box.max_y && p.x < (double)box.max_x;
        if (spans && end - first > 1) {
            ends[++depth] = first + first_half(end - first);
            continue;
        }
        if (spans) {
            const orr_vec2 *edge = shape->outline->edges.items[first].ends;
            int way = edge[1].y > edge[0].y ? 1 : -1;
            double side =
                orr__cross(orr__sub(orr__widen(edge[0]), p), orr__sub(orr__widen(edge[1]), p));
            if (side * way > 0) winding += way;
        }
        first = end;
        depth--;
    }
    return winding != 0;
}

static inline orr__part part_of(const orr__posed *shape, uint32_t first, uint32_t end) {
    orr__box box = shape->outline ? run_box(shape->outline, first, end) : shape->bounds;
    orr__point least = {(double)box.min_x, (double)box.min_y};
    orr__point half = {((double)box.max_x - least.x) / 2, ((double)box.max_y - least.y) / 2};
    const orr__affine *m = &shape->at;
    return (orr__part){first,
                       end,
                       orr__carry(m, orr__along(least, half, 1)),
                       {fabs(m->a) * half.x + fabs(m->c) * half.y + 1e-7,
                        fabs(m->b) * half.x + fabs(m->d) * half.y + 1e-7}};
}

orr__part orr__whole_part(const orr__posed *shape) {
    return part_of(shape, 0, shape->outline ? shape->outline->edges.count : 1);
}

void orr__descent_start(orr__descent *walk, const orr__posed *a, const orr__posed *b) {
    walk->shapes[0] = a;
    walk->shapes[1] = b;
    walk->delta = (orr__point){0, 0};
    walk->limit = walk->reach = 0;
    walk->depth = 1;
    for (int side = 0; side < 2; side++) {
        const orr__posed *shape = walk->shapes[side];
        walk->stack[0][side] = orr__whole_part(shape);
        walk->pieces[side] = *shape;
        walk->pieces[side].outline = NULL;
        if (shape->outline) walk->pieces[side].count = 2;
    }
}

static bool may_meet(const orr__descent *walk, const orr__part *parts) {
    orr__point center = orr__sub(parts[1].center, parts[0].center);
    orr__point half = orr__along(parts[0].half, parts[1].half, 1);
    orr__point middle = orr__times(walk->delta, walk->limit / 2);
    double x = fabs(center.x - middle.x) - half.x - fabs(middle.x);
    double y = fabs(center.y - middle.y) - half.y - fabs(middle.y);
    orr__point gap = {ORR_MAX(x, 0), ORR_MAX(y, 0)};
    return orr__dot(gap, gap) <= walk->reach * walk->reach &&
           fabs(orr__cross(middle, center)) <= half.x * fabs(middle.y) + half.y * fabs(middle.x);
}

/// Replaces the top of the stack by its two halves, with the nearer one on top.
static void split(orr__descent *walk, int side) {
    orr__part *top = walk->stack[walk->depth - 1];
    orr__part *above = walk->stack[walk->depth++];
    uint32_t cut = top[side].first + first_half(top[side].end - top[side].first);
    orr__part low = part_of(walk->shapes[side], top[side].first, cut);
    orr__part high = part_of(walk->shapes[side], cut, top[side].end);
    orr__point to_low = orr__sub(low.center, top[!side].center);
    orr__point to_high = orr__sub(high.center, top[!side].center);
    bool low_first = orr__dot(to_low, to_low) <= orr__dot(to_high, to_high);
    above[!side] = top[!side];
    above[side] = low_first ? low : high;
    top[side] = low_first ? high : low;
}

bool orr__descent_next(orr__descent *walk) {
    while (walk->depth > 0) {
        const orr__part *parts = walk->stack[walk->depth - 1];
        if (!may_meet(walk, parts)) {
            walk->depth--;
            continue;
        }
        double sizes[2];
        for (int side = 0; side < 2; side++) {
            bool whole = parts[side].end - parts[side].first == 1;
            sizes[side] = whole ? 0 : parts[side].half.x + parts[side].half.y;
        }
        if (sizes[0] + sizes[1] > 0) {
            split(walk, sizes[1] > sizes[0]);
            continue;
        }
        for (int side = 0; side < 2; side++) {
            const orr__outline *outline = walk->shapes[side]->outline;
            walk->edges[side] = parts[side].first;
            if (outline) walk->pieces[side].points = outline->edges.items[parts[side].first].ends;
        }
        walk->depth--;
        return true;
    }
    return false;
}
