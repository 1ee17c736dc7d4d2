// The text node.
#include "scene/text/system.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { ANCESTORS_ASKED = 16, RESTLESS_PICTURES = 3 };

typedef struct text_data {
    orr__text_system *system;
    orr__text_style style;
    orr__chars string; ///< Its count leaves out the terminator.
    orr__layout layout;
    orr__kept_quads kept;

    bool resized;
    uint32_t resized_tick;
    float recent_ems[2]; ///< On screen. Two, because a minimap may draw the text as well.
    int surprises;       ///< Pictures in a row with a new em that no tick accounts for.
} text_data;

static void destroy(orr_node node, void *data) {
    (void)node;
    text_data *text = data;
    orr__font_drop(text->style.font);
    orr__free(text->string.items);
    orr__free(text->layout.glyphs.items);
    orr__free(text->kept.quads.items);
}

static orr__box bounds(orr_scene *scene, uint32_t slot, void *content) {
    return orr__anchored_box(scene, slot, ((text_data *)content)->layout.size);
}

// Tight spacing, overhangs and stacked accents put ink outside the block.
static orr__box extent(orr_scene *scene, uint32_t slot, void *content) {
    const text_data *text = content;
    orr__box block = bounds(scene, slot, content);
    orr__box pens = ORR_EMPTY_BOX;
    for (uint32_t i = 0; i < text->layout.glyphs.count; i++)
        pens = orr__box_include(pens, text->layout.glyphs.items[i].pen);
    orr__box ink = text->style.font->ink;
    float size = text->style.size;
    return orr__box_union(block, (orr__box){block.min_x + pens.min_x + ink.min_x * size,
                                            block.min_y + pens.min_y + ink.min_y * size,
                                            block.min_x + pens.max_x + ink.max_x * size,
                                            block.min_y + pens.max_y + ink.max_y * size});
}

static bool scaled_by_latest_tick(const orr_scene *scene, uint32_t slot) {
    for (int i = 0; slot != ORR_NO_SLOT && i < ANCESTORS_ASKED; i++) {
        orr_vec2 now = scene->now.scale[slot];
        orr_vec2 before = scene->before.scale[slot];
        if (now.x != before.x || now.y != before.y) return true;
        slot = scene->link[slot].parent;
    }
    return false;
}

// The scene is asked first, so that a picture of a tick is the same at any frame rate. Earlier
// pictures only catch what changes between ticks, such as a window being dragged larger.
static bool is_zooming(const orr__canvas *canvas, text_data *text) {
    bool by_tick = (text->resized && text->resized_tick == canvas->scene->tick) ||
                   scaled_by_latest_tick(canvas->scene, canvas->slot);
    float em = text->style.size * orr__canvas_zoom(canvas);
    bool familiar = em == text->recent_ems[0] || em == text->recent_ems[1];
    text->surprises = by_tick || familiar ? 0 : ORR_MIN(text->surprises, RESTLESS_PICTURES) + 1;
    if (em != text->recent_ems[0]) {
        text->recent_ems[1] = text->recent_ems[0];
        text->recent_ems[0] = em;
    }
    return by_tick || text->surprises > RESTLESS_PICTURES;
}

static void draw(const orr__canvas *canvas, void *content) {
    text_data *text = content;
    orr__box box = bounds(canvas->scene, canvas->slot, text);
    orr__inscription inscription = {
        &text->layout, &text->style, {box.min_x, box.min_y}, &text->kept, is_zooming(canvas, text)};
    orr__draw_glyphs(canvas, &text->system->cache, &inscription);
}

static const orr__content_type text_type = {
    .kind = {.name = "text", .size = sizeof(text_data), .destroy = destroy},
    .bounds = bounds,
    .extent = extent,
    .draw = draw,
    .anchored = true,
};

// Changes nothing on failure. The string may be the text's own, or a part of it.
static bool typeset(text_data *text, const orr__text_style *style, const char *string) {
    size_t length = strlen(string);
    const orr__layout *made = &text->system->setter.layout;
    if (!orr__lay_out(&text->system->setter, style, string) ||
        !ORR_RESERVE(text->layout.glyphs, made->glyphs.count) ||
        !ORR_RESERVE(text->string, length + 1))
        return false;

    for (uint32_t i = 0; i < made->glyphs.count; i++)
        text->layout.glyphs.items[i] = made->glyphs.items[i];
    text->layout.glyphs.count = made->glyphs.count;
    text->layout.size = made->size;
    memmove(text->string.items, string, length + 1);
    text->string.count = (uint32_t)length;
    text->style = *style;
    text->kept.zoom = 0;
    return true;
}

// A counter mostly trades digits for digits of the same width, which moves nothing.
static bool swap_digits(text_data *text, const char *string, size_t length) {
    const orr__font *font = text->style.font;
    char *own = text->string.items;
    if (length != text->string.count || font->digit_advance == 0) return false;
    for (size_t i = 0; i < length; i++)
        if (own[i] != string[i] &&
            !(orr__is_digit((uint8_t)own[i]) && orr__is_digit((uint8_t)string[i])))
            return false;

    for (uint32_t i = 0; i < text->layout.glyphs.count; i++) {
        orr__placed *placed = &text->layout.glyphs.items[i];
        char now = string[placed->offset];
        if (now != own[placed->offset]) placed->glyph = font->digits[now - '0'];
    }
    memcpy(own, string, length + 1);
    text->kept.zoom = 0;
    return true;
}

static void replace_string(orr_node node, text_data *text, const char *string, const char *caller) {
    if (!strcmp(string, text->string.items)) return;
    size_t length = strlen(string);
    if (!orr__check_text_length(length, caller) || swap_digits(text, string, length)) return;
    if (typeset(text, &text->style, string)) orr__content_changed(node);
}

orr_node orr_text_create(orr_node parent, const orr_text_desc *desc) {
    const orr_text_desc defaults = {0};
    if (!desc) desc = &defaults;
    orr_scene *scene = ORR_RESOLVE(parent).scene;
    orr__text_style style;
    text_data text = {.system = scene ? orr__text_prepare(scene, desc, &style, __func__) : NULL};
    if (!text.system) return (orr_node){0};

    orr__made made = {0};
    if (typeset(&text, &style, desc->text ? desc->text : "")) {
        style.font->users++;
        made = orr__content_create(parent, &desc->node, &text_type, __func__);
    }
    if (!made.content) {
        destroy(made.node, &text);
        return (orr_node){0};
    }
    *(text_data *)made.content = text;
    orr__node_init_anchor(scene, made.slot, desc->anchor, (orr_vec2){0, 0});
    orr__content_changed(made.node);
    return made.node;
}

const char *orr_text_string(orr_node text) {
    const text_data *data = orr__content_get(text, &text_type, __func__);
    return data ? data->string.items : "";
}

void orr_text_set_string(orr_node text, const char *string) {
    text_data *data = orr__content_get(text, &text_type, __func__);
    if (data && ORR_CHECK_POINTER(string)) replace_string(text, data, string, __func__);
}

void orr_text_printf(orr_node text, const char *format, ...) {
    text_data *data = orr__content_get(text, &text_type, __func__);
    if (!data || !ORR_CHECK_POINTER(format)) return;

    // Formatted aside, because an argument may be the text's own string.
    orr__chars *formatted = &data->system->formatted;
    for (;;) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(formatted->items, formatted->capacity, format, arguments);
        va_end(arguments);
        if (length < 0) {
            orr_error_report("%s: the arguments cannot be written as \"%s\"", __func__, format);
            return;
        }
        if ((uint32_t)length < formatted->capacity) break;
        if (!orr__check_text_length((size_t)length, __func__) ||
            !ORR_RESERVE(*formatted, length + 1))
            return;
    }
    replace_string(text, data, formatted->items, __func__);
}

void orr_text_set_size(orr_node text, float size) {
    text_data *data = orr__content_get(text, &text_type, __func__);
    if (!data || !orr__check_text_extent(size, __func__, "size") || size == data->style.size)
        return;
    orr__text_style style = data->style;
    style.size = size;
    if (!typeset(data, &style, data->string.items)) return;
    const orr_scene *scene = orr_node_scene(text);
    data->resized = scene->in_tick;
    data->resized_tick = scene->tick;
    orr__content_changed(text);
}

void orr_text_set_wrap_width(orr_node text, float width) {
    text_data *data = orr__content_get(text, &text_type, __func__);
    if (!data || !orr__check_text_extent(width, __func__, "width") ||
        width == data->style.wrap_width)
        return;
    orr__text_style style = data->style;
    style.wrap_width = width;
    if (typeset(data, &style, data->string.items)) orr__content_changed(text);
}
