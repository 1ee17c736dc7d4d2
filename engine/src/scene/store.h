// The scene's data. A node is a slot that never moves, in a set of parallel arrays.
// docs/architecture.md explains the layout.
#ifndef ORR_SCENE_STORE_H
#define ORR_SCENE_STORE_H

#include "core/check.h"
#include "core/geometry.h"
#include "core/journal.h"
#include "core/vacancies.h"
#include "scene/handle.h"
#include "scene/images.h"

#include <orrery/kind.h>
#include <orrery/node.h>
#include <orrery/scene.h>
#include <string.h>

/// Slot 0 holds no node. It is the parent of the root and of detached nodes.
enum { ORR_NO_SLOT, ORR_ROOT_SLOT, ORR_WORLD_SLOT };

/// The low bits of a tag; the rest is the generation. A setter's usual path is a single comparison
/// of tag and handle, so any of these sends it down the path that tells the watchers.
enum {
    ORR_TAG_BRANCH = 1,          ///< The node has a branch record.
    ORR_TAG_WATCH_CULL = 2,      ///< Cached extents rely on the node. Cleared when it changes.
    ORR_TAG_WATCH_COLLISION = 4, ///< Call `on_moved` once, when its transform or parent changes.
    ORR_TAG_WATCHES = 7,
    ORR_TAG_FREE = 8, ///< The node is dead. Its slot stays readable while its kinds are destroyed.
};

/// The parts of a pose. Their changes are tracked a block of slots at a time.
typedef enum orr__column { ORR_POSITION, ORR_ROTATION, ORR_SCALE, ORR_COLUMN_COUNT } orr__column;

/// A block's mark is set to `ORR_MARK_FRESH` by a change, and falls by one at the start of each
/// tick. Readers never clear it, so any number of them can ask what changed since they last looked.
enum { ORR_BLOCK_SHIFT = 4, ORR_BLOCK = 1 << ORR_BLOCK_SHIFT, ORR_MARK_FRESH = 8 };

enum {
    ORR_FLAG_BLEND = 7, ///< An `orr_blend`.
    ORR_FLAG_HIDDEN = 8,
    ORR_FLAG_OWN_ANCHOR = 16, ///< The anchor does not follow the image's pivot.
    ORR_FLAG_SNAP = 32,       ///< Listed in `snaps`.
};

/// What a walk of the visible nodes does on meeting one.
enum {
    ORR_PASS_OVER, ///< It is hidden, or has nothing to show.
    ORR_IN_BULK,   ///< A sprite with no branch.
    ORR_ENTER,
};

/// All that decides a sprite's quad, apart from its pose.
typedef struct orr__look {
    orr_vec2 anchor;
    orr_vec2 pivot;
    uint32_t image; ///< A slot of `images`; zero if the node is no sprite.
    uint32_t tint;
    float alpha;
    uint32_t flags;
} orr__look;

typedef struct orr__poses {
    orr_vec2 *position;
    float *rotation;
    orr_vec2 *scale;
} orr__poses;

/// How many floats a node has in a column of the poses.
static inline uint32_t orr__column_width(orr__column column) {
    return column == ORR_ROTATION ? 1 : 2;
}

static inline float *orr__column_at(const orr__poses *poses, orr__column column, uint32_t slot) {
    if (column == ORR_ROTATION) return &poses->rotation[slot];
    return (float *)(column == ORR_POSITION ? &poses->position[slot] : &poses->scale[slot]);
}

typedef struct orr__link {
    uint32_t parent;
    uint32_t place; ///< In the parent's `children`.
} orr__link;

/// Where a node's own space lies.
typedef struct orr__space {
    orr__affine matrix; ///< To world space.
    bool in_world;      ///< The world container or one of its descendants.
    bool attached;      ///< The root or one of its descendants.
} orr__space;

/// A place in a list of children from which indices are counted, past its holes.
typedef struct orr__finger {
    uint32_t place;
    uint32_t index;  ///< How many children lie before it.
    uint32_t travel; ///< How far it has gone since the holes were last closed.
} orr__finger;

/// What only some nodes need: those with children, content, an effect, a skew or a time scale.
/// The record moves when another node gets one, so keep no pointer to it across such a call.
typedef struct orr__branch {
    uint32_t slot;
    uint32_t skew_tick; ///< When its skew or pivot last changed, from the `previous` ones.
    uint32_t jump_tick; ///< The tick in which, or just before which, it last snapped.

    // In child order. Removing leaves a hole, a zero, until there are many.
    orr__indices children;
    uint32_t first; ///< Every place before this is a hole.
    uint32_t holes;
    orr__finger finger;
    uint32_t unusual; ///< How many children are not visited in bulk.
    uint32_t layered; ///< How many children have a z other than zero.
    bool sort_by_y;
    bool extent_known;
    bool skewed;                 ///< It has, or has had, a skew or a pivot.
    bool is_layer, holds_layers; ///< It has parallax; it is, or was, above a node that has.

    orr_vec2 skew, previous_skew, previous_pivot;
    float time_scale;
    float pace; ///< The product of the time scales down the tree; zero when detached.

    const struct orr__content_type *content_type;
    void *content;
    struct orr__effect *effect;
    struct orr__order *order;
    struct orr__cull_index *cull_index;
    orr__box extent; ///< Holds all that the subtree may draw, in its own space.

    uint32_t measured; ///< How many children were gone through to find `extent`.
    uint32_t below;    ///< Scratch: the way back down, while climbing the tree.
    uint64_t space_epoch, pace_epoch;
    orr__space space;
} orr__branch;

/// The optional parts of a scene, in the order in which a tick steps them.
typedef enum orr__system_id {
    ORR_SYSTEM_TWEENS,
    ORR_SYSTEM_ANIMATION,
    ORR_SYSTEM_MAPS,
    ORR_SYSTEM_COLLISION,
    ORR_SYSTEM_CAMERAS,
    ORR_SYSTEM_COLLIDER_VIEW,
    ORR_SYSTEM_PARTICLES,
    ORR_SYSTEM_GRAPHICS,
    ORR_SYSTEM_TILING,
    ORR_SYSTEM_TEXT,
    ORR_SYSTEM_AUDIO,
    ORR_SYSTEM_COUNT
} orr__system_id;

/// Any of the functions may be NULL.
typedef struct orr__system_type {
    orr__system_id id;
    size_t size;
    void (*step)(orr_scene *scene, void *state, float dt);
    void (*destroy)(orr_scene *scene, void *state); ///< After all nodes, before the assets.
} orr__system_type;

typedef struct orr__system {
    const orr__system_type *type;
    void *state;
} orr__system;

struct orr_scene {
    uint32_t *tag;
    uint32_t slot_count; ///< Slots that have ever been used.
    bool in_tick;
    orr__poses now;
    orr__poses before; ///< As the latest tick found them; drawing blends from these.
    orr__journal born; ///< The slots that were taken. A node's first pose sets no marks.
    uint8_t *marks[ORR_COLUMN_COUNT];
    uint8_t column_marks[ORR_COLUMN_COUNT]; ///< The greatest mark of each column.

    bool gliding[ORR_COLUMN_COUNT]; ///< Some node's `before` may differ from its `now`.

    orr__look *look;
    orr__journal restyled;   ///< The slots whose looks changed.
    orr__journal rearranged; ///< See `orr__node_rearranged`.
    orr__link *link;
    float *z;
    uint8_t *visit;         ///< What a walk does with each.
    uint32_t *changed_tick; ///< When a branch's transform, tint, alpha or blend mode last changed.
    float *radius;          ///< A sprite's unscaled reach from its pivot; infinite for a branch.
    uint32_t *cull_place;   ///< In the parent's cull index, if it has one.
    uint32_t *branch_of;    ///< Into `branches`; zero for none.
    struct orr__attachment **data; ///< Each node's list of kinds.
    orr__vacancies free_slots;
    uint32_t slot_capacity, free_cursor;
    uint32_t node_count;

    ORR_ARRAY(orr__branch) branches;
    uint32_t free_branch;
    orr__indices snaps; ///< Nodes that this tick made, showed or teleported.

    uint32_t tick;
    uint32_t latest_change; ///< The latest `changed_tick` of any branch.
    uint64_t space_epoch;   ///< Rises when any branch's space may have changed.
    uint64_t pace_epoch;    ///< The same for their paces, which moving leaves as they are.

    uint64_t reframes;    ///< Rises when a node gets another parent, skew or pivot.
    uint64_t cull_stamps; ///< The latest that a cull index was given.
    uint32_t y_sorted_count;

    ORR_ARRAY(struct orr__kind_store *) kinds;
    uint64_t attachment_serial;
    struct orr__attachment *graveyard; ///< Data that a callback may still be using.
    orr__system systems[ORR_SYSTEM_COUNT];
    void (*on_moved)(orr_scene *scene, uint32_t slot); ///< Must not change the scene.

    orr__images images;
    orr__pool resources;    ///< Clips, atlases, fonts and whatever else has a handle.
    uint32_t reshapes_seen; ///< The images' `reshapes` when the radii were last right.

    // Scratch, kept so that a warm frame allocates nothing.
    ORR_ARRAY(uint64_t) sort_scratch;
    ORR_ARRAY(struct orr__level) levels;
    orr__indices candidates;
    uint64_t *slot_scratch; ///< A bit for each slot, all clear between uses.

    uint32_t id;      ///< In the table of live scenes.
    uint32_t overlay; ///< See `orr__scene_overlay`.
    int callback_depth;
    int dying; ///< How many subtrees are dead, with their kinds still being destroyed.
    bool doomed;
    bool shifting_layers;
    bool pixel_snap; ///< The world container is drawn at whole pixels.
    orr_random random;
    orr_vec2 view_size;
    orr_app *app;
};

/// Blocks with at least this mark may have changed in or after the given tick.
static inline uint8_t orr__least_new_mark(const orr_scene *scene, uint32_t tick) {
    return (uint8_t)(ORR_MARK_FRESH - ORR_MIN(scene->tick - tick, ORR_MARK_FRESH));
}

/// A one in each byte, for working on eight marks at once.
#define ORR_EACH_BYTE UINT64_C(0x0101010101010101)

/// A one in the byte of each of the eight marks from `marks` on that is at least `least`.
static inline uint64_t orr__eight_marks(const uint8_t *marks, uint8_t least) {
    uint64_t eight;
    memcpy(&eight, marks, sizeof eight);
    return (eight + (128u - least) * ORR_EACH_BYTE) >> 7 & ORR_EACH_BYTE;
}

/// A living node. `scene` is NULL if there is none.
typedef struct orr__ref {
    orr_scene *scene;
    uint32_t slot;
} orr__ref;

/// The node behind a handle, with no report.
static inline orr__ref orr__node_lookup(orr_node node) {
    orr_scene *scene = orr__handle_scene(node.index);
    uint32_t slot = orr__handle_slot(node.index);
    bool alive = scene && slot < scene->slot_count &&
                 (scene->tag[slot] & ~(uint32_t)ORR_TAG_WATCHES) == node.generation;
    return (orr__ref){alive ? scene : NULL, slot};
}

/// The node behind a handle; a null or dead one is reported in the name of `caller`.
static inline orr__ref orr__node_resolve(orr_node node, const char *caller) {
    orr__ref ref = orr__node_lookup(node);
    if (!ref.scene) orr__report_handle(node.index, caller, "node");
    return ref;
}

#define ORR_RESOLVE(node) orr__node_resolve(node, __func__)

/// The handle of a slot; null for `ORR_NO_SLOT`.
static inline orr_node orr__node_handle(const orr_scene *scene, uint32_t slot) {
    if (slot == ORR_NO_SLOT) return (orr_node){0};
    return (orr_node){orr__handle_index(scene->id, slot),
                      scene->tag[slot] & ~(uint32_t)(ORR_TAG_WATCHES | ORR_TAG_FREE)};
}

/// The node's branch record. A node with none gets a shared blank one, which must not be changed.
static inline orr__branch *orr__branch_at(const orr_scene *scene, uint32_t slot) {
    return &scene->branches.items[scene->branch_of[slot]];
}

/// The node's own branch record, made if need be; NULL on failure.
orr__branch *orr__branch_require(orr_scene *scene, uint32_t slot);

/// Adds a container under `parent`. All kinds of node start this way.
orr__ref orr__node_create(orr_node parent, const orr_node_desc *desc, const char *caller);

/// The node after `slot` in a depth-first walk of the subtree of `top`, in child order, or
/// `ORR_NO_SLOT` at the end. Without `descend`, the children of `slot` are passed over.
uint32_t orr__node_next(const orr_scene *scene, uint32_t top, uint32_t slot, bool descend);

/// The node's space. It costs one lookup while no branch changes, and else the node's depth.
orr__space orr__node_space(orr_scene *scene, uint32_t slot);

/// As `orr__node_space`, for the node's parent. It lasts until the scene changes.
const orr__space *orr__parent_space(orr_scene *scene, uint32_t slot);

/// From the node's own space to the screen.
orr__affine orr__node_global(orr_scene *scene, uint32_t slot);

/// Brings the `pace` of a node with a branch up to date.
void orr__pace_refresh(orr_scene *scene, uint32_t slot);

/// How fast time runs for the node: finite, and zero if it is paused or detached.
static inline float orr__node_pace(orr_scene *scene, uint32_t slot) {
    if (!scene->branch_of[slot]) slot = scene->link[slot].parent;
    const orr__branch *branch = orr__branch_at(scene, slot);
    if (branch->pace_epoch != scene->pace_epoch) orr__pace_refresh(scene, slot);
    return branch->pace;
}

/// Makes a sprite show an image slot that something else holds, and holds it too.
void orr__sprite_show(orr_scene *scene, uint32_t slot, uint32_t image);

/// Brings default anchors up to date, after images in use may have got other pivots.
void orr__sprites_follow_pivots(orr_scene *scene);

/// Draws the node's present pose without blending from the tick before.
void orr__node_snap(orr_scene *scene, uint32_t slot);

/// Whether the node, if it has a branch, or an ancestor below the world container was shown or
/// teleported since the end of the tick before.
static inline bool orr__node_jumped(const orr_scene *scene, uint32_t slot) {
    for (; slot > ORR_WORLD_SLOT; slot = scene->link[slot].parent) {
        if (orr__branch_at(scene, slot)->jump_tick == scene->tick) return true;
    }
    return false;
}

/// The kind of the node's `nth` piece of data, the newest first; NULL past the last.
const orr_kind *orr__node_kind(const orr_scene *scene, uint32_t slot, int nth);

/// The state of a system, zeroed when it is first asked for; NULL on failure.
void *orr__scene_system(orr_scene *scene, const orr__system_type *type);

/// A container outside the tree, drawn over it in screen space, for the engine's debugging views.
/// It is never ticked, picked, hashed or cleared.
orr_node orr__scene_overlay(orr_scene *scene);

/// A tick in two halves, so that an app can run the game between them.
void orr__scene_begin_tick(orr_scene *scene);
void orr__scene_finish_tick(orr_scene *scene, float dt);

/// Brackets code that calls the game back outside a tick. Between the two, the scene and the data
/// of dead nodes are not freed. Leaving gives false if the scene is now gone.
void orr__scene_enter(orr_scene *scene);
bool orr__scene_leave(orr_scene *scene);

#endif
