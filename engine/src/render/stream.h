// A stream: an array that the vertex shader reads as a buffer texture. It is written through a ring
// of mapped buffers, and only in the pieces that changed.
#ifndef ORR_RENDER_STREAM_H
#define ORR_RENDER_STREAM_H

#include "render/changes.h"

#include <glad/gl.h>

/// The GPU may still be reading the buffers of this many pictures.
enum { ORR_RING = 3 };

typedef struct orr__stream {
    GLuint buffers[ORR_RING], textures[ORR_RING];
    uint32_t capacity[ORR_RING];
    orr__changes lacking; ///< A bit for each buffer; `any` is whether the current one is behind.
    const orr__journal *journal; ///< Names further records that changed; may be NULL.
    uint64_t read[ORR_RING];     ///< How far in it each buffer is.
    uint32_t count;
    int current;
} orr__stream;

/// Writes `count` records, from the one at `first`.
typedef void orr__stream_writer(const void *source, uint32_t first, uint32_t count, void *out);

typedef struct orr__stream_format {
    GLenum texel;
    size_t texel_size, record_size;
    orr__stream_writer *write; ///< NULL if the source is an array of the records.
} orr__stream_format;

/// Sets the number of records. Those that it gains count as changed.
bool orr__stream_resize(orr__stream *stream, uint32_t count);

void orr__stream_touch_all(orr__stream *stream);

/// Notes which records have changed.
void orr__stream_touch(orr__stream *stream, const orr__changes *changes);

/// The same for each block of slots that has at least the given mark.
void orr__stream_touch_marked(orr__stream *stream, const uint8_t *marks, uint8_t least_mark);

/// Sends what has changed, and binds the stream to the active unit. Call it once a picture, after
/// the GPU has finished the picture `ORR_RING` before.
bool orr__stream_send(orr__stream *stream, const orr__stream_format *format, const void *source);

void orr__stream_destroy(orr__stream *stream);

#endif
