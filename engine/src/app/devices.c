// Turns GLFW's keyboard, mouse and gamepads into events.
#include "app/window.h"

#include <stdlib.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/// Runs of keys that GLFW numbers in the same order as `orr_key` does.
static const struct {
    int first, last;
    orr_key key;
} key_runs[] = {
    {GLFW_KEY_A, GLFW_KEY_Z, ORR_KEY_A},
    {GLFW_KEY_0, GLFW_KEY_9, ORR_KEY_0},
    {GLFW_KEY_F1, GLFW_KEY_F12, ORR_KEY_F1},
    {GLFW_KEY_LEFT, GLFW_KEY_LEFT, ORR_KEY_LEFT},
    {GLFW_KEY_RIGHT, GLFW_KEY_RIGHT, ORR_KEY_RIGHT},
    {GLFW_KEY_UP, GLFW_KEY_UP, ORR_KEY_UP},
    {GLFW_KEY_DOWN, GLFW_KEY_DOWN, ORR_KEY_DOWN},
    {GLFW_KEY_SPACE, GLFW_KEY_SPACE, ORR_KEY_SPACE},
    {GLFW_KEY_ENTER, GLFW_KEY_ENTER, ORR_KEY_ENTER},
    {GLFW_KEY_ESCAPE, GLFW_KEY_ESCAPE, ORR_KEY_ESCAPE},
    {GLFW_KEY_TAB, GLFW_KEY_DELETE, ORR_KEY_TAB},
    {GLFW_KEY_HOME, GLFW_KEY_END, ORR_KEY_HOME},
    {GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN, ORR_KEY_PAGE_UP},
    {GLFW_KEY_MINUS, GLFW_KEY_MINUS, ORR_KEY_MINUS},
    {GLFW_KEY_EQUAL, GLFW_KEY_EQUAL, ORR_KEY_EQUAL},
    {GLFW_KEY_LEFT_BRACKET, GLFW_KEY_LEFT_BRACKET, ORR_KEY_LEFT_BRACKET},
    {GLFW_KEY_RIGHT_BRACKET, GLFW_KEY_RIGHT_BRACKET, ORR_KEY_RIGHT_BRACKET},
    {GLFW_KEY_BACKSLASH, GLFW_KEY_BACKSLASH, ORR_KEY_BACKSLASH},
    {GLFW_KEY_SEMICOLON, GLFW_KEY_SEMICOLON, ORR_KEY_SEMICOLON},
    {GLFW_KEY_APOSTROPHE, GLFW_KEY_APOSTROPHE, ORR_KEY_APOSTROPHE},
    {GLFW_KEY_GRAVE_ACCENT, GLFW_KEY_GRAVE_ACCENT, ORR_KEY_GRAVE},
    {GLFW_KEY_COMMA, GLFW_KEY_COMMA, ORR_KEY_COMMA},
    {GLFW_KEY_PERIOD, GLFW_KEY_SLASH, ORR_KEY_PERIOD},
    {GLFW_KEY_CAPS_LOCK, GLFW_KEY_CAPS_LOCK, ORR_KEY_CAPS_LOCK},
    {GLFW_KEY_PAUSE, GLFW_KEY_PAUSE, ORR_KEY_PAUSE},
    {GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SUPER, ORR_KEY_LEFT_SHIFT},
    {GLFW_KEY_KP_0, GLFW_KEY_KP_ENTER, ORR_KEYPAD_0},
};

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    if (action == GLFW_REPEAT) return;
    for (size_t i = 0; i < ORR_COUNT_OF(key_runs); i++) {
        if (key < key_runs[i].first || key > key_runs[i].last) continue;
        orr_key ours = (orr_key)((int)key_runs[i].key + key - key_runs[i].first);
        orr_key_inject(glfwGetWindowUserPointer(handle), ours, action == GLFW_PRESS);
    }
}

static void on_character(GLFWwindow *handle, unsigned code) {
    static const unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char text[5] = {0};
    for (int i = tail; i > 0; i--, code >>= 6) text[i] = (char)(0x80 | (code & 0x3F));
    text[0] = (char)(leads[tail] | code);
    orr_key_inject_text(glfwGetWindowUserPointer(handle), text);
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
    orr_key key = (orr_key)(ORR_MOUSE_LEFT + button);
    orr_key_inject(glfwGetWindowUserPointer(handle), key, action == GLFW_PRESS);
}

static void on_wheel(GLFWwindow *handle, double x, double y) {
    // GLFW counts a tilt to the left as positive.
    orr_pointer_inject_wheel(glfwGetWindowUserPointer(handle), (orr_vec2){(float)-x, (float)y});
}

static void feed_cursor(orr_app *app) {
    const orr__window *window = app->window;
    if (window->width <= 0 || window->height <= 0 || !orr__app_visible(app)) return;
    // The cursor is in the window's units, which need not be the target's pixels.
    orr_area viewport = orr__app_viewport(app);
    double x = (window->cursor_x * app->width / window->width - viewport.x) / viewport.width;
    double y = (window->cursor_y * app->height / window->height - viewport.y) / viewport.height;
    orr_vec2 view = app->scene->view_size;
    orr_pointer_inject(app, (orr_vec2){(float)(x * (double)view.x), (float)(y * (double)view.y)});
}

void orr__devices_locate_pointer(orr_app *app) {
    if (app->window->hovered) feed_cursor(app);
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    orr_app *app = glfwGetWindowUserPointer(handle);
    app->window->cursor_x = x;
    app->window->cursor_y = y;
    feed_cursor(app);
}

static void on_hover(GLFWwindow *handle, int hovered) {
    orr_app *app = glfwGetWindowUserPointer(handle);
    app->window->hovered = hovered;
    if (!hovered) orr__input_feed(app, (orr__event){.type = ORR_EVENT_POINTER_GONE});
}

/// GLFW itself releases the keys and buttons of a window that loses focus, but not the pads.
static void on_focus(GLFWwindow *handle, int focused) {
    ((orr_app *)glfwGetWindowUserPointer(handle))->window->unfocused = !focused;
}

void orr__devices_listen(orr_app *app) {
    GLFWwindow *handle = app->window->handle;
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetCursorEnterCallback(handle, on_hover);
    glfwSetWindowFocusCallback(handle, on_focus);

    // Steam and the mapping tools describe pads newer than GLFW through this variable.
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    if (mappings) glfwUpdateGamepadMappings(mappings);
}

static void read_depths(orr__pad *pad, const GLFWgamepadstate *state, float *depths) {
    for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; i++) depths[ORR_PAD_A + i] = state->buttons[i];
    for (int i = 0; i <= GLFW_GAMEPAD_AXIS_RIGHT_Y; i++) {
        depths[ORR_LEFT_STICK_LEFT + 2 * i] = orr__max(-state->axes[i], 0);
        depths[ORR_LEFT_STICK_RIGHT + 2 * i] = orr__max(state->axes[i], 0);
    }
    for (int i = 0; i < 2; i++) {
        // A trigger rests at -1, but a missing one reads 0 for ever, which would be half way down.
        float axis = state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + i];
        pad->has_trigger[i] |= axis != 0;
        depths[ORR_PAD_LEFT_TRIGGER + i] = pad->has_trigger[i] ? (axis + 1) / 2 : 0;
    }
}

static void poll_pad(orr_app *app, int place) {
    orr__pad *pad = &app->window->pads[place];
    GLFWgamepadstate state;
    if (!glfwGetGamepadState(pad->joystick, &state)) {
        *pad = (orr__pad){0};
        orr_pad_inject_connected(app, place, false);
        return;
    }
    float depths[ORR_KEY_COUNT] = {0};
    if (!app->window->unfocused) read_depths(pad, &state, depths);
    for (int key = ORR_PAD_A; key < ORR_KEY_COUNT; key++) {
        if (depths[key] != pad->depths[key]) orr_pad_inject(app, place, (orr_key)key, depths[key]);
        pad->depths[key] = depths[key];
    }
}

/// A new pad takes the first free place, so that no player's pad moves when another's comes or
/// goes.
static void seat(orr_app *app, int joystick) {
    orr__pad *pads = app->window->pads;
    int vacant = -1;
    for (int place = ORR_MAX_PADS - 1; place >= 0; place--) {
        if (pads[place].plugged && pads[place].joystick == joystick) return;
        if (!pads[place].plugged) vacant = place;
    }
    if (vacant < 0) return;
    pads[vacant] = (orr__pad){.plugged = true, .joystick = joystick};
    orr_pad_inject_connected(app, vacant, true);
}

void orr__devices_poll_pads(orr_app *app) {
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        if (glfwJoystickIsGamepad(joystick)) seat(app, joystick);
    }
    for (int place = 0; place < ORR_MAX_PADS; place++) {
        if (app->window->pads[place].plugged) poll_pad(app, place);
    }
}
