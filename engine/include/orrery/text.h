/// Text: UTF-8, shaped and kerned, sharp at any zoom, and batched with sprites. Invalid bytes and
/// characters that the font lacks show a replacement mark.
#ifndef ORRERY_TEXT_H
#define ORRERY_TEXT_H

#include <orrery/sprite.h>

ORR_BEGIN

/// The longest string of a text, in bytes.
#define ORR_MAX_TEXT_BYTES 1048576

/// A typeface, at every size. A null one stands for the built-in font.
typedef struct orr_font {
    uint32_t index, generation;
} orr_font;

/// Where a font comes from: `bytes` if set, which are copied, else `path`.
typedef struct orr_font_desc {
    const char *path; ///< A TrueType or OpenType file.
    const void *bytes;
    size_t byte_count;
} orr_font_desc;

/// How lines of different widths stand in their block.
typedef enum orr_align { ORR_ALIGN_LEFT, ORR_ALIGN_CENTER, ORR_ALIGN_RIGHT } orr_align;

/// How to make a text. It is white; the node's tint colours it.
typedef struct orr_text_desc {
    const char *text; ///< Copied, and taken literally.
    orr_font font;
    float size;           ///< The em, in pixels; 24 if zero.
    float wrap_width;     ///< Zero breaks lines only at newlines.
    float line_height;    ///< As a multiple of the font's own; 1 if zero.
    float letter_spacing; ///< In pixels.
    orr_align align;
    orr_anchor anchor; ///< The top left by default.
    orr_node_desc node;
} orr_text_desc;

/// Reads a font into a scene.
orr_font orr_font_open(orr_scene *scene, const orr_font_desc *desc);

/// `orr_font_open` for a file, in the app's scene.
orr_font orr_font_load(orr_app *app, const char *path);

/// Gives up the font. Texts that use it keep it until they are destroyed.
void orr_font_release(orr_font font);

/// Adds a text as the last child of `parent`.
orr_node orr_text_create(orr_node parent, const orr_text_desc *desc);

/// The string. It lasts until it is changed or the node is destroyed.
const char *orr_text_string(orr_node text);

/// Replaces the string, taken literally. Setting the same one again costs only a comparison.
void orr_text_set_string(orr_node text, const char *string);

/// Replaces the string with what `printf` would write.
void orr_text_printf(orr_node text, const char *format, ...) ORR_PRINTF(2, 3);

/// Sets the em, in pixels.
void orr_text_set_size(orr_node text, float size);

/// Sets the width at which lines break; zero breaks only at newlines.
void orr_text_set_wrap_width(orr_node text, float width);

/// The size that such a text would have, without making one.
orr_vec2 orr_text_measure(orr_scene *scene, const orr_text_desc *desc);

ORR_END

#endif
