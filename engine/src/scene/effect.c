#include "scene/effect.h"

#include "scene/content.h"
#include "scene/edit.h"

static void changed(orr__ref ref) {
    orr__node_rearranged(ref.scene, ref.slot);
    orr__branch_touch(ref.scene, ref.slot);
    orr__node_reshaped(ref.scene, ref.slot);
}

static void clear_mask(orr__effect *effect) {
    orr__ref sprite = orr__node_lookup(effect->mask_sprite);
    orr__effect *of_sprite =
        sprite.scene ? orr__branch_at(sprite.scene, sprite.slot)->effect : NULL;
    if (of_sprite && --of_sprite->masks == 0) orr__node_rearranged(sprite.scene, sprite.slot);
    effect->mask_sprite = (orr_node){0};
    effect->has_mask_rect = false;
}

static void destroy_effect(orr_node node, void *data) {
    orr__ref ref = {orr__handle_scene(node.index), orr__handle_slot(node.index)};
    clear_mask(data);
    orr__branch_at(ref.scene, ref.slot)->effect = NULL;
    orr__node_rearranged(ref.scene, ref.slot);
}

static const orr_kind EFFECT = {"effect", sizeof(orr__effect), NULL, destroy_effect};

static orr__effect *require_effect(orr__ref ref) {
    orr__branch *branch = orr__branch_require(ref.scene, ref.slot);
    if (branch && !branch->effect) {
        branch->effect = orr_node_add_data(orr__node_handle(ref.scene, ref.slot), &EFFECT, NULL);
    }
    return branch ? branch->effect : NULL;
}

void orr_node_set_mask_rect(orr_node node, orr_rect rect) {
    orr__ref ref = ORR_RESOLVE(node);
    orr__effect *effect = ref.scene && ORR_CHECK_RECT(rect) ? require_effect(ref) : NULL;
    if (!effect) return;
    if (!effect->has_mask_rect) changed(ref);
    clear_mask(effect);
    effect->has_mask_rect = true;
    effect->mask_rect =
        (orr_rect){rect.x, rect.y, orr__max(rect.width, 0), orr__max(rect.height, 0)};
}

void orr_node_set_mask_sprite(orr_node node, orr_node sprite) {
    orr__ref ref = ORR_RESOLVE(node);
    orr__ref mask = orr__sprite_resolve(sprite, __func__);
    if (!ref.scene || !mask.scene) return;
    if (mask.scene != ref.scene || mask.slot == ref.slot) {
        orr_error_report("%s: the mask must be another node of the same scene", __func__);
        return;
    }
    orr__effect *effect = require_effect(ref);
    orr__effect *of_sprite = effect ? require_effect(mask) : NULL;
    if (!of_sprite) return;
    clear_mask(effect);
    effect->mask_sprite = sprite;
    if (of_sprite->masks++ == 0) orr__node_rearranged(mask.scene, mask.slot);
    changed(ref);
}

void orr_node_clear_mask(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    orr__effect *effect = ref.scene ? orr__branch_at(ref.scene, ref.slot)->effect : NULL;
    if (!effect) return;
    clear_mask(effect);
    changed(ref);
}

static bool check_shader(orr__ref ref, orr_shader shader, const char *caller) {
    if (ORR_IS_NULL(shader)) return true;
    if (!orr__shader_get(ORR_HANDLE(shader), caller)) return false;
    return orr__handle_scene(shader.index) == ref.scene ||
           orr_error_report("%s: the shader belongs to another app", caller);
}

void orr_node_set_filter(orr_node node, const orr_filter_desc *desc) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || (!desc && !orr__branch_at(ref.scene, ref.slot)->effect)) return;
    orr_filter_desc filter = desc ? *desc : (orr_filter_desc){0};
    if (!ORR_CHECK_AMOUNT(filter.blur) || !ORR_CHECK_AMOUNT(filter.padding) ||
        !check_shader(ref, filter.shader, __func__)) {
        return;
    }
    orr__effect *effect = require_effect(ref);
    if (!effect) return;
    if (effect->has_filter != (desc != NULL) || !ORR_SAME(effect->filter.shader, filter.shader)) {
        changed(ref);
    }
    effect->has_filter = desc != NULL;
    effect->filter = filter;
}

void orr_sprite_set_shader(orr_node sprite, orr_shader shader) {
    orr__ref ref = orr__sprite_resolve(sprite, __func__);
    if (!ref.scene || !check_shader(ref, shader, __func__)) return;
    orr__effect *effect = require_effect(ref);
    if (effect) effect->shader = shader;
    changed(ref);
}
