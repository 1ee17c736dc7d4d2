// Telling which kind of file the user means, even when it is broken.
#include "core/file.h"
#include "core/memory.h"
#include "tool.h"

#include <ctype.h>

/// Asked in this order. What none of them claims is taken for an image.
static const file_kind *const text_kinds[] = {
#if ORR_WITH_MAPS
    &map_kind,
#endif
    &atlas_kind,
};

const file_kind *kind_of_file(const char *path) {
    char extension[8];
    snprintf(extension, sizeof extension, "%s", orr__path_extension(path));
    for (char *c = extension; *c; c++) *c = (char)tolower((unsigned char)*c);
    // Decided unread, because an image may be larger than any JSON.
    if (image_kind.claims(extension, "")) return &image_kind;

    orr_file file = orr_file_load(path);
    if (!file.bytes) return NULL;
    const file_kind *kind = NULL;
    for (size_t i = 0; !kind && i < ORR_COUNT_OF(text_kinds); i++) {
        if (text_kinds[i]->claims(extension, file.bytes)) kind = text_kinds[i];
    }
    orr_file_release(&file);
    return kind ? kind : &image_kind;
}
