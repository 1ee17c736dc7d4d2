/// Clips: the frames of an animation, which any number of sprites can play.
#ifndef ORRERY_CLIP_H
#define ORRERY_CLIP_H

#include <orrery/base.h>

ORR_BEGIN

/// The order in which a clip's frames play.
typedef enum orr_direction {
    ORR_DIRECTION_FORWARD,
    ORR_DIRECTION_REVERSE,
    ORR_DIRECTION_PING_PONG,         ///< There and back, without doubling the ends.
    ORR_DIRECTION_PING_PONG_REVERSE, ///< The same, from the last frame.
} orr_direction;

/// What a clip holds. The arrays are copied.
typedef struct orr_clip_desc {
    const orr_image *images;
    int count;
    const float *durations; ///< Seconds for each frame; NULL gives each `1 / fps`.
    float fps;              ///< 60 if zero, as in PixiJS.
    orr_direction direction;
    int repeat; ///< Passes; each way of a ping-pong is one. Zero acts as `ORR_REPEAT_FOREVER`.
} orr_clip_desc;

/// Makes a clip in the scene of its images.
orr_clip orr_clip_create(const orr_clip_desc *desc);

/// Destroys the clip. Sprites that were playing it stop on the frame that they show.
void orr_clip_destroy(orr_clip clip);

/// What the clip holds, with `durations` filled in. The arrays last as long as the clip.
orr_clip_desc orr_clip_describe(orr_clip clip);

ORR_END

#endif
