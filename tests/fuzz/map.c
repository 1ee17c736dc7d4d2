// Seeds: tests/data/maps/*.tmj tests/data/maps/*.tsj tests/data/maps/*.tj
#include "fuzz.h"

enum { MOST_CELLS = 10000 };

/// Reads some of what a node has. Gives false for a layer too large to give colliders to.
static bool inspect(orr_node node) {
    orr_map_number(node, "a.b", 0);
    FUZZ_CHECK(orr_map_string(node, "f", "") && orr_map_class(node));
    orr_map_object(node, "o");
    orr_map_part part = orr_map_describe(node).part;
    if (part == ORR_MAP_OBJECT) orr_map_shape(node);
    if (part != ORR_MAP_TILE_LAYER) return true;

    orr_area area = orr_tiles_area(node);
    orr_cell cell = {area.x, area.y};
    orr_tiles_cell(node, orr_tiles_center(node, cell));
    orr_tiles_number(node, cell, "a", 0);
    uint32_t tile = orr_tiles_at(node, cell);
    if (tile) orr_tiles_set(node, cell, tile ^ ORR_TILE_FLIP_DIAGONAL);
    return (int64_t)area.width * area.height <= MOST_CELLS;
}

static orr_node next_node(orr_node map, orr_node node) {
    if (orr_node_child_count(node) > 0) return orr_node_child(node, 0);
    while (!ORR_SAME(node, map)) {
        int next = orr_node_index(node) + 1;
        node = orr_node_parent(node);
        if (next < orr_node_child_count(node)) return orr_node_child(node, next);
    }
    return (orr_node){0};
}

static void try_map(orr_scene *scene, const char *path) {
    int errors = fuzz_errors();
    orr_node map = orr_map_create(orr_scene_world(scene), &(orr_map_desc){.path = path});
    FUZZ_CHECK(fuzz_errors() == errors + ORR_IS_NULL(map));
    if (ORR_IS_NULL(map)) return;

    bool small = true;
    for (orr_node node = map; !ORR_IS_NULL(node); node = next_node(map, node))
        small &= inspect(node);
    orr_node_world_bounds(map);
    FUZZ_CHECK(fuzz_errors() == errors);
    if (small) orr_map_make_solid(map, NULL); // A shape may cross itself, and be refused.
    orr_scene_step(scene, 7);
    orr_node_destroy(map);
}

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    try_map(scene, fuzz_write("maps/input.json", bytes, size));

    // The same input as a tileset, and as a template.
    static const char *const users[] = {
        "{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"tilesets\":[{\"firstgid\":1,"
        "\"source\":\"input.json\"}],\"layers\":[{\"type\":\"tilelayer\",\"data\":[2]}]}",
        "{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"layers\":[{\"type\":"
        "\"objectgroup\",\"objects\":[{\"template\":\"input.json\"}]}]}",
    };
    for (size_t i = 0; i < sizeof users / sizeof *users; i++) {
        try_map(scene, fuzz_write("maps/user.json", (const uint8_t *)users[i], strlen(users[i])));
    }
}
