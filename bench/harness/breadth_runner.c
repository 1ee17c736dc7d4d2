#include "harness/breadth_runner.h"

#include "breadth/breadth.h"
#include "harness/motion.h"
#include "harness/worker.h"

#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CASES = 256, MAX_PATHS = 64, MAX_WARM_UP = 120, MIN_SAMPLES = 3, MAX_SAMPLES = 500 };

#define MOST_GROWTH 12.0 ///< Of the time, for ten times the work.
#define MOST_SPREAD 3.0  ///< Of the 99th percentile over the median.

typedef struct breadth_case {
    const char *name;
    int small_size;
    void (*body)(breadth_run *run);
} breadth_case;

/// One case at one size.
typedef struct order {
    const breadth_case *subject;
    int size;
    const settings *options;
} order;

typedef struct measure {
    timing time;
    double allocations; ///< In a warm frame, on average.
    bool builds;
    char note[80];
} measure;

struct breadth_timer {
    double budget_ms;
    double phase_start, frame_start;
    int warm_ups;
    bool warm;
    double samples[MAX_SAMPLES];
    int sample_count;
    size_t allocations, bytes;
    measure result;
    orr_app *app;
    void (*tick)(void *user);
    void *user;
    const char *folder;
    char paths[MAX_PATHS][256];
    int path_count;
};

static breadth_case cases[MAX_CASES];
static int case_count;

void breadth_register(const char *name, int small_size, void (*body)(breadth_run *run)) {
    if (case_count == MAX_CASES) give_up("more than %d breadth cases", MAX_CASES);
    int at = case_count++;
    for (; at > 0 && strcmp(cases[at - 1].name, name) > 0; at--) cases[at] = cases[at - 1];
    cases[at] = (breadth_case){name, small_size, body};
}

int breadth_case_count(void) {
    return case_count;
}

const char *breadth_case_name(int index) {
    return cases[index].name;
}

bool breadth_next(breadth_run *run) {
    struct breadth_timer *timer = run->timer;
    double now = now_ms(), spent = now - timer->phase_start;
    if (timer->warm) {
        timer->samples[timer->sample_count++] = now - timer->frame_start;
        if (timer->sample_count == MAX_SAMPLES ||
            (timer->sample_count >= MIN_SAMPLES && spent > timer->budget_ms)) {
            timer->result.time = summarize(timer->samples, timer->sample_count);
            timer->result.allocations = (double)timer->allocations / timer->sample_count;
            return false;
        }
    } else if (timer->warm_ups++ == 0) {
        timer->phase_start = now;
    } else if (timer->warm_ups > MAX_WARM_UP || spent > timer->budget_ms / 2) {
        timer->warm = true;
        timer->phase_start = now;
        timer->allocations = 0;
    }
    timer->frame_start = now_ms();
    return true;
}

static void forward_tick(orr_app *app, float dt) {
    (void)dt;
    struct breadth_timer *timer = orr_app_user(app);
    if (timer->tick) timer->tick(timer->user);
}

orr_app *breadth_app(breadth_run *run) {
    struct breadth_timer *timer = run->timer;
    if (timer->app) return timer->app;
    timer->app = orr_app_create(&(orr_app_desc){
        .output = ORR_OUTPUT_OFFSCREEN,
        .seed = run->random.state,
        .user = timer,
        .tick = forward_tick,
    });
    if (!timer->app) give_up("no offscreen app");
    return timer->app;
}

void breadth_play(breadth_run *run, void (*tick)(void *user), void *user) {
    orr_app *app = breadth_app(run);
    run->timer->tick = tick;
    run->timer->user = user;
    orr_app_advance(app, ORR_TICK / 2);
    while (breadth_next(run)) {
        orr_app_advance(app, ORR_TICK);
        orr_app_draw(app);
    }
}

orr_vec2 breadth_anywhere(breadth_run *run) {
    return random_point(&run->random, (orr_rect){0, 0, 1280, 720});
}

const char *breadth_path(breadth_run *run, const char *name) {
    struct breadth_timer *timer = run->timer;
    static char pattern[] = "/tmp/orrery-bench-XXXXXX";
    if (!timer->folder) timer->folder = mkdtemp(pattern);
    if (!timer->folder || timer->path_count == MAX_PATHS) give_up("no scratch file for %s", name);
    char *path = timer->paths[timer->path_count++];
    snprintf(path, sizeof *timer->paths, "%s/%s", timer->folder, name);
    return path;
}

size_t breadth_bytes(const breadth_run *run) {
    return run->timer->bytes;
}

void breadth_note(breadth_run *run, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->timer->result.note, sizeof run->timer->result.note, format, arguments);
    va_end(arguments);
}

static void *counting_allocator(void *block, size_t size, void *user) {
    struct breadth_timer *timer = user;
    timer->bytes -= malloc_usable_size(block);
    if (size == 0) {
        free(block);
        return NULL;
    }
    block = realloc(block, size);
    if (!block) give_up("out of memory");
    timer->allocations++;
    timer->bytes += malloc_usable_size(block);
    return block;
}

static void serve(worker parent, const void *argument) {
    const order *asked = argument;
    static struct breadth_timer timer;
    timer.budget_ms = asked->options->quick ? 60 : 300;
    take_driver_out();
    orr_allocator_set(counting_allocator, &timer);

    breadth_run run = {.size = asked->size, .random = {asked->options->seed}, .timer = &timer};
    asked->subject->body(&run);
    timer.result.builds = run.builds;

    orr_app_destroy(timer.app);
    while (timer.path_count) remove(timer.paths[--timer.path_count]);
    if (timer.folder) remove(timer.folder);
    if (!*orr_error_last() && timer.sample_count)
        worker_send(parent, &timer.result, sizeof timer.result);
}

static bool take_measure(order asked, measure *result) {
    worker child = worker_start(serve, &asked);
    bool done = worker_receive(child, result, sizeof *result);
    worker_stop(child);
    return done;
}

void breadth_heading(table *out) {
    static const int widths[] = {-30, 7, 17, 17, 6, 11, -1, 0};
    static const char *const headings[] = {"Case",   "Size",        "At that size", "At ten times",
                                           "Growth", "Allocations", "Notes"};
    table_begin(out, "Breadth", widths, headings);
}

bool breadth_case_run(table *out, int index, const settings *options) {
    const breadth_case *subject = &cases[index];
    int size = scaled(options, subject->small_size);
    measure small = {0}, large = {0};
    bool done = take_measure((order){subject, size, options}, &small) &&
                take_measure((order){subject, size * 10, options}, &large);
    double growth = done ? large.time.median / small.time.median : 0;
    bool warm = !large.builds;
    bool uneven = warm && large.time.p99 > MOST_SPREAD * large.time.median;

    table_name(out, subject->name);
    table_cell(out, "%d", size);
    table_timing(out, small.time);
    table_timing(out, large.time);
    table_cell(out, done ? "%.1fx" : "-", growth);
    table_cell(out, done && warm ? "%.3g" : "-", large.allocations);
    table_cell(out, "%s%s%s%s%s", done ? "" : "FAILED ", growth > MOST_GROWTH ? "STEEP " : "",
               uneven ? "UNEVEN " : "", warm && large.allocations > 0 ? "ALLOCATES " : "",
               large.note);
    return done;
}
