// What keeps the camera and the parallax layers current between their steps.
#ifndef ORR_SCENE_CAMERA_H
#define ORR_SCENE_CAMERA_H

#include "scene/store.h"

/// Call after the transform or parent of a branch with `is_layer` or `holds_layers` has changed.
void orr__layers_moved(orr_scene *scene, uint32_t slot);

/// Whether any of a run of slots is such a branch.
bool orr__layers_among(const orr_scene *scene, uint32_t first, uint32_t count);

/// Gives the logical screen another size, and keeps what the camera looks at in its centre.
void orr__scene_set_view(orr_scene *scene, orr_vec2 size);

#endif
