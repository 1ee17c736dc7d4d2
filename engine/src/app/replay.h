// Recording and replaying. A file is a block that says how the run began, then records of all that
// reached the game from outside, in order. docs/replays-and-saves.md gives the format.
#ifndef ORR_APP_REPLAY_H
#define ORR_APP_REPLAY_H

#include "app/app.h"

#include <stdio.h>

extern const orr__format orr__replay_format;

/// What a record holds if it is not an input event.
enum {
    ORR_RECORD_VIEW = 64, ///< The view follows a target that measures `value` in pixels.
    ORR_RECORD_FRAME,     ///< `frame` is called with `dt`, and the pointer at `value`.
    ORR_RECORD_TICK,      ///< A tick runs, on the events since the one before.
    ORR_RECORD_HASH,      ///< The state that it left.
    ORR_RECORD_END,
};

enum { ORR_RECORD_BODY = 16, ORR_RECORD_SIZE = ORR_RECORD_BODY + 4 };

typedef struct orr__record {
    orr__event event; ///< Its type may also be one of those above.
    float dt;
    uint64_t hash;
} orr__record;

/// A replay file, being written or read.
typedef struct orr__tape {
    FILE *file;
    char *path;
    uint64_t checksum; ///< Of everything so far.

    // Only for reading.
    int64_t ticks;
    bool sizes_target;     ///< The target follows the recorded one.
    orr_vec2 first_target; ///< The view follows it when `start` runs.
} orr__tape;

/// NULL on failure.
orr__tape *orr__tape_open(const char *path, const char *mode);

/// Gives false if what was written did not all arrive. NULL is ignored.
bool orr__tape_close(orr__tape *tape);

bool orr__tape_write(orr__tape *tape, orr__record record);

/// Damaged means a wrong checksum or an impossible value, and unable the end of the file.
orr__verdict orr__tape_read(orr__tape *tape, orr__record *record);

/// Starts `app->recording`, just before the game's `start`.
bool orr__recording_open(orr_app *app);

// These do nothing if the app is not recording.
void orr__recording_add(orr_app *app, orr__record record);
void orr__recording_begin_tick(orr_app *app);
void orr__recording_finish_tick(orr_app *app);
void orr__recording_close(orr_app *app);

/// Starts `app->replay`: checks the whole file, and sets the app up as the recorded one was.
bool orr__replay_open(orr_app *app, const orr__launch *launch);

/// After `start` and each tick: compares the state, and plays all that comes before the next tick.
void orr__replay_continue(orr_app *app);

#endif
