#include "render/streams.h"

#include "core/kernel.h"

#include <string.h>

static const size_t INSTANCE_SIZE[ORR_COLUMN_COUNT] = {
    sizeof(orr_vec2), sizeof(float), sizeof(orr_vec2), sizeof(orr__look_instance)};

ORR_KERNEL(bool, survey, (orr__chunk * chunk, const uint32_t *items, const uint32_t *groups),
           (chunk, items, groups)) {
    uint32_t least = UINT32_MAX;
    uint32_t least_group = UINT32_MAX;
    int32_t greatest = 0; // signed, so that free quads never count
    uint32_t greatest_group = 0;
    uint32_t bits = 0;
    uint32_t strays = 0;
    uint32_t expected = items[0];
    size_t count = chunk->count;
    for (size_t i = 0; i < count; i++, expected++) {
        uint32_t item = items[i];
        uint32_t group = groups[i] & ~ORR_FREE_QUAD;
        least = ORR_MIN(least, item);
        greatest = ORR_MAX(greatest, (int32_t)item);
        least_group = ORR_MIN(least_group, group);
        greatest_group = ORR_MAX(greatest_group, group);
        bits |= item;
        strays |= item ^ expected;
    }
    chunk->least_slot = least;
    chunk->greatest_slot = (uint32_t)greatest;
    chunk->least_group = least_group;
    chunk->greatest_group = greatest_group;
    chunk->has_free_quads = bits & ORR_FREE_QUAD;
    chunk->consecutive = !strays && !chunk->has_free_quads;
    return true;
}

ORR_KERNEL(uint8_t, greatest_mark, (const uint8_t *marks, size_t count), (marks, count)) {
    uint8_t greatest = 0;
    for (size_t i = 0; i < count; i++) greatest = ORR_MAX(greatest, marks[i]);
    return greatest;
}

/// Whether a column has changed in any slot that the chunk's sprites lie among.
static bool is_marked(const orr_scene *scene, const orr__chunk *chunk, orr__column column,
                      uint8_t least_mark) {
    enum { STRIDE = 256 };
    if (scene->column_marks[column] < least_mark) return false;
    size_t end = (chunk->greatest_slot >> ORR_BLOCK_SHIFT) + 1;
    size_t block = chunk->least_slot >> ORR_BLOCK_SHIFT;
    // For sprites that are spread thin, looking would cost more than writing them.
    if (block < end && end - block > 32 * (size_t)chunk->count) return true;
    for (; block < end; block += STRIDE) {
        size_t count = ORR_MIN(STRIDE, end - block);
        if (greatest_mark(scene->marks[column] + block, count) >= least_mark) return true;
    }
    return false;
}

static bool is_recolored(const orr__groups *groups, const orr__chunk *chunk) {
    if (groups->recolored != groups->picture) return false;
    if (chunk->greatest_group - chunk->least_group > 4 * ORR_CHUNK) return true;
    for (uint32_t i = chunk->least_group; i <= chunk->greatest_group; i++) {
        if (groups->groups.items[i].recolored == groups->picture) return true;
    }
    return false;
}

static bool same_items(const orr__list *list, uint32_t first, uint32_t count) {
    size_t size = count * sizeof(uint32_t);
    return memcmp(list->now.items.items + first, list->former.items.items + first, size) == 0 &&
           memcmp(list->now.groups.items + first, list->former.groups.items + first, size) == 0;
}

static bool find_changes(orr__streams *streams, const orr__list *list, const orr_scene *scene) {
    uint32_t total = list->now.items.count;
    uint32_t known = streams->valid ? streams->chunk_count : 0;
    streams->chunk_count = (total + ORR_CHUNK - 1) / ORR_CHUNK;
    while (streams->chunks.count < streams->chunk_count) {
        if (!ORR_PUSH(streams->chunks, (orr__chunk){0})) return false;
    }
    uint8_t least_mark = orr__least_new_mark(scene, streams->tick);
    streams->tick = scene->tick;
    for (uint32_t i = 0; i < streams->chunk_count; i++) {
        orr__chunk *chunk = &streams->chunks.items[i];
        uint32_t first = i * ORR_CHUNK;
        uint32_t count = ORR_MIN(ORR_CHUNK, total - first);
        bool other = i >= known || chunk->count != count ||
                     (list->rebuilt && !same_items(list, first, count));
        if (other) {
            chunk->first = first;
            chunk->count = count;
            survey(chunk, list->now.items.items + first, list->now.groups.items + first);
        }
        for (int column = 0; column < ORR_COLUMN_COUNT; column++) {
            bool changed = other || (chunk->has_free_quads && column != ORR_ROTATION) ||
                           is_marked(scene, chunk, (orr__column)column, least_mark) ||
                           (column == ORR_LOOK && is_recolored(&list->groups, chunk));
            if (changed) chunk->changed[column] = list->groups.picture;
        }
    }
    return true;
}

static bool is_behind(const orr__chunk *chunk, orr__column column, uint32_t written) {
    return (int32_t)(chunk->changed[column] - written) > 0;
}

static void change_all(orr__streams *streams, orr__column column, uint32_t picture) {
    for (uint32_t i = 0; i < streams->chunk_count; i++) {
        streams->chunks.items[i].changed[column] = picture;
    }
}

/// Moves a column on to its next buffer, if it has changed. Gives whether it has.
static bool advance(orr__streams *streams, const orr__list *list, orr__column column) {
    orr__stream *stream = &streams->columns[column];
    uint32_t picture = list->groups.picture;
    uint32_t i = 0;
    while (i < streams->chunk_count && streams->chunks.items[i].changed[column] != picture) i++;
    if (i == streams->chunk_count) return false;

    if (!stream->buffers[0]) glGenBuffers(ORR_RING, stream->buffers);
    stream->current = (stream->current + 1) % ORR_RING;
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffers[stream->current]);
    uint32_t count = list->now.items.count;
    if (stream->capacity[stream->current] < count) {
        size_t capacity = count + count / 4 + ORR_CHUNK;
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(capacity * INSTANCE_SIZE[column]), NULL,
                     GL_STREAM_DRAW);
        stream->capacity[stream->current] = (uint32_t)capacity;
        change_all(streams, column, picture);
    }
    return true;
}

/// Writes the chunks that the bound buffer lacks. It missed the pictures since its last turn too.
static bool write_column(orr__streams *streams, const orr__list *list, orr__pages *pages,
                         orr__column column) {
    orr__stream *stream = &streams->columns[column];
    uint32_t written = stream->written[stream->current];
    orr__chunk *first = streams->chunks.items;
    orr__chunk *last = first + streams->chunk_count - 1;
    while (!is_behind(first, column, written)) first++;
    while (!is_behind(last, column, written)) last--;

    size_t size = INSTANCE_SIZE[column];
    char *mapped = glMapBufferRange(GL_ARRAY_BUFFER, (GLintptr)(first->first * size),
                                    (GLsizeiptr)((last->first + last->count - first->first) * size),
                                    GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (!mapped) {
        stream->capacity[stream->current] = 0;
        return orr_error_report("the GL driver has no room for %u quads", list->now.items.count);
    }
    bool whole = true;
    for (orr__chunk *chunk = first; chunk <= last; chunk++) {
        if (!is_behind(chunk, column, written)) continue;
        void *out = mapped + (chunk->first - first->first) * size;
        if (column == ORR_LOOK) {
            whole &= orr__write_looks(list, pages, chunk, out);
        } else {
            orr__write_poses(list, pages->scene, chunk, column, out);
        }
    }
    return glUnmapBuffer(GL_ARRAY_BUFFER) && whole;
}

static bool update_column(orr__streams *streams, const orr__list *list, orr__pages *pages,
                          orr__column column) {
    uint32_t picture = list->groups.picture;
    bool is_look = column == ORR_LOOK;
    if (is_look && streams->pages_epoch != pages->epoch) change_all(streams, column, picture);
    if (is_look) streams->pages_epoch = pages->epoch;
    if (!advance(streams, list, column)) return true;
    bool whole = write_column(streams, list, pages, column);
    // Placing one image can move others, which the chunks before it have named already.
    while (is_look && streams->pages_epoch != pages->epoch) {
        streams->pages_epoch = pages->epoch;
        change_all(streams, column, picture);
        whole = write_column(streams, list, pages, column);
    }
    orr__stream *stream = &streams->columns[column];
    stream->written[stream->current] = picture;
    return whole;
}

bool orr__streams_update(orr__streams *streams, const orr__list *list, orr__pages *pages) {
    GLsync *oldest = &streams->fences[list->groups.picture % ORR_RING];
    if (*oldest) {
        glClientWaitSync(*oldest, GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
        glDeleteSync(*oldest);
        *oldest = NULL;
    }
    streams->batches.count = 0;
    bool whole = orr__pages_sync(pages) && find_changes(streams, list, pages->scene);
    for (int column = 0; whole && column < ORR_COLUMN_COUNT; column++) {
        whole = update_column(streams, list, pages, (orr__column)column);
    }
    for (uint32_t i = 0; whole && i < streams->chunk_count; i++) {
        const orr__batches *batches = &streams->chunks.items[i].batches;
        for (uint32_t j = 0; whole && j < batches->count; j++) {
            whole = orr__batches_add(&streams->batches, &batches->items[j]);
        }
    }
    streams->valid = whole;
    return whole;
}

void orr__point_attribute(GLuint attribute, size_t stride, size_t offset) {
    const void *at = (const void *)offset; // NOLINT(performance-no-int-to-ptr): as GL takes it
    if (attribute == ORR_ATTRIBUTE_GROUP) {
        glVertexAttribIPointer(attribute, 1, GL_UNSIGNED_INT, (GLsizei)stride, at);
    } else if (attribute == ORR_ATTRIBUTE_COLOR) {
        glVertexAttribPointer(attribute, 4, GL_UNSIGNED_BYTE, GL_TRUE, (GLsizei)stride, at);
    } else {
        GLint width = attribute < ORR_LOOK ? (GLint)orr__column_width((orr__column)attribute) : 4;
        glVertexAttribPointer(attribute, width, GL_FLOAT, GL_FALSE, (GLsizei)stride, at);
    }
}

void orr__streams_bind(const orr__streams *streams, uint32_t first) {
    for (GLuint column = 0; column < ORR_COLUMN_COUNT; column++) {
        const orr__stream *stream = &streams->columns[column];
        glBindBuffer(GL_ARRAY_BUFFER, stream->buffers[stream->current]);
        if (column == ORR_LOOK) break;
        orr__point_attribute(column, 0, first * INSTANCE_SIZE[column]);
    }
    const size_t size = sizeof(orr__look_instance);
    size_t base = first * size;
    orr__point_attribute(ORR_ATTRIBUTE_RECT, size, base + offsetof(orr__look_instance, rect));
    orr__point_attribute(ORR_ATTRIBUTE_TEXELS, size, base + offsetof(orr__look_instance, texels));
    orr__point_attribute(ORR_ATTRIBUTE_COLOR, size, base + offsetof(orr__look_instance, color));
    orr__point_attribute(ORR_ATTRIBUTE_GROUP, size, base + offsetof(orr__look_instance, group));
}

void orr__streams_fence(orr__streams *streams, const orr__list *list) {
    streams->fences[list->groups.picture % ORR_RING] =
        glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

void orr__streams_destroy(orr__streams *streams) {
    for (int i = 0; i < ORR_RING; i++) glDeleteSync(streams->fences[i]);
    for (int i = 0; i < ORR_COLUMN_COUNT; i++)
        glDeleteBuffers(ORR_RING, streams->columns[i].buffers);
    for (uint32_t i = 0; i < streams->chunks.count; i++)
        orr__free(streams->chunks.items[i].batches.items);
    orr__free(streams->chunks.items);
    orr__free(streams->batches.items);
}
