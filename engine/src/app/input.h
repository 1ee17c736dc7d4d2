// Input is one stream of events. Devices, injection and replays add to a queue; each tick takes
// from it, and everything that a game can ask is worked out from what was taken.
#ifndef ORR_APP_INPUT_H
#define ORR_APP_INPUT_H

#include "core/memory.h"

#include <orrery/input.h>

/// Replay files hold these numbers, and those of `orr_key`.
typedef enum orr__event_type {
    ORR_EVENT_KEY = 1,      ///< `key` of `pad` is down by `value.x`. Other keys are pad 0's.
    ORR_EVENT_PAD,          ///< `pad` was plugged in, if `value.x` is 1, or out.
    ORR_EVENT_POINTER,      ///< The pointer is at `value` on the logical screen.
    ORR_EVENT_POINTER_GONE, ///< It left the window.
    ORR_EVENT_WHEEL,        ///< The wheel turned by `value`.
    ORR_EVENT_TEXT,         ///< `key` is the next byte of typed text.
} orr__event_type;

typedef struct orr__event {
    uint8_t type;
    uint8_t pad;
    uint16_t key;
    orr_vec2 value;
} orr__event;

typedef ORR_ARRAY(orr__event) orr__events;

/// A key or an action, as of the current tick.
typedef struct orr__switch {
    bool held, pressed, released;
    bool repeated;   ///< Pressed, or due again.
    uint8_t waiting; ///< Ticks until it is due again; zero if no press is being held.
} orr__switch;

typedef struct orr__action {
    char *name;
    orr_binding binding;
    orr__switch state;
} orr__action;

typedef struct orr__input {
    orr__events queue; ///< For the ticks to come.
    orr__events taken; ///< What changed something in the current tick, in order.

    orr__switch keys[ORR_MAX_PADS][ORR_KEY_COUNT];
    float depths[ORR_MAX_PADS][ORR_KEY_COUNT]; ///< Before the dead zone.
    bool connected[ORR_MAX_PADS];
    float dead_zone;
    ORR_ARRAY(orr__action) actions;

    orr_vec2 pointer;
    orr_vec2 newest_pointer; ///< Where the queue will leave it.
    orr_vec2 wheel;
    ORR_ARRAY(char) text;
} orr__input;

static inline bool orr__is_pad_key(int key) {
    return key >= ORR_PAD_A;
}

void orr__switch_set(orr__switch *state, bool held);

bool orr__input_init(orr__input *input);
void orr__input_destroy(orr__input *input);

/// Queues an event from a device or an injection. A replay, which holds both, shuts them out.
void orr__input_feed(orr_app *app, orr__event event);

/// Begins a tick: forgets the last one's edges, and takes its events from the queue.
void orr__input_take(orr_app *app);

/// A key on one player's pad, from 1, or on any for zero.
orr__switch orr__input_key(const orr__input *input, orr_key key, int player);

/// How far it is down, after the dead zone.
float orr__input_depth(const orr__input *input, orr_key key, int player);

/// Brings the actions up to date, after a key went down or up.
void orr__actions_update(orr__input *input);

#endif
