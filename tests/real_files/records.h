// Reading a folder's expected.json.
#ifndef TESTS_REAL_FILES_RECORDS_H
#define TESTS_REAL_FILES_RECORDS_H

#include "support/test.h"

#include <cJSON.h>

static inline const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static inline double number(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(member(object, key));
}

static inline double item(const cJSON *array, int index) {
    return cJSON_GetNumberValue(cJSON_GetArrayItem(array, index));
}

/// Calls `check` with the path and the record of each file in a folder.
static inline void check_folder(const char *folder, void (*check)(const char *, const cJSON *)) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s/expected.json", REAL_FILES, folder);
    orr_file text = orr_file_load(path);
    cJSON *records = cJSON_Parse(text.bytes);
    orr_file_release(&text);
    assert_true(cJSON_GetArraySize(records) > 0);
    const cJSON *record;
    cJSON_ArrayForEach (record, records) {
        snprintf(path, sizeof path, "%s/%s/%s", REAL_FILES, folder, record->string);
        print_message("%s\n", record->string);
        check(path, record);
    }
    cJSON_Delete(records);
}

#endif
