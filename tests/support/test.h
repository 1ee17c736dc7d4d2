// What every test includes. A file is a list of tests, and needs no `main`:
//
//     TEST(a_new_node_is_visible) {
//         assert_true(orr_node_visible(orr_container_create(test_world(), NULL)));
//     }
//
// A test fails if the engine reports an error that no CHECK_ERROR takes. An argument to the
// program picks tests by name, with * as a wildcard.
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <math.h>
#include <orrery.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// Tests that fork, send signals or limit a process are left out on Windows.
#ifdef _WIN32
#define setenv(name, value, overwrite) _putenv_s(name, value)
#define unsetenv(name) _putenv_s(name, "")
#endif

/// How a line for `system` or `popen` starts the orrery command.
#ifdef _WIN32
#define TEST_ORRERY "@\"" BINARY_DIR "/orrery.exe\"" // cmd would strip a quote that came first
#else
#define TEST_ORRERY "\"" BINARY_DIR "/orrery\""
#endif

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        test_register(#name, name);                                                                \
    }                                                                                              \
    static void name(void)

#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    test_near((double)(actual), (double)(expected), (double)(tolerance), #actual, __FILE__,        \
              __LINE__)

/// Within a thousandth of a pixel.
#define CHECK_VEC2(actual, x, y) test_vec2(actual, x, y, #actual, __FILE__, __LINE__)
#define CHECK_RECT(actual, x, y, width, height)                                                    \
    test_rect(actual, (orr_rect){x, y, width, height}, #actual, __FILE__, __LINE__)

#define CHECK_SAME(a, b) assert_true(ORR_SAME(a, b))

/// Takes the errors reported since the last check; the latest must contain `part`.
#define CHECK_ERROR(part) test_error(part, __FILE__, __LINE__)

/// A scene that is made on first use and destroyed after the test, and its world container.
orr_scene *test_scene(void);
orr_node test_world(void);

/// Runs ticks of that scene.
void test_step(int ticks);

/// An image of one colour, 0xRRGGBBAA.
orr_image test_image(orr_scene *scene, int width, int height, uint32_t rgba);

/// A path in a folder of the test's own, which is removed afterwards, and lasts until then.
const char *test_path(const char *name);

/// Writes a file at `test_path(name)`, making any folders in the name, and returns that path.
const char *test_write(const char *name, const void *bytes, size_t size);

/// The contents of a file, which must exist. They last until the test ends.
orr_file *test_read(const char *path);

/// Selects a locale that writes 0.5 as 0,5, until the test ends.
void test_use_decimal_comma(void);

/// Runs `cleanup` after the test, whether or not it passes.
void test_defer(void (*cleanup)(void *), void *argument);

/// How many allocations the engine has asked for, and how many bytes it holds.
size_t test_allocations(void);
size_t test_bytes_held(void);

/// Makes the engine's `nth` allocation from now fail, counting from 1; zero makes none fail.
void test_fail_allocation(size_t nth);

/// As `test_fail_allocation`, and every later one fails too.
void test_fail_allocations_from(size_t nth);

/// Forgets the errors reported since the last check, and returns how many there were.
int test_take_errors(void);

void test_register(const char *name, void (*body)(void));
void test_near(double actual, double expected, double tolerance, const char *what, const char *file,
               int line);
void test_vec2(orr_vec2 actual, double x, double y, const char *what, const char *file, int line);
void test_rect(orr_rect actual, orr_rect expected, const char *what, const char *file, int line);
void test_error(const char *part, const char *file, int line);

#endif
