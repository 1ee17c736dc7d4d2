// Live reloading. Each asset remembers the stamp that its files had when they were last read.
#include "app/effects.h"
#include "app/inspector/state.h"
#include "core/file.h"
#include "scene/atlas/atlas.h"
#include "scene/shader.h"

#include <stdio.h>
#include <string.h>

#define SECONDS_BETWEEN_LOOKS 0.25

// One look costs at most this much, for images and again for the rest; the next goes on from there.
enum { LOOK_BUDGET = 4096, COST_OF_FILE = 64 };

// A file that is missing is being saved, or is gone; neither is news.
static bool changed(uint64_t *known, uint64_t stamp) {
    bool differs = stamp != 0 && stamp != *known;
    if (differs) *known = stamp;
    return differs;
}

static void tell(orr__watcher *watcher, const char *path, bool reloaded) {
    snprintf(watcher->subject, sizeof watcher->subject, "%s", orr__path_name(path));
    const char *cause = reloaded ? "" : orr_error_last();
    // The folder would leave no room for the cause.
    size_t folder = (size_t)(orr__path_name(path) - path);
    if (strncmp(cause, path, folder) == 0) cause += folder;
    snprintf(watcher->cause, sizeof watcher->cause, "%s", cause);
}

// Each of these gives the number of files that it looked at.

static int look_at_image(orr__watcher *watcher, orr_app *app, uint32_t slot) {
    orr__image *image = &app->scene->images.slots.items[slot];
    if (!image->path) return 0;
    if (changed(&image->file_stamp, orr__file_stamp(image->path)))
        tell(watcher, image->path, orr__image_reload(app->scene, slot));
    return 1;
}

static int look_at_atlas(orr__watcher *watcher, orr_app *app, orr__atlas *atlas) {
    if (changed(&atlas->file_stamp, orr__atlas_stamp(atlas))) {
        bool reloaded = orr__atlas_reload(app->scene, atlas);
        tell(watcher, atlas->data.files.items[0], reloaded);
    }
    return (int)(atlas->data.files.count + atlas->data.pages.count);
}

static int look_at_resource(orr__watcher *watcher, orr_app *app, uint32_t index) {
    orr__pool_entry entry = app->scene->resources.entries.items[index];
    if (entry.type == &orr__atlas_type) return look_at_atlas(watcher, app, entry.object);
    orr__shader *shader = entry.type == &orr__shader_type ? entry.object : NULL;
    if (!shader || !shader->path) return 0;
    orr_shader handle = {orr__handle_index(app->scene->id, index), entry.generation};
    if (changed(&shader->file_stamp, orr__file_stamp(shader->path)))
        tell(watcher, shader->path, orr__shader_reload(app, handle));
    return 1;
}

typedef int look_fn(orr__watcher *watcher, orr_app *app, uint32_t index);

static void sweep(orr__watcher *watcher, orr_app *app, look_fn *look, uint32_t *next,
                  uint32_t count) {
    for (int budget = LOOK_BUDGET; budget > 0 && *next < count; ++*next)
        budget -= 1 + COST_OF_FILE * look(watcher, app, *next);
    if (*next >= count) *next = 0;
}

void orr__watcher_advance(orr__watcher *watcher, orr_app *app, double seconds) {
    // An image of another size has other bounds, and no replay could repeat that.
    if (app->recording || app->replay) return;
    watcher->waited += seconds;
    if (watcher->waited < SECONDS_BETWEEN_LOOKS) return;
    watcher->waited = 0;
    const orr_scene *scene = app->scene;
    sweep(watcher, app, look_at_image, &watcher->next_image, scene->images.slots.count);
    sweep(watcher, app, look_at_resource, &watcher->next_resource, scene->resources.entries.count);
}
