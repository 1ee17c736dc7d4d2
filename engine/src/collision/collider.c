// Making, changing and destroying colliders.
#include "collision/world.h"

static void free_body(orr__world *world, uint32_t id) {
    world->bodies.items[id].next = world->free_body;
    world->free_body = id;
}

/// The body must be off its node's list already.
static void kill_body(orr__world *world, uint32_t id) {
    orr__body *body = &world->bodies.items[id];
    orr__identity *identity = &world->identities.items[id];
    orr__set_remove(world, id);
    orr__solid_release(&body->solid);
    world->listeners -= identity->listens;
    identity->alive = identity->enabled = false;
    body->holder = NULL;
    body->leg = 0;
    if (body->born == world->ticks) {
        free_body(world, id); // no tick has seen it, so no contact names it
        return;
    }
    world->touches_stale = true;
    body->next = world->dead_body;
    world->dead_body = id;
}

void orr__bury_bodies(orr__world *world, uint32_t first) {
    uint32_t *link = &world->dead_body;
    while (*link != first) link = &world->bodies.items[*link].next;
    while (*link) {
        uint32_t id = *link;
        *link = world->bodies.items[id].next;
        free_body(world, id);
    }
}

static void destroy_holder(orr_node node, void *data) {
    (void)node;
    orr__holder *holder = data;
    while (holder->first) {
        uint32_t id = holder->first;
        holder->first = holder->world->bodies.items[id].next;
        kill_body(holder->world, id);
    }
}

static const orr_kind holder_kind = {"collider", sizeof(orr__holder), NULL, destroy_holder};

uint32_t orr__first_body(const orr_scene *scene, uint32_t slot) {
    if (!scene->data[slot]) return 0;
    const orr__holder *holder = orr_node_data(orr__node_handle(scene, slot), &holder_kind);
    return holder ? holder->first : 0;
}

/// Makes room for one more body, so that nothing can fail once it is being added.
static bool reserve_body(orr__world *world, bool one_way) {
    uint32_t needed = ORR_MAX(world->bodies.count, 1) + !world->free_body;
    if (needed > ORR_MAX_NODES)
        return orr_error_report("a scene holds at most 16 million colliders");
    // Every still body may wake. With room for as many holes again, closing them is rare.
    return ORR_RESERVE(world->bodies, needed) && ORR_RESERVE(world->identities, needed) &&
           ORR_RESERVE(world->places, needed) && ORR_RESERVE(world->hulls, needed) &&
           ORR_RESERVE(world->platforms, one_way ? needed : 0) &&
           orr__set_reserve(&world->movers, 2 * world->bodies.capacity);
}

static uint32_t take_body(orr__world *world) {
    uint32_t id = world->free_body;
    if (id) {
        world->free_body = world->bodies.items[id].next;
        return id;
    }
    if (world->bodies.count == 0) {
        world->bodies.items[world->bodies.count++] = (orr__body){0};
        world->identities.items[0] = (orr__identity){0};
    }
    return world->bodies.count++;
}

static orr__holder *require_holder(orr__world *world, orr_node node) {
    orr__holder *holder = orr_node_data(node, &holder_kind);
    return holder ? holder : orr_node_add_data(node, &holder_kind, &(orr__holder){.world = world});
}

orr_collider orr_collider_create(orr_node node, const orr_collider_desc *desc) {
    static const orr_collider_desc defaults = {0};
    if (!desc) desc = &defaults;
    orr__ref ref = ORR_RESOLVE(node);
    orr__world *world = ref.scene ? orr__world_require(ref.scene) : NULL;
    if (!world || !ORR_CHECK_RANGE(desc->fit, ORR_FIT_BOX, ORR_FIT_PIXELS))
        return (orr_collider){0};

    orr__solid solid = {0};
    bool made = desc->shape.type == ORR_SHAPE_NONE
                    ? orr__solid_fit(&solid, ref, desc->fit, __func__)
                    : orr__solid_make(&solid, &desc->shape, __func__) && orr__solid_keep(&solid);
    orr__holder *holder =
        made && reserve_body(world, desc->one_way) ? require_holder(world, node) : NULL;
    if (!holder) {
        orr__solid_release(&solid);
        return (orr_collider){0};
    }

    uint32_t id = take_body(world);
    world->bodies.items[id] = (orr__body){
        .solid = solid,
        .holder = holder,
        .before = holder->last,
        .layers = desc->layers ? desc->layers : 1,
        .ignores = desc->ignores,
        .arrival = {HUGE_VAL, HUGE_VAL},
        .width = orr__solid_width(&solid),
        .cut = 1,
        .sensor = desc->sensor,
        .one_way = desc->one_way,
        .born = world->ticks,
        .on_begin = desc->on_begin,
        .on_end = desc->on_end,
        .user = desc->user,
    };
    orr__identity identity = {node,
                              orr__next_generation(ref.scene),
                              true,
                              !desc->disabled,
                              desc->on_begin || desc->on_end,
                              false};
    world->identities.items[id] = identity;
    world->listeners += identity.listens;
    *(holder->first ? &world->bodies.items[holder->last].next : &holder->first) = id;
    holder->last = id;
    orr__body_enter(world, id);
    if (desc->one_way) {
        orr__affine pose = orr__body_space(world, id).matrix;
        world->platforms.items[id] = (orr__platform){{pose, pose}, world->ticks};
    }
    if (world->watching) orr__watch(ref.scene, ref.slot);
    return (orr_collider){orr__handle_index(ref.scene->id, id), identity.generation};
}

uint32_t orr__body_resolve(orr_collider collider, orr__world **world, const char *caller) {
    orr_scene *scene = orr__handle_scene(collider.index);
    uint32_t id = orr__handle_slot(collider.index);
    *world = scene ? orr__world_of(scene) : NULL;
    if (*world && id < (*world)->bodies.count) {
        const orr__identity *identity = &(*world)->identities.items[id];
        // A node is dead a moment before its colliders hear of it.
        if (identity->alive && identity->generation == collider.generation &&
            orr__node_lookup(identity->node).scene) {
            return id;
        }
    }
    if (caller) orr__report_handle(collider.index, caller, "collider");
    return 0;
}

orr__posed orr__place_body(const orr__world *world, uint32_t body) {
    return orr__place(&world->bodies.items[body].solid, orr__body_space(world, body).matrix);
}

void orr_collider_destroy(orr_collider collider) {
    orr__world *world;
    uint32_t id = orr__body_resolve(collider, &world, __func__);
    if (!id) return;
    orr__body *bodies = world->bodies.items;
    orr__holder *holder = bodies[id].holder;
    uint32_t before = bodies[id].before;
    uint32_t next = bodies[id].next;
    *(before ? &bodies[before].next : &holder->first) = next;
    *(next ? &bodies[next].before : &holder->last) = before;
    kill_body(world, id);
}

bool orr_collider_alive(orr_collider collider) {
    orr__world *world;
    return orr__body_resolve(collider, &world, NULL) != 0;
}

orr_node orr_collider_node(orr_collider collider) {
    orr__world *world;
    uint32_t id = orr__body_resolve(collider, &world, __func__);
    return id ? world->identities.items[id].node : (orr_node){0};
}

void orr_collider_set_enabled(orr_collider collider, bool enabled) {
    orr__world *world;
    uint32_t id = orr__body_resolve(collider, &world, __func__);
    if (!id || world->identities.items[id].enabled == enabled) return;
    orr__body *body = &world->bodies.items[id];
    world->identities.items[id].enabled = enabled;
    orr__cut_travel(world, id, -INFINITY);
    body->leg = 0;
    body->arrival = (orr__point){HUGE_VAL, HUGE_VAL};
    orr__body_refresh(world, id);
}

void orr_collider_set_layers(orr_collider collider, uint32_t layers, uint32_t ignores) {
    orr__world *world;
    uint32_t id = orr__body_resolve(collider, &world, __func__);
    if (!id) return;
    world->bodies.items[id].layers = layers;
    world->bodies.items[id].ignores = ignores;
    orr__body_refresh(world, id);
}
