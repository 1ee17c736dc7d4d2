// Reading the recorded files.
#include "conformance.h"

cJSON *load_json(path file) {
    orr_file text = orr_file_load(file.text);
    cJSON *json = text.bytes ? cJSON_Parse(text.bytes) : NULL;
    orr_file_release(&text);
    if (!json) {
        begin_case(file.text);
        expect(false, "cannot be read as JSON");
    }
    return json;
}

const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

double number(const cJSON *object, const char *key, double otherwise) {
    const cJSON *value = member(object, key);
    return cJSON_IsNumber(value) ? value->valuedouble : otherwise;
}

bool flag(const cJSON *object, const char *key, bool otherwise) {
    const cJSON *value = member(object, key);
    return cJSON_IsBool(value) ? cJSON_IsTrue(value) : otherwise;
}

const char *string(const cJSON *object, const char *key) {
    const char *value = cJSON_GetStringValue(member(object, key));
    return value ? value : "";
}

float number_at(const cJSON *array, int index) {
    return (float)cJSON_GetNumberValue(cJSON_GetArrayItem(array, index));
}

orr_vec2 vec2_of(const cJSON *array, orr_vec2 otherwise) {
    return cJSON_IsArray(array) ? (orr_vec2){number_at(array, 0), number_at(array, 1)} : otherwise;
}

orr_rect rect_of(const cJSON *array) {
    return (orr_rect){number_at(array, 0), number_at(array, 1), number_at(array, 2),
                      number_at(array, 3)};
}

orr_matrix matrix_of(const cJSON *array) {
    return (orr_matrix){number_at(array, 0), number_at(array, 1), number_at(array, 2),
                        number_at(array, 3), number_at(array, 4), number_at(array, 5)};
}
