#include "render/occlusion.h"

#include <string.h>

/// A sprite of fewer texels is drawn in less time than it takes to test it.
enum { SMALLEST_TESTED = 400 };

/// More than the driver's rounding moves an edge or a sample, in pixels or texels.
static const float SLACK = 1.0f / 16;

/// Further out than this many pixels, a corner's rounding is more than that.
static const float FURTHEST = 65536;

static bool is_opaque(const orr__image *image, orr_area area) {
    if (area.x < 0 || area.y < 0 || area.x + area.width > image->area.width ||
        area.y + area.height > image->area.height) {
        return false;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (orr__image_texel(image, x, y)[3] != 255) return false;
        }
    }
    return true;
}

/// Grows a rectangle from the middle of an image for as long as it is opaque.
static orr__box find_core(const orr__image *image) {
    orr_area core = {image->area.width / 2, image->area.height / 2, 1, 1};
    // Once it is drawn into, a sheet's alpha may stand for added light, which hides nothing.
    if (image->sheet->scene || image->filter == ORR_FILTER_MIPMAP || !is_opaque(image, core))
        return ORR_EMPTY_BOX;
    bool left = true;
    bool right = true;
    bool up = true;
    bool down = true;
    while (left || right || up || down) {
        up = up && is_opaque(image, (orr_area){core.x, core.y - 1, core.width, 1});
        down = down && is_opaque(image, (orr_area){core.x, core.y + core.height, core.width, 1});
        core.y -= up;
        core.height += up + down;
        left = left && is_opaque(image, (orr_area){core.x - 1, core.y, 1, core.height});
        right = right && is_opaque(image, (orr_area){core.x + core.width, core.y, 1, core.height});
        core.x -= left;
        core.width += left + right;
    }
    // The gutter repeats an untrimmed image's edges. Anywhere else a filter mixes in a neighbour.
    bool whole = core.width == image->source_width && core.height == image->source_height;
    orr_rect rect = {(float)core.x, (float)core.y, (float)core.width, (float)core.height};
    return orr__box_inflate(orr__box_of_rect(rect), whole ? 0 : -0.5f - SLACK);
}

static orr__box core_of(orr__occlusion *occlusion, const orr_scene *scene, uint32_t slot) {
    const orr__image *image = &scene->images.slots.items[slot];
    orr__core *core = &occlusion->cores.items[slot];
    if (core->stamp != image->stamp)
        *core = (orr__core){find_core(image), image->stamp, image->sheet->version};
    // Searching after every write would cost more than it saves.
    return core->version == image->sheet->version ? core->texels : ORR_EMPTY_BOX;
}

/// The part of an upright quad, in its own space, that hides what is behind it.
static orr__box opaque_part(const orr__quad *quad, orr__box core, bool *whole) {
    const orr_vec2 *corners = quad->corners;
    orr__box texels =
        orr__box_include(orr__box_include(ORR_EMPTY_BOX, (orr_vec2){quad->u0, quad->v0}),
                         (orr_vec2){quad->u1, quad->v1});
    core = orr__box_intersection(core, texels);
    if (corners[0].y != corners[1].y || corners[2].y != corners[3].y ||
        corners[0].x != corners[2].x || corners[1].x != corners[3].x ||
        !(core.min_x < core.max_x && core.min_y < core.max_y)) {
        return ORR_EMPTY_BOX;
    }
    *whole = core.min_x == texels.min_x && core.min_y == texels.min_y &&
             core.max_x == texels.max_x && core.max_y == texels.max_y;
    double x = (double)(corners[3].x - corners[0].x) / (double)(quad->u1 - quad->u0);
    double y = (double)(corners[3].y - corners[0].y) / (double)(quad->v1 - quad->v0);
    return orr__affine_box((orr__affine){x, 0, 0, y, (double)corners[0].x - x * (double)quad->u0,
                                         (double)corners[0].y - y * (double)quad->v0},
                           core);
}

/// The pixels that an item replaces, and whether it touches no others.
static orr__box opaque_box(orr__occlusion *occlusion, const orr__list *list, const orr_scene *scene,
                           uint32_t index, bool *whole) {
    orr__item item = orr__item_at(&list->items, index);
    orr__paint paint = orr__list_item_paint(list, scene, index);
    if (paint.blend != ORR_BLEND_NORMAL || paint.color >> 24 != 255) return ORR_EMPTY_BOX;
    orr__affine matrix = orr__list_item_matrix(list, scene, index);
    if (matrix.b != 0 || matrix.c != 0) return ORR_EMPTY_BOX;
    orr__quad quad = orr__is_free(item)
                         ? list->quads.items[item.index]
                         : orr__sprite_quad(scene, orr__item_slot(list, item), false);
    orr__box part = opaque_part(&quad, core_of(occlusion, scene, quad.image), whole);
    part = orr__affine_box(matrix, part);
    bool exact = fabsf(part.min_x + part.max_x) + (part.max_x - part.min_x) < 2 * FURTHEST &&
                 fabsf(part.min_y + part.max_y) + (part.max_y - part.min_y) < 2 * FURTHEST;
    return exact ? part : ORR_EMPTY_BOX;
}

bool orr__item_is_solid(orr__occlusion *occlusion, const orr__list *list, const orr_scene *scene,
                        uint32_t index) {
    bool whole = false;
    opaque_box(occlusion, list, scene, index, &whole);
    return whole;
}

/// The window's pixels, in columns one word wide.
typedef struct pixels {
    uint64_t *words;
    orr__box window;
    size_t height;
} pixels;

/// Looks at the pixels whose centres are in a box, and perhaps covers them. Gives whether all of
/// them are covered now.
static inline bool visit(const pixels *map, orr__box box, bool cover) {
    box = orr__box_intersection(box, map->window);
    if (orr__box_is_empty(box)) return true;
    size_t left = (size_t)(int)(box.min_x - map->window.min_x + 0.5f);
    size_t right = (size_t)(int)(box.max_x - map->window.min_x + 0.5f);
    size_t top = (size_t)(int)(box.min_y - map->window.min_y + 0.5f);
    size_t bottom = (size_t)(int)(box.max_y - map->window.min_y + 0.5f);
    for (size_t end; left < right; left = end) {
        end = ORR_MIN(right, (left | 63) + 1);
        uint64_t bits = UINT64_MAX >> (64 - (end - left)) << left % 64;
        uint64_t *column = map->words + left / 64 * map->height;
        uint64_t bare = 0;
        for (size_t y = top; y < bottom; y++) {
            if (cover) column[y] |= bits;
            bare |= ~column[y];
        }
        if (bare & bits) return false;
    }
    return true;
}

static bool is_tested(const orr__list *list, const orr_scene *scene, orr__item item) {
    if (!orr__is_free(item)) {
        orr_area area =
            scene->images.slots.items[scene->look[orr__item_slot(list, item)].image].area;
        return area.width * area.height >= SMALLEST_TESTED;
    }
    const orr__quad *quad = &list->quads.items[item.index];
    uint32_t group = orr__group_of(item);
    return fabsf((quad->u1 - quad->u0) * (quad->v1 - quad->v0)) >= SMALLEST_TESTED &&
           !list->groups.groups.items[group].stamped &&
           !orr__is_shaded(orr__branch_at(scene, list->groups.links.items[group].slot));
}

static void set_covered(orr__list *list, uint32_t index, bool covered) {
    uint32_t place = orr__items_place(&list->items, index);
    uint32_t *group = &list->items.store.items[place].group;
    if (covered == ((*group & ORR_COVERED) != 0)) return;
    *group ^= ORR_COVERED;
    orr__changes_note(&list->items.store_changes, place);
}

bool orr__occlusion_update(orr__occlusion *occlusion, orr__list *list, const orr_scene *scene) {
    orr_rect window = orr__box_to_rect(list->subject.window);
    size_t words = ((size_t)window.width / 64 + 1) * (size_t)window.height + 1;
    if (!ORR_RESERVE(occlusion->covered, words) ||
        !ORR_RESERVE(occlusion->cores, scene->images.slots.count)) {
        return false;
    }
    while (occlusion->cores.count < scene->images.slots.count)
        occlusion->cores.items[occlusion->cores.count++] = (orr__core){0};
    const pixels map = {occlusion->covered.items, list->subject.window, (size_t)window.height};
    memset(map.words, 0, words * sizeof *map.words);

    // From the front to the back. What is under a mask or a filter takes no part.
    uint32_t step = list->steps.count;
    int depth = 0;
    for (uint32_t index = list->items.count; index-- > 0;) {
        for (; step > 0 && list->steps.items[step - 1].item > index; step--)
            depth += orr__step_begins(&list->steps.items[step - 1]) ? -1 : 1;
        bool tested = depth == 0 && is_tested(list, scene, orr__item_at(&list->items, index));
        bool covered =
            tested &&
            visit(&map, orr__box_inflate(orr__list_item_box(list, scene, index), SLACK), false);
        set_covered(list, index, covered);
        if (!tested || covered) continue;
        bool whole;
        visit(&map, orr__box_inflate(opaque_box(occlusion, list, scene, index, &whole), -SLACK),
              true);
    }
    return true;
}

void orr__occlusion_destroy(orr__occlusion *occlusion) {
    orr__free(occlusion->cores.items);
    orr__free(occlusion->covered.items);
}
