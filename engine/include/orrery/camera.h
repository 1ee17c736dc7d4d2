/// The camera, which only drives the world container's transform. A scene has one, and it leaves
/// the world container alone until one of these calls sets something.
#ifndef ORRERY_CAMERA_H
#define ORRERY_CAMERA_H

#include <orrery/node.h>

ORR_BEGIN

/// How to follow a node. NULL, or a zeroed one, keeps it at the centre.
typedef struct orr_follow_desc {
    /// Scrolls only when the node comes this near an edge of the screen, by just enough. In a
    /// small view it shrinks, so that opposite edges never fight.
    float margin;
    float smoothing;  ///< The seconds that it takes to close half of the gap.
    float look_ahead; ///< Aims at where the node will be in this many seconds.
} orr_follow_desc;

/// Follows a node at the end of each tick, until it dies; a null one stops following.
/// A camera that has had no position or target yet starts with a cut, whatever the smoothing.
void orr_camera_follow(orr_scene *scene, orr_node target, const orr_follow_desc *desc);

/// The point of the world at the centre of the screen, without shake.
orr_vec2 orr_camera_position(const orr_scene *scene);

/// Looks at a point of the world.
void orr_camera_set_position(orr_scene *scene, orr_vec2 position);

/// Cuts to a point of the world, with no glide from the tick before.
void orr_camera_teleport(orr_scene *scene, orr_vec2 position);

/// Screen pixels to a world pixel.
float orr_camera_zoom(const orr_scene *scene);

/// Zooms about the centre of the screen.
void orr_camera_set_zoom(orr_scene *scene, float zoom);

/// Zooms so that what lies under a point of the screen stays there.
void orr_camera_zoom_at(orr_scene *scene, float zoom, orr_vec2 global_point);

/// The camera's turn; the world appears to turn the other way.
float orr_camera_rotation(const orr_scene *scene);

/// Turns about the centre of the screen.
void orr_camera_set_rotation(orr_scene *scene, float rotation);

/// Keeps the view inside a rectangle of the world, or centred on a smaller one. Zeros lift it.
void orr_camera_set_limits(orr_scene *scene, orr_rect limits);

/// Shakes by up to `pixels`, dying away over `seconds`. It draws nothing from the scene's
/// generator.
void orr_camera_shake(orr_scene *scene, float pixels, float seconds);

/// Draws the world at whole pixels of the target, between ticks too, for pixel art.
void orr_camera_set_pixel_snap(orr_scene *scene, bool snap);

/// Makes a node in the world scroll at a share of the camera's pace: 0 stays with the screen, and
/// 1 is the usual. It is at its own place when the camera looks at the origin. It uses the pivot.
void orr_node_set_parallax(orr_node node, orr_vec2 factor);

ORR_END

#endif
