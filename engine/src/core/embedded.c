#include "core/embedded.h"

#include "core/check.h"
#include "core/file.h"
#include "core/system.h"

#include <stdlib.h>
#include <string.h>

/// Like the disk that it stands in for, it belongs to the whole process.
static struct {
    const orr_embedded_file *files;
    size_t count;
    char folder[ORR_PATH_SIZE + sizeof ORR_ASSETS_FOLDER];
} embedded;

bool orr_file_embed(const orr_embedded_file *files, size_t count) {
    if (count > 0 && !ORR_CHECK_POINTER(files)) return false;
    for (size_t i = 0; i < count; i++) {
        if (!files[i].path || !files[i].bytes)
            return orr_error_report("%s: files[%zu] has no path or no bytes", __func__, i);
        if (i > 0 && strcmp(files[i - 1].path, files[i].path) >= 0)
            return orr_error_report("%s: \"%s\" is repeated or out of order", __func__,
                                    files[i].path);
    }
    embedded.files = files;
    embedded.count = count;
    orr__path_program_folder(embedded.folder);
    memcpy(embedded.folder + strlen(embedded.folder), ORR_ASSETS_FOLDER, sizeof ORR_ASSETS_FOLDER);
    return true;
}

static int compare_path(const void *path, const void *file) {
    return strcmp(path, ((const orr_embedded_file *)file)->path);
}

const orr_embedded_file *orr__embedded_find(const char *path) {
    size_t length = strlen(embedded.folder);
    if (embedded.count == 0 || strncmp(path, embedded.folder, length) != 0) return NULL;
    return bsearch(path + length, embedded.files, embedded.count, sizeof *embedded.files,
                   compare_path);
}
