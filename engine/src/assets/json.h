// JSON files, read strictly. The first thing wrong is reported with the file and the field, as in
//
//     space.json: frames["Explosion/07"].frame.w is -3, outside 0 to 16384
//
// and sets `failed`. Readers then stay quiet and give harmless values, so a parser can read a
// whole record and check once.
#ifndef ORR_ASSETS_JSON_H
#define ORR_ASSETS_JSON_H

#include <cJSON.h>
#include <math.h>
#include <orrery/file.h>

typedef struct orr__json {
    const char *path; ///< Not copied.
    cJSON *root;
    bool failed;
    orr_file text; ///< Where an outline's records are. Not copied.
} orr__json;

/// Parses a file whose value must be an object. Release `json` whether or not this works.
bool orr__json_parse(orr__json *json, const char *path, orr_file file);

/// The same, less the objects in each list or object named `key`. As a tree those take ten times
/// the file's size, so each is opened only while it is read. `file` must last until then.
bool orr__json_parse_outline(orr__json *json, const char *path, orr_file file, const char *key);
bool orr__json_open_record(orr__json *json, cJSON *record);
void orr__json_close_record(cJSON *record);

void orr__json_release(orr__json *json);

/// Reports "FILE: FIELD " and the message, which should read on from there. FIELD is the way from
/// the root to `at`. Returns false.
bool orr__json_fail(orr__json *json, const cJSON *at, const char *format, ...) ORR_PRINTF(3, 4);

/// The member with exactly this key; NULL if it is absent or null, or if `object` is NULL.
const cJSON *orr__json_member(const cJSON *object, const char *key);

// Each reader takes the member `key` of `object`, or with a NULL key, `object` itself. An absent
// member is an error only if it is required. A member of the wrong type is always one.

/// As an `otherwise`, makes a number required.
#define ORR_JSON_REQUIRED ((double)NAN)

/// NULL if absent or wrong, which `cJSON_ArrayForEach` and the readers take as empty.
const cJSON *orr__json_object(orr__json *json, const cJSON *object, const char *key, bool required);
const cJSON *orr__json_array(orr__json *json, const cJSON *object, const char *key, bool required);

/// A number, or a string that holds one, from `least` to `most`. A failure gives the value in that
/// range that is nearest to zero.
double orr__json_number(orr__json *json, const cJSON *object, const char *key, double least,
                        double most, double otherwise);

/// The same, and whole.
int orr__json_int(orr__json *json, const cJSON *object, const char *key, int least, int most,
                  double otherwise);

bool orr__json_bool(orr__json *json, const cJSON *object, const char *key, bool otherwise);

/// A string that lasts as long as `json`; "" on failure. A NULL `otherwise` makes it required.
const char *orr__json_string(orr__json *json, const cJSON *object, const char *key,
                             const char *otherwise);

/// Which of `words`, a list that NULL ends, a string is; 0 if it is absent or on failure.
int orr__json_choice(orr__json *json, const cJSON *object, const char *key,
                     const char *const *words);

#endif
