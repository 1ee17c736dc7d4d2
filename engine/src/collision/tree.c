// Keeping the tree's boxes true, and searching it with one box.
#include "collision/tree.h"

ORR_INLINE float least_of(const float *lanes) {
    float halves[4];
    for (int i = 0; i < 4; i++) halves[i] = orr__min(lanes[i], lanes[i + 4]);
    return orr__min(orr__min(halves[0], halves[2]), orr__min(halves[1], halves[3]));
}

ORR_INLINE float greatest_of(const float *lanes) {
    float halves[4];
    for (int i = 0; i < 4; i++) halves[i] = orr__max(lanes[i], lanes[i + 4]);
    return orr__max(orr__max(halves[0], halves[2]), orr__max(halves[1], halves[3]));
}

ORR_INLINE orr__box group_bounds(const orr__group *group) {
    return (orr__box){least_of(group->min_x), least_of(group->min_y), greatest_of(group->max_x),
                      greatest_of(group->max_y)};
}

static void empty_rest_of_group(orr__group *level, uint32_t from) {
    for (; from % ORR_LANES != 0; from++) orr__set_lane(level, from, ORR_EMPTY_BOX);
}

ORR_KERNEL(bool, fit_level,
           (orr__group *restrict above, const orr__group *restrict below, uint32_t groups),
           (above, below, groups)) {
    size_t whole = groups / ORR_LANES;
    for (size_t g = 0; g < whole; g++) {
        const orr__group *children = &below[g * ORR_LANES];
        ORR_EACH_LANE(i) {
            orr__box box = group_bounds(&children[i]);
            orr__set_lane(&above[g], (uint32_t)i, box);
        }
    }
    for (uint32_t g = (uint32_t)whole * ORR_LANES; g < groups; g++) {
        orr__set_lane(above, g, group_bounds(&below[g]));
    }
    return true;
}

void orr__tree_refit(orr__tree *tree) {
    tree->height = 0;
    for (uint32_t boxes = tree->count; boxes > 0;) {
        int level = tree->height++;
        empty_rest_of_group(tree->levels[level], boxes);
        boxes = orr__group_count(tree->count, level);
        if (boxes == 1) break;
        fit_level(tree->levels[level + 1], tree->levels[level], boxes);
    }
}

/// Makes a place for one more item, and new groups above it where those before are full.
static void grow(orr__tree *tree) {
    uint32_t index = tree->count++;
    if (tree->height == 0 || index >> 3 * tree->height) {
        // The tree gains a level. There are few, so mending all of it costs little in the end.
        orr__set_lane(tree->levels[0], index, ORR_EMPTY_BOX);
        orr__tree_refit(tree);
        return;
    }
    for (int level = 0; index % ORR_LANES == 0; level++, index /= ORR_LANES) {
        orr__set_lane(tree->levels[level], index, ORR_EMPTY_BOX);
        empty_rest_of_group(tree->levels[level], index + 1);
    }
}

bool orr__tree_put(orr__tree *tree, uint32_t index, orr__box box) {
    if (index == tree->count) grow(tree);
    bool strays = tree->height > 1 && !orr__box_is_empty(box) &&
                  !orr__box_overlaps(box, orr__lane(tree->levels[1], index / ORR_LANES));
    for (int level = 0; level < tree->height; level++) {
        orr__set_lane(tree->levels[level], index, box);
        index /= ORR_LANES;
        box = group_bounds(&tree->levels[level][index]);
    }
    return strays;
}

void orr__scan_start(orr__scan *scan, const orr__tree *tree) {
    scan->tree = tree;
    scan->tests = 0;
    scan->depth = tree->height > 0;
    scan->stack[0] = (struct orr__scan_entry){0, tree->height, 0};
}

/// A huge number stands for one over zero, since infinity times zero would be no number.
static float reciprocal(float value) {
    return fabsf(value) > 1e-30f ? 1 / value : 1e30f;
}

ORR_KERNEL(bool, advance, (orr__scan * scan, uint32_t *index), (scan, index)) {
    orr_vec2 rate = {reciprocal(scan->delta.x), reciprocal(scan->delta.y)};
    orr_vec2 lead = {copysignf(scan->half.x, rate.x), copysignf(scan->half.y, rate.y)};
    orr_vec2 front = orr_vec2_add(scan->center, lead);
    orr_vec2 back = orr_vec2_sub(scan->center, lead);
    float limit = scan->limit;
    struct orr__scan_entry *stack = scan->stack;
    int depth = scan->depth;
    while (depth > 0) {
        struct orr__scan_entry top = stack[--depth];
        if (top.enters > limit) continue;
        if (top.level == 0) {
            scan->depth = depth;
            *index = top.index;
            return true;
        }
        const orr__group *group = &scan->tree->levels[top.level - 1][top.index];
        const float *near_x = rate.x > 0 ? group->min_x : group->max_x;
        const float *near_y = rate.y > 0 ? group->min_y : group->max_y;
        const float *far_x = rate.x > 0 ? group->max_x : group->min_x;
        const float *far_y = rate.y > 0 ? group->max_y : group->min_y;
        float enters[ORR_LANES];
        uint32_t met = 0;
        ORR_EACH_LANE(i) {
            float in = orr__max((near_x[i] - front.x) * rate.x, (near_y[i] - front.y) * rate.y);
            float out = orr__min((far_x[i] - back.x) * rate.x, (far_y[i] - back.y) * rate.y);
            enters[i] = orr__max(in, 0);
            met |= orr__lane_bit(i) & -(uint32_t)(enters[i] <= orr__min(out, limit));
        }
        scan->tests++;
        for (int base = depth; met; met &= met - 1) {
            uint32_t lane = (uint32_t)__builtin_ctz(met);
            int to = depth++;
            for (; to > base && stack[to - 1].enters < enters[lane]; to--)
                stack[to] = stack[to - 1];
            stack[to] =
                (struct orr__scan_entry){top.index * ORR_LANES + lane, top.level - 1, enters[lane]};
        }
    }
    scan->depth = 0;
    return false;
}

bool orr__scan_next(orr__scan *scan, uint32_t *index) {
    return advance(scan, index);
}
