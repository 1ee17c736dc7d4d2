/// Tile layers, and Tiled's JSON maps as trees of nodes.
#ifndef ORRERY_MAP_H
#define ORRERY_MAP_H

#include <orrery/collider.h>
#include <orrery/image.h>
#include <orrery/node.h>

ORR_BEGIN

/// Bits on a tile id that mirror its picture, as Tiled's do. The diagonal is applied first. On a
/// hexagonal grid, the last two turn by 60 and 120 degrees instead.
#define ORR_TILE_FLIP_X 0x80000000u
#define ORR_TILE_FLIP_Y 0x40000000u
#define ORR_TILE_FLIP_DIAGONAL 0x20000000u
#define ORR_TILE_TURN_HEX 0x10000000u
#define ORR_TILE_ID_MASK 0x0FFFFFFFu

/// The most cells that a map's tile layers cover between them, or a layer made in code.
#define ORR_MAX_MAP_CELLS 64000000

/// A column and a row.
typedef struct orr_cell {
    int x, y;
} orr_cell;

/// How cells are laid out.
typedef enum orr_orientation {
    ORR_ORIENTATION_ORTHOGONAL,
    ORR_ORIENTATION_ISOMETRIC,
    ORR_ORIENTATION_STAGGERED,
    ORR_ORIENTATION_HEXAGONAL,
} orr_orientation;

/// What a node stands for in a map.
typedef enum orr_map_part {
    ORR_MAP_NONE,
    ORR_MAP_ROOT,
    ORR_MAP_GROUP,
    ORR_MAP_TILE_LAYER,
    ORR_MAP_IMAGE_LAYER,
    ORR_MAP_OBJECT_LAYER,
    ORR_MAP_OBJECT,
} orr_map_part;

/// What the file says of a node, and of the map that it came from.
typedef struct orr_map_info {
    orr_map_part part;
    int id;        ///< Tiled's number for the layer or the object.
    uint32_t tile; ///< The id of a tile object's tile, with its flip bits.
    orr_orientation orientation;
    orr_rect frame;       ///< The grid with room for the layers' offsets, in the map's own space.
    orr_color background; ///< Not set if the map has none. The map does not draw it.
} orr_map_info;

/// How to make an orthogonal tile layer in code. Tile id 1 shows `images[0]`, and 0 is empty.
/// An image of another size than the cell stands on the cell's bottom left corner.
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
    orr_image_filter filter;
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

/// Changes a cell, and its colliders if the layer has them. A cell outside the layer's area, or an
/// id that names no tile, is reported.
void orr_tiles_set(orr_node tiles, orr_cell cell, uint32_t tile);

/// The cell that holds a point of the layer's own space.
orr_cell orr_tiles_cell(orr_node tiles, orr_vec2 point);

/// The centre of a cell, in the layer's own space.
orr_vec2 orr_tiles_center(orr_node tiles, orr_cell cell);

/// Reads a map into a new child of `parent`. Its layers and objects are descendants with their
/// Tiled names, for `orr_node_find`. Destroying the node releases all that it loaded.
orr_node orr_map_create(orr_node parent, const orr_map_desc *desc);

/// Gives colliders to the tiles and objects at or below `node`, from their shapes in Tiled, with
/// the layers and handlers of `desc`, which may be NULL. In a layer made in code, each tile is a
/// box. Points and texts get none, and a layer or an object that was given its own keeps them.
bool orr_map_add_colliders(orr_node node, const orr_collider_desc *desc);

/// As `orr_map_add_colliders`, but a tile that has no shapes fills its cell, or its object.
bool orr_map_make_solid(orr_node node, const orr_collider_desc *desc);

/// What a node is. A living node that is no part of a map gives zeros, with no report.
orr_map_info orr_map_describe(orr_node node);

/// The class of a map, a layer or an object, or "".
const char *orr_map_class(orr_node node);

/// The outline of an object in its own space. It lasts as long as the node. A polyline is the
/// segment between its ends, with all of its corners in `points`.
orr_shape orr_map_shape(orr_node object);

/// A custom property of a map, a layer or an object, or `otherwise`. A boolean is 0 or 1.
/// "stats.speed" names a member of a class. An object inherits from its template and its tile.
double orr_map_number(orr_node node, const char *name, double otherwise);

/// As `orr_map_number`, for a string, a colour or a file. It lasts as long as the node.
/// A file's path is ready to be opened.
const char *orr_map_string(orr_node node, const char *name, const char *otherwise);

/// The object that a custom property refers to; null, with no report, if there is none.
orr_node orr_map_object(orr_node node, const char *name);

/// The class of the tile in a cell, or "".
const char *orr_tiles_class(orr_node tiles, orr_cell cell);

/// A custom property of the tile in a cell, or `otherwise`.
double orr_tiles_number(orr_node tiles, orr_cell cell, const char *name, double otherwise);

/// As `orr_tiles_number`, for a string.
const char *orr_tiles_string(orr_node tiles, orr_cell cell, const char *name,
                             const char *otherwise);

ORR_END

#endif
