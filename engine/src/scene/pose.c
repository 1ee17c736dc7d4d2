// Getting and setting position, rotation, scale, skew and pivot.
#include "core/kernel.h"
#include "scene/camera.h"
#include "scene/edit.h"

#include <string.h>

enum { RUN = 256 };

/// The watches that care about a column. A sprite's cull radius holds at any rotation.
ORR_INLINE uint32_t watches_of(orr__column column) {
    return column == ORR_ROTATION ? ORR_TAG_WATCHES & ~ORR_TAG_WATCH_CULL : ORR_TAG_WATCHES;
}

/// Bit 31 of the result is set if the float is infinite or NaN.
ORR_INLINE uint32_t not_finite(const float *value) {
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    return (bits & 0x7F800000u) + 0x00800000u;
}

ORR_INLINE void store(orr_scene *scene, orr__column column, uint32_t slot, const float *values,
                      uint32_t count) {
    size_t size = count * orr__column_width(column) * sizeof(float);
    memcpy(orr__column_at(&scene->now, column, slot), values, size);
    if (scene->in_tick) {
        scene->gliding[column] = true;
    } else {
        memcpy(orr__column_at(&scene->before, column, slot), values, size);
    }
    uint32_t first = slot >> ORR_BLOCK_SHIFT;
    uint32_t blocks = count == 1 ? 1 : ((slot + count - 1) >> ORR_BLOCK_SHIFT) - first + 1;
    memset(scene->marks[column] + first, ORR_MARK_FRESH, blocks);
    scene->column_marks[column] = ORR_MARK_FRESH;
}

ORR_INLINE void store_watched(orr_scene *scene, orr__column column, uint32_t slot,
                              const float *value) {
    const float *old = orr__column_at(&scene->now, column, slot);
    uint32_t last = orr__column_width(column) - 1;
    bool moved = old[0] != value[0] || old[last] != value[last];
    // Outside a tick even the same value counts: it ends the glide towards it.
    if (moved || !scene->in_tick) store(scene, column, slot, value, 1);
    if (moved) orr__node_moved(scene, slot);
}

ORR_COLD static void report(orr_node node, orr__column column, const char *caller) {
    static const char *const names[] = {"position", "rotation", "scale"};
    if (!orr__node_resolve(node, caller).scene) return;
    orr_error_report("%s: %s is not finite", caller, names[column]);
}

ORR_INLINE void set_one(orr_node node, orr__column column, const float *value, const char *caller) {
    orr__ref ref = orr__node_lookup(node);
    if (!ref.scene ||
        (not_finite(value) | not_finite(value + orr__column_width(column) - 1)) >> 31) {
        report(node, column, caller);
    } else if (ref.scene->tag[ref.slot] & watches_of(column)) {
        store_watched(ref.scene, column, ref.slot, value);
    } else {
        store(ref.scene, column, ref.slot, value, 1);
    }
}

/// Compares handles with the consecutive slots whose tags are given. Gives the watch bits that any
/// of those has, and higher bits if a handle differs or one of the floats is not finite.
ORR_KERNEL(uint32_t, check_run,
           (const orr_node *nodes, const uint32_t *tags, uint32_t count, const float *values,
            uint32_t floats),
           (nodes, tags, count, values, floats)) {
    uint32_t tag_bits = 0;
    uint32_t strays = 0;
    uint32_t exponents = 0;
    uint32_t index = nodes[0].index;
    for (size_t i = 0; i < count; i++, index++) {
        tag_bits |= nodes[i].generation ^ tags[i];
        strays |= nodes[i].index ^ index;
    }
    for (size_t i = 0; i < floats; i++) exponents |= not_finite(&values[i]);
    return tag_bits | (strays || exponents >> 31 ? UINT32_MAX : 0);
}

/// Notes the change of a run's branches. Gives whether any other watcher is still to be told.
ORR_KERNEL(bool, touch_branches,
           (uint32_t *restrict changed, const uint32_t *tags, uint32_t count, uint32_t tick,
            uint32_t watches),
           (changed, tags, count, tick, watches)) {
    uint32_t untold = 0;
    for (size_t i = 0; i < count; i++) {
        changed[i] = tick;
        untold |= tags[i] & (tags[i] & ORR_TAG_BRANCH ? ORR_TAG_WATCHES : watches);
    }
    return untold & ~(uint32_t)ORR_TAG_BRANCH;
}

/// Nodes that were made one after another lie side by side, and are set by one copy.
ORR_INLINE bool set_run(const orr_node *nodes, orr__column column, const float *values,
                        uint32_t count) {
    orr__ref ref = orr__node_lookup(nodes[0]);
    orr_scene *scene = ref.scene;
    if (!scene || nodes[count - 1].index - nodes[0].index != count - 1) return false;
    if (ref.slot <= ORR_WORLD_SLOT || ref.slot + count > scene->slot_count) return false;
    const uint32_t *tags = scene->tag + ref.slot;
    uint32_t found = check_run(nodes, tags, count, values, count * orr__column_width(column));
    if (found > ORR_TAG_WATCHES) return false;
    bool watched = found & watches_of(column);
    if (found & ORR_TAG_BRANCH) {
        scene->space_epoch++;
        scene->latest_change = scene->tick;
        watched = touch_branches(scene->changed_tick + ref.slot, tags, count, scene->tick,
                                 watches_of(column));
        watched |= orr__layers_among(scene, ref.slot, count);
    }
    if (watched) {
        for (uint32_t i = 0; i < count; i++) {
            if (!(tags[i] & watches_of(column))) continue;
            store_watched(scene, column, ref.slot + i, values + i * orr__column_width(column));
        }
    }
    store(scene, column, ref.slot, values, count);
    return true;
}

/// Sets nodes that lie anywhere, for as long as they are of one scene and need nothing more than
/// the store. Returns how many that was.
ORR_INLINE size_t set_scattered(const orr_node *nodes, orr__column column, const float *values,
                                size_t count) {
    orr_scene *scene = orr__handle_scene(nodes[0].index);
    if (!scene || !scene->in_tick) return 0;
    const size_t width = orr__column_width(column);
    const uint32_t base = orr__handle_index(scene->id, 0);
    const uint32_t slot_count = scene->slot_count;
    const uint32_t heeded = ~(ORR_TAG_WATCHES & ~watches_of(column));
    const uint32_t *tags = scene->tag;
    float *now = orr__column_at(&scene->now, column, 0);
    uint8_t *marks = scene->marks[column];
    size_t i = 0;
    for (; i < count; i++, values += width) {
        uint32_t slot = nodes[i].index - base;
        if (slot >= slot_count || (tags[slot] & heeded) != nodes[i].generation ||
            nodes[i].generation & ORR_TAG_WATCHES ||
            (not_finite(values) | not_finite(values + width - 1)) >> 31) {
            break;
        }
        memcpy(now + slot * width, values, width * sizeof *values);
        marks[slot >> ORR_BLOCK_SHIFT] = ORR_MARK_FRESH;
    }
    if (i == 0) return 0;
    scene->gliding[column] = true;
    scene->column_marks[column] = ORR_MARK_FRESH;
    return i;
}

ORR_INLINE void set_many(const orr_node *nodes, orr__column column, const float *values, int count,
                         const char *caller) {
    if (!orr__check_arrays(nodes, values, count, caller)) return;
    for (size_t first = 0; first < (size_t)count; first += RUN) {
        uint32_t length = (uint32_t)ORR_MIN(RUN, (size_t)count - first);
        if (set_run(nodes + first, column, values + first * orr__column_width(column), length))
            continue;
        for (size_t i = first, end = first + length; i < end; i++) {
            i += set_scattered(nodes + i, column, values + i * orr__column_width(column), end - i);
            if (i < end) set_one(nodes[i], column, values + i * orr__column_width(column), caller);
        }
    }
}

orr_vec2 orr_node_position(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->now.position[ref.slot] : (orr_vec2){0, 0};
}

void orr_node_set_position(orr_node node, orr_vec2 position) {
    set_one(node, ORR_POSITION, (const float[]){position.x, position.y}, __func__);
}

void orr_nodes_set_positions(const orr_node *nodes, const orr_vec2 *positions, int count) {
    set_many(nodes, ORR_POSITION, (const float *)positions, count, __func__);
}

void orr_node_teleport(orr_node node, orr_vec2 position) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(position)) return;
    orr_node_set_position(node, position);
    orr__node_snap(ref.scene, ref.slot);
}

float orr_node_rotation(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->now.rotation[ref.slot] : 0;
}

void orr_node_set_rotation(orr_node node, float rotation) {
    set_one(node, ORR_ROTATION, &rotation, __func__);
}

void orr_nodes_set_rotations(const orr_node *nodes, const float *rotations, int count) {
    set_many(nodes, ORR_ROTATION, rotations, count, __func__);
}

void orr_node_rotate(orr_node node, float angle) {
    orr__ref ref = orr__node_lookup(node);
    float rotation = ref.scene ? ref.scene->now.rotation[ref.slot] + angle : 0;
    set_one(node, ORR_ROTATION, &rotation, __func__);
}

orr_vec2 orr_node_scale(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->now.scale[ref.slot] : (orr_vec2){0, 0};
}

void orr_node_set_scale(orr_node node, orr_vec2 scale) {
    set_one(node, ORR_SCALE, (const float[]){scale.x, scale.y}, __func__);
}

void orr_nodes_set_scales(const orr_node *nodes, const orr_vec2 *scales, int count) {
    set_many(nodes, ORR_SCALE, (const float *)scales, count, __func__);
}

orr_vec2 orr_node_skew(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? orr__branch_at(ref.scene, ref.slot)->skew : (orr_vec2){0, 0};
}

/// Readies a node's branch for a new skew or pivot.
static orr__branch *begin_skewing(orr__ref ref) {
    orr__branch *branch = orr__branch_require(ref.scene, ref.slot);
    if (!branch) return NULL;
    if (!branch->skewed) orr__node_rearranged(ref.scene, ref.slot);
    branch->skewed = true;
    if (branch->skew_tick != ref.scene->tick) {
        branch->skew_tick = ref.scene->tick;
        branch->previous_pivot = ref.scene->look[ref.slot].pivot;
        branch->previous_skew = branch->skew;
    }
    return branch;
}

void orr_node_set_skew(orr_node node, orr_vec2 skew) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_VEC2(skew) || orr__same_point(skew, orr_node_skew(node))) return;
    orr__branch *branch = begin_skewing(ref);
    if (!branch) return;
    branch->skew = skew;
    if (!ref.scene->in_tick) branch->previous_skew = skew;
    ref.scene->reframes++;
    orr__node_moved(ref.scene, ref.slot);
}

orr_vec2 orr_node_pivot(orr_node node) {
    orr__ref ref = ORR_RESOLVE(node);
    return ref.scene ? ref.scene->look[ref.slot].pivot : (orr_vec2){0, 0};
}

void orr_node_set_pivot(orr_node node, orr_vec2 pivot) {
    orr__ref ref = ORR_RESOLVE(node);
    orr_scene *scene = ref.scene;
    if (!scene || !ORR_CHECK_VEC2(pivot) || orr__same_point(pivot, orr_node_pivot(node))) return;
    orr__look *look = &scene->look[ref.slot];

    // A pivot that is simply set is part of a sprite's quad; only one that glides needs a branch.
    bool glides = scene->in_tick && !(look->flags & ORR_FLAG_SNAP);
    if (glides || scene->branch_of[ref.slot]) {
        orr__branch *branch = begin_skewing(ref);
        if (!branch) return;
        if (!glides) branch->previous_pivot = pivot;
        look->pivot = pivot;
    } else {
        look->pivot = pivot;
        orr__node_reshaped(scene, ref.slot);
    }
    scene->reframes++;
    orr__node_moved(scene, ref.slot);
}
