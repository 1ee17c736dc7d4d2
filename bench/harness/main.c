#include "harness/breadth_runner.h"
#include "harness/report.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_OUTCOMES = 64 };

static const suite *const suites[] = {&drawing_suite, &collision_suite};

typedef struct command {
    settings settings;
    bool skipped_modes[MODES];
    bool markdown;
    const char *json, *chart;
    char **names;
    int name_count;
} command;

typedef struct tally {
    outcome results[MAX_OUTCOMES];
    int count;
    int failures, misses;
} tally;

static const char usage[] =
    "Usage: scripts/bench [OPTION...] [NAME...]\n"
    "A NAME is a workload, a breadth case, or one of drawing, collision and breadth.\n"
    "One that ends in * stands for all that start so. With none, everything runs.\n\n"
    "  --seed N          seeds every scene; 1 by default\n"
    "  --mode cpu|frame  runs one mode; collision and breadth count as cpu\n"
    "  --scale F         multiplies every size, by 0.001 to 10\n"
    "  --only ENGINE     runs one engine and compares nothing, for profiling\n"
    "  --quick           takes a fifth of the samples\n"
    "  --json FILE       writes the times of the workloads\n"
    "  --chart FILE      writes their ratios as an SVG bar chart\n"
    "  --markdown        prints the tables as Markdown\n"
    "  --list            prints every name\n";

__attribute__((noreturn)) static void refuse(const char *problem, const char *word) {
    fprintf(stderr, "bench: %s \"%s\"; see --help and --list\n", problem, word);
    exit(2);
}

static bool matches(const char *pattern, const char *group, const char *name) {
    size_t length = strlen(pattern);
    if (length && pattern[length - 1] == '*') return strncmp(pattern, name, length - 1) == 0;
    return strcmp(pattern, name) == 0 || strcmp(pattern, group) == 0;
}

static bool is_chosen(const command *asked, const char *group, const char *name) {
    for (int i = 0; i < asked->name_count; i++)
        if (matches(asked->names[i], group, name)) return true;
    return asked->name_count == 0;
}

/// Counts the workloads and cases that a pattern stands for, and lists them if given a file.
static int find_names(const char *pattern, FILE *list) {
    int found = 0;
    for (int s = 0; s <= COUNT_OF(suites); s++) {
        const suite *group = s < COUNT_OF(suites) ? suites[s] : NULL;
        const char *group_name = group ? group->name : "breadth";
        for (int i = 0; i < (group ? group->workload_count : breadth_case_count()); i++) {
            const char *name = group ? group->workloads[i].name : breadth_case_name(i);
            if (!matches(pattern, group_name, name)) continue;
            if (list) fprintf(list, "%-10s %s\n", group_name, name);
            found++;
        }
    }
    return found;
}

static bool has_engine(const suite *group, const char *name) {
    for (int side = 0; side < ENGINES; side++)
        if (strcasecmp(group->engines[side]->name, name) == 0) return true;
    return false;
}

static void read_option(command *asked, int letter, const char *value) {
    settings *options = &asked->settings;
    char *end = NULL;
    errno = 0;
    switch (letter) {
    case 's':
        options->seed = strtoull(value, &end, 10);
        if (*value < '0' || *value > '9' || *end || errno) refuse("--seed cannot be", value);
        break;
    case 'x':
        options->scale = strtod(value, &end);
        if (*end || !(options->scale >= 0.001 && options->scale <= 10))
            refuse("--scale cannot be", value);
        break;
    case 'm':
        for (int m = 0; m < MODES; m++) asked->skipped_modes[m] = strcmp(value, mode_names[m]) != 0;
        if (asked->skipped_modes[MODE_CPU] && asked->skipped_modes[MODE_FRAME])
            refuse("there is no mode", value);
        break;
    case 'o':
        options->only = value;
        if (!has_engine(&drawing_suite, value) && !has_engine(&collision_suite, value))
            refuse("there is no engine", value);
        break;
    case 'q': options->quick = true; break;
    case 'j': asked->json = value; break;
    case 'c': asked->chart = value; break;
    case 'd': asked->markdown = true; break;
    case 'l': find_names("*", stdout); exit(0);
    case 'h': fputs(usage, stdout); exit(0);
    default: fputs(usage, stderr); exit(2);
    }
}

static command read_command(int argc, char **argv) {
    static const struct option known[] = {
        {"seed", required_argument, NULL, 's'},
        {"scale", required_argument, NULL, 'x'},
        {"mode", required_argument, NULL, 'm'},
        {"only", required_argument, NULL, 'o'},
        {"json", required_argument, NULL, 'j'},
        {"chart", required_argument, NULL, 'c'},
        {"quick", no_argument, NULL, 'q'},
        {"markdown", no_argument, NULL, 'd'},
        {"list", no_argument, NULL, 'l'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    command asked = {.settings = {.seed = 1, .scale = 1}};
    for (int letter; (letter = getopt_long(argc, argv, "", known, NULL)) != -1;)
        read_option(&asked, letter, optarg);
    asked.names = argv + optind;
    asked.name_count = argc - optind;
    for (int i = 0; i < asked.name_count; i++)
        if (!find_names(asked.names[i], NULL)) refuse("nothing is called", asked.names[i]);
    return asked;
}

static void run_contests(const command *asked, const suite *group, mode how, tally *total) {
    const char *only = asked->settings.only;
    if (asked->skipped_modes[how] || (how == MODE_FRAME && !group->draws)) return;
    if (only && !has_engine(group, only)) return;
    table out = {.markdown = asked->markdown};
    for (int i = 0; i < group->workload_count; i++) {
        job task = {group, &group->workloads[i], how, asked->settings};
        if (!is_chosen(asked, group->name, task.workload->name)) continue;
        if (!out.widths) report_heading(&out, &task);
        outcome *result = &total->results[total->count++];
        *result = contest_run(&task);
        report_row(&out, result);
        double ratio = outcome_ratio(result);
        total->failures += !result->verdict.agree;
        total->misses += ratio > 0 && ratio < outcome_target(result);
    }
}

static void run_breadth(const command *asked, tally *total) {
    const char *only = asked->settings.only;
    if (asked->skipped_modes[MODE_CPU] || (only && strcasecmp(only, "Orrery") != 0)) return;
    table out = {.markdown = asked->markdown};
    for (int i = 0; i < breadth_case_count(); i++) {
        if (!is_chosen(asked, "breadth", breadth_case_name(i))) continue;
        if (!out.widths) breadth_heading(&out);
        total->failures += !breadth_case_run(&out, i, &asked->settings);
    }
}

static FILE *open_output(const char *path) {
    FILE *file = path ? fopen(path, "w") : NULL;
    if (path && !file) give_up("%s: %s", path, strerror(errno));
    return file;
}

int main(int argc, char **argv) {
    command asked = read_command(argc, argv);
    // A bad path should not come to light after minutes of work.
    FILE *json = open_output(asked.json), *chart = open_output(asked.chart);

    static tally total;
    printf("Milliseconds a frame: median (99th percentile). Seed %llu, scale %g.\n",
           (unsigned long long)asked.settings.seed, asked.settings.scale);
    for (int s = 0; s < COUNT_OF(suites); s++)
        for (int m = 0; m < MODES; m++) run_contests(&asked, suites[s], (mode)m, &total);
    run_breadth(&asked, &total);
    printf("\nRatios short of their targets: %d. Failures: %d.\n", total.misses, total.failures);

    if (json) report_json(json, total.results, total.count);
    if (chart) report_chart(chart, total.results, total.count);
    if (json && fclose(json) != 0) give_up("%s: %s", asked.json, strerror(errno));
    if (chart && fclose(chart) != 0) give_up("%s: %s", asked.chart, strerror(errno));
    return total.failures ? 1 : 0;
}
