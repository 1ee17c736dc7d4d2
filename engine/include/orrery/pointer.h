/// Pointer events on nodes. In each tick they go to the topmost visible node under the pointer
/// that listens or has an ancestor that does, and then bubble up. Masks are respected.
#ifndef ORRERY_POINTER_H
#define ORRERY_POINTER_H

#include <orrery/input.h>

ORR_BEGIN

/// What the pointer did.
typedef struct orr_pointer_event {
    orr_node self;   ///< The node that is listening.
    orr_node target; ///< The node that the pointer is on: `self` or a descendant.
    orr_key button;  ///< Of a press, a release, a click or a drag.
    orr_vec2 global_position;
    orr_vec2 delta; ///< Of a drag, in the space of `self`'s parent: add it to the position.
    bool stop;      ///< Set it to keep the event from the ancestors.
} orr_pointer_event;

/// Hears of the pointer. It may destroy, move or create anything.
typedef void orr_pointer_fn(orr_pointer_event *event, void *user);

/// What a node listens for. Release and drag go to the node that was pressed, wherever the pointer
/// is by then. A click is a press and a release on the same listener. Enter and leave mark the
/// edge of the listener's whole subtree, come in pairs, and cannot be stopped.
typedef struct orr_pointer_desc {
    orr_pointer_fn *on_enter, *on_leave, *on_press, *on_release, *on_click, *on_drag;
    void *user;
} orr_pointer_desc;

/// Makes a node and its descendants answer to the pointer; NULL stops that.
void orr_node_listen(orr_node node, const orr_pointer_desc *desc);

ORR_END

#endif
