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
    const uint32_t *slots = from->list->seats.slots.items + first;
    for (size_t i = 0; i < count; i++) write_slots(from, column, slots[i], 1, out + i * size);
}

ORR_KERNEL(bool, write_records, (origin from, uint32_t first, uint32_t count, void *out),
           (from, first, count, out)) {
    if (from.list->seats.by_slot) {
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
    if (from->list->seats.by_slot) {
        memcpy(out, looks + first, count * sizeof *looks);
        return;
    }
    const uint32_t *slots = from->list->seats.slots.items + first;
    for (size_t i = 0; i < count; i++) ((orr__look *)out)[i] = looks[slots[i]];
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

/// A sprite's streams are numbered as its parts are.
static bool update_part(orr__mirror *mirror, const orr__list *list, const orr_scene *scene,
                        int part) {
    orr__stream *stream = &mirror->streams[part];
    stream->journal = orr__seat_journal(&list->seats, scene, part);
    if (!orr__stream_resize(stream, orr__seat_count(&list->seats, scene))) return false;
    bool posed = part != ORR_PART_LOOK;
    if (posed && list->seats.by_slot && scene->column_marks[part] >= list->least_mark)
        orr__stream_touch_marked(stream, scene->marks[part], list->least_mark);
    return send(mirror, part, &(origin){list, scene, posed ? (orr__column)part : ORR_POSITION});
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
                              &list->quad_changes);
    for (int part = 0; whole && part < ORR_PART_COUNT; part++)
        whole = update_part(mirror, list, scene, part);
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
