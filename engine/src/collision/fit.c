// Shapes taken from what a node draws. The outlines of an image are traced once and then shared.
#include "collision/world.h"
#include "scene/pose.h"

#include <orrery/bounds.h>

/// How far a fitted polygon may stray from the pixels, as a share of the image's longer side.
#define POLYGON_TOLERANCE 0.015f

typedef struct orr__traced {
    uint32_t stamp, version; ///< Of the image and its sheet, when it was traced.
    orr__outline *pixels, *polygon;
} orr__traced;

static void forget(orr__traced *traced) {
    orr__outline_release(traced->pixels);
    orr__outline_release(traced->polygon);
    *traced = (orr__traced){0};
}

void orr__forget_traces(orr__world *world) {
    for (uint32_t i = 0; i < world->traced.count; i++) forget(&world->traced.items[i]);
}

/// In logical pixels, from the top left of the untrimmed image.
static orr__outline *trace_image(const orr__image *image) {
    int columns = image->area.width;
    int rows = image->area.height;
    uint8_t *cells = orr__alloc((size_t)columns, (size_t)rows);
    if (!cells) return NULL;
    uint8_t *cell = cells;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) *cell++ = orr__image_texel(image, x, y)[3] >= 128;
    }
    orr_shape mask = orr_shape_mask(cells, columns, rows);
    orr_vec2 trim = {(float)image->trim_x, (float)image->trim_y};
    mask.a = orr_vec2_scale(trim, image->pixel);
    mask.b = orr_vec2_scale(orr_vec2_add(trim, mask.b), image->pixel);
    orr__outline *outline = orr__outline_trace(&mask);
    orr__free(cells);
    return outline;
}

static orr__outline *outline_of(orr_scene *scene, uint32_t slot, orr_fit fit) {
    orr__world *world = orr__world_require(scene);
    if (!world || !ORR_RESERVE(world->traced, slot + 1)) return NULL;
    while (world->traced.count <= slot)
        world->traced.items[world->traced.count++] = (orr__traced){0};
    const orr__image *image = &scene->images.slots.items[slot];
    orr__traced *traced = &world->traced.items[slot];
    if (!traced->pixels || traced->stamp != image->stamp ||
        traced->version != image->sheet->version) {
        forget(traced);
        *traced = (orr__traced){image->stamp, image->sheet->version, trace_image(image), NULL};
    }
    if (fit == ORR_FIT_PIXELS || !traced->pixels) return traced->pixels;
    if (!traced->polygon) {
        float side = (float)ORR_MAX(image->area.width, image->area.height);
        float tolerance = orr__max(side * POLYGON_TOLERANCE, 1) * image->pixel;
        traced->polygon = orr__outline_simplify(traced->pixels, tolerance);
    }
    return traced->polygon;
}

static bool fit_outline(orr__solid *solid, orr__ref node, orr_fit fit, const char *caller) {
    uint32_t image = node.scene->look[node.slot].image;
    if (!image) return caller && orr_error_report("%s: only a sprite has pixels to fit", caller);
    orr__outline *outline = outline_of(node.scene, image, fit);
    if (!outline) return false;
    if (outline->edges.count == 0) {
        return caller &&
               orr_error_report("%s: the shape is empty: no pixel of the sprite is half opaque",
                                caller);
    }
    orr__box box = orr__sprite_box(node.scene, node.slot);
    outline->users++;
    *solid = (orr__solid){
        .outline = outline, .bounds = outline->bounds, .shift = {box.min_x, box.min_y}};
    return true;
}

bool orr__solid_fit(orr__solid *solid, orr__ref node, orr_fit fit, const char *caller) {
    *solid = (orr__solid){0};
    if (fit == ORR_FIT_POLYGON || fit == ORR_FIT_PIXELS)
        return fit_outline(solid, node, fit, caller);
    orr__box own = orr__node_box(node.scene, node.slot);
    orr_rect rect = orr__box_is_empty(own)
                        ? orr_node_own_bounds(orr__node_handle(node.scene, node.slot))
                        : orr__box_to_rect(own);
    orr_shape shape = orr_shape_box(rect);
    orr_vec2 size = orr_vec2_sub(shape.b, shape.a);
    if (!(size.x > 0 && size.y > 0 && orr__vec2_is_finite(size))) {
        return caller &&
               orr_error_report(
                   "%s: the shape is empty: the node draws nothing to fit, so give it one", caller);
    }
    if (fit == ORR_FIT_CIRCLE) {
        shape =
            orr_shape_circle(orr_vec2_lerp(shape.a, shape.b, 0.5f), orr__min(size.x, size.y) / 2);
    }
    return orr__solid_make(solid, &shape, caller ? caller : __func__);
}
