// The cells of tile layers: lists of numbers or base64, perhaps compressed, whole or in chunks.
#include "assets/map/reader.h"
#include "core/endian.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#define BLANKS " \t\r\n"

enum { MAX_COORDINATE = 1 << 26, UNCHECKED_CELLS = 1 << 22 };

/// Makes a string of the list that starts at `open`, if it is a flat one. Returns where to go on.
static char *fold_list(char *open) {
    char *end = open + 1 + strcspn(open + 1, "[]{}\\");
    if (*end != ']') return open + 1;
    // Some converters put each number in quotes. With an odd count, the bracket is inside a string.
    bool in_string = false;
    for (char *at = open; (at = memchr(at + 1, '"', (size_t)(end - at)));) in_string = !in_string;
    if (in_string) return open + 1;
    for (char *at = open; (at = memchr(at + 1, '"', (size_t)(end - at)));) *at = ' ';
    *open = *end = '"';
    return end + 1;
}

void orr__map_fold_lists(char *text) {
    static const char key[] = "\"data\"";
    for (char *at = strchr(text, '"'); at; at = strchr(at, '"')) {
        bool found = strncmp(at, key, sizeof key - 1) == 0;
        at += found ? sizeof key - 1 : 1;
        if (!found) continue;
        at += strspn(at, BLANKS);
        if (*at != ':') continue;
        at += 1 + strspn(at + 1, BLANKS);
        if (*at == '[') at = fold_list(at);
    }
}

static orr_area read_area(orr__json *json, const cJSON *source, const cJSON *defaults) {
    const cJSON *sized = orr__json_member(source, "width") ? source : defaults;
    orr_area area;
    area.x = orr__json_int(json, source, "x", -MAX_COORDINATE, MAX_COORDINATE, 0);
    area.y = orr__json_int(json, source, "y", -MAX_COORDINATE, MAX_COORDINATE, 0);
    area.width = orr__json_int(json, sized, "width", 0, ORR_MAX_MAP_CELLS, ORR_JSON_REQUIRED);
    area.height = orr__json_int(json, sized, "height", 0, ORR_MAX_MAP_CELLS, ORR_JSON_REQUIRED);
    return area;
}

static int64_t cells_in(orr_area area) {
    return (int64_t)area.width * area.height;
}

static orr_area area_around(orr_area a, orr_area b) {
    if (cells_in(a) == 0 || cells_in(b) == 0) return cells_in(a) ? a : b;
    int x = ORR_MIN(a.x, b.x);
    int y = ORR_MIN(a.y, b.y);
    return (orr_area){x, y, ORR_MAX(a.x + a.width, b.x + b.width) - x,
                      ORR_MAX(a.y + a.height, b.y + b.height) - y};
}

void orr__map_plan_cells(orr__map_reader *reader, const cJSON *source, uint32_t layer) {
    orr__json *json = reader->json;
    const cJSON *chunks = orr__json_array(json, source, "chunks", false);
    orr_area span = {0};
    int64_t listed = 0; // Chunks can overlap, and so hold more than they span.
    for (const cJSON *item = chunks ? chunks->child : source; item;
         item = chunks ? item->next : NULL) {
        orr__map_chunk chunk = {source, item, layer,
                                read_area(json, item, chunks ? item : json->root)};
        span = area_around(span, chunk.area);
        listed += cells_in(chunk.area);
        if (reader->cells + ORR_MAX(listed, cells_in(span)) > ORR_MAX_MAP_CELLS) {
            orr__json_fail(
                json, item,
                "makes the layer span %d by %d cells, which takes the map past its limit of %d",
                span.width, span.height, ORR_MAX_MAP_CELLS);
        }
        if (json->failed || !orr__map_require(reader, ORR_PUSH(reader->chunks, chunk))) return;
    }
    reader->cells += ORR_MAX(listed, cells_in(span));
    orr__map_require(reader, orr__cells_init(&reader->map->layers.items[layer].cells, span));
}

/// Takes a chunk's tile ids one by one.
typedef struct sink {
    orr__json *json;
    const orr__map *map;
    const cJSON *data;
    orr__cells *cells; ///< NULL to check without storing.
    orr_area area;
    orr_cell cell;
    int64_t left;
    struct known_id {
        uint32_t id, value;
    } known[256]; ///< A cache, by the id's low bits.
} sink;

static inline bool take(sink *to, uint32_t id) {
    if (to->left-- == 0) {
        return orr__json_fail(to->json, to->data, "holds more than its %d by %d cells",
                              to->area.width, to->area.height);
    }
    struct known_id *known = &to->known[id % ORR_COUNT_OF(to->known)];
    if (id != known->id && !orr__map_encode(to->map, id, &known->value)) {
        return orr__json_fail(to->json, to->data,
                              "has tile %u at column %d, row %d, which is in no tileset",
                              (unsigned)(id & ORR_TILE_ID_MASK), to->cell.x, to->cell.y);
    }
    known->id = id;
    if (to->cells && known->value &&
        !orr__cells_store(to->cells, orr__cells_index(to->cells, to->cell), known->value)) {
        to->json->failed = true;
        return false;
    }
    if (++to->cell.x == to->area.x + to->area.width)
        to->cell = (orr_cell){to->area.x, to->cell.y + 1};
    return true;
}

static const char *skip_blanks(const char *text) {
    while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t') text++;
    return text;
}

static void take_numbers(sink *to, const char *text) {
    for (text = skip_blanks(text); *text;) {
        const char *start = text;
        uint64_t id = 0;
        while (*text >= '0' && *text <= '9' && id <= UINT32_MAX)
            id = id * 10 + (uint64_t)(*text++ - '0');
        bool valid = text > start && id <= UINT32_MAX;
        if (*text == '.') text += 1 + strspn(text + 1, "0");
        text = skip_blanks(text);
        if (!valid || (*text && *text != ',')) {
            int length = (int)ORR_MIN(strcspn(start, ",\r\n"), 20);
            orr__json_fail(to->json, to->data,
                           "has \"%.*s\" at column %d, row %d, which is not a tile id", length,
                           start, to->cell.x, to->cell.y);
            return;
        }
        if (!take(to, (uint32_t)id)) return;
        if (*text) text = skip_blanks(text + 1);
    }
}

static bool take_bytes(sink *to, const uint8_t *bytes, size_t size) {
    for (const uint8_t *b = bytes; b + 4 <= bytes + size; b += 4) {
        if (!take(to, orr__little_endian(b))) return false;
    }
    return size % 4 == 0 || orr__json_fail(to->json, to->data, "ends in the middle of a cell");
}

static void *allocate_for_zlib(void *user, unsigned count, unsigned size) {
    sink *to = user;
    void *block = orr__realloc(NULL, count, size);
    to->json->failed |= !block;
    return block;
}

static void free_for_zlib(void *user, void *block) {
    (void)user;
    orr__free(block);
}

/// A piece at a time, so that data which inflates past its cells is dropped there.
static void take_compressed(sink *to, const uint8_t *bytes, size_t size) {
    const int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream = {.next_in = bytes,
                       .avail_in = (unsigned)size,
                       .zalloc = allocate_for_zlib,
                       .zfree = free_for_zlib,
                       .opaque = to};
    int status = inflateInit2(&stream, zlib_or_gzip);
    while (status == Z_OK) {
        uint8_t piece[32768];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_OK && stream.avail_out > 0) status = Z_BUF_ERROR;
        if (status != Z_OK && status != Z_STREAM_END) break;
        if (!take_bytes(to, piece, sizeof piece - stream.avail_out)) break;
    }
    if (status != Z_STREAM_END) {
        orr__json_fail(to->json, to->data, "cannot be inflated: %s",
                       stream.msg ? stream.msg : "it is cut off");
    }
    inflateEnd(&stream);
}

static int base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+') return 62;
    return c == '/' ? 63 : -1;
}

static void take_base64(sink *to, const char *text, bool compressed) {
    uint8_t *bytes = orr__realloc(NULL, strlen(text) / 4 + 1, 3);
    to->json->failed |= !bytes;
    if (!bytes) return;
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    const char *at = text;
    for (int digit; (digit = base64_digit(*(at = skip_blanks(at)))) >= 0; at++) {
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count >= 8) bytes[size++] = (uint8_t)(bits >> (bit_count -= 8));
    }
    if (at[strspn(at, "=" BLANKS)]) {
        orr__json_fail(to->json, to->data, "is not base64 at character %zu",
                       (size_t)(at - text) + 1);
    } else if (compressed) {
        take_compressed(to, bytes, size);
    } else {
        take_bytes(to, bytes, size);
    }
    orr__free(bytes);
}

/// How a layer's data is written.
typedef enum format { NUMBERS, BASE64, COMPRESSED } format;

static format read_format(orr__json *json, const cJSON *layer) {
    static const char *const encodings[] = {"", "csv", "base64", NULL};
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd", NULL};
    if (orr__json_choice(json, layer, "encoding", encodings) != 2) return NUMBERS;
    int compression = orr__json_choice(json, layer, "compression", compressions);
    if (compression == 3) {
        orr__json_fail(
            json, orr__json_member(layer, "compression"),
            "is zstd, which is not read. In Tiled's Map > Map Properties, set Tile Layer "
            "Format to \"Base64 (zlib compressed)\" or CSV, and save again");
    }
    return compression ? COMPRESSED : BASE64;
}

static void read_chunk(orr__map_reader *reader, const orr__map_chunk *chunk, format written,
                       bool store) {
    orr__json *json = reader->json;
    cJSON *data = cJSON_GetObjectItemCaseSensitive(chunk->source, "data");
    if (cJSON_IsArray(data)) orr__json_fail(json, data, "holds something other than tile ids");
    const char *text = orr__json_string(json, chunk->source, "data", NULL);
    if (json->failed) return;

    orr_area area = chunk->area;
    orr__cells *cells = store ? &reader->map->layers.items[chunk->layer].cells : NULL;
    sink to = {json, reader->map, data, cells, area, {area.x, area.y}, .left = cells_in(area)};
    if (written == NUMBERS) {
        take_numbers(&to, text);
    } else {
        take_base64(&to, text, written == COMPRESSED);
    }
    if (to.left > 0) {
        orr__json_fail(json, data, "holds only %d of its %d by %d cells",
                       (int)(cells_in(area) - to.left), area.width, area.height);
    }
    if (store) {
        // The map keeps its document for the names and properties, and has no more use for this.
        cJSON_free(data->valuestring);
        data->valuestring = NULL;
    }
}

static void read_chunks(orr__map_reader *reader, bool store) {
    format written = NUMBERS;
    for (uint32_t i = 0; i < reader->chunks.count && !reader->json->failed; i++) {
        const orr__map_chunk *chunk = &reader->chunks.items[i];
        if (i == 0 || chunk->layer != chunk[-1].layer) {
            written = read_format(reader->json, chunk->layer_source);
        }
        read_chunk(reader, chunk, written, store);
    }
}

void orr__map_read_cells(orr__map_reader *reader) {
    // A large map is checked first, so that a fault near its end is found without the memory.
    if (reader->cells > UNCHECKED_CELLS) read_chunks(reader, false);
    read_chunks(reader, true);
}
