// The parts of <orrery/effect.h> that need an app's GL context.
#ifndef ORR_APP_EFFECTS_H
#define ORR_APP_EFFECTS_H

#include <orrery/effect.h>

/// Compiles a shader's file again. On failure, which is reported, it stays as it was.
bool orr__shader_reload(orr_app *app, orr_shader shader);

#endif
