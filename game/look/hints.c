#include "look/hints.h"

#include "look/widgets.h"

#include <math.h>

static const float CAP_SIDE = 32, CAP_GAP = 4, HINT_GAP = 28;

const struct hint FLIGHT_HINTS[] = {
    {"Turn", {ORR_KEY_LEFT, ORR_KEY_RIGHT}, "Stick"},
    {"Thrust", {ORR_KEY_UP}, "A"},
    {"Fire", {ORR_KEY_SPACE}, "X"},
    {"Pause", {ORR_KEY_ESCAPE}, "Start"},
    {0},
};

struct cap {
    orr_key key;
    orr_app *held_in; ///< While the mouse holds it down.
};

static void sink(orr_node node, void *data, float dt) {
    (void)dt;
    const struct cap *cap = data;
    bool down = orr_key_held(orr_node_app(node), cap->key);
    orr_node_set_pivot(node, (orr_vec2){0, down ? -2 : 0});
    orr_node_set_tint(node, orr_rgb(down ? CYAN : 0xffffff));
}

/// A cap that goes while the mouse is on it would otherwise leave its key down for good.
static void let_go(orr_node node, void *data) {
    (void)node;
    struct cap *cap = data;
    if (cap->held_in) orr_key_inject(cap->held_in, cap->key, false);
    cap->held_in = NULL;
}

static const orr_kind cap_kind = {
    .name = "key cap", .size = sizeof(struct cap), .tick = sink, .destroy = let_go};

/// Its data says whether it is the gamepad's row.
static void choose_row(orr_node row, void *data, float dt) {
    (void)dt;
    bool pad = false;
    for (int i = 0; i < ORR_MAX_PADS; i++) pad |= orr_pad_connected(orr_node_app(row), i);
    orr_node_set_visible(row, pad == *(const bool *)data);
}

static const orr_kind row_kind = {.name = "hints", .size = sizeof(bool), .tick = choose_row};

static void press(orr_pointer_event *event, void *user) {
    struct cap *cap = user;
    cap->held_in = orr_node_app(event->self);
    orr_key_inject(cap->held_in, cap->key, true);
}

static void release(orr_pointer_event *event, void *user) {
    let_go(event->self, user);
}

static const char *legend(orr_key key) {
    switch (key) {
    case ORR_KEY_LEFT: return "←";
    case ORR_KEY_RIGHT: return "→";
    case ORR_KEY_UP: return "↑";
    case ORR_KEY_DOWN: return "↓";
    case ORR_KEY_ESCAPE: return "Esc";
    default: return orr_key_name(key);
    }
}

/// Adds a cap whose left edge is at `*x`, and moves that past it.
static orr_node add_cap(const struct art *art, orr_node row, const char *text, float *x) {
    orr_node cap = orr_nine_slice_create(row, &(orr_nine_slice_desc){.image = art_image(art, "key"),
                                                                     .borders = {10, 10, 10, 10},
                                                                     .node.name = text});
    orr_node label = label_create(
        art, cap, (struct label){.text = text, .at = {0, -2}, .size = 17, .rgb = NIGHT});
    float width = fmaxf(CAP_SIDE, orr_node_size(label).x + 16);
    orr_panel_set_size(cap, (orr_vec2){width, CAP_SIDE});
    orr_node_teleport(cap, (orr_vec2){*x + width / 2, 0});
    *x += width + CAP_GAP;
    return cap;
}

static void add_keys(const struct art *art, orr_node row, const struct hint *hint, float *x) {
    for (size_t i = 0; i < sizeof hint->keys / sizeof *hint->keys && hint->keys[i]; i++) {
        orr_node node = add_cap(art, row, legend(hint->keys[i]), x);
        struct cap *cap = orr_node_add_data(node, &cap_kind, &(struct cap){.key = hint->keys[i]});
        if (!cap) return;
        orr_node_listen(node,
                        &(orr_pointer_desc){.on_press = press, .on_release = release, .user = cap});
    }
}

static void add_row(const struct art *art, orr_node parent, const struct hint *hints,
                    bool on_plaque, bool pad) {
    orr_node row = orr_graphics_create(
        parent, &(orr_node_desc){.name = pad ? "pad hints" : "key hints", .hidden = pad});
    orr_node_add_data(row, &row_kind, &pad);
    float x = 0;
    for (const struct hint *hint = hints; hint->action; hint++) {
        if (pad)
            add_cap(art, row, hint->pad, &x);
        else
            add_keys(art, row, hint, &x);
        orr_node label = label_create(
            art, row,
            (struct label){
                .text = hint->action, .at = {x + 5, -1}, .size = 19, .anchor = ORR_ANCHOR_LEFT});
        x += orr_node_size(label).x + HINT_GAP;
    }
    float width = x - HINT_GAP + 5;
    if (on_plaque) plaque_draw(row, (orr_rect){-18, -25, width + 36, 80});
    orr_node_teleport(row, (orr_vec2){-width / 2, 0});
}

void hints_create(const struct art *art, orr_node parent, const struct hint *hints,
                  bool on_plaque) {
    add_row(art, parent, hints, on_plaque, false);
    add_row(art, parent, hints, on_plaque, true);
}

bool hints_pressed(orr_scene *scene) {
    for (orr_each cap = {0}; orr_kind_next(scene, &cap_kind, &cap);)
        if (((const struct cap *)cap.data)->held_in) return true;
    return false;
}
