// Tile layers and Tiled maps. The size is the number of cells, or of objects.
#include "breadth/breadth.h"

#include <math.h>
#include <stdio.h>

enum { SIDE = 16, TILES = 64 };

static int side_of(const breadth_run *run) {
    return (int)sqrt(run->size);
}

/// Three cells in ten are empty.
static uint32_t any_tile(breadth_run *run) {
    if (orr_random_int(&run->random, 0, 9) < 3) return 0;
    return (uint32_t)orr_random_int(&run->random, 1, TILES);
}

static orr_node random_layer(breadth_run *run, orr_app *app) {
    orr_image sheet = orr_image_open(orr_app_scene(app),
                                     &(orr_image_desc){.width = SIDE * TILES, .height = SIDE});
    orr_image images[TILES];
    orr_image_cut_grid(sheet, &(orr_grid_desc){.width = SIDE, .height = SIDE}, images, TILES);
    int side = side_of(run);
    orr_node layer = orr_tiles_create(orr_app_world(app),
                                      &(orr_tiles_desc){side, side, images, .image_count = TILES});
    for (int i = 0; i < side * side; i++)
        orr_tiles_set(layer, (orr_cell){i % side, i / side}, any_tile(run));
    return layer;
}

BREADTH(tiles_scrolling, 100000) {
    orr_app *app = breadth_app(run);
    random_layer(run, app);
    for (int frame = 0; breadth_next(run); frame++) {
        orr_camera_set_position(orr_app_scene(app),
                                (orr_vec2){700 + (float)(frame % 1000) * 3.3f, 2000});
        orr_app_frame(app);
    }
}

BREADTH(tiles_all_in_view, 10000) {
    orr_app *app = breadth_app(run);
    float scale = 700.0f / (float)(side_of(run) * SIDE);
    orr_node_set_scale(random_layer(run, app), (orr_vec2){scale, scale});
    while (breadth_next(run)) orr_app_frame(app);
}

BREADTH(tiles_changing_with_colliders, 100000) {
    orr_app *app = breadth_app(run);
    orr_node layer = random_layer(run, app);
    orr_map_add_colliders(layer, NULL);
    int last = side_of(run) - 1;
    while (breadth_next(run)) {
        for (int i = 0; i < 10; i++) {
            orr_cell cell;
            cell.x = orr_random_int(&run->random, 0, last);
            cell.y = orr_random_int(&run->random, 0, last);
            orr_tiles_set(layer, cell, any_tile(run));
        }
        orr_app_frame(app);
    }
}

/// Writes a map of one layer, whose cells or objects `write_item` gives, and times reading it.
static void time_loading(breadth_run *run, const char *opening, bool solid,
                         void (*write_item)(breadth_run *run, FILE *file, int index)) {
    orr_app *app = breadth_app(run);
    orr_image sheet = orr_image_open(orr_app_scene(app),
                                     &(orr_image_desc){.width = SIDE * TILES, .height = SIDE});
    const char *picture = breadth_path(run, "sheet.png");
    const char *path = breadth_path(run, "map.tmj");
    FILE *file = orr_image_save(sheet, picture) ? fopen(path, "w") : NULL;
    if (!file) return;
    int side = side_of(run);
    fprintf(file,
            "{\"width\":%d,\"height\":%d,\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{"
            "\"firstgid\":1,\"image\":\"%s\",\"tilewidth\":16,\"tileheight\":16}],\"layers\":[{%s[",
            side, side, picture, opening);
    for (int i = 0; i < side * side; i++) {
        if (i > 0) fputs(", ", file);
        write_item(run, file, i);
    }
    fputs("]}]}", file);
    fclose(file);

    while (breadth_next(run)) {
        orr_node map = orr_map_create(orr_app_world(app), &(orr_map_desc){.path = path});
        if (solid) orr_map_make_solid(map, NULL);
        orr_app_tick(app);
        orr_node_destroy(map);
    }
}

static void write_cell(breadth_run *run, FILE *file, int index) {
    (void)index;
    fprintf(file, "%u", (unsigned)any_tile(run));
}

static void write_object(breadth_run *run, FILE *file, int index) {
    fprintf(
        file,
        "{\"id\":%d,\"name\":\"thing\",\"gid\":%u,\"x\":%d,\"y\":%d,\"width\":16,\"height\":16}",
        index + 1, (unsigned)any_tile(run), index % 1000 * 20, index / 1000 * 20);
}

BREADTH(map_loading, 100000) {
    run->builds = true;
    time_loading(run, "\"type\":\"tilelayer\",\"data\":", false, write_cell);
}

BREADTH(map_loading_with_colliders, 100000) {
    run->builds = true;
    time_loading(run, "\"type\":\"tilelayer\",\"data\":", true, write_cell);
}

BREADTH(map_loading_objects, 2500) {
    run->builds = true;
    time_loading(run, "\"type\":\"objectgroup\",\"objects\":", false, write_object);
}
