#include <orrery/sprite.h>

#include "scene/content.h"
#include "scene/edit.h"

void orr__node_init_anchor(orr_scene *scene, uint32_t slot, orr_anchor anchor, orr_vec2 otherwise) {
    orr__look *look = &scene->look[slot];
    look->anchor = otherwise;
    if (anchor < ORR_ANCHOR_TOP_LEFT || anchor > ORR_ANCHOR_BOTTOM_RIGHT) return;
    int row = (int)(anchor - ORR_ANCHOR_TOP_LEFT) / 3;
    int column = (int)(anchor - ORR_ANCHOR_TOP_LEFT) % 3;
    look->anchor = (orr_vec2){(float)column / 2, (float)row / 2};
    look->flags |= ORR_FLAG_OWN_ANCHOR;
}

/// Shows an image that has just been held for the node.
static void show(orr_scene *scene, uint32_t slot, uint32_t image) {
    orr__look *look = &scene->look[slot];
    look->image = image;
    if (!(look->flags & ORR_FLAG_OWN_ANCHOR)) look->anchor = scene->images.slots.items[image].pivot;
    orr__node_reshaped(scene, slot);
}

void orr__sprite_show(orr_scene *scene, uint32_t slot, uint32_t image) {
    orr__look *look = &scene->look[slot];
    uint32_t former = look->image;
    if (image == former) return;
    orr__image *now = &scene->images.slots.items[image];
    const orr__image *was = &scene->images.slots.items[former];
    now->holds++;
    // The frames of a clip mostly share one rectangle, and then the sprite's extent stays.
    bool same_anchor = (look->flags & ORR_FLAG_OWN_ANCHOR) ||
                       (now->pivot.x == look->anchor.x && now->pivot.y == look->anchor.y);
    if (same_anchor && now->source_width == was->source_width &&
        now->source_height == was->source_height && now->pixel == was->pixel) {
        look->image = image;
        orr__journal_write(&scene->restyled, slot);
    } else {
        show(scene, slot, image);
    }
    orr__image_drop(scene, former);
}

void orr__sprites_follow_pivots(orr_scene *scene) {
    for (uint32_t slot = ORR_ROOT_SLOT; slot < scene->slot_count; slot++) {
        if (scene->look[slot].image) show(scene, slot, scene->look[slot].image);
    }
}

orr_node orr_sprite_create(orr_node parent, const orr_sprite_desc *desc) {
    static const orr_sprite_desc defaults;
    if (!desc) desc = &defaults;
    if (!ORR_CHECK_RANGE(desc->anchor, ORR_ANCHOR_DEFAULT, ORR_ANCHOR_BOTTOM_RIGHT)) {
        return (orr_node){0};
    }
    orr__ref ref = orr__node_create(parent, &desc->node, __func__);
    if (!ref.scene) return (orr_node){0};
    orr__node_init_anchor(ref.scene, ref.slot, desc->anchor, (orr_vec2){0, 0});
    show(ref.scene, ref.slot, orr__image_hold(ref.scene, desc->image, __func__));
    orr__node_reclassify(ref.scene, ref.slot);
    return orr__node_handle(ref.scene, ref.slot);
}

orr__ref orr__sprite_resolve(orr_node node, const char *caller) {
    orr__ref ref = orr__node_resolve(node, caller);
    if (!ref.scene || ref.scene->look[ref.slot].image) return ref;
    orr_error_report("%s: the node is not a sprite", caller);
    return (orr__ref){0};
}

orr_image orr_sprite_image(orr_node sprite) {
    orr__ref ref = orr__sprite_resolve(sprite, __func__);
    if (!ref.scene) return (orr_image){0};
    return orr__image_handle(ref.scene, ref.scene->look[ref.slot].image);
}

void orr_sprite_set_image(orr_node sprite, orr_image image) {
    orr__ref ref = orr__sprite_resolve(sprite, __func__);
    if (!ref.scene) return;
    uint32_t former = ref.scene->look[ref.slot].image;
    uint32_t held = orr__image_hold(ref.scene, image, __func__);
    if (held != former) show(ref.scene, ref.slot, held);
    orr__image_drop(ref.scene, former);
}

orr_vec2 orr_node_anchor(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->look[ref.slot].anchor : (orr_vec2){0, 0};
}

void orr_node_set_anchor(orr_node node, orr_vec2 anchor) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(anchor)) return;
    orr__look *look = &ref.scene->look[ref.slot];
    const orr__content_type *type = orr__branch_at(ref.scene, ref.slot)->content_type;
    if (!look->image && !(type && type->anchored)) {
        orr_error_report("%s: the node has no rectangle to anchor; set its pivot", __func__);
        return;
    }
    look->anchor = anchor;
    look->flags |= ORR_FLAG_OWN_ANCHOR;
    orr__node_reshaped(ref.scene, ref.slot);
}
