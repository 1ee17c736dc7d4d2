#include <orrery/scene.h>

#include "core/hash.h"
#include "scene/edit.h"

#include <orrery/tree.h>

static bool populate(orr_scene *scene) {
    if (!orr__slots_init(scene) || !orr__images_init(scene)) return false;
    if (!orr__slot_take(scene) || !orr__children_reserve(scene, ORR_ROOT_SLOT)) return false;
    if (!orr__slot_take(scene)) return false;
    orr__child_link(scene, ORR_ROOT_SLOT, ORR_WORLD_SLOT);
    return orr__branch_require(scene, ORR_WORLD_SLOT) != NULL;
}

/// Destroys the subtrees that have no parent, apart from the root's and `spared`.
static void destroy_detached(orr_scene *scene, uint32_t spared) {
    for (uint32_t slot = ORR_WORLD_SLOT + 1; slot < scene->slot_count; slot++) {
        bool detached = !(scene->tag[slot] & ORR_TAG_FREE) && !scene->link[slot].parent;
        if (detached && slot != spared) orr__subtree_destroy(scene, slot);
    }
}

static void free_scene(orr_scene *scene) {
    scene->callback_depth = 1; // so that no callback frees it again
    if (scene->slot_count > ORR_ROOT_SLOT) orr__subtree_destroy(scene, ORR_ROOT_SLOT);
    while (scene->node_count > 0) destroy_detached(scene, ORR_NO_SLOT);
    for (int id = ORR_SYSTEM_COUNT; id-- > 0;) {
        orr__system system = scene->systems[id];
        if (system.type && system.type->destroy) system.type->destroy(scene, system.state);
        orr__free(system.state);
        scene->systems[id] = (orr__system){0};
    }
    orr__resources_destroy(scene);
    orr__images_destroy(scene);
    orr__kinds_destroy(scene);
    orr__slots_destroy(scene);
    orr__free(scene->snaps.items);
    orr__free(scene->sort_scratch.items);
    orr__free(scene->levels.items);
    orr__free(scene->candidates.items);
    orr__scene_unregister(scene);
    orr__free(scene);
}

orr_scene *orr_scene_create(const orr_scene_desc *desc) {
    static const orr_scene_desc defaults;
    if (!desc) desc = &defaults;
    if (!ORR_CHECK_AMOUNT(desc->view_size.x) || !ORR_CHECK_AMOUNT(desc->view_size.y)) return NULL;
    orr_scene *scene = orr__alloc(1, sizeof *scene);
    if (!scene) return NULL;
    scene->random.state = desc->seed;
    scene->view_size.x = desc->view_size.x > 0 ? desc->view_size.x : 1280;
    scene->view_size.y = desc->view_size.y > 0 ? desc->view_size.y : 720;
    scene->space_epoch = scene->pace_epoch = 1;
    if (orr__scene_register(scene) && populate(scene)) return scene;
    free_scene(scene);
    return NULL;
}

void orr_scene_destroy(orr_scene *scene) {
    if (!scene) return;
    if (scene->app) {
        orr_error_report("%s: the scene belongs to an app; see orr_app_destroy", __func__);
        return;
    }
    orr__scene_enter(scene);
    scene->doomed = true;
    orr__scene_leave(scene);
}

void orr__scene_enter(orr_scene *scene) {
    scene->callback_depth++;
}

bool orr__scene_leave(orr_scene *scene) {
    if (--scene->callback_depth > 0) return true;
    orr__data_sweep(scene);
    if (!scene->doomed) return true;
    free_scene(scene);
    return false;
}

void orr__scene_begin_tick(orr_scene *scene) {
    orr__scene_enter(scene);
    orr__poses_begin_tick(scene);
    scene->tick++;
    scene->in_tick = true;
}

void orr__scene_finish_tick(orr_scene *scene, float dt) {
    orr__kinds_tick(scene, dt);
    for (int id = 0; id < ORR_SYSTEM_COUNT; id++) {
        orr__system system = scene->systems[id];
        if (system.type && system.type->step) system.type->step(scene, system.state, dt);
    }
    orr__poses_finish_tick(scene);
    scene->in_tick = false;
    orr__scene_leave(scene);
}

void orr_scene_step(orr_scene *scene, float dt) {
    if (!ORR_CHECK_POINTER(scene) || !ORR_CHECK_AMOUNT(dt)) return;
    if (scene->in_tick || scene->dying) {
        orr_error_report("%s: %s", __func__,
                         scene->in_tick ? "a tick is running" : "a node is being destroyed");
        return;
    }
    orr__scene_begin_tick(scene);
    orr__scene_finish_tick(scene, dt);
}

void orr_scene_clear(orr_scene *scene) {
    if (!ORR_CHECK_POINTER(scene) || !orr_node_alive(orr_scene_root(scene))) return;
    orr__scene_enter(scene);
    destroy_detached(scene, scene->overlay);
    for (uint32_t slot = ORR_WORLD_SLOT; slot >= ORR_ROOT_SLOT; slot--) {
        orr_node_destroy_children(orr__node_handle(scene, slot));
        orr_node_set_sort_by_y(orr__node_handle(scene, slot), false);
        orr__node_reset(scene, slot);
    }
    orr__scene_leave(scene);
}

void *orr__scene_system(orr_scene *scene, const orr__system_type *type) {
    orr__system *system = &scene->systems[type->id];
    if (!system->state) system->state = orr__alloc(1, type->size);
    if (system->state) system->type = type;
    return system->state;
}

orr_node orr__scene_overlay(orr_scene *scene) {
    if (!scene->overlay) scene->overlay = orr__slot_take(scene);
    return orr__node_handle(scene, scene->overlay);
}

orr_node orr_scene_root(const orr_scene *scene) {
    return orr__node_handle(scene, ORR_CHECK_POINTER(scene) ? ORR_ROOT_SLOT : ORR_NO_SLOT);
}

orr_node orr_scene_world(const orr_scene *scene) {
    return orr__node_handle(scene, ORR_CHECK_POINTER(scene) ? ORR_WORLD_SLOT : ORR_NO_SLOT);
}

int orr_scene_node_count(const orr_scene *scene) {
    if (!ORR_CHECK_POINTER(scene)) return 0;
    uint32_t count = scene->node_count;
    uint32_t top = scene->tag[scene->overlay] & ORR_TAG_FREE ? ORR_NO_SLOT : scene->overlay;
    for (uint32_t slot = top; slot; slot = orr__node_next(scene, top, slot, true)) count--;
    return (int)count;
}

orr_random *orr_scene_random(orr_scene *scene) {
    return ORR_CHECK_POINTER(scene) ? &scene->random : NULL;
}

orr_vec2 orr_scene_view_size(const orr_scene *scene) {
    return ORR_CHECK_POINTER(scene) ? scene->view_size : (orr_vec2){0, 0};
}

/// Slots and handles are left out: drawing and debugging may shift them without changing the game.
static uint64_t hash_node(const orr_scene *scene, uint32_t slot, uint64_t hash) {
    const orr__look *look = &scene->look[slot];
    const orr__branch *branch = orr__branch_at(scene, slot);
    struct {
        orr_vec2 position, scale, skew, pivot;
        float rotation, z, alpha;
        uint32_t tint, flags, children;
    } state = {scene->now.position[slot],
               scene->now.scale[slot],
               branch->skew,
               look->pivot,
               scene->now.rotation[slot],
               scene->z[slot],
               look->alpha,
               look->tint,
               look->flags & (ORR_FLAG_BLEND | ORR_FLAG_HIDDEN),
               orr__child_count(branch)};
    return orr__hash(hash, &state, sizeof state);
}

uint64_t orr_scene_hash(const orr_scene *scene) {
    if (!ORR_CHECK_POINTER(scene)) return 0;
    uint64_t hash = scene->random.state;
    uint32_t top = ORR_ROOT_SLOT;
    for (uint32_t slot = top; slot; slot = orr__node_next(scene, top, slot, true)) {
        hash = hash_node(scene, slot, hash);
    }
    return hash;
}
