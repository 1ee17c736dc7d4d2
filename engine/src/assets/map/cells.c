#include "assets/map/cells.h"

#include "core/memory.h"

bool orr__cells_init(orr__cells *cells, orr_area area) {
    *cells = (orr__cells){.area = area};
    cells->pages = orr__alloc(orr__cells_pages(cells), sizeof *cells->pages);
    return cells->pages != NULL;
}

void orr__cells_destroy(orr__cells *cells) {
    size_t count = cells->pages ? orr__cells_pages(cells) : 0;
    for (size_t i = 0; i < count; i++) orr__free(cells->pages[i]);
    orr__free(cells->pages);
    *cells = (orr__cells){0};
}

bool orr__cells_store(orr__cells *cells, size_t index, uint32_t value) {
    uint32_t **page = &cells->pages[index / ORR_CELL_PAGE];
    if (!*page) {
        if (value == 0) return true;
        *page = orr__alloc(ORR_CELL_PAGE, sizeof **page);
        if (!*page) return false;
    }
    (*page)[index % ORR_CELL_PAGE] = value;
    return true;
}
