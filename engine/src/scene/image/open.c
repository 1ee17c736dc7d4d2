// Opening images, releasing them, and asking about them.
#include "core/file.h"
#include "scene/store.h"

#include <string.h>

bool orr__check_sampling(float resolution, orr_image_filter filter, const char *caller) {
    if (resolution != 0 && !(resolution >= 1e-3f && resolution <= 1e3f)) {
        return orr_error_report("%s: resolution is %g, outside 0.001 to 1000", caller,
                                (double)resolution);
    }
    return orr__check_range((int)filter, ORR_FILTER_DEFAULT, ORR_FILTER_MIPMAP, caller, "filter");
}

static orr__sheet *sheet_of_pixels(const orr_image_desc *desc, const char *caller) {
    if (!orr__check_range(desc->width, 1, ORR_MAX_IMAGE_SIDE, caller, "width") ||
        !orr__check_range(desc->height, 1, ORR_MAX_IMAGE_SIDE, caller, "height")) {
        return NULL;
    }
    orr__sheet *sheet = orr__sheet_create(desc->width, desc->height);
    if (sheet && desc->pixels) {
        memcpy(sheet->pixels, desc->pixels, (size_t)desc->width * (size_t)desc->height * 4);
    }
    return sheet;
}

static orr__image whole_sheet(orr__sheet *sheet, const orr__image *sampling) {
    orr__image whole = orr__image_of_sheet(sheet);
    whole.pixel = sampling->pixel;
    whole.filter = sampling->filter;
    return whole;
}

/// Takes over the caller's use of `sheet`, which is NULL if making it failed.
static orr_image add_sheet(orr_scene *scene, orr__sheet *sheet, const orr__image *sampling) {
    if (!sheet) return (orr_image){0};
    orr__image whole = whole_sheet(sheet, sampling);
    orr_image image = orr__image_add(scene, &whole);
    orr__sheet_release(sheet);
    return image;
}

static orr_image open_file(orr_scene *scene, const char *name, const orr__image *sampling) {
    char *path = orr__path_find(name);
    if (!path) return (orr_image){0};
    uint32_t slot = orr__image_find(scene, path, sampling);
    if (slot) {
        scene->images.slots.items[slot].opens++;
    } else {
        uint64_t stamp = orr__file_stamp(path);
        orr_image image = add_sheet(scene, orr__sheet_adopt(orr__bitmap_load(path)), sampling);
        if (image.index && orr__image_set_path(scene, orr__handle_slot(image.index), path)) {
            orr__image_get(image, NULL)->file_stamp = stamp;
            return image;
        }
        orr__image_remove(image);
    }
    orr__free(path);
    return orr__image_handle(scene, slot);
}

orr_image orr_image_open(orr_scene *scene, const orr_image_desc *desc) {
    if (!ORR_CHECK_POINTER(scene) || !ORR_CHECK_POINTER(desc) ||
        !orr__check_sampling(desc->resolution, desc->filter, __func__)) {
        return (orr_image){0};
    }
    orr__image sampling = {.pixel = desc->resolution > 0 ? 1 / desc->resolution : 1,
                           .filter = desc->filter};
    if (desc->bytes) {
        const char *name = desc->path ? desc->path : __func__;
        orr__bitmap bitmap = orr__bitmap_decode(name, desc->bytes, desc->byte_count);
        return add_sheet(scene, orr__sheet_adopt(bitmap), &sampling);
    }
    if (desc->path) return open_file(scene, desc->path, &sampling);
    return add_sheet(scene, sheet_of_pixels(desc, __func__), &sampling);
}

bool orr__image_reload(orr_scene *scene, uint32_t slot) {
    orr__sheet *sheet = orr__sheet_adopt(orr__bitmap_load(scene->images.slots.items[slot].path));
    if (!sheet) return false;
    const orr__image *image = &scene->images.slots.items[slot];
    orr__sheet *old = image->sheet;
    if (sheet->width == old->width && sheet->height == old->height) {
        // In place, so that the images that were cut from it change too.
        memcpy(old->pixels, sheet->pixels, (size_t)old->width * (size_t)old->height * 4);
        old->fetch = NULL;
        orr__sheet_changed(&scene->images, old, 0, old->height);
    } else {
        orr__image whole = whole_sheet(sheet, image);
        orr__image_replace(scene, slot, &whole);
    }
    orr__sheet_release(sheet);
    return true;
}

void orr_image_release(orr_image image) {
    orr__image *record = orr__image_get(image, __func__);
    if (!record) return;
    if (record->opens == 0) {
        orr_error_report("%s: the image belongs to an atlas; release that instead", __func__);
    } else if (--record->opens == 0) {
        orr__image_remove(image);
    }
}

bool orr_image_alive(orr_image image) {
    return orr__image_get(image, NULL) != NULL;
}

orr_vec2 orr_image_size(orr_image image) {
    const orr__image *record = orr__image_get(image, __func__);
    return record ? orr__image_size(record) : (orr_vec2){0};
}

orr_vec2 orr_image_pixel_size(orr_image image) {
    const orr__image *record = orr__image_get(image, __func__);
    if (!record) return (orr_vec2){0};
    return (orr_vec2){(float)record->source_width, (float)record->source_height};
}

orr_vec2 orr_image_pivot(orr_image image) {
    const orr__image *record = orr__image_get(image, __func__);
    return record ? record->pivot : (orr_vec2){0};
}

orr_borders orr_image_borders(orr_image image) {
    const orr__image *record = orr__image_get(image, __func__);
    return record ? record->borders : (orr_borders){0};
}
