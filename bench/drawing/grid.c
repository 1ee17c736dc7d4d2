#include "drawing/grid.h"

#include <math.h>

static const float CELL_SIDE = 360;

int grid_line(float coordinate, int count) {
    return (int)orr_clamp(coordinate / CELL_SIDE, 0, (float)(count - 1));
}

static int cell_of(const grid *self, orr_vec2 at) {
    return grid_line(at.y, self->rows) * self->columns + grid_line(at.x, self->columns);
}

grid *grid_create(const orr_vec2 *positions, int count) {
    orr_vec2 far = {0, 0};
    for (int i = 0; i < count; i++)
        far = (orr_vec2){fmaxf(far.x, positions[i].x), fmaxf(far.y, positions[i].y)};
    grid *self = allocate(1, sizeof *self);
    self->columns = (int)(far.x / CELL_SIDE) + 1;
    self->rows = (int)(far.y / CELL_SIDE) + 1;
    int cells = self->columns * self->rows;
    self->starts = allocate((size_t)cells + 1, sizeof(int));
    self->positions = allocate((size_t)count, sizeof(orr_vec2));
    for (int i = 0; i < count; i++) self->starts[cell_of(self, positions[i])]++;
    for (int i = 0; i < cells; i++) self->starts[i + 1] += self->starts[i];
    for (int i = count - 1; i >= 0; i--)
        self->positions[--self->starts[cell_of(self, positions[i])]] = positions[i];
    return self;
}
