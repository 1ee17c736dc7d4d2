/// Tweens and timers. Each belongs to a node: it runs at that node's time scale, and dies with it.
#ifndef ORRERY_TWEEN_H
#define ORRERY_TWEEN_H

#include <orrery/node.h>

ORR_BEGIN

/// A running tween or timer. Calls on one that is null or has ended do nothing, unreported.
typedef struct orr_tween {
    uint32_t index, generation;
} orr_tween;

/// The shape of a tween's progress.
typedef enum orr_ease {
    // clang-format off
    ORR_EASE_LINEAR,
    ORR_EASE_SINE_IN, ORR_EASE_SINE_OUT, ORR_EASE_SINE_IN_OUT,
    ORR_EASE_QUAD_IN, ORR_EASE_QUAD_OUT, ORR_EASE_QUAD_IN_OUT,
    ORR_EASE_CUBIC_IN, ORR_EASE_CUBIC_OUT, ORR_EASE_CUBIC_IN_OUT,
    ORR_EASE_QUART_IN, ORR_EASE_QUART_OUT, ORR_EASE_QUART_IN_OUT,
    ORR_EASE_QUINT_IN, ORR_EASE_QUINT_OUT, ORR_EASE_QUINT_IN_OUT,
    ORR_EASE_EXPO_IN, ORR_EASE_EXPO_OUT, ORR_EASE_EXPO_IN_OUT,
    ORR_EASE_CIRCLE_IN, ORR_EASE_CIRCLE_OUT, ORR_EASE_CIRCLE_IN_OUT,
    ORR_EASE_BACK_IN, ORR_EASE_BACK_OUT, ORR_EASE_BACK_IN_OUT,
    ORR_EASE_ELASTIC_IN, ORR_EASE_ELASTIC_OUT, ORR_EASE_ELASTIC_IN_OUT,
    ORR_EASE_BOUNCE_IN, ORR_EASE_BOUNCE_OUT, ORR_EASE_BOUNCE_IN_OUT,
    // clang-format on
} orr_ease;

/// How a tween runs, from the value that it finds when it starts. Starting one takes over from
/// any other that is changing the same value.
typedef struct orr_tween_desc {
    orr_ease ease;
    float delay;
    orr_tween after; ///< Waits for this one to end, which makes a sequence.
    int repeat;      ///< Passes in all, or `ORR_REPEAT_FOREVER`; one if zero.
    bool yoyo;       ///< Each pass goes there and back, taking `seconds` each way.
    bool destroy_at_end;
    orr_node_fn *on_complete;
    void *user;
} orr_tween_desc;

/// Glides the position to `to`. Here and below, `desc` may be NULL.
orr_tween orr_tween_position(orr_node node, orr_vec2 to, float seconds, const orr_tween_desc *desc);

/// Turns the rotation to `to`, literally: it can go round several times.
orr_tween orr_tween_rotation(orr_node node, float to, float seconds, const orr_tween_desc *desc);

/// Stretches the scale to `to`.
orr_tween orr_tween_scale(orr_node node, orr_vec2 to, float seconds, const orr_tween_desc *desc);

/// Fades the alpha to `to`.
orr_tween orr_tween_alpha(orr_node node, float to, float seconds, const orr_tween_desc *desc);

/// Shifts the tint to `to`.
orr_tween orr_tween_tint(orr_node node, orr_color to, float seconds, const orr_tween_desc *desc);

/// Changes any float that lasts as long as the tween, such as one in the node's data.
orr_tween orr_tween_float(orr_node node, float *value, float to, float seconds,
                          const orr_tween_desc *desc);

/// Calls back once, after `seconds`.
orr_tween orr_timer_after(orr_node node, float seconds, orr_node_fn *callback, void *user);

/// Calls back every `seconds`, without drifting.
orr_tween orr_timer_every(orr_node node, float seconds, orr_node_fn *callback, void *user);

/// Whether it is still waiting or running.
bool orr_tween_alive(orr_tween tween);

/// Ends it where it is, with those that wait for it, and calls nothing back.
void orr_tween_cancel(orr_tween tween);

/// The eased value of a progress from 0 to 1.
float orr_ease_value(orr_ease ease, float t);

ORR_END

#endif
