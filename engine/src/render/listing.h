// Listing: a walk of the tree that turns its nodes into a list's groups, items, sources and steps.
#ifndef ORR_RENDER_LISTING_H
#define ORR_RENDER_LISTING_H

#include "render/list.h"
#include "scene/walk.h"

/// A level's mark is its group.
typedef struct orr__listing {
    orr__visitor visitor;
    orr__list *list;
    /// Where the items go in a list that is being mended, whose sources then start with no quads.
    /// NULL while a whole list is written.
    orr__cursor *at;
    bool failed;
} orr__listing;

orr__listing orr__listing_of(orr__list *list, orr_scene *scene, orr__cursor *at);

/// Lists a subtree, whose top is in the given group. Its sources and steps go last in the list's.
bool orr__list_subtree(orr__listing *listing, uint32_t top, uint32_t group);

/// Adds the items of a source's quads, from one of them on.
bool orr__list_quads(orr__listing *listing, const orr__source *source, uint32_t from);

/// Notes that a group has children that are left out.
bool orr__post_lookout(orr__list *list, uint32_t group);

/// A mask that dies cannot tell the nodes that it masked, which then stop being layers.
void orr__notice_dead_mask(orr_scene *scene, uint32_t slot);

#endif
