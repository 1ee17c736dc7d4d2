#include "voyage/fields.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/// cJSON can take fifty times a file's size in memory.
enum { LARGEST_FILE = 256 << 10 };

static int line_of(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++) line += *text == '\n';
    return line;
}

struct field document_open(struct document *document, const char *path) {
    *document = (struct document){.path = path};
    orr_file file = orr_file_load(path);
    if (file.size > LARGEST_FILE) {
        orr_error_report("%s: is larger than the limit of %d KiB", path, LARGEST_FILE >> 10);
    } else if (file.bytes) {
        const char *end = file.bytes;
        document->root = cJSON_ParseWithLengthOpts(file.bytes, file.size + 1, &end, true);
        if (!document->root)
            orr_error_report("%s: line %d is not valid JSON", path, line_of(file.bytes, end));
    }
    orr_file_release(&file);
    document->failed = !document->root;
    return (struct field){.document = document, .json = document->root};
}

bool document_close(struct document *document) {
    cJSON_Delete(document->root);
    document->root = NULL;
    return !document->failed;
}

void field_fail(struct field field, const char *format, ...) {
    if (field.document->failed) return;
    field.document->failed = true;
    char problem[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    orr_error_report("%s: %s %s", field.document->path, *field.name ? field.name : "the file",
                     problem);
}

static bool require(struct field field, bool right, const char *type) {
    if (!field.json) field_fail(field, "is missing");
    if (!right) field_fail(field, "must be %s", type);
    return right;
}

static const char *find_word(const char *const *words, const char *word) {
    while (*words && strcmp(*words, word) != 0) words++;
    return *words;
}

static void fail_with_choices(struct field field, const char *problem, const char *const *words) {
    char choices[160] = "";
    for (size_t used = 0; *words; words++, used = strlen(choices))
        snprintf(choices + used, sizeof choices - used, "%s%s", used ? ", " : "", *words);
    field_fail(field, "%s one of: %s", problem, choices);
}

void field_require_object(struct field field, const char *const *keys) {
    if (!require(field, cJSON_IsObject(field.json), "an object")) return;
    const cJSON *json = NULL;
    cJSON_ArrayForEach (json, field.json) {
        if (field.document->failed) return;
        struct field member = field_member(field, json->string);
        if (!find_word(keys, json->string)) fail_with_choices(member, "is not", keys);
        if (member.json != json) field_fail(member, "is given twice");
    }
}

struct field field_member(struct field object, const char *key) {
    struct field member = object;
    member.json = cJSON_GetObjectItemCaseSensitive(object.json, key);
    size_t used = strlen(member.name);
    snprintf(member.name + used, sizeof member.name - used, "%s%s", used ? "." : "", key);
    return member;
}

int field_count(struct field list, int most) {
    if (!list.json || !require(list, cJSON_IsArray(list.json), "a list")) return 0;
    int count = cJSON_GetArraySize(list.json);
    if (count <= most) return count;
    field_fail(list, "has %d items, and the most is %d", count, most);
    return 0;
}

struct field field_item(struct field list, int index) {
    struct field item = list;
    item.json = cJSON_GetArrayItem(list.json, index);
    size_t used = strlen(item.name);
    snprintf(item.name + used, sizeof item.name - used, "[%d]", index);
    return item;
}

float field_number(struct field field, float least, float most) {
    if (!require(field, cJSON_IsNumber(field.json), "a number")) return least;
    double value = cJSON_GetNumberValue(field.json);
    if (value >= least && value <= most) return (float)value;
    field_fail(field, "is %g, and must be from %g to %g", value, least, most);
    return least;
}

float field_number_or(struct field field, float least, float most, float otherwise) {
    return field.json ? field_number(field, least, most) : otherwise;
}

int field_whole_number(struct field field, int least, int most) {
    float value = field_number(field, (float)least, (float)most);
    require(field, value == floorf(value), "a whole number");
    return (int)value;
}

void field_text(struct field field, char *text, size_t capacity) {
    if (!require(field, cJSON_IsString(field.json), "a string")) return;
    if (snprintf(text, capacity, "%s", cJSON_GetStringValue(field.json)) >= (int)capacity)
        field_fail(field, "is longer than %d bytes", (int)capacity - 1);
}

const char *field_word(struct field field, const char *const *words) {
    if (!require(field, cJSON_IsString(field.json), "a string")) return words[0];
    const char *word = find_word(words, cJSON_GetStringValue(field.json));
    if (!word) fail_with_choices(field, "must be", words);
    return word ? word : words[0];
}
