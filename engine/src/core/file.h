// Paths and files. Paths are UTF-8 on every system. Those that are returned are the caller's to
// free with `orr__free`, and NULL after a reported failure.
#ifndef ORR_CORE_FILE_H
#define ORR_CORE_FILE_H

#include <orrery/file.h>
#include <stdio.h>

#define ORR_MAX_FILE_SIZE ((size_t)64 << 20)
#define ORR_ASSETS_FOLDER "assets/"

/// Writes the program's folder, with a slash at the end, into ORR_PATH_SIZE bytes.
void orr__path_program_folder(char *folder);

/// `path` from the working folder, so that it still holds after a change of folder.
char *orr__path_absolute(const char *path);

/// Where a game's file is, by the search that <orrery/file.h> describes. The result is absolute,
/// so it still holds after a change of folder. A failure says where the file was looked for.
char *orr__path_find(const char *path);

/// A path that was written inside `file`: relative to its folder, and perhaps with backslashes.
/// "." and ".." are folded away, so a file that names itself gives the same string.
char *orr__path_beside(const char *file, const char *path);

/// The part of `path` after its last slash or backslash.
const char *orr__path_name(const char *path);

/// The last dot of the name and what follows it; the empty end of `path` if there is none.
const char *orr__path_extension(const char *path);

// These take a path as it stands, with no search.

/// Whether anything is there. It reports nothing.
bool orr__file_exists(const char *path);

/// A number that changes when the file is saved; zero if it is missing. It reports nothing.
uint64_t orr__file_stamp(const char *path);

/// As `fopen`, with failures reported. For reading, it refuses folders, pipes and devices.
FILE *orr__file_open(const char *path, const char *mode);

/// Reads a whole file, for `orr_file_release`. One over `limit` bytes is refused unread.
orr_file orr__file_read(const char *path, size_t limit);

bool orr__file_write(const char *path, const void *bytes, size_t size);

#endif
