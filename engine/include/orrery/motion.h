/// Travelling, and answering contacts. All vectors are in world space, whatever the node's parents
/// do. There is no rigid-body solver: nothing has mass, friction or torque.
#ifndef ORRERY_MOTION_H
#define ORRERY_MOTION_H

#include <orrery/collider.h>

ORR_BEGIN

/// How a slide tells floors from walls. NULL, or a zeroed one, suits a side view.
typedef struct orr_slide_desc {
    orr_vec2 up;       ///< {0, -1} if zero.
    float max_slope;   ///< The steepest floor, in radians; a little over 45 degrees if zero.
    bool zero_slope;   ///< Takes a `max_slope` of zero literally: only level ground is a floor.
    bool drop_through; ///< Passes down through one-way platforms.
    bool top_down;     ///< There is no up: every surface is a wall.
} orr_slide_desc;

/// How a slide ended.
typedef struct orr_slide {
    orr_vec2 velocity; ///< Less what ran into surfaces; give it to the next slide.
    bool on_floor, on_wall, on_ceiling;
    orr_vec2 floor_normal, wall_normal;
    orr_node floor, wall;
} orr_slide;

/// Moves the node by `delta`. Its colliders, and those of its descendants, report all that they
/// pass on the way, however thin or fast; nothing stops it.
void orr_node_move(orr_node node, orr_vec2 delta);

/// The velocity that was set, in pixels a second.
orr_vec2 orr_node_velocity(orr_node node);

/// Moves the node every tick, as `orr_node_move` does.
void orr_node_set_velocity(orr_node node, orr_vec2 velocity);

/// Moves the node by `velocity * dt`, stopping at colliders and sliding along them. It stays a
/// hundredth of a pixel off them, so they make no contact with it; sensors do.
orr_slide orr_node_move_and_slide(orr_node node, orr_vec2 velocity, float dt,
                                  const orr_slide_desc *desc);

/// Moves `self` out of `other`, for a contact of the latest tick. After a fast move, that is back
/// to where they first touched, and what it met later on that move is forgotten.
void orr_contact_push_out(const orr_contact *contact);

/// Pushes `self` out, and reflects its velocity. A `restitution` of 1 keeps all of its speed.
/// If `other` has a velocity and does not bounce itself, it is a bat, and speed is relative to it.
/// The contact is over: if they touch in the next tick, a new one begins.
void orr_contact_bounce(const orr_contact *contact, float restitution);

ORR_END

#endif
