// A Tiled map as plain data, with its tilesets and templates worked in.
#ifndef ORR_ASSETS_MAP_MAP_H
#define ORR_ASSETS_MAP_MAP_H

#include "assets/map/cells.h"
#include "assets/map/grid.h"
#include "core/memory.h"

#include <orrery/node.h>

#define ORR_TILE_FLIPS (~ORR_TILE_ID_MASK)

/// What a game can ask of a map, a layer, an object or a tile.
typedef struct orr__traits {
    const char *name, *class_name; ///< Either may be NULL.
    int id;
    const struct cJSON *properties[3]; ///< Its own, its template's and its tile's; any may be NULL.
} orr__traits;

typedef struct orr__tile_frame {
    uint32_t tile; ///< A place in the map's `tiles`.
    int milliseconds;
} orr__tile_frame;

/// What only some tiles have.
typedef struct orr__tile_details {
    orr__traits traits;
    orr__tile_frame *frames;
    orr_shape *shapes; ///< In the tile's pixels.
    uint32_t frame_count, shape_count;
    int64_t period; ///< Of the frames, in milliseconds.
    bool stops;     ///< The last frame has no duration, and so is held for ever.
} orr__tile_details;

typedef struct orr__tile {
    uint32_t id; ///< Across the map: Tiled's GID.
    uint32_t tileset;
    uint32_t picture;
    orr_area area; ///< In the picture.
    orr_vec2 size;
    orr__tile_details *details; ///< NULL for most.
} orr__tile;

typedef struct orr__tileset {
    uint32_t first_id;
    uint32_t first, count; ///< Of the map's `tiles`, where they stand by rising id.
    orr_vec2 offset;
    orr_vec2 alignment; ///< Where a tile object has its origin, as a share of its size.
    bool fills_cell, keeps_aspect;
} orr__tileset;

typedef struct orr__map_text {
    const char *string; ///< NULL if the object is no text.
    float size;
    orr_color color;
    orr_vec2 alignment; ///< In the object's box, as a share of its size.
    bool wraps;
} orr__map_text;

typedef struct orr__map_object {
    orr__traits traits;
    orr_node_desc node;
    orr_vec2 size;
    uint32_t tile;   ///< As a cell holds it.
    orr_shape shape; ///< About the object's origin, before it is turned. A tile object has none.
    orr__map_text text;
} orr__map_object;

enum { ORR_NO_PICTURE = -1 };

/// A layer, or the map itself.
typedef struct orr__map_layer {
    orr_map_part part;
    orr__traits traits;
    orr_node_desc node;
    uint32_t parent;
    orr_vec2 offset, parallax; ///< With those of the groups above it.

    orr__cells cells;

    orr__map_object *objects;
    uint32_t object_count;
    bool sorted_by_y;

    int picture;
    bool repeats_x, repeats_y;
} orr__map_layer;

typedef struct orr__map {
    orr__grid grid;
    orr__box frame;
    orr_color background;
    orr_vec2 parallax_origin;

    ORR_ARRAY(orr__map_layer) layers; ///< The map comes first, and a group before its members.
    ORR_ARRAY(orr__tile) tiles;
    ORR_ARRAY(orr__tileset) tilesets;
    uint32_t listed_tilesets; ///< These have rising ids. The rest are known only to templates.

    ORR_ARRAY(struct cJSON *) documents; ///< Which hold the strings and properties.
    ORR_ARRAY(void *) blocks;            ///< Everything else that the map points to.
} orr__map;

/// A picture that a map needs.
typedef struct orr__map_picture {
    const char *path;
    orr_color transparent; ///< If set, pixels of this colour are to be clear.
    int width, height;     ///< For the one who opens it to fill in.
} orr__map_picture;

/// Opens a picture, or reports why it cannot. Pictures are numbered in the order of these calls.
typedef bool orr__picture_fn(orr__map_picture *picture, void *user);

/// Reads a map into a zeroed `map`, which must be destroyed whether or not that works.
bool orr__map_read(orr__map *map, const char *path, orr__picture_fn *open_picture, void *user);

void orr__map_destroy(orr__map *map);

/// One more than the place in `tiles` of a tileset's own tile number; zero if it has none such.
uint32_t orr__tileset_find(const orr__map *map, const orr__tileset *tileset, uint32_t number);

/// Turns a tile id and its flip bits into what a cell holds; false if there is no such tile.
bool orr__map_encode(const orr__map *map, uint32_t id, uint32_t *value);

/// The tile of a cell that is not empty.
static inline const orr__tile *orr__map_tile(const orr__map *map, uint32_t value) {
    return &map->tiles.items[(value & ORR_TILE_ID_MASK) - 1];
}

/// The reverse of `orr__map_encode`. A tile that only a template knows has no id, and gives zero.
static inline uint32_t orr__map_decode(const orr__map *map, uint32_t value) {
    if (!value || orr__map_tile(map, value)->tileset >= map->listed_tilesets) return 0;
    return orr__map_tile(map, value)->id | (value & ORR_TILE_FLIPS);
}

/// Where a tile's picture goes when it is asked to fill `size`, from the origin.
orr__box orr__tile_fit(const orr__map *map, const orr__tile *tile, orr_vec2 size);

/// Where a tile's picture goes, unflipped, measured from the corner of its cell.
orr__box orr__tile_place(const orr__map *map, const orr__tile *tile);

/// From a tile's picture as a unit square to its cell, with the flips that `value` has.
orr_matrix orr__tile_matrix(const orr__map *map, uint32_t value);

/// A number or a boolean among custom properties, or `otherwise`. `traits` may be NULL.
double orr__traits_number(const orr__traits *traits, const char *name, double otherwise);
const char *orr__traits_string(const orr__traits *traits, const char *name, const char *otherwise);

#endif
