// The few things that the inspector's sidebar is drawn from: boxes, labels and buttons.
#include "app/inspector/state.h"

#include <orrery/bounds.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_LABEL = 160 };

// On a taller target than this, units grow, in quarters of a pixel.
#define TALLEST_UNSCALED 800.0f

bool orr__sidebar_begin(orr__sidebar *sidebar, orr_app *app) {
    if (ORR_IS_NULL(sidebar->top)) {
        // Above the colliders, which are drawn in the overlay too.
        sidebar->top =
            orr_container_create(orr__scene_overlay(app->scene), &(orr_node_desc){.z = 1});
        sidebar->figures = orr_graphics_create(sidebar->top, NULL);
    }
    if (ORR_IS_NULL(sidebar->figures)) return false;

    // The sidebar keeps its size on the target, however large the game's own pixels are.
    float pixels = (float)orr__app_viewport(app).height;
    orr_vec2 view = app->scene->view_size;
    sidebar->height = pixels / orr__max(1, floorf(4 * pixels / TALLEST_UNSCALED) / 4);
    sidebar->scale = view.y / sidebar->height;
    sidebar->shift =
        (orr_vec2){sidebar->on_left ? 0 : view.x - ORR_SIDEBAR_WIDTH * sidebar->scale, 0};
    orr_node_set_position(sidebar->top, sidebar->shift);
    orr_node_set_scale(sidebar->top, (orr_vec2){sidebar->scale, sidebar->scale});
    orr_node_set_visible(sidebar->top, true);
    orr_graphics_clear(sidebar->figures);
    sidebar->labels_used = 0;
    return true;
}

void orr__sidebar_end(orr__sidebar *sidebar) {
    for (int i = sidebar->labels_used; i < ORR_SIDEBAR_LABELS && !ORR_IS_NULL(sidebar->labels[i]);
         i++)
        orr_text_set_string(sidebar->labels[i], "");
    sidebar->clicked = false;
}

void orr__sidebar_close(orr__sidebar *sidebar) {
    if (!ORR_IS_NULL(sidebar->top)) orr_node_destroy(sidebar->top);
    *sidebar = (orr__sidebar){.on_left = sidebar->on_left, .pointer = sidebar->pointer};
}

orr_vec2 orr__sidebar_point(const orr__sidebar *sidebar, orr_vec2 global_point) {
    float scale = sidebar->scale > 0 ? sidebar->scale : 1;
    return orr_vec2_scale(orr_vec2_sub(global_point, sidebar->shift), 1 / scale);
}

void orr__sidebar_box(orr__sidebar *sidebar, orr_rect rect, float radius, orr_color color) {
    orr_graphics_rounded_rect(sidebar->figures, rect, radius, &(orr_style){.fill = color});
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

void orr__sidebar_label(orr__sidebar *sidebar, orr__label label, const char *format, ...) {
    if (sidebar->labels_used == ORR_SIDEBAR_LABELS) return;
    orr_node *text = &sidebar->labels[sidebar->labels_used];
    if (ORR_IS_NULL(*text)) *text = orr_text_create(sidebar->top, NULL);
    if (ORR_IS_NULL(*text)) return;
    sidebar->labels_used++;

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

void orr__sidebar_cursor(orr__sidebar *sidebar) {
    orr_vec2 tip = orr__sidebar_point(sidebar, sidebar->pointer);
    const orr_vec2 arrow[] = {
        tip, {tip.x, tip.y + 16}, {tip.x + 4.5f, tip.y + 11}, {tip.x + 11, tip.y + 11}};
    orr_graphics_polygon(sidebar->figures, arrow, 4,
                         &(orr_style){.fill = orr_rgb(ORR_INK), .stroke = orr_rgb(ORR_PAPER)});
}

bool orr__sidebar_hovers(const orr__sidebar *sidebar, orr_rect rect) {
    return orr_rect_contains(rect, orr__sidebar_point(sidebar, sidebar->pointer));
}

bool orr__sidebar_take_click(orr__sidebar *sidebar, orr_rect rect) {
    bool hit =
        sidebar->clicked && orr_rect_contains(rect, orr__sidebar_point(sidebar, sidebar->click));
    if (hit) sidebar->clicked = false;
    return hit;
}

bool orr__sidebar_button(orr__sidebar *sidebar, orr_rect rect, const char *name, orr_key key,
                         bool lit) {
    orr__sidebar_box(sidebar, rect, 5, orr_rgb(lit ? ORR_PAPER_CHOSEN : ORR_PAPER_RAISED));
    if (orr__sidebar_hovers(sidebar, rect))
        orr__sidebar_box(sidebar, rect, 5, orr_rgba(ORR_INK, 0.08f));
    float y = rect.y + rect.height / 2;
    orr__sidebar_label(sidebar, (orr__label){.x = rect.x + 8, .y = y}, "%s", name);
    orr__label hint = {rect.x + rect.width - 7, y, .align = ORR_ALIGN_RIGHT,
                       .color = lit ? ORR_INK_ACCENT : ORR_INK_DIM, .size = 10};
    orr__sidebar_label(sidebar, hint, "%s", orr_key_name(key));
    return orr__sidebar_take_click(sidebar, rect);
}
