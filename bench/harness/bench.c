#include "harness/bench.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

static int by_value(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

timing summarize(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, by_value);
    double sum = 0;
    for (int i = 0; i < count; i++) sum += samples[i];
    return (timing){
        .mean = sum / count,
        .median = (samples[(count - 1) / 2] + samples[count / 2]) / 2,
        .p99 = samples[(count * 99 + 99) / 100 - 1],
    };
}

int scaled(const settings *options, int count) {
    return (int)fmax(1, round(count * options->scale));
}

void take_driver_out(void) {
    setenv("GALLIUM_NOOP", "1", 1);
    setenv("GALLIUM_THREAD", "0", 1);
}

void *allocate(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    if (!block) give_up("out of memory");
    return block;
}

void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _exit(1);
}
