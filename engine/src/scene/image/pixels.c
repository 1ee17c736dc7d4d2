// Reading, writing and cutting images. Areas are in the upright, untrimmed picture.
#include "scene/store.h"

#include <string.h>

static orr_area whole_area(const orr__image *image) {
    return (orr_area){0, 0, image->source_width, image->source_height};
}

static orr_area trimmed_area(const orr__image *image) {
    return (orr_area){image->trim_x, image->trim_y, image->area.width, image->area.height};
}

/// `what` names the part of the image that `room` is.
static bool check_area(orr_area area, orr_area room, const char *what, const char *caller) {
    if (area.width > 0 && area.height > 0 && area.x >= room.x && area.y >= room.y &&
        area.width <= room.x + room.width - area.x &&
        area.height <= room.y + room.height - area.y) {
        return true;
    }
    return orr_error_report("%s: the area of %d by %d at (%d, %d) is empty or outside %s, which "
                            "is %d by %d at (%d, %d)",
                            caller, area.width, area.height, area.x, area.y, what, room.width,
                            room.height, room.x, room.y);
}

static size_t byte_count(const orr__image *image) {
    return (size_t)image->source_width * (size_t)image->source_height * 4;
}

static void read_pixels(const orr__image *image, uint8_t *pixels) {
    memset(pixels, 0, byte_count(image));
    for (int y = 0; y < image->area.height; y++) {
        size_t start = (size_t)(image->trim_y + y) * (size_t)image->source_width;
        uint8_t *row = pixels + 4 * (start + (size_t)image->trim_x);
        int run = image->rotated ? 1 : image->area.width;
        for (int x = 0; x < image->area.width; x += run) {
            memcpy(row + 4 * x, orr__image_texel(image, x, y), 4 * (size_t)run);
        }
    }
}

bool orr_image_read(orr_image image, void *pixels, size_t capacity) {
    const orr__image *record = orr__image_get(image, __func__);
    if (!record || !ORR_CHECK_POINTER(pixels)) return false;
    if (capacity < byte_count(record)) {
        return orr_error_report("%s: capacity is %zu bytes, but the image takes %zu", __func__,
                                capacity, byte_count(record));
    }
    read_pixels(record, pixels);
    return true;
}

bool orr_image_write(orr_image image, orr_area area, const void *pixels) {
    const orr__image *record = orr__image_get(image, __func__);
    if (!record || !ORR_CHECK_POINTER(pixels)) return false;
    orr__images *images = &orr__handle_scene(image.index)->images;
    bool blank = record->sheet == images->slots.items[ORR_IMAGE_RAMP].sheet;
    orr_area stored = blank ? (orr_area){0} : trimmed_area(record);
    if (!check_area(area, stored, "the image's stored part", __func__)) return false;

    const uint8_t *next = pixels;
    int run = record->rotated ? 1 : area.width;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x += run, next += 4 * run) {
            uint8_t *texel = orr__image_texel(record, area.x - stored.x + x, area.y - stored.y + y);
            memcpy(texel, next, 4 * (size_t)run);
        }
    }
    int top = record->area.y + (record->rotated ? area.x - stored.x : area.y - stored.y);
    orr__sheet_changed(images, record->sheet, top,
                       top + (record->rotated ? area.width : area.height));
    return true;
}

bool orr_image_save(orr_image image, const char *path) {
    const orr__image *record = orr__image_get(image, __func__);
    if (!record || !ORR_CHECK_POINTER(path)) return false;
    orr__bitmap bitmap = {orr__realloc(NULL, byte_count(record), 1), record->source_width,
                          record->source_height};
    if (!bitmap.pixels) return false;
    read_pixels(record, bitmap.pixels);
    bool saved = orr__bitmap_save_png(bitmap, path);
    orr__free(bitmap.pixels);
    return saved;
}

orr__image orr__image_part(const orr__image *whole, orr_area area) {
    // What the area keeps of the trimmed pixels, measured from their corner.
    int left = ORR_MAX(area.x - whole->trim_x, 0);
    int top = ORR_MAX(area.y - whole->trim_y, 0);
    int right = ORR_MIN(area.x + area.width - whole->trim_x, whole->area.width);
    int bottom = ORR_MIN(area.y + area.height - whole->trim_y, whole->area.height);

    orr__image part = orr__image_of_sheet(whole->sheet);
    part.area =
        (orr_area){whole->area.x + (whole->rotated ? whole->area.height - bottom : left),
                   whole->area.y + (whole->rotated ? left : top), right - left, bottom - top};
    part.rotated = whole->rotated;
    part.trim_x = whole->trim_x + left - area.x;
    part.trim_y = whole->trim_y + top - area.y;
    part.source_width = area.width;
    part.source_height = area.height;
    part.pixel = whole->pixel;
    part.filter = whole->filter;
    return part;
}

static orr_image cut(orr_image image, const orr__image *whole, orr_area area) {
    orr__image part = orr__image_part(whole, area);
    return orr__image_add(orr__handle_scene(image.index), &part);
}

orr_image orr_image_cut(orr_image image, orr_area area) {
    const orr__image *whole = orr__image_get(image, __func__);
    if (!whole || !check_area(area, whole_area(whole), "the image", __func__)) {
        return (orr_image){0};
    }
    return cut(image, whole, area);
}

int orr_image_cut_grid(orr_image image, const orr_grid_desc *grid, orr_image *cells, int capacity) {
    const orr__image *record = orr__image_get(image, __func__);
    if (!record || !ORR_CHECK_POINTER(grid) || !orr__check_list(cells, capacity, __func__) ||
        !ORR_CHECK_RANGE(grid->spacing, 0, ORR_MAX_IMAGE_SIDE)) {
        return 0;
    }
    orr__image whole = *record;
    orr_area cell = {grid->margin, grid->margin, grid->width, grid->height};
    if (!check_area(cell, whole_area(&whole), "the image", __func__)) return 0;

    int stride_x = cell.width + grid->spacing;
    int stride_y = cell.height + grid->spacing;
    int columns = (whole.source_width - grid->margin + grid->spacing) / stride_x;
    int count = columns * ((whole.source_height - grid->margin + grid->spacing) / stride_y);
    for (int i = 0; i < ORR_MIN(count, capacity); i++) {
        cell.x = grid->margin + i % columns * stride_x;
        cell.y = grid->margin + i / columns * stride_y;
        cells[i] = cut(image, &whole, cell);
        if (ORR_IS_NULL(cells[i])) {
            while (i-- > 0) orr__image_remove(cells[i]);
            return 0;
        }
    }
    return count;
}
