// The content of a tile layer.
#ifndef ORR_SCENE_MAP_TILES_H
#define ORR_SCENE_MAP_TILES_H

#include "scene/content.h"
#include "scene/map/stock.h"

typedef struct orr__tiles {
    orr__stock *stock;
    orr__cells cells;
    orr__box reach;    ///< Holds every picture that a cell has shown, measured from its corner.
    uint32_t revision; ///< Rises when a cell changes.
    double seconds;    ///< The clock of its animated tiles.
    /// Hears of a cell that has just changed. On false, the change is taken back.
    bool (*on_change)(orr_node node, orr_cell cell);
} orr__tiles;

extern const orr__content_type orr__tiles_type;

/// Adds a layer, which takes over `cells` if that works, and becomes a user of the stock.
orr_node orr__tiles_create(orr_node parent, const orr_node_desc *desc, orr__stock *stock,
                           orr__cells *cells, const char *caller);

void orr__tiles_draw(const orr__canvas *canvas, void *content);

#endif
