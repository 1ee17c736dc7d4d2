// From cells to outlines, and from those to simpler ones.
#include "collision/outline.h"

#include <orrery/error.h>

typedef ORR_ARRAY(orr_vec2) corners;

static bool is_solid(const orr_shape *mask, int x, int y) {
    return x >= 0 && y >= 0 && x < mask->columns && y < mask->rows &&
           mask->cells[(size_t)y * (size_t)mask->columns + (size_t)x];
}

/// Follows a border from the top left of a cell, with the solid on the right, and marks each cell
/// whose top it passes.
static bool trace_loop(const orr_shape *mask, int start_x, int start_y, uint8_t *seen,
                       uint32_t room, corners *loop) {
    // For each heading, clockwise from east: its step, and the cell ahead on the right.
    static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const int cells[4][2] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    orr_vec2 cell = {(mask->b.x - mask->a.x) / (float)mask->columns,
                     (mask->b.y - mask->a.y) / (float)mask->rows};
    int x = start_x;
    int y = start_y;
    int heading = 0;
    loop->count = 0;
    do {
        size_t index = (size_t)y * (size_t)mask->columns + (size_t)x;
        if (heading == 0) seen[index / 8] |= (uint8_t)(1 << index % 8);
        x += steps[heading][0];
        y += steps[heading][1];
        int left = (heading + 3) % 4;
        int next = heading;
        if (is_solid(mask, x + cells[left][0], y + cells[left][1])) {
            next = left;
        } else if (!is_solid(mask, x + cells[heading][0], y + cells[heading][1])) {
            next = (heading + 1) % 4;
        }
        orr_vec2 corner = {mask->a.x + (float)x * cell.x, mask->a.y + (float)y * cell.y};
        if (next != heading && !ORR_PUSH(*loop, corner)) return false;
        if (loop->count > room)
            return orr_error_report("a mask's border has more than %d edges", ORR_MAX_MASK_EDGES);
        heading = next;
    } while (x != start_x || y != start_y || heading != 0);
    return true;
}

orr__outline *orr__outline_trace(const orr_shape *mask) {
    orr__outline *outline = orr__outline_create();
    uint8_t *seen = orr__alloc((size_t)mask->columns * (size_t)mask->rows / 8 + 1, 1);
    corners loop = {0};
    bool ok = outline && seen;
    size_t index = 0;
    for (int y = 0; ok && y < mask->rows; y++) {
        for (int x = 0; ok && x < mask->columns; x++, index++) {
            if (!mask->cells[index] || is_solid(mask, x, y - 1)) continue;
            if (seen[index / 8] >> index % 8 & 1) continue;
            ok = trace_loop(mask, x, y, seen, ORR_MAX_MASK_EDGES - outline->edges.count, &loop) &&
                 orr__outline_add(outline, loop.items, loop.count, false);
        }
    }
    orr__free(loop.items);
    orr__free(seen);
    return orr__outline_finish(outline, ok);
}

/// The corner between two others that strays furthest from their chord; zero if none strays more
/// than `tolerance`.
static uint32_t worst_corner(const orr__edge *edges, uint32_t from, uint32_t to, float tolerance) {
    orr_vec2 start = edges[from].ends[0];
    orr_vec2 chord = orr_vec2_sub(edges[to - 1].ends[1], start);
    float length = orr__max(orr_vec2_dot(chord, chord), 1e-12f);
    uint32_t worst = 0;
    for (uint32_t i = from + 1; i < to; i++) {
        orr_vec2 offset = orr_vec2_sub(edges[i].ends[0], start);
        float share = orr_clamp(orr_vec2_dot(offset, chord) / length, 0, 1);
        float distance = orr_vec2_distance(offset, orr_vec2_scale(chord, share));
        if (distance <= tolerance) continue;
        tolerance = distance;
        worst = i;
    }
    return worst;
}

/// Cuts each chord at its worst corner until none strays too far.
static bool simplify_loop(const orr__edge *edges, uint32_t count, float tolerance, corners *kept) {
    orr__indices ends = {0};
    bool ok = ORR_PUSH(ends, count);
    kept->count = 0;
    for (uint32_t from = 0; ok && ends.count > 0;) {
        uint32_t worst = worst_corner(edges, from, ends.items[ends.count - 1], tolerance);
        ok = worst ? ORR_PUSH(ends, worst) : ORR_PUSH(*kept, edges[from].ends[0]);
        if (!worst) from = ends.items[--ends.count];
    }
    orr__free(ends.items);
    return ok;
}

orr__outline *orr__outline_simplify(const orr__outline *outline, float tolerance) {
    orr__outline *simple = orr__outline_create();
    corners kept = {0};
    bool ok = simple;
    for (uint32_t i = 0; ok && i < outline->loops.count; i++) {
        uint32_t count;
        const orr__edge *edges = orr__outline_loop(outline, i, &count);
        double area = 0;
        for (uint32_t j = 0; j < count; j++) {
            area += orr__cross(orr__widen(edges[j].ends[0]), orr__widen(edges[j].ends[1]));
        }
        if (area <= 0) continue; // a hole
        ok = simplify_loop(edges, count, tolerance, &kept);
        // A speck or a hairline would be left with no area.
        if (ok && kept.count < 3) ok = simplify_loop(edges, count, 0, &kept);
        ok = ok && orr__outline_add(simple, kept.items, kept.count, false);
    }
    orr__free(kept.items);
    return orr__outline_finish(simple, ok);
}
