// Tiling sprites: a grid of quads, each showing a pattern, over the part that is in view.
#include "scene/panel/panel.h"
#include "scene/panel/pattern.h"

enum {
    MANY_QUADS = 1024, ///< Past this, the larger pattern is worth its memory.
    MAX_CELLS = 256,   ///< Along each axis. Past this, the pattern is stretched.
};

typedef struct tiled_panel {
    orr__panel panel;
    orr_vec2 scale;
    orr_vec2 offset;
    orr_vec2 offset_before; ///< As the tick `offset_tick` found it.
    uint32_t offset_tick;
    uint32_t pattern_source; ///< The image slot whose patterns it holds, once it has been drawn.
} tiled_panel;

/// One axis of a tiling sprite.
typedef struct axis {
    float from, to;           ///< The node's rectangle.
    float view_from, view_to; ///< The part of that which is in view.
    double pixel;             ///< The length of a pixel of the image; negative to mirror.
    int side;                 ///< Of the image, in pixels.
    float offset_before, offset;
} axis;

static double blended_offset(axis a, float blend) {
    double moved = (double)a.offset - (double)a.offset_before;
    // A game that wraps its offset round moves it by about a whole tile, and means a small step.
    double tile = fabs(a.pixel) * a.side;
    double step = remainder(moved, tile);
    return (double)a.offset - (fabs(step) < tile / 4 ? step : moved) * (double)(1 - blend);
}

static double cells_in_view(axis a, orr__pattern_size size) {
    return (double)(a.view_to - a.view_from) / (fabs(a.pixel) * orr__pattern_side(a.side, size));
}

static orr__pattern_size size_for(axis x, axis y) {
    double columns = cells_in_view(x, ORR_PATTERN_SMALL) + 2;
    double rows = cells_in_view(y, ORR_PATTERN_SMALL) + 2;
    bool many = columns * rows > MANY_QUADS || fmax(columns, rows) > MAX_CELLS;
    return many ? ORR_PATTERN_LARGE : ORR_PATTERN_SMALL;
}

static int tile_axis(axis a, orr__pattern_size size, float blend, orr__span spans[MAX_CELLS]) {
    double side = orr__pattern_side(a.side, size);
    double cell = fabs(a.pixel) * side;
    double excess = cells_in_view(a, size) / (MAX_CELLS - 2);
    if (excess > 1) cell *= exp2(ceil(log2(excess)));
    double origin = (double)a.from + fmod(blended_offset(a, blend), cell);
    double first = floor(((double)a.view_from - origin) / cell);

    int count = 0;
    for (int i = 0; i < MAX_CELLS; i++) {
        double start = origin + (first + i) * cell;
        if (start >= (double)a.view_to) break;
        double from = fmax(start, (double)a.from);
        double to = fmin(origin + (first + i + 1) * cell, (double)a.to);
        double u0 = fmin((from - start) / cell, 1) * side;
        double u1 = fmin((to - start) / cell, 1) * side;
        spans[count] = (orr__span){(float)from, (float)to, (float)(a.pixel < 0 ? side - u0 : u0),
                                   (float)(a.pixel < 0 ? side - u1 : u1)};
        count += spans[count].to > spans[count].from;
    }
    return count;
}

static void drop_patterns(tiled_panel *tiles) {
    if (tiles->pattern_source) orr__pattern_drop(tiles->panel.scene, tiles->pattern_source);
    tiles->pattern_source = ORR_NO_IMAGE;
}

static uint32_t pattern_of(tiled_panel *tiles, orr__pattern_size size) {
    if (tiles->pattern_source != tiles->panel.image) {
        drop_patterns(tiles);
        if (!orr__pattern_hold(tiles->panel.scene, tiles->panel.image)) return ORR_NO_IMAGE;
        tiles->pattern_source = tiles->panel.image;
    }
    return orr__pattern_image(tiles->panel.scene, tiles->pattern_source, size);
}

static void draw_tiling(const orr__canvas *canvas, void *content) {
    tiled_panel *tiles = content;
    orr_scene *scene = canvas->scene;
    orr__box box = orr__panel_bounds(scene, canvas->slot, content);
    orr__box view = orr__box_intersection(box, canvas->view);
    if (orr__box_is_empty(view) || tiles->scale.x == 0 || tiles->scale.y == 0) return;

    const orr__image *image = &scene->images.slots.items[tiles->panel.image];
    orr_vec2 at = tiles->offset;
    orr_vec2 was = tiles->offset_before;
    axis x = {box.min_x, box.max_x, view.min_x, view.max_x, .offset_before = was.x, at.x};
    axis y = {box.min_y, box.max_y, view.min_y, view.max_y, .offset_before = was.y, at.y};
    x.pixel = (double)image->pixel * (double)tiles->scale.x;
    y.pixel = (double)image->pixel * (double)tiles->scale.y;
    x.side = image->source_width;
    y.side = image->source_height;
    orr__pattern_size size = size_for(x, y);
    uint32_t pattern = pattern_of(tiles, size);
    if (!pattern) return;

    bool snapped = scene->look[canvas->slot].flags & ORR_FLAG_SNAP;
    float blend = tiles->offset_tick == scene->tick && !snapped ? canvas->blend : 1;
    orr__span columns[MAX_CELLS];
    orr__span rows[MAX_CELLS];
    int column_count = tile_axis(x, size, blend, columns);
    int row_count = tile_axis(y, size, blend, rows);
    orr__panel_draw_grid(canvas, pattern, columns, column_count, rows, row_count);
}

static void destroy_tiling(orr_node node, void *content) {
    drop_patterns(content);
    orr__panel_destroy(node, content);
}

const orr__content_type orr__tiling_type = {
    .kind = {"tiling sprite", sizeof(tiled_panel), .destroy = destroy_tiling},
    .bounds = orr__panel_bounds,
    .draw = draw_tiling,
    .anchored = true,
};

orr_node orr_tiling_create(orr_node parent, const orr_tiling_desc *desc) {
    orr_tiling_desc d = desc ? *desc : (orr_tiling_desc){0};
    if (!orr__check_vec2(d.offset, __func__, "offset") ||
        !orr__check_vec2(d.tile_scale, __func__, "tile_scale")) {
        return (orr_node){0};
    }
    orr_sprite_desc sprite = {d.image, d.anchor, d.node};
    orr__made made =
        orr__panel_create(parent, &sprite, d.size, d.zero_size, &orr__tiling_type, __func__);
    tiled_panel *tiles = made.content;
    if (!tiles) return (orr_node){0};
    tiles->scale = d.tile_scale.x == 0 && d.tile_scale.y == 0 ? (orr_vec2){1, 1} : d.tile_scale;
    tiles->offset = tiles->offset_before = d.offset;
    return made.node;
}

void orr_tiling_set_offset(orr_node tiling, orr_vec2 offset) {
    tiled_panel *tiles = orr__content_get(tiling, &orr__tiling_type, __func__);
    if (!tiles || !ORR_CHECK_VEC2(offset)) return;
    const orr_scene *scene = tiles->panel.scene;
    if (!scene->in_tick) {
        tiles->offset_before = offset;
    } else if (tiles->offset_tick != scene->tick) {
        tiles->offset_before = tiles->offset;
    }
    tiles->offset_tick = scene->tick;
    tiles->offset = offset;
}

void orr_tiling_set_tile_scale(orr_node tiling, orr_vec2 scale) {
    tiled_panel *tiles = orr__content_get(tiling, &orr__tiling_type, __func__);
    if (tiles && ORR_CHECK_VEC2(scale)) tiles->scale = scale;
}
