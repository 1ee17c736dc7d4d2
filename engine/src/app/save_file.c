// Where the save lives, and how it gets there without ever costing the player what they had.
#include "app/save.h"

#include "app/system.h"
#include "core/file.h"

#include <errno.h>
#include <orrery/error.h>
#include <string.h>

enum { LONGEST_NAME = 200 };

static const orr__format format = {"save", "ORRSAVE\n", 1};

/// A title may hold anything, but must give one folder, on any system, inside the data folder.
static void make_folder_name(const char *title, char *name, size_t capacity) {
    snprintf(name, capacity, "%s", *title ? title : "_");
    for (char *c = name; *c; c++) {
        bool at_an_end = c == name || c[1] == '\0';
        if ((uint8_t)*c < ' ' || strchr("/\\:*?\"<>|", *c) || (at_an_end && strchr(". ", *c))) {
            *c = '_';
        }
    }
}

static char *choose_path(const orr_app_desc *desc) {
    char folder[ORR_PATH_SIZE + 1];
    if (desc->save_path) {
        // Made absolute now, in case the game changes its working folder.
        if (!orr__system_working_folder(folder)) {
            orr_report_error("%s: cannot find the working folder", desc->save_path);
            return NULL;
        }
        memcpy(folder + strlen(folder), "/", 2);
        return orr__path_beside(folder, desc->save_path);
    }
    char name[LONGEST_NAME + sizeof "/save"];
    make_folder_name(desc->save_name, name, LONGEST_NAME);
    memcpy(name + strlen(name), "/save", sizeof "/save");
    return orr__data_folder(folder) ? orr__path_beside(folder, name) : NULL;
}

static orr__verdict load(orr__save *save) {
    orr__file_status status;
    if (!orr__system_status(save->path, &status) && errno == ENOENT) return ORR_READ_GOOD;
    orr_file file = orr__file_read(save->path, 2 * (size_t)ORR_MAX_SAVE_SIZE);
    if (!file.bytes) return ORR_READ_UNABLE;
    orr__reader reader = {(const uint8_t *)file.bytes, file.size, false};
    orr__verdict verdict = orr__block_open(&reader, &format, save->path);
    if (verdict == ORR_READ_GOOD) {
        verdict = orr__save_decode(save, &reader);
        if (verdict == ORR_READ_DAMAGED) {
            orr_report_error("%s: the save is damaged: an entry is malformed", save->path);
        }
    }
    orr_file_release(&file);
    return verdict;
}

void orr__save_open(orr__save *save, const orr_app_desc *desc) {
    save->kept = desc->save_path || desc->output == ORR_OUTPUT_WINDOW;
    save->path = save->kept ? choose_path(desc) : NULL;
    if (!save->path) return;
    orr__verdict verdict = load(save);
    save->changed = save->unwritten = false;
    save->damaged = verdict == ORR_READ_DAMAGED;
    if (verdict != ORR_READ_GOOD) orr__save_clear(save);
    if (verdict == ORR_READ_UNABLE) {
        orr__free(save->path);
        save->path = NULL;
    }
}

/// Gives the damaged file a name that no earlier one has.
static bool set_aside(const char *path) {
    if (!orr__file_exists(path)) return true;
    char aside[ORR_PATH_SIZE + 32];
    unsigned number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.damaged-%u", path, ++number);
    } while (orr__file_exists(aside));
    if (!orr__move_file(path, aside)) return false;
    orr_report_error("%s: the damaged save is kept as %s", path, aside);
    return true;
}

bool orr__save_flush(orr__save *save) {
    save->changed = false;
    if (!save->kept || !save->unwritten) return true;
    if (!save->path) return orr_report_error("nothing is saved, because the save was unreadable");
    orr__block_begin(&save->writer, &format);
    orr__save_encode(save, &save->writer);
    if (!orr__block_end(&save->writer)) return false;
    if (save->damaged && !set_aside(save->path)) return false;
    save->damaged = false;
    if (!orr__replace_file(save->path, save->writer.bytes.items, save->writer.bytes.count)) {
        return false;
    }
    save->unwritten = false;
    return true;
}
