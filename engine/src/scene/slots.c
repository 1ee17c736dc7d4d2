// Taking and freeing slots and branch records.
#include "core/color.h"
#include "scene/cull_index.h"
#include "scene/edit.h"
#include "scene/order.h"

#include <string.h>

// A capacity is a multiple of this, so that marks can be read eight at a time.
enum { GRAIN = 8 * ORR_BLOCK };

static const orr__branch BLANK_BRANCH = {.time_scale = 1, .space.matrix = {1, 0, 0, 1, 0, 0}};

/// One of the parallel arrays: where its pointer is, and how many bytes `GRAIN` slots take.
typedef struct column {
    void *pointer;
    size_t grain_size;
    bool zeroed;
} column;

enum { ARRAY_COUNT = 17 + ORR_COLUMN_COUNT };

static void list_arrays(orr_scene *scene, column arrays[ARRAY_COUNT]) {
#define PER_SLOT(field)                                                                            \
    { &scene->field, GRAIN * sizeof *scene->field, false }
    const column fixed[] = {
        PER_SLOT(tag),
        PER_SLOT(now.position),
        PER_SLOT(now.rotation),
        PER_SLOT(now.scale),
        PER_SLOT(before.position),
        PER_SLOT(before.rotation),
        PER_SLOT(before.scale),
        PER_SLOT(look),
        PER_SLOT(link),
        PER_SLOT(z),
        PER_SLOT(visit),
        PER_SLOT(changed_tick),
        PER_SLOT(radius),
        PER_SLOT(cull_place),
        PER_SLOT(branch_of),
        PER_SLOT(data),
        {&scene->slot_scratch, GRAIN / 8, true},
    };
#undef PER_SLOT
    _Static_assert(ORR_COUNT_OF(fixed) + ORR_COLUMN_COUNT == ARRAY_COUNT, "every array is listed");
    memcpy(arrays, fixed, sizeof fixed);
    for (size_t i = 0; i < ORR_COLUMN_COUNT; i++) {
        arrays[ORR_COUNT_OF(fixed) + i] = (column){&scene->marks[i], GRAIN / ORR_BLOCK, true};
    }
}

static bool grow_slots(orr_scene *scene) {
    // An eighth at a time, so that a large scene holds little that it does not use.
    size_t old_grains = scene->slot_capacity / GRAIN;
    size_t grains = old_grains + ORR_MAX(old_grains / 8, 8);
    column arrays[ARRAY_COUNT];
    list_arrays(scene, arrays);
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        size_t size = arrays[i].grain_size;
        char *block;
        memcpy(&block, arrays[i].pointer, sizeof block);
        block = orr__realloc(block, grains, size);
        if (!block) return false;
        memcpy(arrays[i].pointer, &block, sizeof block);
        if (arrays[i].zeroed) memset(block + old_grains * size, 0, (grains - old_grains) * size);
    }
    // Past this many changes, a reader may as well start afresh.
    uint32_t many = (uint32_t)(grains * GRAIN / 8);
    if (!orr__journal_reserve(&scene->born, many) ||
        !orr__journal_reserve(&scene->restyled, many) ||
        !orr__journal_reserve(&scene->rearranged, many))
        return false;
    if (!orr__vacancies_reserve(&scene->free_slots, (uint32_t)(grains * GRAIN))) return false;
    scene->slot_capacity = (uint32_t)(grains * GRAIN);
    return true;
}

static void clear_slot(orr_scene *scene, uint32_t slot) {
    scene->now.position[slot] = scene->before.position[slot] = (orr_vec2){0, 0};
    scene->now.rotation[slot] = scene->before.rotation[slot] = 0;
    scene->now.scale[slot] = scene->before.scale[slot] = (orr_vec2){1, 1};
    scene->look[slot] = (orr__look){.tint = ORR_WHITE, .alpha = 1};
    scene->link[slot] = (orr__link){0};
    scene->z[slot] = 0;
    scene->visit[slot] = ORR_PASS_OVER;
    scene->radius[slot] = 0;
    scene->changed_tick[slot] = scene->tick;
    scene->branch_of[slot] = 0;
    scene->data[slot] = NULL;
    orr__journal_write(&scene->born, slot);
}

bool orr__slots_init(orr_scene *scene) {
    if (!grow_slots(scene) || !ORR_PUSH(scene->branches, BLANK_BRANCH)) return false;
    clear_slot(scene, ORR_NO_SLOT);

    scene->tag[ORR_NO_SLOT] = ORR_TAG_FREE;
    scene->slot_count = 1;
    return true;
}

void orr__slots_destroy(orr_scene *scene) {
    column arrays[ARRAY_COUNT];
    list_arrays(scene, arrays);
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
        void *block;
        memcpy(&block, arrays[i].pointer, sizeof block);
        orr__free(block);
    }
    for (uint32_t i = 0; i < scene->branches.count; i++) {
        orr__free(scene->branches.items[i].children.items);
    }
    orr__free(scene->branches.items);
    orr__vacancies_destroy(&scene->free_slots);
    orr__free(scene->born.entries);
    orr__free(scene->restyled.entries);
    orr__free(scene->rearranged.entries);
}

/// Sweeps upwards through the free slots, so that nodes made one after another lie in order.
static uint32_t reuse_slot(orr_scene *scene) {
    uint32_t slot = orr__vacancies_take(&scene->free_slots, scene->free_cursor);
    if (!slot) slot = orr__vacancies_take(&scene->free_slots, 0);
    scene->free_cursor = slot + 1;
    return slot;
}

uint32_t orr__slot_take(orr_scene *scene) {
    bool reuse = scene->free_slots.count > 0;
    if (scene->node_count >= ORR_MAX_NODES + 2 ||
        (!reuse && scene->slot_count == 1u << ORR_SLOT_BITS)) {
        orr_error_report("the scene is full: it holds at most %d nodes", ORR_MAX_NODES);
        return ORR_NO_SLOT;
    }
    if (!reuse && scene->slot_count == scene->slot_capacity && !grow_slots(scene)) {
        return ORR_NO_SLOT;
    }
    uint32_t slot = reuse ? reuse_slot(scene) : scene->slot_count++;
    clear_slot(scene, slot);
    scene->tag[slot] = orr__next_generation(scene);
    scene->node_count++;
    return slot;
}

static void free_branch(orr_scene *scene, uint32_t index) {
    orr__branch *branch = &scene->branches.items[index];
    scene->y_sorted_count -= branch->sort_by_y;
    orr__order_destroy(branch);
    orr__cull_index_destroy(branch);

    // A short list of children is kept for the record's next use.
    orr__indices children = {branch->children.items, 0, branch->children.capacity};
    if (children.capacity > 64) {
        orr__free(children.items);
        children = (orr__indices){0};
    }
    *branch = BLANK_BRANCH;
    branch->children = children;
    branch->below = scene->free_branch;
    scene->free_branch = index;
}

void orr__slot_free(orr_scene *scene, uint32_t slot) {
    if (scene->look[slot].image) orr__image_drop(scene, scene->look[slot].image);
    if (scene->branch_of[slot]) free_branch(scene, scene->branch_of[slot]);
    scene->look[slot] = (orr__look){0};
    scene->branch_of[slot] = 0;
    scene->link[slot] = (orr__link){0};
    orr__vacancies_add(&scene->free_slots, slot);
    orr__node_rearranged(scene, slot);
}

orr__branch *orr__branch_require(orr_scene *scene, uint32_t slot) {
    if (scene->branch_of[slot]) return orr__branch_at(scene, slot);
    if (!scene->free_branch) {
        if (!ORR_PUSH(scene->branches, BLANK_BRANCH)) return NULL;
        scene->free_branch = scene->branches.count - 1;
    }
    scene->branch_of[slot] = scene->free_branch;
    orr__branch *branch = orr__branch_at(scene, slot);
    scene->free_branch = branch->below;
    branch->slot = slot;
    orr__branch_touch(scene, slot);
    branch->previous_pivot = scene->look[slot].pivot;
    branch->skewed = branch->previous_pivot.x != 0 || branch->previous_pivot.y != 0;
    scene->tag[slot] |= ORR_TAG_BRANCH;
    orr__node_reclassify(scene, slot);
    orr__node_reshaped(scene, slot);
    return branch;
}
