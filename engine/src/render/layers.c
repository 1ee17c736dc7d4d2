#include "render/layers.h"

#include "core/color.h"
#include "scene/effect.h"
#include "scene/pose.h"

/// A wider blur is done at half the size, again and again, so its cost does not grow.
static const float WIDEST_BLUR = 4;

/// A step, with what it is about.
typedef struct context {
    orr__layers *layers;
    orr__painter *painter;
    orr_scene *scene;
    const orr__list *list;
    uint32_t slot;
    const orr__effect *effect;
    const orr__group *group;
    orr__layer *layer;
} context;

bool orr__layers_prepare(orr__layers *layers, orr__pages *pages, const orr__list *list) {
    const orr_scene *scene = pages->scene;
    uint32_t depth = 0;
    for (const orr__step *step = list->steps.items;
         step && step < list->steps.items + list->steps.count; step++) {
        depth = orr__step_begins(step) ? depth + 1 : depth - 1;
        if (depth > layers->stack.count && !ORR_PUSH(layers->stack, (orr__layer){0})) return false;
        if (step->type != ORR_BEGIN_MASK) continue;
        uint32_t slot = list->groups.links.items[step->group].slot;
        orr__ref mask = orr__node_lookup(orr__branch_at(scene, slot)->effect->mask_sprite);
        orr__placement_of(pages, mask.scene ? scene->look[mask.slot].image : ORR_IMAGE_RAMP);
    }
    return true;
}

static orr__box round_out(orr__box box) {
    return (orr__box){floorf(box.min_x), floorf(box.min_y), ceilf(box.max_x), ceilf(box.max_y)};
}

static bool has_area(orr__box box) {
    return box.min_x < box.max_x && box.min_y < box.max_y;
}

/// Starts drawing a box of pixels into a texture, which grows if it must, and is cleared whole.
static bool paint_into(orr__painter *painter, orr__texture *texture, orr__box box) {
    enum { STEP = 128 };
    orr_rect rect = orr__box_to_rect(box);
    if ((float)texture->width < rect.width || (float)texture->height < rect.height) {
        int width = ORR_MAX(texture->width, ((int)rect.width + STEP - 1) / STEP * STEP);
        int height = ORR_MAX(texture->height, ((int)rect.height + STEP - 1) / STEP * STEP);
        if (!orr__texture_allocate(texture, width, height, ORR_FILTER_LINEAR)) return false;
    }
    orr__paint_on(painter, &(orr__surface){orr__texture_framebuffer(texture), box, box});
    orr__paint_clear(painter, (orr_color){0});
    return true;
}

static void narrow_clip(orr__painter *painter, orr__box box) {
    orr__surface surface = painter->surface;
    surface.clip = orr__box_intersection(surface.clip, box);
    if (!has_area(surface.clip)) surface.clip = ORR_EMPTY_BOX;
    orr__paint_on(painter, &surface);
}

static void open_layer(const context *at, orr__box box) {
    if (has_area(box) && paint_into(at->painter, &at->layer->texture, box)) {
        at->layer->box = box;
    } else {
        narrow_clip(at->painter, ORR_EMPTY_BOX);
    }
}

static void begin_mask(const context *at) {
    const orr__effect *effect = at->effect;
    orr__affine matrix = at->group->matrix;
    orr__box rect = orr__box_of_rect(effect->mask_rect);
    orr__ref sprite = orr__node_lookup(effect->mask_sprite);
    orr__quad *mask = &at->layer->mask;
    if (sprite.scene) {
        // The mask can be anywhere in the tree, so the way to it leads through the screen.
        float blend = at->list->subject.blend;
        orr__affine from_screen;
        orr__affine_invert(orr__node_global_at(at->scene, at->slot, blend), &from_screen);
        matrix = orr__affine_multiply(orr__affine_multiply(matrix, from_screen),
                                      orr__node_global_at(at->scene, sprite.slot, blend));
        *mask = orr__sprite_quad(at->scene, sprite.slot, false);
    } else if (!effect->has_mask_rect) {
        return;
    } else if (orr__is_upright(matrix)) {
        // Keeps the pixels whose centres are inside, as drawing the rectangle would.
        orr__box box = orr__affine_box(matrix, rect);
        narrow_clip(at->painter, (orr__box){ceilf(box.min_x - 0.5f), floorf(box.min_y + 0.5f),
                                            ceilf(box.max_x - 0.5f), floorf(box.max_y + 0.5f)});
        return;
    } else {
        *mask = orr__upright_quad(rect, (orr__box){1, 0.5f, 1, 0.5f}, ORR_IMAGE_RAMP, ORR_WHITE);
    }
    orr__box box = ORR_EMPTY_BOX;
    for (int i = 0; i < 4; i++) {
        mask->corners[i] = orr__affine_apply(matrix, mask->corners[i]);
        box = orr__box_include(box, mask->corners[i]);
    }
    open_layer(at, orr__box_intersection(round_out(box), at->painter->surface.clip));
}

static void end_mask(const context *at) {
    orr__painter *painter = at->painter;
    const orr__layer *layer = at->layer;
    const orr__placement *place = orr__placement_of(&painter->pages, layer->mask.image);
    const orr__program *program = orr__program_built_in(&painter->programs, ORR_PROGRAM_MASK);
    orr__paint_on(painter, &layer->below);
    if (!program || !place->page) return;

    glActiveTexture(GL_TEXTURE0 + ORR_UNIT_LAYER);
    glBindTexture(GL_TEXTURE_2D, layer->texture.name);
    glActiveTexture(GL_TEXTURE0 + ORR_UNIT_IMAGE);
    orr__paint_with(painter, program, &orr__page_at(&painter->pages, place->page)->texture,
                    (orr_blend)at->group->layer_blend);
    glUniform2f(glGetUniformLocation(program->name, "orr_layer_offset"),
                layer->below.box.min_x - layer->box.min_x,
                layer->box.max_y - layer->below.box.max_y);
    orr__quad quad = layer->mask;
    quad.u0 += place->texels.min_x;
    quad.u1 += place->texels.min_x;
    quad.v0 += place->texels.min_y;
    quad.v1 += place->texels.min_y;
    orr__paint_quad(painter, program, &quad);
}

/// Pixels of the picture to one of the node's own.
static float zoom_of(const orr__group *group) {
    return (float)sqrt(fabs(group->matrix.a * group->matrix.d - group->matrix.b * group->matrix.c));
}

static void begin_filter(const context *at, const orr__step *step) {
    const orr_filter_desc *filter = &at->effect->filter;
    float margin = ceilf(
        orr__min((3 * filter->blur + filter->padding) * zoom_of(at->group), ORR_WIDEST_MARGIN));
    // Filters further in spread too; their steps lie between this one and its end.
    float spread = margin;
    const orr__step *end = step + 1;
    for (; end->group != step->group; end++) {
        if (end->type != ORR_BEGIN_FILTER) continue;
        const orr__groups *groups = &at->list->groups;
        const orr_filter_desc *other =
            &orr__branch_at(at->scene, groups->links.items[end->group].slot)->effect->filter;
        spread += (3 * other->blur + other->padding) * zoom_of(&groups->groups.items[end->group]);
    }
    orr__box reach = orr__box_inflate(at->painter->surface.clip, margin);
    orr__box bounds = ORR_EMPTY_BOX;
    for (uint32_t item = step->item; item < end->item; item++) {
        bounds = orr__box_union(bounds, orr__list_item_box(at->list, at->scene, item));
        // Only a shader is told of what lies further out.
        if (ORR_IS_NULL(filter->shader) && orr__box_holds(bounds, reach)) break;
    }
    at->layer->whole = round_out(orr__box_inflate(bounds, spread));
    open_layer(at, orr__box_intersection(at->layer->whole, reach));
}

/// Where a box of pixels lies in a layer's texture, which holds `box` reduced by `shrink`.
static orr__box texels_of(orr__box pixels, orr__box box, float shrink) {
    return (orr__box){(pixels.min_x - box.min_x) / shrink, (box.max_y - pixels.min_y) / shrink,
                      (pixels.max_x - box.min_x) / shrink, (box.max_y - pixels.max_y) / shrink};
}

/// Draws the first `size` texels of the layer into the spare texture, which then becomes the
/// layer's. Without a direction it halves them; with one it blurs them along it.
static bool blur_pass(const context *at, orr_vec2 size, orr_vec2 direction, float sigma) {
    orr__painter *painter = at->painter;
    orr__texture *texture = &at->layer->texture;
    bool halves = direction.x == 0 && direction.y == 0;
    float shrink = halves ? 2 : 1;
    orr__box box = round_out((orr__box){0, 0, size.x / shrink, size.y / shrink});
    const orr__program *program =
        orr__program_built_in(&painter->programs, halves ? ORR_PROGRAM_PLAIN : ORR_PROGRAM_BLUR);
    if (!program || !paint_into(painter, &at->layers->spare, box)) return false;
    orr__paint_with(painter, program, texture, ORR_BLEND_NORMAL);
    glUniform2f(glGetUniformLocation(program->name, "orr_step"),
                direction.x / (float)texture->width, direction.y / (float)texture->height);
    glUniform1f(glGetUniformLocation(program->name, "orr_sigma"), sigma);
    orr__quad quad = orr__upright_quad(box, texels_of(box, box, 1 / shrink), 0, ORR_WHITE);
    orr__paint_quad(painter, program, &quad);
    orr__texture blurred = at->layers->spare;
    at->layers->spare = *texture;
    *texture = blurred;
    return true;
}

/// Blurs the layer, and returns by how much that left it reduced.
static float blur(const context *at, float sigma) {
    orr_rect rect = orr__box_to_rect(at->layer->box);
    orr_vec2 size = {rect.width, rect.height};
    float shrink = 1;
    while (sigma > WIDEST_BLUR && size.x + size.y > 2 && blur_pass(at, size, (orr_vec2){0, 0}, 0)) {
        size = orr_vec2_scale(size, 0.5f);
        shrink *= 2;
        sigma /= 2;
    }
    if (sigma > 0.2f) {
        blur_pass(at, size, (orr_vec2){1, 0}, orr__min(sigma, WIDEST_BLUR));
        blur_pass(at, size, (orr_vec2){0, 1}, orr__min(sigma, WIDEST_BLUR));
    }
    return shrink;
}

/// How a filtered layer is put down. If it goes into the node's own mask layer, that is blended.
static orr_blend filter_blend(const context *at) {
    bool masked = orr__mask_is_layer(at->effect, at->group->matrix);
    return masked ? ORR_BLEND_NORMAL : (orr_blend)at->group->layer_blend;
}

static void end_filter(const context *at) {
    orr__painter *painter = at->painter;
    const orr__layer *layer = at->layer;
    const orr_filter_desc *filter = &at->effect->filter;
    float zoom = zoom_of(at->group);
    float shrink = blur(at, filter->blur * zoom);

    orr__paint_on(painter, &layer->below);
    const orr__program *custom =
        orr__program_custom(&painter->programs, ORR_HANDLE(filter->shader));
    const orr__program *program =
        custom ? custom : orr__program_built_in(&painter->programs, ORR_PROGRAM_PLAIN);
    if (!program) return;
    orr__paint_with(painter, program, &layer->texture, filter_blend(at));
    orr__box texels = texels_of(layer->box, layer->box, shrink);
    if (custom) {
        orr_rect whole = orr__box_to_rect(layer->whole);
        orr__paint_source(program, &layer->texture, texels_of(layer->whole, layer->box, shrink),
                          (orr__box){0, 0, texels.max_x, texels.min_y},
                          (orr_vec2){whole.width / zoom, whole.height / zoom});
    }
    orr__quad quad = orr__upright_quad(layer->box, texels, 0, ORR_WHITE);
    orr__paint_quad(painter, program, &quad);
}

void orr__layers_step(orr__layers *layers, orr__painter *painter, const orr__list *list,
                      const orr__step *step) {
    orr_scene *scene = painter->pages.scene;
    uint32_t slot = list->groups.links.items[step->group].slot;
    orr__layer *layer =
        &layers->stack.items[orr__step_begins(step) ? layers->depth++ : --layers->depth];
    context at = {layers,
                  painter,
                  scene,
                  list,
                  slot,
                  orr__branch_at(scene, slot)->effect,
                  &list->groups.groups.items[step->group],
                  layer};
    if (orr__step_begins(step)) {
        layer->below = painter->surface;
        layer->box = ORR_EMPTY_BOX;
    }
    if (step->type == ORR_BEGIN_MASK) {
        begin_mask(&at);
    } else if (step->type == ORR_BEGIN_FILTER) {
        begin_filter(&at, step);
    } else if (orr__box_is_empty(layer->box)) {
        orr__paint_on(painter, &layer->below);
    } else if (step->type == ORR_END_MASK) {
        end_mask(&at);
    } else {
        end_filter(&at);
    }
}

void orr__layers_destroy(orr__layers *layers) {
    for (uint32_t i = 0; i < layers->stack.count; i++)
        orr__texture_destroy(&layers->stack.items[i].texture);
    orr__texture_destroy(&layers->spare);
    orr__free(layers->stack.items);
}
