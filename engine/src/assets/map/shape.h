// The outlines that Tiled draws, as collision shapes. A polyline is a segment with `points`.
#ifndef ORR_ASSETS_MAP_SHAPE_H
#define ORR_ASSETS_MAP_SHAPE_H

#include <orrery/shape.h>

/// The corners of the polygon that stands for a stretched circle or capsule.
enum { ORR_ROUND_CORNERS = 32 };

/// How many points `orr__map_shape_transform` needs for this shape and matrix.
int orr__map_shape_room(orr_shape shape, orr_matrix matrix);

/// The shape as a matrix leaves it, of the same type where that can be. It may borrow `points`.
orr_shape orr__map_shape_transform(orr_shape shape, orr_matrix matrix, orr_vec2 *points);

#endif
