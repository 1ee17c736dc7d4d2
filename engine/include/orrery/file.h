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

/// A file that is compiled into the program.
typedef struct orr_embedded_file {
    const char *path; ///< Within `assets`, with forward slashes.
    const void *bytes;
    size_t size;
} orr_embedded_file;

/// Makes every loader find these files as if they lay in the `assets` folder beside the program,
/// ahead of any that do. CMake's `orrery_embed_assets` makes this call before `main`.
/// The list is sorted by path, as `strcmp` orders them, and is not copied. It replaces the one
/// before, so call it while no other thread is loading.
bool orr_file_embed(const orr_embedded_file *files, size_t count);

ORR_END

#endif
