// Short ways to load a file into an app's scene.
#include "app/app.h"

orr_image orr_image_load(orr_app *app, const char *path) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(path)) return (orr_image){0};
    return orr_image_open(app->scene, &(orr_image_desc){.path = path});
}

orr_atlas orr_atlas_load(orr_app *app, const char *path) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(path)) return (orr_atlas){0};
    return orr_atlas_open(app->scene, &(orr_atlas_desc){.path = path});
}
