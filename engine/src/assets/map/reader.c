#include "assets/map/reader.h"

#include "core/file.h"
#include "core/hash.h"

#include <orrery/error.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 4096, MAX_BYTES = 128 << 20 };

bool orr__map_require(orr__map_reader *reader, bool worked) {
    if (!worked) reader->json->failed = true;
    return worked;
}

bool orr__map_spend(orr__map_reader *reader, const cJSON *at, size_t bytes) {
    if (bytes > MAX_BYTES - reader->bytes) {
        orr__json_fail(reader->json, at, "takes the map's tiles and objects past %d MiB",
                       MAX_BYTES >> 20);
    }
    if (reader->json->failed) return false;
    reader->bytes += bytes;
    return true;
}

/// Hands a block to the map, or frees it. NULL is passed through.
static void *keep(orr__map *map, void *block) {
    if (!block || ORR_PUSH(map->blocks, block)) return block;
    orr__free(block);
    return NULL;
}

void *orr__map_alloc(orr__map_reader *reader, const cJSON *at, size_t count, size_t size) {
    if (!orr__map_spend(reader, at, count * size)) return NULL;
    void *block = keep(reader->map, orr__alloc(count, size));
    orr__map_require(reader, block != NULL);
    return block;
}

static bool parse(orr__json *json, const char *path, orr_file file) {
    const char *start = file.bytes + strspn(file.bytes, "\xEF\xBB\xBF \t\r\n");
    if (*start == '<') {
        return orr_error_report(
            "%s: is XML, and only Tiled's JSON is read. Open it in Tiled and use File > Save As "
            "with a JSON type (.tmj, .tsj or .tj), or File > Export As after choosing \"Embed "
            "tilesets\" and \"Detach templates\" in the preferences",
            path);
    }
    orr__map_fold_lists(file.bytes);
    return orr__json_parse(json, path, file);
}

orr__map_file *orr__map_open(orr__map_reader *reader, const char *path) {
    uint64_t hash = orr__hash_string(path);
    for (uint32_t i = 0; i < reader->files.count; i++) {
        orr__map_file *file = reader->files.items[i];
        if (file->hash == hash && strcmp(file->json.path, path) == 0) return file;
    }

    orr__map *map = reader->map;
    orr__map_file *file = keep(map, orr__alloc(1, sizeof *file));
    const char *own_path = file ? keep(map, orr__copy_string(path)) : NULL;
    if (!own_path || !ORR_PUSH(map->documents, NULL)) return NULL;
    file->hash = hash;
    orr_file text = orr__file_read(path, ORR_MAX_FILE_SIZE);
    bool parsed = text.bytes && parse(&file->json, own_path, text);
    orr_file_release(&text);
    map->documents.items[map->documents.count - 1] = file->json.root;
    return parsed && ORR_PUSH(reader->files, file) ? file : NULL;
}

/// The path of the file that a member names, to be freed; NULL on failure. Tiled writes where a
/// picture lay for the author, so one that is `movable` is also looked for beside the file.
static char *named_path(orr__map_reader *reader, const cJSON *object, const char *key,
                        bool movable) {
    orr__json *json = reader->json;
    const char *name = orr__json_string(json, object, key, NULL);
    char *path = json->failed ? NULL : orr__path_beside(json->path, name);
    if (!orr__map_require(reader, path != NULL) || orr__file_exists(path)) return path;
    char *beside = orr__path_beside(json->path, movable ? orr__path_name(name) : name);
    if (orr__map_require(reader, beside != NULL) && !orr__file_exists(beside)) {
        bool same = strcmp(path, beside) == 0;
        orr__json_fail(json, orr__json_member(object, key), "names %s, which does not exist%s%s",
                       path, same ? "" : "; also tried ", same ? "" : beside);
        orr__free(beside);
        beside = NULL;
    }
    orr__free(path);
    return beside;
}

orr__map_file *orr__map_enter(orr__map_reader *reader, const cJSON *object, const char *key) {
    const cJSON *member = orr__json_member(object, key);
    char *path = named_path(reader, object, key, false);
    orr__map_file *file = path ? orr__map_open(reader, path) : NULL;
    orr__free(path);
    if (!orr__map_require(reader, file != NULL)) return NULL;

    if (file == reader->files.items[0] || &file->json == reader->json) {
        orr__json_fail(reader->json, member, "leads back to %s, which would include itself",
                       file->json.path);
    } else if (reader->files.count > MAX_FILES) {
        orr__json_fail(reader->json, member, "takes the map past %d files", MAX_FILES);
    }
    if (reader->json->failed) return NULL;
    reader->json = &file->json;
    return file;
}

void orr__map_leave(orr__map_reader *reader, orr__json *outer) {
    outer->failed |= reader->json->failed;
    reader->json = outer;
}

int orr__map_read_picture(orr__map_reader *reader, const cJSON *object, orr_area *whole) {
    orr_color transparent = orr__map_read_color(reader, object, "transparentcolor");
    char *path = named_path(reader, object, "image", true);
    orr__map_picture picture = {.path = path, .transparent = transparent};
    bool opened = path && reader->open_picture(&picture, reader->user);
    orr__free(path);
    *whole = (orr_area){0, 0, picture.width, picture.height};
    return orr__map_require(reader, opened) ? reader->pictures++ : ORR_NO_PICTURE;
}

float orr__map_read_float(orr__map_reader *reader, const cJSON *object, const char *key,
                          float otherwise) {
    return (float)orr__json_number(reader->json, object, key, -ORR_MAP_EXTENT, ORR_MAP_EXTENT,
                                   (double)otherwise);
}

orr_vec2 orr__map_read_vec2(orr__map_reader *reader, const cJSON *object, const char *x,
                            const char *y, orr_vec2 otherwise) {
    otherwise.x = orr__map_read_float(reader, object, x, otherwise.x);
    otherwise.y = orr__map_read_float(reader, object, y, otherwise.y);
    return otherwise;
}

orr_color orr__map_read_color(orr__map_reader *reader, const cJSON *object, const char *key) {
    const char *text = orr__json_string(reader->json, object, key, "");
    if (!text[0]) return (orr_color){0};
    const char *digits = text + (text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 6 && count != 8)) {
        orr__json_fail(reader->json, orr__json_member(object, key),
                       "is \"%.40s\", not #RRGGBB or #AARRGGBB", text);
        return (orr_color){0};
    }
    uint32_t value = (uint32_t)strtoul(digits, NULL, 16);
    orr_color color = orr_rgb(value & 0xFFFFFF);
    if (count == 8) color.a = (uint8_t)(value >> 24);
    return color;
}

float orr__map_read_transparency(orr__map_reader *reader, const cJSON *object, float otherwise) {
    return 1 - orr_clamp(orr__map_read_float(reader, object, "opacity", 1 - otherwise), 0, 1);
}
