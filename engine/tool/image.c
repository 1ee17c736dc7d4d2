// The commands, for an image.
#include "tool.h"

#include <string.h>

static bool claims(const char *extension, const char *text) {
    (void)text;
    static const char *const known[] = {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", NULL};
    const char *const *next = known;
    while (*next && strcmp(*next, extension) != 0) next++;
    return *next != NULL;
}

static orr_image open_image(orr_scene *scene, const char *path) {
    return orr_image_open(scene, &(orr_image_desc){.path = path, .filter = ORR_FILTER_NEAREST});
}

static bool describe(orr_scene *scene, const char *path, cJSON *info) {
    orr_image image = open_image(scene, path);
    if (ORR_IS_NULL(image)) return false;
    orr_vec2 size = orr_image_pixel_size(image);
    cJSON_AddItemToObject(info, "size", cJSON_CreateFloatArray((float[]){size.x, size.y}, 2));
    return true;
}

static bool render(orr_scene *scene, const char *path, const render_options *options) {
    orr_image image = open_image(scene, path);
    return !ORR_IS_NULL(image) && orr_image_save(image, options->output);
}

static bool show(orr_node parent, const char *path) {
    orr_image image = open_image(orr_node_scene(parent), path);
    if (ORR_IS_NULL(image)) return false;
    orr_sprite_create(parent, &(orr_sprite_desc){.image = image, .anchor = ORR_ANCHOR_TOP_LEFT});
    return true;
}

const file_kind image_kind = {"image", claims, describe, render, show};
