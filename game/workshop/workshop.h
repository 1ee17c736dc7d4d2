// The rules of the Workshop: a held shape, three fixed ones, and five ways to ask if they collide.
#ifndef GAME_WORKSHOP_H
#define GAME_WORKSHOP_H

#include "rules/controls.h"
#include "workshop/piece.h"

/// From the cheapest.
enum test { TEST_BOXES, TEST_DISTANCE, TEST_POINTS, TEST_SHAPES, TEST_PIXELS, TEST_COUNT };

struct verdict {
    bool collision;
    int piece; ///< The fixed piece that it found, or else the nearest.
};

struct workshop {
    orr_node node;
    orr_atlas atlas;
    struct piece fixed[FIXED_PIECES], held;
    enum piece_id holding;
    orr_vec2 pointer; ///< Where it last was; the shape follows it only when it moves.
    float size;       ///< Of the held shape, as a multiple of its natural one.
    float threshold;  ///< For the distance between centres.
    struct verdict verdicts[TEST_COUNT];
};

extern const orr_kind workshop_kind;

/// Sets out the bench about the world's origin. The pixel test needs the pictures, so unlike the
/// other modes' rules these make sprites. It lasts as long as its node.
struct workshop *workshop_create(orr_node parent, orr_atlas atlas, orr_vec2 pointer);

void workshop_tick(struct workshop *workshop, struct controls controls, float dt);

/// Whether one of the held shape's hull points is inside a fixed piece.
bool workshop_point_inside(const struct workshop *workshop, int point, int piece);

#endif
