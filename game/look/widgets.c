#include "look/widgets.h"

static const orr_kind pin_kind = {.name = "pin", .size = sizeof(orr_vec2)};

static void place(orr_node pin, orr_vec2 share) {
    orr_vec2 view = orr_scene_view_size(orr_node_scene(pin));
    orr_node_teleport(pin, (orr_vec2){view.x * share.x, view.y * share.y});
}

orr_node pin_create(orr_node parent, orr_vec2 share) {
    orr_node pin = orr_container_create(parent, NULL);
    if (orr_node_add_data(pin, &pin_kind, &share)) place(pin, share);
    return pin;
}

void pins_update(orr_scene *scene) {
    for (orr_each pin = {0}; orr_kind_next(scene, &pin_kind, &pin);)
        place(pin.node, *(const orr_vec2 *)pin.data);
}

orr_node label_create(const struct art *art, orr_node parent, struct label label) {
    return orr_text_create(
        parent,
        &(orr_text_desc){
            .text = label.text,
            .font = label.heading ? art->heading : (orr_font){0},
            .size = label.size,
            .wrap_width = label.wrap_width,
            .align = label.anchor == ORR_ANCHOR_TOP_LEFT ? ORR_ALIGN_LEFT : ORR_ALIGN_CENTER,
            .anchor = label.anchor ? label.anchor : ORR_ANCHOR_CENTER,
            .node = {.position = label.at, .tint = orr_rgb(label.rgb ? label.rgb : IVORY)},
        });
}

void plaque_draw(orr_node graphics, orr_rect rect) {
    orr_graphics_clear(graphics);
    orr_graphics_rounded_rect(graphics, rect, 18,
                              &(orr_style){.fill = orr_rgba(NIGHT, 0.82f),
                                           .stroke = orr_rgba(BRASS, 0.4f),
                                           .width = 1.5f});
}

orr_node panel_create(const struct art *art, orr_node parent, orr_vec2 at, orr_vec2 size) {
    return orr_nine_slice_create(parent, &(orr_nine_slice_desc){.image = art_image(art, "panel"),
                                                                .size = size,
                                                                .borders = {32, 32, 32, 32},
                                                                .node.position = at});
}

/// Its data is the timer that will fade it.
static const orr_kind notice_kind = {.name = "notice", .size = sizeof(orr_tween)};

orr_node notice_create(const struct art *art, orr_node parent, orr_vec2 at) {
    orr_node ribbon = orr_graphics_create(
        parent, &(orr_node_desc){.name = "notice", .position = at, .transparency = 1});
    orr_node_add_data(ribbon, &notice_kind, NULL);
    label_create(art, ribbon, (struct label){.size = 22});
    return ribbon;
}

static void fade(orr_node notice, void *user) {
    (void)user;
    orr_tween_alpha(notice, 0, 0.4f, NULL);
}

void notice_show(orr_node notice, const char *text, uint32_t rgb, float seconds) {
    orr_tween *timer = orr_node_data(notice, &notice_kind);
    if (!timer) return;
    if (orr_tween_alive(*timer)) orr_tween_cancel(*timer);
    if (seconds > 0) *timer = orr_timer_after(notice, seconds, fade, NULL);
    orr_tween_alpha(notice, text ? 1 : 0, 0.25f, NULL);
    if (!text) return;
    orr_node label = orr_node_child(notice, 0);
    orr_text_set_string(label, text);
    orr_node_set_tint(label, orr_rgb(rgb));
    float width = orr_node_size(label).x + 52;
    plaque_draw(notice, (orr_rect){-width / 2, -22, width, 44});
}

void widget_pulse(orr_node node) {
    orr_node_set_scale(node, both(1.5f));
    orr_tween_scale(node, both(1), 0.45f, &(orr_tween_desc){.ease = ORR_EASE_BACK_OUT});
}
