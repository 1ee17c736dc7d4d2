// The instance buffers. Each column has its own, and only the chunks of it that changed are
// written, so a picture in which sprites only move sends eight bytes for each.
#ifndef ORR_RENDER_STREAMS_H
#define ORR_RENDER_STREAMS_H

#include "render/instances.h"

/// The GPU may still be reading the buffers of this many pictures.
enum { ORR_RING = 3 };

typedef struct orr__stream {
    GLuint buffers[ORR_RING];
    uint32_t capacity[ORR_RING]; ///< In instances.
    uint32_t written[ORR_RING];  ///< The picture that each is up to date with.
    int current;
} orr__stream;

typedef struct orr__streams {
    orr__stream columns[ORR_COLUMN_COUNT];
    GLsync fences[ORR_RING];
    ORR_ARRAY(orr__chunk) chunks; ///< Those past `chunk_count` keep their memory.
    uint32_t chunk_count;
    orr__batches batches;
    uint32_t tick, pages_epoch;
    bool valid; ///< The last update succeeded.
} orr__streams;

/// Points an input of quad.vert at the bound buffer.
void orr__point_attribute(GLuint attribute, size_t stride, size_t offset);

/// Brings the buffers and the batches up to date with a list that has just been updated.
bool orr__streams_update(orr__streams *streams, const orr__list *list, orr__pages *pages);

/// Points the bound vertex array's attributes at an item.
void orr__streams_bind(const orr__streams *streams, uint32_t first);

/// Call after the picture's last draw.
void orr__streams_fence(orr__streams *streams, const orr__list *list);

void orr__streams_destroy(orr__streams *streams);

#endif
