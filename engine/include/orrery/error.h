/// Errors. A failed call changes nothing, returns a null handle or false, and reports a message
/// that names the file or field and the cause. The engine never exits or aborts.
#ifndef ORRERY_ERROR_H
#define ORRERY_ERROR_H

#include <orrery/base.h>

ORR_BEGIN

/// Receives each message. The text lasts until the next error on this thread.
typedef void orr_error_fn(const char *message, void *user);

/// The latest message reported on this thread, or "" if there is none.
const char *orr_error_last(void);

/// Forgets the latest message of this thread.
void orr_error_clear(void);

/// Sends this thread's messages to `handler`. With NULL, the default, they go to standard error,
/// where a message that repeats the one before is left out.
void orr_error_set_handler(orr_error_fn *handler, void *user);

/// Reports an error of the game's own, as the engine reports its errors. Returns false.
bool orr_error_report(const char *format, ...) ORR_PRINTF(1, 2);

ORR_END

#endif
