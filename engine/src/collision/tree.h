// The broad phase: a packed tree of boxes, eight to a node. It has no pointers. Box `i` of one
// level holds the eight boxes of group `i` of the level below, and level 0 is the items.
#ifndef ORR_COLLISION_TREE_H
#define ORR_COLLISION_TREE_H

#include "core/geometry.h"
#include "core/kernel.h"

enum { ORR_LANES = 8, ORR_TREE_LEVELS = 9, ORR_PAIRS = 256 };

/// A batch is full at `ORR_PAIRS`, and the step that fills it may go over.
enum { ORR_MOST_PAIRS = ORR_PAIRS + ORR_LANES * ORR_LANES };

/// A loop over the eight lanes. Left rolled, it becomes vector instructions.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a name
#define ORR_EACH_LANE(i) _Pragma("GCC unroll 1") for (int i = 0; i < ORR_LANES; i++)

/// Unused lanes hold empty boxes.
typedef struct orr__box_group {
    float min_x[ORR_LANES], min_y[ORR_LANES], max_x[ORR_LANES], max_y[ORR_LANES];
} orr__box_group;

typedef struct orr__tree {
    orr__box_group *levels[ORR_TREE_LEVELS];
    uint32_t count;
    int height; ///< The top level is one group.
} orr__tree;

static inline orr__box orr__lane(const orr__box_group *level, uint32_t index) {
    const orr__box_group *group = &level[index / ORR_LANES];
    uint32_t i = index % ORR_LANES;
    return (orr__box){group->min_x[i], group->min_y[i], group->max_x[i], group->max_y[i]};
}

static inline void orr__set_lane(orr__box_group *level, uint32_t index, orr__box box) {
    orr__box_group *group = &level[index / ORR_LANES];
    uint32_t i = index % ORR_LANES;
    group->min_x[i] = box.min_x;
    group->min_y[i] = box.min_y;
    group->max_x[i] = box.max_x;
    group->max_y[i] = box.max_y;
}

/// How many groups a level has in a tree of `count` items.
static inline uint32_t orr__group_count(uint32_t count, int level) {
    return count == 0 ? 0 : ((count - 1) >> 3 * (level + 1)) + 1;
}

/// Mends all the levels above the items from `first` on, after these or their count have changed.
void orr__tree_refit(orr__tree *tree, uint32_t first);

/// Changes one item, or with an `index` of `count` adds one.
void orr__tree_put(orr__tree *tree, uint32_t index, orr__box box);

/// Lists the items from `start` on in an order that keeps neighbours together, in the low halves of
/// `order`. Both arrays have room for all those.
void orr__tree_order(const orr__tree *tree, uint32_t start, uint64_t *order, uint64_t *scratch);

/// Pairs of indices.
typedef struct orr__pairs {
    uint32_t first[ORR_MOST_PAIRS];
    uint32_t second[ORR_MOST_PAIRS];
    uint32_t count, done;
} orr__pairs;

/// Finds overlapping boxes breadth first, a batch at a time, so that its loops have no branch to
/// mispredict and its memory is fixed however many there are.
typedef struct orr__pairing {
    bool (*visit)(void *user, const orr__pairs *items); ///< False ends the search.
    void *user;
    uint64_t tests; ///< Boxes tested against groups.
    uint64_t budget;
    orr__pairs stages[2 * ORR_TREE_LEVELS];
    uint32_t set_lanes[256][ORR_LANES]; ///< The set bits of each byte, and how many they are.
    uint8_t set_counts[256];
} orr__pairing;

void orr__pairing_init(orr__pairing *pairing);

/// Visits each overlapping pair once. Gives false if a visit did, or if `tests` passed `budget`.
bool orr__pair_within(orr__pairing *pairing, const orr__tree *tree);

/// The same, with the first of each pair from `few` and the second from `many`.
bool orr__pair_between(orr__pairing *pairing, const orr__tree *few, const orr__tree *many);

/// Finds the items that a moving box may meet, nearer ones first. The visitor may lower `limit`
/// and `half` as it goes.
typedef struct orr__scan {
    const orr__tree *tree;
    orr_vec2 center, half;
    orr_vec2 rate; ///< One over its motion.
    float limit;
    uint32_t tests;
    int level; ///< Of the group that it is going through; the tree's height once it is done.
    uint32_t group;
    uint32_t next[ORR_TREE_LEVELS];            ///< The least key that is left at each level.
    uint32_t keys[ORR_TREE_LEVELS][ORR_LANES]; ///< When each box is entered, and then its lane.
} orr__scan;

void orr__scan_aim(orr__scan *scan, orr_vec2 center, orr_vec2 half, orr_vec2 delta);

/// Begins on a tree, and leaves the box and its motion as they are.
void orr__scan_start(orr__scan *scan, const orr__tree *tree);
bool orr__scan_next(orr__scan *scan, uint32_t *index);

#endif
