#include "render/stream.h"

#include "core/kernel.h"

#include <orrery/error.h>
#include <string.h>

enum { ALL_BUFFERS = (1 << ORR_RING) - 1 };

static uint32_t blocks_of(uint32_t records) {
    return (records + ORR_BLOCK - 1) / ORR_BLOCK;
}

bool orr__stream_resize(orr__stream *stream, uint32_t count) {
    if (!ORR_RESERVE(stream->lacking, blocks_of(count))) return false;
    uint32_t former = stream->count;
    stream->lacking.count = blocks_of(count);
    stream->count = count;
    orr__stream_touch(stream, former, count);
    return true;
}

void orr__stream_touch(orr__stream *stream, uint32_t first, uint32_t end) {
    end = ORR_MIN(end, stream->count);
    if (first >= end) return;
    uint32_t block = first / ORR_BLOCK;
    memset(stream->lacking.items + block, ALL_BUFFERS, blocks_of(end) - block);
    stream->changed = true;
}

ORR_KERNEL(bool, copy_marks,
           (uint8_t *restrict lacking, const uint8_t *marks, size_t count, uint8_t least_mark),
           (lacking, marks, count, least_mark)) {
    uint8_t any = 0;
    for (size_t i = 0; i < count; i++) {
        uint8_t bits = marks[i] >= least_mark ? ALL_BUFFERS : 0;
        lacking[i] |= bits;
        any |= bits;
    }
    return any;
}

void orr__stream_touch_marked(orr__stream *stream, const uint8_t *marks, uint8_t least_mark) {
    stream->changed |= copy_marks(stream->lacking.items, marks, stream->lacking.count, least_mark);
}

/// The first block from `block` on in which the current buffer is behind, or is not.
static uint32_t find_block(const orr__stream *stream, uint32_t block, bool behind) {
    const uint64_t bits = UINT64_C(0x0101010101010101) << stream->current;
    const uint8_t *lacking = stream->lacking.items;
    uint32_t end = stream->lacking.count;
    for (uint64_t eight; block + 8 <= end; block += 8) {
        memcpy(&eight, lacking + block, sizeof eight);
        if ((behind ? eight : ~eight) & bits) break;
    }
    while (block < end && (lacking[block] >> stream->current & 1) != behind) block++;
    return block;
}

static bool refuse(orr__stream *stream) {
    stream->capacity[stream->current] = 0;
    return orr_error_report("the GL driver has no room to draw %u things", stream->count);
}

/// Gives the bound buffer new storage, with room to grow.
static bool enlarge(orr__stream *stream, const orr__stream_format *format) {
    GLint most_texels;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_texels);
    uint32_t capacity = stream->count + stream->count / 4 + 1024;
    // No texel is smaller than a word.
    if (stream->count * format->record_size / 4 > (size_t)most_texels) return refuse(stream);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(capacity * format->record_size), NULL,
                 GL_STREAM_DRAW);
    glTexBuffer(GL_TEXTURE_BUFFER, format->texel, stream->buffers[stream->current]);
    stream->capacity[stream->current] = capacity;
    orr__stream_touch(stream, 0, stream->count);
    return true;
}

/// Writes the blocks that the bound buffer lacks. It missed the pictures since its last turn too.
static bool catch_up(orr__stream *stream, const orr__stream_format *format, const void *source) {
    uint32_t block = find_block(stream, 0, true);
    if (block == stream->lacking.count) return true;
    uint8_t *lacking = stream->lacking.items;
    size_t size = format->record_size;
    uint32_t base = block * ORR_BLOCK;
    char *mapped = glMapBufferRange(GL_TEXTURE_BUFFER, (GLintptr)(base * size),
                                    (GLsizeiptr)((stream->count - base) * size),
                                    GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (!mapped) return refuse(stream);
    const uint8_t others = (uint8_t) ~(1 << stream->current);
    while (block < stream->lacking.count) {
        size_t end = find_block(stream, block, false);
        uint32_t first = block * ORR_BLOCK;
        uint32_t count = ORR_MIN((uint32_t)end * ORR_BLOCK, stream->count) - first;
        format->write(source, first, count, mapped + (first - base) * size);
        for (size_t i = block; i < end; i++) lacking[i] &= others;
        block = find_block(stream, (uint32_t)end, true);
    }
    return glUnmapBuffer(GL_TEXTURE_BUFFER) || refuse(stream);
}

bool orr__stream_send(orr__stream *stream, const orr__stream_format *format, const void *source) {
    if (!stream->buffers[0]) {
        glGenBuffers(ORR_RING, stream->buffers);
        glGenTextures(ORR_RING, stream->textures);
    }
    if (stream->changed) stream->current = (stream->current + 1) % ORR_RING;
    glBindTexture(GL_TEXTURE_BUFFER, stream->textures[stream->current]);
    // Even an empty stream has storage, as some drivers object to a sampler with none.
    bool small = stream->capacity[stream->current] < ORR_MAX(stream->count, 1);
    if (!stream->changed && !small) return true;
    glBindBuffer(GL_TEXTURE_BUFFER, stream->buffers[stream->current]);
    stream->changed = (small && !enlarge(stream, format)) || !catch_up(stream, format, source);
    return !stream->changed;
}

void orr__stream_destroy(orr__stream *stream) {
    glDeleteTextures(ORR_RING, stream->textures);
    glDeleteBuffers(ORR_RING, stream->buffers);
    orr__free(stream->lacking.items);
}
