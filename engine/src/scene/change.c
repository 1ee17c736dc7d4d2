// Keeping track of what changed: for watchers at once, and for drawing between ticks.
#include "core/kernel.h"
#include "scene/camera.h"
#include "scene/cull.h"
#include "scene/edit.h"
#include "scene/pose.h"

#include <string.h>

/// On an entry of `snaps`: its descendants snap too.
#define WHOLE_SUBTREE 0x80000000u

/// Blocks whose marks are tested as one.
enum { STRETCH = 512 };

void orr__node_moved(orr_scene *scene, uint32_t slot) {
    uint32_t tag = scene->tag[slot];
    if (tag & ORR_TAG_BRANCH) {
        orr__branch_touch(scene, slot);
        // World space is the world container's own, so scrolling leaves every space as it is.
        scene->space_epoch += slot != ORR_WORLD_SLOT;
    }
    if (tag & ORR_TAG_WATCH_CULL) orr__cull_node_moved(scene, slot);
    if (tag & ORR_TAG_WATCH_COLLISION) {
        scene->tag[slot] &= ~(uint32_t)ORR_TAG_WATCH_COLLISION;
        scene->on_moved(scene, slot);
    }
    if (!(tag & ORR_TAG_BRANCH)) return;
    const orr__branch *branch = orr__branch_at(scene, slot);
    if (branch->is_layer || branch->holds_layers) orr__layers_moved(scene, slot);
}

void orr__node_reshaped(orr_scene *scene, uint32_t slot) {
    orr__journal_write(&scene->restyled, slot);
    orr__cull_node_reshaped(scene, slot);
}

static void snap_now(orr_scene *scene, uint32_t slot) {
    scene->before.position[slot] = scene->now.position[slot];
    scene->before.rotation[slot] = scene->now.rotation[slot];
    scene->before.scale[slot] = scene->now.scale[slot];
    if (!scene->branch_of[slot]) return;
    orr__branch *branch = orr__branch_at(scene, slot);
    branch->previous_pivot = scene->look[slot].pivot;
    branch->previous_skew = branch->skew;
}

static void snap_entry(orr_scene *scene, uint32_t entry) {
    uint32_t top = entry & ~WHOLE_SUBTREE;
    if (scene->tag[top] & ORR_TAG_FREE) return;
    scene->look[top].flags &= ~(uint32_t)ORR_FLAG_SNAP;
    for (uint32_t slot = top; slot; slot = orr__node_next(scene, top, slot, entry != top)) {
        snap_now(scene, slot);
    }
}

/// In a tick the snap waits for the end, so that it covers whatever else the tick does to the node.
static void snap(orr_scene *scene, uint32_t entry) {
    orr__branch *branch = orr__branch_at(scene, entry & ~WHOLE_SUBTREE);
    if (branch->slot) branch->jump_tick = scene->tick + !scene->in_tick;
    if (!scene->in_tick || !ORR_PUSH(scene->snaps, entry)) snap_entry(scene, entry);
}

void orr__node_snap(orr_scene *scene, uint32_t slot) {
    if (scene->look[slot].flags & ORR_FLAG_SNAP) return;
    scene->look[slot].flags |= ORR_FLAG_SNAP;
    snap(scene, slot);
}

void orr__subtree_snap(orr_scene *scene, uint32_t top) {
    snap(scene, top | WHOLE_SUBTREE);
}

/// Ages the marks of some blocks, and with `copy`, brings `before` up to date for the fresh ones.
ORR_INLINE void age_blocks(orr_scene *scene, orr__column column, size_t first, size_t end,
                           bool copy) {
    uint8_t *marks = scene->marks[column];
    float *before = orr__column_at(&scene->before, column, 0);
    const float *now = orr__column_at(&scene->now, column, 0);
    const size_t floats = (size_t)ORR_BLOCK * orr__column_width(column);
    for (; first < end; first += 8) {
        uint64_t eight;
        memcpy(&eight, marks + first, sizeof eight);
        bool fresh = copy && orr__eight_marks(marks + first, ORR_MARK_FRESH);
        for (size_t block = first; fresh && block < first + 8; block++) {
            if (marks[block] == ORR_MARK_FRESH)
                memcpy(before + block * floats, now + block * floats, floats * sizeof *now);
        }
        eight -= orr__eight_marks(marks + first, 1);
        memcpy(marks + first, &eight, sizeof eight);
    }
}

/// Passes over whole stretches of marks that are all zero, as most are in a large world.
ORR_KERNEL(size_t, skip_unmarked, (const uint8_t *marks, size_t first, size_t end),
           (marks, first, end)) {
    for (; first + STRETCH <= end; first += STRETCH) {
        uint64_t any = 0;
        for (size_t i = 0; i < STRETCH; i += sizeof any) {
            uint64_t eight;
            memcpy(&eight, marks + first + i, sizeof eight);
            any |= eight;
        }
        if (any) break;
    }
    return first;
}

ORR_INLINE void age_column(orr_scene *scene, orr__column column) {
    if (!scene->column_marks[column]) return;
    scene->column_marks[column]--;
    size_t blocks = (scene->slot_count + ORR_BLOCK - 1) / ORR_BLOCK;
    for (size_t first = 0; first < blocks; first += STRETCH) {
        first = skip_unmarked(scene->marks[column], first, blocks);
        age_blocks(scene, column, first, ORR_MIN(first + STRETCH, blocks), scene->gliding[column]);
    }
    scene->gliding[column] = false;
}

void orr__poses_begin_tick(orr_scene *scene) {
    age_column(scene, ORR_POSITION);
    age_column(scene, ORR_ROTATION);
    age_column(scene, ORR_SCALE);
}

void orr__poses_finish_tick(orr_scene *scene) {
    for (uint32_t i = 0; i < scene->snaps.count; i++) snap_entry(scene, scene->snaps.items[i]);
    scene->snaps.count = 0;
}

orr__affine orr__node_local_at(const orr_scene *scene, uint32_t slot, float blend) {
    const orr__branch *branch = orr__branch_at(scene, slot);
    orr_vec2 skew = branch->skew;
    orr_vec2 pivot = scene->look[slot].pivot;
    if (branch->skewed && branch->skew_tick == scene->tick) {
        skew = orr__blend_vec2(branch->previous_skew, skew, blend);
        pivot = orr__blend_vec2(branch->previous_pivot, pivot, blend);
    }
    float rotation =
        orr__blend_rotation(scene->before.rotation[slot], scene->now.rotation[slot], blend);
    return orr__compose(orr__position_at(scene, slot, blend), rotation,
                        orr__scale_at(scene, slot, blend), skew, pivot);
}

orr__affine orr__node_global_at(const orr_scene *scene, uint32_t slot, float blend) {
    orr__affine matrix = ORR_AFFINE_IDENTITY;
    for (; slot; slot = scene->link[slot].parent) {
        matrix = orr__affine_multiply(orr__node_local_at(scene, slot, blend), matrix);
    }
    return matrix;
}
