// Files for the map tests. JSON is written with single quotes, which become double ones.
#ifndef TESTS_MAP_FIXTURE_H
#define TESTS_MAP_FIXTURE_H

#include "assets/fixtures.h"
#include "support/picture.h"

/// The fields of an orthogonal map with cells of 16 pixels.
#define GRID(width, height) "'width':" #width ",'height':" #height ",'tilewidth':16,'tileheight':16"

/// The fields of a tileset for `write_sheet`'s picture, and the same as a map's only tileset.
#define SHEET "'image':'sheet.png','tilewidth':16,'tileheight':16"
#define TILESETS "'tilesets':[{'firstgid':1," SHEET "}]"

#define RED 0xFF0000FFu
#define GREEN 0x00FF00FFu
#define BLUE 0x0000FFFFu
#define WHITE 0xFFFFFFFFu
#define BLACK 0x000000FFu
#define MAGENTA 0xFF00FFFFu

typedef uint32_t paint_fn(int x, int y);

/// Writes a PNG whose pixels `paint` gives as 0xRRGGBBAA.
void write_picture(const char *name, int width, int height, paint_fn *paint);

/// Four tiles of 16 pixels in a row: red, green, one in quarters, and blue. Clockwise from the top
/// left, the quarters are red, green, blue and white.
void write_sheet(const char *name);

/// Writes sheet.png and map.tmj, and reads the map with nearest filtering.
orr_node load_map(orr_node parent, const char *text);

/// As `load_map`, with the text as `printf` would write it.
orr_node load_formatted(orr_node parent, const char *format, ...) ORR_PRINTF(2, 3);

typedef enum packing { PACK_NONE, PACK_ZLIB, PACK_GZIP } packing;

/// `ids`, `repeats` times over, as base64. It lasts until the test ends.
char *base64_of(const uint32_t *ids, size_t count, size_t repeats, packing pack);

#endif
