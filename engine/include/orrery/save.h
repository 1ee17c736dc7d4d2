/// A small store of named values that outlives the program, in the user's data folder under the
/// app's `save_name`. Changes are written together, atomically, at the end of their tick.
/// With no window and no `save_path`, and in a replay, the store is kept in memory alone.
#ifndef ORRERY_SAVE_H
#define ORRERY_SAVE_H

#include <orrery/base.h>

ORR_BEGIN

/// The most bytes that the keys and values take together.
#define ORR_MAX_SAVE_SIZE (4 << 20)

/// The number under `key`, or `otherwise`.
double orr_save_number(const orr_app *app, const char *key, double otherwise);

/// Stores a number.
void orr_save_set_number(orr_app *app, const char *key, double value);

/// The string under `key`, or `otherwise`. It lasts until that key changes.
const char *orr_save_string(const orr_app *app, const char *key, const char *otherwise);

/// Stores a copy of a string.
void orr_save_set_string(orr_app *app, const char *key, const char *value);

/// Forgets a key.
void orr_save_remove(orr_app *app, const char *key);

/// Writes the changes now, and tells whether they are safe on disk. A store that is kept in
/// memory alone gives true, so that a game behaves there as it does for a player.
bool orr_save_flush(orr_app *app);

ORR_END

#endif
