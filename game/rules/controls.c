#include "rules/controls.h"

/// A notch of the wheel does as much as a key held for this many ticks.
static const float TICKS_PER_NOTCH = 5;

static const struct {
    const char *name;
    orr_binding binding;
} ACTIONS[] = {
    {"left", {.keys = {ORR_KEY_LEFT, ORR_KEY_A, ORR_PAD_LEFT, ORR_LEFT_STICK_LEFT}}},
    {"right", {.keys = {ORR_KEY_RIGHT, ORR_KEY_D, ORR_PAD_RIGHT, ORR_LEFT_STICK_RIGHT}}},
    {"up", {.keys = {ORR_KEY_UP, ORR_KEY_W, ORR_PAD_UP, ORR_LEFT_STICK_UP}}},
    {"down", {.keys = {ORR_KEY_DOWN, ORR_KEY_S, ORR_PAD_DOWN, ORR_LEFT_STICK_DOWN}}},
    // Not the stick: a thumb that turns the ship strays upwards.
    {"thrust", {.keys = {ORR_KEY_UP, ORR_KEY_W, ORR_PAD_UP, ORR_PAD_A, ORR_PAD_RIGHT_TRIGGER}}},
    {"fire", {.keys = {ORR_KEY_SPACE, ORR_MOUSE_RIGHT, ORR_PAD_X}}},
    {"choose", {.keys = {ORR_KEY_ENTER, ORR_KEYPAD_ENTER, ORR_KEY_SPACE, ORR_PAD_A}}},
    {"pause", {.keys = {ORR_KEY_ESCAPE, ORR_KEY_P, ORR_PAD_START}}},
    {"cancel", {.keys = {ORR_KEY_ESCAPE, ORR_KEY_P, ORR_PAD_START, ORR_PAD_B}}},
    {"leave", {.keys = {ORR_PAD_BACK}}},
    {"spin left", {.keys = {ORR_KEY_Q, ORR_PAD_LEFT_BUMPER}}},
    {"spin right", {.keys = {ORR_KEY_E, ORR_PAD_RIGHT_BUMPER}}},
    {"shrink", {.keys = {ORR_KEY_Z, ORR_PAD_LEFT_TRIGGER}}},
    {"grow", {.keys = {ORR_KEY_X, ORR_PAD_RIGHT_TRIGGER}}},
    {"narrow", {.keys = {ORR_KEY_C, ORR_PAD_B}}},
    {"widen", {.keys = {ORR_KEY_V, ORR_PAD_Y}}},
    {"scale by wheel", {.keys = {ORR_KEY_LEFT_SHIFT, ORR_KEY_RIGHT_SHIFT}}},
};

void controls_bind(orr_app *app) {
    for (size_t i = 0; i < sizeof ACTIONS / sizeof *ACTIONS; i++)
        orr_action_bind(app, ACTIONS[i].name, &ACTIONS[i].binding);
}

/// A tap that is shorter than a tick is never held, and still counts.
static bool used(const orr_app *app, const char *action) {
    return orr_action_held(app, action) || orr_action_pressed(app, action);
}

struct controls controls_read(const orr_app *app) {
    float wheel = orr_pointer_wheel(app).y * TICKS_PER_NOTCH;
    bool wheel_scales = orr_action_held(app, "scale by wheel");
    return (struct controls){
        .move = {orr_action_axis(app, "left", "right"), orr_action_axis(app, "up", "down")},
        .thrust = used(app, "thrust"),
        .fire = used(app, "fire"),
        .proceed = orr_action_pressed(app, "choose") || orr_key_pressed(app, ORR_MOUSE_LEFT),
        .pointer = orr_pointer_world_position(app),
        .seek = orr_key_held(app, ORR_MOUSE_LEFT),
        .spin = orr_action_axis(app, "spin left", "spin right") + (wheel_scales ? 0 : wheel),
        .grow = orr_action_axis(app, "shrink", "grow") + (wheel_scales ? wheel : 0),
        .widen = orr_action_axis(app, "narrow", "widen"),
        .swap = orr_action_pressed(app, "fire"),
    };
}

void controls_press(orr_app *app, struct controls wanted) {
    orr_key_inject(app, ORR_KEY_LEFT, wanted.move.x < 0);
    orr_key_inject(app, ORR_KEY_RIGHT, wanted.move.x > 0);
    orr_key_inject(app, ORR_KEY_UP, wanted.move.y < 0 || wanted.thrust);
    orr_key_inject(app, ORR_KEY_DOWN, wanted.move.y > 0);
    orr_key_inject(app, ORR_KEY_SPACE, wanted.fire || wanted.swap);
    orr_key_inject(app, ORR_KEY_ENTER, wanted.proceed);
    orr_key_inject(app, ORR_KEY_Q, wanted.spin < 0);
    orr_key_inject(app, ORR_KEY_E, wanted.spin > 0);
    if (orr_vec2_length(wanted.pointer) > 0)
        orr_pointer_inject(app, orr_node_to_global(orr_app_world(app), wanted.pointer));
}
