#include "scene/map/stock.h"

#include "core/file.h"
#include "core/hash.h"

#include <string.h>

static orr__stock *create_stock(orr_scene *scene) {
    orr__stock *stock = orr__alloc(1, sizeof *stock);
    if (stock) *stock = (orr__stock){.scene = scene, .users = 1};
    return stock;
}

void orr__stock_release(orr__stock *stock) {
    if (!stock || --stock->users > 0) return;
    for (uint32_t i = 0; i < stock->art.count; i++) {
        const orr__tile_art *art = &stock->art.items[i];
        if (!ORR_IS_NULL(art->clip)) orr_clip_destroy(art->clip);
        orr_image image = orr__image_handle(stock->scene, art->image);
        orr__image_drop(stock->scene, art->image);
        if (stock->from_file) orr__image_remove(image);
    }
    for (uint32_t i = 0; i < stock->pictures.count; i++) {
        if (orr_image_alive(stock->pictures.items[i])) orr_image_release(stock->pictures.items[i]);
    }
    orr__map_destroy(&stock->map);
    orr__free(stock->pictures.items);
    orr__free(stock->art.items);
    orr__free(stock->objects.items);
    orr__free(stock->objects_by_id.entries);
    orr__free(stock);
}

/// For the next tile that has none. There must be room.
static void add_art(orr__stock *stock, orr_image image, const char *caller) {
    const orr__tile *tile = &stock->map.tiles.items[stock->art.count];
    stock->art.items[stock->art.count++] = (orr__tile_art){
        .image = orr__image_hold(stock->scene, image, caller),
        .place = orr__tile_place(&stock->map, tile),
        .moment = -1,
    };
}

typedef struct opener {
    orr__stock *stock;
    orr_image_filter filter;
} opener;

/// Makes a copy, as the game may have opened the same file.
static orr_image without_color(const opener *by, orr_image image, orr_color color) {
    const orr__sheet *sheet = orr__image_get(image, NULL)->sheet;
    orr_image_desc desc = {.width = sheet->width,
                           .height = sheet->height,
                           .pixels = sheet->pixels,
                           .filter = by->filter};
    orr_image copy = orr_image_open(by->stock->scene, &desc);
    orr_image_release(image);
    if (ORR_IS_NULL(copy)) return copy;

    const uint8_t unwanted[] = {color.r, color.g, color.b, 255};
    uint8_t *pixel = orr__image_get(copy, NULL)->sheet->pixels;
    for (size_t left = (size_t)desc.width * (size_t)desc.height; left > 0; left--, pixel += 4) {
        if (memcmp(pixel, unwanted, 4) == 0) memset(pixel, 0, 4);
    }
    return copy;
}

static bool open_picture(orr__map_picture *picture, void *user) {
    const opener *by = user;
    orr__stock *stock = by->stock;
    if (!ORR_RESERVE(stock->pictures, stock->pictures.count + 1)) return false;
    orr_image image = orr_image_open(
        stock->scene, &(orr_image_desc){.path = picture->path, .filter = by->filter});
    if (!ORR_IS_NULL(image) && picture->transparent.set) {
        image = without_color(by, image, picture->transparent);
    }
    if (ORR_IS_NULL(image)) return false;
    stock->pictures.items[stock->pictures.count++] = image;
    orr_vec2 size = orr_image_pixel_size(image);
    picture->width = (int)size.x;
    picture->height = (int)size.y;
    return true;
}

static bool cut_tiles(orr__stock *stock) {
    if (!ORR_RESERVE(stock->art, stock->map.tiles.count)) return false;
    for (uint32_t i = 0; i < stock->map.tiles.count; i++) {
        const orr__tile *tile = &stock->map.tiles.items[i];
        orr_image image = orr_image_cut(stock->pictures.items[tile->picture], tile->area);
        if (ORR_IS_NULL(image)) return false;
        add_art(stock, image, NULL);
    }
    return true;
}

orr__stock *orr__stock_load(orr_scene *scene, const char *path, orr_image_filter filter) {
    char *found = orr__path_find(path);
    orr__stock *stock = found ? create_stock(scene) : NULL;
    if (stock) stock->from_file = true;
    bool loaded = stock &&
                  orr__map_read(&stock->map, found, open_picture, &(opener){stock, filter}) &&
                  cut_tiles(stock);
    orr__free(found);
    if (loaded) return stock;
    orr__stock_release(stock);
    return NULL;
}

orr__stock *orr__stock_of_images(orr_scene *scene, const orr_tiles_desc *desc, const char *caller) {
    orr__stock *stock = create_stock(scene);
    if (!stock) return NULL;
    orr__map *map = &stock->map;
    uint32_t count = (uint32_t)desc->image_count;
    if (!ORR_RESERVE(map->tiles, count) || !ORR_RESERVE(stock->art, count) ||
        !ORR_PUSH(map->tilesets, (orr__tileset){.first_id = 1, .count = count})) {
        orr__stock_release(stock);
        return NULL;
    }
    map->listed_tilesets = 1;

    orr_vec2 cell = desc->cell_size;
    for (uint32_t i = 0; i < count; i++) {
        // A missing image shows as a checkerboard of the cell's size.
        const orr__image *image = orr__image_get(desc->images[i], NULL);
        const orr__image *board = &scene->images.slots.items[ORR_IMAGE_CHECKERBOARD];
        if (cell.x == 0) cell = orr__image_size(image ? image : board);
        map->grid = (orr__grid){.width = (double)cell.x, .height = (double)cell.y};
        map->tiles.items[map->tiles.count++] =
            (orr__tile){.id = i + 1, .size = image ? orr__image_size(image) : cell};
        add_art(stock, desc->images[i], caller);
    }
    return stock;
}

orr_clip orr__stock_clip(orr__stock *stock, uint32_t tile) {
    orr_clip *clip = &stock->art.items[tile].clip;
    if (!ORR_IS_NULL(*clip)) return *clip;

    const orr__tile_details *details = stock->map.tiles.items[tile].details;
    orr_image *images = orr__alloc(details->frame_count, sizeof *images);
    float *durations = images ? orr__alloc(details->frame_count, sizeof *durations) : NULL;
    for (uint32_t i = 0; durations && i < details->frame_count; i++) {
        orr__tile_frame frame = details->frames[i];
        images[i] = orr__image_handle(stock->scene, stock->art.items[frame.tile].image);
        durations[i] = (float)ORR_MAX(frame.milliseconds, 1) / 1000;
    }
    if (durations) {
        *clip = orr_clip_create(&(orr_clip_desc){.images = images,
                                                 .count = (int)details->frame_count,
                                                 .durations = durations,
                                                 .repeat = details->stops});
    }
    orr__free(images);
    orr__free(durations);
    return *clip;
}

uint32_t orr__stock_frame(orr__stock *stock, uint32_t tile, int64_t moment) {
    orr__tile_art *art = &stock->art.items[tile];
    if (art->moment == moment) return art->frame;
    art->moment = moment;

    const orr__tile_details *details = stock->map.tiles.items[tile].details;
    const orr__tile_frame *frame = details->frames;
    const orr__tile_frame *last = frame + details->frame_count - 1;
    int64_t left = details->stops ? moment : moment % details->period;
    for (; frame < last && left >= frame->milliseconds; frame++) left -= frame->milliseconds;
    return art->frame = frame->tile;
}

bool orr__stock_list_object(orr__stock *stock, orr_node node, int id) {
    // Ids are unique unless a file was edited, and then the first one counts.
    if (id == 0 || !ORR_IS_NULL(orr__stock_object(stock, id))) return true;
    return ORR_PUSH(stock->objects, (orr__listed_object){node, id}) &&
           orr__table_add(&stock->objects_by_id, orr__mix((uint64_t)id), stock->objects.count - 1);
}

orr_node orr__stock_object(const orr__stock *stock, int id) {
    for (orr__probe p = {.hash = orr__mix((uint64_t)id)};
         orr__table_next(&stock->objects_by_id, &p);) {
        if (stock->objects.items[p.value].id == id) return stock->objects.items[p.value].node;
    }
    return (orr_node){0};
}
