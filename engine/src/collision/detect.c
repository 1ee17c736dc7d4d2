// A tick's search for touches: pairs of boxes are filtered, grouped by the forms of their items,
// and handed to the narrow phase that suits each group.
#include "collision/narrow.h"

enum {
    MOST_COUPLES = ORR_PAIRS + ORR_LANES * ORR_LANES,
    SORT_COST = 6, ///< Sorting costs as much for each item as so many tests of a box.
};

typedef struct detection {
    orr__world *world;
    const orr__item *firsts, *seconds;
} detection;

static bool touch_others(orr__world *world, orr__couple pair, orr__touch *touch) {
    orr__posed a = orr__place_item(world, pair.a);
    orr__posed b = orr__place_item(world, pair.b);
    orr__gap gap;
    bool hit = orr__shapes_overlap(&a, &b, &gap);
    orr_overlap overlap = hit ? orr__overlap_of(gap) : (orr_overlap){0};
    *touch =
        (orr__touch){{pair.a->body, pair.b->body}, overlap.normal, overlap.point, overlap.depth, 0};
    return (pair.a->flags | pair.b->flags) & ORR_ITEM_TRAVELS
               ? orr__sweep_items(world, pair.a, pair.b, hit, touch)
               : hit;
}

/// Keeps the pairs that pass the filter and whose circles meet, or that may have met on the way.
static uint32_t sift(const detection *search, const orr__pairs *batch, orr__couple *couples) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < batch->count; i++) {
        const orr__item *a = &search->firsts[batch->first[i]];
        const orr__item *b = &search->seconds[batch->second[i]];
        orr_vec2 apart = orr__items_apart(a, b);
        float reach = a->radius + b->radius;
        bool near = (orr_vec2_dot(apart, apart) <= reach * reach * 1.00001f) |
                    (((a->flags | b->flags) & ORR_ITEM_TRAVELS) != 0);
        couples[count] = (orr__couple){a, b};
        count += near & orr__items_may_meet(a, b);
    }
    return count;
}

static bool visit(void *user, const orr__pairs *batch) {
    static const uint8_t matches[4][4] = {
        [ORR_AS_DISC] = {ORR_DISC_DISC},
        [ORR_AS_QUAD] = {ORR_HULL_DISC, ORR_QUAD_QUAD},
        [ORR_AS_HULL] = {ORR_HULL_DISC, ORR_HULL_QUAD, ORR_HULL_HULL},
        [ORR_AS_OTHER] = {ORR_MATCH_OTHER, ORR_MATCH_OTHER, ORR_MATCH_OTHER, ORR_MATCH_OTHER},
    };
    detection *search = user;
    orr__world *world = search->world;
    if (!ORR_RESERVE(world->touches, (size_t)world->touches.count + batch->count)) return false;

    orr__couple sifted[MOST_COUPLES];
    orr__couple couples[ORR_MATCH_COUNT][MOST_COUPLES];
    uint32_t counts[ORR_MATCH_COUNT] = {0};
    uint32_t count = sift(search, batch, sifted);
    for (uint32_t i = 0; i < count; i++) {
        // Ordered by form and then body, a pair gives one answer wherever it lies in the tree.
        const orr__item *both[2] = {sifted[i].a, sifted[i].b};
        bool swap = ((uint32_t)both[0]->form << ORR_SLOT_BITS) + both[1]->body <
                    ((uint32_t)both[1]->form << ORR_SLOT_BITS) + both[0]->body;
        orr__couple pair = {both[swap], both[!swap]};
        int match = matches[pair.a->form][pair.b->form];
        if ((pair.a->flags | pair.b->flags) & ORR_ITEM_TRAVELS &&
            orr__needs_sweep(world, pair.a, pair.b)) {
            match = ORR_MATCH_OTHER;
        }
        couples[match][counts[match]++] = pair;
    }
    for (orr__match match = 0; match < ORR_MATCH_OTHER; match++) {
        if (counts[match] == 0) continue;
        world->touches.count +=
            orr__touch_couples(match, couples[match], counts[match], world->hulls.items,
                               &world->touches.items[world->touches.count]);
    }
    for (uint32_t i = 0; i < counts[ORR_MATCH_OTHER]; i++) {
        orr__touch *touch = &world->touches.items[world->touches.count];
        world->touches.count += touch_others(world, couples[ORR_MATCH_OTHER][i], touch);
    }
    return true;
}

/// False if it gave up, for want of memory or because the tests came to more than `budget`.
static bool detect(orr__world *world, const orr__set *few, const orr__set *many, uint64_t budget) {
    detection search = {world, few->items, many->items};
    orr__pairing *pairing = &world->pairing;
    pairing->visit = visit;
    pairing->user = &search;
    pairing->tests = 0;
    pairing->budget = budget;
    return few == many ? orr__pair_within(pairing, &few->tree)
                       : orr__pair_between(pairing, &few->tree, &many->tree);
}

static void update_resting(orr__world *world) {
    world->touches.count = world->resting;
    if (world->resting_unknown) {
        world->touches.count = 0;
        world->resting_unknown = !detect(world, &world->stills, &world->stills, UINT64_MAX);
    } else if (world->resting_stale) {
        const orr__body *bodies = world->bodies.items;
        world->touches.count = 0;
        for (uint32_t i = 0; i < world->resting; i++) {
            orr__touch touch = world->touches.items[i];
            world->touches.items[world->touches.count] = touch;
            world->touches.count += bodies[touch.bodies[0]].still && bodies[touch.bodies[1]].still;
        }
    }
    world->resting = world->touches.count;
    world->resting_stale = false;
}

void orr__sort_if_due(orr__world *world) {
    uint32_t count = world->movers.tree.count;
    if (world->sort_debt > (uint64_t)count * SORT_COST || world->movers.holes > count / 4) {
        orr__set_sort(world, &world->movers);
    }
}

/// The movers are sorted again once their disorder has cost as much as sorting does. That may come
/// about in the middle of one search, if they were all moved far.
static void detect_movers(orr__world *world) {
    orr__set *movers = &world->movers;
    if (world->strays > 4 * ORR_LANES) world->sort_debt = UINT32_MAX;
    orr__sort_if_due(world);
    uint64_t budget = world->sorted_tests + (uint64_t)(movers->tree.count + 64) * SORT_COST;
    bool fresh = world->sorted_tests == 0 && world->sort_debt == 0 && world->strays == 0;
    if (!detect(world, movers, movers, fresh ? 4 * budget : budget)) {
        world->touches.count = world->resting;
        world->sweeps.count = 0;
        orr__set_sort(world, movers);
        detect(world, movers, movers, UINT64_MAX);
    }
    uint64_t tests = world->pairing.tests;
    if (world->sorted_tests == 0 || tests < world->sorted_tests) world->sorted_tests = tests;
    world->sort_debt += tests - world->sorted_tests;
}

void orr__find_touches(orr__world *world) {
    world->sweeps.count = 0;
    world->touches_stale = world->touches_indexed = false;
    world->touches_reframes = world->scene->reframes;
    update_resting(world);
    detect_movers(world);
    bool fewer_move = world->movers.tree.count < world->stills.tree.count;
    detect(world, fewer_move ? &world->movers : &world->stills,
           fewer_move ? &world->stills : &world->movers, UINT64_MAX);
}
