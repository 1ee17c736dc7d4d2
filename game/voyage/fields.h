// Reads the fields of a JSON file, and reports the first mistake with the file and the field.
// After a mistake every call gives a harmless value, so a reader checks only once, at the end.
#ifndef GAME_FIELDS_H
#define GAME_FIELDS_H

#include <cJSON.h>
#include <orrery.h>

struct document {
    const char *path;
    cJSON *root;
    bool failed;
};

/// A value of a document, with the way to it, such as "planets[2].moons[0]".
struct field {
    struct document *document;
    const cJSON *json; ///< NULL if it is absent.
    char name[96];
};

/// Reads and parses a file, and gives its root. Close the document whether or not that failed.
struct field document_open(struct document *document, const char *path);

/// Frees the document, and tells whether it was free of mistakes.
bool document_close(struct document *document);

/// Reports a mistake in this field, unless there was one before.
void field_fail(struct field field, const char *format, ...) ORR_PRINTF(2, 3);

/// Requires an object with no keys but these, which a NULL ends.
void field_require_object(struct field field, const char *const *keys);

struct field field_member(struct field object, const char *key);

/// The length of a list of at most `most`. An absent list is empty.
int field_count(struct field list, int most);

struct field field_item(struct field list, int index);

float field_number(struct field field, float least, float most);

/// As `field_number`, but an absent field gives `otherwise`.
float field_number_or(struct field field, float least, float most, float otherwise);

int field_whole_number(struct field field, int least, int most);

/// Copies a string that fits `capacity`, with its terminator.
void field_text(struct field field, char *text, size_t capacity);

/// The one of `words`, which a NULL ends, that the field equals.
const char *field_word(struct field field, const char *const *words);

#endif
