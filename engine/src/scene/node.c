// The life of a node, its name and its time scale.
#include "core/color.h"
#include "core/kernel.h"
#include "scene/edit.h"

static bool check_desc(const orr_node_desc *desc, const char *caller) {
    return orr__check_vec2(desc->position, caller, "position") &&
           orr__check_float(desc->rotation, caller, "rotation") &&
           orr__check_vec2(desc->scale, caller, "scale") &&
           orr__check_vec2(desc->skew, caller, "skew") &&
           orr__check_vec2(desc->pivot, caller, "pivot") &&
           orr__check_float(desc->transparency, caller, "transparency") &&
           orr__check_float(desc->z, caller, "z") &&
           orr__check_range((int)desc->blend, ORR_BLEND_INHERIT, ORR_BLEND_SCREEN, caller, "blend");
}

static void destroy_name(orr_node node, void *data) {
    (void)node;
    orr__free(*(char **)data);
}

static const orr_kind NAME = {"name", sizeof(char *), NULL, destroy_name};

static bool set_name(orr_node node, const char *name) {
    char *copy = orr__copy_string(name);
    if (!copy) return false;
    char **held = orr_node_data(node, &NAME);
    if (!held) held = orr_node_add_data(node, &NAME, NULL);
    orr__free(held ? *held : copy);
    if (held) *held = copy;
    return held != NULL;
}

/// Fills a slot that has just been taken.
static bool describe(orr_scene *scene, uint32_t slot, const orr_node_desc *desc) {
    bool unscaled = desc->scale.x == 0 && desc->scale.y == 0 && !desc->zero_scale;
    scene->now.position[slot] = desc->position;
    scene->now.rotation[slot] = desc->rotation;
    scene->now.scale[slot] = unscaled ? (orr_vec2){1, 1} : desc->scale;
    scene->z[slot] = desc->z;
    scene->look[slot] = (orr__look){
        .pivot = desc->pivot,
        .tint = orr__color_or(desc->tint, ORR_WHITE),
        .alpha = orr__max(0, orr__min(1 - desc->transparency, 1)),
        .flags = (uint32_t)desc->blend | (desc->hidden ? ORR_FLAG_HIDDEN : 0u),
    };
    if (desc->skew.x != 0 || desc->skew.y != 0) {
        orr__branch *branch = orr__branch_require(scene, slot);
        if (!branch) return false;
        branch->skew = desc->skew;
        branch->skewed = true;
    }
    orr__node_snap(scene, slot);
    return !desc->name || set_name(orr__node_handle(scene, slot), desc->name);
}

orr__ref orr__node_create(orr_node parent, const orr_node_desc *desc, const char *caller) {
    static const orr_node_desc defaults;
    if (!desc) desc = &defaults;
    orr__ref above = orr__node_resolve(parent, caller);
    orr_scene *scene = above.scene;
    if (!scene || !check_desc(desc, caller) || !orr__children_reserve(scene, above.slot)) {
        return (orr__ref){0};
    }
    uint32_t slot = orr__slot_take(scene);
    if (!slot) return (orr__ref){0};
    if (!describe(scene, slot, desc)) {
        orr__subtree_destroy(scene, slot);
        return (orr__ref){0};
    }
    orr__child_link(scene, above.slot, slot);
    return (orr__ref){scene, slot};
}

orr_node orr_container_create(orr_node parent, const orr_node_desc *desc) {
    orr__ref ref = orr__node_create(parent, desc, __func__);
    return orr__node_handle(ref.scene, ref.slot);
}

void orr__node_reset(orr_scene *scene, uint32_t slot) {
    orr_node node = orr__node_handle(scene, slot);
    orr__data_destroy(scene, slot);
    orr_node_teleport(node, (orr_vec2){0, 0});
    orr_node_set_rotation(node, 0);
    orr_node_set_scale(node, (orr_vec2){1, 1});
    orr_node_set_skew(node, (orr_vec2){0, 0});
    orr_node_set_pivot(node, (orr_vec2){0, 0});
    orr_node_set_tint(node, orr__color_unpack(ORR_WHITE));
    orr_node_set_alpha(node, 1);
    orr_node_set_visible(node, true);
    orr_node_set_z(node, 0);
    orr_node_set_blend(node, ORR_BLEND_INHERIT);
    orr_node_set_time_scale(node, 1);
}

/// Starts to fetch what destroying a node reads, so that it waits for memory once, not many times.
ORR_INLINE void prefetch(const orr_scene *scene, uint32_t slot) {
    ORR_PREFETCH(&scene->link[slot]);
    ORR_PREFETCH(&scene->look[slot]);
    ORR_PREFETCH(&scene->z[slot]);
    ORR_PREFETCH(&scene->visit[slot]);
    ORR_PREFETCH(&scene->cull_place[slot]);
    ORR_PREFETCH(&scene->branch_of[slot]);
    ORR_PREFETCH(&scene->data[slot]);
}

void orr__subtree_destroy(orr_scene *scene, uint32_t top) {
    prefetch(scene, top);
    orr__child_unlink(scene, top);
    if (scene->branch_of[top]) scene->space_epoch++;

    // All die before any callback runs, so no callback can change the subtree under this walk.
    for (uint32_t slot = top; slot; slot = orr__node_next(scene, top, slot, true)) {
        scene->tag[slot] = (scene->tag[slot] & ~(uint32_t)ORR_TAG_WATCHES) | ORR_TAG_FREE;
        scene->node_count--;
    }
    scene->dying++;
    for (uint32_t slot = top; slot; slot = orr__node_next(scene, top, slot, true)) {
        if (scene->data[slot]) orr__data_destroy(scene, slot);
    }
    scene->dying--;

    // Frees each node after its children, taking those from the back of its list.
    for (uint32_t slot = top; slot;) {
        orr__indices *children = &orr__branch_at(scene, slot)->children;
        if (children->count) {
            uint32_t child = children->items[--children->count];
            if (child) slot = child;
        } else {
            uint32_t parent = scene->link[slot].parent;
            orr__slot_free(scene, slot);
            slot = parent;
        }
    }
}

void orr_node_destroy(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene) return;
    if (ref.slot <= ORR_WORLD_SLOT) {
        orr_error_report("%s: the root and the world container last as long as their scene; "
                         "see orr_scene_clear",
                         __func__);
        return;
    }
    orr__scene_enter(ref.scene);
    orr__subtree_destroy(ref.scene, ref.slot);
    orr__scene_leave(ref.scene);
}

bool orr_node_alive(orr_node node) {
    return orr__node_lookup(node).scene != NULL;
}

orr_scene *orr_node_scene(orr_node node) {
    return ORR_RESOLVE(node).scene;
}

const char *orr_node_name(orr_node node) {
    char **name = ORR_RESOLVE(node).scene ? orr_node_data(node, &NAME) : NULL;
    return name ? *name : "";
}

void orr_node_set_name(orr_node node, const char *name) {
    if (!ORR_RESOLVE(node).scene) return;
    if (name) {
        set_name(node, name);
    } else {
        orr_node_remove_data(node, &NAME);
    }
}

float orr_node_time_scale(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? orr__branch_at(ref.scene, ref.slot)->time_scale : 0;
}

void orr_node_set_time_scale(orr_node node, float scale) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_AMOUNT(scale) || scale == orr_node_time_scale(node)) return;
    orr__branch *branch = orr__branch_require(ref.scene, ref.slot);
    if (!branch) return;
    branch->time_scale = scale;
    ref.scene->pace_epoch++;
}
