// Where an animation stands in its clip, and how time moves it. It knows nothing of sprites.
#ifndef ORR_SCENE_ANIMATION_PLAYHEAD_H
#define ORR_SCENE_ANIMATION_PLAYHEAD_H

#include "scene/animation/clip.h"

/// Ticks and durations are floats, so three ticks can miss a twentieth of a second by a rounding
/// error. A frame counts as over this many seconds early, which keeps such clips even.
#define ORR_FRAME_SLACK 1e-6

typedef struct orr__playhead {
    double time;      ///< Into the frame, in the clip's seconds.
    float frame_time; ///< If not zero, replaces the clip's durations.
    int frame;
    int passes;  ///< Left to play, counting this one; negative for no end.
    int8_t way;  ///< The step between frames as time runs forwards: 1 or -1.
    bool bounce; ///< Turns round at the ends.
} orr__playhead;

/// What happened on the way.
typedef struct orr__passage {
    double loops; ///< A long enough step holds more than any integer.
    bool complete;
} orr__passage;

static inline double orr__playhead_duration(const orr__playhead *head,
                                            const orr__clip_frames *frames) {
    return (double)(head->frame_time > 0 ? head->frame_time : frames->durations[head->frame]);
}

static inline bool orr__playhead_is_settled(const orr__playhead *head,
                                            const orr__clip_frames *frames) {
    return head->time >= -ORR_FRAME_SLACK &&
           head->time < orr__playhead_duration(head, frames) - ORR_FRAME_SLACK;
}

/// The usual change: time has run into the next frame, of the same pass or of an endless loop. If
/// not, it gives false and leaves the playhead for `orr__playhead_settle`.
static inline bool orr__playhead_step_once(orr__playhead *head, const orr__clip_frames *frames,
                                           orr__passage *passage) {
    int next = head->frame + head->way;
    // Sprites wrap at different times, so a branch on that alone could not be foreseen.
    int wraps = (unsigned)next >= (unsigned)frames->count;
    if (head->time <= 0 || (wraps & (head->bounce | (head->passes >= 0)))) return false;
    head->time -= orr__playhead_duration(head, frames);
    head->frame = next - wraps * head->way * frames->count;
    passage->loops = wraps;
    return orr__playhead_is_settled(head, frames);
}

/// Moves to the frame that `time` has run into, in at most a few walks over the clip.
void orr__playhead_settle(orr__playhead *head, const orr__clip_frames *frames,
                          orr__passage *passage);

#endif
