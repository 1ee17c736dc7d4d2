#include "fixture.h"

#define ZLIB_CONST
#include <zlib.h>

void write_picture(const char *name, int width, int height, paint_fn *paint) {
    uint8_t *pixels = malloc((size_t)width * (size_t)height * 4);
    test_defer(free, pixels);
    for (int i = 0; i < width * height * 4; i++) {
        pixels[i] = (uint8_t)(paint(i / 4 % width, i / 4 / width) >> (24 - i % 4 * 8));
    }
    orr_image_desc desc = {.width = width, .height = height, .pixels = pixels};
    orr_image image = orr_image_open(test_scene(), &desc);
    assert_true(orr_image_save(image, test_write(name, "", 0)));
    orr_image_release(image);
}

static uint32_t paint_sheet(int x, int y) {
    const uint32_t quarters[2][2] = {{RED, GREEN}, {WHITE, BLUE}};
    const uint32_t tiles[] = {RED, GREEN, quarters[y / 8][x / 8 % 2], BLUE};
    return tiles[x / 16];
}

void write_sheet(const char *name) {
    write_picture(name, 64, 16, paint_sheet);
}

orr_node load_map(orr_node parent, const char *text) {
    write_sheet("sheet.png");
    orr_map_desc desc = {.path = write_json("map.tmj", text), .filter = ORR_FILTER_NEAREST};
    return orr_map_create(parent, &desc);
}

static FILE *open_scratch(void) {
    FILE *stream = fopen(test_path("scratch"), "w+b");
    assert_non_null(stream);
    return stream;
}

/// All that was written, and a zero, to free.
static char *close_scratch(FILE *stream) {
    size_t size = (size_t)ftell(stream);
    char *bytes = calloc(size + 1, 1);
    rewind(stream);
    assert_int_equal(fread(bytes, 1, size, stream), size);
    fclose(stream);
    return bytes;
}

orr_node load_formatted(orr_node parent, const char *format, ...) {
    FILE *stream = open_scratch();
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    char *text = close_scratch(stream);
    test_defer(free, text);
    return load_map(parent, text);
}

static void write_packed(FILE *to, const uint32_t *ids, size_t count, size_t repeats,
                         packing pack) {
    z_stream stream = {0};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (pack == PACK_GZIP ? 16 : 0), 8,
                 Z_DEFAULT_STRATEGY);
    for (size_t i = 0; i < repeats; i++) {
        stream.next_in = (const uint8_t *)ids;
        stream.avail_in = (unsigned)(count * sizeof *ids);
        do {
            uint8_t piece[4096];
            stream.next_out = piece;
            stream.avail_out = sizeof piece;
            deflate(&stream, i + 1 == repeats ? Z_FINISH : Z_NO_FLUSH);
            fwrite(piece, 1, sizeof piece - stream.avail_out, to);
        } while (stream.avail_out == 0);
    }
    deflateEnd(&stream);
}

char *base64_of(const uint32_t *ids, size_t count, size_t repeats, packing pack) {
    FILE *stream = open_scratch();
    if (pack != PACK_NONE) write_packed(stream, ids, count, repeats, pack);
    for (size_t i = 0; pack == PACK_NONE && i < repeats; i++)
        fwrite(ids, sizeof *ids, count, stream);
    size_t size = (size_t)ftell(stream);
    char *bytes = close_scratch(stream);

    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = (size + 2) / 3 * 4;
    char *text = calloc(length + 1, 1);
    test_defer(free, text);
    memset(text, '=', length);
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        // The stream ends its bytes with a zero, which pads the last digit.
        unsigned pair = (unsigned)(uint8_t)bytes[bit / 8] << 8 | (uint8_t)bytes[bit / 8 + 1];
        text[bit / 6] = digits[pair >> (10 - bit % 8) & 63];
    }
    free(bytes);
    return text;
}
