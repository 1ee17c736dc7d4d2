// Handles. An index is a scene's place in the table of live scenes and a slot in that scene. All
// generations of one place come from one counter, which outlives its scenes. A dead handle could
// revive only if its slot were taken again exactly a multiple of 2^28 creations later.
#ifndef ORR_SCENE_HANDLE_H
#define ORR_SCENE_HANDLE_H

#include "core/memory.h"

#include <stdatomic.h>

enum { ORR_SLOT_BITS = 24, ORR_MAX_SCENES = 256 };

/// Place 0 stays empty, for null handles.
extern _Atomic(orr_scene *) orr__scenes[ORR_MAX_SCENES];

static inline orr_scene *orr__handle_scene(uint32_t index) {
    return atomic_load_explicit(&orr__scenes[index >> ORR_SLOT_BITS], memory_order_relaxed);
}

static inline uint32_t orr__handle_slot(uint32_t index) {
    return index & ((1u << ORR_SLOT_BITS) - 1);
}

static inline uint32_t orr__handle_index(uint32_t scene_id, uint32_t slot) {
    return scene_id << ORR_SLOT_BITS | slot;
}

/// Gives the scene its `id`.
bool orr__scene_register(orr_scene *scene);
void orr__scene_unregister(orr_scene *scene);

/// A new generation: never zero, and with its low four bits clear.
uint32_t orr__next_generation(const orr_scene *scene);

/// Reports that a handle to a `noun` is null or dead.
void orr__report_handle(uint32_t index, const char *caller, const char *noun);

/// A type of object that a scene owns and a handle names. Its address is its identity.
typedef struct orr__resource_type {
    const char *noun;
    /// Frees the object, on removal or with the scene. It may remove other resources and release
    /// images; at the scene's end those may be gone already.
    void (*destroy)(orr_scene *scene, void *object);
} orr__resource_type;

typedef struct orr__pool_entry {
    const orr__resource_type *type; ///< NULL while free.
    void *object;
    uint32_t generation, next_free;
} orr__pool_entry;

typedef struct orr__pool {
    ORR_ARRAY(orr__pool_entry) entries;
    uint32_t free; ///< One more than the first free entry.
} orr__pool;

/// The fields of any public handle.
typedef struct orr__handle {
    uint32_t index, generation;
} orr__handle;

#define ORR_HANDLE(typed) ((orr__handle){(typed).index, (typed).generation})

/// Hands an object to the scene. On failure it destroys the object and gives null.
orr__handle orr__resource_add(orr_scene *scene, const orr__resource_type *type, void *object);

/// The object behind a handle, or NULL, which is reported unless `caller` is NULL.
void *orr__resource_get(orr__handle handle, const orr__resource_type *type, const char *caller);

/// Kills the handle and destroys the object; a bad handle is treated as by `orr__resource_get`.
void orr__resource_remove(orr__handle handle, const orr__resource_type *type, const char *caller);

void orr__resources_destroy(orr_scene *scene);

#endif
