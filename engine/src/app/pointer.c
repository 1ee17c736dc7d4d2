// Pointer events on nodes.
#include "app/app.h"
#include "scene/pick.h"

#include <orrery/tree.h>

typedef enum gesture { ENTER, LEAVE, PRESS, RELEASE, CLICK, DRAG } gesture;

typedef struct listener {
    orr_pointer_desc desc;
    uint64_t pass; ///< The latest search that found the pointer on it.
    bool entered;
} listener;

static const orr_kind listener_kind = {.name = "pointer listener", .size = sizeof(listener)};

/// NULL if the node is dead or does not listen.
static listener *listener_of(orr_node node) {
    return orr_node_alive(node) ? orr_node_data(node, &listener_kind) : NULL;
}

void orr_node_listen(orr_node node, const orr_pointer_desc *desc) {
    if (!ORR_RESOLVE(node).scene) return;
    listener *present = listener_of(node);
    if (!desc) {
        orr_node_remove_data(node, &listener_kind);
    } else if (present) {
        present->desc = *desc;
    } else {
        orr_node_add_data(node, &listener_kind, &(listener){.desc = *desc});
    }
}

/// The nearest listener at or above a slot.
static uint32_t next_listener(const orr_scene *scene, uint32_t slot) {
    while (slot && !listener_of(orr__node_handle(scene, slot))) slot = scene->link[slot].parent;
    return slot;
}

static bool is_heard(orr_scene *scene, uint32_t slot, void *user) {
    (void)user;
    return next_listener(scene, slot) != ORR_NO_SLOT;
}

static void find_route(orr_scene *scene, orr__pointer *pointer, orr__route *route) {
    // What lies behind the bars, or off the screen, cannot be seen and so cannot be pointed at.
    orr_rect screen = {0, 0, scene->view_size.x, scene->view_size.y};
    bool worth_a_search = pointer->present && orr_rect_contains(screen, pointer->position) &&
                          orr_kind_count(scene, &listener_kind) > 0;
    uint32_t slot = ORR_NO_SLOT;
    if (worth_a_search) slot = orr__pick(scene, ORR_ROOT_SLOT, pointer->position, is_heard, NULL);

    pointer->pass++;
    route->target = orr__node_handle(scene, slot);
    route->listeners.count = 0;
    for (; (slot = next_listener(scene, slot)); slot = scene->link[slot].parent) {
        orr_node node = orr__node_handle(scene, slot);
        if (ORR_PUSH(route->listeners, node)) listener_of(node)->pass = pointer->pass;
    }
}

/// Calls the listener's handler, if it has one. Gives true if that stops the event.
static bool tell(orr__pointer *pointer, const listener *to, gesture what, orr_pointer_event event) {
    const orr_pointer_desc *desc = &to->desc;
    orr_pointer_fn *handlers[] = {desc->on_enter,   desc->on_leave, desc->on_press,
                                  desc->on_release, desc->on_click, desc->on_drag};
    if (!handlers[what]) return false;
    event.global_position = pointer->position;
    pointer->stale = true;
    handlers[what](&event, desc->user);
    return event.stop;
}

/// Tells a listener if the pointer has crossed its edge. Each must hear both halves of that pair,
/// so these two events cannot be stopped.
static void cross(orr__pointer *pointer, orr_node node, orr_node target, gesture what) {
    listener *to = listener_of(node);
    bool inside = what == ENTER;
    if (!to || to->entered == inside || (to->pass == pointer->pass) != inside) return;
    to->entered = inside;
    tell(pointer, to, what, (orr_pointer_event){.self = node, .target = target});
}

static void hover(orr_scene *scene, orr__pointer *pointer) {
    if (!pointer->stale) return;
    pointer->stale = false;
    orr__route before = pointer->under;
    pointer->under = pointer->spare;
    pointer->spare = before;
    orr__route *under = &pointer->under;
    find_route(scene, pointer, under);
    for (uint32_t i = 0; i < before.listeners.count; i++) {
        cross(pointer, before.listeners.items[i], before.target, LEAVE);
    }
    for (uint32_t i = under->listeners.count; i-- > 0;) {
        cross(pointer, under->listeners.items[i], under->target, ENTER);
    }
}

/// A move on the screen, as the node's parent measures it.
static orr_vec2 local_move(orr_node node, orr_vec2 move) {
    orr__ref parent = orr__node_lookup(orr_node_parent(node));
    if (!parent.scene) return move;
    return orr__affine_undo_offset(orr__node_global(parent.scene, parent.slot), move);
}

/// Sends an event up the route of a button's press.
static void bubble(orr__pointer *pointer, int button, gesture what, orr_vec2 move) {
    const orr__route *route = &pointer->pressed[button];
    orr_pointer_event event = {.target = what == CLICK ? pointer->under.target : route->target,
                               .button = (orr_key)(ORR_MOUSE_LEFT + button)};
    for (uint32_t i = 0; i < route->listeners.count; i++) {
        event.self = route->listeners.items[i];
        const listener *to = listener_of(event.self);
        if (!to || (what == CLICK && to->pass != pointer->pass)) continue;
        if (what == DRAG) event.delta = local_move(event.self, move);
        if (tell(pointer, to, what, event)) return;
    }
}

static void press(orr__pointer *pointer, int button) {
    orr__route *route = &pointer->pressed[button];
    route->target = pointer->under.target;
    route->listeners.count = 0;
    for (uint32_t i = 0; i < pointer->under.listeners.count; i++) {
        (void)ORR_PUSH(route->listeners, pointer->under.listeners.items[i]);
    }
    bubble(pointer, button, PRESS, (orr_vec2){0});
}

static void release(orr__pointer *pointer, int button) {
    bubble(pointer, button, RELEASE, (orr_vec2){0});
    bubble(pointer, button, CLICK, (orr_vec2){0});
    pointer->pressed[button].listeners.count = 0;
}

static void move_to(orr__pointer *pointer, orr_vec2 position) {
    orr_vec2 move = orr_vec2_sub(position, pointer->position);
    pointer->position = position;
    pointer->present = pointer->stale = true;
    if (move.x == 0 && move.y == 0) return;
    for (int button = 0; button < ORR_BUTTON_COUNT; button++) bubble(pointer, button, DRAG, move);
}

void orr__pointer_dispatch(orr_app *app) {
    orr__pointer *pointer = &app->pointer;
    pointer->stale = true;
    for (uint32_t i = 0; i < app->input.taken.count; i++) {
        orr__event event = app->input.taken.items[i];
        int button = event.key - ORR_MOUSE_LEFT;
        if (event.type == ORR_EVENT_POINTER) {
            move_to(pointer, event.value);
        } else if (event.type == ORR_EVENT_POINTER_GONE) {
            pointer->present = false;
            pointer->stale = true;
        } else if (event.type == ORR_EVENT_KEY && button >= 0 && button < ORR_BUTTON_COUNT) {
            hover(app->scene, pointer);
            (event.value.x > 0 ? press : release)(pointer, button);
        }
    }
    hover(app->scene, pointer);
}

void orr__pointer_destroy(orr__pointer *pointer) {
    orr__free(pointer->under.listeners.items);
    orr__free(pointer->spare.listeners.items);
    for (int i = 0; i < ORR_BUTTON_COUNT; i++) orr__free(pointer->pressed[i].listeners.items);
}
