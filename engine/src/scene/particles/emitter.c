// Emitters: the birth, ageing and death of particles.
#include "scene/particles/emitter.h"

#include "core/color.h"
#include "core/hash.h"
#include "core/kernel.h"
#include "scene/extent.h"

#include <string.h>

enum { MAX_PARTICLES = 4000000, DOT_PIXELS = 64, DOT_SIZE = 16 };

/// Sixty ticks must end a life of one second, however their sum was rounded.
#define LIFE_SHARE 0.99999f

typedef struct particle_system {
    orr_image dot;
    uint64_t emitters_made;
} particle_system;

static void destroy_emitter(orr_node node, void *content) {
    (void)node;
    orr__emitter *emitter = content;
    if (emitter->scene) orr__image_drop(emitter->scene, emitter->image);
    orr__free(emitter->batches.items);
}

static orr__box no_bounds(orr_scene *scene, uint32_t slot, void *content) {
    (void)scene, (void)slot, (void)content;
    return ORR_EMPTY_BOX;
}

static orr__box anywhere(orr_scene *scene, uint32_t slot, void *content) {
    (void)scene, (void)slot, (void)content;
    return ORR_EVERYWHERE;
}

#define EMITTER_TYPE                                                                               \
    .kind = {"particle emitter", sizeof(orr__emitter), .destroy = destroy_emitter},                \
    .bounds = no_bounds, .draw = orr__emitter_draw, .stamper = &orr__emitter_stamper

static const orr__content_type local_type = {EMITTER_TYPE, .extent = orr__emitter_extent};

// Particles that stay behind have no place in the node's own space, which any ancestor can move.
static const orr__content_type world_type = {EMITTER_TYPE, .extent = anywhere, .world_space = true};

static orr__affine pose_of(const orr__emitter *emitter, uint32_t slot) {
    return emitter->desc.local ? ORR_AFFINE_IDENTITY : orr__node_space(emitter->scene, slot).matrix;
}

static orr__affine mix_poses(orr__affine p, orr__affine q, double t) {
    return (orr__affine){p.a + (q.a - p.a) * t, p.b + (q.b - p.b) * t,    p.c + (q.c - p.c) * t,
                         p.d + (q.d - p.d) * t, p.tx + (q.tx - p.tx) * t, p.ty + (q.ty - p.ty) * t};
}

static float pick(orr__emitter *emitter, orr_range range) {
    if (range.most <= range.least) return range.least;
    return orr_random_float(&emitter->random, range.least, range.most);
}

/// Makes room for up to `wanted` more particles, and returns for how many.
static uint32_t make_room(orr__emitter *emitter, double wanted) {
    uint32_t count = (uint32_t)ORR_MIN(wanted, MAX_PARTICLES - emitter->alive);
    uint32_t batches = (emitter->used + count + ORR_BATCH - 1) / ORR_BATCH;
    if (!ORR_RESERVE(emitter->batches, batches)) return 0;
    while (emitter->batches.count < batches) {
        emitter->batches.items[emitter->batches.count++] = (orr__particles){0};
    }
    return count;
}

static void note_flight(orr__flights *flights, const orr__particles *batch, uint32_t i) {
    orr_vec2 start = {batch->x[i], batch->y[i]};
    orr_vec2 way =
        orr_vec2_scale((orr_vec2){batch->velocity_x[i], batch->velocity_y[i]}, batch->life[i]);
    orr__box path =
        orr__box_include((orr__box){start.x, start.y, start.x, start.y}, orr_vec2_add(start, way));
    // In this order, a particle that has overflowed to NaN leaves the others' bounds as they are.
    *flights = (orr__flights){orr__box_union(path, flights->paths),
                              orr__max(fabsf(batch->scale[i]), flights->largest)};
}

/// Call after the particles have aged.
static void forget_old_flights(orr__emitter *emitter, float dt) {
    emitter->span += dt;
    if (emitter->span < orr__emitter_longest_life(emitter)) return;
    emitter->span = 0;
    emitter->older = emitter->newer;
    emitter->newer = (orr__flights){ORR_EMPTY_BOX, 0};
}

static void give_birth(orr__emitter *emitter, orr__affine pose, float age) {
    const orr_emitter_desc *desc = &emitter->desc;
    orr__particles *batch = &emitter->batches.items[emitter->used / ORR_BATCH];
    uint32_t i = emitter->used++ % ORR_BATCH;

    orr_vec2 place = {0, 0};
    place.x = pick(emitter, (orr_range){-desc->area.x / 2, desc->area.x / 2});
    place.y = pick(emitter, (orr_range){-desc->area.y / 2, desc->area.y / 2});
    place = orr__affine_apply(pose, place);
    pose.tx = pose.ty = 0;
    orr_vec2 heading = orr__affine_apply(pose, orr__direction(pick(emitter, desc->angle)));
    float speed = pick(emitter, desc->speed);
    float size = (float)sqrt(fabs(pose.a * pose.d - pose.b * pose.c));

    batch->x[i] = place.x;
    batch->y[i] = place.y;
    batch->velocity_x[i] = heading.x * speed;
    batch->velocity_y[i] = heading.y * speed;
    batch->rotation[i] = desc->aligned ? orr_vec2_angle(heading) : 0;
    batch->spin[i] = pick(emitter, desc->spin);
    batch->scale[i] = pick(emitter, desc->scale) * size;
    batch->life[i] = pick(emitter, desc->life) * LIFE_SHARE;
    batch->age[i] = age;
    emitter->alive += age < batch->life[i];
    note_flight(&emitter->newer, batch, i);
    emitter->newborn++;
    emitter->has_emitted = true;
}

static void burst(orr__emitter *emitter, orr__affine pose, int wanted) {
    for (uint32_t left = make_room(emitter, wanted); left > 0; left--) give_birth(emitter, pose, 0);
}

/// Each is born at its own moment of the tick, where the emitter then was, so trails have no gaps.
static void emit(orr__emitter *emitter, orr__affine from, orr__affine to, float dt) {
    double earned = (double)emitter->desc.rate * (double)dt;
    double whole = floor(emitter->owed + earned);
    emitter->owed += earned - whole;
    // Those that a very long step would see both born and dead are never made.
    float longest = orr__emitter_longest_life(emitter);
    double wanted = fmin(whole, ceil((double)emitter->desc.rate * (double)longest));
    for (uint32_t left = make_room(emitter, wanted); left > 0; left--) {
        double share_ago = fmin((left - 1 + emitter->owed) / earned, 1);
        give_birth(emitter, mix_poses(to, from, share_ago), (float)share_ago * dt);
    }
}

/// Returns how many are still alive.
ORR_KERNEL(uint32_t, grow_older, (orr__particles * batches, uint32_t count, float dt),
           (batches, count, dt)) {
    uint32_t alive = 0;
    for (orr__particles *batch = batches; batch < batches + count; batch++) {
        for (int i = 0; i < ORR_BATCH; i++) {
            batch->age[i] += dt;
            alive += batch->age[i] < batch->life[i];
        }
    }
    return alive;
}

static void move_particle(orr__particles *from, uint32_t i, orr__particles *to, uint32_t k) {
    to->x[k] = from->x[i];
    to->y[k] = from->y[i];
    to->velocity_x[k] = from->velocity_x[i];
    to->velocity_y[k] = from->velocity_y[i];
    to->rotation[k] = from->rotation[i];
    to->spin[k] = from->spin[i];
    to->scale[k] = from->scale[i];
    to->age[k] = from->age[i];
    float life = from->life[i];
    from->life[i] = 0;
    to->life[k] = life;
}

/// Closes the gaps that the dead have left. It keeps the order, or overlapping ones would flicker,
/// and a sweep over many is spread across several ticks.
static void close_gaps(orr__emitter *emitter) {
    orr__particles *batches = emitter->batches.items;
    uint32_t kept = emitter->kept;
    uint32_t share = ORR_MAX(ORR_MAX(emitter->used / 8, 4096), 2 * emitter->newborn);
    uint32_t end = ORR_MIN(emitter->swept + share, emitter->used);
    for (uint32_t place = emitter->swept; place < end; place++) {
        orr__particles *from = &batches[place / ORR_BATCH];
        uint32_t i = place % ORR_BATCH;
        // A dead one is moved too, and then overwritten: that is quicker than asking.
        uint32_t alive = from->age[i] < from->life[i];
        move_particle(from, i, &batches[kept / ORR_BATCH], kept % ORR_BATCH);
        kept += alive;
    }
    emitter->swept = end;
    emitter->kept = kept;
    if (end < emitter->used) return;
    emitter->used = kept;
    emitter->batches.count = (kept + ORR_BATCH - 1) / ORR_BATCH;
    emitter->swept = emitter->kept = 0;
}

static void step_emitter(orr_node node, orr__emitter *emitter, float dt) {
    orr_scene *scene = emitter->scene;
    uint32_t slot = orr__handle_slot(node.index);
    orr__affine from = emitter->pose;
    emitter->pose = pose_of(emitter, slot);
    emitter->latest_dt = dt *= orr__node_pace(scene, slot);
    if (!(dt > 0)) return;

    if (!emitter->ticked || orr__node_jumped(scene, slot)) from = emitter->pose;
    if (!emitter->ticked) burst(emitter, emitter->pose, emitter->desc.burst);
    emitter->ticked = true;
    if (emitter->used) {
        emitter->alive = grow_older(emitter->batches.items, emitter->batches.count, dt);
    }
    forget_old_flights(emitter, dt);
    if (emitter->swept || emitter->used - emitter->alive > emitter->used / 5) close_gaps(emitter);
    emitter->newborn = 0;
    if (emitter->desc.rate > 0) {
        emit(emitter, from, emitter->pose, dt);
    } else if (emitter->desc.destroy_at_end && emitter->has_emitted && emitter->alive == 0) {
        orr_node_destroy(node);
    }
}

/// A small emitter is done before the processor would think of reading ahead.
ORR_INLINE void fetch_ages(const orr__emitter *emitter) {
    for (uint32_t b = 0; b < ORR_MIN(emitter->batches.count, 4); b++) {
        for (int i = 0; i < ORR_BATCH; i += 16) {
            ORR_PREFETCH(&emitter->batches.items[b].life[i]);
            ORR_PREFETCH(&emitter->batches.items[b].age[i]);
        }
    }
}

static void step_emitters(orr_scene *scene, void *state, float dt) {
    (void)state;
    const orr_kind *kinds[] = {&world_type.kind, &local_type.kind};
    for (size_t i = 0; i < ORR_COUNT_OF(kinds); i++) {
        orr_each next = {0};
        for (bool more = orr_kind_next(scene, kinds[i], &next); more;) {
            orr_each current = next;
            more = orr_kind_next(scene, kinds[i], &next);
            if (more) fetch_ages(next.data);
            if (orr__node_lookup(current.node).scene) step_emitter(current.node, current.data, dt);
        }
    }
}

static const orr__system_type emitter_system = {ORR_SYSTEM_PARTICLES, sizeof(particle_system),
                                                step_emitters, NULL};

static orr_image make_dot(orr_scene *scene) {
    orr__sheet *sheet = orr__sheet_create(DOT_PIXELS, DOT_PIXELS);
    if (!sheet) return (orr_image){0};
    uint8_t *pixel = sheet->pixels;
    for (int y = 0; y < DOT_PIXELS; y++) {
        for (int x = 0; x < DOT_PIXELS; x++, pixel += 4) {
            orr_vec2 p = {(float)(2 * x + 1) / DOT_PIXELS - 1, (float)(2 * y + 1) / DOT_PIXELS - 1};
            float inside = orr__max(1 - orr_vec2_dot(p, p), 0);
            memset(pixel, 255, 3);
            pixel[3] = orr__to_byte(inside * inside);
        }
    }
    orr__image description = orr__image_of_sheet(sheet);
    description.pixel = (float)DOT_SIZE / DOT_PIXELS;
    description.filter = ORR_FILTER_LINEAR;
    orr_image dot = orr__image_add(scene, &description);
    orr__sheet_release(sheet);
    return dot;
}

static bool check_range(orr_range range, const char *caller, const char *what) {
    return orr__check_vec2((orr_vec2){range.least, range.most - range.least}, caller, what);
}

static bool check_desc(const orr_emitter_desc *desc, const char *caller) {
    return orr__check_amount(desc->rate, caller, "rate") &&
           orr__check_range(desc->burst, 0, MAX_PARTICLES, caller, "burst") &&
           orr__check_amount(desc->life.least, caller, "life") &&
           check_range(desc->life, caller, "life") && check_range(desc->speed, caller, "speed") &&
           check_range(desc->angle, caller, "angle") && check_range(desc->spin, caller, "spin") &&
           check_range(desc->scale, caller, "scale") &&
           orr__check_float(desc->growth, caller, "growth") &&
           orr__check_amount(desc->area.x, caller, "area") &&
           orr__check_amount(desc->area.y, caller, "area") &&
           orr__check_vec2(desc->gravity, caller, "gravity") &&
           orr__check_amount(desc->drag, caller, "drag");
}

static orr_range range_or(orr_range range, float least, float most) {
    return range.least == 0 && range.most == 0 ? (orr_range){least, most} : range;
}

static orr_emitter_desc with_defaults(orr_emitter_desc desc) {
    desc.life = range_or(desc.life, 1, 1);
    if (!desc.zero_angle) desc.angle = range_or(desc.angle, 0, ORR_TAU);
    desc.scale = range_or(desc.scale, 1, 1);
    uint32_t color = orr__color_or(desc.color, ORR_WHITE);
    desc.color = orr__color_unpack(color);
    desc.end_color = orr__color_unpack(orr__color_or(desc.end_color, color & 0x00FFFFFFu));
    return desc;
}

orr_node orr_emitter_create(orr_node parent, const orr_emitter_desc *desc) {
    orr_emitter_desc d = with_defaults(desc ? *desc : (orr_emitter_desc){0});
    orr_scene *scene = ORR_RESOLVE(parent).scene;
    if (!scene || !check_desc(&d, __func__)) return (orr_node){0};
    particle_system *system = orr__scene_system(scene, &emitter_system);
    if (!system) return (orr_node){0};
    if (ORR_IS_NULL(d.image)) {
        if (ORR_IS_NULL(system->dot)) system->dot = make_dot(scene);
        if (ORR_IS_NULL(system->dot)) return (orr_node){0};
        d.image = system->dot;
    }
    orr__made made =
        orr__content_create(parent, &d.node, d.local ? &local_type : &world_type, __func__);
    if (!made.content) return (orr_node){0};
    *(orr__emitter *)made.content = (orr__emitter){
        .scene = scene,
        .desc = d,
        .image = orr__image_hold(scene, d.image, __func__),
        .random = {orr__mix(scene->random.state ^ orr__mix(++system->emitters_made))},
        .newer.paths = ORR_EMPTY_BOX,
        .older.paths = ORR_EMPTY_BOX,
        .has_emitted = d.rate > 0,
    };
    return made.node;
}

static orr__emitter *get_emitter(orr_node node, const char *caller) {
    orr__ref ref = orr__node_lookup(node);
    bool local = ref.scene && orr__branch_at(ref.scene, ref.slot)->content_type == &local_type;
    return orr__content_get(node, local ? &local_type : &world_type, caller);
}

void orr_emitter_set_rate(orr_node emitter, float rate) {
    orr__emitter *content = get_emitter(emitter, __func__);
    if (!content || !ORR_CHECK_AMOUNT(rate)) return;
    content->desc.rate = rate;
    content->has_emitted |= rate > 0;
}

void orr_emitter_burst(orr_node emitter, int count) {
    orr__emitter *content = get_emitter(emitter, __func__);
    if (!content || !ORR_CHECK_RANGE(count, 0, MAX_PARTICLES - (int)content->alive)) return;
    burst(content, pose_of(content, orr__handle_slot(emitter.index)), count);
}

int orr_emitter_count(orr_node emitter) {
    const orr__emitter *content = get_emitter(emitter, __func__);
    return content ? (int)content->alive : 0;
}
