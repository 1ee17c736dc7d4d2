// Runs one call of the list, and keeps the things that the calls make.
#include "api/calls.h"

enum { MAX_CALLS = 512, POOL_SIZE = 4, SIDE = 64 };

testbed bed;

static call calls[MAX_CALLS];
static int listed_count;
static handle pools[POOL_COUNT][POOL_SIZE];

/// The call that is being made. Callbacks and arguments make others inside it.
static struct frame {
    int wanted, position;
    attempt attempt;
    bool supplying;
    handle made;
    uint64_t hash;
    int nodes;
    size_t allocations;
} now = {.wanted = -1};

static void run_list(void) {
    list_scene_calls();
    list_content_calls();
    list_collision_calls();
    list_app_calls();
}

/// Runs after each argument, as the last one is where the call itself begins.
static void mark_start(void) {
    if (!bed.reuse && !now.supplying) {
        now.hash = orr_scene_hash(bed.scene);
        now.nodes = orr_scene_node_count(bed.scene);
    }
    now.allocations = test_allocations();
    test_fail_allocation(now.attempt.failing);
}

bool is_due(call listed) {
    if (now.wanted < 0) {
        assert_true(listed_count < MAX_CALLS);
        calls[listed_count++] = listed;
    }
    if (now.position++ != now.wanted) return false;
    mark_start();
    return true;
}

int call_count(void) {
    if (listed_count == 0) run_list();
    return listed_count;
}

call call_at(int index) {
    return calls[index];
}

int call_named(const char *name) {
    int index = 0;
    while (index < call_count() && strcmp(calls[index].name, name) != 0) index++;
    return index < call_count() ? index : -1;
}

static struct frame run(struct frame frame) {
    struct frame outer = now;
    test_fail_allocation(0);
    now = frame;
    run_list();
    test_fail_allocation(0);
    frame = now;
    now = outer;
    return frame;
}

attempt call_make(int index, attempt plan) {
    test_take_errors();
    struct frame done = run((struct frame){.wanted = index, .attempt = plan});
    done.attempt.errors = test_take_errors();
    done.attempt.allocations = test_allocations() - done.allocations;
    done.attempt.changed = !bed.reuse && (done.hash != orr_scene_hash(bed.scene) ||
                                          done.nodes != orr_scene_node_count(bed.scene));
    return done.attempt;
}

bool is_supplying(void) {
    return now.supplying;
}

int spoil(const fault *faults, int count) {
    attempt *plan = &now.attempt;
    if (++plan->arguments != plan->argument) return -1;
    plan->variants = count;
    plan->fault = faults[plan->variant % count];
    return plan->variant % count;
}

static bool is_node(pool kind) {
    return kind < IMAGE;
}

static handle *some_place(pool kind) {
    return &pools[kind][orr_random_int(&bed.random, 0, POOL_SIZE - 1)];
}

void keep(pool into, const void *made) {
    memcpy(&now.made, made, sizeof now.made);
    if (!now.supplying && !ORR_IS_NULL(now.made)) *some_place(into) = now.made;
}

static handle supply(pool kind) {
    int index = 0;
    while (calls[index].makes != kind) index++;
    return run((struct frame){.wanted = index, .supplying = true}).made;
}

#define AS(type, any) ((type){(any).index, (any).generation})

static bool lives(pool kind, handle any) {
    if (is_node(kind)) return orr_node_alive(AS(orr_node, any));
    if (kind == IMAGE) return orr_image_alive(AS(orr_image, any));
    if (kind == VOICE) return orr_voice_playing(AS(orr_voice, any));
    if (kind == COLLIDER) return orr_collider_alive(AS(orr_collider, any));
    return kind == TWEEN ? orr_tween_alive(AS(orr_tween, any)) : !ORR_IS_NULL(any);
}

static void end(pool kind, handle any) {
    if (!lives(kind, any)) return;
    if (is_node(kind)) orr_node_destroy(AS(orr_node, any));
    if (kind == IMAGE) orr_image_release(AS(orr_image, any));
    if (kind == CLIP) orr_clip_destroy(AS(orr_clip, any));
    if (kind == ATLAS) orr_atlas_release(AS(orr_atlas, any));
    if (kind == FONT) orr_font_release(AS(orr_font, any));
    if (kind == SHADER) orr_shader_release(AS(orr_shader, any));
    if (kind == SOUND) orr_sound_release(AS(orr_sound, any));
    if (kind == VOICE) orr_voice_stop(AS(orr_voice, any), 0);
    if (kind == COLLIDER) orr_collider_destroy(AS(orr_collider, any));
    if (kind == TWEEN) orr_tween_cancel(AS(orr_tween, any));
}

static handle living(pool kind, bool take) {
    handle *place = some_place(kind);
    handle found = *place;
    // A supplier's node is always new, so that it is still what its pool promises.
    if (!lives(kind, found) || (!bed.reuse && is_node(kind))) found = supply(kind);
    *place = take ? (handle){0} : found;
    return found;
}

static handle dead(pool kind) {
    handle made = supply(kind);
    end(kind, made);
    return made;
}

static orr_app *plain_app(void) {
    return orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_NONE});
}

static handle supply_in(orr_app *elsewhere, pool kind) {
    static handle kept[POOL_COUNT][POOL_SIZE];
    testbed own = bed;
    memcpy(kept, pools, sizeof pools);
    memset(pools, 0, sizeof pools);
    bed.app = elsewhere;
    bed.scene = orr_app_scene(elsewhere);
    handle made = supply(kind);
    bed = own;
    memcpy(pools, kept, sizeof pools);
    return made;
}

static handle orphan(pool kind) {
    orr_app *gone = plain_app();
    handle made = supply_in(gone, kind);
    orr_app_destroy(gone);
    return made;
}

static pool some_node_pool(void) {
    return bed.reuse ? (pool)orr_random_int(&bed.random, CONTAINER, MAP) : SPRITE;
}

/// A node of a sort that a call for any node may not expect.
static handle unusual_node(int sort) {
    if (sort == 0) return AS(handle, orr_scene_root(bed.scene));
    if (sort == 1) return AS(handle, orr_scene_world(bed.scene));
    handle made = supply(sort <= MAP + 1 ? (pool)(sort - 1) : SPRITE);
    if (sort == MAP + 2) orr_node_detach(AS(orr_node, made));
    if (sort == MAP + 3) orr_node_set_scale(AS(orr_node, made), (orr_vec2){0, 0});
    if (sort == MAP + 4) orr_node_set_scale(AS(orr_node, made), (orr_vec2){3e38f, 3e38f});
    return made;
}

/// Any node of the tree, such as a part of a map.
static handle wander(void) {
    orr_node at = orr_scene_root(bed.scene);
    for (int depth = orr_random_int(&bed.random, 2, 6); depth > 0 && orr_node_alive(at); depth--) {
        int count = orr_node_child_count(at);
        if (count > 0) at = orr_node_child(at, orr_random_int(&bed.random, 0, count - 1));
    }
    return AS(handle, at);
}

static handle spoiled(pool kind, int variant) {
    if (variant == 0) return (handle){0};
    if (variant == 1) return dead(kind);
    if (variant == 2) return orphan(kind);
    if (variant == 3) return (handle){AS(handle, orr_scene_root(bed.scene)).index + 99999, 16};
    return variant == 4 ? supply_in(bed.other, kind) : unusual_node(variant - 5);
}

handle pick(pool from, unsigned allowed, bool take) {
    fault faults[5 + MAP + 5] = {NULL_HANDLE, DEAD_HANDLE, DEAD_HANDLE, DEAD_HANDLE, FOREIGN};
    int count = is_node(from) ? sizeof faults / sizeof *faults : 5;
    for (int i = 5; i < count; i++) faults[i] = from > CONTAINER && i <= 7 ? WRONG_KIND : ODD;
    for (int i = 0; i < count; i++) faults[i] = faults[i] & allowed ? ODD : faults[i];
    int variant = spoil(faults, count);
    now.attempt.scene_arguments++;

    test_fail_allocation(0);
    pool kind = from ? from : some_node_pool();
    bool anywhere = bed.reuse && !from && orr_random_int(&bed.random, 0, 2) == 0;
    handle picked = variant >= 0 ? spoiled(kind, variant)
                    : anywhere   ? wander()
                                 : living(kind, take);
    mark_start();
    return picked;
}

orr_node node(void) {
    return NODE_OF(NO_POOL);
}

orr_node maybe_node(void) {
    return MAYBE(orr_node, NO_POOL);
}

orr_node parent(void) {
    if (!now.supplying) return NODE_OF(bed.reuse ? NO_POOL : CONTAINER);
    orr_node some = AS(orr_node, *some_place(some_node_pool()));
    return bed.reuse && orr_node_alive(some) ? some : orr_scene_world(bed.scene);
}

orr_app *app(void) {
    now.attempt.scene_arguments++;
    return SPOIL(NULL_POINTER) < 0 ? bed.app : NULL;
}

orr_scene *scene(void) {
    return app() ? bed.scene : NULL;
}

void aside(void (*work)(void *), void *argument) {
    test_fail_allocation(0);
    work(argument);
    mark_start();
}

void bed_open(orr_output output, uint64_t seed) {
    call_count();
    memset(pools, 0, sizeof pools);
    static const orr_flag flags[] = {{"fast", NULL, NULL}, {0}};
    bed = (testbed){.random = {seed}, .other = plain_app()};
    bed.app = orr_app_create(
        &(orr_app_desc){.width = SIDE, .height = SIDE, .output = output, .flags = flags});
    assert_true(bed.app && bed.other);
    bed.scene = orr_app_scene(bed.app);
    orr_action_bind(bed.app, "jump", &(orr_binding){.keys = {ORR_KEY_SPACE}});
}

void bed_clear(void) {
    orr_scene_clear(bed.scene);
    orr_scene_clear(orr_app_scene(bed.other));
    orr_scene_show_colliders(bed.scene, false);
    orr_app_resize(bed.app, SIDE, SIDE);
    for (pool kind = POOL_COUNT - 1; kind >= IMAGE; kind--) {
        for (int i = 0; i < POOL_SIZE; i++) end(kind, pools[kind][i]);
    }
    memset(pools, 0, sizeof pools);
    test_take_errors();
}

void bed_close(void) {
    orr_app_destroy(bed.app);
    bed.react = NULL;
    orr_app_destroy(bed.other);
    bed = (testbed){0};
}
