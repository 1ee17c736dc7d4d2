// Nine-slices. The borders are measured on the untrimmed picture, and each slice is then cut down
// to the pixels that the atlas kept.
#include "scene/panel/panel.h"

typedef struct nine_slice {
    orr__panel panel;
    orr_borders borders; ///< As the game gave them.
} nine_slice;

/// One axis of a nine-slice.
typedef struct axis {
    float from, to;           ///< The node's rectangle.
    float head, tail;         ///< The borders, in logical pixels.
    int source, trim, length; ///< The untrimmed size, and the part of it that is stored.
} axis;

static bool is_unset(orr_borders borders) {
    return borders.left + borders.top + borders.right + borders.bottom == 0;
}

/// The factor, at most 1, that makes both pairs of borders fit.
static float fit(orr_borders borders, orr_vec2 size) {
    float across = borders.left + borders.right;
    float down = borders.top + borders.bottom;
    return orr__min(across > size.x ? size.x / across : 1, down > size.y ? size.y / down : 1);
}

static orr_borders borders_of(const nine_slice *slice, const orr__image *image) {
    orr_vec2 size = orr__image_size(image);
    orr_borders b = is_unset(slice->borders) ? image->borders : slice->borders;
    if (is_unset(b)) return (orr_borders){size.x / 3, size.y / 3, size.x / 3, size.y / 3};
    float k = fit(b, size);
    return (orr_borders){b.left * k, b.top * k, b.right * k, b.bottom * k};
}

/// Cuts a span of the untrimmed picture down to its stored pixels; false if none is left.
static bool trim_span(orr__span *span, float trim, float length) {
    float first = span->source_from - trim;
    float last = span->source_to - trim;
    if (last <= 0 && first < 0) return false;
    if (first >= length && last > length) return false;
    float stretch = last > first ? (span->to - span->from) / (last - first) : 0;
    if (first < 0) span->from -= first * stretch;
    if (last > length) span->to -= (last - length) * stretch;
    span->source_from = orr__max(first, 0);
    span->source_to = orr__min(last, length);
    return span->to > span->from;
}

static int slice_axis(axis a, float shrink, float pixel, orr__span spans[3]) {
    float inner = a.from + a.head * shrink;
    float places[4] = {a.from, inner, orr__max(inner, a.to - a.tail * shrink), a.to};
    float sources[4] = {0, a.head / pixel, (float)a.source - a.tail / pixel, (float)a.source};
    int count = 0;
    for (int i = 0; i < 3; i++) {
        spans[count] = (orr__span){places[i], places[i + 1], sources[i], sources[i + 1]};
        count += trim_span(&spans[count], (float)a.trim, (float)a.length);
    }
    return count;
}

static void draw_nine_slice(const orr__canvas *canvas, void *content) {
    const nine_slice *slice = content;
    const orr__image *image = &canvas->scene->images.slots.items[slice->panel.image];
    orr__box box = orr__panel_bounds(canvas->scene, canvas->slot, content);
    orr__edition edition = {image->stamp, 0, box};
    if (orr__canvas_keeps(canvas, edition)) return;
    orr_borders b = borders_of(slice, image);
    float shrink = fit(b, slice->panel.size);
    axis x = {box.min_x,           box.max_x,     b.left,           b.right,
              image->source_width, image->trim_x, image->area.width};
    axis y = {box.min_y,     box.max_y,         b.top, b.bottom, image->source_height,
              image->trim_y, image->area.height};
    orr__span columns[3];
    orr__span rows[3];
    int column_count = slice_axis(x, shrink, image->pixel, columns);
    int row_count = slice_axis(y, shrink, image->pixel, rows);
    if (orr__panel_draw_grid(canvas, slice->panel.image, columns, column_count, rows, row_count))
        *canvas->given = edition;
}

const orr__content_type orr__nine_slice_type = {
    .kind = {"nine-slice", sizeof(nine_slice), .destroy = orr__panel_destroy},
    .bounds = orr__panel_bounds,
    .draw = draw_nine_slice,
    .anchored = true,
};

orr_node orr_nine_slice_create(orr_node parent, const orr_nine_slice_desc *desc) {
    orr_nine_slice_desc d = desc ? *desc : (orr_nine_slice_desc){0};
    orr_borders borders = d.borders;
    if (!ORR_CHECK_AMOUNT(borders.left) || !ORR_CHECK_AMOUNT(borders.top) ||
        !ORR_CHECK_AMOUNT(borders.right) || !ORR_CHECK_AMOUNT(borders.bottom)) {
        return (orr_node){0};
    }
    orr_sprite_desc sprite = {d.image, d.anchor, d.node};
    orr__made made =
        orr__panel_create(parent, &sprite, d.size, d.zero_size, &orr__nine_slice_type, __func__);
    if (made.content) ((nine_slice *)made.content)->borders = borders;
    return made.node;
}
