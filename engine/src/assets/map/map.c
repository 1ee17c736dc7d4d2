// The map's own fields, and its tree of layers.
#include "assets/map/reader.h"

#include <string.h>

typedef ORR_ARRAY(const cJSON *) sources;

static void read_grid(orr__map_reader *reader, const cJSON *root) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                               NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const indices[] = {"odd", "even", NULL};
    const int longest = 1 << 20;
    orr__json *json = reader->json;
    orr__grid *grid = &reader->map->grid;

    grid->orientation = (orr_orientation)orr__json_choice(json, root, "orientation", orientations);
    bool staggered = grid->orientation == ORR_ORIENTATION_STAGGERED ||
                     grid->orientation == ORR_ORIENTATION_HEXAGONAL;
    int width = orr__json_int(json, root, "tilewidth", 1 + staggered, longest, ORR_JSON_REQUIRED);
    int height = orr__json_int(json, root, "tileheight", 1 + staggered, longest, ORR_JSON_REQUIRED);
    // Tiled staggers by whole pixels, and so drops an odd one.
    grid->width = staggered ? width & ~1 : width;
    grid->height = staggered ? height & ~1 : height;
    grid->rows = orr__json_int(json, root, "height", 0, ORR_MAX_MAP_CELLS, ORR_JSON_REQUIRED);
    if (staggered) {
        grid->stagger_columns = orr__json_choice(json, root, "staggeraxis", axes);
        grid->stagger_even = orr__json_choice(json, root, "staggerindex", indices);
    }
    if (grid->orientation == ORR_ORIENTATION_HEXAGONAL) {
        grid->side = orr__json_int(json, root, "hexsidelength", 0, longest, 0);
    }
    if (grid->orientation == ORR_ORIENTATION_ORTHOGONAL) {
        int order = orr__json_choice(json, root, "renderorder", orders);
        grid->leftwards = order & 1;
        grid->upwards = order & 2;
    }
}

static orr_map_part read_part(orr__json *json, const cJSON *source) {
    static const char *const types[] = {"group", "tilelayer", "imagelayer", "objectgroup", NULL};
    orr__json_string(json, source, "type", NULL);
    return (orr_map_part)(ORR_MAP_GROUP + orr__json_choice(json, source, "type", types));
}

/// Tiled has other modes too, which are drawn as normal.
static orr_blend read_blend(orr__json *json, const cJSON *source) {
    static const char *const modes[] = {"add", "multiply", "screen"};
    const char *mode = orr__json_string(json, source, "mode", "");
    for (int i = 0; i < (int)ORR_COUNT_OF(modes); i++) {
        if (strcmp(mode, modes[i]) == 0) return (orr_blend)(ORR_BLEND_ADD + i);
    }
    return ORR_BLEND_INHERIT;
}

static void read_placing(orr__map_reader *reader, const cJSON *source, orr__map_layer *layer) {
    const orr__map_layer *parent = &reader->map->layers.items[layer->parent];
    orr_node_desc *node = &layer->node;
    if (layer->part == ORR_MAP_IMAGE_LAYER) {
        // Before there were offsets, an image layer had its position in pixels.
        node->position = orr__map_read_vec2(reader, source, "x", "y", node->position);
    }
    node->position = orr__map_read_vec2(reader, source, "offsetx", "offsety", node->position);
    layer->offset = orr_vec2_add(parent->offset, node->position);

    const float most = 1e6f;
    orr_vec2 own = orr__map_read_vec2(reader, source, "parallaxx", "parallaxy", (orr_vec2){1, 1});
    layer->parallax = (orr_vec2){orr_clamp(parent->parallax.x * own.x, -most, most),
                                 orr_clamp(parent->parallax.y * own.y, -most, most)};
}

static void read_layer(orr__map_reader *reader, const cJSON *source, uint32_t index) {
    orr__json *json = reader->json;
    orr__map_layer *layer = &reader->map->layers.items[index];
    layer->part = read_part(json, source);
    orr__map_read_traits(reader, source, false, &layer->traits);
    layer->node.name = layer->traits.name;
    layer->node.hidden = !orr__json_bool(json, source, "visible", true);
    layer->node.transparency = orr__map_read_transparency(reader, source, 0);
    layer->node.tint = orr__map_read_color(reader, source, "tintcolor");
    layer->node.blend = read_blend(json, source);
    read_placing(reader, source, layer);

    if (layer->part == ORR_MAP_TILE_LAYER) orr__map_plan_cells(reader, source, index);
    if (layer->part == ORR_MAP_OBJECT_LAYER) orr__map_read_objects(reader, source, layer);
    if (layer->part == ORR_MAP_IMAGE_LAYER && orr__json_string(json, source, "image", "")[0]) {
        orr_area whole;
        layer->picture = orr__map_read_picture(reader, source, &whole);
        layer->repeats_x = orr__json_bool(json, source, "repeatx", false);
        layer->repeats_y = orr__json_bool(json, source, "repeaty", false);
    }
}

static bool add_layer(orr__map_reader *reader, sources *queue, const cJSON *source,
                      uint32_t parent) {
    orr__map_layer layer = {
        .part = ORR_MAP_ROOT, .parent = parent, .parallax = {1, 1}, .picture = ORR_NO_PICTURE};
    return orr__map_spend(reader, source, sizeof layer) &&
           orr__map_require(reader,
                            ORR_PUSH(*queue, source) && ORR_PUSH(reader->map->layers, layer));
}

/// Breadth first, which needs no recursion and still keeps siblings in order.
static void read_layers(orr__map_reader *reader, const cJSON *root) {
    orr__map *map = reader->map;
    sources queue = {0};
    if (add_layer(reader, &queue, root, 0)) {
        orr__map_read_traits(reader, root, false, &map->layers.items[0].traits);
    }
    for (uint32_t i = 0; i < queue.count && !reader->json->failed; i++) {
        if (i > 0) read_layer(reader, queue.items[i], i);
        if (i > 0 && map->layers.items[i].part != ORR_MAP_GROUP) continue;
        const cJSON *members = orr__json_array(reader->json, queue.items[i], "layers", false);
        const cJSON *member;
        cJSON_ArrayForEach (member, members) add_layer(reader, &queue, member, i);
    }
    orr__free(queue.items);
}

/// The rectangle that Tiled shows when it exports the map as a picture.
static orr__box measure_frame(const orr__map *map, orr_area area, bool infinite) {
    const orr__grid *grid = &map->grid;
    orr__box frame = infinite ? ORR_EMPTY_BOX : orr__grid_bounds(grid, area);
    orr__box margins = {0};
    for (uint32_t i = 1; i < map->layers.count; i++) {
        const orr__map_layer *layer = &map->layers.items[i];
        if (layer->part != ORR_MAP_GROUP) margins = orr__box_include(margins, layer->offset);
        if (infinite) frame = orr__box_union(frame, orr__grid_bounds(grid, layer->cells.area));
    }
    if (orr__box_is_empty(frame)) frame = orr__grid_bounds(grid, (orr_area){0, 0, 1, 1});
    // The slopes at the two ends of an odd side are rounded down.
    *(grid->stagger_columns ? &frame.max_x : &frame.max_y) -= (float)fmod(grid->side, 2);
    return (orr__box){frame.min_x + floorf(margins.min_x), frame.min_y + floorf(margins.min_y),
                      frame.max_x + ceilf(margins.max_x), frame.max_y + ceilf(margins.max_y)};
}

static void read_map(orr__map_reader *reader) {
    orr__json *json = reader->json;
    orr__map *map = reader->map;
    const cJSON *root = json->root;
    if (!orr__json_member(root, "layers")) {
        orr__json_fail(json, root, "has no \"layers\", so it is not a Tiled map");
    }
    read_grid(reader, root);
    orr_area area = {.height = map->grid.rows};
    area.width = orr__json_int(json, root, "width", 0, ORR_MAX_MAP_CELLS, ORR_JSON_REQUIRED);
    bool infinite = orr__json_bool(json, root, "infinite", false);
    if (!infinite && (int64_t)area.width * area.height > ORR_MAX_MAP_CELLS) {
        orr__json_fail(json, root, "has a width and height of %d by %d cells, past the limit of %d",
                       area.width, area.height, ORR_MAX_MAP_CELLS);
    }
    map->background = orr__map_read_color(reader, root, "backgroundcolor");
    map->parallax_origin =
        orr__map_read_vec2(reader, root, "parallaxoriginx", "parallaxoriginy", (orr_vec2){0, 0});

    orr__map_read_tilesets(reader, root);
    read_layers(reader, root);
    orr__map_read_cells(reader);
    if (!json->failed) map->frame = measure_frame(map, area, infinite);
}

bool orr__map_read(orr__map *map, const char *path, orr__picture_fn *open_picture, void *user) {
    orr__map_reader reader = {.map = map, .open_picture = open_picture, .user = user};
    orr__map_file *file = orr__map_open(&reader, path);
    if (file) {
        reader.json = &file->json;
        read_map(&reader);
    }
    orr__free(reader.files.items);
    orr__free(reader.chunks.items);
    return file && !file->json.failed;
}

void orr__map_destroy(orr__map *map) {
    for (uint32_t i = 0; i < map->layers.count; i++)
        orr__cells_destroy(&map->layers.items[i].cells);
    for (uint32_t i = 0; i < map->documents.count; i++) cJSON_Delete(map->documents.items[i]);
    for (uint32_t i = 0; i < map->blocks.count; i++) orr__free(map->blocks.items[i]);
    orr__free(map->layers.items);
    orr__free(map->tiles.items);
    orr__free(map->tilesets.items);
    orr__free(map->documents.items);
    orr__free(map->blocks.items);
}
