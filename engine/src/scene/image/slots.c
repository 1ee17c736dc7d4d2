// The life of sheets and image slots.
#include "core/hash.h"
#include "scene/store.h"

#include <string.h>

enum { CHECKERBOARD_SIDE = 32, CHECKERBOARD_SQUARE = 8 };

orr__sheet *orr__sheet_adopt(orr__bitmap bitmap) {
    orr__sheet *sheet = bitmap.pixels ? orr__alloc(1, sizeof *sheet) : NULL;
    if (!sheet) {
        orr__free(bitmap.pixels);
        return NULL;
    }
    *sheet = (orr__sheet){bitmap.pixels, bitmap.width, bitmap.height, .users = 1};
    return sheet;
}

orr__sheet *orr__sheet_create(int width, int height) {
    uint8_t *pixels = orr__alloc((size_t)width * (size_t)height, 4);
    return orr__sheet_adopt((orr__bitmap){pixels, width, height});
}

void orr__sheet_release(orr__sheet *sheet) {
    if (!sheet || --sheet->users > 0) return;
    orr__free(sheet->pixels);
    orr__free(sheet);
}

void orr__sheet_changed(orr__images *images, orr__sheet *sheet, int top, int end) {
    sheet->stale_top = sheet->stale_end ? ORR_MIN(sheet->stale_top, top) : top;
    sheet->stale_end = ORR_MAX(sheet->stale_end, end);
    sheet->version++;
    images->version++;
}

orr__image orr__image_of_sheet(orr__sheet *sheet) {
    return (orr__image){.sheet = sheet,
                        .area = {0, 0, sheet->width, sheet->height},
                        .source_width = sheet->width,
                        .source_height = sheet->height,
                        .pixel = 1,
                        .pivot = {0.5f, 0.5f}};
}

static orr_image_filter resolve_filter(const orr__images *images, orr_image_filter filter) {
    if (filter == ORR_FILTER_DEFAULT) filter = images->default_filter;
    return filter == ORR_FILTER_DEFAULT ? ORR_FILTER_LINEAR : filter;
}

/// Copies all that describes the picture, which is what comes before `generation`.
static void describe(orr__images *images, uint32_t slot, orr__image description) {
    if (description.area.width <= 0 || description.area.height <= 0) {
        // One clear pixel of the ramp stands for nothing, so that no reader meets an empty area.
        description.sheet = images->slots.items[ORR_IMAGE_RAMP].sheet;
        description.area = (orr_area){0, 1, 1, 1};
        description.trim_x = description.trim_y = 0;
    }
    orr__image *image = &images->slots.items[slot];
    description.filter = resolve_filter(images, description.filter);
    description.sheet->users++;
    orr__sheet_release(image->sheet);
    memcpy(image, &description, offsetof(orr__image, generation));
    image->stamp = ++images->stamps;
}

static uint32_t take_slot(orr__images *images) {
    uint32_t slot = images->free;
    if (slot) {
        images->free = images->slots.items[slot].next_free;
        return slot;
    }
    if (images->slots.count == 1u << ORR_SLOT_BITS) {
        orr_error_report("a scene holds at most %u images", images->slots.count);
        return 0;
    }
    return ORR_PUSH(images->slots, (orr__image){0}) ? images->slots.count - 1 : 0;
}

static void free_slot(orr__images *images, uint32_t slot) {
    orr__image *image = &images->slots.items[slot];
    orr__sheet_release(image->sheet);
    *image = (orr__image){.stamp = ++images->stamps, .next_free = images->free};
    images->free = slot;
    images->version++;
}

orr_image orr__image_add(orr_scene *scene, const orr__image *description) {
    orr__image copy = *description; // it may lie in the slots, which are about to move
    uint32_t slot = take_slot(&scene->images);
    if (!slot) return (orr_image){0};
    describe(&scene->images, slot, copy);
    orr__image *image = &scene->images.slots.items[slot];
    image->generation = orr__next_generation(scene);
    image->opens = 1;
    return orr__image_handle(scene, slot);
}

void orr__image_replace(orr_scene *scene, uint32_t slot, const orr__image *description) {
    describe(&scene->images, slot, *description);
    scene->images.version++;
    if (scene->images.slots.items[slot].holds) scene->images.reshapes++;
}

uint32_t orr__image_find(const orr_scene *scene, const char *path, const orr__image *description) {
    const orr__images *images = &scene->images;
    for (orr__probe p = {.hash = orr__hash_string(path)}; orr__table_next(&images->by_path, &p);) {
        const orr__image *image = &images->slots.items[p.value];
        if (strcmp(image->path, path) == 0 && image->pixel == description->pixel &&
            image->filter == resolve_filter(images, description->filter)) {
            return p.value;
        }
    }
    return ORR_NO_IMAGE;
}

bool orr__image_set_path(orr_scene *scene, uint32_t slot, char *path) {
    if (!orr__table_add(&scene->images.by_path, orr__hash_string(path), slot)) return false;
    scene->images.slots.items[slot].path = path;
    return true;
}

void orr__image_remove(orr_image image) {
    orr__image *record = orr__image_get(image, NULL);
    if (!record) return;
    orr_scene *scene = orr__handle_scene(image.index);
    orr__images *images = &scene->images;
    uint32_t slot = orr__handle_slot(image.index);
    if (record->path) orr__table_remove(&images->by_path, orr__hash_string(record->path), slot);
    orr__free(record->path);
    record->path = NULL;
    record->generation = record->opens = 0;
    if (record->holds) {
        orr__image_replace(scene, slot, &images->slots.items[ORR_IMAGE_CHECKERBOARD]);
    } else {
        free_slot(images, slot);
    }
}

orr__image *orr__image_get(orr_image image, const char *caller) {
    orr_scene *scene = orr__handle_scene(image.index);
    uint32_t slot = orr__handle_slot(image.index);
    if (scene && image.generation && slot < scene->images.slots.count &&
        scene->images.slots.items[slot].generation == image.generation) {
        return &scene->images.slots.items[slot];
    }
    if (caller) orr__report_handle(image.index, caller, "image");
    return NULL;
}

orr_image orr__image_handle(const orr_scene *scene, uint32_t slot) {
    uint32_t generation = scene->images.slots.items[slot].generation;
    return (orr_image){generation ? orr__handle_index(scene->id, slot) : 0, generation};
}

uint32_t orr__image_hold(orr_scene *scene, orr_image image, const char *caller) {
    orr__image *record = ORR_IS_NULL(image) ? NULL : orr__image_get(image, caller);
    if (!record) return ORR_IMAGE_CHECKERBOARD;
    if (orr__handle_scene(image.index) != scene) {
        if (caller) orr_error_report("%s: the image belongs to another scene", caller);
        return ORR_IMAGE_CHECKERBOARD;
    }
    record->holds++;
    return orr__handle_slot(image.index);
}

void orr__image_drop(orr_scene *scene, uint32_t slot) {
    if (slot <= ORR_IMAGE_RAMP || slot >= scene->images.slots.count) return;
    orr__image *image = &scene->images.slots.items[slot];
    if (--image->holds == 0 && !image->generation) free_slot(&scene->images, slot);
}

static uint8_t *add_built_in(orr__images *images, int side, orr_image_filter filter) {
    orr__sheet *sheet = orr__sheet_create(side, side);
    if (!sheet) return NULL;
    orr__image *image = &images->slots.items[images->slots.count++];
    *image = orr__image_of_sheet(sheet);
    image->filter = filter;
    image->stamp = ++images->stamps;
    return sheet->pixels;
}

bool orr__images_init(orr_scene *scene) {
    orr__images *images = &scene->images;
    if (!ORR_RESERVE(images->slots, ORR_IMAGE_RAMP + 1)) return false;
    images->slots.items[images->slots.count++] = (orr__image){0};

    uint8_t *board = add_built_in(images, CHECKERBOARD_SIDE, ORR_FILTER_NEAREST);
    uint8_t *ramp = board ? add_built_in(images, 2, ORR_FILTER_LINEAR) : NULL;
    if (!ramp) return false;
    static const uint8_t squares[2][4] = {{255, 0, 255, 255}, {32, 32, 32, 255}};
    for (int y = 0; y < CHECKERBOARD_SIDE; y++) {
        for (int x = 0; x < CHECKERBOARD_SIDE; x++, board += 4) {
            memcpy(board, squares[(x / CHECKERBOARD_SQUARE + y / CHECKERBOARD_SQUARE) % 2], 4);
        }
    }
    memset(ramp, 255, 2 * 4);
    return true;
}

void orr__images_destroy(orr_scene *scene) {
    orr__images *images = &scene->images;
    for (uint32_t slot = 0; slot < images->slots.count; slot++) {
        orr__sheet_release(images->slots.items[slot].sheet);
        orr__free(images->slots.items[slot].path);
    }
    orr__free(images->slots.items);
    orr__free(images->by_path.entries);
    *images = (orr__images){0};
}
