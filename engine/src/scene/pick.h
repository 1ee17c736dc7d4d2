// Finding the node at a point.
#ifndef ORR_SCENE_PICK_H
#define ORR_SCENE_PICK_H

#include "scene/store.h"

/// Tells whether a node that lies at the point counts. It must not change the scene.
typedef bool orr__pick_fn(orr_scene *scene, uint32_t slot, void *user);

/// The topmost visible node of a subtree at a point of the screen, among those that `accept`
/// takes, or all if that is NULL. `ORR_NO_SLOT` if there is none.
uint32_t orr__pick(orr_scene *scene, uint32_t top, orr_vec2 global_point, orr__pick_fn *accept,
                   void *user);

#endif
