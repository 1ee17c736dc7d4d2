#include "scene/pick.h"

#include "scene/content.h"
#include "scene/effect.h"
#include "scene/pose.h"
#include "scene/walk.h"

#include <orrery/bounds.h>

/// A level's matrix leads from the screen to its own space.
typedef struct picker {
    orr__visitor visitor;
    orr_vec2 point;
    orr__pick_fn *accept;
    void *user;
    uint32_t found;
} picker;

static bool box_contains(orr__box box, orr_vec2 point) {
    return point.x >= box.min_x && point.x < box.max_x && point.y >= box.min_y &&
           point.y < box.max_y;
}

/// Whether a sprite has any alpha at a point of the screen.
static bool sprite_covers(orr_scene *scene, uint32_t slot, orr_vec2 global_point) {
    orr__affine inverse;
    if (!orr__affine_invert(orr__node_global(scene, slot), &inverse)) return false;
    const orr__image *image = &scene->images.slots.items[scene->look[slot].image];
    orr__box box = orr__sprite_box(scene, slot);
    orr_vec2 point = orr__affine_apply(inverse, global_point);
    orr_vec2 pixel = {(point.x - box.min_x) / image->pixel - (float)image->trim_x,
                      (point.y - box.min_y) / image->pixel - (float)image->trim_y};
    orr__box area = {0, 0, (float)image->area.width, (float)image->area.height};
    return box_contains(area, pixel) && orr__image_texel(image, (int)pixel.x, (int)pixel.y)[3] > 0;
}

/// Extends a matrix from the screen by one more node; false if that node is flat.
static bool step_down(const orr_scene *scene, uint32_t slot, orr__affine to_parent,
                      orr__affine *to_own) {
    bool exists = orr__affine_invert(orr__node_local(scene, slot), to_own);
    *to_own = orr__affine_multiply(*to_own, to_parent);
    return exists;
}

static bool enter(orr__visitor *visitor, const orr__level *parent, orr__level *level) {
    orr_scene *scene = visitor->scene;
    const picker *pick = (const picker *)visitor;
    if (!step_down(scene, level->slot, parent->matrix, &level->matrix)) return false;
    orr_vec2 point = orr__affine_apply(level->matrix, pick->point);
    level->view = orr__box_include(ORR_EMPTY_BOX, point);

    const orr__effect *effect = orr__branch_at(scene, level->slot)->effect;
    if (!effect) return true;
    if (effect->has_mask_rect && !orr_rect_contains(effect->mask_rect, point)) return false;
    orr__ref mask = orr__node_lookup(effect->mask_sprite);
    return !mask.scene || sprite_covers(scene, mask.slot, pick->point);
}

static bool try_node(picker *pick, uint32_t slot, orr__affine to_own) {
    orr_scene *scene = pick->visitor.scene;
    const orr__branch *branch = orr__branch_at(scene, slot);
    const orr__content_type *type = branch->content_type;
    orr_vec2 point = orr__affine_apply(to_own, pick->point);
    bool hit = box_contains(orr__node_box(scene, slot), point) &&
               (!type || !type->contains || type->contains(branch->content, point)) &&
               (!pick->accept || pick->accept(scene, slot, pick->user));
    if (hit) pick->found = slot;
    return hit;
}

static void try_self(orr__visitor *visitor, orr__level *level) {
    try_node((picker *)visitor, level->slot, level->matrix);
}

static void try_sprites(orr__visitor *visitor, orr__level *level, const uint32_t *slots,
                        uint32_t count) {
    while (count-- > 0) {
        orr__affine to_own;
        if (!step_down(visitor->scene, slots[count], level->matrix, &to_own)) continue;
        if (try_node((picker *)visitor, slots[count], to_own)) return;
    }
}

uint32_t orr__pick(orr_scene *scene, uint32_t top, orr_vec2 global_point, orr__pick_fn *accept,
                   void *user) {
    orr__level outer = {.matrix = ORR_AFFINE_IDENTITY};
    uint32_t parent = scene->link[top].parent;
    if (scene->look[top].flags & ORR_FLAG_HIDDEN) return ORR_NO_SLOT;
    if (parent && !orr__affine_invert(orr__node_global(scene, parent), &outer.matrix)) {
        return ORR_NO_SLOT;
    }
    picker pick = {{scene, .cull = true, .enter = enter, .self = try_self, .sprites = try_sprites},
                   global_point,
                   accept,
                   user,
                   ORR_NO_SLOT};
    orr__walk(&pick.visitor, top, outer);
    return pick.found;
}

orr_node orr_node_pick(orr_node node, orr_vec2 global_point) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(global_point)) return (orr_node){0};
    return orr__node_handle(ref.scene, orr__pick(ref.scene, ref.slot, global_point, NULL, NULL));
}
