#include "scene/text/font.h"

#include "core/endian.h"
#include "core/file.h"
#include "scene/store.h"

#include <string.h>

#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

extern const unsigned char orr__default_font[];
extern const size_t orr__default_font_size;

enum { DIRECTORY_HEADER = 12, DIRECTORY_ENTRY = 16 };

static bool starts_a_font(const uint8_t *at) {
    return !memcmp(at, "\0\1\0\0", 4) || !memcmp(at, "OTTO", 4) || !memcmp(at, "true", 4);
}

// Published fonts have stale sums for "head" and "GSUB", and some writers leave all at zero. So
// only the sums of the tables that shape and place letters are held against a file.
static bool sum_holds(const uint8_t *entry, const uint8_t *table, size_t length) {
    static const char tags[][5] = {"CFF ", "CFF2", "GDEF", "GPOS", "cmap",
                                   "glyf", "hmtx", "kern", "loca", "maxp"};
    bool matters = false;
    for (size_t i = 0; i < ORR_COUNT_OF(tags); i++) matters |= !memcmp(entry, tags[i], 4);
    if (!matters || orr__big_endian(entry + 4) == 0) return true;
    uint8_t last[4] = {0};
    memcpy(last, table + length - length % 4, length % 4);
    size_t sum = orr__big_endian(last);
    for (size_t at = 0; at + 4 <= length; at += 4) sum += orr__big_endian(table + at);
    return (uint32_t)sum == orr__big_endian(entry + 4);
}

// Both libraries pass over a table that the file does not hold, and would take a font that was
// cut short for one without kerning, or with fewer letters.
static bool check_tables(const uint8_t *bytes, size_t size, const char *name) {
    bool collection = size >= 16 && !memcmp(bytes, "ttcf", 4);
    size_t start = collection ? orr__big_endian(bytes + 12) : 0;
    if (size < DIRECTORY_HEADER || start > size - DIRECTORY_HEADER || !starts_a_font(bytes + start))
        return orr_error_report("%s: not a TrueType or OpenType font", name);

    size_t count = orr__big_endian(bytes + start + 4) >> 16;
    if (count > (size - start - DIRECTORY_HEADER) / DIRECTORY_ENTRY)
        return orr_error_report("%s: cut short in its list of tables", name);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *entry = bytes + start + DIRECTORY_HEADER + i * DIRECTORY_ENTRY;
        unsigned long long end = orr__big_endian(entry + 8);
        end += orr__big_endian(entry + 12);
        if (end > size)
            return orr_error_report("%s: cut short: table \"%.4s\" ends at byte %llu, of %llu",
                                    name, (const char *)entry, end, (unsigned long long)size);
        if (!sum_holds(entry, bytes + orr__big_endian(entry + 8), orr__big_endian(entry + 12)))
            return orr_error_report("%s: damaged: table \"%.4s\" fails its checksum", name,
                                    (const char *)entry);
    }
    return true;
}

static bool has_table(FT_Face face, FT_ULong tag) {
    return FT_Load_Sfnt_Table(face, tag, 0, NULL, &(FT_ULong){0}) == 0;
}

static bool has_outlines(FT_Face face) {
    return FT_IS_SCALABLE(face) && face->num_glyphs > 0 &&
           (has_table(face, TTAG_glyf) || has_table(face, TTAG_CFF) || has_table(face, TTAG_CFF2));
}

static bool open_face(orr__font *font, const uint8_t *bytes, size_t size, const char *name) {
    // A library of its own lets the font outlive the scene's other text data.
    FT_Error error = FT_Init_FreeType(&font->library);
    if (!error) error = FT_New_Memory_Face(font->library, bytes, (FT_Long)size, 0, &font->face);
    if (error == FT_Err_Out_Of_Memory) return orr_error_report("out of memory");
    if (error)
        return orr_error_report("%s: a table is missing or damaged (FreeType error 0x%02X)", name,
                                (unsigned)error);
    if (!has_outlines(font->face)) return orr_error_report("%s: the font has no outlines", name);
    if (font->face->num_charmaps == 0)
        return orr_error_report("%s: table \"cmap\" is missing or damaged", name);
    if (font->face->ascender <= font->face->descender)
        return orr_error_report("%s: table \"hhea\" gives its lines no height", name);
    return true;
}

static bool open_shaper(orr__font *font, const uint8_t *bytes, size_t size) {
    hb_blob_t *blob =
        hb_blob_create((const char *)bytes, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    font->shaper = hb_font_create(face);
    font->unit = 1 / (float)hb_face_get_upem(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return font->shaper != hb_font_get_empty() || orr_error_report("out of memory");
}

static float advance_of(const orr__font *font, uint32_t glyph) {
    return (float)hb_font_get_glyph_h_advance(font->shaper, glyph) * font->unit;
}

static void read_metrics(orr__font *font) {
    FT_Face face = font->face;
    FT_BBox ink = face->bbox;
    float unit = font->unit;
    float tall = (float)(face->ascender - face->descender) * unit;
    font->line_height = orr__max(tall, (float)face->height * unit);
    font->baseline = (float)face->ascender * unit + (font->line_height - tall) / 2;
    font->ink = orr__box_union((orr__box){0, -1, 1, 0.5f},
                               (orr__box){(float)ink.xMin * unit, (float)-ink.yMax * unit,
                                          (float)ink.xMax * unit, (float)-ink.yMin * unit});

    hb_codepoint_t glyph;
    bool has_space = hb_font_get_nominal_glyph(font->shaper, ' ', &glyph);
    font->space_advance = has_space ? advance_of(font, glyph) : 0.25f;
    bool has_mark = hb_font_get_nominal_glyph(font->shaper, 0xFFFD, &glyph);
    font->mark = has_mark ? glyph : ORR_GLYPH_BOX;
    font->mark_advance = has_mark ? advance_of(font, glyph) : 0.625f;
}

// Asking for tabular figures throughout a text would widen its punctuation too, so the ten glyphs
// are found once and set without shaping.
static void find_digits(orr__font *font) {
    const hb_feature_t tabular = {HB_TAG('t', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START,
                                  HB_FEATURE_GLOBAL_END};
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, "0123456789", -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font->shaper, buffer, &tabular, 1);

    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    bool equal = count == ORR_COUNT_OF(font->digits);
    for (unsigned i = 0; equal && i < count; i++) {
        font->digits[i] = glyphs[i].codepoint;
        equal = font->digits[i] != 0 &&
                advance_of(font, font->digits[i]) == advance_of(font, font->digits[0]);
    }
    font->digit_advance = equal ? advance_of(font, font->digits[0]) : 0;
    hb_buffer_destroy(buffer);
}

static orr__font *create_font(const uint8_t *bytes, size_t size, const char *name) {
    orr__font *font = check_tables(bytes, size, name) ? orr__alloc(1, sizeof *font) : NULL;
    if (!font) return NULL;
    font->users = 1;
    if (!open_face(font, bytes, size, name) || !open_shaper(font, bytes, size)) {
        orr__font_drop(font);
        return NULL;
    }
    read_metrics(font);
    find_digits(font);
    return font;
}

orr__font *orr__font_create_default(void) {
    return create_font(orr__default_font, orr__default_font_size, "the built-in font");
}

void orr__font_drop(orr__font *font) {
    if (!font || --font->users > 0) return;
    hb_font_destroy(font->shaper);
    FT_Done_FreeType(font->library);
    orr_file_release(&font->file);
    orr__free(font);
}

static void destroy_resource(orr_scene *scene, void *font) {
    (void)scene;
    orr__font_drop(font);
}

static const orr__resource_type font_type = {"font", destroy_resource};

static orr_file copy_bytes(const orr_font_desc *desc, const char *name) {
    if (desc->byte_count > ORR_MAX_FILE_SIZE) {
        orr_error_report("%s: larger than the limit of %d MiB", name,
                         (int)(ORR_MAX_FILE_SIZE >> 20));
        return (orr_file){0};
    }
    orr_file file = {orr__alloc(desc->byte_count + 1, 1), desc->byte_count};
    if (file.bytes) memcpy(file.bytes, desc->bytes, file.size);
    return file;
}

orr_font orr_font_open(orr_scene *scene, const orr_font_desc *desc) {
    if (!ORR_CHECK_POINTER(scene) || !ORR_CHECK_POINTER(desc) ||
        (!desc->bytes && !ORR_CHECK_POINTER(desc->path)))
        return (orr_font){0};

    const char *name = desc->path ? desc->path : "a font in memory";
    orr_file file = desc->bytes ? copy_bytes(desc, name) : orr_file_load(desc->path);
    orr__font *font = file.bytes ? create_font((const uint8_t *)file.bytes, file.size, name) : NULL;
    if (!font) {
        orr_file_release(&file);
        return (orr_font){0};
    }
    font->file = file;
    font->serial = orr__next_generation(scene);
    orr__handle handle = orr__resource_add(scene, &font_type, font);
    return (orr_font){handle.index, handle.generation};
}

void orr_font_release(orr_font font) {
    orr__resource_remove(ORR_HANDLE(font), &font_type, __func__);
}

orr__font *orr__font_get(const orr_scene *scene, orr_font font, const char *caller) {
    orr__font *found = orr__resource_get(ORR_HANDLE(font), &font_type, caller);
    if (!found || orr__handle_scene(font.index) == scene) return found;
    orr_error_report("%s: the font belongs to another scene", caller);
    return NULL;
}
