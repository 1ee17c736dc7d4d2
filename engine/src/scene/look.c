// Getting and setting tint, alpha, visibility, z and blend mode.
#include "core/color.h"
#include "scene/edit.h"
#include "scene/order.h"

static inline void recolored(orr__ref ref) {
    orr__journal_write(&ref.scene->restyled, ref.slot);
    if (ref.scene->tag[ref.slot] & ORR_TAG_BRANCH) orr__branch_touch(ref.scene, ref.slot);
}

static inline void set_tint(orr_node node, orr_color tint, const char *caller) {
    orr__ref ref = orr__node_resolve(node, caller);
    if (!ref.scene) return;
    ref.scene->look[ref.slot].tint = orr__color_pack(tint);
    recolored(ref);
}

static inline void set_alpha(orr_node node, float alpha, const char *caller) {
    orr__ref ref = orr__node_resolve(node, caller);
    if (!ref.scene || !orr__check_float(alpha, caller, "alpha")) return;
    ref.scene->look[ref.slot].alpha = orr__max(0, orr__min(alpha, 1));
    recolored(ref);
}

orr_color orr_node_tint(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? orr__color_unpack(ref.scene->look[ref.slot].tint) : (orr_color){0};
}

void orr_node_set_tint(orr_node node, orr_color tint) {
    set_tint(node, tint, __func__);
}

void orr_nodes_set_tints(const orr_node *nodes, const orr_color *tints, int count) {
    if (!orr__check_arrays(nodes, tints, count, __func__)) return;
    for (int i = 0; i < count; i++) set_tint(nodes[i], tints[i], __func__);
}

orr_color orr_node_global_tint(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene) return (orr_color){0};
    float product[4] = {1, 1, 1, 1};
    for (uint32_t slot = ref.slot; slot; slot = ref.scene->link[slot].parent) {
        uint32_t tint = ref.scene->look[slot].tint;
        for (int i = 0; i < 4; i++) product[i] *= (float)(tint >> 8 * i & 255) / 255;
    }
    return (orr_color){orr__to_byte(product[0]), orr__to_byte(product[1]), orr__to_byte(product[2]),
                       orr__to_byte(product[3]), true};
}

float orr_node_alpha(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->look[ref.slot].alpha : 0;
}

void orr_node_set_alpha(orr_node node, float alpha) {
    set_alpha(node, alpha, __func__);
}

void orr_nodes_set_alphas(const orr_node *nodes, const float *alphas, int count) {
    if (!orr__check_arrays(nodes, alphas, count, __func__)) return;
    for (int i = 0; i < count; i++) set_alpha(nodes[i], alphas[i], __func__);
}

float orr_node_global_alpha(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene) return 0;
    float alpha = 1;
    for (uint32_t slot = ref.slot; slot; slot = ref.scene->link[slot].parent) {
        alpha *= ref.scene->look[slot].alpha;
    }
    return alpha;
}

bool orr_node_visible(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene && !(ref.scene->look[ref.slot].flags & ORR_FLAG_HIDDEN);
}

void orr_node_set_visible(orr_node node, bool visible) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || visible == orr_node_visible(node)) return;
    ref.scene->look[ref.slot].flags ^= ORR_FLAG_HIDDEN;
    orr__node_reclassify(ref.scene, ref.slot);
    if (visible) orr__subtree_snap(ref.scene, ref.slot);
}

float orr_node_z(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->z[ref.slot] : 0;
}

void orr_node_set_z(orr_node node, float z) {
    orr__ref ref = ORR_RESOLVE(node);
    orr_scene *scene = ref.scene;
    if (!scene || !ORR_CHECK_FLOAT(z) || z == scene->z[ref.slot]) return;
    uint32_t parent = scene->link[ref.slot].parent;
    if (parent) {
        orr__branch *branch = orr__branch_at(scene, parent);
        branch->layered -= scene->z[ref.slot] != 0;
        branch->layered += z != 0;
        orr__order_changed(scene, ref.slot);
    }
    scene->z[ref.slot] = z;
}

orr_blend orr_node_blend(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return (orr_blend)(ref.scene ? ref.scene->look[ref.slot].flags & ORR_FLAG_BLEND : 0);
}

void orr_node_set_blend(orr_node node, orr_blend blend) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_RANGE(blend, ORR_BLEND_INHERIT, ORR_BLEND_SCREEN)) return;
    uint32_t *flags = &ref.scene->look[ref.slot].flags;
    *flags = (*flags & ~(uint32_t)ORR_FLAG_BLEND) | (uint32_t)blend;
    recolored(ref);
}
