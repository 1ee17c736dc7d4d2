#include "core/file.h"
#include "core/memory.h"
#include "tool.h"

#include <string.h>

static const char usage[] =
    "usage: orrery info FILE      print JSON about an image, an atlas or a map\n"
    "       orrery render FILE -o PNG [--frame NAME] [--no-objects]\n"
    "                             draw an image, one frame of an atlas, or a whole map\n"
    "       orrery view FILE      show it in a window, with pan, zoom and playback\n"
    "       orrery new DIR        write a starter game into a folder\n";

int usage_error(const char *problem, const char *word) {
    fprintf(stderr, "orrery: %s \"%s\"\n%s", problem, word, usage);
    return STATUS_USAGE;
}

static bool takes_value(const char *flag) {
    static const char *const flags[] = {"-o",     "--frame",  "--ticks",      "--size",
                                        "--seed", "--record", "--screenshot", "--replay"};
    for (size_t i = 0; i < ORR_COUNT_OF(flags); i++) {
        if (strcmp(flag, flags[i]) == 0) return true;
    }
    return false;
}

static int run(int (*command)(const request *), int argc, char **argv) {
    int at = 2;
    while (at < argc && argv[at][0] == '-') at += takes_value(argv[at]) ? 2 : 1;
    if (at >= argc) return usage_error("a path is needed for", argv[1]);
    // A game would look beside the program first, but a command's file is in the working folder.
    char *path = orr__path_absolute(argv[at]);
    if (!path) return STATUS_FAILED;

    // The program's name and the flags before the file close up over the command and the file.
    argv[1] = argv[0];
    memmove(argv + 2, argv + 1, (size_t)(at - 1) * sizeof *argv);
    int status = command(&(request){path, argc - 2, argv + 2});
    orr__free(path);
    return status;
}

int main(int argc, char **argv) {
    bool help = false;
    for (int i = 1; i < argc; i++) help |= !strcmp(argv[i], "--help") || !strcmp(argv[i], "-h");
    if (help || argc < 2) {
        fputs(usage, help ? stdout : stderr);
        return help ? STATUS_OK : STATUS_USAGE;
    }
    if (strcmp(argv[1], "info") == 0) return run(run_info, argc, argv);
    if (strcmp(argv[1], "render") == 0) return run(run_render, argc, argv);
    if (strcmp(argv[1], "view") == 0) return run(run_view, argc, argv);
    if (strcmp(argv[1], "new") == 0) return run(run_new, argc, argv);
    return usage_error("there is no command", argv[1]);
}
