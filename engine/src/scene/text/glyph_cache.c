#include "scene/text/glyphs.h"

#include "core/hash.h"

#include <string.h>

#include FT_OUTLINE_H

enum {
    BUDGET = 16 << 20,
    ENTRY_COST = 512, ///< Counted for each glyph besides its pixels, so that tiny ones add up too.
    MAX_SIDE = 4096,
    BORDER = 1, ///< Clear pixels round the ink, which keep its edge smooth when it is turned.
};

// The mark for fonts that have none, on a grid of 16 to the em, with y up.
static void outline_box(FT_Outline *outline, FT_Pos em) {
    static const FT_Pos corners[8][2] = {{1, 0}, {1, 12}, {9, 12}, {9, 0},
                                         {2, 1}, {8, 1},  {8, 11}, {2, 11}};
    for (int i = 0; i < 8; i++) {
        outline->points[i] = (FT_Vector){corners[i][0] * em / 16, corners[i][1] * em / 16};
        outline->tags[i] = FT_CURVE_TAG_ON;
    }
    outline->contours[0] = 3;
    outline->contours[1] = 7;
}

// Light hinting moves edges only up and down, so advances stay as they were laid out.
static bool load_outline(orr__font *font, orr__glyph_key key) {
    FT_Int32 flags = FT_LOAD_NO_BITMAP | (key.hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
    return key.glyph != ORR_GLYPH_BOX &&
           !FT_Set_Char_Size(font->face, 0, (FT_F26Dot6)key.em, 72, 72) &&
           !FT_Load_Glyph(font->face, key.glyph, flags) &&
           font->face->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

// FreeType writes a byte of coverage for each pixel at the start of the sheet. Going backwards
// spreads them out in place.
static void fill_sheet(orr__sheet *sheet, FT_Library library, FT_Outline *outline) {
    FT_Bitmap bitmap = {.rows = (unsigned)sheet->height,
                        .width = (unsigned)sheet->width,
                        .pitch = sheet->width,
                        .buffer = sheet->pixels,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Get_Bitmap(library, outline, &bitmap);
    for (size_t i = (size_t)sheet->width * (size_t)sheet->height; i-- > 0;) {
        const uint8_t white[4] = {255, 255, 255, sheet->pixels[i]};
        memcpy(sheet->pixels + 4 * i, white, sizeof white);
    }
}

static bool paint(orr__glyph *glyph, orr_scene *scene, FT_Library library, FT_Outline *outline) {
    FT_Outline_Translate(outline, glyph->key.phase * 64 / ORR_GLYPH_PHASES, 0);
    FT_BBox ink;
    FT_Outline_Get_CBox(outline, &ink);
    FT_Pos left = (ink.xMin >> 6) - BORDER;
    FT_Pos bottom = (ink.yMin >> 6) - BORDER;
    FT_Pos width = ((ink.xMax + 63) >> 6) + BORDER - left;
    FT_Pos height = ((ink.yMax + 63) >> 6) + BORDER - bottom;
    if (outline->n_points == 0 || width > MAX_SIDE || height > MAX_SIDE) return true;

    orr__sheet *sheet = orr__sheet_create((int)width, (int)height);
    if (!sheet) return false;
    FT_Outline_Translate(outline, -left * 64, -bottom * 64);
    fill_sheet(sheet, library, outline);
    orr__image description = orr__image_of_sheet(sheet);
    description.filter = ORR_FILTER_LINEAR;
    glyph->image = orr__image_add(scene, &description);
    orr__sheet_release(sheet);

    glyph->left = (float)left;
    glyph->top = (float)-(bottom + height);
    glyph->width = (float)width;
    glyph->height = (float)height;
    return !ORR_IS_NULL(glyph->image);
}

// A glyph whose outline is damaged shows as the box.
static bool rasterise(orr__glyph *glyph, orr_scene *scene, orr__font *font) {
    if (load_outline(font, glyph->key))
        return paint(glyph, scene, font->library, &font->face->glyph->outline);
    FT_Outline box;
    if (FT_Outline_New(font->library, 8, 2, &box)) return false;
    outline_box(&box, (FT_Pos)glyph->key.em);
    bool painted = paint(glyph, scene, font->library, &box);
    FT_Outline_Done(font->library, &box);
    return painted;
}

static size_t cost_of(const orr__glyph *glyph) {
    return ENTRY_COST + 4 * (size_t)glyph->width * (size_t)glyph->height;
}

static uint64_t hash_of(orr__glyph_key key) {
    return orr__mix((uint64_t)(key.font + key.em) << 32 | key.glyph << 2 | key.phase);
}

static orr__glyph *add_glyph(orr__glyph_cache *cache, orr_scene *scene, orr__font *font,
                             orr__glyph_key key) {
    uint32_t index = cache->glyphs.count;
    if (!ORR_RESERVE(cache->glyphs, (size_t)index + 1) ||
        !orr__table_add(&cache->by_key, hash_of(key), index))
        return NULL;
    orr__glyph *glyph = &cache->glyphs.items[index];
    *glyph = (orr__glyph){.key = key};
    if (!rasterise(glyph, scene, font)) {
        orr__table_remove(&cache->by_key, hash_of(key), index);
        return NULL;
    }
    cache->glyphs.count++;
    cache->bytes += cost_of(glyph);
    return glyph;
}

const orr__glyph *orr__glyph_find(orr__glyph_cache *cache, orr_scene *scene, orr__font *font,
                                  orr__glyph_key key) {
    orr__glyph *glyph = NULL;
    for (orr__probe p = {.hash = hash_of(key)}; !glyph && orr__table_next(&cache->by_key, &p);) {
        orr__glyph *candidate = &cache->glyphs.items[p.value];
        if (!memcmp(&candidate->key, &key, sizeof key)) glyph = candidate;
    }
    if (!glyph) glyph = add_glyph(cache, scene, font, key);
    if (glyph) glyph->used = cache->clock;
    return glyph;
}

static void evict_undrawn(orr__glyph_cache *cache) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < cache->glyphs.count; i++) {
        orr__glyph glyph = cache->glyphs.items[i];
        uint64_t hash = hash_of(glyph.key);
        orr__table_remove(&cache->by_key, hash, i);
        if (glyph.used == cache->clock && orr__table_add(&cache->by_key, hash, kept)) {
            cache->glyphs.items[kept++] = glyph;
        } else {
            orr__image_remove(glyph.image);
            cache->bytes -= cost_of(&glyph);
        }
    }
    cache->glyphs.count = kept;
    cache->bytes_kept = cache->bytes;
}

// Evicting makes the renderer look through its pages, so it is done seldom and thoroughly. The
// picture after the warning shows which glyphs are still wanted.
void orr__glyph_cache_trim(orr__glyph_cache *cache) {
    if (!cache->drawn) return;
    if (cache->warned) evict_undrawn(cache);
    cache->warned = cache->bytes > cache->bytes_kept + BUDGET;
    cache->clock += cache->warned;
    cache->drawn = false;
}
