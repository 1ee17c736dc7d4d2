// What the harness knows of workloads and engines.
#ifndef BENCH_HARNESS_BENCH_H
#define BENCH_HARNESS_BENCH_H

#include <orrery.h>

ORR_BEGIN

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/// Orrery and its two peers, in that order.
#define ENGINES 3

typedef enum mode {
    MODE_CPU,   ///< With the GL driver taken out.
    MODE_FRAME, ///< The whole frame, up to `glFinish`.
    MODES,
} mode;

typedef struct workload {
    const char *name;
    int plan;              ///< Which of its suite's scenes it is.
    int count;             ///< Sprites or shapes, before `--scale`.
    double targets[MODES]; ///< Times faster than the fastest peer; zero where none is set.
    bool hard;             ///< The peers go beyond what the targets assume of them.
} workload;

typedef struct settings {
    uint64_t seed;
    double scale;
    bool quick;
    const char *only; ///< The one engine to run, or NULL.
} settings;

/// One workload in one mode.
typedef struct job {
    const struct suite *suite;
    const struct workload *workload;
    enum mode mode;
    struct settings settings;
} job;

/// What an engine drew or found in its latest frame.
typedef struct evidence {
    void *bytes;
    size_t size;
} evidence;

/// One side of a contest. It runs in a process of its own, whose end is its clean-up.
typedef struct engine {
    const char *name;
    /// Names one way to write the workload, or gives NULL for a way that does not suit it.
    /// Each is tried, and the fastest is timed.
    const char *(*tuning_name)(const workload *load, int tuning);
    int tunings;
    void *(*create)(const job *task, int tuning);
    void (*frame)(void *state);
    evidence (*witness)(void *state);
} engine;

/// Whether two engines agree, and the figures that say so.
typedef struct verdict {
    bool agree;
    char note[120];
} verdict;

typedef struct suite {
    const char *name;
    const workload *workloads;
    int workload_count;
    const engine *engines[ENGINES];
    bool draws;
    verdict (*compare)(const job *task, evidence ours, evidence theirs);
} suite;

extern const suite drawing_suite, collision_suite;

/// Milliseconds a frame.
typedef struct timing {
    double median, p99, mean;
} timing;

/// A steady clock, in milliseconds.
double now_ms(void);

/// Sorts the samples. With fewer than a hundred, the 99th percentile is the slowest.
timing summarize(double *samples, int count);

/// `count` after `--scale`, and at least 1.
int scaled(const settings *options, int count);

/// Has Mesa drop every command in the contexts that this process makes from now on.
void take_driver_out(void);

/// Zeroed memory, or the end of the process.
void *allocate(size_t count, size_t size);

/// Prints the message and ends the process.
__attribute__((noreturn)) void give_up(const char *format, ...) ORR_PRINTF(1, 2);

ORR_END

#endif
