#include "app/system.h"

#ifdef _WIN32

#include <orrery/error.h>
#include <string.h>
#include <windows.h>

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2 // MinGW-w64 10 does not name it
#endif

/// Another copy of the game, or a virus scanner, may hold a file for a moment.
enum { TRIES = 50, PAUSE_MS = 10 };

double orr__clock(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

// `Sleep` wakes only every 16 ms, which is a whole frame.
void orr__sleep(double seconds) {
    if (seconds <= 0) return;
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    if (!timer) return;
    LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * 1e7)};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}

uint64_t orr__clock_seed(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return (uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime;
}

bool orr__data_folder(char path[ORR_PATH_SIZE]) {
    wchar_t wide[ORR_PATH_SIZE];
    if (!orr__path_narrow(wide, GetEnvironmentVariableW(L"APPDATA", wide, ORR_PATH_SIZE), path) ||
        strlen(path) + 1 == ORR_PATH_SIZE)
        return orr_error_report("there is no folder for saves: APPDATA is not set");
    memcpy(path + strlen(path), "/", 2);
    return true;
}

/// After a failure: waits a little and gives true, if the file may only be in use.
static bool try_again(int *tries) {
    DWORD error = GetLastError();
    if (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) return false;
    if (++*tries == TRIES) return false;
    Sleep(PAUSE_MS);
    return true;
}

/// Unlike `rename`, it replaces a file that is there.
static bool move_over(const char *from, const char *to) {
    wchar_t wide_from[ORR_PATH_SIZE];
    wchar_t wide_to[ORR_PATH_SIZE];
    if (!orr__path_widen(from, wide_from) || !orr__path_widen(to, wide_to)) return false;
    int tries = 0;
    while (!MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        if (!try_again(&tries)) return false;
    }
    return true;
}

bool orr__move_file(const char *from, const char *to) {
    return move_over(from, to) || orr_error_report("%s: cannot be renamed to %s: Windows error %lu",
                                                   from, to, GetLastError());
}

/// While it is open nobody else can write to it, but it can be renamed.
static HANDLE open_draft(const wchar_t *path) {
    for (int tries = 0;;) {
        HANDLE file = CreateFileW(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL,
                                  CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE) return file;
        if (!try_again(&tries)) return NULL;
    }
}

bool orr__replace_file(const char *path, orr__contents_fn *contents, void *user) {
    char draft[ORR_PATH_SIZE];
    wchar_t wide[ORR_PATH_SIZE];
    if (snprintf(draft, sizeof draft, "%s.new", path) >= ORR_PATH_SIZE) {
        return orr_error_report("%.200s...: the path is too long", path);
    }
    // If the folders cannot be made, neither can the draft, and that is reported.
    orr__system_make_folders(draft);
    HANDLE file = orr__path_widen(draft, wide) ? open_draft(wide) : NULL;
    DWORD written = 0;
    size_t size = 0;
    const void *bytes = file ? contents(user, &size) : NULL;
    bool replaced = bytes && WriteFile(file, bytes, (DWORD)size, &written, NULL) &&
                    written == size && FlushFileBuffers(file) && move_over(draft, path);
    if (!replaced && (bytes || !file)) {
        orr_error_report("%s: cannot be written, and is unchanged: Windows error %lu", path,
                         GetLastError());
    }
    if (!replaced && file) DeleteFileW(wide);
    if (file) CloseHandle(file);
    return replaced;
}

#endif
