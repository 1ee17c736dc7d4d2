// A private X server with a window manager, for tests of the real window.
#ifndef TESTS_APP_DESKTOP_H
#define TESTS_APP_DESKTOP_H

#include "app/apps.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

enum { SCREEN_WIDTH = 1800, SCREEN_HEIGHT = 1300 };

/// Starts the server if it is not running, and points DISPLAY at it. It ends with this process.
/// The test is skipped if Xvfb, openbox or xdotool is not installed.
void use_desktop(void);

/// Waits for the focus to reach an app that has just opened, whose window is then the latest.
void await_focus(orr_app *app);

/// A focused window on that desktop, with its data folder at `test_path("data")`.
orr_app *window_app(orr_app_desc desc);

/// Runs xdotool with these arguments and waits for it.
void xdotool(const char *format, ...) ORR_PRINTF(1, 2);

/// Moves the mouse to a pixel of the latest window.
void move_mouse(int x, int y);

/// Turns the loop until the condition holds, and fails if that takes some ten seconds.
#define RUN_UNTIL(app, condition)                                                                  \
    for (int frames = 0; !(condition); frames++) {                                                 \
        if (frames == 600) fail_msg("never true: %s", #condition);                                 \
        orr_app_frame(app);                                                                        \
    }

/// Turns the loop until it has run at least one tick.
void run_a_tick(orr_app *app);

/// Whether the server's screen, where the latest window lies, is exactly this picture.
bool window_shows(picture expected);

/// The GLFW function that a test's own function of the same name stands in front of.
void (*real_glfw(const char *name))(void);

#endif
