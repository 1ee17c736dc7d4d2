#include "render/renderer.h"

#include "render/layers.h"
#include "render/mirror.h"
#include "render/stamps.h"

/// All that is kept between pictures of one subject.
typedef struct pass {
    orr__list list;
    orr__batches batches;
    orr__mirror mirror;
    orr__stamps stamps;
    orr_node top; ///< With `target`, what a pass into an image last drew.
    orr_image target;
    uint64_t used;
} pass;

enum { IMAGE_PASSES = 8 };

struct orr__renderer {
    orr__painter painter;
    orr__layers layers;
    pass screen, image_passes[IMAGE_PASSES];
    uint64_t images_drawn;
    orr__texture offscreen, scratch;
    orr_stats stats;
};

orr__renderer *orr__renderer_create(orr_scene *scene, orr__gl_loader *loader) {
    int version = orr__gladLoadGL(loader);
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        orr_error_report("OpenGL 3.3 is needed, but the driver offers %d.%d",
                         GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
        return NULL;
    }
    orr__renderer *renderer = orr__alloc(1, sizeof *renderer);
    if (renderer) orr__painter_init(&renderer->painter, scene);
    return renderer;
}

static void destroy_pass(pass *kept) {
    orr__list_destroy(&kept->list);
    orr__batches_destroy(&kept->batches);
    orr__mirror_destroy(&kept->mirror);
    orr__stamps_destroy(&kept->stamps);
}

void orr__renderer_destroy(orr__renderer *renderer) {
    if (!renderer) return;
    destroy_pass(&renderer->screen);
    for (int i = 0; i < IMAGE_PASSES; i++) destroy_pass(&renderer->image_passes[i]);
    orr__texture_destroy(&renderer->offscreen);
    orr__texture_destroy(&renderer->scratch);
    orr__layers_destroy(&renderer->layers);
    orr__painter_destroy(&renderer->painter);
    orr__free(renderer);
}

/// Sends the GPU what has changed. It may bind any framebuffer, so it comes before all drawing.
static bool prepare(orr__renderer *renderer, pass *drawn, orr__subject *subject) {
    orr__pages *pages = &renderer->painter.pages;
    orr__list *list = &drawn->list;
    subject->software = renderer->painter.software;
    orr__programs_sweep(&renderer->painter.programs);
    if (!orr__list_update(list, pages->scene, subject) || !orr__pages_sync(pages)) return false;
    // Placing one image can push out others that were placed before it.
    for (uint32_t epoch = pages->epoch - 1; epoch != pages->epoch;) {
        epoch = pages->epoch;
        if (!orr__layers_prepare(&renderer->layers, pages, list) ||
            !orr__batches_update(&drawn->batches, list, pages)) {
            return false;
        }
    }
    if (subject->software &&
        !orr__occlusion_update(&renderer->painter.occlusion, list, pages->scene))
        return false;
    return list->drawn = orr__mirror_update(&drawn->mirror, list, pages->scene);
}

/// Draws the batches, cut where a mask or a filter starts or ends.
static void paint(orr__renderer *renderer, pass *drawn) {
    const orr__list *list = &drawn->list;
    const orr__batch *batch = drawn->batches.runs.items;
    uint32_t item = 0;
    for (uint32_t step = 0; step <= list->steps.count; step++) {
        bool last = step == list->steps.count;
        uint32_t stop = last ? list->items.count : list->steps.items[step].item;
        while (item < stop) {
            orr__range items = {item, ORR_MIN(stop, batch->end)};
            if (batch->material.stamp_image) {
                orr__paint_stamps(&drawn->stamps, &renderer->painter, list, &batch->material,
                                  items);
            } else {
                orr__paint_batch(&renderer->painter, list, &batch->material, items);
            }
            item = items.end;
            batch += item == batch->end;
        }
        if (!last)
            orr__layers_step(&renderer->layers, &renderer->painter, list, &list->steps.items[step]);
    }
    orr__mirror_fence(&drawn->mirror, list);
}

/// The matrix that lays `from` over `to`.
static orr__affine fitting(orr_rect from, orr_rect to) {
    double x = (double)to.width / (double)from.width;
    double y = (double)to.height / (double)from.height;
    return (orr__affine){
        x, 0, 0, y, (double)to.x - (double)from.x * x, (double)to.y - (double)from.y * y};
}

bool orr__renderer_draw(orr__renderer *renderer, const orr__picture *picture) {
    orr__painter *painter = &renderer->painter;
    orr__texture *offscreen = &renderer->offscreen;
    bool resized = offscreen->width != picture->width || offscreen->height != picture->height;
    if (picture->offscreen && resized &&
        !orr__texture_allocate(offscreen, picture->width, picture->height, ORR_FILTER_NEAREST)) {
        return false;
    }
    orr_area area = picture->viewport;
    orr_rect viewport = {(float)area.x, (float)area.y, (float)area.width, (float)area.height};
    orr__box whole = {0, 0, (float)picture->width, (float)picture->height};
    orr__subject subject = {
        .top = ORR_ROOT_SLOT,
        .outer =
            fitting((orr_rect){0, 0, picture->logical_size.x, picture->logical_size.y}, viewport),
        .window = orr__box_intersection(orr__box_of_rect(viewport), whole),
        .blend = picture->blend,
    };
    bool ready = prepare(renderer, &renderer->screen, &subject);

    GLuint framebuffer = picture->offscreen ? orr__texture_framebuffer(offscreen) : 0;
    if (area.width < picture->width || area.height < picture->height) {
        orr__paint_on(painter, &(orr__surface){framebuffer, whole, whole});
        orr__paint_clear(painter, orr_rgb(0x000000));
    }
    orr__paint_on(painter, &(orr__surface){framebuffer, whole, subject.window});
    orr__paint_clear(painter, picture->background);
    if (ready) paint(renderer, &renderer->screen);

    // What was drawn into images since the picture before counts towards this one.
    renderer->stats = painter->stats;
    renderer->stats.pages = orr__pages_count(&painter->pages);
    painter->stats = (orr_stats){0};
    return ready;
}

/// The pass that last drew this, or else the one that has waited longest.
static pass *find_pass(orr__renderer *renderer, orr_node top, orr_image target) {
    pass *found = &renderer->image_passes[0];
    for (pass *other = found; other < renderer->image_passes + IMAGE_PASSES; other++) {
        bool same = ORR_SAME(other->top, top) && ORR_SAME(other->target, target);
        if (same || other->used < found->used) found = other;
        if (same) break;
    }
    found->top = top;
    found->target = target;
    found->used = ++renderer->images_drawn;
    return found;
}

bool orr__renderer_draw_into(orr__renderer *renderer, const orr__image_picture *picture) {
    orr__painter *painter = &renderer->painter;
    uint32_t image = orr__handle_slot(picture->target.index);
    const orr__page *page = orr__pages_target(&painter->pages, image);
    if (!page) return false;
    int width = page->texture.width;
    int height = page->texture.height;

    // By way of a scratch texture, because the subtree may be showing the target itself.
    orr__texture *scratch = &renderer->scratch;
    if ((scratch->width < width || scratch->height < height) &&
        !orr__texture_allocate(scratch, ORR_MAX(scratch->width, width),
                               ORR_MAX(scratch->height, height), ORR_FILTER_NEAREST)) {
        return false;
    }
    orr__box whole = {0, 0, (float)width, (float)height};
    orr__subject subject = {orr__handle_slot(picture->top.index),
                            true,
                            fitting(picture->desc.view, orr__box_to_rect(whole)),
                            whole,
                            picture->blend,
                            false};
    pass *drawn = find_pass(renderer, picture->top, picture->target);
    if (!prepare(renderer, drawn, &subject)) return false;

    orr__texture *target = &orr__pages_target(&painter->pages, image)->texture;
    if (picture->desc.keep) orr__texture_copy(scratch, target, width, height, true);
    orr__paint_on(painter, &(orr__surface){orr__texture_framebuffer(scratch), whole, whole});
    if (!picture->desc.keep) orr__paint_clear(painter, picture->desc.background);
    paint(renderer, drawn);
    orr__texture_copy(&orr__pages_target(&painter->pages, image)->texture, scratch, width, height,
                      true);
    orr__pages_drawn(&painter->pages, image, picture->fetch);
    return true;
}

void orr__renderer_fetch(orr__renderer *renderer, orr__sheet *sheet) {
    orr__pages_fetch(&renderer->painter.pages, sheet);
}

bool orr__renderer_compile(orr__renderer *renderer, orr_shader shader, const char *source,
                           const char *name) {
    return orr__program_compile(&renderer->painter.programs, ORR_HANDLE(shader), source, name);
}

void orr__renderer_read(orr__renderer *renderer, uint8_t *pixels) {
    orr__texture_read(&renderer->offscreen, pixels, true);
}

orr_stats orr__renderer_stats(const orr__renderer *renderer) {
    return renderer->stats;
}
