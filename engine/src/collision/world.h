// A scene's colliders. Each is a body, which keeps its index, and an item, which lies
// among its neighbours in one of two sets: the movers, polled every tick, or the still ones, whose
// nodes tell us when they change.
#ifndef ORR_COLLISION_WORLD_H
#define ORR_COLLISION_WORLD_H

#include "collision/solid.h"
#include "collision/tree.h"
#include "core/sort.h"
#include "scene/store.h"

#include <orrery/query.h>

/// The colliders of one node, kept as data on it.
typedef struct orr__holder {
    struct orr__world *world;
    uint32_t first, last;
    uint64_t mark; ///< Of the latest slide that the node was part of.
} orr__holder;

typedef struct orr__body {
    orr__solid solid;
    orr__holder *holder;
    uint32_t next;   ///< On its node, or among the free or the dead.
    uint32_t before; ///< On its node.
    uint32_t layers, ignores;
    uint32_t leg;       ///< Its latest of this tick; zero for none.
    orr__point arrival; ///< Where an earlier tick's travel left it.
    float width;
    uint32_t
        cut_tick; ///< The latest tick whose contacts it has left, by being disabled or sent back.
    float cut;    ///< Those that came later in its travel than this are void.
    bool sensor, one_way;
    bool is_box;   ///< It is exactly its extent.
    uint32_t born; ///< How many ticks had run.
    orr_contact_fn *on_begin, *on_end;
    void *user;
} orr__body;

/// What a contact needs of a body, apart from the rest so that listing them stays in the cache.
typedef struct orr__identity {
    orr_node node;
    uint32_t generation;
    bool alive, enabled, listens, still;
} orr__identity;

/// Where a one-way platform lay in the latest two ticks that found it among the movers.
typedef struct orr__platform {
    orr__affine poses[2]; ///< The later comes first.
    uint32_t tick;
} orr__platform;

enum { ORR_HULL_CORNERS = 8 };

/// A small polygon about its centre, clockwise, padded with its first.
typedef struct orr__hull {
    orr_vec2 corners[ORR_HULL_CORNERS];
} orr__hull;

/// Which narrow phase suits an item as it is now placed.
typedef enum orr__item_form {
    ORR_AS_DISC,
    ORR_AS_QUAD,
    ORR_AS_HULL,
    ORR_AS_OTHER,
} orr__item_form;

enum {
    ORR_ITEM_NESTED = 1,  ///< Its matrix is more than its node's position, rotation and scale.
    ORR_ITEM_GROUPED = 2, ///< It is not, but will be if a container above it moves.
    ORR_ITEM_OUTSIDE = 4, ///< Not in the world container.
    ORR_ITEM_SENSOR = 8,
    ORR_ITEM_BOX = 16,     ///< It is exactly its extent, and neither nested nor flat.
    ORR_ITEM_TRAVELS = 32, ///< Its box holds this tick's legs too.
    ORR_ITEM_ONE_WAY = 64,
};

/// A body as it lies in the world, in one cache line. A hole has no body. The radius and the half
/// sizes are minus infinity for one that meets nothing, which makes its box empty.
typedef struct orr__body_item {
    orr_vec2 origin; ///< Its node's.
    orr_vec2 offset; ///< From there to its centre. Kept apart, they lose nothing far out.
    orr_vec2 half;   ///< Of its box.
    float radius;    ///< Of a circle that holds it.
    uint32_t slot, body;
    uint32_t layers, accepts;
    uint16_t form, flags;
    float a, b, c, d;
} orr__body_item;

/// What it takes to turn an item.
typedef struct orr__extent {
    orr_vec2 center, half; ///< In its node's space.
    float radius;
    uint32_t pose; ///< A hash of where it lay when last checked for stillness.
} orr__extent;

typedef struct orr__set {
    orr__tree tree;
    orr__body_item *items;
    orr__extent *extents;
    uint32_t capacity, holes;
    uint32_t ordered; ///< The items after so many were added since it was last put in order.
    void *block;
} orr__set;

/// A straight stretch that a body travelled.
typedef struct orr__leg {
    orr__point from, to; ///< Its node's origin.
    uint32_t body, before;
    uint32_t mover; ///< The node that was moved.
    bool slid;
    bool current; ///< It ends where the body now is.
} orr__leg;

/// A contact. The normal points from the first body to the second.
typedef struct orr__touch {
    uint32_t bodies[2];
    orr_vec2 normal, point;
    float depth;
    uint32_t sweep; ///< One more than its index in `sweeps`; zero if it was not swept.
} orr__touch;

/// Where two bodies first touched on their way.
typedef struct orr__sweep {
    float fraction;
    orr__point apart;  ///< From the first's origin to the second's.
    orr__point second; ///< Where that one was.
} orr__sweep;

/// A contact that someone listens to, remembered from tick to tick. Its bodies are in rising order.
typedef struct orr__bond {
    orr__touch touch;
    bool told[2]; ///< Which sides have heard it begin.
    bool parted;  ///< A bounce has ended it, even if they touch again at once.
} orr__bond;

typedef ORR_ARRAY(orr__bond) orr__bonds;

typedef struct orr__world {
    orr_scene *scene;
    uint32_t ticks;

    // By body. Body 0 stands for none.
    ORR_ARRAY(orr__body) bodies;
    ORR_ARRAY(orr__identity) identities;
    orr__indices places; ///< Of its item.
    ORR_ARRAY(orr__hull) hulls;
    ORR_ARRAY(orr__platform) platforms; ///< With room only as far as the last one-way body.
    uint32_t free_body;
    uint32_t dead_body; ///< Kept until the next tick has replaced the touches that name them.
    uint32_t listeners;

    orr__set movers, stills, spare;
    uint64_t
        sorted_tests;   ///< What finding the movers' pairs cost when sorted; zero if not known yet.
    uint64_t sort_debt; ///< What their disorder has cost since.
    uint64_t still_debt; ///< What it has cost to poll movers that did not move.

    orr__indices moved; ///< Watched nodes that changed.
    bool moves_lost;    ///< Memory ran out for that list.
    bool watching;      ///< The movers are watched too, since a query needed them current.
    uint32_t polled_tick;
    uint64_t polled_reframes, polled_epoch;

    ORR_ARRAY(orr__leg) legs;
    ORR_ARRAY(orr__sweep) sweeps;
    ORR_ARRAY(orr__touch) touches;
    uint32_t resting;   ///< The first so many touches are between still bodies, and are kept.
    uint32_t unheard;   ///< The first so many of those have no listener.
    bool resting_stale; ///< One of those bodies may have woken.
    bool resting_grown; ///< More have become still, whose touches are among the rest.
    bool touches_lost;  ///< Memory ran out while they were being found.
    bool touches_stale; ///< A body has gone, or been sent back, since they were found.
    uint64_t touches_reframes;

    // Each body's list of touches, as twice the touch plus the side. Its resting ones come last.
    orr__indices first_touch, first_resting, next_touch;
    bool touches_listed, resting_listed;

    orr__bonds bonds, old_bonds;
    ORR_ARRAY(uint64_t) beginning; ///< The new bonds.
    uint32_t cut_tick;             ///< The latest of any body.

    uint64_t mark;
    orr__indices chosen;
    ORR_ARRAY(uint64_t) keys;
    ORR_ARRAY(orr_hit) hits;
    ORR_ARRAY(struct orr__traced) traced; ///< By image.
    orr__pairing pairing;
} orr__world;

// world.c

/// The scene's colliders; made if need be, and NULL on failure.
orr__world *orr__world_require(orr_scene *scene);

/// Sorts `keys` by their high halves, stably. Every list that a game sees but that of all contacts
/// is sorted by body, so that it does not depend on the order of the sets, which queries change.
bool orr__sort_keys(orr__world *world);

/// NULL if the scene has never had any.
static inline orr__world *orr__world_of(const orr_scene *scene) {
    return scene->systems[ORR_SYSTEM_COLLISION].state;
}

// collider.c

static inline uint32_t orr__body_slot(const orr__world *world, uint32_t body) {
    return orr__handle_slot(world->identities.items[body].node.index);
}

/// Where the body's node now is.
static inline orr__space orr__body_space(const orr__world *world, uint32_t body) {
    return orr__node_space(world->scene, orr__body_slot(world, body));
}

/// The first collider of a living node, or zero.
uint32_t orr__first_body(const orr_scene *scene, uint32_t slot);

/// Lets the dead be used again, from `first` on in their list.
void orr__bury_bodies(orr__world *world, uint32_t first);

/// The body behind a handle, or zero, which is reported unless `caller` is NULL.
uint32_t orr__body_resolve(orr_collider collider, orr__world **world, const char *caller);

/// A body where its node now is, whether or not its item is current.
orr__posed orr__place_body(const orr__world *world, uint32_t body);

// fit.c

/// Makes a solid from what a node draws. False, with a report unless `caller` is NULL, for nothing.
bool orr__solid_fit(orr__solid *solid, orr__ref node, orr_fit fit, const char *caller);
void orr__forget_traces(orr__world *world);

// set.c

bool orr__set_reserve(orr__set *set, uint32_t capacity);

/// Adds an item to a set with room for it. `orr__set_remove` leaves a hole.
void orr__set_add(orr__world *world, orr__set *set, orr__body_item item, orr__extent extent);
void orr__set_remove(orr__world *world, uint32_t body);

/// Sorts a set, and closes its holes.
bool orr__set_sort(orr__world *world, orr__set *set);

/// Puts a set's newcomers in order, at a cost that on average goes by their number alone.
void orr__set_take_in(orr__world *world, orr__set *set);

static inline orr__box orr__item_box(const orr__body_item *item) {
    return (orr__box){item->origin.x + (item->offset.x - item->half.x),
                      item->origin.y + (item->offset.y - item->half.y),
                      item->origin.x + (item->offset.x + item->half.x),
                      item->origin.y + (item->offset.y + item->half.y)};
}

/// From one item's centre to another's.
static inline orr_vec2 orr__items_apart(const orr__body_item *a, const orr__body_item *b) {
    return orr_vec2_add(orr_vec2_sub(b->origin, a->origin), orr_vec2_sub(b->offset, a->offset));
}

/// Whether each is on a layer that the other does not ignore, in one space, on different nodes.
static inline bool orr__items_may_meet(const orr__body_item *a, const orr__body_item *b) {
    return ((a->layers & b->accepts) != 0) & ((b->layers & a->accepts) != 0) &
           (a->slot != b->slot) & (((a->flags ^ b->flags) & ORR_ITEM_OUTSIDE) == 0);
}

// pose.c

/// Measures a new body and makes it a mover. There must be room among the movers for all bodies.
void orr__body_enter(orr__world *world, uint32_t body);

/// Makes a body a mover, and brings its item up to date.
void orr__body_refresh(orr__world *world, uint32_t body);

/// Brings all movers up to date.
void orr__poll_movers(orr__world *world);

orr__posed orr__place_item(const orr__world *world, const orr__body_item *item);

uint32_t orr__pose_hash(const orr__body_item *item);

// watch.c

void orr__note_move(orr_scene *scene, uint32_t slot);

/// Asks to hear when the node, or any node that carries it, next changes.
void orr__watch(orr_scene *scene, uint32_t slot);

/// Brings both sets up to date. With `keep`, the next call costs only what changed since.
void orr__catch_up(orr__world *world, bool keep);

/// Now and then, moves what has stopped moving to the still set. Its touches must be found already.
void orr__settle(orr__world *world);

// narrow.c

enum { ORR_COUPLES = 32 };

/// Two items, of which the first has the later form.
typedef struct orr__couple {
    const orr__body_item *a, *b;
} orr__couple;

/// Tests up to `ORR_COUPLES` couples of discs and small polygons, all of the same two forms.
/// Writes the touches of those that meet, and gives their number. `touches` has room for all.
uint32_t orr__touch_couples(const orr__couple *couples, uint32_t count, const orr__hull *hulls,
                            orr__touch *touches);

// detect.c

/// Sorts the movers if their disorder has cost enough, and else their newcomers.
void orr__sort_if_due(orr__world *world);

/// Whether two items of any forms touch where they lie.
bool orr__touch_items(const orr__world *world, const orr__body_item *a, const orr__body_item *b,
                      orr__touch *touch);

/// Replaces the touches by those of the items as they now lie.
void orr__find_touches(orr__world *world);

// legs.c

/// Lists the colliders of a subtree in `chosen`.
bool orr__choose_bodies(orr__world *world, uint32_t top);

/// Notes that the chosen bodies have just travelled by `delta`.
void orr__record_travel(orr__world *world, uint32_t mover, orr__point delta, bool slid);

/// Grows the boxes of the movers over their legs before the search, and drops the legs after it.
void orr__open_legs(orr__world *world);
void orr__close_legs(orr__world *world);

// sweep.c

/// How two items went by each other.
typedef enum orr__passing {
    ORR_PASS_WIDE, ///< Never near.
    ORR_PASS_SLOW, ///< Too slowly to have gone through.
    ORR_PASS_FAST,
} orr__passing;

orr__passing orr__passing_of(const orr__world *world, const orr__body_item *a,
                             const orr__body_item *b);

/// As `orr__touch_items`, for two that passed fast: their touch is where they first met.
bool orr__sweep_items(orr__world *world, const orr__body_item *a, const orr__body_item *b,
                      orr__touch *touch);

// contact.c

/// How far through the tick's travel it came about; 1 if it was not swept.
float orr__touch_time(const orr__world *world, const orr__touch *touch);

/// Whether neither body has been destroyed, disabled or detached since the tick.
bool orr__touch_lives(const orr__world *world, const orr__touch *touch);

/// Voids the body's touches of the latest tick that came after `fraction` of its travel.
void orr__cut_travel(orr__world *world, uint32_t body, float fraction);

/// Whether the touch lives, and has not been cut off.
bool orr__touch_stands(const orr__world *world, const orr__touch *touch);
orr_contact orr__contact_of(const orr__world *world, const orr__touch *touch, int side);

/// The touch of two bodies in the latest tick, or NULL.
const orr__touch *orr__find_touch(orr__world *world, uint32_t a, uint32_t b);

// events.c

/// False if memory ran out, which leaves the events to the next tick.
bool orr__send_events(orr__world *world);

/// Makes the next touch of two bodies a new contact.
void orr__part_bodies(orr__world *world, uint32_t a, uint32_t b);

// query.c

/// Goes through the items that pass a query and lie near the path of a shape.
typedef struct orr__search {
    orr__world *world;
    const orr__set *set;
    uint32_t accepts, except;
    uint16_t flag_mask, flags;
    float slack; ///< What the scan is grown by, for its rounding.
    orr__scan scan;
} orr__search;

/// The search also covers `reach` around the shape.
void orr__search_start(orr__search *search, orr__world *world, const orr_query *query,
                       const orr__posed *shape, orr__point delta, float reach);
const orr__body_item *orr__search_next(orr__search *search);

// slide.c

/// Notes where the one-way platforms lie in this tick.
void orr__note_platforms(orr__world *world);

// motion.c

void orr__apply_velocities(orr__world *world, float dt);

/// Moves a node in world space, and gives the move that it made after rounding.
orr__point orr__shift_node(orr__ref node, orr__point delta);

/// A distance that is still a gap once a position near `point` has been rounded.
static inline double orr__clearance(orr__point point, double least) {
    return fmax(least, 1.2e-7 * fmax(fabs(point.x), fabs(point.y)));
}

#endif
