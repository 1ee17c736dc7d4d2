// The GLFW window, and the devices that reach the app through it.
#ifndef ORR_APP_WINDOW_H
#define ORR_APP_WINDOW_H

#include "app/app.h"

/// A gamepad at one of the app's places, and what the app was last told of it.
typedef struct orr__pad {
    bool plugged;
    int joystick;
    bool has_trigger[2];
    float depths[ORR_KEY_COUNT];
} orr__pad;

typedef struct orr__window {
    struct GLFWwindow *handle;
    const void *egl_context; ///< If GLFW made its context through EGL.
    int width, height;       ///< In the window's own units, as the cursor is.
    orr_area windowed;       ///< Its place before it went fullscreen.
    bool minimised, unfocused;
    bool hovered, cursor_hidden;
    double cursor_x, cursor_y;
    orr__pad pads[ORR_MAX_PADS];

    double polled_at, shown_at; ///< In seconds; zero before the first frame.
    double refresh_time;        ///< Of the fastest monitor.
} orr__window;

/// Gives the app its `window`, and its target's size.
bool orr__window_open(orr_app *app);

/// NULL is ignored.
void orr__window_close(orr__window *window);

/// Makes the context current.
bool orr__window_bind(orr__window *window);

/// Lets go of this thread's window context, if it has one.
void orr__window_unbind(void);

/// For its context alone, where there is no EGL. NULL after a report.
struct GLFWwindow *orr__window_create_hidden(void);

orr__gl_function orr__window_function(const char *name);

/// Feeds the app what its devices did, and returns the seconds since the call before.
double orr__window_poll(orr_app *app);

/// Shows the picture, and waits until the next one is worth drawing.
void orr__window_show(orr_app *app);

void orr__window_resize(orr_app *app, int width, int height);

/// Sends the window's keyboard and mouse to the app.
void orr__devices_listen(orr_app *app);

/// Tells the app where the cursor now lies on the logical screen.
void orr__devices_locate_pointer(orr_app *app);

void orr__devices_poll_pads(orr_app *app);

#endif
