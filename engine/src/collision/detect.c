// A tick's search for touches: pairs of boxes are filtered, grouped by the forms of their items,
// and handed to the narrow phase that suits each group.
#include "collision/world.h"

#include <string.h>

/// Sorting costs as much for each item as so many tests of a box.
enum { SORT_COST = 6 };

/// A queue for each pair of forms, of which the first is no earlier than the second; one for the
/// pairs to sweep; and a bin.
enum { QUICK_QUEUES = 6, OTHER_QUEUE = QUICK_QUEUES, SWEEP_QUEUE, NO_QUEUE, QUEUE_COUNT };

typedef struct detection {
    orr__world *world;
    const orr__body_item *firsts, *seconds;
    uint32_t counts[QUEUE_COUNT];
    orr__couple queues[QUEUE_COUNT][ORR_MOST_PAIRS + ORR_COUPLES];
} detection;

bool orr__touch_items(const orr__world *world, const orr__body_item *a, const orr__body_item *b,
                      orr__touch *touch) {
    orr__posed first = orr__place_item(world, a);
    orr__posed second = orr__place_item(world, b);
    orr__gap gap;
    if (!orr__shapes_overlap(&first, &second, &gap)) return false;
    orr_overlap overlap = orr__overlap_of(gap);
    *touch = (orr__touch){{a->body, b->body}, overlap.normal, overlap.point, overlap.depth, 0};
    return true;
}

/// Tests what waits in the queues. Unless `all`, a quick queue keeps what does not fill its lanes.
static bool flush(detection *search, bool all) {
    orr__world *world = search->world;
    for (int queue = 0; queue < NO_QUEUE; queue++) {
        orr__couple *couples = search->queues[queue];
        uint32_t count = search->counts[queue];
        if (!ORR_RESERVE(world->touches, (size_t)world->touches.count + count)) return false;
        for (uint32_t i = 0; queue >= QUICK_QUEUES && i < count; i++) {
            ORR_PREFETCH(&world->bodies.items[couples[i].a->body].solid);
            ORR_PREFETCH(&world->bodies.items[couples[i].a->body].solid.bounds);
        }
        while (count > (all || queue >= QUICK_QUEUES ? 0 : ORR_COUPLES - 1)) {
            uint32_t taken = queue < QUICK_QUEUES ? ORR_MIN(count, ORR_COUPLES) : 1;
            count -= taken;
            orr__couple *next = &couples[count];
            orr__touch *touch = &world->touches.items[world->touches.count];
            world->touches.count +=
                queue == SWEEP_QUEUE   ? orr__sweep_items(world, next->a, next->b, touch)
                : queue == OTHER_QUEUE ? orr__touch_items(world, next->a, next->b, touch)
                                       : orr__touch_couples(next, taken, world->hulls.items, touch);
        }
        search->counts[queue] = count;
    }
    search->counts[NO_QUEUE] = 0;
    return true;
}

static inline uint32_t queue_for(const orr__world *world, const orr__body_item *a,
                                 const orr__body_item *b) {
    static const uint8_t queues[4][4] = {{0, 1, 3, OTHER_QUEUE},
                                         {1, 2, 4, OTHER_QUEUE},
                                         {3, 4, 5, OTHER_QUEUE},
                                         {OTHER_QUEUE, OTHER_QUEUE, OTHER_QUEUE, OTHER_QUEUE}};
    uint32_t queue = queues[a->form][b->form];
    bool allowed = orr__items_may_meet(a, b);
    if ((a->flags | b->flags) & ORR_ITEM_TRAVELS) {
        orr__passing passing = allowed ? orr__passing_of(world, a, b) : ORR_PASS_WIDE;
        return passing == ORR_PASS_FAST ? SWEEP_QUEUE : passing == ORR_PASS_SLOW ? queue : NO_QUEUE;
    }
    orr_vec2 apart = orr__items_apart(a, b);
    float reach = a->radius + b->radius;
    uint32_t kept = allowed & (orr_vec2_dot(apart, apart) <= reach * reach * 1.00001f);
    return NO_QUEUE + kept * (queue - NO_QUEUE);
}

static bool visit(void *user, const orr__pairs *batch) {
    detection *search = user;
    const orr__body_item *firsts = search->firsts;
    const orr__body_item *seconds = search->seconds;
    uint32_t count = batch->count;
    for (uint32_t i = 0; firsts != seconds && i < count; i++)
        ORR_PREFETCH(&seconds[batch->second[i]]);
    orr__couple couples[ORR_MOST_PAIRS];
    uint32_t queues[ORR_MOST_PAIRS];
    for (uint32_t i = 0; i < count; i++) {
        const orr__body_item *a = &firsts[batch->first[i]];
        const orr__body_item *b = &seconds[batch->second[i]];
        // Ordered by form and then body, a pair gives one answer wherever it lies in the tree.
        bool swap = ((uint32_t)a->form << ORR_SLOT_BITS) + b->body <
                    ((uint32_t)b->form << ORR_SLOT_BITS) + a->body;
        const orr__body_item *both[] = {a, b, a};
        couples[i] = (orr__couple){both[swap], both[swap + 1]};
        queues[i] = queue_for(search->world, a, b);
    }
    for (uint32_t i = 0; i < count; i++)
        search->queues[queues[i]][search->counts[queues[i]]++] = couples[i];
    return flush(search, false);
}

/// False if it gave up, for want of memory or because the tests came to more than `budget`.
static bool detect(orr__world *world, const orr__set *few, const orr__set *many, uint64_t budget) {
    detection search;
    search.world = world;
    search.firsts = few->items;
    search.seconds = many->items;
    memset(search.counts, 0, sizeof search.counts);
    orr__pairing *pairing = &world->pairing;
    pairing->visit = visit;
    pairing->user = &search;
    pairing->tests = 0;
    pairing->budget = budget;
    bool done = few == many ? orr__pair_within(pairing, &few->tree)
                            : orr__pair_between(pairing, &few->tree, &many->tree);
    pairing->user = NULL;
    return done && flush(&search, true);
}

/// Drops the touches of bodies that woke, and puts those that nobody listens to first.
static void sift_resting(orr__world *world) {
    const orr__identity *identities = world->identities.items;
    orr__touch *touches = world->touches.items;
    world->resting = world->unheard = 0;
    for (uint32_t i = 0; i < world->touches.count; i++) {
        orr__touch touch = touches[i];
        const orr__identity *a = &identities[touch.bodies[0]];
        const orr__identity *b = &identities[touch.bodies[1]];
        if (!a->still || !b->still) continue;
        uint32_t place = a->listens || b->listens ? world->resting : world->unheard++;
        touches[world->resting++] = touches[place];
        touches[place] = touch;
    }
    world->touches.count = world->resting;
    world->resting_stale = world->resting_grown = world->resting_listed = false;
}

static void update_resting(orr__world *world) {
    bool anew = world->touches_lost;
    if (anew) {
        world->touches.count = 0;
        world->touches_lost = !detect(world, &world->stills, &world->stills, UINT64_MAX);
    } else if (!world->resting_grown) {
        world->touches.count = world->resting;
    }
    if (anew || world->resting_grown || world->resting_stale) sift_resting(world);
}

void orr__sort_if_due(orr__world *world) {
    uint32_t count = world->movers.tree.count;
    if (world->sort_debt > (uint64_t)count * SORT_COST || world->movers.holes > count / 4) {
        orr__set_sort(world, &world->movers);
    } else if (count - world->movers.ordered > ORR_LANES) {
        orr__set_take_in(world, &world->movers);
    }
}

/// The movers are sorted again once their disorder has cost as much as sorting does. That may come
/// about in the middle of one search, if they were all moved far.
static void detect_movers(orr__world *world) {
    orr__set *movers = &world->movers;
    orr__sort_if_due(world);
    uint64_t budget = world->sorted_tests + (uint64_t)(movers->tree.count + 64) * SORT_COST;
    bool fresh = world->sorted_tests == 0 && world->sort_debt == 0;
    if (!detect(world, movers, movers, fresh ? 4 * budget : budget)) {
        world->touches.count = world->resting;
        world->sweeps.count = 0;
        orr__set_sort(world, movers);
        world->touches_lost |= !detect(world, movers, movers, UINT64_MAX);
    }
    uint64_t tests = world->pairing.tests;
    if (world->sorted_tests == 0 || tests < world->sorted_tests) world->sorted_tests = tests;
    world->sort_debt += tests - world->sorted_tests;
}

void orr__find_touches(orr__world *world) {
    world->sweeps.count = 0;
    world->touches_stale = world->touches_listed = false;
    world->touches_reframes = world->scene->reframes;
    update_resting(world);
    detect_movers(world);
    bool fewer_move = world->movers.tree.count < world->stills.tree.count;
    world->touches_lost |= !detect(world, fewer_move ? &world->movers : &world->stills,
                                   fewer_move ? &world->stills : &world->movers, UINT64_MAX);
}
