// A rectangle of cells, row by row, in pages that exist only where something is stored.
#ifndef ORR_ASSETS_MAP_CELLS_H
#define ORR_ASSETS_MAP_CELLS_H

#include <orrery/map.h>

enum { ORR_CELL_PAGE = 256 };

/// A cell holds zero, or flip bits and one more than a place in the map's `tiles`.
typedef struct orr__cells {
    orr_area area;
    uint32_t **pages;
} orr__cells;

/// Empty cells over an area of at most `ORR_MAX_MAP_CELLS`.
bool orr__cells_init(orr__cells *cells, orr_area area);
void orr__cells_destroy(orr__cells *cells);

/// Only storing in an empty cell can fail.
bool orr__cells_store(orr__cells *cells, size_t index, uint32_t value);

static inline size_t orr__cells_pages(const orr__cells *cells) {
    size_t count = (size_t)cells->area.width * (size_t)cells->area.height;
    return (count + ORR_CELL_PAGE - 1) / ORR_CELL_PAGE;
}

static inline bool orr__cells_contain(const orr__cells *cells, orr_cell cell) {
    orr_area area = cells->area;
    return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
           cell.y < area.y + area.height;
}

static inline size_t orr__cells_index(const orr__cells *cells, orr_cell cell) {
    orr_area area = cells->area;
    return (size_t)(cell.y - area.y) * (size_t)area.width + (size_t)(cell.x - area.x);
}

static inline uint32_t orr__cells_load(const orr__cells *cells, size_t index) {
    const uint32_t *page = cells->pages[index / ORR_CELL_PAGE];
    return page ? page[index % ORR_CELL_PAGE] : 0;
}

/// Zero outside the area.
static inline uint32_t orr__cells_at(const orr__cells *cells, orr_cell cell) {
    if (!orr__cells_contain(cells, cell)) return 0;
    return orr__cells_load(cells, orr__cells_index(cells, cell));
}

#endif
