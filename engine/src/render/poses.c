// The position, rotation and scale columns, blended between ticks.
#include "core/kernel.h"
#include "render/instances.h"
#include "scene/pose.h"

#include <string.h>

ORR_KERNEL(bool, blend_floats,
           (float *restrict out, const float *before, const float *now, size_t count,
            orr__column column, float blend),
           (out, before, now, count, column, blend)) {
    if (column == ORR_POSITION) {
        for (size_t i = 0; i < count; i++) out[i] = orr__blend_value(before[i], now[i], blend);
    } else if (column == ORR_ROTATION) {
        for (size_t i = 0; i < count; i++) out[i] = orr__blend_rotation(before[i], now[i], blend);
    } else {
        for (size_t i = 0; i < count; i++) out[i] = orr__blend_scale(before[i], now[i], blend);
    }
    return true;
}

/// Collects a column's values in list order. A free quad has corners where a sprite has its
/// position and scale.
static void gather(const orr__list *list, const orr__chunk *chunk, orr__column column,
                   const float *values, float *restrict out) {
    const uint32_t *items = list->now.items.items + chunk->first;
    size_t count = chunk->count;
    if (column == ORR_ROTATION) {
        for (size_t i = 0; i < count; i++) out[i] = values[items[i] & ORR_FREE_QUAD ? 0 : items[i]];
        return;
    }
    if (!chunk->has_free_quads) {
        for (size_t i = 0; i < count; i++)
            memcpy(out + 2 * i, values + 2 * (size_t)items[i], 2 * sizeof *out);
        return;
    }
    const orr__quad *quads = list->quads.items;
    size_t corner = column == ORR_SCALE;
    for (size_t i = 0; i < count; i++) {
        size_t item = items[i];
        const float *pair = item & ORR_FREE_QUAD ? &quads[item & ~ORR_FREE_QUAD].corners[corner].x
                                                 : values + 2 * item;
        memcpy(out + 2 * i, pair, 2 * sizeof *out);
    }
}

void orr__write_poses(const orr__list *list, const orr_scene *scene, const orr__chunk *chunk,
                      orr__column column, float *out) {
    size_t floats = (size_t)chunk->count * orr__column_width(column);
    float blend = list->subject.blend;
    bool moving = blend < 1 && scene->gliding[column] && chunk->least_slot <= chunk->greatest_slot;
    uint32_t first = chunk->consecutive ? chunk->least_slot : 0;
    const float *now = orr__column_at(&scene->now, column, first);
    const float *before = orr__column_at(&scene->before, column, first);
    if (chunk->consecutive && moving) {
        blend_floats(out, before, now, floats, column, blend);
    } else if (chunk->consecutive) {
        memcpy(out, now, floats * sizeof *out);
    } else if (moving) {
        float gathered[2][2 * ORR_CHUNK];
        gather(list, chunk, column, before, gathered[0]);
        gather(list, chunk, column, now, gathered[1]);
        blend_floats(out, gathered[0], gathered[1], floats, column, blend);
    } else {
        gather(list, chunk, column, now, out);
    }
}
