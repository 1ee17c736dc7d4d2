// The paces of many nodes in a row. Neighbours are mostly siblings with no branch, whose pace is
// their parent's.
#ifndef ORR_SCENE_PACER_H
#define ORR_SCENE_PACER_H

#include "scene/store.h"

/// Starts zeroed, which is right for a detached node. Zero it again once the game has run.
typedef struct orr__pacer {
    uint32_t source; ///< The branch whose pace it holds.
    float pace;
} orr__pacer;

static inline float orr__pacer_ask(orr__pacer *pacer, orr_scene *scene, uint32_t slot) {
    uint32_t source = scene->tag[slot] & ORR_TAG_BRANCH ? slot : scene->link[slot].parent;
    if (source != pacer->source) *pacer = (orr__pacer){source, orr__node_pace(scene, slot)};
    return pacer->pace;
}

#endif
