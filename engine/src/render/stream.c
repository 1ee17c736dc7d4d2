#include "render/stream.h"

#include <orrery/error.h>
#include <string.h>

bool orr__stream_resize(orr__stream *stream, uint32_t count) {
    if (!orr__changes_reserve(&stream->lacking, count)) return false;
    orr__changes_note_run(&stream->lacking, stream->count, count);
    stream->lacking.pieces.count = orr__pieces_of(count);
    stream->count = count;
    return true;
}

void orr__stream_touch_all(orr__stream *stream) {
    orr__changes_note_run(&stream->lacking, 0, stream->count);
}

void orr__stream_touch(orr__stream *stream, const orr__changes *changes) {
    if (!changes->any) return;
    uint8_t *restrict lacking = stream->lacking.pieces.items;
    const uint8_t *changed = changes->pieces.items;
    for (size_t piece = 0, count = stream->lacking.pieces.count; piece < count; piece++)
        lacking[piece] |= changed[piece];
    stream->lacking.any = true;
}

void orr__stream_touch_marked(orr__stream *stream, const uint8_t *marks, uint8_t least_mark) {
    uint8_t *lacking = stream->lacking.pieces.items;
    uint8_t any = 0;
    for (size_t piece = 0, count = stream->lacking.pieces.count; piece < count; piece++) {
        uint8_t bits = orr__eight_marks(marks + 8 * piece, least_mark) ? UINT8_MAX : 0;
        lacking[piece] |= bits;
        any |= bits;
    }
    stream->lacking.any |= any != 0;
}

/// The first piece from `piece` on that the current buffer lacks.
static uint32_t next_lacking(const orr__stream *stream, uint32_t piece) {
    const uint8_t *lacking = stream->lacking.pieces.items;
    while (piece < stream->lacking.pieces.count && !(lacking[piece] >> stream->current & 1))
        piece++;
    return piece;
}

static bool has_unread(const orr__stream *stream) {
    return stream->journal && stream->read[stream->current] != stream->journal->count;
}

static bool refuse(orr__stream *stream) {
    stream->capacity[stream->current] = 0;
    return orr_error_report("the GL driver has no room to draw %u things", stream->count);
}

/// Gives the bound buffer new storage, with room to grow.
static bool enlarge(orr__stream *stream, const orr__stream_format *format) {
    GLint most_texels;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_texels);
    uint32_t most = (uint32_t)most_texels / (uint32_t)(format->record_size / format->texel_size);
    if (stream->count > most) return refuse(stream);
    uint32_t capacity = ORR_MIN(stream->count + stream->count / 4 + 1024, most);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(capacity * format->record_size), NULL,
                 GL_STREAM_DRAW);
    glTexBuffer(GL_TEXTURE_BUFFER, format->texel, stream->buffers[stream->current]);
    stream->capacity[stream->current] = capacity;
    orr__stream_touch_all(stream);
    return true;
}

static void write_run(const orr__stream_format *format, const void *source, uint32_t first,
                      uint32_t count, void *out) {
    if (format->write) {
        format->write(source, first, count, out);
    } else {
        memcpy(out, (const char *)source + first * format->record_size,
               count * format->record_size);
    }
}

/// Writes what the bound buffer lacks. It missed the pictures since its last turn too.
static bool catch_up(orr__stream *stream, const orr__stream_format *format, const void *source) {
    const orr__journal *journal = stream->journal;
    uint64_t *read = &stream->read[stream->current];
    if (journal && !orr__journal_reaches(journal, *read)) {
        orr__stream_touch_all(stream);
        for (int i = 0; i < ORR_RING; i++) stream->read[i] = journal->count;
    }
    const uint32_t pieces = stream->lacking.pieces.count;
    uint32_t piece = next_lacking(stream, 0);
    if (piece == pieces && !has_unread(stream)) return true;
    size_t size = format->record_size;
    uint32_t base = has_unread(stream) ? 0 : piece * ORR_PIECE;
    char *mapped = glMapBufferRange(GL_TEXTURE_BUFFER, (GLintptr)(base * size),
                                    (GLsizeiptr)((stream->count - base) * size),
                                    GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (!mapped) return refuse(stream);
    uint8_t *lacking = stream->lacking.pieces.items;
    const uint8_t bit = (uint8_t)(1 << stream->current);
    for (; piece < pieces; piece = next_lacking(stream, piece)) {
        uint32_t first = piece * ORR_PIECE;
        while (piece < pieces && lacking[piece] & bit) lacking[piece++] ^= bit;
        uint32_t count = ORR_MIN(piece * ORR_PIECE, stream->count) - first;
        write_run(format, source, first, count, mapped + (first - base) * size);
        if (journal && count == stream->count) *read = journal->count;
    }
    for (; has_unread(stream); ++*read) {
        uint32_t record = *orr__journal_at(journal, *read);
        write_run(format, source, record, 1, mapped + record * size);
    }
    return glUnmapBuffer(GL_TEXTURE_BUFFER) || refuse(stream);
}

bool orr__stream_send(orr__stream *stream, const orr__stream_format *format, const void *source) {
    if (!stream->buffers[0]) {
        glGenBuffers(ORR_RING, stream->buffers);
        glGenTextures(ORR_RING, stream->textures);
    }
    stream->lacking.any |= has_unread(stream);
    if (stream->lacking.any) stream->current = (stream->current + 1) % ORR_RING;
    glBindTexture(GL_TEXTURE_BUFFER, stream->textures[stream->current]);
    // Even an empty stream has storage, as some drivers object to a sampler with none.
    bool small = stream->capacity[stream->current] < ORR_MAX(stream->count, 1);
    if (!stream->lacking.any && !small) return true;
    glBindBuffer(GL_TEXTURE_BUFFER, stream->buffers[stream->current]);
    stream->lacking.any = (small && !enlarge(stream, format)) || !catch_up(stream, format, source);
    return !stream->lacking.any;
}

void orr__stream_destroy(orr__stream *stream) {
    glDeleteTextures(ORR_RING, stream->textures);
    glDeleteBuffers(ORR_RING, stream->buffers);
    orr__free(stream->lacking.pieces.items);
}
