// Runs the cases that breadth/breadth.h registers.
#ifndef BENCH_HARNESS_BREADTH_RUNNER_H
#define BENCH_HARNESS_BREADTH_RUNNER_H

#include "harness/table.h"

int breadth_case_count(void);

/// Cases are in the order of their names.
const char *breadth_case_name(int index);

void breadth_heading(table *out);

/// Times a case at both sizes, and prints its row. False if it stopped or reported an error.
bool breadth_case_run(table *out, int index, const settings *options);

#endif
