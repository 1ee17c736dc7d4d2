#include "conformance.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_KINDS = 8, MESSAGES_PER_CASE = 3 };

static struct {
    const char *name;
    void (*run)(const char *folder);
} kinds[MAX_KINDS];
static int kind_count;

static char case_name[256];
static int case_failures, cases, failed_cases;

void register_kind(const char *name, void (*run)(const char *folder)) {
    kinds[kind_count].name = name;
    kinds[kind_count++].run = run;
}

void begin_case(const char *name) {
    snprintf(case_name, sizeof case_name, "%s", name);
    case_failures = 0;
    cases++;
}

bool expect(bool holds, const char *format, ...) {
    if (holds) return true;
    if (case_failures++ == 0) failed_cases++;
    if (case_failures > MESSAGES_PER_CASE) return false;
    va_list arguments;
    va_start(arguments, format);
    printf("FAIL %s: ", case_name);
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
    return false;
}

path make_path(const char *format, ...) {
    path given;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(given.text, sizeof given.text, format, arguments);
    va_end(arguments);

    // The engine would look for a relative path beside the program first.
    path whole;
    bool absolute = given.text[0] == '/' || (given.text[0] && given.text[1] == ':');
    if (absolute || !getcwd(whole.text, sizeof whole.text)) return given;
    size_t length = strlen(whole.text);
    int added = snprintf(whole.text + length, sizeof whole.text - length, "/%s", given.text);
    return length + (size_t)added < sizeof whole.text ? whole : given;
}

int main(int argc, char **argv) {
    for (int i = 0; argc == 3 && i < kind_count; i++) {
        if (strcmp(argv[1], kinds[i].name) != 0) continue;
        kinds[i].run(argv[2]);
        printf("%d passed, %d failed\n", cases - failed_cases, failed_cases);
        return failed_cases > 0 || cases == 0;
    }
    fprintf(stderr, "usage: conformance KIND DIR\nKIND is one of:");
    for (int i = 0; i < kind_count; i++) fprintf(stderr, " %s", kinds[i].name);
    fprintf(stderr, "\n");
    return 2;
}
