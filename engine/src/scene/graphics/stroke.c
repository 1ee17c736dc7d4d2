// The outline of a stroke. One side is traced along the path, and the other along its reverse.
// On the inside of a turn the sides are cut back to where they meet, so that the pieces between
// the path and the outline do not overlap, and a translucent stroke is even.
#include "scene/graphics/figure.h"

#define MITER_LIMIT 10.0f ///< In stroke widths, from the inner corner to the tip. As in PixiJS.
#define PARALLEL 1e-5

/// How the side of a segment starts from that of the one before.
typedef enum joint { JOINED_OUTSIDE, MET_INSIDE, BURIED } joint;

typedef struct orr__segment {
    orr_vec2 from, to, direction;
    orr_vec2 side; ///< From the path to the stroke's left edge.
    float strength;
    float start, end; ///< How much of that edge is left, as distances along it.
    joint joint;
    bool smooth;
    uint32_t previous, next; ///< Its neighbours, past any whose edges were cut away entirely.
} segment;

typedef struct tracer {
    orr__workshop *shop;
    const orr__figure *figure;
    bool closed;
    orr_cap cap;
} tracer;

/// The way to the left edge of a stroke that runs in `direction`, and the strength of its ink.
static orr_vec2 side_of(const tracer *t, orr_vec2 direction, float *strength) {
    const orr__lens *lens = &t->shop->lens;
    orr_vec2 side = orr_vec2_scale(orr__left_of(direction), t->figure->half_width);
    orr_vec2 along = orr__in_pixels(lens, direction);
    orr_vec2 across = orr_vec2_scale(orr__left_of(along), 1 / orr__length(along));
    float half_pixels = orr_vec2_dot(orr__in_pixels(lens, side), across);
    *strength = half_pixels < lens->thinnest ? half_pixels / lens->thinnest : 1;
    float missing = orr__max(lens->thinnest - half_pixels, 0);
    return orr__step_along(side, orr_matrix_apply(lens->from_pixels, across), missing);
}

static void add_segment(const tracer *t, orr__path_point from, orr_vec2 to, orr_vec2 otherwise) {
    orr_vec2 way = orr_vec2_sub(to, from.at);
    uint32_t index = t->shop->segments.count;
    segment s = {.from = from.at, .to = to, .end = orr__length(way), .smooth = from.smooth};
    s.direction = s.end > 1e-18f ? orr_vec2_scale(way, 1 / s.end) : otherwise;
    s.side = side_of(t, s.direction, &s.strength);
    s.next = index + 1;
    ORR_SHOP_PUSH(t->shop, segments, s);
}

/// A ring starts with its longest segment, the least likely to be cut away, and ends with it again.
static void make_segments(const tracer *t, orr_vec2 direction_of_a_dot) {
    const orr__path_point *p = t->shop->path.items;
    uint32_t points = t->shop->path.count;
    uint32_t at = 0;
    float longest = 0;
    for (uint32_t i = 0; t->closed && i < points; i++) {
        orr_vec2 way = orr_vec2_sub(p[i + 1 < points ? i + 1 : 0].at, p[i].at);
        if (orr_vec2_dot(way, way) > longest) at = i;
        longest = orr__max(longest, orr_vec2_dot(way, way));
    }
    t->shop->segments.count = 0;
    for (uint32_t left = t->closed ? points + 1 : ORR_MAX(points - 1, 1); left > 0; left--) {
        uint32_t next = at + 1 < points ? at + 1 : 0;
        add_segment(t, p[at], p[next].at, direction_of_a_dot);
        at = next;
    }
}

static double sine_between(const segment *a, const segment *b) {
    return orr__turn((orr_vec2){0, 0}, a->direction, b->direction);
}

static bool runs_straight(const segment *a, const segment *b) {
    return fabs(sine_between(a, b)) < PARALLEL && orr_vec2_dot(a->direction, b->direction) > 0;
}

static bool turns_inward(const segment *a, const segment *b) {
    return sine_between(a, b) <= -PARALLEL || runs_straight(a, b);
}

/// How far along the edge of `b` its line crosses that of `a`.
static float meeting(const segment *a, const segment *b) {
    if (runs_straight(a, b)) return 0;
    orr_vec2 gap = orr_vec2_add(orr_vec2_sub(a->to, b->from), orr_vec2_sub(a->side, b->side));
    return (float)(orr__turn((orr_vec2){0, 0}, gap, a->direction) / sine_between(b, a));
}

static orr_vec2 on_edge(const segment *s, float distance) {
    return orr_vec2_add(s->from, orr__step_along(s->side, s->direction, distance));
}

/// Cuts back the edges on the inside of the turn into segment `first`. An edge that is too short
/// gives way to its neighbour, as long as that bends the same way. Failing that, the pieces
/// overlap. Returns the last segment that it dealt with.
static uint32_t meet_inside(const tracer *t, uint32_t first) {
    segment *s = t->shop->segments.items;
    uint32_t last = t->shop->segments.count - 1;
    uint32_t a = first - 1;
    uint32_t b = first;
    while (turns_inward(&s[a], &s[b])) {
        float start = meeting(&s[a], &s[b]);
        orr_vec2 gap =
            orr_vec2_add(orr_vec2_sub(s[b].from, s[a].from), orr_vec2_sub(s[b].side, s[a].side));
        float end = orr_vec2_dot(orr__step_along(gap, s[b].direction, start), s[a].direction);
        if (end < s[a].start) {
            if (s[a].joint != MET_INSIDE) break;
            a = s[a].previous;
        } else if (start > s[b].end) {
            if (b == last || !turns_inward(&s[b], &s[b + 1])) break;
            b++;
        } else {
            if (a == 0 && t->closed && b != last) s[last].end = end;
            s[a].next = b;
            s[b].previous = a;
            s[b].start = start;
            s[b].joint = MET_INSIDE;
            return b;
        }
    }
    for (uint32_t i = first; i <= b; i++) s[i].joint = BURIED;
    return b;
}

static void add_corner(const tracer *t, orr_vec2 at, orr_vec2 hub, float strength, bool buried) {
    ORR_SHOP_PUSH(t->shop, outline, (orr__ink_corner){at, hub, strength, buried});
}

/// Adds the corners of tangents round `hub`, from the edge that runs in `direction`.
static void add_round(const tracer *t, orr_vec2 hub, orr_vec2 direction, float sweep) {
    int steps = orr__arc_steps(t->figure->half_width * t->shop->lens.zoom, sweep);
    float step = sweep / (float)steps;
    float stretch = 1 / orr__direction(step / 2).x;
    for (int i = 0; i < steps; i++) {
        orr_vec2 turn = orr__direction(((float)i + 0.5f) * step);
        orr_vec2 turned =
            orr__step_along(orr_vec2_scale(direction, turn.x), orr__left_of(direction), -turn.y);
        float strength;
        orr_vec2 side = side_of(t, turned, &strength);
        add_corner(t, orr__step_along(hub, side, stretch), hub, strength, false);
    }
}

static void join_outside(const tracer *t, const segment *a, const segment *b) {
    const orr__lens *lens = &t->shop->lens;
    orr_join join = b->smooth ? ORR_JOIN_ROUND : t->figure->join;
    float cosine = orr_vec2_dot(a->direction, b->direction);
    if ((1 + cosine) * MITER_LIMIT * MITER_LIMIT >= 2) {
        float start = meeting(a, b);
        orr_vec2 tip = orr__step_along(b->side, b->direction, start);
        orr_vec2 past_bevel = orr_vec2_sub(tip, orr_vec2_lerp(a->side, b->side, 0.5f));
        // Widening a hairline must not grow a spike.
        float longest = MITER_LIMIT * t->figure->half_width * lens->zoom + 2 * lens->thinnest;
        bool slight = orr__length(orr__in_pixels(lens, past_bevel)) < ORR_FLATNESS;
        if (slight ||
            (join == ORR_JOIN_MITER && orr__length(orr__in_pixels(lens, tip)) <= longest)) {
            add_corner(t, on_edge(b, start), b->from, b->strength, false);
            return;
        }
    }
    if (join == ORR_JOIN_ROUND) {
        add_round(t, b->from, a->direction,
                  (float)orr__angle((double)cosine, fabs(sine_between(a, b))));
        return;
    }
    add_corner(t, orr_vec2_add(b->from, a->side), b->from, a->strength, false);
    add_corner(t, on_edge(b, 0), b->from, b->strength, false);
}

static void trace_joints(const tracer *t) {
    segment *s = t->shop->segments.items;
    uint32_t count = t->shop->segments.count;
    for (uint32_t i = 1; i < count; i++) {
        if (turns_inward(&s[i - 1], &s[i])) i = meet_inside(t, i);
    }
    for (uint32_t a = 0; s[a].next < count; a = s[a].next) {
        const segment *b = &s[s[a].next];
        if (b->joint == JOINED_OUTSIDE) {
            join_outside(t, &s[a], b);
            continue;
        }
        if (b->joint == BURIED) add_corner(t, orr_vec2_add(b->from, s[a].side), b->from, 0, true);
        for (const segment *hub = &s[a + 1]; hub <= b; hub++) {
            add_corner(t, on_edge(b, b->start), hub->from, b->strength, false);
        }
    }
}

/// How far along a segment lies the line that is `thinnest` pixels from its square end.
static float end_margin(const orr__lens *lens, const segment *s) {
    orr_vec2 across = orr__in_pixels(lens, s->side);
    float area = fabsf(orr_vec2_cross(orr__in_pixels(lens, s->direction), across));
    return area > 0 ? lens->thinnest * orr__length(across) / area : 0;
}

/// How far the stroke reaches past its ends. One shorter than a pixel is lengthened, and fainter.
static float cap_reach(const tracer *t) {
    segment *s = t->shop->segments.items;
    uint32_t count = t->shop->segments.count;
    float reach = t->cap == ORR_CAP_SQUARE ? t->figure->half_width : 0;
    float least = end_margin(&t->shop->lens, s) + end_margin(&t->shop->lens, &s[count - 1]);
    float length = 2 * reach;
    for (uint32_t i = 0; i < count && length < least; i++) length += s[i].end;
    if (length >= least) return reach;
    for (uint32_t i = 0; i < count; i++) s[i].strength *= length / least;
    return reach + (least - length) / 2;
}

/// Traces the left side of an open path, and the cap at its end.
static void trace_side(const tracer *t, orr_vec2 direction_of_a_dot) {
    make_segments(t, direction_of_a_dot);
    if (t->shop->failed) return;
    segment *first = t->shop->segments.items;
    segment *last = first + t->shop->segments.count - 1;
    if (t->cap == ORR_CAP_ROUND) {
        trace_joints(t);
        add_round(t, last->to, last->direction, ORR_PI);
        return;
    }
    // The hubs of the ends lie where the rim will be solid.
    const orr__lens *lens = &t->shop->lens;
    float reach = cap_reach(t);
    float head = orr__min(end_margin(lens, first) - reach, first->end);
    float tail = orr__min(end_margin(lens, last) - reach, last->end);
    first->start -= reach;
    last->end += reach;
    add_corner(t, on_edge(first, -reach), orr__step_along(first->from, first->direction, head),
               first->strength, false);
    trace_joints(t);
    add_corner(t, orr_vec2_add(last->to, orr__step_along(last->side, last->direction, reach)),
               orr__step_along(last->to, last->direction, -tail), last->strength, false);
}

bool orr__outline_stroke(orr__workshop *shop, const orr__figure *figure) {
    shop->outline.count = 0;
    if (shop->failed) return false;
    tracer t = {shop, figure, orr__figure_is_closed(figure), figure->cap};
    if (t.closed && shop->path.count == 1) {
        t.closed = false;
        t.cap = shop->path.items[0].smooth ? ORR_CAP_ROUND : ORR_CAP_SQUARE;
    }
    if (t.closed) {
        make_segments(&t, (orr_vec2){1, 0});
        if (!shop->failed) trace_joints(&t);
        orr__untangle(shop, figure->half_width);
        orr__reverse_path(shop);
        return shop->path.count > 2 && !shop->failed;
    }
    bool hairline = figure->half_width * shop->lens.zoom < shop->lens.thinnest;
    if (hairline && t.cap == ORR_CAP_ROUND) t.cap = ORR_CAP_SQUARE;
    trace_side(&t, (orr_vec2){1, 0});
    orr__reverse_path(shop);
    trace_side(&t, (orr_vec2){-1, 0});
    orr__untangle(shop, figure->half_width);
    return false;
}
