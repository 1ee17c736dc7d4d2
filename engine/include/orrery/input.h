/// Keyboard, mouse and gamepads, as of the current tick. Each press is seen by exactly one tick; a
/// tap shorter than a tick is both pressed and released in it, and not held. Losing focus releases
/// everything.
#ifndef ORRERY_INPUT_H
#define ORRERY_INPUT_H

#include <orrery/math.h>

ORR_BEGIN

/// Anything that can be held down. Keys are named by their place on a US keyboard.
typedef enum orr_key {
    // clang-format off
    ORR_KEY_NONE,
    ORR_KEY_A, ORR_KEY_B, ORR_KEY_C, ORR_KEY_D, ORR_KEY_E, ORR_KEY_F, ORR_KEY_G, ORR_KEY_H,
    ORR_KEY_I, ORR_KEY_J, ORR_KEY_K, ORR_KEY_L, ORR_KEY_M, ORR_KEY_N, ORR_KEY_O, ORR_KEY_P,
    ORR_KEY_Q, ORR_KEY_R, ORR_KEY_S, ORR_KEY_T, ORR_KEY_U, ORR_KEY_V, ORR_KEY_W, ORR_KEY_X,
    ORR_KEY_Y, ORR_KEY_Z,
    ORR_KEY_0, ORR_KEY_1, ORR_KEY_2, ORR_KEY_3, ORR_KEY_4, ORR_KEY_5, ORR_KEY_6, ORR_KEY_7,
    ORR_KEY_8, ORR_KEY_9,
    ORR_KEY_F1, ORR_KEY_F2, ORR_KEY_F3, ORR_KEY_F4, ORR_KEY_F5, ORR_KEY_F6, ORR_KEY_F7,
    ORR_KEY_F8, ORR_KEY_F9, ORR_KEY_F10, ORR_KEY_F11, ORR_KEY_F12,
    ORR_KEY_LEFT, ORR_KEY_RIGHT, ORR_KEY_UP, ORR_KEY_DOWN,
    ORR_KEY_SPACE, ORR_KEY_ENTER, ORR_KEY_ESCAPE, ORR_KEY_TAB, ORR_KEY_BACKSPACE,
    ORR_KEY_INSERT, ORR_KEY_DELETE, ORR_KEY_HOME, ORR_KEY_END, ORR_KEY_PAGE_UP, ORR_KEY_PAGE_DOWN,
    ORR_KEY_MINUS, ORR_KEY_EQUAL, ORR_KEY_LEFT_BRACKET, ORR_KEY_RIGHT_BRACKET, ORR_KEY_BACKSLASH,
    ORR_KEY_SEMICOLON, ORR_KEY_APOSTROPHE, ORR_KEY_GRAVE, ORR_KEY_COMMA, ORR_KEY_PERIOD,
    ORR_KEY_SLASH, ORR_KEY_CAPS_LOCK, ORR_KEY_PAUSE,
    ORR_KEY_LEFT_SHIFT, ORR_KEY_LEFT_CONTROL, ORR_KEY_LEFT_ALT, ORR_KEY_LEFT_SUPER,
    ORR_KEY_RIGHT_SHIFT, ORR_KEY_RIGHT_CONTROL, ORR_KEY_RIGHT_ALT, ORR_KEY_RIGHT_SUPER,
    ORR_KEYPAD_0, ORR_KEYPAD_1, ORR_KEYPAD_2, ORR_KEYPAD_3, ORR_KEYPAD_4, ORR_KEYPAD_5,
    ORR_KEYPAD_6, ORR_KEYPAD_7, ORR_KEYPAD_8, ORR_KEYPAD_9, ORR_KEYPAD_DECIMAL, ORR_KEYPAD_DIVIDE,
    ORR_KEYPAD_MULTIPLY, ORR_KEYPAD_SUBTRACT, ORR_KEYPAD_ADD, ORR_KEYPAD_ENTER,
    ORR_MOUSE_LEFT, ORR_MOUSE_RIGHT, ORR_MOUSE_MIDDLE,
    ORR_PAD_A, ORR_PAD_B, ORR_PAD_X, ORR_PAD_Y, ORR_PAD_LEFT_BUMPER, ORR_PAD_RIGHT_BUMPER,
    ORR_PAD_BACK, ORR_PAD_START, ORR_PAD_GUIDE, ORR_PAD_LEFT_THUMB, ORR_PAD_RIGHT_THUMB,
    ORR_PAD_UP, ORR_PAD_RIGHT, ORR_PAD_DOWN, ORR_PAD_LEFT,
    ORR_PAD_LEFT_TRIGGER, ORR_PAD_RIGHT_TRIGGER,
    ORR_LEFT_STICK_LEFT, ORR_LEFT_STICK_RIGHT, ORR_LEFT_STICK_UP, ORR_LEFT_STICK_DOWN,
    ORR_RIGHT_STICK_LEFT, ORR_RIGHT_STICK_RIGHT, ORR_RIGHT_STICK_UP, ORR_RIGHT_STICK_DOWN,
    ORR_KEY_COUNT
    // clang-format on
} orr_key;

/// How many gamepads are told apart.
#define ORR_MAX_PADS 4

/// Whether it is down. A pad's key counts on any pad, and a stick or trigger from half way.
bool orr_key_held(const orr_app *app, orr_key key);

/// Whether it went down since the tick before.
bool orr_key_pressed(const orr_app *app, orr_key key);

/// As `orr_key_pressed`, and true again while it stays down: after 0.4 s, and then 15 times a
/// second. It is for menus and text fields.
bool orr_key_repeated(const orr_app *app, orr_key key);

/// Whether it came up since the tick before.
bool orr_key_released(const orr_app *app, orr_key key);

/// From -1 to 1: how far `positive` is down, less how far `negative` is. Opposite keys cancel.
float orr_key_axis(const orr_app *app, orr_key negative, orr_key positive);

/// Some key that was pressed, or `ORR_KEY_NONE`: for "press any key" and for rebinding.
orr_key orr_key_any_pressed(const orr_app *app);

/// A name to show or to save, such as "Left Shift".
const char *orr_key_name(orr_key key);

/// The key with that name, or `ORR_KEY_NONE`.
orr_key orr_key_from_name(const char *name);

/// The pointer on the logical screen. In the `frame` callback it is newer than the latest tick.
orr_vec2 orr_pointer_global_position(const orr_app *app);

/// The pointer in world space. For a node's own space, see `orr_node_from_global`.
orr_vec2 orr_pointer_world_position(const orr_app *app);

/// How many notches the wheel turned since the tick before; y is positive away from the user,
/// and x to the right.
orr_vec2 orr_pointer_wheel(const orr_app *app);

/// Shows or hides the system's cursor over the window.
void orr_pointer_set_visible(orr_app *app, bool visible);

/// The UTF-8 that was typed since the tick before. It lasts for the tick.
const char *orr_key_text(const orr_app *app);

/// Whether a gamepad is plugged in at this place, from 0.
bool orr_pad_connected(const orr_app *app, int pad);

/// Sets how far a stick or trigger goes before it counts; 0.2 at first. A stick's zone is round.
void orr_pad_set_dead_zone(orr_app *app, float dead_zone);

/// The keys that do one thing.
typedef struct orr_binding {
    orr_key keys[6];
    int player; ///< From 1: only that player's pad counts. Zero takes any pad.
} orr_binding;

/// Names an action, or gives it other keys.
void orr_action_bind(orr_app *app, const char *action, const orr_binding *binding);

/// The keys of an action.
orr_binding orr_action_binding(const orr_app *app, const char *action);

/// Whether any of its keys is down. An action that was never bound is reported.
bool orr_action_held(const orr_app *app, const char *action);

/// Whether it began since the tick before.
bool orr_action_pressed(const orr_app *app, const char *action);

/// As `orr_key_repeated`, for an action.
bool orr_action_repeated(const orr_app *app, const char *action);

/// Whether it ended since the tick before.
bool orr_action_released(const orr_app *app, const char *action);

/// From 0 to 1: how far its furthest key, stick or trigger is down.
float orr_action_value(const orr_app *app, const char *action);

/// From -1 to 1: the value of `positive` less that of `negative`.
float orr_action_axis(const orr_app *app, const char *negative, const char *positive);

/// Presses or releases a key as a player would, for the next tick: for tests and autopilots.
/// A replay holds what was injected when it was recorded, and ignores these calls.
void orr_key_inject(orr_app *app, orr_key key, bool down);

/// Sets a pad's key, stick direction or trigger, from 0 to 1, before the dead zone. Above 0, it
/// plugs the pad in.
void orr_pad_inject(orr_app *app, int pad, orr_key key, float value);

/// Plugs a pad in or out.
void orr_pad_inject_connected(orr_app *app, int pad, bool connected);

/// Moves the pointer to a point of the logical screen.
void orr_pointer_inject(orr_app *app, orr_vec2 global_point);

/// Turns the wheel.
void orr_pointer_inject_wheel(orr_app *app, orr_vec2 notches);

/// Types UTF-8.
void orr_key_inject_text(orr_app *app, const char *text);

ORR_END

#endif
