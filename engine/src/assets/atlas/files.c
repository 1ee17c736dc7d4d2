// Gathers an atlas's files and pages.
#include "assets/atlas/parts.h"
#include "core/file.h"

#include <orrery/error.h>
#include <string.h>

enum { MAX_FILES = 1024 };

typedef struct loader {
    orr__atlas_data *data;
    ORR_ARRAY(orr__atlas_file) files;
    orr__names file_paths, page_paths;
} loader;

const char *orr__atlas_data_keep(orr__atlas_data *data, char *string) {
    if (string && ORR_PUSH(data->strings, string)) return string;
    orr__free(string);
    return NULL;
}

/// Takes over `path`. The files of a multipack all name each other, and each is read once.
static bool queue_file(loader *load, char *path) {
    orr__atlas_data *data = load->data;
    if (!orr__atlas_data_keep(data, path)) return false;
    if (orr__names_find(&load->file_paths, path) >= 0) return true;
    if (data->files.count == MAX_FILES) {
        return orr_error_report("%s: an atlas has at most %d files", data->files.items[0],
                                MAX_FILES);
    }
    return orr__names_add(&load->file_paths, path, strlen(path), 0) && ORR_PUSH(data->files, path);
}

static char *with_extension(const char *path, const char *extension) {
    int stem = (int)(orr__path_extension(path) - path);
    size_t size = (size_t)stem + strlen(extension) + 1;
    char *renamed = orr__alloc(size, 1);
    if (renamed) snprintf(renamed, size, "%.*s%s", stem, path, extension);
    return renamed;
}

/// Tools write the path that the image had on export, and people then move and rename both files.
/// So after the path as written comes its name beside the atlas, and then, for a file with only
/// one page, the atlas's own name.
static char *page_candidate(const char *atlas, const char *written, int attempt) {
    const char *extension = orr__path_extension(written);
    switch (attempt) {
    case 0: return orr__path_beside(atlas, written);
    case 1: return orr__path_beside(atlas, orr__path_name(written));
    case 2: return with_extension(atlas, extension[0] ? extension : ".png");
    default: return with_extension(atlas, ".png");
    }
}

static const char *find_page(orr__atlas_data *data, orr__json *json, const cJSON *owner,
                             bool only_page) {
    const char *written = orr__json_string(json, owner, "image", only_page ? "" : NULL);
    if (strncmp(written, "data:", 5) == 0) {
        orr__json_fail(json, orr__json_member(owner, "image"),
                       "holds the picture itself; export without Base64, so that it is a file");
    }
    char tried[1400] = "";
    const char *previous = "";
    for (int attempt = written[0] ? 0 : 3; attempt < (only_page ? 4 : 2); attempt++) {
        const char *path = orr__atlas_data_keep(data, page_candidate(json->path, written, attempt));
        if (!path || json->failed) return NULL;
        if (orr__file_exists(path)) return path;
        if (strcmp(path, previous) == 0) continue;
        size_t length = strlen(tried);
        snprintf(tried + length, sizeof tried - length, "%s%s", length ? ", " : "; tried ", path);
        previous = path;
    }
    const cJSON *field = orr__json_member(owner, "image");
    orr__json_fail(json, field ? field : owner, "names no image that exists%s", tried);
    return NULL;
}

/// The page at `path`, decoded if it is new; -1 on failure.
static int require_page(loader *load, const char *path) {
    orr__atlas_data *data = load->data;
    int known = orr__names_find(&load->page_paths, path);
    if (known >= 0) return known;
    uint32_t page = data->pages.count;
    if (!ORR_RESERVE(data->pages, page + 1) ||
        !orr__names_add(&load->page_paths, path, strlen(path), page)) {
        return -1;
    }
    data->pages.items[data->pages.count++] = (orr__atlas_page){path, orr__bitmap_load(path)};
    return data->pages.items[page].bitmap.pixels ? (int)page : -1;
}

/// `owner` has the frames and `about` the image and scale; in Phaser's layout they are one object.
static bool read_page(loader *load, orr__json *json, const cJSON *owner, const cJSON *about,
                      bool only_page) {
    float scale = (float)orr__json_number(json, about, "scale", 1e-3, 1e3, 1);
    const char *path = find_page(load->data, json, about, only_page);
    int page = path ? require_page(load, path) : -1;
    return page >= 0 && orr__atlas_read_frames(load->data, json, owner, (uint32_t)page, scale);
}

static bool read_pages(loader *load, orr__atlas_file *file) {
    orr__json *json = &file->json;
    if (orr__json_member(json->root, "frames")) {
        return read_page(load, json, json->root, file->meta, true);
    }
    const cJSON *textures = orr__json_array(json, json->root, "textures", false);
    if (!textures) {
        return orr__json_fail(json, json->root, "has no \"frames\" or \"textures\": not an atlas");
    }
    const cJSON *texture;
    cJSON_ArrayForEach (texture, textures) {
        if (!read_page(load, json, texture, texture, !textures->child->next)) return false;
    }
    return true;
}

static bool queue_related(loader *load, orr__atlas_file *file) {
    orr__json *json = &file->json;
    const cJSON *related = orr__json_array(json, file->meta, "related_multi_packs", false);
    const cJSON *item;
    cJSON_ArrayForEach (item, related) {
        char *path = orr__path_beside(json->path, orr__json_string(json, item, NULL, NULL));
        if (!queue_file(load, path)) return false;
        if (!orr__file_exists(path)) return orr__json_fail(json, item, "names no file: %s", path);
    }
    return !json->failed;
}

static bool read_file(loader *load, const char *path) {
    if (!ORR_PUSH(load->files, (orr__atlas_file){0})) return false;
    orr__atlas_file *file = &load->files.items[load->files.count - 1];
    file->first_frame = load->data->frames.count;
    orr_file text = orr__file_read(path, ORR_MAX_FILE_SIZE);
    bool ok = text.bytes && orr__json_parse_outline(&file->json, path, text, "frames");
    if (ok) file->meta = orr__json_object(&file->json, file->json.root, "meta", false);
    if (ok && orr__json_member(file->meta, "frameTags"))
        ok = orr__atlas_order_frames(cJSON_GetObjectItemCaseSensitive(file->json.root, "frames"));
    ok = ok && read_pages(load, file);
    orr_file_release(&text);
    file->frame_count = load->data->frames.count - file->first_frame;
    return ok && queue_related(load, file);
}

bool orr__atlas_data_load(orr__atlas_data *data, const char *const *paths, uint32_t count) {
    loader load = {.data = data};
    bool ok = true;
    // Folded as the paths inside files are, so that the same file gives the same string.
    for (uint32_t i = 0; ok && i < count; i++)
        ok = queue_file(&load, orr__path_beside("", paths[i]));
    data->asked_files = data->files.count;
    for (uint32_t i = 0; ok && i < data->files.count; i++)
        ok = read_file(&load, data->files.items[i]);
    for (uint32_t i = 0; i < load.files.count; i++) {
        ok = ok && orr__atlas_read_sequences(data, &load.files.items[i]);
        orr__json_release(&load.files.items[i].json);
    }
    orr__free(load.files.items);
    orr__names_free(&load.file_paths);
    orr__names_free(&load.page_paths);
    return ok;
}

void orr__atlas_data_free(orr__atlas_data *data) {
    for (uint32_t i = 0; i < data->pages.count; i++) orr__free(data->pages.items[i].bitmap.pixels);
    for (uint32_t i = 0; i < data->strings.count; i++) orr__free(data->strings.items[i]);
    orr__free(data->files.items);
    orr__free(data->pages.items);
    orr__free(data->frames.items);
    orr__free(data->sequences.items);
    orr__free(data->listed.items);
    orr__free(data->slices.items);
    orr__free(data->keys.items);
    orr__free(data->strings.items);
    orr__names_free(&data->frame_names);
    orr__names_free(&data->frame_stems);
    orr__names_free(&data->sequence_names);
    orr__names_free(&data->slice_names);
    *data = (orr__atlas_data){0};
}
