#include "core/file.h"

#include "core/check.h"
#include "core/embedded.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/system.h"

#include <errno.h>
#include <string.h>

/// The usual causes are spelled out, because `strerror` speaks the locale's language.
static bool report_errno(const char *path) {
    if (errno == ENOENT) return orr_error_report("%s: no such file or folder", path);
    if (errno == EACCES) return orr_error_report("%s: permission denied", path);
    return orr_error_report("%s: %s", path, strerror(errno));
}

/// Asked before opening, because opening a pipe would wait for a writer.
static bool check_readable(const char *path, orr__file_status *status) {
    if (!orr__system_status(path, status)) return report_errno(path);
    if (status->regular) return true;
    return orr_error_report("%s: is a %s, not a file", path,
                            status->folder ? "folder" : "device or pipe");
}

static FILE *open_or_report(const char *path, const char *mode) {
    FILE *stream = orr__system_open(path, mode);
    if (!stream) report_errno(path);
    return stream;
}

bool orr__file_exists(const char *path) {
    return orr__file_stamp(path) != 0;
}

uint64_t orr__file_stamp(const char *path) {
    if (orr__embedded_find(path)) return 1;
    orr__file_status status;
    if (!orr__system_status(path, &status)) return 0;
    return orr__mix(orr__mix(status.modified) + status.size) | 1;
}

FILE *orr__file_open(const char *path, const char *mode) {
    orr__file_status status = {0};
    if (mode[0] == 'r' && !check_readable(path, &status)) return NULL;
    return open_or_report(path, mode);
}

static bool check_size(const char *path, uint64_t size, size_t limit) {
    return size <= limit ||
           orr_error_report("%s: is larger than the limit of %zu MiB", path, limit >> 20);
}

static orr_file copy_embedded(const orr_embedded_file *embedded) {
    char *bytes = orr__alloc(embedded->size + 1, 1);
    if (!bytes) return (orr_file){0};
    return (orr_file){memcpy(bytes, embedded->bytes, embedded->size), embedded->size};
}

orr_file orr__file_read(const char *path, size_t limit) {
    orr_file file = {0};
    const orr_embedded_file *embedded = orr__embedded_find(path);
    if (embedded) return check_size(path, embedded->size, limit) ? copy_embedded(embedded) : file;

    orr__file_status status = {0};
    if (!check_readable(path, &status) || !check_size(path, status.size, limit)) return file;
    FILE *stream = open_or_report(path, "rb");
    if (!stream) return file;
    file.bytes = orr__realloc(NULL, (size_t)status.size + 1, 1);
    if (file.bytes) {
        file.size = fread(file.bytes, 1, (size_t)status.size, stream);
        file.bytes[file.size] = '\0';
        if (ferror(stream)) {
            report_errno(path);
            orr_file_release(&file);
        }
    }
    fclose(stream);
    return file;
}

bool orr__file_write(const char *path, const void *bytes, size_t size) {
    FILE *stream = open_or_report(path, "wb");
    if (!stream) return false;
    bool written = fwrite(bytes, 1, size, stream) == size;
    return (fclose(stream) == 0 && written) || report_errno(path);
}

orr_file orr_file_load(const char *path) {
    char *found = ORR_CHECK_POINTER(path) ? orr__path_find(path) : NULL;
    orr_file file = found ? orr__file_read(found, ORR_MAX_FILE_SIZE) : (orr_file){0};
    orr__free(found);
    return file;
}

void orr_file_release(orr_file *file) {
    if (!ORR_CHECK_POINTER(file)) return;
    orr__free(file->bytes);
    *file = (orr_file){0};
}
