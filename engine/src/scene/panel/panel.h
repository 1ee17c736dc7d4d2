// What tiling sprites and nine-slices share: an image and a rectangle to fill with it.
#ifndef ORR_SCENE_PANEL_H
#define ORR_SCENE_PANEL_H

#include "scene/content.h"

#include <orrery/panel.h>

/// The first member of either content.
typedef struct orr__panel {
    orr_scene *scene;
    uint32_t image;
    orr_vec2 size;
} orr__panel;

/// A stretch of one axis: where it is drawn, and which pixels of the image it shows.
typedef struct orr__span {
    float from, to;
    float source_from, source_to;
} orr__span;

extern const orr__content_type orr__tiling_type, orr__nine_slice_type;

/// A zero size stands for the image's, unless `zero_size`.
orr__made orr__panel_create(orr_node parent, const orr_sprite_desc *desc, orr_vec2 size,
                            bool zero_size, const orr__content_type *type, const char *caller);

void orr__panel_destroy(orr_node node, void *content);

orr__box orr__panel_bounds(orr_scene *scene, uint32_t slot, void *content);

/// Draws a quad for each pair of a column and a row.
bool orr__panel_draw_grid(const orr__canvas *canvas, uint32_t image, const orr__span *columns,
                          int column_count, const orr__span *rows, int row_count);

#endif
