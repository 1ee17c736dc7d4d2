// The values of the save.
#include "app/app.h"
#include "core/hash.h"

#include <string.h>

enum { TYPE_NUMBER = 1, TYPE_STRING };

static orr__save_entry *find(const orr__save *save, const char *key) {
    for (orr__probe probe = {.hash = orr__hash_string(key)};
         orr__table_next(&save->index, &probe);) {
        orr__save_entry *entry = &save->entries.items[probe.value];
        if (strcmp(entry->key, key) == 0) return entry;
    }
    return NULL;
}

static size_t encoded_size(const char *key, const char *string) {
    return strlen(key) + 2 + (string ? strlen(string) + 1 : sizeof(double));
}

static orr__save_entry *add(orr__save *save, const char *key) {
    if (!ORR_RESERVE(save->entries, save->entries.count + 1)) return NULL;
    char *copy = orr__copy_string(key);
    if (!copy || !orr__table_add(&save->index, orr__hash_string(key), save->entries.count)) {
        orr__free(copy);
        return NULL;
    }
    orr__save_entry *entry = &save->entries.items[save->entries.count++];
    *entry = (orr__save_entry){.key = copy};
    return entry;
}

static bool has_value(const orr__save_entry *entry, const char *string, double number) {
    if (string) return entry->string && strcmp(entry->string, string) == 0;
    return !entry->string && entry->number == number;
}

/// Stores `string`, or `number` if that is NULL.
static bool put(orr__save *save, const char *key, const char *string, double number) {
    orr__save_entry *entry = find(save, key);
    if (entry && has_value(entry, string, number)) return true;
    size_t size = save->size + encoded_size(key, string);
    if (entry) size -= encoded_size(key, entry->string);
    if (size > ORR_MAX_SAVE_SIZE) {
        return orr_error_report("the save would pass its limit of %d MiB with \"%.64s\"",
                                ORR_MAX_SAVE_SIZE >> 20, key);
    }
    char *copy = string ? orr__copy_string(string) : NULL;
    if (string && !copy) return false;
    if (!entry) entry = add(save, key);
    if (!entry) {
        orr__free(copy);
        return false;
    }
    orr__free(entry->string);
    *entry = (orr__save_entry){entry->key, copy, number};
    save->size = size;
    save->changed = save->unwritten = true;
    return true;
}

static bool check_call(const orr_app *app, const char *key, const char *caller) {
    return orr__check_pointer(app, caller, "app") && orr__check_pointer(key, caller, "key");
}

/// NULL if the key is missing or, with a report, if it holds the other type.
static const orr__save_entry *get(const orr_app *app, const char *key, bool string,
                                  const char *caller) {
    const orr__save_entry *entry = check_call(app, key, caller) ? find(&app->save, key) : NULL;
    if (!entry || (entry->string != NULL) == string) return entry;
    orr_error_report("%s: \"%s\" holds a %s", caller, key, string ? "number" : "string");
    return NULL;
}

double orr_save_number(const orr_app *app, const char *key, double otherwise) {
    const orr__save_entry *entry = get(app, key, false, __func__);
    return entry ? entry->number : otherwise;
}

const char *orr_save_string(const orr_app *app, const char *key, const char *otherwise) {
    const orr__save_entry *entry = get(app, key, true, __func__);
    return entry ? entry->string : otherwise;
}

void orr_save_set_number(orr_app *app, const char *key, double value) {
    if (!check_call(app, key, __func__)) return;
    if (isfinite(value)) {
        put(&app->save, key, NULL, value);
    } else {
        orr_error_report("%s: the value of \"%s\" is not finite", __func__, key);
    }
}

void orr_save_set_string(orr_app *app, const char *key, const char *value) {
    if (check_call(app, key, __func__) && ORR_CHECK_POINTER(value)) put(&app->save, key, value, 0);
}

static void forget(orr__save *save, const char *key) {
    orr__save_entry *entry = find(save, key);
    if (!entry) return;
    orr__save_entry gone = *entry;
    uint32_t place = (uint32_t)(entry - save->entries.items);
    uint32_t last = --save->entries.count;
    orr__table_remove(&save->index, orr__hash_string(key), place);
    if (place != last) {
        // The table has just lost entries, so it need not grow, and adding cannot fail.
        *entry = save->entries.items[last];
        orr__table_remove(&save->index, orr__hash_string(entry->key), last);
        orr__table_add(&save->index, orr__hash_string(entry->key), place);
    }
    save->size -= encoded_size(gone.key, gone.string);
    save->changed = save->unwritten = true;
    orr__free(gone.key);
    orr__free(gone.string);
}

void orr_save_remove(orr_app *app, const char *key) {
    if (check_call(app, key, __func__)) forget(&app->save, key);
}

bool orr__save_apply(orr__save *save, const orr__save *before, const orr__save *after) {
    for (uint32_t i = 0; i < before->entries.count; i++) {
        const char *key = before->entries.items[i].key;
        if (!find(after, key)) forget(save, key);
    }
    for (uint32_t i = 0; i < after->entries.count; i++) {
        orr__save_entry now = after->entries.items[i];
        const orr__save_entry *old = find(before, now.key);
        if (old && has_value(old, now.string, now.number)) continue;
        if (!put(save, now.key, now.string, now.number)) return false;
    }
    return true;
}

bool orr_save_flush(orr_app *app) {
    return ORR_CHECK_POINTER(app) && orr__save_flush(&app->save);
}

void orr__save_clear(orr__save *save) {
    for (uint32_t i = 0; i < save->entries.count; i++) {
        orr__free(save->entries.items[i].key);
        orr__free(save->entries.items[i].string);
    }
    orr__free(save->index.entries);
    save->index = (orr__table){0};
    save->entries.count = 0;
    save->size = 0;
}

void orr__save_destroy(orr__save *save) {
    orr__save_clear(save);
    orr__free(save->entries.items);
    orr__free(save->path);
    orr__free(save->known.bytes.items);
    orr__free(save->draft.bytes.items);
    orr__free(save->merged.bytes.items);
}

void orr__save_encode(const orr__save *save, orr__writer *writer) {
    for (uint32_t i = 0; i < save->entries.count; i++) {
        const orr__save_entry *entry = &save->entries.items[i];
        orr__write_string(writer, entry->key);
        orr__write_number(writer, entry->string ? TYPE_STRING : TYPE_NUMBER, 1);
        if (entry->string) {
            orr__write_string(writer, entry->string);
        } else {
            uint64_t bits;
            memcpy(&bits, &entry->number, sizeof bits);
            orr__write_number(writer, bits, 8);
        }
    }
}

orr__verdict orr__save_decode(orr__save *save, orr__reader *reader) {
    if (reader->failed || reader->left > ORR_MAX_SAVE_SIZE) return ORR_READ_DAMAGED;
    while (reader->left > 0) {
        const char *key = orr__read_string(reader);
        uint64_t type = orr__read_number(reader, 1);
        const char *string = type == TYPE_STRING ? orr__read_string(reader) : NULL;
        uint64_t bits = type == TYPE_NUMBER ? orr__read_number(reader, 8) : 0;
        double number;
        memcpy(&number, &bits, sizeof number);
        bool typed = type == TYPE_STRING || type == TYPE_NUMBER;
        if (reader->failed || !typed || !isfinite(number) || find(save, key))
            return ORR_READ_DAMAGED;
        if (!put(save, key, string, number)) return ORR_READ_UNABLE;
    }
    return ORR_READ_GOOD;
}
