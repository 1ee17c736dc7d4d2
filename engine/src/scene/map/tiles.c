// Tile layers: making them, and reading and changing their cells.
#include "scene/map/tiles.h"

static orr__box tiles_bounds(orr_scene *scene, uint32_t slot, void *content) {
    (void)scene, (void)slot;
    const orr__tiles *layer = content;
    const orr__grid *grid = &layer->stock->map.grid;
    orr__box box = orr__grid_bounds(grid, layer->cells.area);
    return (orr__box){box.min_x + layer->reach.min_x, box.min_y + layer->reach.min_y,
                      box.max_x + (layer->reach.max_x - (float)grid->width),
                      box.max_y + (layer->reach.max_y - (float)grid->height)};
}

/// What lies behind an empty cell can be picked through it.
static bool tiles_contain(void *content, orr_vec2 point) {
    const orr__tiles *layer = content;
    return orr__cells_at(&layer->cells, orr__grid_cell(&layer->stock->map.grid, point)) != 0;
}

static void destroy_tiles(orr_node node, void *content) {
    (void)node;
    orr__tiles *layer = content;
    orr__cells_destroy(&layer->cells);
    orr__stock_release(layer->stock);
}

const orr__content_type orr__tiles_type = {
    .kind = {"tile layer", sizeof(orr__tiles), .destroy = destroy_tiles},
    .bounds = tiles_bounds,
    .draw = orr__tiles_draw,
    .contains = tiles_contain,
};

static void step_clocks(orr_scene *scene, void *state, float dt) {
    (void)state;
    for (orr_each each = {0}; orr_kind_next(scene, &orr__tiles_type.kind, &each);) {
        float pace = orr__node_pace(scene, orr__handle_slot(each.node.index));
        ((orr__tiles *)each.data)->seconds += (double)dt * (double)pace;
    }
}

static const orr__system_type map_system = {ORR_SYSTEM_MAPS, 1, step_clocks, NULL};

/// The box around a tile's picture, with the flips that `value` has.
static orr__box picture_box(const orr__stock *stock, uint32_t value) {
    if (!(value & (ORR_TILE_FLIP_DIAGONAL | ORR_TILE_TURN_HEX))) {
        return stock->art.items[(value & ORR_TILE_ID_MASK) - 1].place;
    }
    orr__affine matrix = orr__affine_widen(orr__tile_matrix(&stock->map, value));
    return orr__affine_box(matrix, (orr__box){0, 0, 1, 1});
}

static void widen_reach(orr__tiles *layer, uint32_t value) {
    orr__tile_art *art = &layer->stock->art.items[(value & ORR_TILE_ID_MASK) - 1];
    uint32_t flips = 1u << value / ORR_TILE_TURN_HEX;
    if (art->measured_for != layer) art->measured_flips = 0;
    if (art->measured_flips & flips) return;
    art->measured_for = layer;
    art->measured_flips |= flips;

    const orr__tile_details *details = orr__map_tile(&layer->stock->map, value)->details;
    layer->reach = orr__box_union(layer->reach, picture_box(layer->stock, value));
    for (uint32_t i = 0; details && i < details->frame_count; i++) {
        uint32_t frame = (details->frames[i].tile + 1) | (value & ORR_TILE_FLIPS);
        layer->reach = orr__box_union(layer->reach, picture_box(layer->stock, frame));
    }
}

/// Goes by the tiles in use, so that one huge picture in a tileset does not slow every layer.
static void measure_reach(orr__tiles *layer) {
    const orr__grid *grid = &layer->stock->map.grid;
    layer->reach = (orr__box){0, 0, (float)grid->width, (float)grid->height};
    for (size_t i = 0; i < orr__cells_pages(&layer->cells); i++) {
        const uint32_t *page = layer->cells.pages[i];
        for (int j = 0; page && j < ORR_CELL_PAGE; j++) {
            if (page[j]) widen_reach(layer, page[j]);
        }
    }
}

orr_node orr__tiles_create(orr_node parent, const orr_node_desc *desc, orr__stock *stock,
                           orr__cells *cells, const char *caller) {
    if (!orr__scene_system(stock->scene, &map_system)) return (orr_node){0};
    orr__made made = orr__content_create(parent, desc, &orr__tiles_type, caller);
    orr__tiles *layer = made.content;
    if (!layer) return (orr_node){0};
    *layer = (orr__tiles){.stock = stock, .cells = *cells, .revision = 1};
    stock->users++;
    *cells = (orr__cells){0};
    measure_reach(layer);
    orr__content_changed(made.node);
    return made.node;
}

static bool encode(const orr__map *map, uint32_t tile, uint32_t *value, const char *caller) {
    return orr__map_encode(map, tile, value) ||
           orr_error_report("%s: there is no tile %u", caller, (unsigned)(tile & ORR_TILE_ID_MASK));
}

static bool check_desc(const orr_tiles_desc *desc, const char *caller) {
    if (!orr__check_pointer(desc, caller, "desc") ||
        !orr__check_range(desc->columns, 1, ORR_MAX_MAP_CELLS, caller, "columns") ||
        !orr__check_range(desc->rows, 1, ORR_MAX_MAP_CELLS / desc->columns, caller, "rows") ||
        !orr__check_range(desc->image_count, 1, ORR_TILE_ID_MASK, caller, "image_count") ||
        !orr__check_pointer(desc->images, caller, "images")) {
        return false;
    }
    orr_vec2 size = desc->cell_size;
    if (size.x == 0 && size.y == 0) return true;
    if (size.x >= 1e-3f && size.y >= 1e-3f && size.x <= 1e6f && size.y <= 1e6f) return true;
    return orr_error_report("%s: cell_size is outside 0.001 to 1000000", caller);
}

orr_node orr_tiles_create(orr_node parent, const orr_tiles_desc *desc) {
    orr__ref ref = ORR_RESOLVE(parent);
    if (!ref.scene || !check_desc(desc, __func__)) return (orr_node){0};
    orr__stock *stock = orr__stock_of_images(ref.scene, desc, __func__);
    orr__cells cells = {0};
    bool filled = stock && orr__cells_init(&cells, (orr_area){0, 0, desc->columns, desc->rows});
    size_t count = desc->tiles ? (size_t)desc->columns * (size_t)desc->rows : 0;
    for (size_t i = 0; filled && i < count; i++) {
        uint32_t value;
        filled = encode(&stock->map, desc->tiles[i], &value, __func__) &&
                 orr__cells_store(&cells, i, value);
    }
    orr_node node = {0};
    if (filled) node = orr__tiles_create(parent, &desc->node, stock, &cells, __func__);
    orr__cells_destroy(&cells);
    orr__stock_release(stock);
    return node;
}

#define LAYER(node) ((orr__tiles *)orr__content_get(node, &orr__tiles_type, __func__))

orr_area orr_tiles_area(orr_node tiles) {
    const orr__tiles *layer = LAYER(tiles);
    return layer ? layer->cells.area : (orr_area){0};
}

uint32_t orr_tiles_at(orr_node tiles, orr_cell cell) {
    const orr__tiles *layer = LAYER(tiles);
    return layer ? orr__map_decode(&layer->stock->map, orr__cells_at(&layer->cells, cell)) : 0;
}

void orr_tiles_set(orr_node tiles, orr_cell cell, uint32_t tile) {
    orr__tiles *layer = LAYER(tiles);
    uint32_t value;
    if (!layer || !encode(&layer->stock->map, tile, &value, __func__)) return;
    orr_area area = layer->cells.area;
    if (!ORR_CHECK_RANGE(cell.x, area.x, area.x + area.width - 1) ||
        !ORR_CHECK_RANGE(cell.y, area.y, area.y + area.height - 1)) {
        return;
    }
    size_t index = orr__cells_index(&layer->cells, cell);
    uint32_t before = orr__cells_load(&layer->cells, index);
    if (value == before || !orr__cells_store(&layer->cells, index, value)) return;
    if (layer->on_change && !layer->on_change(tiles, cell)) {
        orr__cells_store(&layer->cells, index, before);
        return;
    }
    layer->revision++;
    orr__box was = layer->reach;
    if (value) widen_reach(layer, value);
    orr__box is = layer->reach;
    if (is.min_x < was.min_x || is.min_y < was.min_y || is.max_x > was.max_x ||
        is.max_y > was.max_y) {
        orr__content_changed(tiles);
    }
}

orr_cell orr_tiles_cell(orr_node tiles, orr_vec2 point) {
    const orr__tiles *layer = LAYER(tiles);
    if (!layer || !ORR_CHECK_VEC2(point)) return (orr_cell){0};
    return orr__grid_cell(&layer->stock->map.grid, point);
}

orr_vec2 orr_tiles_center(orr_node tiles, orr_cell cell) {
    const orr__tiles *layer = LAYER(tiles);
    if (!layer) return (orr_vec2){0};
    const orr__grid *grid = &layer->stock->map.grid;
    orr__corner corner = orr__grid_corner(grid, cell);
    return (orr_vec2){(float)(corner.x + grid->width / 2), (float)(corner.y + grid->height / 2)};
}

/// NULL if the tile has none, or if there is no tile or layer.
static const orr__traits *traits_at(const orr__tiles *layer, orr_cell cell) {
    uint32_t value = layer ? orr__cells_at(&layer->cells, cell) : 0;
    const orr__tile_details *details =
        value ? orr__map_tile(&layer->stock->map, value)->details : NULL;
    return details ? &details->traits : NULL;
}

const char *orr_tiles_class(orr_node tiles, orr_cell cell) {
    const orr__traits *traits = traits_at(LAYER(tiles), cell);
    return traits && traits->class_name ? traits->class_name : "";
}

double orr_tiles_number(orr_node tiles, orr_cell cell, const char *name, double otherwise) {
    if (!ORR_CHECK_POINTER(name)) return otherwise;
    return orr__traits_number(traits_at(LAYER(tiles), cell), name, otherwise);
}

const char *orr_tiles_string(orr_node tiles, orr_cell cell, const char *name,
                             const char *otherwise) {
    if (!ORR_CHECK_POINTER(name)) return otherwise;
    return orr__traits_string(traits_at(LAYER(tiles), cell), name, otherwise);
}
