// The quick narrow phase, for discs and small polygons. It works in floats, from the centre of one
// of the two. A polygon's eight edges are the eight lanes, and nothing branches on the outcome.
#ifndef ORR_COLLISION_NARROW_H
#define ORR_COLLISION_NARROW_H

#include "collision/world.h"

/// Pairs of items, of which the first has the later form.
typedef enum orr__match {
    ORR_DISC_DISC,
    ORR_HULL_DISC,
    ORR_QUAD_QUAD,
    ORR_HULL_QUAD,
    ORR_HULL_HULL,
    ORR_MATCH_OTHER,
    ORR_MATCH_COUNT
} orr__match;

typedef struct orr__couple {
    const orr__item *a, *b;
} orr__couple;

/// From one item's centre to another's.
static inline orr_vec2 orr__items_apart(const orr__item *a, const orr__item *b) {
    return orr_vec2_add(orr_vec2_sub(b->origin, a->origin), orr_vec2_sub(b->offset, a->offset));
}

/// Writes the touches of those pairs that meet, and gives their number. `touches` has room for all.
uint32_t orr__touch_couples(orr__match match, const orr__couple *couples, uint32_t count,
                            const orr__hull *hulls, orr__touch *touches);

#endif
