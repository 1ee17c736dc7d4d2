// Reading a command line against a list of flags.
#ifndef ORR_APP_FLAGS_H
#define ORR_APP_FLAGS_H

#include <orrery/app.h>

/// A list of flags, which may be NULL, and a place for the value of each.
typedef struct orr__flag_set {
    const orr_flag *flags;
    const char **values; ///< "" for a flag that takes none, and NULL if it was not given.
} orr__flag_set;

size_t orr__flag_count(const orr_flag *flags);

/// The flag whose name is the first `length` bytes of `name`, or NULL.
const orr_flag *orr__flag_find(const orr_flag *flags, const char *name, size_t length);

/// Whether the flag can have this value. It reports nothing.
bool orr__flag_allows(const orr_flag *flag, const char *value);

/// Takes `--name`, `--name value` and `--name=value`. The values point into `argv`.
bool orr__flags_read(int argc, char **argv, orr__flag_set standard, orr__flag_set own);

/// Writes a line of `--help` for each.
void orr__flags_print(const orr_flag *flags);

#endif
