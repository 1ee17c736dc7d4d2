// Tweens and timers. They are stepped in the order of making, so one that waits always comes after
// the one that it waits for, and a whole sequence can pass on its spare time in a single step.
#include <orrery/tween.h>

#include "core/hash.h"
#include "core/kernel.h"
#include "core/table.h"
#include "scene/pacer.h"

enum { MAX_CALLS_IN_A_STEP = 1000, LOOK_AHEAD = 16 };

/// Sixty ticks must make a second, however the two numbers were rounded.
#define TIME_SLACK 1e-6

typedef enum subject { TIMER, POSITION, ROTATION, SCALE, ALPHA, TINT, FLOAT } subject;

typedef enum phase { WAITING, DELAYED, RUNNING, FINISHED, CANCELLED } phase;

typedef union amount {
    orr_vec2 pair; ///< A single number is its x.
    orr_color color;
} amount;

/// What each step reads. It takes 64 bytes, as with many tweens a step is bound by memory.
typedef struct track {
    orr_node node;
    uint32_t slot, generation; ///< Of its handle.
    float *address;
    union {
        orr_tween after; ///< While it waits.
        amount from;     ///< Once it runs.
    };
    amount to;
    /// Negative during the delay. Once finished, the part of the step that it had no use for.
    double time;
    float seconds;
    int repeat;
    uint8_t subject, phase, ease;
    bool yoyo, destroy_at_end;
} track;

typedef struct listener {
    orr_node_fn *function;
    void *user;
} listener;

typedef struct tweens {
    ORR_ARRAY(track) tracks; ///< Oldest first, with some that have ended. They move.
    uint32_t ended;
    orr__indices places; ///< For each slot, its track; for a free one, one more than the next.
    ORR_ARRAY(listener) callbacks; ///< For each slot.
    uint32_t free;                 ///< One more than the first free slot.
    orr__table by_value;           ///< The slots of the running tweens.
} tweens;

static amount read_value(const track *t) {
    switch ((subject)t->subject) {
    case POSITION: return (amount){orr_node_position(t->node)};
    case ROTATION: return (amount){{orr_node_rotation(t->node), 0}};
    case SCALE: return (amount){orr_node_scale(t->node)};
    case ALPHA: return (amount){{orr_node_alpha(t->node), 0}};
    case TINT: return (amount){.color = orr_node_tint(t->node)};
    case FLOAT: return (amount){{*t->address, 0}};
    case TIMER: break;
    }
    return (amount){{0, 0}};
}

static float mix(float from, float to, float share) {
    return share == 1 ? to : from + (to - from) * share;
}

static void write_value(const track *t, float progress) {
    float share = orr_ease_value((orr_ease)t->ease, progress);
    if (t->subject == TINT) {
        orr_node_set_tint(t->node, orr_color_lerp(t->from.color, t->to.color, share));
        return;
    }
    orr_vec2 now = {mix(t->from.pair.x, t->to.pair.x, share),
                    mix(t->from.pair.y, t->to.pair.y, share)};
    switch (t->subject) {
    case POSITION: orr_node_set_position(t->node, now); break;
    case ROTATION: orr_node_set_rotation(t->node, now.x); break;
    case SCALE: orr_node_set_scale(t->node, now); break;
    case ALPHA: orr_node_set_alpha(t->node, now.x); break;
    case FLOAT: *t->address = now.x; break;
    default: break;
    }
}

/// Equal for two tweens just when they change the same value: the mix loses nothing, and only a
/// node's properties give odd numbers.
static uint64_t key_of(const track *t) {
    uint64_t property = (uint64_t)t->node.index << 8 | (uint64_t)t->subject << 1 | 1;
    return orr__mix(t->subject == FLOAT ? (uintptr_t)t->address : property);
}

static void end(tweens *all, track *t, phase how) {
    if (t->phase >= FINISHED) return;
    if (t->phase == RUNNING && t->subject != TIMER) {
        orr__table_remove(&all->by_value, key_of(t), t->slot);
    }
    t->phase = (uint8_t)how;
    all->ended++;
}

static bool begin(tweens *all, track *t) {
    if (t->subject != TIMER) {
        for (orr__probe p = {.hash = key_of(t)}; orr__table_next(&all->by_value, &p);) {
            track *rival = &all->tracks.items[all->places.items[p.value]];
            if (key_of(rival) != p.hash) continue;
            end(all, rival, CANCELLED);
            break;
        }
        if (!orr__table_add(&all->by_value, key_of(t), t->slot)) {
            end(all, t, CANCELLED);
            return false;
        }
    }
    t->from = read_value(t);
    t->phase = RUNNING;
    return true;
}

static tweens *tweens_of(orr_tween handle) {
    orr_scene *scene = orr__handle_scene(handle.index);
    return scene ? scene->systems[ORR_SYSTEM_TWEENS].state : NULL;
}

/// The record behind a handle, which may have ended; else NULL.
static track *lookup(orr_tween handle) {
    tweens *all = tweens_of(handle);
    uint32_t slot = orr__handle_slot(handle.index);
    if (!all || slot >= all->places.count || all->places.items[slot] >= all->tracks.count)
        return NULL;
    track *t = &all->tracks.items[all->places.items[slot]];
    return t->generation == handle.generation ? t : NULL;
}

static bool is_going(const track *t) {
    return t && t->phase < FINISHED && orr__node_lookup(t->node).scene;
}

/// Ends a wait that is over, and returns how much of the step that leaves.
static double settle_wait(tweens *all, track *t) {
    // A sequence is mostly made in one go, which spares a lookup.
    bool follows = t > all->tracks.items && t[-1].generation == t->after.generation;
    const track *first = follows ? t - 1 : lookup(t->after);
    if (first && first->phase == FINISHED) {
        t->phase = DELAYED;
        return first->time;
    }
    if (!is_going(first)) end(all, t, CANCELLED);
    return 0;
}

static void finish(tweens *all, track *t, double spare) {
    orr_node node = t->node;
    listener done = all->callbacks.items[t->slot];
    bool destroys = t->destroy_at_end;
    write_value(t, t->yoyo ? 0 : 1);
    end(all, t, FINISHED);
    t->time = ORR_MAX(spare, 0);
    if (done.function) done.function(node, done.user);
    if (destroys && orr_node_alive(node)) orr_node_destroy(node);
}

static void ring(tweens *all, uint32_t place) {
    track *t = &all->tracks.items[place];
    listener bell = all->callbacks.items[t->slot];
    double period = (double)t->seconds;
    for (int calls = 0; is_going(t) && t->time + TIME_SLACK >= period; calls++) {
        if (calls == MAX_CALLS_IN_A_STEP) {
            t->time = 0;
            return;
        }
        t->time -= period;
        bell.function(t->node, bell.user);
        t = &all->tracks.items[place];
    }
}

static void show(orr_scene *scene, track *t, double pass) {
    bool rewound = t->time >= pass && pass > 0;
    if (rewound) {
        double within = fmod(t->time, pass);
        if (t->repeat > 0) t->repeat -= (int)round((t->time - within) / pass);
        t->time = within;
    }
    double progress = pass > 0 ? t->time / (double)t->seconds : 0;
    write_value(t, (float)(1 - fabs(1 - progress))); // a yoyo comes back after 1
    if (rewound && !t->yoyo && (t->subject == POSITION || t->subject == SCALE)) {
        orr__node_snap(scene, orr__handle_slot(t->node.index));
    }
}

/// Returns whether the game may have run.
static bool advance(orr_scene *scene, tweens *all, uint32_t place, double dt, double pace) {
    track *t = &all->tracks.items[place];
    t->time += dt * pace;
    if (t->time < 0 || (t->phase == DELAYED && !begin(all, t))) return false;

    double pass = (double)t->seconds * (t->yoyo ? 2 : 1);
    double spare = t->time - pass * ORR_MAX(t->repeat, 1);
    if (t->repeat >= 0 && spare + TIME_SLACK >= 0) {
        finish(all, t, spare / pace);
    } else if (t->subject != TIMER) {
        show(scene, t, pass);
        return false;
    } else if (t->repeat < 0) {
        ring(all, place);
    }
    return true;
}

static void free_ended(tweens *all) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->tracks.count; i++) {
        const track *t = &all->tracks.items[i];
        if (t->phase < FINISHED) {
            all->places.items[t->slot] = kept;
            all->tracks.items[kept++] = *t;
        } else {
            all->places.items[t->slot] = all->free;
            all->free = t->slot + 1;
        }
    }
    all->tracks.count = kept;
    all->ended = 0;
}

/// Tweens come in the order of making, and so visit their nodes in none.
ORR_INLINE void fetch_node(const orr_scene *scene, orr_node node) {
    uint32_t slot = orr__handle_slot(node.index);
    ORR_PREFETCH(&scene->tag[slot]);
    ORR_PREFETCH(&scene->link[slot]);
    ORR_PREFETCH(&scene->look[slot].alpha);
}

static void step_tweens(orr_scene *scene, void *state, float dt) {
    tweens *all = state;
    uint32_t old_count = all->tracks.count; // what a callback adds starts with the next step
    orr__pacer pacer = {0};
    for (uint32_t i = 0; i < all->tracks.count; i++) {
        track *t = &all->tracks.items[i];
        if (i + 3 * LOOK_AHEAD < all->tracks.count) {
            ORR_PREFETCH(t + 3 * LOOK_AHEAD);
            fetch_node(scene, t[LOOK_AHEAD].node);
        }
        if (!is_going(t)) end(all, t, CANCELLED);
        double share = t->phase == WAITING ? settle_wait(all, t) : (double)dt;
        bool due = i < old_count && (t->phase == DELAYED || t->phase == RUNNING);
        double pace =
            due ? (double)orr__pacer_ask(&pacer, scene, orr__handle_slot(t->node.index)) : 0;
        if (pace > 0 && advance(scene, all, i, share, pace)) pacer = (orr__pacer){0};
    }
    if (all->ended > all->tracks.count / 4) free_ended(all);
}

static void destroy_tweens(orr_scene *scene, void *state) {
    (void)scene;
    tweens *all = state;
    orr__free(all->tracks.items);
    orr__free(all->places.items);
    orr__free(all->callbacks.items);
    orr__free(all->by_value.entries);
}

static const orr__system_type tween_system = {ORR_SYSTEM_TWEENS, sizeof(tweens), step_tweens,
                                              destroy_tweens};

static void cancel_all(orr_node world, void *data) {
    (void)world;
    tweens *all = *(tweens **)data;
    for (uint32_t i = 0; i < all->tracks.count; i++) end(all, &all->tracks.items[i], CANCELLED);
}

/// Hangs on the world container. It and the root survive a clearing, but their tweens must not.
static const orr_kind clearing_kind = {"tweens", sizeof(tweens *), .destroy = cancel_all};

/// Adds a track after all the others, and gives it a handle; NULL on failure.
static track *append(orr_scene *scene, tweens *all, track t, const char *caller) {
    orr_node world = orr_scene_world(scene);
    if (!orr_node_data(world, &clearing_kind) && !orr_node_add_data(world, &clearing_kind, &all)) {
        return NULL;
    }
    t.slot = all->free ? all->free - 1 : all->places.count;
    if (t.slot >> ORR_SLOT_BITS) {
        orr_error_report("%s: the scene has too many tweens", caller);
        return NULL;
    }
    t.generation = orr__next_generation(scene);
    if (!ORR_RESERVE(all->places, t.slot + 1) || !ORR_RESERVE(all->callbacks, t.slot + 1) ||
        !ORR_PUSH(all->tracks, t))
        return NULL;
    if (all->free) all->free = all->places.items[t.slot];
    all->places.count = ORR_MAX(all->places.count, t.slot + 1);
    all->places.items[t.slot] = all->tracks.count - 1;
    return &all->tracks.items[all->tracks.count - 1];
}

static bool check_tween(const track *t, const orr_tween_desc *desc, const char *caller) {
    const track *first = lookup(desc->after);
    if (first && orr__handle_scene(first->node.index) != orr__handle_scene(t->node.index)) {
        return orr_error_report("%s: after belongs to another scene", caller);
    }
    if (t->subject == TIMER && !desc->on_complete) {
        return orr_error_report("%s: callback is NULL", caller);
    }
    if (t->subject == TIMER && desc->repeat < 0 && t->seconds == 0) {
        return orr_error_report("%s: seconds is zero", caller);
    }
    return (t->subject == TINT || orr__check_vec2(t->to.pair, caller, "to")) &&
           orr__check_amount(t->seconds, caller, "seconds") &&
           orr__check_amount(desc->delay, caller, "delay") &&
           orr__check_range(desc->repeat, ORR_REPEAT_FOREVER, INT32_MAX, caller, "repeat") &&
           orr__check_range((int)desc->ease, 0, ORR_EASE_BOUNCE_IN_OUT, caller, "ease");
}

static orr_tween add(orr_node node, track t, const orr_tween_desc *desc, const char *caller) {
    static const orr_tween_desc defaults;
    if (!desc) desc = &defaults;
    orr_scene *scene = orr__node_resolve(node, caller).scene;
    t.node = node;
    if (!scene || !check_tween(&t, desc, caller)) return (orr_tween){0};
    t.after = desc->after;
    t.phase = is_going(lookup(t.after)) ? WAITING : DELAYED;
    t.time = -(double)desc->delay;
    t.repeat = desc->repeat;
    t.ease = (uint8_t)desc->ease;
    t.yoyo = desc->yoyo;
    t.destroy_at_end = desc->destroy_at_end;

    tweens *all = orr__scene_system(scene, &tween_system);
    track *added = all ? append(scene, all, t, caller) : NULL;
    bool at_once = t.phase == DELAYED && desc->delay == 0;
    if (!added || (at_once && !begin(all, added))) return (orr_tween){0};
    all->callbacks.items[added->slot] = (listener){desc->on_complete, desc->user};
    return (orr_tween){orr__handle_index(scene->id, added->slot), added->generation};
}

static track toward(subject what, float x, float y, float seconds) {
    return (track){.subject = (uint8_t)what, .to = {{x, y}}, .seconds = seconds};
}

orr_tween orr_tween_position(orr_node node, orr_vec2 to, float seconds,
                             const orr_tween_desc *desc) {
    return add(node, toward(POSITION, to.x, to.y, seconds), desc, __func__);
}

orr_tween orr_tween_rotation(orr_node node, float to, float seconds, const orr_tween_desc *desc) {
    return add(node, toward(ROTATION, to, 0, seconds), desc, __func__);
}

orr_tween orr_tween_scale(orr_node node, orr_vec2 to, float seconds, const orr_tween_desc *desc) {
    return add(node, toward(SCALE, to.x, to.y, seconds), desc, __func__);
}

orr_tween orr_tween_alpha(orr_node node, float to, float seconds, const orr_tween_desc *desc) {
    return add(node, toward(ALPHA, to, 0, seconds), desc, __func__);
}

orr_tween orr_tween_tint(orr_node node, orr_color to, float seconds, const orr_tween_desc *desc) {
    track t = {.subject = TINT, .to.color = to, .seconds = seconds};
    return add(node, t, desc, __func__);
}

orr_tween orr_tween_float(orr_node node, float *value, float to, float seconds,
                          const orr_tween_desc *desc) {
    if (!ORR_CHECK_POINTER(value)) return (orr_tween){0};
    track t = toward(FLOAT, to, 0, seconds);
    t.address = value;
    return add(node, t, desc, __func__);
}

orr_tween orr_timer_after(orr_node node, float seconds, orr_node_fn *callback, void *user) {
    orr_tween_desc desc = {.on_complete = callback, .user = user};
    return add(node, toward(TIMER, 0, 0, seconds), &desc, __func__);
}

orr_tween orr_timer_every(orr_node node, float seconds, orr_node_fn *callback, void *user) {
    orr_tween_desc desc = {.repeat = ORR_REPEAT_FOREVER, .on_complete = callback, .user = user};
    return add(node, toward(TIMER, 0, 0, seconds), &desc, __func__);
}

bool orr_tween_alive(orr_tween tween) {
    const track *t = lookup(tween);
    // One that waits learns only at the next step that its sequence was cut short.
    while (is_going(t) && t->phase == WAITING) {
        t = lookup(t->after);
        if (t && t->phase == FINISHED) return true;
    }
    return is_going(t);
}

void orr_tween_cancel(orr_tween tween) {
    track *t = lookup(tween);
    if (t) end(tweens_of(tween), t, CANCELLED);
}
