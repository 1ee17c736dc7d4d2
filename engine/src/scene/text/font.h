// A font: HarfBuzz shapes with it, in the font's own units, and FreeType draws its outlines.
#ifndef ORR_SCENE_TEXT_FONT_H
#define ORR_SCENE_TEXT_FONT_H

#include "core/geometry.h"

#include <orrery/file.h>
#include <orrery/text.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

/// Numbers that no font gives to a glyph of its own.
enum {
    ORR_GLYPH_BOX = 0xFFFF,   ///< The engine's replacement mark, a hollow box.
    ORR_GLYPH_BLANK = 0x10000 ///< Takes up room and draws nothing.
};

/// Lengths are in ems, with y pointing down from the baseline.
typedef struct orr__font {
    orr_file file; ///< Empty for the built-in font.
    FT_Library library;
    FT_Face face;
    hb_font_t *shaper;
    uint32_t serial; ///< Tells its glyphs from those of any other font that the scene has had.
    uint32_t users;

    float unit; ///< The length of one of the font's units.
    float baseline, line_height;
    orr__box ink; ///< Holds every glyph.
    uint32_t mark;
    float mark_advance, space_advance;
    uint32_t digits[10];
    float digit_advance; ///< Zero if the font has no digits of equal width.
} orr__font;

/// The built-in font, with one user; NULL on failure.
orr__font *orr__font_create_default(void);

/// The font behind a handle of this scene. Any other is reported and gives NULL.
orr__font *orr__font_get(const orr_scene *scene, orr_font font, const char *caller);

/// Takes away one user, and frees the font after the last. NULL is ignored.
void orr__font_drop(orr__font *font);

#endif
