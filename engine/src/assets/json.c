#include "assets/json.h"

#include "core/memory.h"

#include <orrery/error.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FEW_VALUES = 1500000, BYTES_PER_VALUE = 8 };

typedef struct phrase {
    char text[512];
    size_t length;
} phrase;

/// What does not fit is left off.
ORR_PRINTF(2, 3) static void append(phrase *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to->text + to->length, sizeof to->text - to->length, format, arguments);
    va_end(arguments);
    to->length += strlen(to->text + to->length);
}

/// The text around a place, on one line and in plain characters.
static phrase excerpt(orr_file file, size_t offset) {
    const size_t reach = 16;
    phrase quoted = {0};
    for (size_t i = offset > reach ? offset - reach : 0; i < offset + reach && i < file.size; i++) {
        char c = file.bytes[i];
        if (c == '\t' || c == '\r' || c == '\n') c = ' ';
        if (c == ' ' && (quoted.length == 0 || quoted.text[quoted.length - 1] == ' ')) continue;
        append(&quoted, "%c", c >= ' ' && c <= '~' ? c : '?');
    }
    return quoted;
}

static bool report_syntax(const char *path, orr_file file, size_t offset, bool cut_off) {
    size_t line = 1;
    size_t column = 1;
    ptrdiff_t open_objects = 0;
    for (size_t i = 0; i < offset; i++) {
        column = file.bytes[i] == '\n' ? 1 : column + 1;
        line += file.bytes[i] == '\n';
        open_objects += (file.bytes[i] == '{') - (file.bytes[i] == '}');
    }
    // cJSON points at the start of a word or string that was cut, not at the end of the file.
    cut_off |= open_objects > 0 && !memchr(file.bytes + offset, '}', file.size - offset);
    if (cut_off) {
        return orr_error_report("%s: line %zu, column %zu: the JSON is cut off", path, line,
                                column);
    }
    return orr_error_report("%s: line %zu, column %zu: this is not valid JSON in UTF-8, near `%s`",
                            path, line, column, excerpt(file, offset).text);
}

/// About how many values a file has. `*depth` grows by the brackets that it leaves open.
static size_t count_values(orr_file file, ptrdiff_t *depth) {
    size_t values = 0;
    bool in_string = false;
    for (size_t i = 0; i < file.size; i++) {
        char c = file.bytes[i];
        if (c == '"') in_string = !in_string;
        if (in_string) {
            i += c == '\\';
        } else {
            bool opens = c == '[' || c == '{';
            values += opens || c == ',';
            *depth += opens - (c == ']' || c == '}');
        }
    }
    return values;
}

/// cJSON takes about 100 bytes for a value that the file can write in two. So a file with very many
/// is refused first if it is cut off, or denser than any tool's export.
static bool check_density(const char *path, orr_file file) {
    ptrdiff_t depth = 0;
    size_t values = count_values(file, &depth);
    if (values <= FEW_VALUES) return true;
    if (depth > 0) return report_syntax(path, file, file.size, true);
    size_t limit = ORR_MAX(file.size / BYTES_PER_VALUE, FEW_VALUES);
    return values <= limit ||
           orr_error_report("%s: has %zu values, past the limit of %zu for a file of its size",
                            path, values, limit);
}

bool orr__json_parse(orr__json *json, const char *path, orr_file file) {
    *json = (orr__json){.path = path, .failed = true};
    if (file.size == 0) return orr_error_report("%s: the file is empty", path);
    if (!strncmp(file.bytes, "\xFF\xFE", 2) || !strncmp(file.bytes, "\xFE\xFF", 2))
        return orr_error_report("%s: is in UTF-16; save it as UTF-8", path);
    if (!check_density(path, file)) return false;
    const char *end = file.bytes;
    json->root = cJSON_ParseWithLengthOpts(file.bytes, file.size + 1, &end, true);
    if (!json->root) return report_syntax(path, file, (size_t)(end - file.bytes), false);
    json->failed = false;
    return orr__json_object(json, json->root, NULL, true) != NULL;
}

/// Steps from the start of a string or a bracket to past its end; NULL if the text ends first.
static const char *skip_value(const char *at) {
    for (ptrdiff_t depth = 0; *at;) {
        char c = *at++;
        if (c == '"') {
            for (; *at != '"'; at++) {
                at += *at == '\\';
                if (!*at) return NULL;
            }
            at++;
        }
        depth += (c == '{' || c == '[') - (c == '}' || c == ']');
        if (depth == 0) return at;
    }
    return NULL;
}

typedef enum list_place { OUTSIDE, AFTER_KEY, INSIDE } list_place;

static list_place place_after(list_place place, const char *token, size_t length, const char *key) {
    if (place == OUTSIDE) {
        bool found = length > 2 && length - 2 == strlen(key) && !memcmp(token + 1, key, length - 2);
        return found ? AFTER_KEY : OUTSIDE;
    }
    if (place == INSIDE) return *token == '}' || *token == ']' ? OUTSIDE : INSIDE;
    if (*token == '{' || *token == '[') return INSIDE;
    return strchr(": \t\r\n", *token) ? AFTER_KEY : OUTSIDE;
}

/// Copies `file` to `outline`, with each record in the lists named `key` as a number: where it
/// starts. Stops early at the byte that would be number `stop` of the copy, and returns its place
/// in `file`.
static size_t copy_outline(orr_file file, const char *key, orr_file *outline, size_t stop) {
    enum { SHORTEST = 16, LONGEST = 4096 }; // room for the number, and no call for `check_density`
    list_place place = OUTSIDE;
    outline->size = 0;
    for (const char *at = file.bytes, *end; at < file.bytes + file.size; at = end) {
        bool nested = place == INSIDE && (*at == '{' || *at == '[');
        end = nested || *at == '"' ? skip_value(at) : at + 1;
        if (!end) end = file.bytes + file.size;
        size_t length = (size_t)(end - at);
        size_t start = (size_t)(at - file.bytes);
        char *to = outline->bytes + outline->size;
        if (nested && *at == '{' && length >= SHORTEST && length <= LONGEST) {
            outline->size += (size_t)snprintf(to, SHORTEST, " %d ", (int)start);
            if (outline->size > stop) return start;
            continue;
        }
        memcpy(to, at, length);
        outline->size += length;
        if (outline->size > stop) return start + length - (outline->size - stop);
        place = place_after(place, at, length, key);
    }
    outline->bytes[outline->size] = '\0';
    return file.size;
}

bool orr__json_parse_outline(orr__json *json, const char *path, orr_file file, const char *key) {
    *json = (orr__json){.path = path, .failed = true, .text = file};
    orr_file outline = {orr__realloc(NULL, file.size + 1, 1), 0};
    if (!outline.bytes) return false;
    copy_outline(file, key, &outline, SIZE_MAX);
    if (outline.size == file.size || count_values(outline, &(ptrdiff_t){0}) > FEW_VALUES) {
        orr_file_release(&outline);
        return orr__json_parse(json, path, file);
    }
    const char *end = outline.bytes;
    json->root = cJSON_ParseWithLengthOpts(outline.bytes, outline.size + 1, &end, true);
    json->failed = !json->root;
    if (json->failed) {
        size_t offset = copy_outline(file, key, &outline, (size_t)(end - outline.bytes));
        report_syntax(path, file, offset, false);
    }
    orr_file_release(&outline);
    return json->root && orr__json_object(json, json->root, NULL, true);
}

bool orr__json_open_record(orr__json *json, cJSON *record) {
    size_t start = cJSON_IsNumber(record) ? (size_t)record->valueint : SIZE_MAX;
    if (start >= json->text.size || json->text.bytes[start] != '{') return true;
    const char *end = json->text.bytes + start;
    cJSON *parsed = cJSON_ParseWithLengthOpts(end, json->text.size - start, &end, false);
    if (!parsed) {
        json->failed = true;
        return report_syntax(json->path, json->text, (size_t)(end - json->text.bytes), false);
    }
    record->type = cJSON_Object;
    record->child = parsed->child;
    parsed->child = NULL;
    cJSON_Delete(parsed);
    return true;
}

void orr__json_close_record(cJSON *record) {
    cJSON_Delete(record->child);
    record->child = NULL;
}

void orr__json_release(orr__json *json) {
    cJSON_Delete(json->root);
    json->root = NULL;
}

static void append_step(phrase *field, const cJSON *parent, const cJSON *child) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    const char *key = child->string;
    if (!key) {
        size_t index = 0;
        for (const cJSON *item = parent->child; item != child; item = item->next) index++;
        append(field, "[%zu]", index);
    } else if (key[0] && !key[strspn(key, letters)]) {
        append(field, "%s%.100s", field->length ? "." : "", key);
    } else {
        append(field, "[\"%.100s\"]", key);
    }
}

/// cJSON keeps no parents. Searching once, for an error, spares every parser from tracking them.
static phrase name_field(const cJSON *root, const cJSON *target) {
    const cJSON *way[CJSON_NESTING_LIMIT + 2] = {root};
    int depth = 0;
    while (way[depth] && way[depth] != target) {
        if (way[depth]->child && depth <= CJSON_NESTING_LIMIT) {
            way[depth + 1] = way[depth]->child;
            depth++;
            continue;
        }
        while (depth > 0 && !way[depth]->next) depth--;
        way[depth] = way[depth]->next;
    }
    phrase field = {0};
    for (int i = 1; i <= depth; i++) append_step(&field, way[i - 1], way[i]);
    if (depth == 0) append(&field, "the file");
    return field;
}

bool orr__json_fail(orr__json *json, const cJSON *at, const char *format, ...) {
    if (json->failed) return false;
    json->failed = true;
    char problem[1536];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    phrase field = name_field(json->root, at);
    return orr_error_report("%s: %s %s", json->path, field.text, problem);
}

const cJSON *orr__json_member(const cJSON *object, const char *key) {
    // Most keys that are asked for are absent. The first letter says so without a call.
    for (const cJSON *item = object ? object->child : NULL; item && item->string;
         item = item->next) {
        if (item->string[0] == key[0] && strcmp(item->string, key) == 0)
            return item->type == cJSON_NULL ? NULL : item;
    }
    return NULL;
}

static const char *type_name(const cJSON *value) {
    if (cJSON_IsObject(value)) return "an object";
    if (cJSON_IsArray(value)) return "a list";
    if (cJSON_IsString(value)) return "a string";
    if (cJSON_IsNumber(value)) return "a number";
    if (cJSON_IsBool(value)) return cJSON_IsTrue(value) ? "true" : "false";
    return "null";
}

/// The value to read, if it has one of `types`, which `wanted` puts in words.
static const cJSON *find(orr__json *json, const cJSON *object, const char *key, bool required,
                         int types, const char *wanted) {
    if (key && object && !cJSON_IsObject(object)) {
        orr__json_fail(json, object, "is %s, not an object", type_name(object));
        return NULL;
    }
    const cJSON *value = key ? orr__json_member(object, key) : object;
    if (value && (value->type & types)) return value;
    if (value) orr__json_fail(json, value, "is %s, not %s", type_name(value), wanted);
    if (!value && required) orr__json_fail(json, object, "has no \"%s\"", key ? key : wanted);
    return NULL;
}

const cJSON *orr__json_object(orr__json *json, const cJSON *object, const char *key,
                              bool required) {
    return find(json, object, key, required, cJSON_Object, "an object");
}

const cJSON *orr__json_array(orr__json *json, const cJSON *object, const char *key, bool required) {
    return find(json, object, key, required, cJSON_Array, "a list");
}

/// cJSON reads a decimal point in every locale, and `strtod` does not.
static double number_in(const char *text) {
    cJSON *parsed = cJSON_ParseWithOpts(text, NULL, true);
    double number = cJSON_GetNumberValue(parsed);
    cJSON_Delete(parsed);
    return number;
}

static double read_number(orr__json *json, const cJSON *object, const char *key, double least,
                          double most, double otherwise, bool whole) {
    bool required = isnan(otherwise);
    const cJSON *value = find(json, object, key, required, cJSON_Number | cJSON_String, "a number");
    if (!value && !required) return otherwise;
    if (value) {
        double number = value->valuestring ? number_in(value->valuestring) : value->valuedouble;
        if (isnan(number)) {
            orr__json_fail(json, value, "is \"%.40s\", not a number", value->valuestring);
        } else if (number < least || number > most) {
            orr__json_fail(json, value, "is %.10g, outside %.10g to %.10g", number, least, most);
        } else if (whole && number != floor(number)) {
            orr__json_fail(json, value, "is %.10g, not a whole number", number);
        } else {
            return number;
        }
    }
    return fmax(least, fmin(most, 0));
}

double orr__json_number(orr__json *json, const cJSON *object, const char *key, double least,
                        double most, double otherwise) {
    return read_number(json, object, key, least, most, otherwise, false);
}

int orr__json_int(orr__json *json, const cJSON *object, const char *key, int least, int most,
                  double otherwise) {
    return (int)read_number(json, object, key, least, most, otherwise, true);
}

bool orr__json_bool(orr__json *json, const cJSON *object, const char *key, bool otherwise) {
    // Scripts that imitate the tools write these too.
    const char *word = cJSON_GetStringValue(key ? orr__json_member(object, key) : object);
    if (word && (!strcmp(word, "true") || !strcmp(word, "false"))) return word[0] == 't';
    const cJSON *value = find(json, object, key, false, cJSON_True | cJSON_False, "true or false");
    return value ? cJSON_IsTrue(value) : otherwise;
}

const char *orr__json_string(orr__json *json, const cJSON *object, const char *key,
                             const char *otherwise) {
    const cJSON *value = find(json, object, key, !otherwise, cJSON_String, "a string");
    if (value) return value->valuestring;
    return otherwise ? otherwise : "";
}

int orr__json_choice(orr__json *json, const cJSON *object, const char *key,
                     const char *const *words) {
    const cJSON *value = find(json, object, key, false, cJSON_String, "a string");
    if (!value) return 0;
    for (int i = 0; words[i]; i++) {
        if (strcmp(value->valuestring, words[i]) == 0) return i;
    }
    phrase list = {0};
    for (int i = 0; words[i]; i++) append(&list, "%s\"%s\"", i ? ", " : "", words[i]);
    orr__json_fail(json, value, "is \"%.40s\", not one of %s", value->valuestring, list.text);
    return 0;
}
