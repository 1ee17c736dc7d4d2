#include "scene/text/system.h"

#include <string.h>

#define DEFAULT_SIZE 24.0f
#define LARGEST_EXTENT 1e6f

static void step(orr_scene *scene, void *state, float dt) {
    (void)scene;
    (void)dt;
    orr__glyph_cache_trim(&((orr__text_system *)state)->cache);
}

// The glyphs' images go with the scene's others.
static void destroy(orr_scene *scene, void *state) {
    (void)scene;
    orr__text_system *system = state;
    orr__font_drop(system->default_font);
    orr__typesetter_destroy(&system->setter);
    orr__free(system->cache.glyphs.items);
    orr__free(system->cache.by_key.entries);
    orr__free(system->formatted.items);
}

static const orr__system_type system_type = {ORR_SYSTEM_TEXT, sizeof(orr__text_system), step,
                                             destroy};

bool orr__check_text_length(size_t length, const char *caller) {
    return length <= ORR_MAX_TEXT_BYTES ||
           orr_error_report("%s: the string is longer than %d bytes", caller, ORR_MAX_TEXT_BYTES);
}

bool orr__check_text_extent(float value, const char *caller, const char *what) {
    return orr__check_amount(value, caller, what) &&
           (value <= LARGEST_EXTENT ||
            orr_error_report("%s: %s is more than %d", caller, what, (int)LARGEST_EXTENT));
}

static bool check_desc(const orr_text_desc *desc, const char *caller) {
    return orr__check_text_length(desc->text ? strlen(desc->text) : 0, caller) &&
           orr__check_text_extent(desc->size, caller, "size") &&
           orr__check_text_extent(desc->wrap_width, caller, "wrap_width") &&
           orr__check_text_extent(desc->line_height, caller, "line_height") &&
           orr__check_text_extent(fabsf(desc->letter_spacing), caller, "letter_spacing") &&
           orr__check_range((int)desc->align, 0, ORR_ALIGN_RIGHT, caller, "align") &&
           orr__check_range((int)desc->anchor, 0, ORR_ANCHOR_BOTTOM_RIGHT, caller, "anchor");
}

orr__text_system *orr__text_prepare(orr_scene *scene, const orr_text_desc *desc,
                                    orr__text_style *style, const char *caller) {
    orr__text_system *system =
        check_desc(desc, caller) ? orr__scene_system(scene, &system_type) : NULL;
    if (!system) return NULL;
    bool built_in = ORR_IS_NULL(desc->font);
    if (built_in && !system->default_font) system->default_font = orr__font_create_default();
    *style = (orr__text_style){
        .font = built_in ? system->default_font : orr__font_get(scene, desc->font, caller),
        .size = desc->size > 0 ? desc->size : DEFAULT_SIZE,
        .wrap_width = desc->wrap_width,
        .line_height = desc->line_height > 0 ? desc->line_height : 1,
        .letter_spacing = desc->letter_spacing,
        .align = desc->align,
    };
    return style->font ? system : NULL;
}

orr_vec2 orr_text_measure(orr_scene *scene, const orr_text_desc *desc) {
    if (!ORR_CHECK_POINTER(scene) || !ORR_CHECK_POINTER(desc)) return (orr_vec2){0};
    orr__text_style style;
    orr__text_system *system = orr__text_prepare(scene, desc, &style, __func__);
    if (!system || !orr__lay_out(&system->setter, &style, desc->text ? desc->text : ""))
        return (orr_vec2){0};
    return system->setter.layout.size;
}
