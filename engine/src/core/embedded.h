// Files that are compiled into the program, and stand in the `assets` folder beside it.
#ifndef ORR_CORE_EMBEDDED_H
#define ORR_CORE_EMBEDDED_H

#include <orrery/file.h>

/// The one at a path that `orr__path_find` or `orr__path_beside` gave, or NULL.
const orr_embedded_file *orr__embedded_find(const char *path);

#endif
