// Questions about all the colliders of a scene.
#include "collision/world.h"

/// Beyond so many tests of a box, a query is paying for the movers' disorder.
enum { FAIR_TESTS = 24 };

void orr__search_start(orr__search *search, orr__world *world, const orr_query *query,
                       const orr__posed *shape, orr__point delta, float reach) {
    orr__catch_up(world, true);
    orr__sort_if_due(world);

    orr__ref except = orr__node_lookup(query->except);
    search->world = world;
    search->accepts = ~query->ignores;
    search->except = except.scene == world->scene ? except.slot : ORR_NO_SLOT;
    search->flag_mask = ORR_ITEM_OUTSIDE | (query->skip_sensors ? ORR_ITEM_SENSOR : 0);
    search->flags = query->outside_world ? ORR_ITEM_OUTSIDE : 0;

    orr__part whole = orr__whole_part(shape);
    orr__scan *scan = &search->scan;
    double size = fabs(delta.x) + fabs(delta.y) + whole.half.x + whole.half.y + (double)reach;
    search->slack = (float)(orr__clearance(whole.center, 1e-4) * 4 + size * 1e-6);
    orr__point half = orr__along(whole.half, (orr__point){1, 1}, (double)(reach + search->slack));
    // For a way too long for floats, the search takes in everything.
    if (!orr__vec2_is_finite(orr__narrow(delta))) {
        delta = (orr__point){0, 0};
        half = (orr__point){HUGE_VAL, HUGE_VAL};
    }
    orr__scan_aim(scan, orr__narrow(whole.center), orr__narrow(half), orr__narrow(delta));
    search->set = &world->stills;
    orr__scan_start(scan, &search->set->tree);
}

/// A kind's `destroy` may ask while the colliders of dead nodes are still there.
static bool is_dying(const orr_scene *scene, uint32_t slot) {
    return scene->callback_depth > 0 && scene->tag[slot] & ORR_TAG_FREE;
}

const orr__body_item *orr__search_next(orr__search *search) {
    orr__world *world = search->world;
    for (;;) {
        uint32_t index;
        while (orr__scan_next(&search->scan, &index)) {
            const orr__body_item *item = &search->set->items[index];
            ORR_PREFETCH(&search->set->extents[index]);
            if (item->layers & search->accepts && item->slot != search->except &&
                (item->flags & search->flag_mask) == search->flags &&
                !is_dying(world->scene, item->slot)) {
                return item;
            }
        }
        if (search->set == &world->movers) break;
        search->set = &world->movers;
        orr__scan_start(&search->scan, &search->set->tree);
    }
    if (search->scan.tests > FAIR_TESTS) world->sort_debt += search->scan.tests - FAIR_TESTS;
    return NULL;
}

/// Starts a caller's search. False if there can be nothing to find.
static bool start(orr__search *search, orr_scene *scene, const orr_query *query,
                  const orr__posed *shape, orr_vec2 delta, float reach, const char *caller) {
    static const orr_query everything = {0};
    if (!orr__check_pointer(scene, caller, "scene") || !orr__check_vec2(delta, caller, "delta"))
        return false;
    orr__world *world = orr__world_of(scene);
    if (!world) return false;
    orr__search_start(search, world, query ? query : &everything, shape, orr__widen(delta), reach);
    return true;
}

static orr_node node_of(const orr__search *search, uint32_t body) {
    return search->world->identities.items[body].node;
}

static int list_nodes(orr_scene *scene, const orr__posed *area, const orr_query *query,
                      orr_node *nodes, int capacity, const char *caller) {
    orr__search search;
    if (!orr__check_list(nodes, capacity, caller) ||
        !start(&search, scene, query, area, (orr_vec2){0, 0}, 0, caller)) {
        return 0;
    }
    orr__world *world = search.world;
    world->keys.count = 0;
    for (const orr__body_item *item; (item = orr__search_next(&search));) {
        uint32_t first = world->bodies.items[item->body].holder->first;
        orr__posed shape = orr__place_item(world, item);
        if (orr__shapes_meet(&shape, area) && !ORR_PUSH(world->keys, orr__pair(first, 0))) return 0;
    }
    if (!orr__sort_keys(world)) return 0;
    const uint64_t *keys = world->keys.items;
    int count = 0;
    for (uint32_t i = 0; i < world->keys.count; i++) {
        if (i > 0 && keys[i] == keys[i - 1]) continue;
        if (count < capacity) nodes[count] = node_of(&search, (uint32_t)(keys[i] >> 32));
        count++;
    }
    return count;
}

int orr_scene_query_point(orr_scene *scene, orr_vec2 point, const orr_query *query, orr_node *nodes,
                          int capacity) {
    orr__posed area = orr__place_point(point);
    return ORR_CHECK_VEC2(point) ? list_nodes(scene, &area, query, nodes, capacity, __func__) : 0;
}

int orr_scene_query_shape(orr_scene *scene, orr_shape shape, const orr_query *query,
                          orr_node *nodes, int capacity) {
    orr__solid solid;
    if (!orr__solid_make(&solid, &shape, __func__)) return 0;
    orr__posed placed = orr__place(&solid, ORR_AFFINE_IDENTITY);
    int count = list_nodes(scene, &placed, query, nodes, capacity, __func__);
    orr__solid_release(&solid);
    return count;
}

/// A ray against a plain box, which needs nothing of its body. Gives false if it starts inside.
static bool ray_at_box(const orr__body_item *item, orr_vec2 half, orr__point origin,
                       orr__point delta, orr__impact *impact) {
    orr__point from =
        orr__sub(orr__sub(origin, orr__widen(item->origin)), orr__widen(item->offset));
    orr__point axes[2] = {orr__widen((orr_vec2){item->a, item->b}),
                          orr__widen((orr_vec2){item->c, item->d})};
    double area = fabs(orr__cross(axes[0], axes[1]));
    double in[2];
    double out[2];
    for (int i = 0; i < 2; i++) {
        double aside = orr__cross(axes[i], from);
        double rate = orr__cross(axes[i], delta);
        if (rate == 0) return false;
        double reach = copysign(area * (double)(i ? half.x : half.y), rate);
        in[i] = (-reach - aside) / rate;
        out[i] = (reach - aside) / rate;
    }
    int side = in[1] > in[0];
    *impact = (orr__impact){.fraction = in[side]};
    if (in[side] > ORR_MIN(out[0], out[1]) || ORR_MIN(out[0], out[1]) < 0) return true;
    orr__point normal = orr__unit((orr__point){axes[side].y, -axes[side].x});
    impact->hit = true;
    impact->normal = orr__times(normal, copysign(1, -orr__dot(normal, delta)));
    impact->point = orr__along(origin, delta, in[side]);
    return in[side] >= 0;
}

/// The impact may come later than `limit`.
static orr__impact cast_at(const orr__search *search, const orr__posed *moving, orr_vec2 delta,
                           double limit, const orr__body_item *item) {
    const orr__extent *extent = &search->set->extents[item - search->set->items];
    bool is_ray = moving->count == 1 && moving->radius == 0;
    orr__impact impact;
    if (is_ray && item->flags & ORR_ITEM_BOX &&
        ray_at_box(item, extent->half, orr__carry(&moving->at, orr__widen(moving->points[0])),
                   orr__widen(delta), &impact)) {
        return impact;
    }
    orr__posed shape = orr__place_item(search->world, item);
    return orr__shapes_cast(moving, orr__widen(delta), limit, &shape);
}

static orr_hit first_hit(orr_scene *scene, const orr__posed *moving, orr_vec2 delta,
                         const orr_query *query, const char *caller) {
    orr__search search;
    if (!start(&search, scene, query, moving, delta, 0, caller)) return (orr_hit){0};
    orr__impact first = {.fraction = 1};
    uint32_t body = UINT32_MAX;
    for (const orr__body_item *item; (item = orr__search_next(&search));) {
        orr__impact impact = cast_at(&search, moving, delta, first.fraction, item);
        bool sooner = impact.fraction < first.fraction ||
                      (impact.fraction == first.fraction && item->body < body);
        if (!impact.hit || !sooner) continue;
        first = impact;
        body = item->body;
        ORR_PREFETCH(&search.world->identities.items[body]);
        search.scan.limit = (float)first.fraction;
    }
    return first.hit ? orr__hit_of(first, node_of(&search, body)) : (orr_hit){0};
}

orr_hit orr_scene_ray(orr_scene *scene, orr_vec2 origin, orr_vec2 delta, const orr_query *query) {
    orr__posed point = orr__place_point(origin);
    return ORR_CHECK_VEC2(origin) ? first_hit(scene, &point, delta, query, __func__) : (orr_hit){0};
}

orr_hit orr_scene_cast(orr_scene *scene, orr_shape shape, orr_vec2 delta, const orr_query *query) {
    orr__solid solid;
    if (!orr__solid_make(&solid, &shape, __func__)) return (orr_hit){0};
    orr__posed placed = orr__place(&solid, ORR_AFFINE_IDENTITY);
    orr_hit hit = first_hit(scene, &placed, delta, query, __func__);
    orr__solid_release(&solid);
    return hit;
}

int orr_scene_ray_all(orr_scene *scene, orr_vec2 origin, orr_vec2 delta, const orr_query *query,
                      orr_hit *hits, int capacity) {
    orr__posed point = orr__place_point(origin);
    orr__search search;
    if (!ORR_CHECK_VEC2(origin) || !orr__check_list(hits, capacity, __func__) ||
        !start(&search, scene, query, &point, delta, 0, __func__)) {
        return 0;
    }
    orr__world *world = search.world;
    world->hits.count = world->keys.count = 0;
    for (const orr__body_item *item; (item = orr__search_next(&search));) {
        orr__impact impact = cast_at(&search, &point, delta, 1, item);
        if (!impact.hit || impact.fraction > 1) continue;
        if (!ORR_PUSH(world->keys, orr__pair(item->body, world->hits.count)) ||
            !ORR_PUSH(world->hits, orr__hit_of(impact, node_of(&search, item->body)))) {
            return 0;
        }
    }
    if (!orr__sort_keys(world)) return 0;
    int count = (int)world->keys.count;
    uint64_t *keys = world->keys.items;
    for (int i = 0; i < count; i++) {
        keys[i] = orr__pair(orr__float_key(world->hits.items[(uint32_t)keys[i]].fraction),
                            (uint32_t)keys[i]);
    }
    orr__sort_pairs(keys, keys + count, (uint32_t)count);
    for (int i = 0; i < ORR_MIN(count, capacity); i++)
        hits[i] = world->hits.items[(uint32_t)keys[i]];
    return count;
}

/// The nearest collider within `reach`, or zero.
static uint32_t find_nearest(orr__search *search, const orr__posed *point, double reach,
                             orr__gap *nearest) {
    uint32_t body = 0;
    for (const orr__body_item *item; (item = orr__search_next(search));) {
        orr__posed shape = orr__place_item(search->world, item);
        orr__gap gap = orr__shapes_gap(&shape, point, reach);
        if (gap.distance > reach || (gap.distance == reach && body && item->body > body)) continue;
        *nearest = gap;
        reach = gap.distance;
        body = item->body;
        search->scan.half.x = search->scan.half.y = (float)reach + search->slack;
    }
    return body;
}

orr_hit orr_scene_nearest(orr_scene *scene, orr_vec2 point, float reach, const orr_query *query) {
    if (!ORR_CHECK_VEC2(point) || !ORR_CHECK_AMOUNT(reach)) return (orr_hit){0};
    orr__posed spot = orr__place_point(point);
    // Looking near first keeps a long reach cheap in a crowd.
    for (float tried = orr__min(reach, 32);; tried = orr__min(reach, tried * 4)) {
        orr__search search;
        if (!start(&search, scene, query, &spot, (orr_vec2){0, 0}, tried, __func__)) break;
        orr__gap gap;
        uint32_t body = find_nearest(&search, &spot, (double)tried, &gap);
        if (body) {
            return (orr_hit){true, reach > 0 ? (float)gap.distance / reach : 0,
                             orr__narrow(gap.point), orr__narrow(gap.normal),
                             node_of(&search, body)};
        }
        if (tried == reach) break;
    }
    return (orr_hit){0};
}
