/// Sprites: nodes that show an image.
#ifndef ORRERY_SPRITE_H
#define ORRERY_SPRITE_H

#include <orrery/image.h>
#include <orrery/node.h>

ORR_BEGIN

/// Which point of its rectangle a node puts at its origin.
typedef enum orr_anchor {
    ORR_ANCHOR_DEFAULT, ///< The image's pivot, else the centre.
    ORR_ANCHOR_TOP_LEFT,
    ORR_ANCHOR_TOP,
    ORR_ANCHOR_TOP_RIGHT,
    ORR_ANCHOR_LEFT,
    ORR_ANCHOR_CENTER,
    ORR_ANCHOR_RIGHT,
    ORR_ANCHOR_BOTTOM_LEFT,
    ORR_ANCHOR_BOTTOM,
    ORR_ANCHOR_BOTTOM_RIGHT,
} orr_anchor;

/// How to make a sprite.
typedef struct orr_sprite_desc {
    orr_image image; ///< A null or dead one shows as a checkerboard.
    orr_anchor anchor;
    orr_node_desc node;
} orr_sprite_desc;

/// Adds a sprite as the last child of `parent`. `desc` may be NULL.
orr_node orr_sprite_create(orr_node parent, const orr_sprite_desc *desc);

/// The image that the sprite shows.
orr_image orr_sprite_image(orr_node sprite);

/// Shows another image, at the same scale. A default anchor follows the new image's pivot.
void orr_sprite_set_image(orr_node sprite, orr_image image);

/// The anchor, as a share of the size: {0, 0} is the top left and {1, 1} the bottom right.
/// A node with no rectangle gives zeros, with no report.
orr_vec2 orr_node_anchor(orr_node node);

/// Sets the anchor of a sprite, a tiling sprite, a nine-slice or a text. Children do not move.
void orr_node_set_anchor(orr_node node, orr_vec2 anchor);

ORR_END

#endif
