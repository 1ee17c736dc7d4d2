/// Tile layers, and Tiled's JSON maps as trees of nodes.
#ifndef ORRERY_MAP_H
#define ORRERY_MAP_H

#include <orrery/collider.h>
#include <orrery/image.h>

ORR_BEGIN

/// Bits on a tile id that mirror its picture, as Tiled's do. The diagonal is applied first. On a
/// hexagonal grid, the last two turn by 60 and 120 degrees instead.
#define ORR_TILE_FLIP_X 0x80000000u
#define ORR_TILE_FLIP_Y 0x40000000u
#define ORR_TILE_FLIP_DIAGONAL 0x20000000u
#define ORR_TILE_TURN_HEX 0x10000000u
#define ORR_TILE_ID_MASK 0x0FFFFFFFu

/// A column and a row.
typedef struct orr_cell {
    int x, y;
} orr_cell;

/// How to make an orthogonal tile layer in code. Tile id 1 shows `images[0]`, and 0 is empty.
typedef struct orr_tiles_desc {
    int columns, rows;
    const orr_image *images;
    int image_count;
    orr_vec2 cell_size;    ///< The first image's if zero.
    const uint32_t *tiles; ///< Row by row; copied. NULL leaves the layer empty.
    orr_node_desc node;
} orr_tiles_desc;

/// Which map to read, and how.
typedef struct orr_map_desc {
    const char *path;
    orr_filter filter;
    bool no_objects;  ///< Leaves the object layers empty.
    bool no_parallax; ///< Ignores the layers' parallax factors.
    orr_node_desc node;
} orr_map_desc;

/// Adds a tile layer as the last child of `parent`. It draws only the cells that can be seen.
orr_node orr_tiles_create(orr_node parent, const orr_tiles_desc *desc);

/// The cells that the layer covers.
orr_area orr_tiles_area(orr_node tiles);

/// The tile id in a cell, with its flip bits; 0 outside the layer.
uint32_t orr_tiles_at(orr_node tiles, orr_cell cell);

/// Changes a cell, and its colliders if the layer has them.
void orr_tiles_set(orr_node tiles, orr_cell cell, uint32_t tile);

/// The cell that holds a point of the layer's own space.
orr_cell orr_tiles_cell(orr_node tiles, orr_vec2 point);

/// The centre of a cell, in the layer's own space.
orr_vec2 orr_tiles_center(orr_node tiles, orr_cell cell);

/// Reads a map into a new child of `parent`. Its layers and objects are descendants with their
/// Tiled names, for `orr_node_find`. Destroying the node releases all that it loaded.
orr_node orr_map_create(orr_node parent, const orr_map_desc *desc);

/// Gives colliders to the tiles and objects at or below `node`, from their shapes in Tiled, with
/// the layers and handlers of `desc`. In a layer made in code, each tile is a box.
bool orr_map_add_colliders(orr_node node, const orr_collider_desc *desc);

/// The class of a map, a layer or an object, or "".
const char *orr_map_class(orr_node node);

/// The outline of an object in its own space. It lasts as long as the node.
orr_shape orr_map_shape(orr_node object);

/// A custom property of a map, a layer or an object, or `otherwise`. A boolean is 0 or 1.
double orr_map_number(orr_node node, const char *name, double otherwise);

/// As `orr_map_number`, for a string, a colour or a file. It lasts as long as the node.
const char *orr_map_string(orr_node node, const char *name, const char *otherwise);

/// A custom property of the tile in a cell, or `otherwise`.
double orr_tiles_number(orr_node tiles, orr_cell cell, const char *name, double otherwise);

/// As `orr_tiles_number`, for a string.
const char *orr_tiles_string(orr_node tiles, orr_cell cell, const char *name,
                             const char *otherwise);

ORR_END

#endif
