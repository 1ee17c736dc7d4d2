// Runs recorded answers against the public API. Each kind of case is a file of its own.
#ifndef TESTS_CONFORMANCE_H
#define TESTS_CONFORMANCE_H

#include <cJSON.h>
#include <orrery.h>

/// Defines the runner of a kind. `folder` is the root of the reference.
#define CONFORMANCE(kind)                                                                          \
    static void run_##kind(const char *folder);                                                    \
    __attribute__((constructor)) static void register_##kind(void) {                               \
        register_kind(#kind, run_##kind);                                                          \
    }                                                                                              \
    static void run_##kind(const char *folder)

void register_kind(const char *name, void (*run)(const char *folder));

/// Starts a case, which passes unless `expect` fails before the next one starts.
void begin_case(const char *name);

/// Fails the current case with a message unless `holds`, which it returns.
bool expect(bool holds, const char *format, ...) ORR_PRINTF(2, 3);

typedef struct path {
    char text[4096];
} path;

/// A path as `printf` would write it, made absolute.
path make_path(const char *format, ...) ORR_PRINTF(1, 2);

/// A parsed file, to delete. A missing or broken one gives NULL and counts as a failed case.
cJSON *load_json(path file);

// Members of an object. A missing one gives NULL, `otherwise` or "".
const cJSON *member(const cJSON *object, const char *key);
double number(const cJSON *object, const char *key, double otherwise);
bool flag(const cJSON *object, const char *key, bool otherwise);
const char *string(const cJSON *object, const char *key);

// Arrays of numbers.
float number_at(const cJSON *array, int index);
orr_vec2 vec2_of(const cJSON *array, orr_vec2 otherwise);
orr_rect rect_of(const cJSON *array);
orr_matrix matrix_of(const cJSON *array);

/// The properties that every recorded PixiJS node has. Its z is left to `apply_z`.
orr_node_desc pixi_node_desc(const cJSON *node);

/// Gives a node the z that orders it as PixiJS would order this `z_index`: there a parent sorts
/// only if asked to, and no child is drawn behind it.
void apply_z(orr_node node, double z_index, bool parent_sorts);

#endif
