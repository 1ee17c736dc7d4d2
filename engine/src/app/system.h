// What the app needs of the operating system, apart from its window.
#ifndef ORR_APP_SYSTEM_H
#define ORR_APP_SYSTEM_H

#include <orrery/base.h>

/// Seconds from some moment in the past. It never goes back.
double orr__clock(void);

/// Does nothing unless `seconds` is positive.
void orr__sleep(double seconds);

/// A seed that differs from run to run.
uint64_t orr__clock_seed(void);

#endif
