// Where cells lie, in each of Tiled's orientations. A cell is placed by the top left corner of the
// box around it. Corners are doubles, so that neighbours' edges round to the same float.
#ifndef ORR_ASSETS_MAP_GRID_H
#define ORR_ASSETS_MAP_GRID_H

#include "core/geometry.h"

#include <orrery/map.h>

typedef struct orr__grid {
    orr_orientation orientation;
    double width, height; ///< Of a cell's box.
    double side;          ///< A hexagon's side along the staggered axis; else zero.
    int rows;             ///< Of an isometric map, whose left corner is at x = 0.
    bool stagger_columns; ///< Every other column is moved down, rather than every other row right.
    bool stagger_even;    ///< It is the even ones that are moved.
    bool leftwards, upwards; ///< The order of drawing, on an orthogonal grid.
} orr__grid;

typedef struct orr__corner {
    double x, y;
} orr__corner;

/// Cells along one horizontal line of the picture, in the order of drawing.
typedef struct orr__run {
    orr_cell first, step;
    int count;
    orr__corner corner; ///< Of the first.
    double pitch;       ///< From one corner to the next.
} orr__run;

typedef void orr__run_fn(const orr__run *run, void *user);

enum { ORR_MAX_CELL_CORNERS = 6 };

orr__corner orr__grid_corner(const orr__grid *grid, orr_cell cell);

orr_cell orr__grid_cell(const orr__grid *grid, orr_vec2 point);

/// The box around an area's cells.
orr__box orr__grid_bounds(const orr__grid *grid, orr_area area);

/// Visits, back to front, the cells of `area` whose corners lie in `box`, and a few beside them.
void orr__grid_visit(const orr__grid *grid, orr_area area, orr__box box, orr__run_fn *visit,
                     void *user);

/// The outline of a cell, measured from its corner. It may borrow `points`.
orr_shape orr__grid_outline(const orr__grid *grid, orr_vec2 points[ORR_MAX_CELL_CORNERS]);

/// From the coordinates that Tiled stores objects in, to the picture.
orr_matrix orr__grid_projection(const orr__grid *grid);

#endif
