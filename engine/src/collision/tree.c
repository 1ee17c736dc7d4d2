// Keeping the tree's boxes true, and searching it with one box.
#include "collision/tree.h"
#include "core/memory.h"

#include <string.h>

ORR_INLINE float least_of(const float *v) {
    return orr__min(orr__min(orr__min(v[0], v[1]), orr__min(v[2], v[3])),
                    orr__min(orr__min(v[4], v[5]), orr__min(v[6], v[7])));
}

ORR_INLINE float greatest_of(const float *v) {
    return orr__max(orr__max(orr__max(v[0], v[1]), orr__max(v[2], v[3])),
                    orr__max(orr__max(v[4], v[5]), orr__max(v[6], v[7])));
}

ORR_INLINE orr__box group_bounds(const orr__box_group *group) {
    return (orr__box){least_of(group->min_x), least_of(group->min_y), greatest_of(group->max_x),
                      greatest_of(group->max_y)};
}

static void empty_rest_of_group(orr__box_group *level, uint32_t from) {
    for (; from % ORR_LANES != 0; from++) orr__set_lane(level, from, ORR_EMPTY_BOX);
}

void orr__tree_refit(orr__tree *tree, uint32_t first) {
    tree->height = 0;
    for (uint32_t boxes = tree->count; boxes > 0;) {
        int level = tree->height++;
        empty_rest_of_group(tree->levels[level], boxes);
        boxes = orr__group_count(tree->count, level);
        if (boxes == 1) break;
        const orr__box_group *below = tree->levels[level];
        orr__box_group *above = tree->levels[level + 1];
        first /= ORR_LANES;
        for (uint32_t g = first; g < boxes; g++) orr__set_lane(above, g, group_bounds(&below[g]));
    }
}

/// Makes a place for one more item, and new groups above it where those before are full.
static void grow(orr__tree *tree) {
    uint32_t index = tree->count++;
    if (tree->height == 0 || index >> 3 * tree->height) {
        // The tree gains a level. There are few, so mending all of it costs little in the end.
        orr__set_lane(tree->levels[0], index, ORR_EMPTY_BOX);
        orr__tree_refit(tree, 0);
        return;
    }
    for (int level = 0; index % ORR_LANES == 0; level++, index /= ORR_LANES) {
        orr__set_lane(tree->levels[level], index, ORR_EMPTY_BOX);
        empty_rest_of_group(tree->levels[level], index + 1);
    }
}

void orr__tree_put(orr__tree *tree, uint32_t index, orr__box box) {
    if (index == tree->count) grow(tree);
    for (int level = 0; level < tree->height; level++) {
        orr__set_lane(tree->levels[level], index, box);
        index /= ORR_LANES;
        box = group_bounds(&tree->levels[level][index]);
    }
}

/// A huge number stands for one over zero, since infinity times zero would be no number.
static float reciprocal(float value) {
    return fabsf(value) > 1e-30f ? 1 / value : 1e30f;
}

void orr__scan_aim(orr__scan *scan, orr_vec2 center, orr_vec2 half, orr_vec2 delta) {
    scan->center = center;
    scan->half = half;
    scan->rate = (orr_vec2){reciprocal(delta.x), reciprocal(delta.y)};
    scan->limit = 1;
}

void orr__scan_start(orr__scan *scan, const orr__tree *tree) {
    scan->tree = tree;
    scan->tests = scan->group = 0;
    scan->level = tree->height;
}

/// Floats that are not negative compare as their bits do, once minus zero has lost its sign.
ORR_INLINE uint32_t time_key(float time) {
    uint32_t bits;
    memcpy(&bits, &time, sizeof bits);
    return bits & INT32_MAX & ~(uint32_t)(ORR_LANES - 1);
}

ORR_KERNEL(bool, advance, (orr__scan * scan, uint32_t *index), (scan, index)) {
    const orr__tree *tree = scan->tree;
    orr_vec2 rate = scan->rate;
    orr_vec2 lead = {copysignf(scan->half.x, rate.x), copysignf(scan->half.y, rate.y)};
    orr_vec2 front = orr_vec2_add(scan->center, lead);
    orr_vec2 back = orr_vec2_sub(scan->center, lead);
    size_t near_x = rate.x > 0 ? offsetof(orr__box_group, min_x) : offsetof(orr__box_group, max_x);
    size_t near_y = rate.y > 0 ? offsetof(orr__box_group, min_y) : offsetof(orr__box_group, max_y);
    // On both axes, the places of `min` and `max` differ in just this bit.
    size_t far_x = near_x ^ offsetof(orr__box_group, max_x);
    size_t far_y = near_y ^ offsetof(orr__box_group, max_x);
    uint32_t last = time_key(scan->limit) | (ORR_LANES - 1);
    int level = scan->level;
    uint32_t group = scan->group;
    for (bool descend = scan->tests == 0 && level > 0; descend || level < tree->height;) {
        uint32_t least = UINT32_MAX;
        if (descend) {
            const char *boxes = (const char *)&tree->levels[--level][group];
            const float *sides[] = {(const float *)(boxes + near_x),
                                    (const float *)(boxes + near_y), (const float *)(boxes + far_x),
                                    (const float *)(boxes + far_y)};
            uint32_t keys[ORR_LANES];
            ORR_EACH_LANE(i) {
                float in =
                    orr__max((sides[0][i] - front.x) * rate.x, (sides[1][i] - front.y) * rate.y);
                float out =
                    orr__min((sides[2][i] - back.x) * rate.x, (sides[3][i] - back.y) * rate.y);
                uint32_t key = (time_key(in) & -(uint32_t)(in > 0)) | (uint32_t)i;
                keys[i] = key | -(uint32_t) !((in <= out) & (out >= 0)) >> 1;
                least = ORR_MIN(least, keys[i]);
            }
            ORR_EACH_LANE(i) scan->keys[level][i] = keys[i];
            scan->tests++;
        } else {
            // Keys that were taken wrap round to the top.
            uint32_t next = scan->next[level];
            ORR_EACH_LANE(i) least = ORR_MIN(least, scan->keys[level][i] - next);
            least = least > INT32_MAX ? least : least + next;
        }
        descend = least <= last;
        if (!descend) {
            level++;
            group /= ORR_LANES;
            continue;
        }
        scan->next[level] = least + 1;
        if (level == 0) {
            scan->level = level;
            scan->group = group;
            *index = group * ORR_LANES + least % ORR_LANES;
            return true;
        }
        group = group * ORR_LANES + least % ORR_LANES;
    }
    scan->level = level;
    return false;
}

bool orr__scan_next(orr__scan *scan, uint32_t *index) {
    return advance(scan, index);
}
