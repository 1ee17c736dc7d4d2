// Clips, as atlases and animated sprites see them.
#ifndef ORR_SCENE_ANIMATION_CLIP_H
#define ORR_SCENE_ANIMATION_CLIP_H

#include "scene/store.h"

#include <orrery/clip.h>

#define ORR_DEFAULT_FRAME_TIME (1.0f / 60)

typedef struct orr__clip_frames {
    int count;         ///< Zero once the clip is destroyed.
    orr_image *images; ///< Held, so each one's slot stays fit to show. It starts their one block.
    float *durations;
    double total; ///< Of the durations.
    orr_direction direction;
    int repeat;
} orr__clip_frames;

typedef struct orr__clip {
    orr__clip_frames frames;
    uint32_t users; ///< Its handle, and the sprites that play it.
    bool in_atlas;
} orr__clip;

/// The clip behind a handle, or NULL, which is reported unless `caller` is NULL.
orr__clip *orr__clip_get(orr_clip clip, const char *caller);

/// Ends one use. NULL is ignored.
void orr__clip_drop(orr__clip *clip);

/// Gives a living clip other frames, from a descriptor that is known to be sound.
bool orr__clip_fill(orr_scene *scene, orr__clip *clip, const orr_clip_desc *desc);

/// Destroys a clip, whoever owns it. A dead handle is ignored.
void orr__clip_remove(orr_clip clip);

/// Checks a number of frames a second, which may be zero for "not given".
bool orr__check_fps(float fps, const char *caller);

#endif
