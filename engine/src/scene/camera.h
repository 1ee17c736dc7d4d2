// What keeps the camera and the parallax layers current between their steps.
#ifndef ORR_SCENE_CAMERA_H
#define ORR_SCENE_CAMERA_H

#include "scene/store.h"

/// A shift that is added to a node's pivot, while the game remains free to set that.
typedef struct orr__nudge {
    orr_vec2 own_pivot;
    orr_vec2 shifted_pivot; ///< What was last set here. Any other value came from the game.
} orr__nudge;

void orr__nudge_node(orr_node node, orr__nudge *state, orr_vec2 shift);

/// The camera system's state: every layer, and every node above one, has a slot in this range.
typedef struct orr__layered {
    uint32_t first, end;
} orr__layered;

extern const orr__system_type orr__camera_system;

/// The point of the world at the centre of the screen, with any shake.
orr_vec2 orr__scene_eye(const orr_scene *scene);

/// Call after the transform or parent of a branch with `is_layer` or `holds_layers` has changed.
void orr__layers_moved(orr_scene *scene, uint32_t slot);

/// Whether any of a run of slots is such a branch.
bool orr__layers_among(const orr_scene *scene, uint32_t first, uint32_t count);

/// Gives the logical screen another size, and keeps what the camera looks at in its centre.
void orr__scene_set_view(orr_scene *scene, orr_vec2 size);

#endif
