#include "scene/panel/pattern.h"

#include <string.h>

typedef struct pattern {
    orr_image image;
    uint32_t stamp, version; ///< Of the source and its sheet, when this was made.
} pattern;

typedef struct pattern_set {
    uint32_t holds;
    pattern sizes[ORR_PATTERN_LARGE + 1];
} pattern_set;

/// Indexed by the source's slot.
typedef ORR_ARRAY(pattern_set) pattern_sets;

static void destroy_sets(orr_scene *scene, void *state) {
    (void)scene;
    orr__free(((pattern_sets *)state)->items);
}

static const orr__system_type pattern_system = {ORR_SYSTEM_TILING, sizeof(pattern_sets), NULL,
                                                destroy_sets};

static pattern_set *set_of(orr_scene *scene, uint32_t source) {
    return &((pattern_sets *)scene->systems[ORR_SYSTEM_TILING].state)->items[source];
}

bool orr__pattern_hold(orr_scene *scene, uint32_t source) {
    pattern_sets *sets = orr__scene_system(scene, &pattern_system);
    if (!sets || !ORR_RESERVE(*sets, source + 1)) return false;
    while (sets->count <= source) sets->items[sets->count++] = (pattern_set){0};
    sets->items[source].holds++;
    return true;
}

void orr__pattern_drop(orr_scene *scene, uint32_t source) {
    pattern_set *set = set_of(scene, source);
    if (--set->holds > 0) return;
    for (size_t i = 0; i < ORR_COUNT_OF(set->sizes); i++) orr__image_remove(set->sizes[i].image);
    *set = (pattern_set){0};
}

int orr__pattern_side(int source_side, orr__pattern_size size) {
    int room = size == ORR_PATTERN_SMALL ? 256 : 1000;
    return source_side * ORR_MAX(room / source_side, 1);
}

static void repeat_into(orr__sheet *sheet, const orr__image *source) {
    size_t pitch = 4 * (size_t)sheet->width;
    size_t tile_pitch = 4 * (size_t)source->source_width;
    size_t band = pitch * (size_t)source->source_height;
    memset(sheet->pixels, 0, band);
    for (int y = 0; y < source->area.height; y++) {
        uint8_t *row = sheet->pixels + pitch * (size_t)(source->trim_y + y);
        for (int x = 0; x < source->area.width; x++) {
            memcpy(row + 4 * (size_t)(source->trim_x + x), orr__image_texel(source, x, y), 4);
        }
        for (size_t at = tile_pitch; at < pitch; at += tile_pitch)
            memcpy(row + at, row, tile_pitch);
    }
    for (size_t at = band; at < pitch * (size_t)sheet->height; at += band) {
        memcpy(sheet->pixels + at, sheet->pixels, band);
    }
}

/// The sheet of an outdated pattern if it can be painted over, else a new one; the caller's to
/// release either way.
static orr__sheet *sheet_for(const orr__image *old, int width, int height) {
    bool reusable =
        old && old->sheet->users == 1 && old->sheet->width == width && old->sheet->height == height;
    if (!reusable) return orr__sheet_create(width, height);
    old->sheet->users++;
    old->sheet->version++;
    return old->sheet;
}

uint32_t orr__pattern_image(orr_scene *scene, uint32_t source, orr__pattern_size size) {
    pattern *made = &set_of(scene, source)->sizes[size];
    orr__image tile = scene->images.slots.items[source];
    const orr__image *old = orr__image_get(made->image, NULL);
    uint32_t slot = orr__handle_slot(made->image.index);
    if (old && made->stamp == tile.stamp && made->version == tile.sheet->version) return slot;

    int width = orr__pattern_side(tile.source_width, size);
    int height = orr__pattern_side(tile.source_height, size);
    orr__image description = tile;
    orr__sheet *copy = NULL;
    if (width != tile.area.width || height != tile.area.height) {
        copy = sheet_for(old, width, height);
        if (!copy) return ORR_NO_IMAGE;
        repeat_into(copy, &tile);
        description = orr__image_of_sheet(copy);
        description.filter = tile.filter;
    }
    description.wraps = true;
    if (old) orr__image_replace(scene, slot, &description);
    *made = (pattern){old ? made->image : orr__image_add(scene, &description), tile.stamp,
                      tile.sheet->version};
    orr__sheet_release(copy);
    return orr__handle_slot(made->image.index);
}
