// A grid of a large world's still sprites, as a game keeps one to find those that are in view.
#ifndef BENCH_DRAWING_GRID_H
#define BENCH_DRAWING_GRID_H

#include "harness/bench.h"

typedef struct grid {
    int columns, rows;
    int *starts;         ///< Of each cell in `positions`, row by row, and then their end.
    orr_vec2 *positions; ///< In draw order within a cell.
} grid;

/// The positions must not be negative.
grid *grid_create(const orr_vec2 *positions, int count);

/// The column or the row that a coordinate falls in, among `count`.
int grid_line(float coordinate, int count);

#endif
