// From the cells that are in view to quads.
#include "core/color.h"
#include "scene/map/tiles.h"

typedef struct painter {
    const orr__canvas *canvas;
    orr__tiles *layer;
    int64_t moment;
    int sampling; ///< One cell in this many each way is drawn, this many times as large.
    bool failed, animated;

    // Neighbours are often alike, so the latest cell's quad is kept, measured from its corner.
    uint32_t value;
    orr__quad quad;
} painter;

static orr__quad quad_of(painter *p, uint32_t value) {
    orr__stock *stock = p->layer->stock;
    uint32_t tile = (value & ORR_TILE_ID_MASK) - 1;
    const orr__tile_details *details = stock->map.tiles.items[tile].details;
    if (details && details->frame_count) {
        tile = orr__stock_frame(stock, tile, p->moment);
        p->animated = true;
    }

    const orr__tile_art *art = &stock->art.items[tile];
    const orr__image *image = &stock->scene->images.slots.items[art->image];
    orr__box source = {0, 0, (float)image->area.width, (float)image->area.height};
    bool trimmed =
        image->area.width != image->source_width || image->area.height != image->source_height;
    if (!(value & ORR_TILE_FLIPS) && !trimmed) {
        return orr__upright_quad(art->place, source, art->image, ORR_WHITE);
    }

    orr_vec2 whole = {(float)image->source_width, (float)image->source_height};
    orr_vec2 trim = {(float)image->trim_x, (float)image->trim_y};
    orr__box share = {trim.x / whole.x, trim.y / whole.y, (trim.x + source.max_x) / whole.x,
                      (trim.y + source.max_y) / whole.y};
    orr__quad quad = orr__upright_quad(share, source, art->image, ORR_WHITE);
    orr_matrix matrix = orr__tile_matrix(&stock->map, (tile + 1) | (value & ORR_TILE_FLIPS));
    for (int i = 0; i < 4; i++) quad.corners[i] = orr_matrix_apply(matrix, quad.corners[i]);
    return quad;
}

static void take_value(painter *p, uint32_t value) {
    p->value = value;
    p->quad = quad_of(p, value);
    const orr__grid *grid = &p->layer->stock->map.grid;
    orr_vec2 center = {(float)grid->width / 2, (float)grid->height / 2};
    for (int i = 0; p->sampling > 1 && i < 4; i++) {
        p->quad.corners[i] = orr_vec2_lerp(center, p->quad.corners[i], (float)p->sampling);
    }
}

/// The place in a run of the first cell that is drawn.
static int first_sample(const orr__run *run, int sampling) {
    int line = run->first.y + (run->step.y ? run->first.x : 0);
    int i = line % sampling == 0 ? 0 : run->count;
    while (i < run->count && (run->first.x + i * run->step.x) % sampling != 0) i++;
    return i;
}

static void paint_run(const orr__run *run, void *user) {
    painter *p = user;
    orr__quads *quads = p->canvas->quads;
    const orr__cells *cells = &p->layer->cells;
    size_t start = orr__cells_index(cells, run->first);
    size_t stride = (size_t)((ptrdiff_t)run->step.y * cells->area.width + run->step.x);
    for (int i = first_sample(run, p->sampling); i < run->count && !p->failed; i += p->sampling) {
        uint32_t value = orr__cells_load(cells, start + (size_t)i * stride);
        if (!value) continue;
        if (value != p->value) take_value(p, value);
        p->failed = !ORR_PUSH(*quads, p->quad);
        if (p->failed) return;

        // Summed exactly and rounded once, so that the corners that neighbours share are equal.
        double x = run->corner.x + i * run->pitch;
        orr_vec2 *corners = quads->items[quads->count - 1].corners;
        for (int j = 0; j < 4; j++) {
            corners[j].x = (float)(x + (double)p->quad.corners[j].x);
            corners[j].y = (float)(run->corner.y + (double)p->quad.corners[j].y);
        }
    }
}

/// Cells smaller than a pixel are sampled, so that no zoom costs many more quads than pixels.
/// The step is odd, which keeps a sample at the middle of the cells that it stands for.
static int sampling_for(const orr__grid *grid, orr__affine m) {
    const double finest = 0.75;
    const double longest_step = 32767;
    double pixels = fmax(grid->width * hypot(m.a, m.b), grid->height * hypot(m.c, m.d));
    return (int)ceil(fmin(finest / pixels, longest_step)) | 1;
}

void orr__tiles_draw(const orr__canvas *canvas, void *content) {
    orr__tiles *layer = content;
    const orr__grid *grid = &layer->stock->map.grid;
    const double longest = 1e15;
    painter p = {canvas, layer, (int64_t)ORR_MIN(layer->seconds * 1000, longest),
                 .sampling = sampling_for(grid, canvas->to_pixels)};
    float overhang = (float)((p.sampling - 1) * fmax(grid->width, grid->height));
    orr__box view = orr__box_inflate(canvas->view, overhang);
    orr__box bounds = orr__tiles_type.bounds(canvas->scene, canvas->slot, layer);
    orr__edition edition = {layer->revision, (uint32_t)p.sampling,
                            orr__box_holds(view, bounds) ? bounds : view};
    if (orr__canvas_keeps(canvas, edition)) return;
    orr__box corners = {view.min_x - layer->reach.max_x, view.min_y - layer->reach.max_y,
                        view.max_x - layer->reach.min_x, view.max_y - layer->reach.min_y};
    orr__grid_visit(grid, layer->cells.area, corners, paint_run, &p);
    if (!p.failed && !p.animated) *canvas->given = edition;
}
