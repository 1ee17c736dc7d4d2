/// Collision shapes, and tests between them that need no scene. Shapes are solid, and a matrix
/// applies to radii too, so a stretched circle is an ellipse. Shapes that only touch overlap, with
/// no depth. A zero scale leaves a line or a point. A bad shape is reported, and gives zeros.
#ifndef ORRERY_SHAPE_H
#define ORRERY_SHAPE_H

#include <orrery/math.h>

ORR_BEGIN

/// The most points that a polygon has.
#define ORR_MAX_POLYGON_POINTS 8192

/// The most straight stretches that the border of a mask has.
#define ORR_MAX_MASK_EDGES 4000000

/// The outline that a shape has.
typedef enum orr_shape_type {
    ORR_SHAPE_NONE,
    ORR_SHAPE_POINT,
    ORR_SHAPE_CIRCLE,
    ORR_SHAPE_BOX,
    ORR_SHAPE_SEGMENT,
    ORR_SHAPE_CAPSULE,
    ORR_SHAPE_POLYGON,
    ORR_SHAPE_MASK,
} orr_shape_type;

/// A shape in its own space; make one with the functions below. It only borrows `points` and
/// `cells`. A collider copies them.
typedef struct orr_shape {
    orr_shape_type type;
    orr_vec2 a, b; ///< A centre; two ends; or the least and greatest corners of a box or a mask.
    float radius;
    const orr_vec2 *points;
    int count;
    const uint8_t *cells;
    int columns, rows;
} orr_shape;

/// How two shapes stand to each other.
typedef struct orr_overlap {
    bool hit;
    float depth;     ///< The shortest move that parts them is the second's, by `depth * normal`.
    orr_vec2 normal; ///< From the first towards the second.
    orr_vec2 point;  ///< Where they meet.
} orr_overlap;

/// What a ray or a moving shape meets first.
typedef struct orr_hit {
    bool hit;
    float fraction; ///< Of the way, from 0 to 1.
    orr_vec2 point;
    orr_vec2 normal; ///< Of the surface that was hit, facing what came.
    orr_node node;   ///< Whose collider it was, for a query in a scene.
} orr_hit;

/// A shape with no extent.
orr_shape orr_shape_point(orr_vec2 point);

/// A disc.
orr_shape orr_shape_circle(orr_vec2 center, float radius);

/// A rectangle.
orr_shape orr_shape_box(orr_rect rect);

/// A line between two points, with no thickness.
orr_shape orr_shape_segment(orr_vec2 a, orr_vec2 b);

/// All that lies within `radius` of a segment.
orr_shape orr_shape_capsule(orr_vec2 a, orr_vec2 b, float radius);

/// A convex or concave outline in either winding, which must not cross itself.
orr_shape orr_shape_polygon(const orr_vec2 *points, int count);

/// A grid of unit squares from the origin, row by row; a cell that is not zero is solid.
orr_shape orr_shape_mask(const uint8_t *cells, int columns, int rows);

/// Whether two placed shapes overlap, how deeply, and along which normal. With a concave polygon or
/// a mask, the move parts them but may not be the shortest.
orr_overlap orr_shape_overlap(orr_shape a, orr_matrix at_a, orr_shape b, orr_matrix at_b);

/// The gap between two placed shapes; zero if they overlap.
float orr_shape_distance(orr_shape a, orr_matrix at_a, orr_shape b, orr_matrix at_b);

/// Where the path from `origin` to `origin + delta` first meets a placed shape.
orr_hit orr_shape_ray(orr_shape shape, orr_matrix at, orr_vec2 origin, orr_vec2 delta);

/// Where `a`, moving by `delta`, first meets `b`. Like a ray, one that starts inside hits at
/// fraction 0, and the normal is its way out.
orr_hit orr_shape_cast(orr_shape a, orr_matrix at_a, orr_vec2 delta, orr_shape b, orr_matrix at_b);

/// The least upright rectangle that holds a placed shape.
orr_rect orr_shape_bounds(orr_shape shape, orr_matrix at);

ORR_END

#endif
