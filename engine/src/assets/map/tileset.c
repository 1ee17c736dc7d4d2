// Tilesets: a sheet cut into a grid, or a collection of pictures, in the map or in a file.
#include "assets/map/reader.h"

#include <stdlib.h>

enum { MAX_TILES = 1 << 20, LONGEST_FRAME = 1000000000, MAX_NUMBER = ORR_TILE_ID_MASK };

static bool reserve_tiles(orr__map_reader *reader, const cJSON *at, int64_t count) {
    count += reader->map->tiles.count;
    if (count > MAX_TILES) {
        orr__json_fail(reader->json, at, "takes the map past %d tiles", MAX_TILES);
    }
    return !reader->json->failed &&
           orr__map_require(reader, ORR_RESERVE(reader->map->tiles, count));
}

/// Adds to the tileset that is being read, after `reserve_tiles`.
static void add_tile(orr__map *map, orr__tileset *tileset, uint32_t number, int picture,
                     orr_area area) {
    map->tiles.items[map->tiles.count++] = (orr__tile){
        .id = tileset->first_id + number,
        .tileset = (uint32_t)(tileset - map->tilesets.items),
        .picture = (uint32_t)picture,
        .area = area,
        .size = {(float)area.width, (float)area.height},
    };
    tileset->count++;
}

/// Like Tiled, this goes by the picture as it is now, and not by the size that the file recorded.
static void cut_sheet(orr__map_reader *reader, const cJSON *source, orr__tileset *tileset) {
    orr__json *json = reader->json;
    int width = orr__json_int(json, source, "tilewidth", 1, ORR_MAX_IMAGE_SIDE, ORR_JSON_REQUIRED);
    int height =
        orr__json_int(json, source, "tileheight", 1, ORR_MAX_IMAGE_SIDE, ORR_JSON_REQUIRED);
    int margin = orr__json_int(json, source, "margin", 0, ORR_MAX_IMAGE_SIDE, 0);
    int spacing = orr__json_int(json, source, "spacing", 0, ORR_MAX_IMAGE_SIDE, 0);
    orr_area sheet;
    int picture = orr__map_read_picture(reader, source, &sheet);
    int columns = ORR_MAX(0, (sheet.width - margin + spacing) / (width + spacing));
    int rows = ORR_MAX(0, (sheet.height - margin + spacing) / (height + spacing));
    if (!reserve_tiles(reader, source, columns * rows)) return;
    for (int i = 0; i < columns * rows; i++) {
        orr_area area = {margin + i % columns * (width + spacing),
                         margin + i / columns * (height + spacing), width, height};
        add_tile(reader->map, tileset, (uint32_t)i, picture, area);
    }
}

/// Tiles are a list since Tiled 1.2, and were an object with their numbers as keys before.
static const cJSON *tile_entries(orr__map_reader *reader, const cJSON *source, const char *key) {
    const cJSON *entries = orr__json_member(source, key);
    return cJSON_IsObject(entries) ? entries : orr__json_array(reader->json, source, key, false);
}

static uint32_t tile_number(orr__map_reader *reader, const cJSON *entry) {
    if (!entry->string) {
        return (uint32_t)orr__json_int(reader->json, entry, "id", 0, MAX_NUMBER, ORR_JSON_REQUIRED);
    }
    char *end;
    unsigned long number = strtoul(entry->string, &end, 10);
    if (!*end && number <= MAX_NUMBER) return (uint32_t)number;
    orr__json_fail(reader->json, entry, "is not filed under a tile's number");
    return 0;
}

static int compare_tiles(const void *a, const void *b) {
    const orr__tile *first = a;
    const orr__tile *second = b;
    if (first->id != second->id) return first->id < second->id ? -1 : 1;
    return first->picture < second->picture ? -1 : first->picture > second->picture;
}

static void collect_pictures(orr__map_reader *reader, const cJSON *source, orr__tileset *tileset) {
    orr__json *json = reader->json;
    const cJSON *entries = tile_entries(reader, source, "tiles");
    const cJSON *entry;
    cJSON_ArrayForEach (entry, entries) {
        uint32_t number = tile_number(reader, entry);
        if (!orr__json_string(json, entry, "image", "")[0]) continue;
        orr_area whole;
        int picture = orr__map_read_picture(reader, entry, &whole);
        if (!reserve_tiles(reader, entry, 1)) return;
        orr_area area;
        area.x = orr__json_int(json, entry, "x", 0, whole.width - 1, 0);
        area.y = orr__json_int(json, entry, "y", 0, whole.height - 1, 0);
        orr_area rest = {0, 0, whole.width - area.x, whole.height - area.y};
        area.width = orr__json_int(json, entry, "width", 1, rest.width, rest.width);
        area.height = orr__json_int(json, entry, "height", 1, rest.height, rest.height);
        add_tile(reader->map, tileset, number, picture, area);
    }
    if (tileset->count == 0) return;
    qsort(reader->map->tiles.items + tileset->first, tileset->count, sizeof(orr__tile),
          compare_tiles);
}

static void read_frames(orr__map_reader *reader, const cJSON *entry, const orr__tileset *tileset,
                        orr__tile_details *details) {
    orr__json *json = reader->json;
    const cJSON *frames = orr__json_array(json, entry, "animation", false);
    if (!frames) return;
    details->frames =
        orr__map_alloc(reader, frames, (size_t)cJSON_GetArraySize(frames), sizeof *details->frames);
    const cJSON *frame;
    cJSON_ArrayForEach (frame, frames) {
        int number = orr__json_int(json, frame, "tileid", 0, MAX_NUMBER, ORR_JSON_REQUIRED);
        int duration = orr__json_int(json, frame, "duration", 0, LONGEST_FRAME, ORR_JSON_REQUIRED);
        uint32_t tile = orr__tileset_find(reader->map, tileset, (uint32_t)number);
        if (!tile) orr__json_fail(json, frame, "shows tile %d, which the tileset lacks", number);
        if (json->failed) return;
        details->frames[details->frame_count++] = (orr__tile_frame){tile - 1, duration};
        details->period += duration;
        details->stops = duration == 0;
        if (details->stops) return;
    }
}

/// Tiled keeps the entries of tiles that were cut off the sheet; those give NULL.
static orr__tile *tile_with_details(orr__map_reader *reader, const cJSON *entry,
                                    const orr__tileset *tileset) {
    uint32_t found = orr__tileset_find(reader->map, tileset, tile_number(reader, entry));
    if (!orr__map_spend(reader, entry, sizeof *entry) || !found) return NULL;
    orr__tile *tile = &reader->map->tiles.items[found - 1];
    if (!tile->details) tile->details = orr__map_alloc(reader, entry, 1, sizeof *tile->details);
    return tile->details ? tile : NULL;
}

static void read_details(orr__map_reader *reader, const cJSON *source,
                         const orr__tileset *tileset) {
    static const char *const orientations[] = {"orthogonal", "isometric", NULL};
    orr__json *json = reader->json;
    const cJSON *lattice = orr__json_object(json, source, "grid", false);
    orr__grid grid = {.rows = 1};
    grid.orientation =
        (orr_orientation)orr__json_choice(json, lattice, "orientation", orientations);
    if (grid.orientation == ORR_ORIENTATION_ISOMETRIC) {
        grid.width =
            orr__json_int(json, lattice, "width", 1, ORR_MAX_IMAGE_SIDE, ORR_JSON_REQUIRED);
        grid.height =
            orr__json_int(json, lattice, "height", 1, ORR_MAX_IMAGE_SIDE, ORR_JSON_REQUIRED);
    }

    const cJSON *entries = tile_entries(reader, source, "tiles");
    const cJSON *entry;
    cJSON_ArrayForEach (entry, entries) {
        orr__tile *tile = tile_with_details(reader, entry, tileset);
        if (!tile) continue;
        *tile->details = (orr__tile_details){0};
        orr__map_read_traits(reader, entry, true, &tile->details->traits);
        read_frames(reader, entry, tileset, tile->details);
        // On an isometric grid, shapes are drawn on the cell at the foot of the picture.
        orr_matrix projection = orr__grid_projection(&grid);
        if (grid.orientation == ORR_ORIENTATION_ISOMETRIC)
            projection.ty = tile->size.y - (float)grid.height;
        orr__map_read_shapes(reader, orr__json_object(json, entry, "objectgroup", false),
                             projection, tile->details);
    }

    entries = orr__json_object(json, source, "tileproperties", false);
    cJSON_ArrayForEach (entry, entries) {
        orr__tile *tile = tile_with_details(reader, entry, tileset);
        if (tile) tile->details->traits.properties[0] = orr__json_object(json, entry, NULL, true);
    }
}

static orr_vec2 read_alignment(orr__map_reader *reader, const cJSON *source) {
    static const char *const words[] = {"unspecified", "topleft",     "top",   "topright",
                                        "left",        "center",      "right", "bottomleft",
                                        "bottom",      "bottomright", NULL};
    int choice = orr__json_choice(reader->json, source, "objectalignment", words);
    if (choice == 0)
        return (orr_vec2){reader->map->grid.orientation == ORR_ORIENTATION_ISOMETRIC ? 0.5f : 0, 1};
    int column = (choice - 1) % 3;
    int row = (choice - 1) / 3;
    return (orr_vec2){(float)column / 2, (float)row / 2};
}

static void read_tileset(orr__map_reader *reader, const cJSON *source, uint32_t first_id) {
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    orr__json *json = reader->json;
    orr__map *map = reader->map;
    orr__tileset read = {.first_id = first_id, .first = map->tiles.count};
    const cJSON *offset = orr__json_object(json, source, "tileoffset", false);
    read.offset = orr__map_read_vec2(reader, offset, "x", "y", read.offset);
    read.alignment = read_alignment(reader, source);
    read.fills_cell = orr__json_choice(json, source, "tilerendersize", sizes);
    read.keeps_aspect = orr__json_choice(json, source, "fillmode", fills);
    if (json->failed || !orr__map_require(reader, ORR_PUSH(map->tilesets, read))) return;

    orr__tileset *tileset = &map->tilesets.items[map->tilesets.count - 1];
    if (orr__json_string(json, source, "image", "")[0]) {
        cut_sheet(reader, source, tileset);
    } else {
        collect_pictures(reader, source, tileset);
    }
    read_details(reader, source, tileset);
}

/// Reads the file that has been entered.
static void read_external(orr__map_reader *reader, orr__map_file *file, uint32_t first_id) {
    const cJSON *root = file->json.root;
    const cJSON *source = orr__json_member(root, "source");
    if (source)
        orr__json_fail(&file->json, source,
                       "names a file, but a tileset file cannot include another");
    if (!orr__json_member(root, "tilewidth") || orr__json_member(root, "layers")) {
        orr__json_fail(&file->json, root, "is not a tileset");
    }
    read_tileset(reader, root, first_id);
    file->tileset = reader->map->tilesets.count;
}

typedef struct listing {
    const cJSON *source;
    int first_id, place;
} listing;

static int compare_listings(const void *a, const void *b) {
    const listing *first = a;
    const listing *second = b;
    int by_id = first->first_id - second->first_id;
    return by_id ? by_id : first->place - second->place;
}

void orr__map_read_tilesets(orr__map_reader *reader, const cJSON *root) {
    orr__json *json = reader->json;
    const cJSON *sources = orr__json_array(json, root, "tilesets", false);
    size_t count = (size_t)cJSON_GetArraySize(sources);
    listing *listings = orr__map_alloc(reader, sources, count, sizeof *listings);
    if (!listings) return;
    int place = 0;
    const cJSON *source;
    cJSON_ArrayForEach (source, sources) {
        int first_id = orr__json_int(json, source, "firstgid", 1, MAX_NUMBER, ORR_JSON_REQUIRED);
        listings[place] = (listing){source, first_id, place};
        place++;
    }
    qsort(listings, count, sizeof *listings, compare_listings);

    for (size_t i = 0; i < count && !json->failed; i++) {
        uint32_t first_id = (uint32_t)listings[i].first_id;
        if (orr__json_member(listings[i].source, "source")) {
            orr__map_file *file = orr__map_enter(reader, listings[i].source, "source");
            if (file) read_external(reader, file, first_id);
            orr__map_leave(reader, json);
        } else {
            read_tileset(reader, listings[i].source, first_id);
        }
    }
    reader->map->listed_tilesets = reader->map->tilesets.count;
}

const orr__tileset *orr__map_find_tileset(orr__map_reader *reader, const cJSON *reference) {
    orr__json *json = reader->json;
    orr__map_file *file = orr__map_enter(reader, reference, "source");
    if (file && !file->tileset) read_external(reader, file, 1);
    orr__map_leave(reader, json);
    return file && !json->failed ? &reader->map->tilesets.items[file->tileset - 1] : NULL;
}
