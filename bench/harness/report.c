#include "harness/report.h"

#include <cJSON.h>
#include <math.h>

const char *const mode_names[MODES] = {"cpu", "frame"};

double outcome_ratio(const outcome *result) {
    const timing *times = result->timings;
    if (!result->verdict.agree || times[0].median <= 0) return 0;
    return fmin(times[1].median, times[2].median) / times[0].median;
}

double outcome_target(const outcome *result) {
    return result->job.workload->targets[result->job.mode];
}

const char *report_title(const job *task) {
    if (!task->suite->draws) return "Collision";
    return task->mode == MODE_CPU ? "Drawing: main thread, with the driver taken out"
                                  : "Drawing: the whole frame";
}

void report_heading(table *out, const job *task) {
    static const int widths[] = {-19, 15, 15, 15, 7, 6, -6, 7, 6, -1, 0};
    static const int markdown_widths[] = {-1, 1, 1, 1, 1, 1, -1, 1, 0};
    const engine *const *sides = task->suite->engines;
    const char *headings[] = {"Workload", sides[0]->name,  sides[1]->name, sides[2]->name,
                              "Ratio",    "Target",        "Result",       "By mean",
                              "Frames",   "Tunings; check"};
    table_begin(out, report_title(task), out->markdown ? markdown_widths : widths, headings);
}

static const char *grade(const outcome *result) {
    double ratio = outcome_ratio(result), target = outcome_target(result);
    if (!result->verdict.agree) return "FAILED";
    if (ratio <= 0 || target <= 0) return "-";
    return ratio >= target ? "met" : "MISSED";
}

void report_row(table *out, const outcome *result) {
    double ratio = outcome_ratio(result), target = outcome_target(result);
    table_name(out, result->job.workload->name);
    for (int side = 0; side < ENGINES; side++) table_timing(out, result->timings[side]);
    // Rounding down keeps a near miss from reading as its target.
    table_cell(out, ratio > 0 ? "%.2fx" : "-", floor(ratio * 100) / 100);
    table_cell(out, target > 0 ? "%gx" : "-", target);
    table_cell(out, "%s", grade(result));
    // Work that an engine does only every few frames does not show in its median.
    const timing *times = result->timings;
    double by_mean = ratio > 0 ? fmin(times[1].mean, times[2].mean) / times[0].mean : 0;
    table_cell(out, by_mean > 0 ? "%.2fx" : "-", by_mean);
    if (out->markdown) {
        if (!result->verdict.agree) fprintf(stderr, "bench: %s\n", result->verdict.note);
        return;
    }
    const char *const *tunings = result->tunings;
    table_cell(out, "%d", result->frames);
    table_cell(out, "%s, %s; %s", tunings[1] ? tunings[1] : "-", tunings[2] ? tunings[2] : "-",
               result->verdict.note);
}

static void add_times(cJSON *row, const outcome *result, const char *ours, const char *theirs,
                      bool p99) {
    cJSON *peers = cJSON_CreateObject();
    for (int side = 0; side < ENGINES; side++) {
        double ms = p99 ? result->timings[side].p99 : result->timings[side].median;
        if (ms <= 0) continue;
        const char *name = side ? result->job.suite->engines[side]->name : ours;
        cJSON_AddNumberToObject(side ? peers : row, name, round(ms * 1e6) / 1e6);
    }
    cJSON_AddItemToObject(row, theirs, peers);
}

void report_json(FILE *file, const outcome *results, int count) {
    cJSON *list = cJSON_CreateArray();
    for (const outcome *result = results; result < results + count; result++) {
        if (!result->verdict.agree) continue;
        cJSON *row = cJSON_CreateObject();
        cJSON_AddStringToObject(row, "workload", result->job.workload->name);
        cJSON_AddStringToObject(row, "mode", mode_names[result->job.mode]);
        add_times(row, result, "orrery_ms", "peers_ms", false);
        add_times(row, result, "orrery_p99_ms", "peers_p99_ms", true);
        cJSON_AddItemToArray(list, row);
    }
    char *text = cJSON_Print(list);
    if (!text) give_up("out of memory");
    fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(list);
}
