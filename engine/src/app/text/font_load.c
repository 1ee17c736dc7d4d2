#include "core/check.h"

#include <orrery/app.h>
#include <orrery/text.h>

orr_font orr_font_load(orr_app *app, const char *path) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(path)) return (orr_font){0};
    return orr_font_open(orr_app_scene(app), &(orr_font_desc){.path = path});
}
