// A stock: a map's data and images, shared by its nodes. Any of them can be moved out of the map
// and outlive it, so the last one to go frees the stock.
#ifndef ORR_SCENE_MAP_STOCK_H
#define ORR_SCENE_MAP_STOCK_H

#include "assets/map/map.h"
#include "scene/store.h"

#include <orrery/clip.h>

/// How a tile is shown.
typedef struct orr__tile_art {
    uint32_t image; ///< A slot, which the stock holds.
    orr__box place; ///< As `orr__tile_place` gives it.
    orr_clip clip;  ///< For tile objects; made when the first needs it.
    uint32_t frame; ///< The tile that an animated one showed at `moment`.
    int64_t moment;
    const void *measured_for; ///< The latest layer whose reach took the tile in.
    uint32_t measured_flips;  ///< A bit for each of the sixteen ways in which it did.
} orr__tile_art;

typedef struct orr__listed_object {
    orr_node node;
    int id;
} orr__listed_object;

typedef struct orr__stock {
    orr_scene *scene;
    uint32_t users;
    orr__map map;
    bool from_file; ///< It owns the images of its tiles. Otherwise they are the game's.
    ORR_ARRAY(orr_image) pictures;
    ORR_ARRAY(orr__tile_art) art; ///< For each of the map's tiles.
    ORR_ARRAY(orr__listed_object) objects;
    orr__table objects_by_id;
} orr__stock;

/// Each of these gives a stock with one user, the caller; NULL on failure.
orr__stock *orr__stock_load(orr_scene *scene, const char *path, orr_image_filter filter);
orr__stock *orr__stock_of_images(orr_scene *scene, const orr_tiles_desc *desc, const char *caller);

void orr__stock_release(orr__stock *stock);

/// The frames of an animated tile; null on failure.
orr_clip orr__stock_clip(orr__stock *stock, uint32_t tile);

/// The tile whose picture an animated one shows, so many milliseconds from the start.
uint32_t orr__stock_frame(orr__stock *stock, uint32_t tile, int64_t moment);

/// Files an object's node under its id, for `orr__stock_object`, which gives null for no such id.
bool orr__stock_list_object(orr__stock *stock, orr_node node, int id);
orr_node orr__stock_object(const orr__stock *stock, int id);

/// The data on each node that a map made.
typedef struct orr__map_member {
    orr__stock *stock;
    const orr__map_layer *layer;
    const orr__map_object *object; ///< NULL for a layer.
    orr_vec2 anchor;               ///< Of a tile object.
} orr__map_member;

extern const orr_kind orr__map_member_kind;

#endif
