#include "scene/handle.h"

#include "scene/store.h"

enum { GENERATION_STEP = 16 };

_Atomic(orr_scene *) orr__scenes[ORR_MAX_SCENES];

// Only the thread of the scene that holds a place touches its counter. Each has a cache line.
static struct { _Alignas(64) uint32_t latest; } generations[ORR_MAX_SCENES];

bool orr__scene_register(orr_scene *scene) {
    for (uint32_t id = 1; id < ORR_MAX_SCENES; id++) {
        orr_scene *none = NULL;
        scene->id = id;
        if (atomic_compare_exchange_strong(&orr__scenes[id], &none, scene)) return true;
    }
    scene->id = 0;
    return orr_error_report("orr_scene_create: %d scenes are alive already", ORR_MAX_SCENES - 1);
}

void orr__scene_unregister(orr_scene *scene) {
    atomic_store(&orr__scenes[scene->id], NULL);
}

uint32_t orr__next_generation(const orr_scene *scene) {
    uint32_t *latest = &generations[scene->id].latest;
    *latest += GENERATION_STEP;
    if (*latest == 0) *latest = GENERATION_STEP;
    return *latest;
}

void orr__report_handle(uint32_t index, const char *caller, const char *noun) {
    orr_error_report("%s: the %s is %s", caller, noun, index ? "dead" : "null");
}

orr__handle orr__resource_add(orr_scene *scene, const orr__resource_type *type, void *object) {
    orr__pool *pool = &scene->resources;
    if (!pool->free) {
        bool room = pool->entries.count < 1u << ORR_SLOT_BITS ||
                    orr_error_report("the scene has no room for another %s", type->noun);
        if (!room || !ORR_PUSH(pool->entries, (orr__pool_entry){0})) {
            type->destroy(scene, object);
            return (orr__handle){0};
        }
        pool->free = pool->entries.count;
    }
    uint32_t slot = pool->free - 1;
    orr__pool_entry *entry = &pool->entries.items[slot];
    pool->free = entry->next_free;
    *entry = (orr__pool_entry){type, object, orr__next_generation(scene), 0};
    return (orr__handle){orr__handle_index(scene->id, slot), entry->generation};
}

void *orr__resource_get(orr__handle handle, const orr__resource_type *type, const char *caller) {
    const orr_scene *scene = orr__handle_scene(handle.index);
    uint32_t slot = orr__handle_slot(handle.index);
    if (scene && slot < scene->resources.entries.count) {
        const orr__pool_entry *entry = &scene->resources.entries.items[slot];
        if (entry->type == type && entry->generation == handle.generation) return entry->object;
    }
    if (caller) orr__report_handle(handle.index, caller, type->noun);
    return NULL;
}

static void remove_entry(orr_scene *scene, uint32_t slot) {
    orr__pool *pool = &scene->resources;
    orr__pool_entry entry = pool->entries.items[slot];
    pool->entries.items[slot] = (orr__pool_entry){.next_free = pool->free};
    pool->free = slot + 1;
    entry.type->destroy(scene, entry.object);
}

void orr__resource_remove(orr__handle handle, const orr__resource_type *type, const char *caller) {
    if (!orr__resource_get(handle, type, caller)) return;
    remove_entry(orr__handle_scene(handle.index), orr__handle_slot(handle.index));
}

void orr__resources_destroy(orr_scene *scene) {
    for (uint32_t slot = 0; slot < scene->resources.entries.count; slot++) {
        if (scene->resources.entries.items[slot].type) remove_entry(scene, slot);
    }
    orr__free(scene->resources.entries.items);
    scene->resources = (orr__pool){0};
}
