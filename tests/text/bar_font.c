#include "text/bar_font.h"

enum { PIXEL = 64, BARS = 12, GLYPHS = BARS + 2, SPACE = GLYPHS - 1, BAR_BYTES = 34, TABLES = 8 };

#define PUT(file, ...)                                                                             \
    put(file, (const int[]){__VA_ARGS__}, sizeof(const int[]){__VA_ARGS__} / sizeof(int))

// Everything in the file is written as 16-bit words.
static void put(font_file *file, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        file->bytes[file->size++] = (uint8_t)(words[i] >> 8);
        file->bytes[file->size++] = (uint8_t)words[i];
    }
}

static void write_cmap(font_file *file) {
    static const int ranges[][3] = {{' ', ' ', SPACE},   {'-', '-', 11},    {'1', '3', 4},
                                    {'A', 'C', 1},       {0x5D0, 0x5D2, 7}, {0x4E00, 0x4E00, 10},
                                    {0xFFFD, 0xFFFD, 12}};
    int count = sizeof ranges / sizeof *ranges;
    PUT(file, 0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count);
    for (int i = 0; i < count; i++) PUT(file, 0, ranges[i][0], 0, ranges[i][1], 0, ranges[i][2]);
}

static void write_glyf(font_file *file) {
    for (int height = PIXEL; height <= BARS * PIXEL; height += PIXEL) {
        PUT(file, 1, PIXEL, 0, 7 * PIXEL, height, 3, 0, 0x0101, 0x0101);
        PUT(file, PIXEL, 0, 6 * PIXEL, 0, 0, height, 0, -height);
    }
}

static void write_head(font_file *file) {
    PUT(file, 1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, 16 * PIXEL, 0, 0, 0, 0, 0, 0, 0, 0);
    PUT(file, PIXEL, 0, 7 * PIXEL, BARS * PIXEL, 0, 8, 2, 0, 0);
}

static void write_hhea(font_file *file) {
    PUT(file, 1, 0, 12 * PIXEL, -4 * PIXEL, 0, 8 * PIXEL, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, GLYPHS);
}

static void write_hmtx(font_file *file) {
    for (int glyph = 0; glyph < GLYPHS; glyph++) PUT(file, (glyph == SPACE ? 4 : 8) * PIXEL, PIXEL);
}

static void write_kern(font_file *file) {
    PUT(file, 0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -PIXEL);
}

static void write_loca(font_file *file) {
    PUT(file, 0);
    for (int bars = 0; bars <= BARS; bars++) PUT(file, bars * BAR_BYTES / 2);
    PUT(file, BARS * BAR_BYTES / 2);
}

static void write_maxp(font_file *file) {
    PUT(file, 1, 0, GLYPHS, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0);
}

font_file bar_font_file(void) {
    static const char tags[] = "cmapglyfheadhheahmtxkernlocamaxp";
    void (*const writers[TABLES])(font_file *) = {write_cmap, write_glyf, write_head, write_hhea,
                                                  write_hmtx, write_kern, write_loca, write_maxp};
    font_file file = {.size = 12 + 16 * TABLES};
    font_file directory = {0};
    PUT(&directory, 1, 0, TABLES, 16 * TABLES, 3, 0);
    for (int i = 0; i < TABLES; i++) {
        file.size += file.size % 4;
        int start = (int)file.size;
        writers[i](&file);
        const char *tag = tags + 4 * i;
        PUT(&directory, tag[0] << 8 | tag[1], tag[2] << 8 | tag[3], 0, 0);
        PUT(&directory, 0, start, 0, (int)file.size - start);
    }
    memcpy(file.bytes, directory.bytes, directory.size);
    return file;
}

orr_font bar_font(orr_scene *scene) {
    font_file file = bar_font_file();
    return orr_font_open(scene, &(orr_font_desc){.bytes = file.bytes, .byte_count = file.size});
}

void read_bars(picture shot, int baseline, char heights[32]) {
    int count = 0;
    for (int x = 0, before = 0; x < shot.width && count < 31; x++) {
        int height = 0;
        while (height < 12 && picture_pixel(shot, x, baseline - 1 - height) == 0xFFFFFFFF) height++;
        if (height && !before) heights[count++] = "0123456789ABC"[height];
        before = height;
    }
    heights[count] = '\0';
}
