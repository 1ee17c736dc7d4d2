// The outcomes of contests as tables, as JSON and as a chart.
#ifndef BENCH_HARNESS_REPORT_H
#define BENCH_HARNESS_REPORT_H

#include "harness/contest.h"
#include "harness/table.h"

#include <stdio.h>

extern const char *const mode_names[MODES];

/// How many times faster than the fastest peer Orrery was; zero if that is not known.
double outcome_ratio(const outcome *result);

/// The ratio to reach; zero where none is set.
double outcome_target(const outcome *result);

/// What the job's suite and mode measure.
const char *report_title(const job *task);

/// Starts the table of the job's suite and mode.
void report_heading(table *out, const job *task);

void report_row(table *out, const outcome *result);

void report_json(FILE *file, const outcome *results, int count);

/// An SVG bar chart of the ratios.
void report_chart(FILE *file, const outcome *results, int count);

#endif
