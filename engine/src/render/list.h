// The draw list: the quads of one picture, back to front. It names them and holds no pose, so it
// is kept from one picture to the next, and mended where the tree or the view changed.
#ifndef ORR_RENDER_LIST_H
#define ORR_RENDER_LIST_H

#include "render/groups.h"
#include "render/items.h"
#include "render/seats.h"
#include "scene/content.h"
#include "scene/cull.h"

/// How many pixels past its surface a filter sees.
enum { ORR_WIDEST_MARGIN = 1024 };

/// What a picture shows.
typedef struct orr__subject {
    uint32_t top;
    bool own_space; ///< Leaves out the top's own transform, and shows it even if it is hidden.
    orr__affine outer;
    orr__box window; ///< The pixels that can be seen.
    float blend;
    bool software; ///< The driver is one, so that every quad costs much.
} orr__subject;

typedef enum orr__step_type {
    ORR_BEGIN_MASK,
    ORR_END_MASK,
    ORR_BEGIN_FILTER,
    ORR_END_FILTER
} orr__step_type;

/// The start or end of a group's effect, which comes before the item at `item`.
typedef struct orr__step {
    orr__step_type type;
    uint32_t item, group;
} orr__step;

static inline bool orr__step_begins(const orr__step *step) {
    return step->type == ORR_BEGIN_MASK || step->type == ORR_BEGIN_FILTER;
}

/// A node that is asked for its quads in each picture.
typedef struct orr__source {
    uint32_t group;
    uint32_t first, count, room; ///< Its range of the list's quads.
    orr__edition edition;        ///< Of the quads there.
} orr__source;

/// Watches for the children of a partial group to come into sight.
typedef struct orr__lookout {
    uint32_t group;
    orr__cull_memory memory;
} orr__lookout;

/// Spaces out the tries at something that keeps coming to nothing.
typedef struct orr__backoff {
    uint32_t left; ///< Pictures until the next try.
    uint32_t next; ///< What that becomes if the try fails.
} orr__backoff;

typedef struct orr__list {
    orr__subject subject;
    orr__items items;
    orr__seats seats;
    orr__groups groups;
    ORR_ARRAY(orr__step) steps;

    // Free quads.
    ORR_ARRAY(orr__source) sources; ///< In draw order.
    orr__quads quads;
    uint32_t free_count;  ///< How many of the items they are.
    uint32_t vacant[32];  ///< For each power of two, a range with that much room, plus one.
    uint32_t stamp_image; ///< What the latest sources in a row could stamp.
    uint32_t stamp_run;   ///< How often.

    // What differs from the picture before.
    orr__changes quad_changes;
    uint8_t least_mark; ///< Of the scene's blocks that have changed.
    bool images_changed, images_reshaped;
    bool afresh; ///< Nothing that was worked out for that picture holds.
    bool drawn;  ///< The renderer sets this once all of a picture's steps have succeeded.

    // For mending.
    bool sound;          ///< Its latest update succeeded.
    uint64_t rearranged; ///< How far it has followed the scene's journal of the tree.
    uint32_t images_version, images_reshapes;
    ORR_ARRAY(float) heights; ///< The y at which each seat's sprite was sorted, if it was.
    orr__indices edited;      ///< Scratch.

    // For culling.
    bool culled; ///< It leaves out what cannot be seen.
    bool worth_culling;
    ORR_ARRAY(orr__lookout) lookouts;
    uint32_t node_count; ///< The scene's, when that was last weighed.
    uint32_t turnover; ///< How many nodes came into sight, or were found gone, in the last picture.
    uint32_t tested_item, tested_group; ///< The latest that were checked for having gone.
    uint32_t probe;                     ///< Picks the items that show whether to start culling.
    orr__backoff culling, mending;
} orr__list;

/// The node of an item that is a sprite.
static inline uint32_t orr__item_slot(const orr__list *list, orr__item item) {
    return orr__slot_in(&list->seats, item.index);
}

/// Brings the list up to date. If memory runs out it gives false, and holds nothing.
bool orr__list_update(orr__list *list, orr_scene *scene, const orr__subject *subject);

void orr__list_destroy(orr__list *list);

// source.c

/// The part of a group's space that can be seen; empty if the group is flat.
orr__box orr__list_view(const orr__list *list, uint32_t group);

/// What a group's content draws on, without `quads` and the editions.
orr__canvas orr__list_canvas(const orr__list *list, orr_scene *scene, uint32_t group);

/// Appends a source's quads to the list's, or gives false if those in its range still hold. Call it
/// in draw order.
bool orr__source_emit(orr__list *list, orr_scene *scene, orr__source *source);

// item.c: what quad.vert will make of an item.

/// A sprite as a quad in its own space: its trimmed area, or all of its rectangle.
orr__quad orr__sprite_quad(const orr_scene *scene, uint32_t slot, bool untrimmed);

/// From the space of an item's quad to pixels.
orr__affine orr__list_item_matrix(const orr__list *list, const orr_scene *scene, uint32_t index);

/// The pixels that an item may cover.
orr__box orr__list_item_box(const orr__list *list, const orr_scene *scene, uint32_t index);

typedef struct orr__paint {
    uint32_t color; ///< Premultiplied; with no alpha, it adds.
    uint32_t blend;
} orr__paint;

orr__paint orr__list_item_paint(const orr__list *list, const orr_scene *scene, uint32_t index);

#endif
