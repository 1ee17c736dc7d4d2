/// Nodes that fill a rectangle of any size from one image: tiling sprites and nine-slices.
#ifndef ORRERY_PANEL_H
#define ORRERY_PANEL_H

#include <orrery/sprite.h>

ORR_BEGIN

/// How to make a tiling sprite. The image's point at `p` is `(p - offset) / tile_scale`, repeated,
/// with `p` measured from the rectangle's top left.
typedef struct orr_tiling_desc {
    orr_image image;
    orr_vec2 size; ///< The image's if zero.
    orr_vec2 offset;
    orr_vec2 tile_scale; ///< {1, 1} if zero.
    orr_anchor anchor;
    bool zero_size; ///< Takes a `size` of {0, 0} literally, as for growing from nothing.
    orr_node_desc node;
} orr_tiling_desc;

/// How to make a nine-slice. Borders that do not fit shrink, all by one factor.
typedef struct orr_nine_slice_desc {
    orr_image image;
    orr_vec2 size;       ///< The image's if zero.
    orr_borders borders; ///< If all are zero: the atlas's, else a third of the image each.
    orr_anchor anchor;
    bool zero_size; ///< Takes a `size` of {0, 0} literally, as for growing from nothing.
    orr_node_desc node;
} orr_nine_slice_desc;

/// Adds a node that repeats an image, or an atlas frame, without seams.
orr_node orr_tiling_create(orr_node parent, const orr_tiling_desc *desc);

/// Slides the pattern within the rectangle. It is smoothed between ticks as a position is.
void orr_tiling_set_offset(orr_node tiling, orr_vec2 offset);

/// Scales the pattern within the rectangle.
void orr_tiling_set_tile_scale(orr_node tiling, orr_vec2 scale);

/// Adds a node that stretches an image's middle and keeps its corners.
orr_node orr_nine_slice_create(orr_node parent, const orr_nine_slice_desc *desc);

/// Sets the rectangle that a tiling sprite or a nine-slice fills.
void orr_panel_set_size(orr_node panel, orr_vec2 size);

/// Gives a tiling sprite or a nine-slice another image.
void orr_panel_set_image(orr_node panel, orr_image image);

ORR_END

#endif
