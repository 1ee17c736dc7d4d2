// Glyphs as small images of the scene, made when they are first drawn at a size.
#ifndef ORR_SCENE_TEXT_GLYPHS_H
#define ORR_SCENE_TEXT_GLYPHS_H

#include "core/table.h"
#include "scene/content.h"
#include "scene/text/layout.h"

/// How many places within a pixel a small glyph is drawn for.
enum { ORR_GLYPH_PHASES = 4 };

typedef struct orr__glyph_key {
    uint32_t font;
    uint32_t em; ///< In 64ths of a pixel.
    uint32_t glyph;
    uint16_t phase;
    uint16_t hinted;
} orr__glyph_key;

typedef struct orr__glyph {
    orr__glyph_key key;
    orr_image image; ///< Null if the glyph has no ink.
    float left, top; ///< From the pen to the image's corner, in pixels.
    float width, height;
    uint32_t used; ///< The cache's `clock` when it was last found.
} orr__glyph;

/// A zeroed one is empty.
typedef struct orr__glyph_cache {
    ORR_ARRAY(orr__glyph) glyphs;
    orr__table by_key;
    size_t bytes;
    size_t bytes_kept; ///< By the latest eviction.
    uint32_t clock;    ///< Rises to warn of an eviction, which spares what is found afterwards.
    bool warned;
    bool drawn; ///< Some text was, since the latest trim.
} orr__glyph_cache;

/// The glyph, rasterised if need be; NULL on failure. It moves on the next call.
const orr__glyph *orr__glyph_find(orr__glyph_cache *cache, orr_scene *scene, orr__font *font,
                                  orr__glyph_key key);

/// Evicts what was not drawn lately, if the cache is over its budget. Call it between pictures.
void orr__glyph_cache_trim(orr__glyph_cache *cache);

/// A text's quads from its corner, kept while it is wholly in view and its glyphs stay the same.
typedef struct orr__kept_quads {
    orr__quads quads;
    float zoom; ///< Zero if they are out of date.
    bool exact;
    uint32_t clock;
    uint32_t revision; ///< Rises whenever they are made.
} orr__kept_quads;

/// A laid-out text to draw.
typedef struct orr__inscription {
    const orr__layout *layout;
    const orr__text_style *style;
    orr_vec2 corner;
    orr__kept_quads *kept;
    bool zooming; ///< Its size on screen is changing, so glyphs for this very size would not pay.
} orr__inscription;

/// How many of the target's pixels the longer axis of the canvas's space spans.
float orr__canvas_zoom(const orr__canvas *canvas);

/// Appends a quad for each glyph that may be seen.
void orr__draw_glyphs(const orr__canvas *canvas, orr__glyph_cache *cache,
                      const orr__inscription *text);

#endif
