#include "core/system.h"

#include <sys/stat.h>

#ifdef _WIN32

#include <errno.h>
#include <windows.h>

static bool widen(const char *text, wchar_t wide[ORR_PATH_SIZE]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, ORR_PATH_SIZE)) {
        return true;
    }
    errno = EINVAL;
    return false;
}

static bool narrow(const wchar_t *wide, DWORD length, char text[ORR_PATH_SIZE]) {
    return length > 0 && length < ORR_PATH_SIZE &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, ORR_PATH_SIZE, NULL, NULL);
}

bool orr__system_status(const char *path, orr__file_status *status) {
    wchar_t wide[ORR_PATH_SIZE];
    struct _stat64 found;
    if (!widen(path, wide) || _wstat64(wide, &found) != 0) return false;
    int type = found.st_mode & _S_IFMT;
    *status = (orr__file_status){type == _S_IFREG, type == _S_IFDIR, (uint64_t)found.st_size,
                                 (uint64_t)found.st_mtime};
    return true;
}

FILE *orr__system_open(const char *path, const char *mode) {
    wchar_t wide_path[ORR_PATH_SIZE];
    wchar_t wide_mode[ORR_PATH_SIZE];
    return widen(path, wide_path) && widen(mode, wide_mode) ? _wfopen(wide_path, wide_mode) : NULL;
}

bool orr__system_program_path(char path[ORR_PATH_SIZE]) {
    wchar_t wide[ORR_PATH_SIZE];
    return narrow(wide, GetModuleFileNameW(NULL, wide, ORR_PATH_SIZE), path);
}

bool orr__system_working_folder(char path[ORR_PATH_SIZE]) {
    wchar_t wide[ORR_PATH_SIZE];
    return narrow(wide, GetCurrentDirectoryW(ORR_PATH_SIZE, wide), path);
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
