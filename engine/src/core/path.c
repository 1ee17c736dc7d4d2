#include "core/file.h"
#include "core/memory.h"
#include "core/system.h"

#include <orrery/error.h>
#include <string.h>

static bool is_separator(char c) {
    return c == '/' || c == '\\';
}

static bool is_absolute(const char *path) {
#ifdef _WIN32
    if (path[0] && path[1] == ':') return true;
#endif
    return is_separator(path[0]);
}

const char *orr__path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) name--;
    return name;
}

const char *orr__path_extension(const char *path) {
    const char *dot = strrchr(orr__path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

/// Takes the last folder off the first `*length` bytes of `path`, if it has one that can go.
static bool leave_folder(const char *path, size_t *length) {
    if (*length < 2) return false;
    size_t start = *length - 1;
    while (start > 0 && !is_separator(path[start - 1])) start--;
    size_t name_length = *length - 1 - start;
    if (name_length <= 2 && strncmp(path + start, "..", name_length) == 0) return false;
#ifdef _WIN32
    if (start == 0 && path[1] == ':') return true; // above a drive's root is that root
#endif
    *length = start;
    return true;
}

char *orr__path_beside(const char *file, const char *path) {
    size_t length = is_absolute(path) ? 0 : (size_t)(orr__path_name(file) - file);
    char *joined = orr__alloc(length + strlen(path) + 1, 1);
    if (!joined) return NULL;
    memcpy(joined, file, length);
    while (*path) {
        size_t part = strcspn(path, "/\\");
        bool folder = path[part] != '\0';
        // Two slashes may start a network path; anywhere else the second means nothing.
        bool idle = part == 0 ? length > 1 : part == 1 && path[0] == '.';
        bool up = part == 2 && path[0] == '.' && path[1] == '.';
        if (!folder || !(idle || (up && leave_folder(joined, &length)))) {
            memcpy(joined + length, path, part);
            length += part;
            if (folder) joined[length++] = '/';
        }
        path += part + folder;
    }
    joined[length] = '\0';
    return joined;
}

char *orr__path_absolute(const char *path) {
    char folder[ORR_PATH_SIZE + 1] = "";
    if (!is_absolute(path) && !orr__system_working_folder(folder)) {
        orr_error_report("%s: cannot find the working folder", path);
        return NULL;
    }
    memcpy(folder + strlen(folder), "/", 2);
    return orr__path_beside(folder, path);
}

void orr__path_program_folder(char *folder) {
    if (!orr__system_program_path(folder)) memcpy(folder, "./", 3);
    folder[orr__path_name(folder) - folder] = '\0';
}

char *orr__path_find(const char *path) {
    if (!path[0]) {
        orr_error_report("a file's path is empty");
        return NULL;
    }
    if (is_absolute(path)) {
        return orr__file_exists(path) ? orr__copy_string(path) : orr__path_beside("", path);
    }

    char program[ORR_PATH_SIZE];
    char working[ORR_PATH_SIZE];
    if (!orr__system_working_folder(working)) memcpy(working, ".", 2);
    orr__path_program_folder(program);

    const char *places[][2] = {{program, ORR_ASSETS_FOLDER}, {program, ""}, {working, "/"}};
    for (size_t i = 0; i < ORR_COUNT_OF(places); i++) {
        char folder[ORR_PATH_SIZE + sizeof ORR_ASSETS_FOLDER];
        snprintf(folder, sizeof folder, "%s%s", places[i][0], places[i][1]);
        char *found = orr__path_beside(folder, path);
        if (!found || orr__file_exists(found)) return found;
        orr__free(found);
    }
    orr_error_report("%s: no such file in %sassets/, %s or %s/", path, program, program, working);
    return NULL;
}
