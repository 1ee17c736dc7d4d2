#include <orrery/bounds.h>

#include "scene/content.h"
#include "scene/effect.h"
#include "scene/extent.h"
#include "scene/pose.h"
#include "scene/walk.h"

orr__box orr__node_box(orr_scene *scene, uint32_t slot) {
    if (scene->look[slot].image) return orr__sprite_box(scene, slot);
    const orr__branch *branch = orr__branch_at(scene, slot);
    if (!branch->content) return ORR_EMPTY_BOX;
    return branch->content_type->bounds(scene, slot, branch->content);
}

/// A level's matrix leads to the space of the answer, and its view is what masks leave of that.
typedef struct measurer {
    orr__visitor visitor;
    uint32_t top;
    orr__box box;
} measurer;

static void clip(orr__level *level, orr__affine matrix, orr__box box) {
    level->view = orr__box_intersection(level->view, orr__affine_box(matrix, box));
}

static bool enter(orr__visitor *visitor, const orr__level *parent, orr__level *level) {
    orr_scene *scene = visitor->scene;
    level->view = parent->view;
    level->matrix = parent->matrix;
    if (level->slot != ((measurer *)visitor)->top) {
        level->matrix = orr__affine_multiply(parent->matrix, orr__node_local(scene, level->slot));
    }
    const orr__effect *effect = orr__branch_at(scene, level->slot)->effect;
    if (!effect) return true;
    if (effect->has_mask_rect) clip(level, level->matrix, orr__box_of_rect(effect->mask_rect));
    orr__ref mask = orr__node_lookup(effect->mask_sprite);
    orr__affine to_level;
    if (mask.scene && orr__node_relative(scene, mask.slot, level->slot, &to_level)) {
        clip(level, orr__affine_multiply(level->matrix, to_level), orr__node_box(scene, mask.slot));
    }
    return true;
}

static void include(measurer *measure, const orr__level *level, orr__affine matrix, uint32_t slot) {
    orr__box box = orr__affine_box(matrix, orr__node_box(measure->visitor.scene, slot));
    box = orr__box_intersection(box, level->view);
    if (!orr__box_is_empty(box)) measure->box = orr__box_union(measure->box, box);
}

static void include_self(orr__visitor *visitor, orr__level *level) {
    include((measurer *)visitor, level, level->matrix, level->slot);
}

static void include_sprites(orr__visitor *visitor, orr__level *level, const uint32_t *slots,
                            uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        orr__affine local = orr__node_local(visitor->scene, slots[i]);
        include((measurer *)visitor, level, orr__affine_multiply(level->matrix, local), slots[i]);
    }
}

/// The bounds of a subtree, given the matrix from its top's own space.
static orr_rect bounds_in(orr__ref ref, orr__affine matrix) {
    measurer measure = {
        {ref.scene, .enter = enter, .self = include_self, .sprites = include_sprites},
        ref.slot,
        ORR_EMPTY_BOX};
    orr__walk(&measure.visitor, ref.slot, (orr__level){.matrix = matrix, .view = ORR_EVERYWHERE});
    return orr__box_to_rect(measure.box);
}

static bool shows(orr__ref ref) {
    return ref.scene && !(ref.scene->look[ref.slot].flags & ORR_FLAG_HIDDEN);
}

orr_rect orr_node_own_bounds(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? bounds_in(ref, ORR_AFFINE_IDENTITY) : (orr_rect){0};
}

orr_rect orr_node_local_bounds(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return shows(ref) ? bounds_in(ref, orr__node_local(ref.scene, ref.slot)) : (orr_rect){0};
}

orr_rect orr_node_world_bounds(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return shows(ref) ? bounds_in(ref, orr__node_space(ref.scene, ref.slot).matrix) : (orr_rect){0};
}

orr_rect orr_node_global_bounds(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return shows(ref) ? bounds_in(ref, orr__node_global(ref.scene, ref.slot)) : (orr_rect){0};
}

static orr_vec2 unscaled_size(orr__ref ref) {
    orr__box own = orr__node_box(ref.scene, ref.slot);
    orr_rect rect =
        orr__box_is_empty(own) ? bounds_in(ref, ORR_AFFINE_IDENTITY) : orr__box_to_rect(own);
    return (orr_vec2){rect.width, rect.height};
}

orr_vec2 orr_node_size(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene) return (orr_vec2){0, 0};
    orr_vec2 size = unscaled_size(ref);
    orr_vec2 scale = ref.scene->now.scale[ref.slot];
    return (orr_vec2){fabsf(size.x * scale.x), fabsf(size.y * scale.y)};
}

static float scale_for(float length, float unscaled, float old_scale) {
    float scale = unscaled != 0 ? length / unscaled : 1;
    return old_scale < 0 ? -scale : scale;
}

void orr_node_set_width(orr_node node, float width) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_FLOAT(width)) return;
    orr_vec2 scale = ref.scene->now.scale[ref.slot];
    orr_node_set_scale(node, (orr_vec2){scale_for(width, unscaled_size(ref).x, scale.x), scale.y});
}

void orr_node_set_height(orr_node node, float height) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_FLOAT(height)) return;
    orr_vec2 scale = ref.scene->now.scale[ref.slot];
    orr_node_set_scale(node, (orr_vec2){scale.x, scale_for(height, unscaled_size(ref).y, scale.y)});
}
