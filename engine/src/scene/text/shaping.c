// Cuts a paragraph into runs of one script and direction, and has HarfBuzz shape each.
#include "scene/text/layout.h"

#include <orrery/error.h>

static bool is_neutral(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ||
           script == HB_SCRIPT_UNKNOWN;
}

static bool is_right_to_left(hb_script_t script) {
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

static bool buffer_is_whole(hb_buffer_t *buffer) {
    return hb_buffer_allocation_successful(buffer) || orr_error_report("out of memory");
}

// HarfBuzz decodes, and turns each invalid byte into U+FFFD.
static bool decode(orr__typesetter *setter, const char *string, uint32_t start, uint32_t end) {
    if (!setter->buffer) setter->buffer = hb_buffer_create();
    hb_buffer_clear_contents(setter->buffer);
    hb_buffer_add_utf8(setter->buffer, string, (int)end, start, (int)(end - start));
    unsigned count;
    const hb_glyph_info_t *decoded = hb_buffer_get_glyph_infos(setter->buffer, &count);
    if (!buffer_is_whole(setter->buffer) || !ORR_RESERVE(setter->characters, count)) return false;

    hb_unicode_funcs_t *unicode = hb_buffer_get_unicode_funcs(setter->buffer);
    for (unsigned i = 0; i < count; i++) {
        uint32_t code = decoded[i].codepoint;
        setter->characters.items[i] =
            (orr__character){code, decoded[i].cluster, hb_unicode_script(unicode, code), 0};
    }
    setter->characters.count = count;
    return true;
}

static hb_script_t first_script(const orr__character *characters, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (!is_neutral(characters[i].script)) return characters[i].script;
    return HB_SCRIPT_LATIN;
}

// The implicit rules of Unicode's bidirectional algorithm, in short. The first letter gives the
// paragraph its direction. Level 1 runs right to left, and level 2 left to right within that.
// Spaces and punctuation follow the letters on both sides if those agree, and else the paragraph.
static void resolve_levels(orr__character *characters, uint32_t count) {
    hb_script_t script = first_script(characters, count);
    uint8_t base = is_right_to_left(script);
    uint8_t side = base;
    uint32_t settled = 0;
    for (uint32_t i = 0; i < count; i++) {
        orr__character *at = &characters[i];
        bool number = hb_unicode_general_category(hb_unicode_funcs_get_default(), at->code) ==
                      HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
        bool neutral = is_neutral(at->script);
        bool accent = at->script == HB_SCRIPT_INHERITED && settled == i && i > 0;
        if (neutral) at->script = script;
        script = at->script;
        at->level = accent ? at[-1].level : base;
        if (accent) settled++;
        if (neutral && !number) continue;

        uint8_t before = side;
        if (!number) side = is_right_to_left(script) ? 1 : 2 * base;
        at->level = number && side == 1 ? 2 : side;
        uint8_t between = side == before ? side : base;
        bool in_number = number && i >= 2 && at[-2].level == 2 && at[-1].code != ' ';
        while (settled < i) characters[settled++].level = in_number ? 2 : between;
        settled++;
    }
}

// Tabs and tabular digits have their widths from the font's metrics, whatever stands beside them.
static bool needs_shaping(const orr__font *font, uint32_t code) {
    return code != '\t' && !(font->digit_advance > 0 && orr__is_digit(code));
}

static bool add_unshaped(orr__typesetter *setter, const orr__text_style *style, orr__character c) {
    const orr__font *font = style->font;
    orr__shaped shaped = {.glyph = c.code == '\t' ? ORR_GLYPH_BLANK : font->digits[c.code - '0'],
                          .from = c,
                          .advance = font->digit_advance * style->size};
    return ORR_PUSH(setter->shaped, shaped);
}

static bool collect_run(orr__typesetter *setter, const orr__text_style *style) {
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(setter->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(setter->buffer, NULL);
    if (!buffer_is_whole(setter->buffer) ||
        !ORR_RESERVE(setter->shaped, (size_t)setter->shaped.count + count))
        return false;

    const orr__font *font = style->font;
    float unit = font->unit * style->size;
    for (unsigned i = 0; i < count; i++) {
        orr__shaped shaped = {
            .glyph = glyphs[i].codepoint,
            .from = setter->characters.items[glyphs[i].cluster],
            .advance = (float)places[i].x_advance * unit,
            .shift = {(float)places[i].x_offset * unit, (float)-places[i].y_offset * unit},
            .joined = i > 0 && glyphs[i].cluster == glyphs[i - 1].cluster,
        };
        bool space = shaped.from.code == ' ' && !shaped.joined;
        if (shaped.glyph == 0 || shaped.glyph >= ORR_GLYPH_BOX) {
            shaped.glyph = font->mark;
            shaped.advance = (space ? font->space_advance : font->mark_advance) * style->size;
        }
        if (space) shaped.glyph = ORR_GLYPH_BLANK;
        setter->shaped.items[setter->shaped.count++] = shaped;
    }
    return true;
}

static bool shape_run(orr__typesetter *setter, const orr__text_style *style, uint32_t start,
                      uint32_t end) {
    const orr__character *characters = setter->characters.items;
    hb_buffer_t *buffer = setter->buffer;
    bool backward = characters[start].level == 1;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
    hb_buffer_set_script(buffer, characters[start].script);
    hb_buffer_set_direction(buffer, backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    for (uint32_t i = start; i < end; i++) hb_buffer_add(buffer, characters[i].code, i);

    // The letters of a ligature could not be spaced apart.
    const hb_feature_t no_ligatures = {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START,
                                       HB_FEATURE_GLOBAL_END};
    hb_shape(style->font->shaper, buffer, &no_ligatures, style->letter_spacing != 0);
    if (backward) hb_buffer_reverse(buffer);
    return collect_run(setter, style);
}

bool orr__shape_paragraph(orr__typesetter *setter, const orr__text_style *style, const char *string,
                          uint32_t start, uint32_t end) {
    setter->shaped.count = 0;
    if (!decode(setter, string, start, end)) return false;
    orr__character *characters = setter->characters.items;
    uint32_t count = setter->characters.count;
    resolve_levels(characters, count);

    for (uint32_t i = 0; i < count;) {
        orr__character first = characters[i];
        uint32_t run = i++;
        if (!needs_shaping(style->font, first.code)) {
            if (!add_unshaped(setter, style, first)) return false;
            continue;
        }
        while (i < count && characters[i].script == first.script &&
               characters[i].level == first.level && needs_shaping(style->font, characters[i].code))
            i++;
        if (!shape_run(setter, style, run, i)) return false;
    }
    return true;
}
