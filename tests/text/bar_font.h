// A TrueType font made on the spot, in which every measure is a whole pixel at a size of 16.
// Each glyph is a bar from x = 1 to 7 that stands on the baseline, 12 below the top of a line of
// 16, and advances by 8. Its height tells which glyph it is.
//
//     A B C  1 2 3    alef bet gimel  U+4E00  -  U+FFFD
//     1 2 3  4 5 6    7    8   9      10      11 12
//
// The space advances by 4, and the pair "AB" is kerned by -1. There are no other characters.
#ifndef TESTS_TEXT_BAR_FONT_H
#define TESTS_TEXT_BAR_FONT_H

#include "support/picture.h"

typedef struct font_file {
    uint8_t bytes[2048];
    size_t size;
} font_file;

font_file bar_font_file(void);
orr_font bar_font(orr_scene *scene);

/// The heights of the bars that stand on row `baseline`, from the left, as hexadecimal digits.
void read_bars(picture shot, int baseline, char heights[32]);

#endif
