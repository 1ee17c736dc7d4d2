#include "app/effects.h"

#include "app/app.h"
#include "core/file.h"
#include "scene/shader.h"

#include <string.h>

enum { MAX_SHADER_SIZE = 1 << 20 };

static bool compile(orr_app *app, orr_shader shader, const char *source, const char *name) {
    // GLSL has no place for the byte-order mark that some editors write.
    if (strncmp(source, "\xEF\xBB\xBF", 3) == 0) source += 3;
    orr__renderer *renderer = orr__app_renderer(app);
    return !renderer || orr__renderer_compile(renderer, shader, source, name);
}

bool orr__shader_reload(orr_app *app, orr_shader shader) {
    orr__shader *record = orr__shader_get(ORR_HANDLE(shader), __func__);
    if (!record || !record->path) return false;
    record->file_stamp = orr__file_stamp(record->path);
    orr_file file = orr__file_read(record->path, MAX_SHADER_SIZE);
    bool compiled = file.bytes && compile(app, shader, file.bytes, record->path);
    orr_file_release(&file);
    return compiled;
}

orr_shader orr_shader_open(orr_app *app, const orr_shader_desc *desc) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(desc)) return (orr_shader){0};
    char *path = NULL;
    if (!desc->source) {
        path = ORR_CHECK_POINTER(desc->path) ? orr__path_find(desc->path) : NULL;
        if (!path) return (orr_shader){0};
    }
    orr_shader shader = orr__shader_add(app->scene, path);
    if (ORR_IS_NULL(shader)) return shader;
    bool compiled = desc->source
                        ? compile(app, shader, desc->source, desc->path ? desc->path : "shader")
                        : orr__shader_reload(app, shader);
    if (compiled) return shader;
    orr_shader_release(shader);
    return (orr_shader){0};
}

orr_shader orr_shader_load(orr_app *app, const char *path) {
    return orr_shader_open(app, &(orr_shader_desc){.path = path});
}

static void fetch(orr__sheet *sheet) {
    orr__renderer_fetch(orr__app_renderer(sheet->scene->app), sheet);
}

static bool is_whole_sheet(const orr__image *image) {
    int width = image->sheet->width;
    int height = image->sheet->height;
    return !image->rotated && image->area.width == width && image->area.height == height &&
           image->source_width == width && image->source_height == height;
}

bool orr_node_render(orr_node node, orr_image target, const orr_render_desc *desc) {
    orr__ref ref = ORR_RESOLVE(node);
    const orr__image *image = ref.scene ? orr__image_get(target, __func__) : NULL;
    if (!image || (desc && !ORR_CHECK_RECT(desc->view))) return false;
    if (orr__handle_scene(target.index) != ref.scene || !is_whole_sheet(image)) {
        return orr_error_report("%s: the target must be a whole image of the node's scene, "
                                "not a frame or a cut",
                                __func__);
    }
    orr_app *app = ref.scene->app;
    if (!app) return orr_error_report("%s: the scene has no app to draw it", __func__);

    orr__image_picture picture = {node, target, desc ? *desc : (orr_render_desc){.keep = false},
                                  app->in_frame ? app->blend : 1, fetch};
    orr_vec2 size = orr__image_size(image);
    if (picture.desc.view.width == 0) picture.desc.view.width = size.x;
    if (picture.desc.view.height == 0) picture.desc.view.height = size.y;
    orr__renderer *renderer = orr__app_renderer(app);
    return !renderer || orr__renderer_draw_into(renderer, &picture);
}
