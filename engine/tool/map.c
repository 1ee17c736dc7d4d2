// The commands, for a Tiled map.
#include "core/memory.h"
#include "tool.h"

#include <math.h>
#include <string.h>

/// A picture is drawn in pieces of at most this side, which every driver manages.
enum { PIECE = 1024 };

static bool claims(const char *extension, const char *text) {
    return strcmp(extension, ".tmj") == 0 || strcmp(extension, ".tmx") == 0 ||
           strstr(text, "\"tilesets\"") || strstr(text, "\"tilewidth\"");
}

static void describe_tiles(orr_node layer, cJSON *entry) {
    orr_area area = orr_tiles_area(layer);
    double tiles = 0;
    double flipped = 0;
    double sum = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint32_t tile = orr_tiles_at(layer, (orr_cell){x, y});
            tiles += tile != 0;
            flipped += tile > ORR_TILE_ID_MASK;
            sum += tile & ORR_TILE_ID_MASK;
        }
    }
    cJSON_AddNumberToObject(entry, "tiles", tiles);
    cJSON_AddNumberToObject(entry, "flipped", flipped);
    cJSON_AddNumberToObject(entry, "gid_sum", sum);
}

/// Depth first; null after the last.
static orr_node next_layer(orr_node map, orr_node layer) {
    bool is_group = orr_map_describe(layer).part <= ORR_MAP_GROUP;
    if (is_group && orr_node_child_count(layer) > 0) return orr_node_child(layer, 0);
    for (; !ORR_SAME(layer, map); layer = orr_node_parent(layer)) {
        int next = orr_node_index(layer) + 1;
        orr_node group = orr_node_parent(layer);
        if (next < orr_node_child_count(group)) return orr_node_child(group, next);
    }
    return (orr_node){0};
}

static bool describe(orr_scene *scene, const char *path, cJSON *info) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    static const char *const types[] = {"group", "tilelayer", "imagelayer", "objectgroup"};
    orr_node map = orr_map_create(orr_scene_world(scene), &(orr_map_desc){.path = path});
    if (ORR_IS_NULL(map)) return false;
    orr_map_info whole = orr_map_describe(map);
    const float size[] = {whole.frame.width, whole.frame.height};
    cJSON_AddStringToObject(info, "orientation", orientations[whole.orientation]);
    cJSON_AddItemToObject(info, "size", cJSON_CreateFloatArray(size, 2));

    cJSON *layers = cJSON_AddArrayToObject(info, "layers");
    for (orr_node layer = next_layer(map, map); !ORR_IS_NULL(layer);
         layer = next_layer(map, layer)) {
        orr_map_part part = orr_map_describe(layer).part;
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(layers, entry);
        cJSON_AddStringToObject(entry, "name", orr_node_name(layer));
        cJSON_AddStringToObject(entry, "type", types[part - ORR_MAP_GROUP]);
        if (part == ORR_MAP_TILE_LAYER) describe_tiles(layer, entry);
        if (part == ORR_MAP_OBJECT_LAYER)
            cJSON_AddNumberToObject(entry, "objects", orr_node_child_count(layer));
    }
    return true;
}

/// Draws the part of the map's frame that `area` of the picture shows.
static bool draw_piece(orr_app *app, orr_rect frame, orr_image picture, orr_area area,
                       void *pixels) {
    // What stands at exactly half a pixel falls between two texels. Tiled rounds it up.
    const float nudge = 1.0f / 256;
    orr_vec2 corner = {frame.x + (float)area.x, frame.y + (float)area.y};
    orr_node_teleport(orr_app_world(app), orr_vec2_scale(corner, -1));
    orr_node_teleport(orr_app_root(app), (orr_vec2){nudge, nudge});
    orr_image shot = orr_app_screenshot(app);
    if (ORR_IS_NULL(shot)) return false;
    orr_image part = orr_image_cut(shot, (orr_area){0, 0, area.width, area.height});
    bool drawn = !ORR_IS_NULL(part) && orr_image_read(part, pixels, PIECE * PIECE * 4) &&
                 orr_image_write(picture, area, pixels);
    if (!ORR_IS_NULL(part)) orr_image_release(part);
    orr_image_release(shot);
    return drawn;
}

static bool draw_map(orr_app *app, const char *path, const render_options *options) {
    orr_map_desc desc = {path, ORR_FILTER_NEAREST, options->no_objects, .no_parallax = true};
    orr_node map = orr_map_create(orr_app_world(app), &desc);
    if (ORR_IS_NULL(map)) return false;
    orr_rect frame = orr_map_describe(map).frame;
    if (frame.width > ORR_MAX_IMAGE_SIDE || frame.height > ORR_MAX_IMAGE_SIDE) {
        return orr_error_report("%s: is %.0f by %.0f pixels, and a picture has at most %d a side",
                                path, (double)frame.width, (double)frame.height,
                                ORR_MAX_IMAGE_SIDE);
    }
    int width = (int)ceilf(frame.width);
    int height = (int)ceilf(frame.height);
    orr_image picture =
        orr_image_open(orr_app_scene(app), &(orr_image_desc){.width = width, .height = height});
    void *pixels = ORR_IS_NULL(picture) ? NULL : orr__alloc(PIECE * PIECE, 4);
    bool drawn = pixels != NULL;
    for (int y = 0; drawn && y < height; y += PIECE) {
        for (int x = 0; drawn && x < width; x += PIECE) {
            orr_area area = {x, y, ORR_MIN(PIECE, width - x), ORR_MIN(PIECE, height - y)};
            drawn = draw_piece(app, frame, picture, area, pixels);
        }
    }
    orr__free(pixels);
    return drawn && orr_image_save(picture, options->output);
}

static bool render(orr_scene *scene, const char *path, const render_options *options) {
    (void)scene; // Drawing needs an app, which has a scene of its own.
    orr_app *app = orr_app_create(&(orr_app_desc){.width = PIECE,
                                                  .height = PIECE,
                                                  .background = orr_rgba(0, 0),
                                                  .output = ORR_OUTPUT_OFFSCREEN,
                                                  .no_inspector = true});
    bool drawn = app && draw_map(app, path, options);
    orr_app_destroy(app);
    return drawn;
}

static bool show(orr_node parent, const char *path) {
    orr_node map = orr_map_create(parent, &(orr_map_desc){path, .filter = ORR_FILTER_NEAREST});
    if (ORR_IS_NULL(map)) return false;
    orr_color background = orr_map_describe(map).background;
    if (background.set) orr_app_set_background(orr_node_app(map), background);
    return true;
}

const file_kind map_kind = {"map", claims, describe, render, show};
