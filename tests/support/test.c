#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for nftw

#include "support/test.h"

#include <ftw.h>
#include <locale.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#include <direct.h>
#include <process.h>
#define mkdir(path, mode) _mkdir(path)
#endif

enum { MAX_TESTS = 256, MAX_CLEANUPS = 4096, HEADER = 16 };

typedef struct test_case {
    const char *name;
    void (*body)(void);
} test_case;

static test_case tests[MAX_TESTS];
static size_t test_count;

static struct {
    void (*run)(void *);
    void *argument;
} cleanups[MAX_CLEANUPS];
static size_t cleanup_count;

static orr_scene *shared_scene;
static char folder[256];
static int pending_errors;
static atomic_size_t allocations, bytes_held, first_failing, last_failing;

void test_register(const char *name, void (*body)(void)) {
    if (test_count == MAX_TESTS) abort();
    tests[test_count++] = (test_case){name, body};
}

void test_defer(void (*cleanup)(void *), void *argument) {
    assert_true(cleanup_count < MAX_CLEANUPS);
    cleanups[cleanup_count].run = cleanup;
    cleanups[cleanup_count++].argument = argument;
}

void test_near(double actual, double expected, double tolerance, const char *what, const char *file,
               int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%s is %.9g, not %.9g\n", what, actual, expected);
    _fail(file, line);
}

void test_vec2(orr_vec2 actual, double x, double y, const char *what, const char *file, int line) {
    test_near(actual.x, x, 1e-3, what, file, line);
    test_near(actual.y, y, 1e-3, what, file, line);
}

void test_rect(orr_rect actual, orr_rect expected, const char *what, const char *file, int line) {
    test_vec2((orr_vec2){actual.x, actual.y}, expected.x, expected.y, what, file, line);
    test_vec2((orr_vec2){actual.width, actual.height}, expected.width, expected.height, what, file,
              line);
}

int test_take_errors(void) {
    int count = pending_errors;
    pending_errors = 0;
    return count;
}

void test_error(const char *part, const char *file, int line) {
    bool reported = test_take_errors() > 0;
    if (reported && strstr(orr_error_last(), part)) return;
    print_error("expected an error with \"%s\", got \"%s\"\n", part,
                reported ? orr_error_last() : "");
    _fail(file, line);
}

static void count_error(const char *message, void *user) {
    (void)message;
    (void)user;
    pending_errors++;
}

static void destroy_scene(void *scene) {
    orr_scene_destroy(scene);
    shared_scene = NULL;
}

orr_scene *test_scene(void) {
    if (!shared_scene) {
        shared_scene = orr_scene_create(NULL);
        test_defer(destroy_scene, shared_scene);
    }
    return shared_scene;
}

orr_node test_world(void) {
    return orr_scene_world(test_scene());
}

void test_step(int ticks) {
    while (ticks-- > 0) orr_scene_step(test_scene(), ORR_TICK);
}

static void release_file(void *file) {
    orr_file_release(file);
    free(file);
}

orr_file *test_read(const char *path) {
    orr_file *file = malloc(sizeof *file);
    assert_non_null(file);
    *file = orr_file_load(path);
    test_defer(release_file, file);
    assert_non_null(file->bytes);
    return file;
}

orr_image test_image(orr_scene *scene, int width, int height, uint32_t rgba) {
    size_t size = (size_t)width * (size_t)height * 4;
    uint8_t *pixels = malloc(size);
    for (size_t i = 0; i < size; i++) pixels[i] = (uint8_t)(rgba >> (24 - i % 4 * 8));
    orr_image image = orr_image_open(
        scene, &(orr_image_desc){.width = width, .height = height, .pixels = pixels});
    free(pixels);
    return image;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    // On Windows, `remove` takes no folder.
    return remove(path) == 0 ? 0 : rmdir(path);
}

static void remove_folder(void *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    folder[0] = '\0';
}

static void make_folder(void) {
#ifdef _WIN32
    // Windows is where a path beyond ASCII goes wrong, so there every test has one.
    snprintf(folder, sizeof folder, "%s/données-地図-%d-%u", getenv("TEMP"), _getpid(),
             (unsigned)time(NULL));
    for (char *slash = folder; (slash = strchr(slash, '\\'));) *slash = '/';
    assert_int_equal(_mkdir(folder), 0);
#else
    snprintf(folder, sizeof folder, "/tmp/orrery-test-XXXXXX");
    assert_non_null(mkdtemp(folder));
#endif
}

const char *test_path(const char *name) {
    if (!folder[0]) {
        make_folder();
        test_defer(remove_folder, folder);
    }
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = malloc(size);
    snprintf(path, size, "%s/%s", folder, name);
    test_defer(free, path);
    return path;
}

const char *test_write(const char *name, const void *bytes, size_t size) {
    const char *path = test_path(name);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *parent = strdup(path);
        parent[slash - path] = '\0';
        mkdir(parent, 0700);
        free(parent);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

static void restore_locale(void *unused) {
    (void)unused;
    setlocale(LC_ALL, "C");
    unsetenv("LOCPATH");
}

/// Few machines have such a locale installed, so it is compiled here, in a small character set.
void test_use_decimal_comma(void) {
    test_defer(restore_locale, NULL);
#ifdef _WIN32
    assert_non_null(setlocale(LC_NUMERIC, "German"));
#else
    char command[512];
    snprintf(command, sizeof command, "localedef -i de_DE -f ISO-8859-15 %s", test_path("comma"));
    assert_int_equal(system(command), 0);
    setenv("LOCPATH", folder, 1);
    assert_non_null(setlocale(LC_ALL, "comma"));
#endif
    assert_string_equal(localeconv()->decimal_point, ",");
}

/// Keeps each block's size in front of it, to count the bytes held.
static void *counting_allocator(void *block, size_t size, void *user) {
    (void)user;
    char *start = block ? (char *)block - HEADER : NULL;
    size_t old_size = 0;
    if (start) memcpy(&old_size, start, sizeof old_size);
    if (size == 0) {
        bytes_held -= old_size;
        free(start);
        return NULL;
    }
    size_t number = ++allocations;
    if (number >= first_failing && number <= last_failing) return NULL;
    start = realloc(start, size + HEADER);
    if (!start) return NULL;
    memcpy(start, &size, sizeof size);
    bytes_held += size - old_size;
    return start + HEADER;
}

size_t test_allocations(void) {
    return allocations;
}

size_t test_bytes_held(void) {
    return bytes_held;
}

void test_fail_allocation(size_t nth) {
    last_failing = first_failing = nth ? allocations + nth : 0;
}

void test_fail_allocations_from(size_t nth) {
    test_fail_allocation(nth);
    last_failing = SIZE_MAX;
}

static void run_body(void **state) {
    ((test_case *)*state)->body();
    if (test_take_errors()) fail_msg("unexpected error: %s", orr_error_last());
}

static int clean_up(void **state) {
    (void)state;
    test_fail_allocation(0);
    while (cleanup_count > 0) {
        cleanup_count--;
        cleanups[cleanup_count].run(cleanups[cleanup_count].argument);
    }
    test_take_errors();
    return 0;
}

int main(int argc, char **argv) {
    static struct CMUnitTest units[MAX_TESTS];
    for (size_t i = 0; i < test_count; i++) {
        units[i] = (struct CMUnitTest){tests[i].name, run_body, NULL, clean_up, &tests[i]};
    }
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    orr_allocator_set(counting_allocator, NULL);
    orr_error_set_handler(count_error, NULL);
    return _cmocka_run_group_tests(argv[0], units, test_count, NULL, NULL) != 0;
}
