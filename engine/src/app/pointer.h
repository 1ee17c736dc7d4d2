// What the app remembers between ticks to send pointer events to nodes.
#ifndef ORR_APP_POINTER_H
#define ORR_APP_POINTER_H

#include "core/memory.h"

#include <orrery/pointer.h>

enum { ORR_BUTTON_COUNT = ORR_MOUSE_MIDDLE - ORR_MOUSE_LEFT + 1 };

/// A node and the listeners at or above it, innermost first. They are noted before any handler
/// runs, so that what handlers do to the tree can neither skip a listener nor repeat one.
typedef struct orr__route {
    orr_node target;
    ORR_ARRAY(orr_node) listeners;
} orr__route;

typedef struct orr__pointer {
    orr_vec2 position;
    bool present;
    bool stale;    ///< The pointer or the tree may have changed since `under` was found.
    uint64_t pass; ///< Counts the searches for `under`.
    orr__route under, spare;
    orr__route pressed[ORR_BUTTON_COUNT];
} orr__pointer;

/// Sends the nodes what follows from the tick's events.
void orr__pointer_dispatch(orr_app *app);

void orr__pointer_destroy(orr__pointer *pointer);

#endif
