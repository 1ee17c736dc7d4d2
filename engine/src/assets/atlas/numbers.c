// The numbers in the names of Aseprite's frames.
#include "assets/atlas/parts.h"
#include "core/file.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

uint32_t orr__frame_number(const char *name, size_t *stem_length) {
    const char *end = orr__path_extension(name);
    if (!end[strspn(end, "." DIGITS)]) end += strlen(end);
    const char *digits = end;
    while (digits > name && end - digits < 9 && digits[-1] >= '0' && digits[-1] <= '9') digits--;
    // A tag of one frame has no number after it, and may be called "#attack2".
    if (digits > name && strstr(name, " #") && digits[-1] != ' ') digits = end;
    *stem_length = (size_t)(digits - name);
    return digits < end ? (uint32_t)strtoul(digits, NULL, 10) : 0;
}

bool orr__is_sprite_frame(const char *name) {
    return !name[strspn(name, DIGITS)] || strncmp(orr__path_extension(name), ".ase", 4) == 0;
}

typedef struct entry {
    cJSON *item;
    uint32_t group; ///< Neighbours with one stem have the same.
    uint32_t number, place;
} entry;

static int compare_entries(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    if (a->group != b->group) return a->group < b->group ? -1 : 1;
    if (a->number != b->number) return a->number < b->number ? -1 : 1;
    return a->place < b->place ? -1 : 1;
}

bool orr__atlas_order_frames(cJSON *frames) {
    if (!cJSON_IsObject(frames) || !frames->child || !orr__is_sprite_frame(frames->child->string))
        return true;
    entry *entries = orr__alloc((size_t)cJSON_GetArraySize(frames), sizeof *entries);
    if (!entries) return false;
    uint32_t count = 0;
    uint32_t group = 0;
    size_t stem = 0;
    for (cJSON *item = frames->child; item; item = item->next, count++) {
        size_t before = stem;
        uint32_t number = orr__frame_number(item->string, &stem);
        group += count && (stem != before || strncmp(item->string, item->prev->string, stem) != 0);
        entries[count] = (entry){item, group, number, count};
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    // Each keeps its key, which adding it to an object would copy.
    for (uint32_t i = 0; i < count; i++)
        cJSON_AddItemToArray(frames, cJSON_DetachItemViaPointer(frames, entries[i].item));
    orr__free(entries);
    return true;
}
