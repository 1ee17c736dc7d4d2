/// A scene owns a tree of nodes and the assets that they use. It needs no window or GL, and two
/// scenes can step on two threads. An app makes its own; see `orr_app_scene`.
#ifndef ORRERY_SCENE_H
#define ORRERY_SCENE_H

#include <orrery/math.h>
#include <orrery/random.h>

ORR_BEGIN

/// The length of a tick in seconds.
#define ORR_TICK (1.0f / 60.0f)

/// The most nodes that a scene holds.
#define ORR_MAX_NODES 16000000

/// How to make a scene.
typedef struct orr_scene_desc {
    uint64_t seed;      ///< Seeds `orr_scene_random`.
    orr_vec2 view_size; ///< The logical screen that cameras fill; 1280 by 720 if zero.
} orr_scene_desc;

/// Makes a scene with a root and a world container. `desc` may be NULL. Up to 255 can live at once.
orr_scene *orr_scene_create(const orr_scene_desc *desc);

/// Destroys every node and releases every asset. From one of the scene's own callbacks it takes
/// effect when the engine call that ran the callback returns. NULL is ignored, and an app's
/// scene is refused.
void orr_scene_destroy(orr_scene *scene);

/// The top of the tree. What is added here stays put on the screen, over the world: the HUD.
orr_node orr_scene_root(const orr_scene *scene);

/// The root's first child, whose own space is world space. Move it to scroll.
/// Neither it nor the root can be destroyed or given another parent.
orr_node orr_scene_world(const orr_scene *scene);

/// Runs one tick: kinds, timers and tweens, animation, motion and contacts, then cameras.
/// It is refused during a tick, and in the `destroy` of a dying node's kind.
void orr_scene_step(orr_scene *scene, float dt);

/// Destroys every node but the root and the world, and resets those two. Assets stay loaded.
void orr_scene_clear(orr_scene *scene);

/// How many nodes are alive, the root and the world among them.
int orr_scene_node_count(const orr_scene *scene);

/// The scene's generator. A game that draws its luck from here replays exactly.
orr_random *orr_scene_random(orr_scene *scene);

/// The size of the logical screen. An app keeps it current.
orr_vec2 orr_scene_view_size(const orr_scene *scene);

/// A hash of the tree, and of each node's pose and look, for telling whether two runs agree.
uint64_t orr_scene_hash(const orr_scene *scene);

ORR_END

#endif
