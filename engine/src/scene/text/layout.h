// From a string to glyphs in their places. Nothing here depends on the screen or the zoom.
#ifndef ORR_SCENE_TEXT_LAYOUT_H
#define ORR_SCENE_TEXT_LAYOUT_H

#include "core/memory.h"
#include "scene/text/font.h"

/// A descriptor's settings, with the defaults resolved.
typedef struct orr__text_style {
    orr__font *font;
    float size, wrap_width, line_height, letter_spacing;
    orr_align align;
} orr__text_style;

/// A glyph that draws something, with its pen position from the top left of the block.
typedef struct orr__placed {
    orr_vec2 pen;
    uint32_t glyph;
    uint32_t offset; ///< Of its character in the string.
} orr__placed;

typedef struct orr__layout {
    ORR_ARRAY(orr__placed) glyphs; ///< Line by line.
    orr_vec2 size;
} orr__layout;

typedef struct orr__character {
    uint32_t code, offset;
    hb_script_t script;
    uint8_t level; ///< Odd for right to left; see `resolve_levels`.
} orr__character;

/// A glyph of a paragraph, in pixels, before it has a line.
typedef struct orr__shaped {
    uint32_t glyph;
    orr__character from;
    float advance;
    orr_vec2 shift;
    bool joined; ///< Of one cluster with the glyph before, so no line may part them.
} orr__shaped;

/// Scratch memory for laying out, kept so that changing a text allocates nothing.
typedef struct orr__typesetter {
    hb_buffer_t *buffer;
    ORR_ARRAY(orr__character) characters;
    ORR_ARRAY(orr__shaped) shaped;
    orr__layout layout;
} orr__typesetter;

static inline bool orr__is_digit(uint32_t code) {
    return code - '0' < 10;
}

/// Fills `setter->shaped`, in reading order, from the bytes `start` to `end` of the string.
bool orr__shape_paragraph(orr__typesetter *setter, const orr__text_style *style, const char *string,
                          uint32_t start, uint32_t end);

/// Fills `setter->layout`.
bool orr__lay_out(orr__typesetter *setter, const orr__text_style *style, const char *string);

void orr__typesetter_destroy(orr__typesetter *setter);

#endif
