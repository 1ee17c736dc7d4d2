// Each argument of each public function is made wrong in turn, in every way that it can be.
#include "api/calls.h"

#include <ctype.h>
#include <glob.h>
#include <sys/wait.h>
#include <unistd.h>

/// These replace the test's own handlers, or always report; they have a test below.
static const char *const tested_apart[] = {"orr_allocator_set", "orr_error_set_handler",
                                           "orr_error_report"};

static bool is_tested(const char *name) {
    for (size_t i = 0; i < sizeof tested_apart / sizeof *tested_apart; i++) {
        if (strcmp(name, tested_apart[i]) == 0) return true;
    }
    return call_named(name) >= 0;
}

/// The function that a line of a header declares, or NULL.
static const char *declared_in(char *line) {
    char *end = strchr(line, '(');
    if (!end || !islower((unsigned char)line[0]) || strncmp(line, "typedef", 7) == 0) return NULL;
    *end = '\0';
    while (end > line && end[-1] != ' ' && end[-1] != '*') end--;
    return end;
}

TEST(every_function_of_the_public_headers_is_listed) {
    glob_t headers;
    assert_int_equal(glob(SOURCE_DIR "/engine/include/orrery/*.h", 0, NULL, &headers), 0);
    int found = 0;
    int missing = 0;
    for (size_t i = 0; i < headers.gl_pathc; i++) {
        orr_file header = orr_file_load(headers.gl_pathv[i]);
        for (char *line = strtok(header.bytes, "\n"); line; line = strtok(NULL, "\n")) {
            const char *name = declared_in(line);
            found += name != NULL;
            if (!name || is_tested(name)) continue;
            print_error("%s is not among the calls of tests/api\n", name);
            missing++;
        }
        orr_file_release(&header);
    }
    globfree(&headers);
    assert_int_equal(missing, 0);
    assert_int_equal(found, call_count() + (int)(sizeof tested_apart / sizeof *tested_apart));
}

TEST(the_hooks_take_null) {
    bool (*volatile report)(const char *, ...) = orr_error_report;
    assert_false(report(NULL));
    CHECK_ERROR("unknown error");
    // In a copy of the process, as the test's own hooks cannot be put back.
    int child = fork();
    if (child == 0) {
        orr_allocator_set(NULL, NULL);
        orr_error_set_handler(NULL, NULL);
        orr_scene_destroy(orr_scene_create(NULL));
        orr_node_destroy((orr_node){0});
        _exit(strstr(orr_error_last(), "null") ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
}

/// What is wrong with the outcome, or NULL.
static const char *judge(call listed, attempt made) {
    if (made.fault == FINE) return made.errors ? "refuses good arguments" : NULL;
    if (made.fault == ODD || (made.fault == FOREIGN && made.scene_arguments < 2)) return NULL;
    if (made.fault & listed.quiet) return made.errors ? "reports what it should not" : NULL;
    if (made.errors == 0) return "reports nothing";
    return made.changed ? "changes the scene as it fails" : NULL;
}

static int failures, attempts;

static attempt try_call(int index, uint64_t seed, int argument, int variant) {
    bed.random.state = seed;
    orr_error_clear();
    attempt made = call_make(index, (attempt){.argument = argument, .variant = variant});
    const char *problem = judge(call_at(index), made);
    if (problem) {
        print_error("%s %s: seed %d, argument %d, variant %d, fault %d. %s\n", call_at(index).name,
                    problem, (int)seed, argument, variant, made.fault, orr_error_last());
        failures++;
    }
    // A value that was taken may only do its harm later.
    if (made.errors == 0) {
        orr_app_tick(bed.app);
        orr_scene_ray(bed.scene, (orr_vec2){-9, -9}, (orr_vec2){99, 99}, NULL);
        orr_node_pick(orr_app_root(bed.app), (orr_vec2){9, 9});
        orr_app_advance(bed.app, ORR_TICK);
        orr_app_draw(bed.app);
    }
    bed_clear();
    attempts++;
    return made;
}

TEST(every_wrong_argument_is_reported_and_changes_nothing) {
    const char *seeds = getenv("ORRERY_TEST_SEEDS");
    bed_open(ORR_OUTPUT_OFFSCREEN, 0);
    for (uint64_t seed = 1; seed <= (seeds ? strtoull(seeds, NULL, 10) : 1); seed++) {
        for (int index = 0; index < call_count(); index++) {
            int arguments = try_call(index, seed, 0, 0).arguments;
            for (int argument = 1; argument <= arguments; argument++) {
                int variant = 0;
                while (try_call(index, seed, argument, variant).variants > variant + 1) variant++;
            }
        }
    }
    bed_close();
    print_message("%d attempts at %d functions\n", attempts, call_count());
    assert_int_equal(failures, 0);
}
