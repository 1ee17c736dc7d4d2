#include "render/mirror.h"

#include "core/kernel.h"
#include "scene/pose.h"

#include <string.h>

_Static_assert(sizeof(orr__look) == 32 && sizeof(orr__quad) == 56, "as quad.vert reads them");

typedef struct origin {
    const orr__list *list;
    const orr_scene *scene;
    orr__column column;
} origin;

ORR_INLINE void blend_floats(float *restrict out, const float *before, const float *now,
                             size_t count, orr__column column, float blend) {
    if (column == ORR_POSITION) {
        for (size_t i = 0; i < count; i++) out[i] = orr__blend_value(before[i], now[i], blend);
    } else if (column == ORR_ROTATION) {
        for (size_t i = 0; i < count; i++) out[i] = orr__blend_rotation(before[i], now[i], blend);
    } else {
        for (size_t i = 0; i < count; i++) out[i] = orr__blend_scale(before[i], now[i], blend);
    }
}

/// Writes one column of some slots in a row, blended between ticks.
ORR_INLINE void write_slots(const origin *from, orr__column column, uint32_t slot, uint32_t count,
                            void *out) {
    const orr_scene *scene = from->scene;
    size_t floats = (size_t)count * orr__column_width(column);
    const float *now = orr__column_at(&scene->now, column, slot);
    float blend = from->list->subject.blend;
    if (blend < 1 && scene->gliding[column]) {
        blend_floats(out, orr__column_at(&scene->before, column, slot), now, floats, column, blend);
    } else {
        memcpy(out, now, floats * sizeof *now);
    }
}

ORR_INLINE void gather(const origin *from, orr__column column, uint32_t first, uint32_t count,
                       char *out) {
    size_t size = orr__column_width(column) * sizeof(float);
    const orr__item *items = from->list->items.store.items + first;
    for (size_t i = 0; i < count; i++) {
        if (!orr__is_free(items[i])) write_slots(from, column, items[i].index, 1, out + i * size);
    }
}

ORR_KERNEL(bool, write_records, (origin from, uint32_t first, uint32_t count, void *out),
           (from, first, count, out)) {
    if (from.list->by_slot) {
        write_slots(&from, from.column, first, count, out);
        return true;
    }
    // Each column gets a loop of its own.
    if (from.column == ORR_POSITION) gather(&from, ORR_POSITION, first, count, out);
    if (from.column == ORR_ROTATION) gather(&from, ORR_ROTATION, first, count, out);
    if (from.column == ORR_SCALE) gather(&from, ORR_SCALE, first, count, out);
    return true;
}

static void write_column(const void *source, uint32_t first, uint32_t count, void *out) {
    write_records(*(const origin *)source, first, count, out);
}

static void write_looks(const void *source, uint32_t first, uint32_t count, void *out) {
    const origin *from = source;
    const orr__look *looks = from->scene->look;
    if (from->list->by_slot) {
        memcpy(out, looks + first, count * sizeof *looks);
        return;
    }
    const orr__item *items = from->list->items.store.items + first;
    for (size_t i = 0; i < count; i++) {
        if (!orr__is_free(items[i])) ((orr__look *)out)[i] = looks[items[i].index];
    }
}

static const orr__stream_format FORMATS[ORR_STREAM_COUNT] = {
    [ORR_POSITION] = {GL_RG32F, 8, sizeof(orr_vec2), write_column},
    [ORR_ROTATION] = {GL_R32F, 4, sizeof(float), write_column},
    [ORR_SCALE] = {GL_RG32F, 8, sizeof(orr_vec2), write_column},
    [ORR_STREAM_LOOKS] = {GL_RGBA32UI, 16, sizeof(orr__look), write_looks},
    [ORR_STREAM_ITEMS] = {GL_RG32UI, 8, sizeof(orr__item), NULL},
    [ORR_STREAM_SIGNS] = {GL_RG32UI, 8, sizeof(orr__sign), NULL},
    [ORR_STREAM_QUADS] = {GL_RG32UI, 8, sizeof(orr__quad), NULL},
    [ORR_STREAM_GROUPS] = {GL_RGBA32F, 16, sizeof(orr__group_texels), NULL},
};

static bool send(orr__mirror *mirror, int id, const void *source) {
    glActiveTexture(GL_TEXTURE0 + ORR_UNIT_STREAMS + (GLenum)id);
    return orr__stream_send(&mirror->streams[id], &FORMATS[id], source);
}

/// Readies a stream of the sprites, of which those in a journal have changed. If any are `marked`,
/// a caller that keeps them by slot notes which.
static bool fit_to_list(orr__stream *stream, const origin *from, const orr__journal *journal,
                        bool marked) {
    const orr__list *list = from->list;
    bool any_changed = marked || journal->count != stream->seen;
    stream->seen = journal->count;
    stream->journal = list->by_slot ? journal : NULL;
    if (!orr__stream_resize(stream,
                            list->by_slot ? from->scene->slot_count : list->items.store.count))
        return false;
    if (any_changed && !list->by_slot) {
        orr__stream_touch_all(stream);
    } else if (!list->by_slot) {
        orr__stream_touch(stream, &list->items.store_changes);
    }
    return true;
}

static bool update_column(orr__mirror *mirror, const origin *from) {
    const orr__list *list = from->list;
    orr__stream *stream = &mirror->streams[from->column];
    bool marked = from->scene->column_marks[from->column] >= list->least_mark;
    if (!fit_to_list(stream, from, &from->scene->born, marked)) return false;
    if (marked && list->by_slot)
        orr__stream_touch_marked(stream, from->scene->marks[from->column], list->least_mark);
    return send(mirror, (int)from->column, from);
}

static bool update_looks(orr__mirror *mirror, const origin *from) {
    return fit_to_list(&mirror->streams[ORR_STREAM_LOOKS], from, &from->scene->restyled, false) &&
           send(mirror, ORR_STREAM_LOOKS, from);
}

static bool update_array(orr__mirror *mirror, int id, const void *items, uint32_t count,
                         const orr__changes *changes) {
    if (!orr__stream_resize(&mirror->streams[id], count)) return false;
    orr__stream_touch(&mirror->streams[id], changes);
    return send(mirror, id, items);
}

bool orr__mirror_update(orr__mirror *mirror, const orr__list *list, const orr_scene *scene) {
    const orr__groups *groups = &list->groups;
    GLsync *oldest = &mirror->fences[groups->picture % ORR_RING];
    if (*oldest) {
        glClientWaitSync(*oldest, GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
        glDeleteSync(*oldest);
        *oldest = NULL;
    }
    for (int id = 0; list->afresh && id < ORR_STREAM_COUNT; id++)
        orr__stream_touch_all(&mirror->streams[id]);
    const orr__items *items = &list->items;
    bool whole = update_array(mirror, ORR_STREAM_ITEMS, items->store.items, items->store.count,
                              &items->store_changes) &&
                 update_array(mirror, ORR_STREAM_SIGNS, items->signs.items, items->signs.count,
                              &items->sign_changes) &&
                 update_array(mirror, ORR_STREAM_GROUPS, groups->texels.items, groups->count,
                              &groups->changes) &&
                 update_array(mirror, ORR_STREAM_QUADS, list->quads.items, list->quads.count,
                              &list->quad_changes) &&
                 update_looks(mirror, &(origin){.list = list, .scene = scene});
    for (int column = 0; whole && column < ORR_COLUMN_COUNT; column++) {
        whole = update_column(mirror, &(origin){list, scene, (orr__column)column});
    }
    glActiveTexture(GL_TEXTURE0 + ORR_UNIT_IMAGE);
    return whole;
}

void orr__mirror_fence(orr__mirror *mirror, const orr__list *list) {
    GLsync *fence = &mirror->fences[list->groups.picture % ORR_RING];
    *fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

void orr__mirror_destroy(orr__mirror *mirror) {
    for (int i = 0; i < ORR_RING; i++) glDeleteSync(mirror->fences[i]);
    for (int i = 0; i < ORR_STREAM_COUNT; i++) orr__stream_destroy(&mirror->streams[i]);
}
