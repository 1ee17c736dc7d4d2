#include "app/offscreen.h"

#include "core/memory.h"

#include <orrery/error.h>

#ifdef __linux__

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

struct orr__offscreen {
    EGLDisplay display;
    EGLContext context;
};

static bool open_context(orr__offscreen *offscreen, EGLenum platform, void *device) {
    // clang-format off
    static const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE,
    };
    // clang-format on
    EGLDisplay display = eglGetPlatformDisplay(platform, device, NULL);
    if (!display || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    offscreen->display = display;
    offscreen->context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    return offscreen->context != EGL_NO_CONTEXT;
}

/// Drivers other than Mesa have no surfaceless platform, but list their devices.
static bool open_any_device(orr__offscreen *offscreen) {
    PFNEGLQUERYDEVICESEXTPROC query =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[8];
    EGLint count = 0;
    if (!query || !query((EGLint)ORR_COUNT_OF(devices), devices, &count)) return false;
    for (EGLint i = 0; i < count; i++) {
        if (open_context(offscreen, EGL_PLATFORM_DEVICE_EXT, devices[i])) return true;
    }
    return false;
}

orr__offscreen *orr__offscreen_create(void) {
    orr__offscreen *offscreen = orr__alloc(1, sizeof *offscreen);
    if (!offscreen) return NULL;
    if (open_context(offscreen, EGL_PLATFORM_SURFACELESS_MESA, NULL)) return offscreen;
    if (open_any_device(offscreen)) return offscreen;
    orr_error_report("cannot draw offscreen: no EGL driver offers OpenGL 3.3 "
                     "(on Debian and Ubuntu, install libegl-mesa0 and libgl1-mesa-dri)");
    orr__free(offscreen);
    return NULL;
}

void orr__offscreen_destroy(orr__offscreen *offscreen) {
    if (!offscreen) return;
    if (eglGetCurrentContext() == offscreen->context) orr__offscreen_unbind();
    // The display stays open: every app in the process shares it, and EGL does not count them.
    eglDestroyContext(offscreen->display, offscreen->context);
    orr__free(offscreen);
}

bool orr__offscreen_bind(orr__offscreen *offscreen) {
    if (eglGetCurrentContext() == offscreen->context) return true;
    return eglBindAPI(EGL_OPENGL_API) &&
           eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context);
}

void orr__offscreen_unbind(void) {
    if (eglGetCurrentContext() == EGL_NO_CONTEXT) return;
    eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

const void *orr__offscreen_current(void) {
    return eglGetCurrentContext();
}

orr__gl_function orr__offscreen_function(const char *name) {
    return eglGetProcAddress(name);
}

#else

#include "app/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/// Elsewhere the context is a hidden window's. Pictures go to a framebuffer of the renderer's own.
struct orr__offscreen {
    GLFWwindow *window;
};

orr__offscreen *orr__offscreen_create(void) {
    orr__offscreen *offscreen = orr__alloc(1, sizeof *offscreen);
    if (!offscreen) return NULL;
    offscreen->window = orr__window_create_hidden();
    if (offscreen->window) return offscreen;
    orr__free(offscreen);
    return NULL;
}

void orr__offscreen_destroy(orr__offscreen *offscreen) {
    if (!offscreen) return;
    glfwDestroyWindow(offscreen->window);
    orr__free(offscreen);
}

bool orr__offscreen_bind(orr__offscreen *offscreen) {
    if (glfwGetCurrentContext() != offscreen->window) glfwMakeContextCurrent(offscreen->window);
    return glfwGetCurrentContext() == offscreen->window;
}

// GLFW knows of both kinds of context here, so neither has to make way for the other.
void orr__offscreen_unbind(void) {
}

const void *orr__offscreen_current(void) {
    return NULL;
}

orr__gl_function orr__offscreen_function(const char *name) {
    return orr__window_function(name);
}

#endif
