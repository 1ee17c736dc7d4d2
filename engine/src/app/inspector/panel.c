// The few things that the inspector's panel is drawn from: boxes, labels and buttons.
#include "app/inspector/state.h"

#include <orrery/bounds.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_LABEL = 160 };

// On a taller target than this, units grow, in quarters of a pixel.
#define TALLEST_UNSCALED 800.0f

bool orr__panel_begin(orr__panel *panel, orr_app *app) {
    if (ORR_IS_NULL(panel->top)) {
        // Above the colliders, which are drawn in the overlay too.
        panel->top = orr_container_create(orr__scene_overlay(app->scene), &(orr_node_desc){.z = 1});
        panel->figures = orr_graphics_create(panel->top, NULL);
    }
    if (ORR_IS_NULL(panel->figures)) return false;

    // The panel keeps its size on the target, however large the game's own pixels are.
    float pixels = (float)orr__app_viewport(app).height;
    orr_vec2 view = app->scene->view_size;
    panel->height = pixels / orr__max(1, floorf(4 * pixels / TALLEST_UNSCALED) / 4);
    panel->scale = view.y / panel->height;
    panel->shift = (orr_vec2){panel->on_left ? 0 : view.x - ORR_PANEL_WIDTH * panel->scale, 0};
    orr_node_set_position(panel->top, panel->shift);
    orr_node_set_scale(panel->top, (orr_vec2){panel->scale, panel->scale});
    orr_node_set_visible(panel->top, true);
    orr_graphics_clear(panel->figures);
    panel->labels_used = 0;
    return true;
}

void orr__panel_end(orr__panel *panel) {
    for (int i = panel->labels_used; i < ORR_PANEL_LABELS && !ORR_IS_NULL(panel->labels[i]); i++)
        orr_text_set_string(panel->labels[i], "");
    panel->clicked = false;
}

void orr__panel_close(orr__panel *panel) {
    if (!ORR_IS_NULL(panel->top)) orr_node_destroy(panel->top);
    *panel = (orr__panel){.on_left = panel->on_left, .pointer = panel->pointer};
}

orr_vec2 orr__panel_point(const orr__panel *panel, orr_vec2 global_point) {
    float scale = panel->scale > 0 ? panel->scale : 1;
    return orr_vec2_scale(orr_vec2_sub(global_point, panel->shift), 1 / scale);
}

void orr__panel_box(orr__panel *panel, orr_rect rect, float radius, orr_color color) {
    orr_graphics_rounded_rect(panel->figures, rect, radius, &(orr_style){.fill = color});
}

static void fit_string(orr_node text, char *string, float width) {
    static const char ellipsis[] = "\xE2\x80\xA6";
    orr_text_set_string(text, string);
    float found = orr_node_size(text).x;
    for (size_t kept = strlen(string); width > 0 && found > width && kept > 0;) {
        kept = ORR_MIN(kept - 1, (size_t)((float)kept * width / found));
        while (kept > 0 && (string[kept] & 0xC0) == 0x80) kept--;
        memcpy(string + kept, ellipsis, sizeof ellipsis);
        orr_text_set_string(text, string);
        found = orr_node_size(text).x;
    }
}

void orr__panel_label(orr__panel *panel, orr__label label, const char *format, ...) {
    if (panel->labels_used == ORR_PANEL_LABELS) return;
    orr_node *text = &panel->labels[panel->labels_used];
    if (ORR_IS_NULL(*text)) *text = orr_text_create(panel->top, NULL);
    if (ORR_IS_NULL(*text)) return;
    panel->labels_used++;

    char string[LONGEST_LABEL + 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(string, LONGEST_LABEL, format, arguments);
    va_end(arguments);
    for (char *at = string; (at = strpbrk(at, "\r\n\t"));) *at = ' ';

    orr_text_set_size(*text, label.size > 0 ? label.size : 12);
    fit_string(*text, string, label.width);
    orr_node_set_anchor(*text, (orr_vec2){(float)label.align / 2, 0.5f});
    orr_node_set_position(*text, (orr_vec2){label.x, label.y});
    orr_node_set_tint(*text, orr_rgb(label.color ? label.color : ORR_INK));
}

void orr__panel_cursor(orr__panel *panel) {
    orr_vec2 tip = orr__panel_point(panel, panel->pointer);
    const orr_vec2 arrow[] = {
        tip, {tip.x, tip.y + 16}, {tip.x + 4.5f, tip.y + 11}, {tip.x + 11, tip.y + 11}};
    orr_graphics_polygon(panel->figures, arrow, 4,
                         &(orr_style){.fill = orr_rgb(ORR_INK), .stroke = orr_rgb(ORR_PAPER)});
}

bool orr__panel_hovers(const orr__panel *panel, orr_rect rect) {
    return orr_rect_contains(rect, orr__panel_point(panel, panel->pointer));
}

bool orr__panel_take_click(orr__panel *panel, orr_rect rect) {
    bool hit = panel->clicked && orr_rect_contains(rect, orr__panel_point(panel, panel->click));
    if (hit) panel->clicked = false;
    return hit;
}

bool orr__panel_button(orr__panel *panel, orr_rect rect, const char *name, orr_key key, bool lit) {
    orr__panel_box(panel, rect, 5, orr_rgb(lit ? ORR_PAPER_CHOSEN : ORR_PAPER_RAISED));
    if (orr__panel_hovers(panel, rect)) orr__panel_box(panel, rect, 5, orr_rgba(ORR_INK, 0.08f));
    float y = rect.y + rect.height / 2;
    orr__panel_label(panel, (orr__label){.x = rect.x + 8, .y = y}, "%s", name);
    orr__label hint = {rect.x + rect.width - 7, y, .align = ORR_ALIGN_RIGHT,
                       .color = lit ? ORR_INK_ACCENT : ORR_INK_DIM, .size = 10};
    orr__panel_label(panel, hint, "%s", orr_key_name(key));
    return orr__panel_take_click(panel, rect);
}
