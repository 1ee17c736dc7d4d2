// What all the texts of a scene share. A scene with no text has none of it.
#ifndef ORR_SCENE_TEXT_SYSTEM_H
#define ORR_SCENE_TEXT_SYSTEM_H

#include "scene/text/glyphs.h"

typedef ORR_ARRAY(char) orr__chars;

typedef struct orr__text_system {
    orr__font *default_font;
    orr__typesetter setter;
    orr__glyph_cache cache;
    orr__chars formatted;
} orr__text_system;

/// Checks a descriptor and resolves its defaults. Gives the scene's system, or NULL on failure.
orr__text_system *orr__text_prepare(orr_scene *scene, const orr_text_desc *desc,
                                    orr__text_style *style, const char *caller);

/// Whether a string of this many bytes may be laid out; one that may not is reported.
bool orr__check_text_length(size_t length, const char *caller);

/// As `orr__check_text_length`, for a size or a width.
bool orr__check_text_extent(float value, const char *caller, const char *what);

#endif
