// Finding a tile by its id, and placing its picture.
#include "assets/map/map.h"

uint32_t orr__tileset_find(const orr__map *map, const orr__tileset *tileset, uint32_t number) {
    if (tileset->count == 0) return 0;
    const orr__tile *tiles = map->tiles.items + tileset->first;
    uint32_t id = tileset->first_id + number;
    if (number < tileset->count && tiles[number].id == id) return tileset->first + number + 1;

    // A collection keeps the numbers of its tiles when others are removed.
    uint32_t low = 0;
    for (uint32_t high = tileset->count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(tiles[middle].id <= id ? &low : &high) = middle;
    }
    return tiles[low].id == id ? tileset->first + low + 1 : 0;
}

bool orr__map_encode(const orr__map *map, uint32_t id, uint32_t *value) {
    uint32_t plain = id & ORR_TILE_ID_MASK;
    *value = 0;
    if (plain == 0) return true;

    const orr__tileset *tilesets = map->tilesets.items;
    uint32_t after = 0;
    for (uint32_t high = map->listed_tilesets; after < high;) {
        uint32_t middle = (after + high) / 2;
        if (tilesets[middle].first_id <= plain) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    if (after == 0) return false;
    const orr__tileset *tileset = &tilesets[after - 1];
    uint32_t found = orr__tileset_find(map, tileset, plain - tileset->first_id);
    if (found) *value = found | (id & ORR_TILE_FLIPS);
    return found != 0;
}

orr__box orr__tile_fit(const orr__map *map, const orr__tile *tile, orr_vec2 size) {
    const orr__tileset *tileset = &map->tilesets.items[tile->tileset];
    orr_vec2 scale = {size.x / tile->size.x, size.y / tile->size.y};
    orr_vec2 drawn = size;
    if (tileset->keeps_aspect) {
        scale.x = scale.y = orr__min(scale.x, scale.y);
        drawn = orr_vec2_scale(tile->size, scale.x);
    }
    return orr__box_of_rect((orr_rect){(size.x - drawn.x) / 2 + tileset->offset.x * scale.x,
                                       (size.y - drawn.y) / 2 + tileset->offset.y * scale.y,
                                       drawn.x, drawn.y});
}

orr__box orr__tile_place(const orr__map *map, const orr__tile *tile) {
    orr_vec2 cell = {(float)map->grid.width, (float)map->grid.height};
    orr_vec2 size = map->tilesets.items[tile->tileset].fills_cell ? cell : tile->size;
    orr__box place = orr__tile_fit(map, tile, size);
    place.min_y += cell.y - size.y;
    place.max_y += cell.y - size.y;
    return place;
}

orr_matrix orr__tile_matrix(const orr__map *map, uint32_t value) {
    orr__box place = orr__tile_place(map, orr__map_tile(map, value));
    orr_rect rect = orr__box_to_rect(place);
    bool hexagonal = map->grid.orientation == ORR_ORIENTATION_HEXAGONAL;

    orr_matrix m = {rect.width, 0, 0, rect.height, 0, 0};
    if ((value & ORR_TILE_FLIP_DIAGONAL) && !hexagonal) {
        // It still stands on its bottom left corner.
        m = (orr_matrix){0, rect.width, rect.height, 0, 0, 0};
        rect = (orr_rect){rect.x, place.max_y - rect.width, rect.height, rect.width};
    }
    orr_vec2 mirror = {value & ORR_TILE_FLIP_X ? -1.0f : 1.0f,
                       value & ORR_TILE_FLIP_Y ? -1.0f : 1.0f};
    int sixths =
        hexagonal ? !!(value & ORR_TILE_FLIP_DIAGONAL) + 2 * !!(value & ORR_TILE_TURN_HEX) : 0;
    orr_vec2 center = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    m = orr_matrix_multiply(orr_matrix_make(center, (float)sixths * ORR_TAU / 6, mirror), m);
    return orr_matrix_multiply(m, (orr_matrix){1, 0, 0, 1, -0.5f, -0.5f});
}
