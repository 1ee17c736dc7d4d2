// The GPU's copy of all that a draw list names. Sprites are kept by seat, apart from their order,
// so moving one sends eight bytes, and reordering or removing it sends nothing of the sprite.
#ifndef ORR_RENDER_MIRROR_H
#define ORR_RENDER_MIRROR_H

#include "render/list.h"
#include "render/programs.h"
#include "render/stream.h"

typedef struct orr__mirror {
    orr__stream streams[ORR_STREAM_COUNT];
    GLsync fences[ORR_RING];
} orr__mirror;

/// Catches up with a list that has just been updated, and binds each stream to its unit.
bool orr__mirror_update(orr__mirror *mirror, const orr__list *list, const orr_scene *scene);

/// Call after the picture's last draw.
void orr__mirror_fence(orr__mirror *mirror, const orr__list *list);

void orr__mirror_destroy(orr__mirror *mirror);

#endif
