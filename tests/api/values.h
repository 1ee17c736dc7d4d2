// Arguments that are no handles. Each is right, unless it is the one to be spoiled.
#ifndef TESTS_API_VALUES_H
#define TESTS_API_VALUES_H

#include "api/calls.h"

#define DATA SOURCE_DIR "/tests/data/"

/// The length of every array that a call is given.
enum { FEW = 4 };

float number(float least, float most);
float amount(float most); ///< Not negative.
orr_vec2 point(void);
orr_vec2 stretch(void);
orr_rect rectangle(void);
orr_matrix matrix(void);
const orr_vec2 *points(void);

int whole(int least, int most); ///< Any other number is odd, too.
int choice(int count);          ///< From zero; any other is out of range.
unsigned option(int count);     ///< The same, for an enum.
int length(void);               ///< Of an array.
orr_area area(void);
bool flag(void);
orr_color color(void);

const char *text(const char *usual);
const char *maybe_text(const char *usual);
const char *file(const char *path);

#define REQUIRED(...) (SPOIL(NULL_POINTER) < 0 ? (__VA_ARGS__) : NULL)
#define OPTIONAL(...) (SPOIL(ODD) < 0 ? (__VA_ARGS__) : NULL)

/// A pointer to a descriptor, which the call needs or can do without.
#define DESC(type, ...) REQUIRED(&(type){__VA_ARGS__})
#define MAYBE_DESC(type, ...) OPTIONAL(&(type){__VA_ARGS__})

orr_node_desc node_desc(void);

/// The callback of tweens, timers and animations. Its node must be alive.
void on_node(orr_node node, void *user);

#endif
