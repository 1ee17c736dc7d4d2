// Groups: the spaces that quads are placed in. The processor works out a matrix only for each node
// with a branch; the vertex shader poses the sprites within them.
#ifndef ORR_RENDER_GROUPS_H
#define ORR_RENDER_GROUPS_H

#include "render/changes.h"
#include "render/slot_map.h"
#include "scene/effect.h"

/// Group 0 is the target's own pixels, and group 1 the space that the drawn subtree stands in.
enum { ORR_GROUP_PIXELS, ORR_GROUP_OUTER };

typedef enum orr__group_role {
    ORR_ROLE_NODE,
    ORR_ROLE_RARE_NODE,   ///< One with a skew, a pivot or an effect, or the world container.
    ORR_ROLE_OWN_SPACE,   ///< A node whose own transform is left out.
    ORR_ROLE_WORLD_SPACE, ///< World space, as seen from the node of its parent.
} orr__group_role;

/// What is read of every group in every picture. A parent has a lower number than its children.
/// A group that was removed has no slot.
typedef struct orr__group_link {
    uint32_t slot, parent;
    uint32_t updated;   ///< The picture in which it was last worked out.
    uint32_t repainted; ///< The same, for its colour.
    uint32_t role;
} orr__group_link;

typedef struct orr__group {
    orr__affine matrix; ///< To the target's pixels.
    float color[4];     ///< Straight.

    float margin; ///< How far past the window it may show through filters; perhaps infinite.
    float height; ///< The y at which its node was listed.

    uint8_t blend;       ///< What its children inherit.
    uint8_t layer_blend; ///< How it is put together with the rest, if it is drawn as a layer.
    bool stamped;        ///< Its one free quad stands for stamps.
    bool partial;        ///< Some of its node's children are left out, and it has a lookout.
    bool adjoins;        ///< Its free quads follow those of another group.
} orr__group;

/// A group as the shader reads it.
typedef struct orr__group_texels {
    float a, b, c, d;
    orr_vec2 pin, pixel;
    float color[4]; ///< Its alpha is negated if the group adds.
} orr__group_texels;

typedef struct orr__groups {
    ORR_ARRAY(orr__group_link) links;
    ORR_ARRAY(orr__group) groups;
    ORR_ARRAY(orr__group_texels) texels;
    uint32_t count;
    uint32_t settled;   ///< Those before this are up to date for this picture.
    uint32_t first_new; ///< None before this was added or replaced in this picture.
    uint32_t known;     ///< How many the picture before had.

    uint32_t picture;  ///< Counts the pictures.
    uint32_t tick;     ///< The scene's, at the last one.
    uint64_t restyled; ///< The count of the scene's journal, likewise.
    float blend;
    uint32_t reblended;   ///< The latest picture in which any changed its blend mode.
    orr__changes changes; ///< In this picture.

    // Only for editing.
    bool editable;
    orr__table of_slot;    ///< Each node's own group.
    orr__vacancies unused; ///< Those that were removed.
} orr__groups;

/// Starts a picture, in which `outer` takes the subtree's surroundings to the target's pixels.
bool orr__groups_begin(orr__groups *groups, orr__affine outer, float blend);

/// Starts a new list. A group that comes again in its old place keeps what is known of it.
static inline void orr__groups_clear(orr__groups *groups) {
    groups->count = groups->settled = ORR_GROUP_OUTER + 1;
    groups->editable = false;
}

/// Appends a group, which is not worked out yet. Gives zero on failure.
uint32_t orr__groups_append(orr__groups *groups, uint32_t slot, uint32_t parent,
                            orr__group_role role);

/// Readies the groups of a kept list for editing.
bool orr__groups_open(orr__groups *groups);

/// A node's own group, or zero. They must be editable.
static inline uint32_t orr__group_for(const orr__groups *groups, uint32_t slot) {
    return orr__slot_map_get(&groups->of_slot, slot);
}

static inline bool orr__group_is_removed(const orr__groups *groups, uint32_t index) {
    return groups->links.items[index].slot == ORR_NO_SLOT;
}

/// Adds a group to settled ones, and works it out. It gets the number of a removed one if it can.
uint32_t orr__groups_insert(orr__groups *groups, orr_scene *scene, uint32_t slot, uint32_t parent,
                            orr__group_role role);

void orr__groups_remove(orr__groups *groups, uint32_t index);

/// Brings the groups up to date, working out only those that have changed.
void orr__groups_settle(orr__groups *groups, orr_scene *scene);

void orr__groups_destroy(orr__groups *groups);

/// Whether a matrix keeps upright rectangles upright.
static inline bool orr__is_upright(orr__affine m) {
    return fabs(m.b) + fabs(m.c) <= 1e-6 * (fabs(m.a) + fabs(m.d));
}

/// Whether a node has a mask that the scissor cannot do.
static inline bool orr__mask_is_layer(const orr__effect *effect, orr__affine matrix) {
    return orr__node_lookup(effect->mask_sprite).scene ||
           (effect->has_mask_rect && !orr__is_upright(matrix));
}

#endif
