// What every fuzz target includes. Each other .c file here is a target; see scripts/fuzz.
// A comment line that starts "// Seeds:" lists its first inputs, as patterns from the project's
// root, and a NAME.dict beside it is its dictionary.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <orrery.h>
#include <stdlib.h>
#include <string.h>

/// Stops the run, as a finding, unless `promise` holds.
#define FUZZ_CHECK(promise) ((promise) ? (void)0 : abort())

/// Each target defines this. The scene is new, and is destroyed afterwards.
void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size);

/// Writes the input to a file and returns its path. `name` is relative to a scratch copy of
/// tests/data, so that a seed's own relative paths still lead somewhere.
const char *fuzz_write(const char *name, const uint8_t *bytes, size_t size);

/// How many errors the engine has reported for this input.
int fuzz_errors(void);

#endif
