// Making a real pad takes /dev/uinput, so the two functions here stand in front of GLFW's.
#include "app/desktop.h"

static struct {
    bool plugged;
    GLFWgamepadstate state;
} pads[GLFW_JOYSTICK_LAST + 1];

int glfwJoystickIsGamepad(int jid) {
    return pads[jid].plugged;
}

int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    *state = pads[jid].state;
    return pads[jid].plugged;
}

static GLFWgamepadstate *plug(int joystick) {
    pads[joystick].plugged = true;
    pads[joystick].state = (GLFWgamepadstate){.axes = {0, 0, 0, 0, -1, -1}};
    return &pads[joystick].state;
}

static orr_app *begin(void) {
    memset(pads, 0, sizeof pads);
    return window_app((orr_app_desc){.width = 50, .height = 50});
}

TEST(a_pad_keeps_its_place_as_others_come_and_go) {
    orr_app *app = begin();
    orr_action_bind(app, "second", &(orr_binding){{ORR_PAD_X}, .player = 2});
    assert_false(orr_pad_connected(app, 0));
    plug(7)->buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = GLFW_PRESS;
    run_a_tick(app);
    plug(3)->buttons[GLFW_GAMEPAD_BUTTON_X] = GLFW_PRESS;
    run_a_tick(app);
    assert_true(orr_key_held(app, ORR_PAD_LEFT) && orr_action_held(app, "second"));

    pads[7].plugged = false;
    run_a_tick(app);
    assert_false(orr_pad_connected(app, 0) || orr_key_held(app, ORR_PAD_LEFT));
    assert_true(orr_pad_connected(app, 1) && orr_action_held(app, "second"));

    for (int joystick = 8; joystick <= GLFW_JOYSTICK_LAST; joystick++) plug(joystick);
    run_a_tick(app);
    for (int pad = 0; pad < ORR_MAX_PADS; pad++) assert_true(orr_pad_connected(app, pad));
    assert_true(orr_action_held(app, "second"));
}

TEST(sticks_and_triggers_are_read_and_a_missing_trigger_is_at_rest) {
    orr_app *app = begin();
    GLFWgamepadstate *state = plug(0);
    state->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.6f;
    state->axes[GLFW_GAMEPAD_AXIS_RIGHT_Y] = -1;
    state->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
    run_a_tick(app);
    CHECK_NEAR(orr_key_axis(app, ORR_LEFT_STICK_LEFT, ORR_LEFT_STICK_RIGHT), 0.5, 1e-6);
    CHECK_NEAR(orr_key_axis(app, ORR_RIGHT_STICK_UP, ORR_RIGHT_STICK_DOWN), -1, 1e-6);
    assert_false(orr_key_held(app, ORR_PAD_LEFT_TRIGGER) ||
                 orr_key_held(app, ORR_PAD_RIGHT_TRIGGER));
    state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = 0;
    run_a_tick(app);
    assert_true(orr_key_held(app, ORR_PAD_LEFT_TRIGGER));
}

TEST(a_window_without_focus_does_not_hear_the_pad) {
    orr_app *app = begin();
    plug(0)->buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    RUN_UNTIL(app, orr_key_held(app, ORR_PAD_A));
    window_app((orr_app_desc){.width = 50, .height = 50});
    RUN_UNTIL(app, !orr_key_held(app, ORR_PAD_A));
    assert_true(orr_pad_connected(app, 0));
}
