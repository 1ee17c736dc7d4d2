// Outlines: concave polygons and pixel masks, both as closed loops of edges under a tree of boxes.
#ifndef ORR_COLLISION_OUTLINE_H
#define ORR_COLLISION_OUTLINE_H

#include "collision/convex.h"
#include "core/memory.h"

#include <orrery/shape.h>

/// The solid lies to its right on the screen.
typedef struct orr__edge {
    orr_vec2 ends[2];
} orr__edge;

typedef struct orr__outline {
    ORR_ARRAY(orr__edge) edges;
    orr__indices loops; ///< The first edge of each.
    orr__box *boxes;    ///< Each run of edges is halved; its box lies at the index of the cut.
    orr__box bounds;
    uint32_t users;
} orr__outline;

/// An empty outline with one user; NULL on failure.
orr__outline *orr__outline_create(void);
void orr__outline_release(orr__outline *outline);

/// Adds a closed loop, less any repeated points.
bool orr__outline_add(orr__outline *outline, const orr_vec2 *points, uint32_t count, bool reversed);

/// Builds the tree, after the last loop. If `ok` is false or that fails, releases it and gives
/// NULL.
orr__outline *orr__outline_finish(orr__outline *outline, bool ok);

/// The borders of a mask's solid cells, of which there may be none.
orr__outline *orr__outline_trace(const orr_shape *mask);

/// The outer loops of an outline, with few corners and within `tolerance` of them.
orr__outline *orr__outline_simplify(const orr__outline *outline, float tolerance);

static inline const orr__edge *orr__outline_loop(const orr__outline *outline, uint32_t loop,
                                                 uint32_t *count) {
    uint32_t end =
        loop + 1 < outline->loops.count ? outline->loops.items[loop + 1] : outline->edges.count;
    *count = end - outline->loops.items[loop];
    return &outline->edges.items[outline->loops.items[loop]];
}

/// Whether a point of the world lies within a placed outline. On an edge, it may go either way.
bool orr__outline_holds(const orr__posed *shape, orr__point point);

/// A run of edges, or the whole of a convex shape, and its box in the world.
typedef struct orr__part {
    uint32_t first, end;
    orr__point center, half;
} orr__part;

orr__part orr__whole_part(const orr__posed *shape);

/// Visits the convex pieces of two shapes that may come within `reach` of each other while the
/// first moves by `limit` times `delta`. The visitor may lower both as it goes.
typedef struct orr__descent {
    const orr__posed *shapes[2];
    orr__point delta;
    double limit, reach;
    orr__posed pieces[2];
    uint32_t edges[2]; ///< Which edge each piece is.
    int depth;
    orr__part stack[66][2];
} orr__descent;

/// Starts with no motion and no reach.
void orr__descent_start(orr__descent *walk, const orr__posed *a, const orr__posed *b);
bool orr__descent_next(orr__descent *walk);

#endif
