/// Animated sprites. All calls but `orr_animation_set_clip` need a sprite that was given a clip.
#ifndef ORRERY_ANIMATION_H
#define ORRERY_ANIMATION_H

#include <orrery/clip.h>
#include <orrery/sprite.h>

ORR_BEGIN

/// How to make an animated sprite. A step reports each loop, then the frame that it ends on, then
/// completion, which comes when the last frame's time has run out. A loop is the start of any pass
/// but the first; one step reports at most 1000. If a callback destroys the sprite, or sends it to
/// another frame or clip, the rest of that step's events are dropped.
typedef struct orr_animation_desc {
    orr_clip clip;
    float fps;           ///< If not zero, replaces the clip's durations.
    int repeat;          ///< Passes, or `ORR_REPEAT_FOREVER`; the clip's own if zero.
    bool ping_pong;      ///< Plays there and back, whatever the clip says.
    bool stopped;        ///< Waits for `orr_animation_play`.
    bool destroy_at_end; ///< Otherwise the sprite holds its last frame.
    orr_node_fn *on_frame, *on_loop, *on_complete;
    void *user;
    orr_anchor anchor;
    orr_node_desc node;
} orr_animation_desc;

/// Adds a sprite that plays a clip from its start.
orr_node orr_animation_create(orr_node parent, const orr_animation_desc *desc);

/// Plays a clip on any sprite, from its start. If that clip is already the sprite's, nothing
/// changes, so a game can call this every tick with the clip that fits its state.
/// The sprite keeps its speed, its callbacks, and any `fps`, `repeat` or `ping_pong` of its own.
void orr_animation_set_clip(orr_node sprite, orr_clip clip);

/// Goes on from where it is. It does not rewind.
void orr_animation_play(orr_node sprite);

/// Stops, and keeps its progress.
void orr_animation_stop(orr_node sprite);

/// Goes to the start of a frame, and plays, with all of its passes before it. Like the next call,
/// it calls `on_frame` at once if the frame changes.
void orr_animation_goto_and_play(orr_node sprite, int frame);

/// Goes to the start of a frame, and stops.
void orr_animation_goto_and_stop(orr_node sprite, int frame);

/// The frame that is showing, from 0.
int orr_animation_frame(orr_node sprite);

/// False once it is stopped or complete.
bool orr_animation_playing(orr_node sprite);

/// Multiplies the pace, which starts at 1. Zero holds, and a negative speed plays backwards.
void orr_animation_set_speed(orr_node sprite, float speed);

/// Sets how many passes it plays, counting the current one; zero returns to the clip's own.
void orr_animation_set_repeat(orr_node sprite, int repeat);

ORR_END

#endif
