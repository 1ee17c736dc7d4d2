#include "app/window.h"

#include "app/offscreen.h"
#include "app/system.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static bool report_glfw(const char *problem) {
    const char *cause = NULL;
    int code = glfwGetError(&cause);
    if (code == GLFW_VERSION_UNAVAILABLE || code == GLFW_API_UNAVAILABLE) {
        problem = "the graphics driver does not offer OpenGL 3.3";
    }
    return orr_error_report("cannot open a window: %s (%s)", problem, cause ? cause : "no cause");
}

static double shortest_refresh_time(void) {
    int count = 0;
    int rate = ORR_TICKS_PER_SECOND;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode) rate = ORR_MAX(rate, mode->refreshRate);
    }
    return 1.0 / rate;
}

// Sizes are taken from the events, and not asked for. A window manager may announce one before it
// holds, and GLFW then stays silent when it does.
static void on_size(GLFWwindow *handle, int width, int height) {
    orr_app *app = glfwGetWindowUserPointer(handle);
    app->window->width = width;
    app->window->height = height;
    orr__devices_locate_pointer(app);
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height) {
    orr_app *app = glfwGetWindowUserPointer(handle);
    orr__app_set_target(app, width, height);
    orr__devices_locate_pointer(app);
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    ((orr_app *)glfwGetWindowUserPointer(handle))->window->minimised = minimised;
}

static void on_close(GLFWwindow *handle) {
    orr_app_quit(glfwGetWindowUserPointer(handle));
}

static GLFWwindow *create_handle(int width, int height, const char *title, bool visible) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_VISIBLE, visible);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    return glfwCreateWindow(width, height, title, NULL, NULL);
}

#ifndef __linux__
GLFWwindow *orr__window_create_hidden(void) {
    GLFWwindow *handle = glfwInit() ? create_handle(1, 1, "", false) : NULL;
    if (!handle) report_glfw("drawing offscreen needs a hidden one");
    return handle;
}
#endif

bool orr__window_open(orr_app *app) {
    // GLFW is started as often as asked and never stopped, since other apps may be using it.
    if (!glfwInit()) return report_glfw("there is no display; --headless runs without one");
    orr__window *window = app->window = orr__alloc(1, sizeof *window);
    if (!window) return false;
    orr__offscreen_unbind();
    const orr_app_desc *desc = &app->desc;
    window->handle = create_handle(desc->window_width, desc->window_height, desc->title, true);
    if (!window->handle) return report_glfw("the system refused");
    if (!orr__window_bind(window)) return report_glfw("its context cannot be used");
    glfwSwapInterval(app->desc.no_vsync ? 0 : 1);
    window->refresh_time = shortest_refresh_time();

    glfwSetWindowUserPointer(window->handle, app);
    glfwSetWindowSizeCallback(window->handle, on_size);
    glfwSetFramebufferSizeCallback(window->handle, on_framebuffer_size);
    glfwSetWindowIconifyCallback(window->handle, on_minimise);
    glfwSetWindowCloseCallback(window->handle, on_close);
    orr__devices_listen(app);
    orr_app_set_fullscreen(app, app->desc.fullscreen);

    int width = 0;
    int height = 0;
    glfwGetWindowSize(window->handle, &window->width, &window->height);
    glfwGetFramebufferSize(window->handle, &width, &height);
    orr__app_set_target(app, width, height);
    return true;
}

void orr__window_close(orr__window *window) {
    if (!window) return;
    if (window->handle) glfwDestroyWindow(window->handle);
    orr__free(window);
}

bool orr__window_bind(orr__window *window) {
    // GLFW remembers its own context, and does not notice an offscreen one taking its place.
    bool current = glfwGetCurrentContext() == window->handle;
    if (current && orr__offscreen_current() == window->egl_context) return true;
    orr__offscreen_unbind();
    glfwMakeContextCurrent(window->handle);
    window->egl_context = orr__offscreen_current();
    return glfwGetCurrentContext() == window->handle;
}

void orr__window_unbind(void) {
    glfwMakeContextCurrent(NULL);
}

orr__gl_function orr__window_function(const char *name) {
    return glfwGetProcAddress(name);
}

double orr__window_poll(orr_app *app) {
    glfwPollEvents();
    orr__devices_poll_pads(app);
    double before = app->window->polled_at;
    app->window->polled_at = orr__clock();
    return before > 0 ? app->window->polled_at - before : 0;
}

void orr__window_show(orr_app *app) {
    orr__window *window = app->window;
    double least = 1.0 / ORR_TICKS_PER_SECOND;
    if (orr__app_visible(app) && orr__window_bind(window)) {
        glfwSwapBuffers(window->handle);
        // Drivers may ignore vsync, or drop it for a covered window. The margin keeps this wait
        // out of the way of one that works.
        least = app->desc.no_vsync ? 0 : 0.9 * window->refresh_time;
    }
    orr__sleep(window->shown_at + least - orr__clock());
    window->shown_at = orr__clock();
}

void orr__window_resize(orr_app *app, int width, int height) {
    orr__window *window = app->window;
    if (glfwGetWindowMonitor(window->handle)) {
        window->windowed.width = width;
        window->windowed.height = height;
        return;
    }
    glfwSetWindowSize(window->handle, width, height);
}

/// The monitor under the middle of the window, else the primary one.
static GLFWmonitor *monitor_under(orr_area window) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int x = 0;
        int y = 0;
        glfwGetMonitorPos(monitors[i], &x, &y);
        x = window.x + window.width / 2 - x;
        y = window.y + window.height / 2 - y;
        if (mode && x >= 0 && x < mode->width && y >= 0 && y < mode->height) return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

static void fill_monitor(orr__window *window) {
    orr_area *place = &window->windowed;
    glfwGetWindowPos(window->handle, &place->x, &place->y);
    glfwGetWindowSize(window->handle, &place->width, &place->height);
    GLFWmonitor *monitor = monitor_under(*place);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode) {
        orr_error_report("orr_app_set_fullscreen: there is no monitor");
        return;
    }
    glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                         mode->refreshRate);
}

bool orr_app_fullscreen(const orr_app *app) {
    return ORR_CHECK_POINTER(app) && app->desc.fullscreen;
}

void orr_app_set_fullscreen(orr_app *app, bool fullscreen) {
    if (!ORR_CHECK_POINTER(app)) return;
    // Kept even with no window, so that a game's menu replays alike with and without one.
    app->desc.fullscreen = fullscreen;
    orr__window *window = app->window;
    if (!window || fullscreen == (glfwGetWindowMonitor(window->handle) != NULL)) return;
    if (fullscreen) {
        fill_monitor(window);
    } else {
        orr_area place = window->windowed;
        glfwSetWindowMonitor(window->handle, NULL, place.x, place.y, place.width, place.height,
                             GLFW_DONT_CARE);
    }
}

void orr_pointer_set_visible(orr_app *app, bool visible) {
    if (!ORR_CHECK_POINTER(app) || !app->window) return;
    app->window->cursor_hidden = !visible;
    glfwSetInputMode(app->window->handle, GLFW_CURSOR,
                     visible ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
}
