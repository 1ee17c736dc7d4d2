/// Reading the files that a game ships. Paths are UTF-8. A relative one is looked for in the
/// `assets` folder beside the program, then beside the program, then in the working directory.
#ifndef ORRERY_FILE_H
#define ORRERY_FILE_H

#include <orrery/base.h>

ORR_BEGIN

/// The contents of a file. A zero byte follows them, which `size` does not count.
typedef struct orr_file {
    char *bytes;
    size_t size;
} orr_file;

/// Reads a whole file of at most 64 MiB. On failure, `bytes` is NULL.
orr_file orr_file_load(const char *path);

/// Frees the contents and zeroes `file`.
void orr_file_release(orr_file *file);

ORR_END

#endif
