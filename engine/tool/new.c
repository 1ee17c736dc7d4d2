// orrery new: writes out the files of starter/, which the build compiles in.
#include "core/file.h"
#include "core/memory.h"
#include "core/system.h"
#include "tool.h"

#include <string.h>

extern const unsigned char starter_cmake[], starter_main[], starter_ship[];
extern const size_t starter_ship_size;

enum { LONGEST_NAME = 64 };

typedef struct project {
    char folder[ORR_PATH_SIZE + 1]; ///< With a slash at the end.
    char name[LONGEST_NAME + sizeof "-game"];
    char prefix[ORR_PATH_SIZE]; ///< Where this command is installed or was built.
} project;

typedef struct starter_file {
    const char *path;
    const void *bytes;
    size_t size; ///< Zero for text, which has @NAME@ and @PREFIX@ filled in.
} starter_file;

/// The folder's name, as far as CMake takes it for a target.
static void choose_name(project *game, const char *folder) {
    static const char *const taken[] = {"all",  "assets",  "clean",   "help",
                                        "test", "install", "package", "orrery"};
    size_t length = 0;
    for (const char *c = orr__path_name(folder); *c && length < LONGEST_NAME; c++) {
        bool plain = (*c >= 'a' && *c <= 'z') || (*c >= 'A' && *c <= 'Z') ||
                     (*c >= '0' && *c <= '9') || *c == '_';
        if (plain) game->name[length++] = *c;
        if (!plain && length > 0 && game->name[length - 1] != '-') game->name[length++] = '-';
    }
    if (length > 0 && game->name[length - 1] == '-') length--;
    game->name[length] = '\0';
    if (length == 0) memcpy(game->name, "game", sizeof "game");
    for (size_t i = 0; i < ORR_COUNT_OF(taken); i++) {
        if (strcmp(game->name, taken[i]) == 0) memcpy(game->name + length, "-game", sizeof "-game");
    }
}

static void drop_last_slash(char *path) {
    size_t length = strlen(path);
    if (length > 0 && !*orr__path_name(path)) path[length - 1] = '\0';
}

static bool describe(project *game, const char *path) {
    if (snprintf(game->folder, sizeof game->folder, "%s/", path) >= ORR_PATH_SIZE)
        return orr_error_report("%.200s...: the path is too long", path);
    // With the slash, a "." or ".." at the end is folded away, and the folder's own name shows.
    char *folder = orr__path_beside("", game->folder);
    if (!folder) return false;
    snprintf(game->folder, sizeof game->folder, "%s", folder);
    drop_last_slash(folder);
    choose_name(game, folder);
    orr__free(folder);

    orr__path_program_folder(game->prefix);
    drop_last_slash(game->prefix);
    game->prefix[orr__path_name(game->prefix) - game->prefix] = '\0';
    return true;
}

static bool write_text(const project *game, const char *path, const char *text) {
    FILE *stream = orr__file_open(path, "wb");
    if (!stream) return false;
    for (; *text; text++) {
        const char *value = strncmp(text, "@NAME@", 6) == 0     ? game->name
                            : strncmp(text, "@PREFIX@", 8) == 0 ? game->prefix
                                                                : NULL;
        if (value) {
            fputs(value, stream);
            text = strchr(text + 1, '@');
        } else {
            fputc(*text, stream);
        }
    }
    bool written = !ferror(stream);
    return (fclose(stream) == 0 && written) || orr_error_report("%s: cannot be written", path);
}

static bool check_absent(const project *game, const char *path, const starter_file *file) {
    (void)game, (void)file;
    return !orr__file_exists(path) ||
           orr_error_report("%s: is there already, so nothing was written", path);
}

static bool write_file(const project *game, const char *path, const starter_file *file) {
    orr__system_make_folders(path);
    return file->size ? orr__file_write(path, file->bytes, file->size)
                      : write_text(game, path, file->bytes);
}

static bool for_each_file(const project *game,
                          bool (*act)(const project *, const char *, const starter_file *)) {
    const starter_file files[] = {
        {"assets/ship.png", starter_ship, starter_ship_size},
        {"CMakeLists.txt", starter_cmake, 0},
        {"main.c", starter_main, 0},
    };
    bool good = true;
    for (size_t i = 0; good && i < ORR_COUNT_OF(files); i++) {
        char *path = orr__path_beside(game->folder, files[i].path);
        good = path && act(game, path, &files[i]);
        orr__free(path);
    }
    return good;
}

int run_new(const request *asked) {
    if (asked->argc > 1) return usage_error("new takes only a folder, not", asked->argv[1]);
    project game = {0};
    if (!describe(&game, asked->path) || !for_each_file(&game, check_absent) ||
        !for_each_file(&game, write_file))
        return STATUS_FAILED;
    printf("A new game is in %s\nTo play it, run there:\n\n"
           "    cmake -B build && cmake --build build && build/%s\n",
           game.folder, game.name);
    return STATUS_OK;
}
