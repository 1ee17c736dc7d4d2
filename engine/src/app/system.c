#include "app/system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <orrery/error.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define DATA_IN_HOME "/Library/Application Support/"
#else
#define DATA_IN_HOME "/.local/share/"
#endif

double orr__clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void orr__sleep(double seconds) {
    if (seconds <= 0) return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

uint64_t orr__clock_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}

/// The XDG specification has a relative path in such a variable ignored.
static bool folder_from(const char *variable, const char *below, char path[ORR_PATH_SIZE]) {
    const char *base = getenv(variable);
    return base && base[0] == '/' &&
           snprintf(path, ORR_PATH_SIZE, "%s%s", base, below) < ORR_PATH_SIZE;
}

bool orr__data_folder(char path[ORR_PATH_SIZE]) {
    return folder_from("XDG_DATA_HOME", "/", path) || folder_from("HOME", DATA_IN_HOME, path) ||
           orr_error_report("there is no folder for saves: neither XDG_DATA_HOME nor HOME is set");
}

bool orr__move_file(const char *from, const char *to) {
    return rename(from, to) == 0 ||
           orr_error_report("%s: cannot be renamed to %s: %s", from, to, strerror(errno));
}

/// Makes the folders above `path`, which it scribbles on and restores, and opens the last.
static int open_folder_of(char *path) {
    for (char *slash = strchr(path, '/');;) {
        char *next = strchr(slash + 1, '/');
        char kept = slash[1];
        slash[1] = '\0';
        bool there = mkdir(path, 0700) == 0 || errno == EEXIST;
        int folder = there && !next ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
        slash[1] = kept;
        if (!there || !next) return folder;
        slash = next;
    }
}

static bool write_durably(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

bool orr__replace_file(const char *path, orr__contents_fn *contents, void *user) {
    char draft[ORR_PATH_SIZE];
    if (snprintf(draft, sizeof draft, "%s.new", path) >= ORR_PATH_SIZE) {
        return orr_error_report("%.200s...: the path is too long", path);
    }
    int folder = open_folder_of(draft);
    // Two copies of a game would otherwise share the draft. Some file systems have no locks.
    if (folder >= 0) flock(folder, LOCK_EX);
    size_t size = 0;
    const void *bytes = folder >= 0 ? contents(user, &size) : NULL;
    bool replaced = bytes && write_durably(draft, bytes, size) && rename(draft, path) == 0;
    if (replaced) {
        fsync(folder);
    } else if (bytes || folder < 0) {
        orr_error_report("%s: cannot be written, and is unchanged: %s", path, strerror(errno));
        unlink(draft);
    }
    if (folder >= 0) close(folder);
    return replaced;
}

#endif
