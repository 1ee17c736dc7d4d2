// Names, classes and custom properties. Properties stay as the JSON that they came in: a list of
// {name, type, value} since Tiled 1.2, and before that an object.
#include "assets/map/reader.h"

#include "core/file.h"

#include <string.h>

/// Makes a path that was relative to the file good from anywhere.
static void resolve_path(orr__map_reader *reader, cJSON *value) {
    const char *name = cJSON_GetStringValue(value);
    if (!name || !name[0] || reader->json->failed) return;
    char *path = orr__path_beside(reader->json->path, name);
    orr__map_require(reader, path != NULL);
    if (path && orr__map_spend(reader, value, strlen(path)) && !cJSON_SetValuestring(value, path)) {
        orr__json_fail(reader->json, value, "does not fit in memory");
    }
    orr__free(path);
}

static const cJSON *read_properties(orr__map_reader *reader, const cJSON *source) {
    const cJSON *properties = orr__json_member(source, "properties");
    if (cJSON_IsObject(properties)) return properties;
    properties = orr__json_array(reader->json, source, "properties", false);
    const cJSON *property;
    cJSON_ArrayForEach (property, properties) {
        orr__json_string(reader->json, property, "name", NULL);
        if (strcmp(orr__json_string(reader->json, property, "type", ""), "file") == 0) {
            resolve_path(reader, cJSON_GetObjectItemCaseSensitive(property, "value"));
        }
    }
    return properties;
}

void orr__map_read_traits(orr__map_reader *reader, const cJSON *source, bool type_is_class,
                          orr__traits *traits) {
    orr__json *json = reader->json;
    const char *class_name = orr__json_string(json, source, "class", "");
    if (type_is_class && !class_name[0]) class_name = orr__json_string(json, source, "type", "");
    if (class_name[0]) traits->class_name = class_name;
    if (orr__json_member(source, "name")) traits->name = orr__json_string(json, source, "name", "");
    traits->id = orr__json_int(json, source, "id", 0, INT32_MAX, 0);
    traits->properties[1] = traits->properties[0];
    traits->properties[0] = read_properties(reader, source);
}

/// The value in `group` whose key is `*name`, or is its start up to a dot. Moves `*name` past that.
static const cJSON *find_step(const cJSON *group, const char **name) {
    const cJSON *best = NULL;
    size_t best_length = 0;
    size_t index = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, group) {
        char digits[24];
        const char *key = item->string;
        if (!key) key = cJSON_GetStringValue(orr__json_member(item, "name"));
        if (!key) {
            // The items of a list go by their places.
            snprintf(digits, sizeof digits, "%zu", index++);
            key = digits;
        }
        size_t length = strlen(key);
        if (strncmp(key, *name, length) != 0 || (best && length <= best_length)) continue;
        if ((*name)[length] != '\0' && (*name)[length] != '.') continue;
        best = item->string ? item : orr__json_member(item, "value");
        best_length = length;
    }
    *name += best_length;
    return best;
}

static const cJSON *find_property(const orr__traits *traits, const char *name) {
    for (size_t i = 0; traits && i < ORR_COUNT_OF(traits->properties); i++) {
        const char *rest = name;
        const cJSON *value = find_step(traits->properties[i], &rest);
        while (value && *rest++ == '.') value = find_step(value, &rest);
        if (value) return value;
    }
    return NULL;
}

double orr__traits_number(const orr__traits *traits, const char *name, double otherwise) {
    const cJSON *value = find_property(traits, name);
    if (!value) return otherwise;

    // Old versions knew only strings, and people still type numbers and "true" into them.
    cJSON *parsed =
        cJSON_IsString(value) ? cJSON_ParseWithOpts(value->valuestring, NULL, true) : NULL;
    if (parsed) value = parsed;
    if (cJSON_IsBool(value)) otherwise = cJSON_IsTrue(value);
    if (cJSON_IsNumber(value) && isfinite(value->valuedouble)) otherwise = value->valuedouble;
    cJSON_Delete(parsed);
    return otherwise;
}

const char *orr__traits_string(const orr__traits *traits, const char *name, const char *otherwise) {
    const char *string = cJSON_GetStringValue(find_property(traits, name));
    return string ? string : otherwise;
}
