/// Vector shapes: retained, smooth-edged at any zoom, and batched with sprites. A graphics node
/// holds any number of figures, in its own space, and draws them in the order of adding.
#ifndef ORRERY_GRAPHICS_H
#define ORRERY_GRAPHICS_H

#include <orrery/node.h>

ORR_BEGIN

/// How a stroke turns a corner.
typedef enum orr_join { ORR_JOIN_MITER, ORR_JOIN_ROUND, ORR_JOIN_BEVEL } orr_join;

/// How an open stroke ends.
typedef enum orr_cap { ORR_CAP_BUTT, ORR_CAP_ROUND, ORR_CAP_SQUARE } orr_cap;

/// How a figure is painted. With neither colour set, or NULL, a closed figure is filled white and
/// an open one is stroked white.
typedef struct orr_style {
    orr_color fill;
    orr_color stroke;
    float width; ///< Of the stroke, which is centred on the outline; 1 if zero.
    orr_join join;
    orr_cap cap;
    bool zero_width; ///< Takes a `width` of zero literally: no stroke.
} orr_style;

/// Adds an empty graphics node. `desc` may be NULL.
orr_node orr_graphics_create(orr_node parent, const orr_node_desc *desc);

/// Removes every figure, and keeps the memory for the next ones.
void orr_graphics_clear(orr_node graphics);

/// Adds a straight line.
void orr_graphics_line(orr_node graphics, orr_vec2 from, orr_vec2 to, const orr_style *style);

/// Adds an open chain of lines.
void orr_graphics_polyline(orr_node graphics, const orr_vec2 *points, int count,
                           const orr_style *style);

/// Adds a closed outline, convex or concave, in either winding.
void orr_graphics_polygon(orr_node graphics, const orr_vec2 *points, int count,
                          const orr_style *style);

/// Adds a rectangle.
void orr_graphics_rect(orr_node graphics, orr_rect rect, const orr_style *style);

/// Adds a rectangle with round corners. The radius shrinks to fit.
void orr_graphics_rounded_rect(orr_node graphics, orr_rect rect, float radius,
                               const orr_style *style);

/// Adds a circle.
void orr_graphics_circle(orr_node graphics, orr_vec2 center, float radius, const orr_style *style);

/// Adds an upright ellipse.
void orr_graphics_ellipse(orr_node graphics, orr_vec2 center, orr_vec2 radii,
                          const orr_style *style);

/// Adds an open arc from one angle to another; clockwise if `to` is the greater. A fill makes it
/// a slice of pie.
void orr_graphics_arc(orr_node graphics, orr_vec2 center, float radius, float from, float to,
                      const orr_style *style);

/// Adds an open chain of cubic curves: a start, then two control points and an end for each.
void orr_graphics_curve(orr_node graphics, const orr_vec2 *points, int count,
                        const orr_style *style);

ORR_END

#endif
