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
    if (desc->save_path) return orr__path_absolute(desc->save_path);
    char folder[ORR_PATH_SIZE];
    char name[LONGEST_NAME + sizeof "/save"];
    make_folder_name(desc->save_name, name, LONGEST_NAME);
    memcpy(name + strlen(name), "/save", sizeof "/save");
    return orr__data_folder(folder) ? orr__path_beside(folder, name) : NULL;
}

static bool encode(const orr__save *save, orr__writer *block) {
    orr__block_begin(block, &format);
    orr__save_encode(save, block);
    return orr__block_end(block);
}

static orr__verdict decode(orr__save *save, const void *bytes, size_t size, const char *path) {
    if (!bytes) return ORR_READ_UNABLE;
    orr__reader reader = {bytes, size, false};
    orr__verdict verdict = orr__block_open(&reader, &format, path);
    if (verdict != ORR_READ_GOOD) return verdict;
    verdict = orr__save_decode(save, &reader);
    if (verdict == ORR_READ_DAMAGED) {
        orr_error_report("%s: the save is damaged: an entry is malformed", path);
    }
    return verdict;
}

/// Gives false if there is no such file. One that cannot be read is reported, and has no bytes.
static bool read_file(const char *path, orr_file *file) {
    orr__file_status status;
    if (!orr__system_status(path, &status) && errno == ENOENT) return false;
    *file = orr__file_read(path, 2 * (size_t)ORR_MAX_SAVE_SIZE);
    return true;
}

void orr__save_open(orr__save *save, const orr_app_desc *desc) {
    save->kept = desc->save_path || desc->output == ORR_OUTPUT_WINDOW;
    save->path = save->kept ? choose_path(desc) : NULL;
    if (!save->path) return;
    orr_file file = {0};
    orr__verdict verdict = ORR_READ_GOOD;
    if (read_file(save->path, &file)) verdict = decode(save, file.bytes, file.size, save->path);
    orr_file_release(&file);
    save->changed = save->unwritten = false;
    if (verdict != ORR_READ_GOOD) orr__save_clear(save);
    if (verdict == ORR_READ_UNABLE || !encode(save, &save->known)) {
        orr__free(save->path);
        save->path = NULL;
    }
}

/// Gives the damaged file a name that no earlier one has.
static bool set_aside(const char *path) {
    char aside[ORR_PATH_SIZE + 32];
    unsigned number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.damaged-%u", path, ++number);
    } while (orr__file_exists(aside));
    if (!orr__move_file(path, aside)) return false;
    orr_error_report("%s: the damaged save is kept as %s", path, aside);
    return true;
}

/// What to write over a file that is not as this game left it; NULL to leave it alone. The other
/// copy's values stay out of memory, where they would make a replay drift.
static const orr__writer *merge(orr__save *save, orr_file file) {
    orr__save theirs = {0};
    orr__save before = {0};
    const orr__writer *block = NULL;
    orr__verdict verdict = decode(&theirs, file.bytes, file.size, save->path);
    if (verdict == ORR_READ_DAMAGED && set_aside(save->path)) block = &save->draft;
    if (verdict == ORR_READ_GOOD) {
        verdict = decode(&before, save->known.bytes.items, save->known.bytes.count, save->path);
    }
    if (verdict == ORR_READ_GOOD && orr__save_apply(&theirs, &before, save) &&
        encode(&theirs, &save->merged)) {
        block = &save->merged;
    }
    orr__save_destroy(&theirs);
    orr__save_destroy(&before);
    return block;
}

static const void *new_contents(void *user, size_t *size) {
    orr__save *save = user;
    const orr__writer *block = &save->draft;
    orr_file file = {0};
    if (read_file(save->path, &file)) {
        bool as_left = file.size == save->known.bytes.count &&
                       memcmp(file.bytes, save->known.bytes.items, file.size) == 0;
        if (!as_left) block = merge(save, file);
    }
    orr_file_release(&file);
    if (!block) return NULL;
    *size = block->bytes.count;
    return block->bytes.items;
}

bool orr__save_flush(orr__save *save) {
    save->changed = false;
    if (!save->kept || !save->unwritten) return true;
    if (!save->path) return orr_error_report("nothing is saved, because the save was unreadable");
    if (!encode(save, &save->draft) || !orr__replace_file(save->path, new_contents, save)) {
        return false;
    }
    orr__writer spare = save->known;
    save->known = save->draft;
    save->draft = spare;
    save->unwritten = false;
    return true;
}
