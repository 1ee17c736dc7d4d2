// The few questions about files that each system answers in its own way. None reports an error.
#ifndef ORR_CORE_SYSTEM_H
#define ORR_CORE_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { ORR_PATH_SIZE = 4096 };

typedef struct orr__file_status {
    bool regular, folder;
    uint64_t size;
    uint64_t modified; ///< In the system's own units.
} orr__file_status;

/// On failure, these two leave the cause in `errno`.
bool orr__system_status(const char *path, orr__file_status *status);
FILE *orr__system_open(const char *path, const char *mode);

/// Makes the folders that lead to the file at `path`, as far as it can. Opening it shows the rest.
void orr__system_make_folders(const char *path);

bool orr__system_program_path(char path[ORR_PATH_SIZE]);
bool orr__system_working_folder(char path[ORR_PATH_SIZE]);

#ifdef _WIN32
/// A path from UTF-8 to UTF-16, and back from `length` characters, as Windows' calls count them.
bool orr__path_widen(const char *text, wchar_t wide[ORR_PATH_SIZE]);
bool orr__path_narrow(const wchar_t *wide, size_t length, char text[ORR_PATH_SIZE]);
#endif

#endif
