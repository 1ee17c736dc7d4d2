// What the collision tests share: short ways to make colliders, a log of events, and random shapes
// with a slow, obvious model of each.
#ifndef TESTS_COLLISION_FIXTURES_H
#define TESTS_COLLISION_FIXTURES_H

#include "support/test.h"

orr_matrix at(float x, float y);
orr_shape circle(float radius);
orr_shape box(float x, float y, float width, float height);

/// A node in the test's world with one collider.
orr_node add(float x, float y, orr_shape shape);
orr_node add_with(orr_node parent, float x, float y, orr_collider_desc desc);

int contact_count(void);

typedef struct event_log {
    int begins, ends;
    orr_contact begun[16], ended[16]; ///< The first few.
} event_log;

/// A descriptor whose events go to the log.
orr_collider_desc logged(orr_shape shape, event_log *log);

enum { MOST_POINTS = 14, MASK_SIDE = 6 };

/// Holds what its shape borrows, so it must not be copied.
typedef struct specimen {
    orr_shape shape;
    orr_vec2 points[MOST_POINTS];
    uint8_t cells[MASK_SIDE * MASK_SIDE];
    bool convex;
} specimen;

/// Any kind of shape, some 10 to 40 pixels across.
void random_specimen(orr_random *random, specimen *into);
orr_vec2 random_vec2(orr_random *random, float reach);

/// A node that is plain, or turned, or also mirrored, stretched and skewed.
orr_node_desc random_pose(orr_random *random, orr_vec2 position);

/// The gap between two shapes, or something not above zero if they overlap. For two convex ones
/// that is minus their depth.
double model_gap(const specimen *a, orr_matrix at_a, const specimen *b, orr_matrix at_b);

/// How many rounds a property test runs: `usual`, times the ORRERY_SOAK of the environment.
int rounds(int usual);

#endif
