// Times one job on every engine, turn and turn about, and checks that they agree.
#ifndef BENCH_HARNESS_CONTEST_H
#define BENCH_HARNESS_CONTEST_H

#include "harness/bench.h"

typedef struct outcome {
    job job;
    timing timings[ENGINES];      ///< Zeros for an engine that did not run.
    const char *tunings[ENGINES]; ///< The way of writing the workload that won each trial.
    int frames;                   ///< The fewest that were timed on any engine.
    verdict verdict;
} outcome;

outcome contest_run(const job *task);

#endif
