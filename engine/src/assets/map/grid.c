#include "assets/map/grid.h"

#include "core/memory.h"

/// Whole numbers from `first` to `last`; none if `first` is the greater.
typedef struct range {
    int first, last;
} range;

/// Rounds down, to an index small enough that sums and differences of two cannot overflow.
static int to_index(double value) {
    const double limit = 1 << 29;
    return (int)floor(value > -limit ? ORR_MIN(value, limit) : -limit);
}

static range overlap(range a, range b) {
    return (range){ORR_MAX(a.first, b.first), ORR_MIN(a.last, b.last)};
}

/// Holds every whole `i` for which `i * pitch + shift` lies from `least` to `most`.
static range steps_within(float least, float most, double pitch, double shift) {
    return (range){to_index(((double)least - shift) / pitch),
                   to_index(((double)most - shift) / pitch)};
}

static bool is_staggered(const orr__grid *grid) {
    return grid->orientation == ORR_ORIENTATION_STAGGERED ||
           grid->orientation == ORR_ORIENTATION_HEXAGONAL;
}

/// From one column, and one row, to the next. Staggered lines interlock.
static orr__corner pitch_of(const orr__grid *grid) {
    orr__corner pitch = {grid->width, grid->height};
    if (!is_staggered(grid)) return pitch;
    double *across = grid->stagger_columns ? &pitch.x : &pitch.y;
    *across = floor((*across - grid->side) / 2) + grid->side;
    return pitch;
}

static bool is_moved(const orr__grid *grid, int line) {
    return (line % 2 != 0) != grid->stagger_even;
}

orr__corner orr__grid_corner(const orr__grid *grid, orr_cell cell) {
    double x = cell.x;
    double y = cell.y;
    if (grid->orientation == ORR_ORIENTATION_ISOMETRIC) {
        return (orr__corner){(x - y + grid->rows - 1) * grid->width / 2,
                             (x + y) * grid->height / 2};
    }
    if (is_staggered(grid) && grid->stagger_columns && is_moved(grid, cell.x)) y += 0.5;
    if (is_staggered(grid) && !grid->stagger_columns && is_moved(grid, cell.y)) x += 0.5;
    orr__corner pitch = pitch_of(grid);
    return (orr__corner){x * pitch.x, y * pitch.y};
}

/// How many times a staggered cell would have to grow about its centre to reach the point.
static double growth_to_reach(const orr__grid *grid, orr_cell cell, orr_vec2 point) {
    orr__corner corner = orr__grid_corner(grid, cell);
    double x = fabs(((double)point.x - corner.x) * 2 / grid->width - 1);
    double y = fabs(((double)point.y - corner.y) * 2 / grid->height - 1);
    if (grid->stagger_columns) return fmax(y, x + y * (1 - grid->side / grid->width));
    return fmax(x, y + x * (1 - grid->side / grid->height));
}

orr_cell orr__grid_cell(const orr__grid *grid, orr_vec2 point) {
    orr__corner pitch = pitch_of(grid);
    double x = (double)point.x / pitch.x;
    double y = (double)point.y / pitch.y;
    if (grid->orientation == ORR_ORIENTATION_ISOMETRIC) {
        x -= grid->rows / 2.0;
        return (orr_cell){to_index(y + x), to_index(y - x)};
    }
    orr_cell guess = {to_index(x), to_index(y)};
    if (!is_staggered(grid)) return guess;

    // Staggering only moves cells right or down, so the cell is this one or one before it.
    orr_cell best = guess;
    for (int i = 1; i < 4; i++) {
        orr_cell other = {guess.x - i % 2, guess.y - i / 2};
        if (growth_to_reach(grid, other, point) < growth_to_reach(grid, best, point)) best = other;
    }
    return best;
}

orr__box orr__grid_bounds(const orr__grid *grid, orr_area area) {
    orr__box bounds = ORR_EMPTY_BOX;
    if (area.width <= 0 || area.height <= 0) return bounds;

    // The extremes are among the first and last two columns and rows.
    const int columns[] = {0, area.width > 1, area.width - 1 - (area.width > 1), area.width - 1};
    const int rows[] = {0, area.height > 1, area.height - 1 - (area.height > 1), area.height - 1};
    for (int i = 0; i < 16; i++) {
        orr_cell cell = {area.x + columns[i % 4], area.y + rows[i / 4]};
        orr__corner at = orr__grid_corner(grid, cell);
        orr__box box = {(float)at.x, (float)at.y, (float)(at.x + grid->width),
                        (float)(at.y + grid->height)};
        bounds = orr__box_union(bounds, box);
    }
    return bounds;
}

typedef struct visitor {
    const orr__grid *grid;
    range columns, rows;
    orr__run_fn *visit;
    void *user;
} visitor;

static void visit_run(const visitor *v, orr_cell first, orr_cell step, int count) {
    if (count <= 0) return;
    orr__corner corner = orr__grid_corner(v->grid, first);
    orr__corner next = orr__grid_corner(v->grid, (orr_cell){first.x + step.x, first.y + step.y});
    v->visit(&(orr__run){first, step, count, corner, next.x - corner.x}, v->user);
}

/// An isometric line holds the cells with one sum of column and row.
static void visit_diagonals(const visitor *v, orr__box box) {
    const orr__grid *grid = v->grid;
    range sums = {v->columns.first + v->rows.first, v->columns.last + v->rows.last};
    sums = overlap(sums, steps_within(box.min_y, box.max_y, grid->height / 2, 0));
    for (int sum = sums.first; sum <= sums.last; sum++) {
        double shift = orr__grid_corner(grid, (orr_cell){0, sum}).x;
        range x = overlap(v->columns, (range){sum - v->rows.last, sum - v->rows.first});
        x = overlap(x, steps_within(box.min_x, box.max_x, grid->width, shift));
        visit_run(v, (orr_cell){x.first, sum - x.first}, (orr_cell){1, -1}, x.last - x.first + 1);
    }
}

static void visit_row(const visitor *v, range x, int y) {
    const orr__grid *grid = v->grid;
    if (is_staggered(grid) && grid->stagger_columns) {
        // The columns that were moved down stand in front of the others.
        for (int moved = 0; moved < 2; moved++) {
            int first = x.first + (is_moved(grid, x.first) != moved);
            visit_run(v, (orr_cell){first, y}, (orr_cell){2, 0}, (x.last - first + 2) / 2);
        }
    } else if (grid->leftwards) {
        visit_run(v, (orr_cell){x.last, y}, (orr_cell){-1, 0}, x.last - x.first + 1);
    } else {
        visit_run(v, (orr_cell){x.first, y}, (orr_cell){1, 0}, x.last - x.first + 1);
    }
}

void orr__grid_visit(const orr__grid *grid, orr_area area, orr__box box, orr__run_fn *visit,
                     void *user) {
    if (orr__box_is_empty(box)) return;
    visitor v = {
        grid, {area.x, area.x + area.width - 1}, {area.y, area.y + area.height - 1}, visit, user};
    if (grid->orientation == ORR_ORIENTATION_ISOMETRIC) {
        visit_diagonals(&v, box);
        return;
    }
    // Rounding down takes in the cell before the box, which staggering may have moved into it.
    orr__corner pitch = pitch_of(grid);
    range x = overlap(v.columns, steps_within(box.min_x, box.max_x, pitch.x, 0));
    range y = overlap(v.rows, steps_within(box.min_y, box.max_y, pitch.y, 0));
    for (int i = 0; i <= y.last - y.first; i++) {
        visit_row(&v, x, grid->upwards ? y.last - i : y.first + i);
    }
}

orr_shape orr__grid_outline(const orr__grid *grid, orr_vec2 points[ORR_MAX_CELL_CORNERS]) {
    orr_vec2 size = {(float)grid->width, (float)grid->height};
    if (grid->orientation == ORR_ORIENTATION_ORTHOGONAL)
        return (orr_shape){.type = ORR_SHAPE_BOX, .b = size};

    // Points at the top and the bottom, then turned over if they belong at the sides.
    float slope = (1 - (float)grid->side / (grid->stagger_columns ? size.x : size.y)) / 2;
    const orr_vec2 shares[] = {{0.5f, 0}, {1, slope},     {1, 1 - slope},
                               {0.5f, 1}, {0, 1 - slope}, {0, slope}};
    int count = 0;
    for (int i = 0; i < ORR_MAX_CELL_CORNERS; i++) {
        if (grid->side == 0 && i % 3 == 2) continue;
        orr_vec2 share = grid->stagger_columns ? (orr_vec2){shares[i].y, shares[i].x} : shares[i];
        points[count++] = (orr_vec2){share.x * size.x, share.y * size.y};
    }
    return (orr_shape){.type = ORR_SHAPE_POLYGON, .points = points, .count = count};
}

orr_matrix orr__grid_projection(const orr__grid *grid) {
    if (grid->orientation != ORR_ORIENTATION_ISOMETRIC) return orr_matrix_identity();
    // Both of the stored axes run along the cells' edges, at one cell's height to a cell.
    float across = (float)(grid->width / grid->height / 2);
    return (orr_matrix){across, 0.5f, -across, 0.5f, (float)(grid->rows * grid->width / 2), 0};
}
