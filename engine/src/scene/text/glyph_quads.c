// Chooses the size at which a text's glyphs are rasterised, and turns them into quads.
#include "core/color.h"
#include "scene/text/glyphs.h"

// Ems, in pixels of the target.
#define SMALLEST_SEEN 0.25f
#define SMALLEST_RASTER 2.0f
#define LARGEST_PHASED 36.0f
#define LARGEST_EXACT 256.0f
#define LARGEST_RASTER 1024.0f

#define STEPS_PER_DOUBLING 3.0f

typedef struct raster {
    orr__glyph_key key;
    bool exact;   ///< A pixel of a glyph is a pixel of the target.
    float phases; ///< The places within a pixel that an exact glyph may take.
    float zoom;   ///< Pixels of a glyph to a unit of the text's space.
    orr_vec2 corner;
} raster;

float orr__canvas_zoom(const orr__canvas *canvas) {
    orr__affine m = canvas->to_pixels;
    return (float)sqrt(ORR_MAX(m.a * m.a + m.b * m.b, m.c * m.c + m.d * m.d));
}

static bool is_upright(orr__affine m) {
    return fabs(m.b) + fabs(m.c) + fabs(fabs(m.a) - fabs(m.d)) <= 1e-6 * fabs(m.a);
}

// The nearest value that lands on a whole pixel. Centred texts often lie on a half, so ties are
// broken a little way off it, where rounding errors cannot make them flicker.
static float snap(float value, double scale, double shift) {
    return (float)((floor(scale * (double)value + shift + 0.51) - shift) / scale);
}

static raster choose_raster(const orr__canvas *canvas, const orr__inscription *text, float zoom) {
    orr__affine m = canvas->to_pixels;
    float em = text->style->size * zoom;
    raster r = {.phases = 1, .zoom = zoom, .corner = text->corner};
    r.exact = !text->zooming && is_upright(m) && em >= SMALLEST_RASTER && em <= LARGEST_EXACT;
    if (r.exact) {
        r.corner = (orr_vec2){snap(r.corner.x, m.a, m.tx), snap(r.corner.y, m.d, m.ty)};
        if (em <= LARGEST_PHASED) r.phases = ORR_GLYPH_PHASES;
    } else {
        // The next step up, because an image that is reduced a little stays sharp.
        float step = ceilf(log2f(em) * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING;
        em = orr_clamp(exp2f(step), SMALLEST_RASTER, LARGEST_RASTER);
        r.zoom = em / text->style->size;
    }
    r.key = (orr__glyph_key){
        .font = text->style->font->serial, .em = (uint32_t)(em * 64 + 0.5f), .hinted = r.exact};
    return r;
}

// The pen positions from which a glyph can reach into the view.
static orr__box pens_in_view(const orr__canvas *canvas, const orr__inscription *text, float zoom) {
    orr__box view = orr__box_inflate(canvas->view, 2 / zoom);
    orr__box ink = text->style->font->ink;
    float size = text->style->size;
    orr_vec2 at = text->corner;
    return (orr__box){view.min_x - at.x - ink.max_x * size, view.min_y - at.y - ink.max_y * size,
                      view.max_x - at.x - ink.min_x * size, view.max_y - at.y - ink.min_y * size};
}

// Pens descend line by line, apart from accents, for which callers allow a margin.
static uint32_t first_below(const orr__layout *layout, float y) {
    uint32_t low = 0;
    for (uint32_t high = layout->glyphs.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (layout->glyphs.items[middle].pen.y < y) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Where the pen stands, in pixels of the glyphs from the text's corner.
static orr_vec2 settle_pen(raster *r, orr_vec2 pen) {
    pen = orr_vec2_scale(pen, r->zoom);
    if (!r->exact) return pen;
    int64_t place = (int64_t)orr__round((double)orr_clamp(pen.x * r->phases, -1e15f, 1e15f));
    int64_t phase = place & ((int64_t)r->phases - 1);
    r->key.phase = (uint16_t)phase;
    return (orr_vec2){(float)(place - phase) / r->phases, (float)orr__round((double)pen.y)};
}

// Makes the quads, from the text's corner, of the glyphs whose pens lie in `seen`.
static bool make_quads(orr_scene *scene, orr__glyph_cache *cache, const orr__inscription *text,
                       raster r, orr__box seen) {
    float margin = 2 * text->style->size;
    uint32_t start = first_below(text->layout, seen.min_y - margin);
    uint32_t end = first_below(text->layout, seen.max_y + margin);
    float pixel = 1 / r.zoom;
    orr__quads *quads = &text->kept->quads;
    quads->count = 0;
    if (!ORR_RESERVE(*quads, end - start)) return false;
    for (uint32_t i = start; i < end; i++) {
        const orr__placed *placed = &text->layout->glyphs.items[i];
        orr_vec2 pen = placed->pen;
        if (!orr__box_overlaps(seen, (orr__box){pen.x, pen.y, pen.x, pen.y})) continue;
        pen = settle_pen(&r, pen);
        r.key.glyph = placed->glyph;
        const orr__glyph *glyph = orr__glyph_find(cache, scene, text->style->font, r.key);
        if (!glyph) return false;
        if (ORR_IS_NULL(glyph->image)) continue;

        float x = (pen.x + glyph->left) * pixel;
        float y = (pen.y + glyph->top) * pixel;
        orr__box place = {x, y, x + glyph->width * pixel, y + glyph->height * pixel};
        orr__box source = {0, 0, glyph->width, glyph->height};
        uint32_t image = orr__handle_slot(glyph->image.index);
        quads->items[quads->count++] = orr__upright_quad(place, source, image, ORR_WHITE);
    }
    return true;
}

static bool append_moved(orr__quads *to, const orr__quads *from, orr_vec2 by) {
    if (!ORR_RESERVE(*to, (size_t)to->count + from->count)) return false;
    for (uint32_t i = 0; i < from->count; i++) {
        orr__quad quad = from->items[i];
        for (int k = 0; k < 4; k++) quad.corners[k] = orr_vec2_add(quad.corners[k], by);
        to->items[to->count + i] = quad;
    }
    to->count += from->count;
    return true;
}

void orr__draw_glyphs(const orr__canvas *canvas, orr__glyph_cache *cache,
                      const orr__inscription *text) {
    float zoom = orr__canvas_zoom(canvas);
    float em = text->style->size * zoom;
    if (!(em >= SMALLEST_SEEN && isfinite(em))) return;
    cache->drawn = true;
    raster r = choose_raster(canvas, text, zoom);
    orr__box seen = pens_in_view(canvas, text, zoom);
    orr_vec2 size = text->layout->size;
    bool whole = seen.min_x <= 0 && seen.min_y <= 0 && seen.max_x >= size.x && seen.max_y >= size.y;
    if (whole) seen = (orr__box){-INFINITY, -INFINITY, INFINITY, INFINITY};

    orr__kept_quads *kept = text->kept;
    if (!whole || kept->zoom != r.zoom || kept->exact != r.exact || kept->clock != cache->clock) {
        bool made = make_quads(canvas->scene, cache, text, r, seen);
        *kept = (orr__kept_quads){kept->quads, made && whole ? r.zoom : 0, r.exact, cache->clock,
                                  kept->revision + 1};
    }
    orr__edition edition = {kept->revision, 0, orr__box_include(ORR_EMPTY_BOX, r.corner)};
    if (!orr__canvas_keeps(canvas, edition) && append_moved(canvas->quads, &kept->quads, r.corner))
        *canvas->given = edition;
}
