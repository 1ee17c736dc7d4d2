#include "render/upload.h"

#include "core/kernel.h"

#include <string.h>

enum { CLEAR = -1 };

/// Which row or column a gutter repeats. Past a trimmed edge the picture was clear; past its own
/// edge it is the edge itself or, when it wraps, the opposite one.
static int source_of(int at, int length, int trim, int source_length, bool wraps) {
    if (at >= 0 && at < length) return at;
    if (at < 0) return trim > 0 ? CLEAR : wraps ? length - 1 : 0;
    return trim + length < source_length ? CLEAR : wraps ? 0 : length - 1;
}

ORR_KERNEL(bool, premultiply_row,
           (uint32_t *restrict row, const uint8_t *restrict source, ptrdiff_t step, int width),
           (row, source, step, width)) {
    if (step == 4) {
        for (ptrdiff_t x = 0; x < width; x++) row[x] = orr__premultiply(source + 4 * x);
    } else {
        for (ptrdiff_t x = 0; x < width; x++) row[x] = orr__premultiply(source + step * x);
    }
    return true;
}

static void fill_row(uint32_t *row, const orr__image *image, int y, int margin) {
    int width = image->area.width;
    y = source_of(y, image->area.height, image->trim_y, image->source_height, image->wraps);
    if (y == CLEAR) {
        memset(row, 0, (size_t)(width + 2 * margin) * sizeof *row);
        return;
    }
    row += margin;
    ptrdiff_t step = image->rotated ? 4 * (ptrdiff_t)image->sheet->width : 4;
    premultiply_row(row, orr__image_texel(image, 0, y), step, width);
    for (int x = -1; margin && x <= width; x += width + 1) {
        int from = source_of(x, width, image->trim_x, image->source_width, image->wraps);
        row[x] = from == CLEAR ? 0 : row[from];
    }
}

void orr__upload_image(const orr__texture *texture, int x, int y, const orr__image *image, int top,
                       int end, bool gutter, uint32_t *staging) {
    int margin = gutter;
    int width = image->area.width + 2 * margin;
    end = ORR_MIN(end, image->area.height) + margin;
    int band = ORR_UPLOAD_TEXELS / width;
    for (top = ORR_MAX(top, 0) - margin; top < end; top += band) {
        int rows = ORR_MIN(band, end - top);
        for (int row = 0; row < rows; row++) {
            fill_row(staging + (ptrdiff_t)row * width, image, top + row, margin);
        }
        orr__texture_write(texture, (orr_area){x - margin, y + top, width, rows}, staging);
    }
}
