// From nodes' transforms to items. A node that only moved or turned, and whose parent's space is
// the world's, takes a short way.
#include "collision/world.h"

#include <float.h>
#include <string.h>

/// Floats are too coarse for the corners of a polygon that is larger.
#define LARGEST_HULL 2048.0f

/// Squares of lengths must fit in floats.
#define LARGEST_DISC 1e18f

/// Sizes are rounded up, so that no box is ever too small.
#define ROOMY 1.000002f

enum { CHUNK = 128 };

static orr__extent extent_of(const orr__solid *solid) {
    orr__box box = solid->bounds;
    orr_vec2 half = {box.max_x / 2 - box.min_x / 2, box.max_y / 2 - box.min_y / 2};
    orr_vec2 center = {box.min_x + half.x, box.min_y + half.y};
    if (solid->count == 1) {
        return (orr__extent){solid->few[0], {solid->radius, solid->radius}, solid->radius, 0};
    }
    half = (orr_vec2){orr__max(box.max_x - center.x, center.x - box.min_x),
                      orr__max(box.max_y - center.y, center.y - box.min_y)};
    double radius = solid->outline ? orr__norm(orr__widen(half)) : 0;
    for (int i = 0; i < solid->count; i++) {
        orr__point spoke = orr__sub(orr__widen(orr__solid_points(solid)[i]), orr__widen(center));
        radius = fmax(radius, orr__norm(spoke) + (double)solid->radius);
    }
    return (orr__extent){orr_vec2_add(center, solid->shift), half, (float)radius * ROOMY, 0};
}

static orr__hull hull_of(const orr__solid *solid, orr_vec2 center) {
    const orr_vec2 *points = orr__solid_points(solid);
    bool reversed = orr__double_area(points, solid->count) < 0;
    orr__hull hull;
    for (int i = 0; i < ORR_HULL_CORNERS; i++) {
        int corner = i == 0 || i >= solid->count ? 0 : reversed ? solid->count - i : i;
        hull.corners[i] = orr_vec2_sub(points[corner], center);
    }
    return hull;
}

static bool fills_extent(const orr__solid *solid, const orr__extent *extent) {
    int corners = 0;
    for (int i = 0; solid->count == 4 && i < 4; i++) {
        orr__point spoke =
            orr__sub(orr__widen(orr__solid_points(solid)[i]), orr__widen(extent->center));
        bool at_corner =
            fabs(spoke.x) == (double)extent->half.x && fabs(spoke.y) == (double)extent->half.y;
        corners |= at_corner << ((spoke.x > 0) + 2 * (spoke.y > 0));
    }
    return corners == 15;
}

/// Follows a change of the item's matrix that leaves its radius as it is.
ORR_INLINE void fit_item(orr__body_item *item, const orr__extent *extent) {
    item->offset = (orr_vec2){item->a * extent->center.x + item->c * extent->center.y,
                              item->b * extent->center.x + item->d * extent->center.y};
    float x = fabsf(item->a) * extent->half.x + fabsf(item->c) * extent->half.y;
    float y = fabsf(item->b) * extent->half.x + fabsf(item->d) * extent->half.y;
    item->half = (orr_vec2){orr__min(x, item->radius) * ROOMY, orr__min(y, item->radius) * ROOMY};
}

static orr__item_form form_of(const orr__solid *solid, const orr__affine *m, double stretch,
                              float radius) {
    if (solid->count == 1) {
        bool round = solid->radius == 0 || orr__keeps_circles(m);
        return round && radius < LARGEST_DISC ? ORR_AS_DISC : ORR_AS_OTHER;
    }
    bool flat = fabs(m->a * m->d - m->b * m->c) <= 1e-3 * stretch * stretch;
    if (solid->count < 3 || solid->count > ORR_HULL_CORNERS || flat || !(radius < LARGEST_HULL) ||
        radius < 1e-3f) {
        return ORR_AS_OTHER;
    }
    return solid->count <= 4 ? ORR_AS_QUAD : ORR_AS_HULL;
}

/// `ORR_ITEM_NESTED`, `ORR_ITEM_GROUPED` or neither.
static int placing_of(orr_scene *scene, uint32_t slot) {
    orr_vec2 zero = {0, 0};
    if (!orr__same_point(scene->look[slot].pivot, zero) ||
        !orr__same_point(orr__branch_at(scene, slot)->skew, zero)) {
        return ORR_ITEM_NESTED;
    }
    if (scene->link[slot].parent == ORR_WORLD_SLOT) return 0;
    const orr__space *above = orr__parent_space(scene, slot);
    const orr__affine *m = &above->matrix;
    bool plain = m->a == 1 && m->b == 0 && m->c == 0 && m->d == 1 && m->tx == 0 && m->ty == 0;
    return plain && above->in_world ? ORR_ITEM_GROUPED : ORR_ITEM_NESTED;
}

static uint16_t flags_of(orr_scene *scene, const orr__body *body, const orr__body_item *item,
                         bool in_world) {
    int placing = placing_of(scene, item->slot);
    bool box = body->is_box && item->form == ORR_AS_QUAD && placing != ORR_ITEM_NESTED;
    return (uint16_t)(placing | (in_world ? 0 : ORR_ITEM_OUTSIDE) |
                      (body->sensor ? ORR_ITEM_SENSOR : 0) | (box ? ORR_ITEM_BOX : 0) |
                      (body->one_way ? ORR_ITEM_ONE_WAY : 0));
}

/// Works an item out in full.
static void update_item(const orr__world *world, orr__body_item *item, const orr__extent *extent) {
    const orr__body *body = &world->bodies.items[item->body];
    orr__space space = orr__node_space(world->scene, item->slot);
    const orr__affine *m = &space.matrix;
    double stretch = orr__affine_stretch(*m).most;
    item->origin = orr__narrow(orr__origin(m));
    item->a = (float)m->a;
    item->b = (float)m->b;
    item->c = (float)m->c;
    item->d = (float)m->d;
    item->radius = (float)((double)extent->radius * stretch);
    item->form = (uint16_t)form_of(&body->solid, m, stretch, item->radius);
    item->flags = flags_of(world->scene, body, item, space.in_world);
    if (!(item->flags & ORR_ITEM_NESTED)) {
        // The same at any rotation to the last bit, so it does not matter when this last ran.
        orr_vec2 scale = world->scene->now.scale[item->slot];
        item->radius = extent->radius * orr__max(fabsf(scale.x), fabsf(scale.y));
    }
    item->layers = body->layers;
    item->accepts = ~body->ignores;
    // A shape too large or too far for floats meets nothing: a NaN would hide its neighbours in the
    // tree. It never takes the short way, where it would overflow again.
    double reach = (orr__norm(orr__widen(extent->center)) + (double)extent->radius + 1) * stretch;
    bool finite = 2 * reach + fabs(m->tx) + fabs(m->ty) < (double)FLT_MAX;
    if (!finite) item->flags |= ORR_ITEM_NESTED;
    if (!space.attached || !world->identities.items[item->body].enabled || !finite) {
        item->radius = item->half.x = item->half.y = -INFINITY;
        item->origin = item->offset = (orr_vec2){0, 0};
        item->a = item->b = item->c = item->d = 0;
        return;
    }
    fit_item(item, extent);
    // Without `volatile`, GCC 12's vectoriser takes narrowing and widening to cancel out.
    volatile float rounded_x = item->origin.x;
    volatile float rounded_y = item->origin.y;
    orr__point rounding = {m->tx - (double)rounded_x, m->ty - (double)rounded_y};
    item->offset = orr_vec2_add(item->offset, orr__narrow(rounding));
}

void orr__body_enter(orr__world *world, uint32_t body) {
    const orr__solid *solid = &world->bodies.items[body].solid;
    orr__extent extent = extent_of(solid);
    if (solid->count >= 3 && solid->count <= ORR_HULL_CORNERS) {
        world->hulls.items[body] = hull_of(solid, extent.center);
    }
    world->bodies.items[body].is_box = fills_extent(solid, &extent);
    orr__body_item item = {.slot = orr__body_slot(world, body), .body = body};
    update_item(world, &item, &extent);
    extent.pose = orr__pose_hash(&item);
    orr__set_add(world, &world->movers, item, extent);
}

void orr__body_refresh(orr__world *world, uint32_t body) {
    bool still = world->identities.items[body].still;
    orr__set *set = still ? &world->stills : &world->movers;
    uint32_t place = world->places.items[body];
    orr__body_item item = set->items[place];
    update_item(world, &item, &set->extents[place]);
    if (still) {
        orr__set_remove(world, body);
        orr__set_add(world, &world->movers, item, set->extents[place]);
    } else {
        set->items[place] = item;
        orr__tree_put(&set->tree, place, orr__item_box(&item));
    }
}

/// Gives new matrices to the items whose rotation or scale has at least this mark.
ORR_KERNEL(bool, turn_items,
           (orr__body_item *restrict items, const orr__extent *restrict extents, uint32_t all,
            const orr_scene *scene, int mark),
           (items, extents, all, scene, mark)) {
    const orr__poses *poses = &scene->now;
    uint32_t turned[CHUNK] = {0};
    float angles[CHUNK];
    float cosines[CHUNK];
    float sines[CHUNK];
    uint32_t count = 0;
    for (uint32_t i = 0; i < all; i++) {
        uint32_t block = items[i].slot >> ORR_BLOCK_SHIFT;
        turned[count] = i;
        count += ORR_MAX(scene->marks[ORR_ROTATION][block], scene->marks[ORR_SCALE][block]) >= mark;
    }
    for (uint32_t i = 0; i < count; i++) angles[i] = poses->rotation[items[turned[i]].slot];
    for (uint32_t i = 0; i < count; i++) {
        orr_vec2 direction = orr__direction(angles[i]);
        cosines[i] = direction.x;
        sines[i] = direction.y;
    }
    for (uint32_t i = 0; i < count; i++) {
        orr__body_item *item = &items[turned[i]];
        orr_vec2 scale = poses->scale[item->slot];
        item->a = cosines[i] * scale.x;
        item->b = sines[i] * scale.x;
        item->c = -sines[i] * scale.y;
        item->d = cosines[i] * scale.y;
        fit_item(item, &extents[turned[i]]);
    }
    return true;
}

/// Gives all the flags that the items have.
ORR_KERNEL(uint32_t, move_items,
           (orr__body_item *restrict items, orr__box_group *restrict boxes, uint32_t count,
            const orr_vec2 *restrict positions),
           (items, boxes, count, positions)) {
    uint32_t flags = 0;
    for (uint32_t i = 0; i < count; i++) {
        orr__body_item item = items[i];
        items[i].origin = item.origin = positions[item.slot];
        orr__set_lane(boxes, i, orr__item_box(&item));
        flags |= item.flags;
    }
    return flags;
}

/// What may have changed since the movers were last polled.
typedef struct changes {
    int mark; ///< The least that a block has if it did.
    bool scales, frames, parents;
} changes;

/// Whether an item that has just been turned, which took in its scale, needs no more for that.
static bool keeps_size(const orr__body_item *item, const orr__extent *extent, orr_vec2 scale) {
    return fabsf(scale.x) == fabsf(scale.y) && item->form != ORR_AS_OTHER && item->radius > 0 &&
           item->radius == extent->radius * fabsf(scale.x);
}

/// Works out in full those of a chunk's items that the short way did not suit.
static void correct_items(orr__world *world, uint32_t first, uint32_t count, changes since) {
    orr_scene *scene = world->scene;
    orr__set *set = &world->movers;
    for (uint32_t i = first; i < first + count; i++) {
        orr__body_item *item = &set->items[i];
        if (!item->body) continue;
        int grouped = item->flags & ORR_ITEM_GROUPED;
        bool scaled = since.scales &&
                      scene->marks[ORR_SCALE][item->slot >> ORR_BLOCK_SHIFT] >= since.mark &&
                      !keeps_size(item, &set->extents[i], scene->now.scale[item->slot]);
        bool doubtful = since.frames || (since.parents && grouped);
        if (item->flags & ORR_ITEM_NESTED || scaled ||
            (doubtful && placing_of(scene, item->slot) != grouped)) {
            update_item(world, item, &set->extents[i]);
            orr__set_lane(set->tree.levels[0], i, orr__item_box(item));
        }
    }
}

void orr__poll_movers(orr__world *world) {
    const orr_scene *scene = world->scene;
    orr__set *set = &world->movers;
    int mark = orr__least_new_mark(scene, world->polled_tick);
    changes since = {mark, scene->column_marks[ORR_SCALE] >= mark,
                     scene->reframes != world->polled_reframes,
                     scene->space_epoch != world->polled_epoch};
    bool turned = since.scales || scene->column_marks[ORR_ROTATION] >= mark;
    uint32_t suspects = ORR_ITEM_NESTED | (since.parents ? ORR_ITEM_GROUPED : 0);
    world->polled_tick = scene->tick;
    world->polled_reframes = scene->reframes;
    world->polled_epoch = scene->space_epoch;

    for (uint32_t first = 0; first < set->tree.count; first += CHUNK) {
        uint32_t count = ORR_MIN(CHUNK, set->tree.count - first);
        orr__body_item *items = &set->items[first];
        if (turned) turn_items(items, &set->extents[first], count, scene, mark);
        uint32_t flags =
            move_items(items, &set->tree.levels[0][first / ORR_LANES], count, scene->now.position);
        if (since.scales || since.frames || flags & suspects)
            correct_items(world, first, count, since);
    }
    orr__tree_refit(&set->tree, 0);
}

orr__posed orr__place_item(const orr__world *world, const orr__body_item *item) {
    if (item->flags & ORR_ITEM_NESTED) return orr__place_body(world, item->body);
    orr_matrix at = {item->a, item->b, item->c, item->d, item->origin.x, item->origin.y};
    return orr__place(&world->bodies.items[item->body].solid, orr__affine_widen(at));
}

uint32_t orr__pose_hash(const orr__body_item *item) {
    uint32_t bits[4];
    memcpy(bits, (float[]){item->origin.x, item->origin.y, item->a + item->d, item->b - item->c},
           sizeof bits);
    return bits[0] * 0x9E3779B1u + bits[1] * 0x85EBCA77u + bits[2] * 0xC2B2AE3Du + bits[3];
}
