// A GL context with no window to see. On Linux it comes from EGL, and needs no display.
#ifndef ORR_APP_OFFSCREEN_H
#define ORR_APP_OFFSCREEN_H

#include "render/renderer.h"

typedef struct orr__offscreen orr__offscreen;

/// NULL on failure.
orr__offscreen *orr__offscreen_create(void);

/// NULL is ignored.
void orr__offscreen_destroy(orr__offscreen *offscreen);

/// Makes the context current. It fails, with no report, while a window's GLX context is.
bool orr__offscreen_bind(orr__offscreen *offscreen);

/// Lets go of this thread's EGL context, if it has one.
void orr__offscreen_unbind(void);

/// This thread's EGL context, whoever made it, or NULL.
const void *orr__offscreen_current(void);

orr__gl_function orr__offscreen_function(const char *name);

#endif
