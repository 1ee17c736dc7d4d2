// Breaks shaped paragraphs into lines, and places their glyphs.
#include "scene/text/layout.h"

#include <string.h>

enum { SPACES_IN_TAB = 4, ZERO_WIDTH_SPACE = 0x200B };

// A text must fit in its own measured width, however the sum of its advances was rounded.
#define WRAP_SLACK (1.0 / 256)

typedef struct line {
    uint32_t start, end; ///< Of the shaped glyphs.
    double width;
} line;

static bool is_space(const orr__shaped *glyph) {
    return glyph->glyph == ORR_GLYPH_BLANK;
}

// These scripts put no spaces between words. Their punctuation starts no line.
static bool is_ideograph(uint32_t code) {
    return (code >= 0x3040 && code <= 0x9FFF) || (code >= 0x20000 && code <= 0x3FFFF);
}

static bool may_break_before(const orr__shaped *glyph) {
    uint32_t before = glyph[-1].from.code;
    bool dash = before == '-' || before == 0x2010 || before == 0x2013 || before == 0x2014;
    return is_space(glyph - 1) || before == ZERO_WIDTH_SPACE || is_ideograph(glyph->from.code) ||
           (dash && !orr__is_digit(glyph->from.code));
}

static float advance_to_tab_stop(const orr__text_style *style, double x) {
    double stop = (double)(SPACES_IN_TAB * style->font->space_advance * style->size);
    return stop > 0 ? (float)(stop - fmod(x, stop)) : 0;
}

// The longest line from `start` that fits. Spaces at a break hang outside it, and a word that is
// too long for any line breaks between two of its letters.
static line next_line(orr__typesetter *setter, const orr__text_style *style, uint32_t start) {
    double limit = style->wrap_width > 0 ? (double)style->wrap_width + WRAP_SLACK : HUGE_VAL;
    line best = {start, start, 0};
    bool between_words = false;
    double x = 0;
    double inked = 0;
    bool has_ink = false;
    for (uint32_t i = start; i < setter->shaped.count; i++) {
        orr__shaped *glyph = &setter->shaped.items[i];
        if (i > start && !glyph->joined && !is_space(glyph)) {
            bool natural = has_ink && may_break_before(glyph);
            if (natural || !between_words) best = (line){start, i, inked};
            between_words |= natural;
        }
        if (i > start && !glyph->joined) x += (double)style->letter_spacing;
        if (glyph->from.code == '\t') glyph->advance = advance_to_tab_stop(style, x);
        x += (double)glyph->advance;
        if (is_space(glyph)) continue;
        if (x > limit && best.end > start) return best;
        inked = x;
        has_ink = true;
    }
    return (line){start, setter->shaped.count, x > limit ? inked : x};
}

// Turns round each stretch at `level` or above. Doing so for 2 and then 1 gives the order on
// screen.
static void reverse_levels(orr__shaped *glyphs, line span, uint8_t level) {
    for (uint32_t i = span.start; i < span.end; i++) {
        uint32_t low = i;
        while (i < span.end && glyphs[i].from.level >= level) i++;
        for (uint32_t high = i; low + 1 < high; low++, high--) {
            orr__shaped kept = glyphs[low];
            glyphs[low] = glyphs[high - 1];
            glyphs[high - 1] = kept;
        }
    }
}

static float aligned_share(orr_align align) {
    return align == ORR_ALIGN_RIGHT ? 1 : align == ORR_ALIGN_CENTER ? 0.5f : 0;
}

// Lines are aligned about x = 0, as the width of the block is not known until the last.
static void place_line(orr__typesetter *setter, const orr__text_style *style, line span,
                       float baseline) {
    orr__shaped *glyphs = setter->shaped.items;
    while (span.end > span.start && is_space(&glyphs[span.end - 1])) span.end--;
    reverse_levels(glyphs, span, 2);
    reverse_levels(glyphs, span, 1);

    orr__layout *layout = &setter->layout;
    double x = -span.width * (double)aligned_share(style->align);
    for (uint32_t i = span.start; i < span.end; i++) {
        const orr__shaped *glyph = &glyphs[i];
        if (i > span.start && glyph->from.offset != glyph[-1].from.offset)
            x += (double)style->letter_spacing;
        orr_vec2 pen = {(float)x + glyph->shift.x, baseline + glyph->shift.y};
        if (!is_space(glyph))
            layout->glyphs.items[layout->glyphs.count++] =
                (orr__placed){pen, glyph->glyph, glyph->from.offset};
        x += (double)glyph->advance;
    }
    layout->size.x = orr__max(layout->size.x, (float)span.width);
}

bool orr__lay_out(orr__typesetter *setter, const orr__text_style *style, const char *string) {
    orr__layout *layout = &setter->layout;
    layout->glyphs.count = 0;
    layout->size.x = 0;
    const orr__font *font = style->font;
    float pitch = font->line_height * style->line_height * style->size;
    float baseline = (font->baseline - font->line_height / 2) * style->size + pitch / 2;

    uint32_t lines = 0;
    for (uint32_t start = 0, more = 1; more;) {
        uint32_t end = start + (uint32_t)strcspn(string + start, "\r\n");
        if (!orr__shape_paragraph(setter, style, string, start, end) ||
            !ORR_RESERVE(layout->glyphs, (size_t)layout->glyphs.count + setter->shaped.count))
            return false;
        line span = {0};
        do {
            span = next_line(setter, style, span.end);
            place_line(setter, style, span, baseline + (float)lines++ * pitch);
        } while (span.end < setter->shaped.count);
        more = string[end] != '\0';
        start = end + (string[end] == '\r' && string[end + 1] == '\n' ? 2 : 1);
    }

    layout->size.y = (float)lines * pitch;
    float left = layout->size.x * aligned_share(style->align);
    for (uint32_t i = 0; i < layout->glyphs.count; i++) layout->glyphs.items[i].pen.x += left;
    return true;
}

void orr__typesetter_destroy(orr__typesetter *setter) {
    hb_buffer_destroy(setter->buffer);
    orr__free(setter->characters.items);
    orr__free(setter->shaped.items);
    orr__free(setter->layout.glyphs.items);
}
