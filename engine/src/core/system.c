#include "core/system.h"

#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <windows.h>

bool orr__path_widen(const char *text, wchar_t wide[ORR_PATH_SIZE]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, ORR_PATH_SIZE)) {
        return true;
    }
    errno = EINVAL;
    return false;
}

bool orr__path_narrow(const wchar_t *wide, size_t length, char text[ORR_PATH_SIZE]) {
    if (length == 0 || length >= ORR_PATH_SIZE ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, ORR_PATH_SIZE, NULL, NULL))
        return false;
    // Paths are compared as strings, so they all have one kind of slash.
    for (char *slash = text; (slash = strchr(slash, '\\'));) *slash = '/';
    return true;
}

// `_wstat` would refuse a folder with a slash at its end, and keeps only whole seconds.
bool orr__system_status(const char *path, orr__file_status *status) {
    wchar_t wide[ORR_PATH_SIZE];
    WIN32_FILE_ATTRIBUTE_DATA found;
    if (!orr__path_widen(path, wide)) return false;
    if (!GetFileAttributesExW(wide, GetFileExInfoStandard, &found)) {
        DWORD error = GetLastError();
        bool missing = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
        errno = missing ? ENOENT : error == ERROR_INVALID_NAME ? EINVAL : EACCES;
        return false;
    }
    FILETIME time = found.ftLastWriteTime;
    *status = (orr__file_status){
        .regular = !(found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE)),
        .folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
        .size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
        .modified = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime,
    };
    return true;
}

FILE *orr__system_open(const char *path, const char *mode) {
    wchar_t wide_path[ORR_PATH_SIZE];
    wchar_t wide_mode[ORR_PATH_SIZE];
    return orr__path_widen(path, wide_path) && orr__path_widen(mode, wide_mode)
               ? _wfopen(wide_path, wide_mode)
               : NULL;
}

static void make_folder(const char *path) {
    wchar_t wide[ORR_PATH_SIZE];
    if (orr__path_widen(path, wide)) _wmkdir(wide);
}

bool orr__system_program_path(char path[ORR_PATH_SIZE]) {
    wchar_t wide[ORR_PATH_SIZE];
    return orr__path_narrow(wide, GetModuleFileNameW(NULL, wide, ORR_PATH_SIZE), path);
}

bool orr__system_working_folder(char path[ORR_PATH_SIZE]) {
    wchar_t wide[ORR_PATH_SIZE];
    return orr__path_narrow(wide, GetCurrentDirectoryW(ORR_PATH_SIZE, wide), path);
}

#else

#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

bool orr__system_status(const char *path, orr__file_status *status) {
    struct stat found;
    if (stat(path, &found) != 0) return false;
    *status = (orr__file_status){S_ISREG(found.st_mode), S_ISDIR(found.st_mode),
                                 (uint64_t)found.st_size, (uint64_t)found.st_mtime};
#ifndef __APPLE__
    status->modified = status->modified * 1000000000 + (uint64_t)found.st_mtim.tv_nsec;
#endif
    return true;
}

FILE *orr__system_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

static void make_folder(const char *path) {
    mkdir(path, 0777);
}

bool orr__system_program_path(char path[ORR_PATH_SIZE]) {
#ifdef __APPLE__
    return _NSGetExecutablePath(path, &(uint32_t){ORR_PATH_SIZE}) == 0;
#else
    ssize_t length = readlink("/proc/self/exe", path, ORR_PATH_SIZE);
    if (length <= 0 || length >= ORR_PATH_SIZE) return false;
    path[length] = '\0';
    return true;
#endif
}

bool orr__system_working_folder(char path[ORR_PATH_SIZE]) {
    return getcwd(path, ORR_PATH_SIZE) != NULL;
}

#endif

void orr__system_make_folders(const char *path) {
    char folder[ORR_PATH_SIZE];
    for (const char *end = path; (end = strpbrk(end, "/\\")); end++) {
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        make_folder(folder);
    }
}
