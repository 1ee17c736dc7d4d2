// From the stream of events to the state of keys, pads, pointer and text.
#include "app/inspector.h"

#include <orrery/transform.h>
#include <string.h>

/// Past this many waiting events, catching up matters more than keeping presses apart.
enum { LONGEST_BACKLOG = 256 };

/// In ticks, and not at the system's pace, so that a replay repeats alike on every machine.
enum { REPEAT_DELAY = 24, REPEAT_INTERVAL = 4 };

/// A stick lets go a little short of where it took hold, so that noise makes no presses.
static const float press_depth = 0.5f;
static const float release_depth = 0.4f;

bool orr__input_init(orr__input *input) {
    input->dead_zone = 0.2f;
    return ORR_RESERVE(input->queue, 64) && ORR_RESERVE(input->taken, 64) &&
           ORR_RESERVE(input->text, 64);
}

void orr__input_destroy(orr__input *input) {
    for (uint32_t i = 0; i < input->actions.count; i++) orr__free(input->actions.items[i].name);
    orr__free(input->actions.items);
    orr__free(input->queue.items);
    orr__free(input->taken.items);
    orr__free(input->text.items);
}

void orr__input_feed(orr_app *app, orr__event event) {
    if (orr__inspector_take(app, event) || app->replay) return;
    orr__events *queue = &app->input.queue;
    if (event.type == ORR_EVENT_POINTER) {
        app->input.newest_pointer = event.value;
        // Of a run of moves, only the last matters.
        if (queue->count && queue->items[queue->count - 1].type == event.type) queue->count--;
    }
    (void)ORR_PUSH(*queue, event);
}

void orr__switch_set(orr__switch *state, bool held) {
    if (held == state->held) return;
    state->held = held;
    state->pressed |= held;
    state->repeated = state->pressed;
    state->released |= !held;
    state->waiting = held ? REPEAT_DELAY : 0;
}

static void age(orr__switch *state) {
    bool due = state->waiting == 1;
    int waiting = due ? REPEAT_INTERVAL : state->waiting - (state->waiting > 0);
    *state = (orr__switch){.held = state->held, .repeated = due, .waiting = (uint8_t)waiting};
}

static bool holds(orr__switch state, float depth) {
    return depth >= (state.held ? release_depth : press_depth);
}

static bool set_depth(orr__input *input, int pad, int key, float depth) {
    if (input->depths[pad][key] == depth) return false;
    input->depths[pad][key] = depth;
    if (orr__is_pad_key(key) && depth > 0) input->connected[pad] = true;
    orr__switch *state = &input->keys[pad][key];
    if (holds(*state, depth) != state->held) {
        orr__switch_set(state, !state->held);
        orr__actions_update(input);
    }
    return true;
}

static void plug(orr__input *input, int pad, bool connected) {
    input->connected[pad] = connected;
    if (connected) return;
    for (int key = ORR_PAD_A; key < ORR_KEY_COUNT; key++) set_depth(input, pad, key, 0);
}

static bool type_byte(orr__input *input, char byte) {
    if (!ORR_RESERVE(input->text, input->text.count + 2)) return false;
    input->text.items[input->text.count++] = byte;
    input->text.items[input->text.count] = '\0';
    return true;
}

/// Gives false if the event changed nothing.
static bool apply(orr__input *input, orr__event event) {
    switch ((orr__event_type)event.type) {
    case ORR_EVENT_KEY: return set_depth(input, event.pad, event.key, event.value.x);
    case ORR_EVENT_TEXT: return type_byte(input, (char)event.key);
    case ORR_EVENT_PAD: plug(input, event.pad, event.value.x > 0); break;
    case ORR_EVENT_POINTER: input->pointer = event.value; break;
    case ORR_EVENT_POINTER_GONE: break;
    case ORR_EVENT_WHEEL: input->wheel = orr_vec2_add(input->wheel, event.value); break;
    }
    return true;
}

static bool is_second_press(const orr__input *input, orr__event event) {
    if (event.type != ORR_EVENT_KEY) return false;
    orr__switch state = input->keys[event.pad][event.key];
    return state.pressed && !state.held && holds(state, event.value.x);
}

static void forget_edges(orr__input *input) {
    for (int pad = 0; pad < ORR_MAX_PADS; pad++) {
        for (int key = pad ? ORR_PAD_A : 0; key < ORR_KEY_COUNT; key++) age(&input->keys[pad][key]);
    }
    for (uint32_t i = 0; i < input->actions.count; i++) age(&input->actions.items[i].state);
    input->wheel = (orr_vec2){0};
    input->text.count = 0;
    input->taken.count = 0;
}

void orr__input_take(orr_app *app) {
    orr__input *input = &app->input;
    orr__events *queue = &input->queue;
    forget_edges(input);
    if (!ORR_RESERVE(input->taken, queue->count)) return;

    // A key's second press waits for the next tick, with all that follows it, or it would be lost.
    bool may_wait = !app->replay && queue->count <= LONGEST_BACKLOG;
    uint32_t count = 0;
    for (; count < queue->count; count++) {
        orr__event event = queue->items[count];
        if (may_wait && is_second_press(input, event)) break;
        if (apply(input, event)) input->taken.items[input->taken.count++] = event;
    }
    queue->count -= count;
    memmove(queue->items, queue->items + count, queue->count * sizeof *queue->items);
}

static bool counts_for(int player, int pad, orr_key key) {
    return player == 0 || player == pad + 1 || !orr__is_pad_key((int)key);
}

orr__switch orr__input_key(const orr__input *input, orr_key key, int player) {
    orr__switch any = {0};
    for (int pad = 0; pad < ORR_MAX_PADS; pad++) {
        if (!counts_for(player, pad, key)) continue;
        any.held |= input->keys[pad][key].held;
        any.pressed |= input->keys[pad][key].pressed;
        any.repeated |= input->keys[pad][key].repeated;
        any.released |= input->keys[pad][key].released;
    }
    return any;
}

/// The dead zone takes from the length of a stick's tilt, and leaves its direction alone.
static float live_depth(const orr__input *input, int pad, orr_key key) {
    const float *depths = input->depths[pad];
    float reach = depths[key];
    if (key >= ORR_LEFT_STICK_LEFT) {
        const float *stick =
            depths + (key >= ORR_RIGHT_STICK_LEFT ? ORR_RIGHT_STICK_LEFT : ORR_LEFT_STICK_LEFT);
        reach = orr_vec2_length((orr_vec2){stick[1] - stick[0], stick[3] - stick[2]});
    }
    if (reach <= input->dead_zone) return 0;
    float live = (orr__min(reach, 1) - input->dead_zone) / (1 - input->dead_zone);
    return orr__min(depths[key] / reach * live, 1);
}

float orr__input_depth(const orr__input *input, orr_key key, int player) {
    float deepest = 0;
    for (int pad = 0; pad < ORR_MAX_PADS; pad++) {
        if (counts_for(player, pad, key)) deepest = orr__max(deepest, live_depth(input, pad, key));
    }
    return deepest;
}

static bool check_key(const orr_app *app, orr_key key, const char *caller) {
    return orr__check_pointer(app, caller, "app") &&
           orr__check_range((int)key, 0, ORR_KEY_COUNT - 1, caller, "key");
}

bool orr_key_held(const orr_app *app, orr_key key) {
    return check_key(app, key, __func__) && orr__input_key(&app->input, key, 0).held;
}

bool orr_key_pressed(const orr_app *app, orr_key key) {
    return check_key(app, key, __func__) && orr__input_key(&app->input, key, 0).pressed;
}

bool orr_key_repeated(const orr_app *app, orr_key key) {
    return check_key(app, key, __func__) && orr__input_key(&app->input, key, 0).repeated;
}

bool orr_key_released(const orr_app *app, orr_key key) {
    return check_key(app, key, __func__) && orr__input_key(&app->input, key, 0).released;
}

float orr_key_axis(const orr_app *app, orr_key negative, orr_key positive) {
    if (!check_key(app, negative, __func__) || !check_key(app, positive, __func__)) return 0;
    return orr__input_depth(&app->input, positive, 0) - orr__input_depth(&app->input, negative, 0);
}

orr_key orr_key_any_pressed(const orr_app *app) {
    if (!ORR_CHECK_POINTER(app)) return ORR_KEY_NONE;
    for (uint32_t i = 0; i < app->input.taken.count; i++) {
        orr__event event = app->input.taken.items[i];
        if (event.type == ORR_EVENT_KEY && app->input.keys[event.pad][event.key].pressed) {
            return (orr_key)event.key;
        }
    }
    return ORR_KEY_NONE;
}

orr_vec2 orr_pointer_global_position(const orr_app *app) {
    if (!ORR_CHECK_POINTER(app)) return (orr_vec2){0};
    return app->in_frame ? app->input.newest_pointer : app->input.pointer;
}

orr_vec2 orr_pointer_world_position(const orr_app *app) {
    if (!ORR_CHECK_POINTER(app)) return (orr_vec2){0};
    return orr_node_from_global(orr_app_world(app), orr_pointer_global_position(app));
}

orr_vec2 orr_pointer_wheel(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? app->input.wheel : (orr_vec2){0};
}

const char *orr_key_text(const orr_app *app) {
    return ORR_CHECK_POINTER(app) && app->input.text.count ? app->input.text.items : "";
}

bool orr_pad_connected(const orr_app *app, int pad) {
    return ORR_CHECK_POINTER(app) && ORR_CHECK_RANGE(pad, 0, ORR_MAX_PADS - 1) &&
           app->input.connected[pad];
}

void orr_pad_set_dead_zone(orr_app *app, float dead_zone) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_FLOAT(dead_zone)) return;
    if (dead_zone < 0 || dead_zone >= 1) {
        orr_error_report("%s: dead_zone must be at least 0 and less than 1", __func__);
        return;
    }
    app->input.dead_zone = dead_zone;
}
