// What the app needs of the operating system, apart from its window.
#ifndef ORR_APP_SYSTEM_H
#define ORR_APP_SYSTEM_H

#include "core/system.h"

#include <orrery/base.h>

/// Seconds from some moment in the past. It never goes back.
double orr__clock(void);

/// Does nothing unless `seconds` is positive.
void orr__sleep(double seconds);

/// A seed that differs from run to run.
uint64_t orr__clock_seed(void);

/// Where the user's programs keep their data, with a slash at the end. A failure is reported.
bool orr__data_folder(char path[ORR_PATH_SIZE]);

bool orr__move_file(const char *from, const char *to);

/// Gives a file's new contents, while no other copy of the program can replace it. After a failure,
/// which it reports, it gives NULL.
typedef const void *orr__contents_fn(void *user, size_t *size);

/// Writes a file at an absolute path, making its folders. Whenever the program or the machine
/// stops, the path holds either all that it held before or all of the new contents.
bool orr__replace_file(const char *path, orr__contents_fn *contents, void *user);

#endif
