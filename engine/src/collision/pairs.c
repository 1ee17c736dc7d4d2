// Finding all overlapping boxes. Every step is the same: test one box against the eight of a group,
// and append those that it meets to the next stage's batch.
#include "collision/tree.h"
#include "core/memory.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

void orr__pairing_init(orr__pairing *pairing) {
    for (uint32_t bits = 0; bits < 256; bits++) {
        uint8_t count = 0;
        for (uint32_t lane = 0; lane < ORR_LANES; lane++) {
            if (bits >> lane & 1) pairing->set_lanes[bits][count++] = lane;
        }
        pairing->set_counts[bits] = count;
    }
}

/// A bit for each of eight flags that are 0 or -1. Compilers do not find the instruction for it.
ORR_INLINE uint32_t bits_of(const int32_t *flags) {
#ifdef __SSE2__
    __m128i halves = _mm_packs_epi32(_mm_loadu_si128((const void *)flags),
                                     _mm_loadu_si128((const void *)(flags + 4)));
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(halves, _mm_setzero_si128()));
#else
    uint32_t bits = 0;
    ORR_EACH_LANE(i) bits |= (uint32_t)flags[i] & 1u << i;
    return bits;
#endif
}

ORR_INLINE uint32_t lanes_met(const orr__box_group *group, orr__box box) {
    int32_t met[ORR_LANES];
    ORR_EACH_LANE(i)
    met[i] = -(int32_t)orr__box_overlaps(
        box, (orr__box){group->min_x[i], group->min_y[i], group->max_x[i], group->max_y[i]});
    return bits_of(met);
}

/// What a run of tests found. Appending is a loop of its own: a store whose address waits for a
/// test would hold up the loads of the next.
typedef struct findings {
    uint8_t met[ORR_PAIRS + ORR_LANES];
    uint16_t place[ORR_PAIRS + ORR_LANES];
} findings;

/// Always writes eight pairs; the next call writes over those that do not count.
ORR_INLINE void append(const uint32_t *restrict lanes, uint32_t group, uint32_t box,
                       uint32_t *restrict children, uint32_t *restrict boxes) {
    ORR_EACH_LANE(i) {
        children[i] = group * ORR_LANES + lanes[i];
        boxes[i] = box;
    }
}

/// Takes pairs of a box and a group from `in` until `out` is full. Each child that the box meets
/// makes a pair with it, with the child first if `swap`.
ORR_KERNEL(uint32_t, expand,
           (const orr__pairing *pairing, orr__pairs *in, orr__pairs *out,
            const orr__box_group *boxes, const orr__box_group *groups, bool swap),
           (pairing, in, out, boxes, groups, swap)) {
    const uint32_t *firsts = &in->first[in->done];
    const uint32_t *seconds = &in->second[in->done];
    size_t most = ORR_MIN(in->count - in->done, ORR_PAIRS);
    findings found;
    uint32_t count = 0;
    size_t tests = 0;
    for (; tests < most && count < ORR_PAIRS; tests++) {
        uint32_t met = lanes_met(&groups[seconds[tests]], orr__lane(boxes, firsts[tests]));
        found.met[tests] = (uint8_t)met;
        found.place[tests] = (uint16_t)count;
        count += pairing->set_counts[met];
    }
    uint32_t *children = swap ? out->first : out->second;
    uint32_t *others = swap ? out->second : out->first;
    for (size_t i = 0; i < tests; i++) {
        append(pairing->set_lanes[found.met[i]], seconds[i], firsts[i], &children[found.place[i]],
               &others[found.place[i]]);
    }
    in->done += (uint32_t)tests;
    out->count = count;
    out->done = 0;
    return (uint32_t)tests;
}

/// Fills `out` with the pairs inside groups from `first` on, and gives the group to go on from.
ORR_KERNEL(uint32_t, pair_siblings,
           (const orr__pairing *pairing, orr__pairs *out, const orr__box_group *level,
            uint32_t first, uint32_t end),
           (pairing, out, level, first, end)) {
    uint32_t count = 0;
    for (; first < end && count < ORR_PAIRS; first++) {
        const orr__box_group *group = &level[first];
        uint32_t met[ORR_LANES - 1];
#pragma GCC unroll 7
        for (uint32_t lane = 0; lane < ORR_LANES - 1; lane++) {
            met[lane] = lanes_met(group, orr__lane(group, lane)) & 0xFEu << lane;
        }
        for (uint32_t lane = 0; lane < ORR_LANES - 1; lane++) {
            append(pairing->set_lanes[met[lane]], first, first * ORR_LANES + lane,
                   &out->first[count], &out->second[count]);
            count += pairing->set_counts[met[lane]];
        }
    }
    out->count = count;
    out->done = 0;
    return first;
}

/// Carries the batch of stage `top` down to items. Within one tree the two sides of a pair go down
/// in turn; between two, only the second does.
static bool drain(orr__pairing *pairing, int top, const orr__tree *first, const orr__tree *second) {
    bool within = first == second;
    for (int stage = top; stage <= top;) {
        orr__pairs *batch = &pairing->stages[stage];
        if (batch->done == batch->count) {
            stage++;
        } else if (stage == 0) {
            if (!pairing->visit(pairing->user, batch)) return false;
            stage++;
        } else {
            const orr__box_group *boxes = first->levels[within ? stage / 2 : 0];
            const orr__box_group *groups = second->levels[within ? (stage - 1) / 2 : stage - 1];
            pairing->tests += expand(pairing, batch, batch - 1, boxes, groups, within);
            if (pairing->tests > pairing->budget) return false;
            stage--;
        }
    }
    return true;
}

bool orr__pair_within(orr__pairing *pairing, const orr__tree *tree) {
    for (int level = tree->height - 1; level >= 0; level--) {
        uint32_t end = orr__group_count(tree->count, level);
        for (uint32_t next = 0; next < end;) {
            next =
                pair_siblings(pairing, &pairing->stages[2 * level], tree->levels[level], next, end);
            if (!drain(pairing, 2 * level, tree, tree)) return false;
        }
    }
    return true;
}

bool orr__pair_between(orr__pairing *pairing, const orr__tree *few, const orr__tree *many) {
    orr__pairs *batch = &pairing->stages[many->height];
    for (uint32_t next = 0; next < few->count && many->count > 0;) {
        batch->count = batch->done = 0;
        for (; next < few->count && batch->count < ORR_PAIRS; next++) {
            batch->first[batch->count] = next;
            batch->second[batch->count++] = 0;
        }
        if (!drain(pairing, many->height, few, many)) return false;
    }
    return true;
}
