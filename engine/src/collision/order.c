// The order of the tree's items: along a Hilbert curve through their centres.
#include "collision/tree.h"
#include "core/memory.h"
#include "core/sort.h"

enum { CELL_BITS = 12, BLOCK = 256 };

/// Keys past the curve's end. A large box would swell every group that it joined.
#define LARGE_KEY 0x40000000u
#define EMPTY_KEY 0xFFFFFFFFu

/// Turns cells into distances along the curve, a bit of each at a time.
ORR_KERNEL(bool, follow_curve,
           (uint16_t *restrict xs, uint16_t *restrict ys, uint32_t *restrict keys, uint32_t count),
           (xs, ys, keys, count)) {
    for (uint32_t i = 0; i < count; i++) keys[i] = 0;
    for (int bit = 0; bit < CELL_BITS; bit++) {
        for (uint32_t i = 0; i < count; i++) {
            uint16_t right = (uint16_t) - (xs[i] >> (CELL_BITS - 1) & 1);
            uint16_t down = (uint16_t) - (ys[i] >> (CELL_BITS - 1) & 1);
            keys[i] = keys[i] << 2 | (uint16_t)((right & 3) ^ (down & 1));
            // The curve crosses each upper quarter mirrored about a diagonal.
            uint16_t change = (uint16_t)((xs[i] ^ ys[i] ^ right) & ~down);
            xs[i] = (uint16_t)((xs[i] ^ change) << 1);
            ys[i] = (uint16_t)((ys[i] ^ change) << 1);
        }
    }
    return true;
}

static orr_vec2 center_of(orr__box box) {
    return (orr_vec2){box.min_x / 2 + box.max_x / 2, box.min_y / 2 + box.max_y / 2};
}

static float size_of(orr__box box) {
    return orr__max(box.max_x - box.min_x, box.max_y - box.min_y);
}

static uint16_t cell_of(float offset, float scale) {
    return (uint16_t)(int)orr__min(orr__max(offset * scale, 0), (1 << CELL_BITS) - 1);
}

/// Sorts some items within their own bounds. False if they all have one centre.
static bool sort_run(const orr__box_group *boxes, uint64_t *run, uint64_t *scratch,
                     uint32_t count) {
    orr__box bounds = ORR_EMPTY_BOX;
    float total_size = 0;
    for (uint32_t i = 0; i < count; i++) {
        orr__box box = orr__lane(boxes, (uint32_t)run[i]);
        if (orr__box_is_empty(box)) continue;
        bounds = orr__box_include(bounds, center_of(box));
        total_size += size_of(box);
    }
    if (!(size_of(bounds) > 0)) return false;
    float scale = (1 << CELL_BITS) / size_of(bounds);
    float large = 16 * total_size / (float)count;

    for (uint32_t first = 0; first < count; first += BLOCK) {
        uint32_t length = ORR_MIN(BLOCK, count - first);
        uint16_t xs[BLOCK];
        uint16_t ys[BLOCK];
        uint32_t keys[BLOCK];
        uint32_t classes[BLOCK];
        for (uint32_t i = 0; i < length; i++) {
            orr__box box = orr__lane(boxes, (uint32_t)run[first + i]);
            xs[i] = cell_of(center_of(box).x - bounds.min_x, scale);
            ys[i] = cell_of(center_of(box).y - bounds.min_y, scale);
            classes[i] = orr__box_is_empty(box) ? EMPTY_KEY : size_of(box) > large ? LARGE_KEY : 0;
        }
        follow_curve(xs, ys, keys, length);
        for (uint32_t i = 0; i < length; i++) {
            run[first + i] = orr__pair(keys[i] | classes[i], (uint32_t)run[first + i]);
        }
    }
    orr__sort_pairs(run, scratch, count);
    return run[0] >> 32 != run[count - 1] >> 32;
}

void orr__tree_order(const orr__tree *tree, uint32_t start, uint64_t *order, uint64_t *scratch) {
    uint32_t count = tree->count - start;
    for (uint32_t i = 0; i < count; i++) order[i] = start + i;
    // One far item squeezes the rest into a few cells, so each long run of one key is sorted again.
    // A run shrinks by many bits each time, and floats have only so many.
    uint32_t ends[24] = {count};
    size_t depth = 0;
    for (uint32_t first = 0; first < count;) {
        while (first == ends[depth]) depth--;
        uint32_t end = first + 1;
        while (end < ends[depth] && order[end] >> 32 == order[first] >> 32) end++;
        if (end - first > ORR_LANES && depth + 1 < ORR_COUNT_OF(ends) &&
            sort_run(tree->levels[0], &order[first], scratch, end - first)) {
            ends[++depth] = end;
        } else {
            first = end;
        }
    }
}
