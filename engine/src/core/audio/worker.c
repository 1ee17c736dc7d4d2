#include "core/audio/worker.h"

#include "core/memory.h"

#include <orrery/error.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __linux__
#include <dlfcn.h>
#define WAIT_CLOCK CLOCK_MONOTONIC
#else
#define WAIT_CLOCK CLOCK_REALTIME // the only one that every system can wait on
#endif

enum { BILLION = 1000000000 };

struct orr__worker {
    orr__worker_job job;
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t woken;
    bool stopping;
};

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(WAIT_CLOCK, &now);
    return (int64_t)now.tv_sec * BILLION + now.tv_nsec;
}

static void *run(void *argument) {
    orr__worker *worker = argument;
    orr__worker_job job = worker->job;
    if (!job.begin(job.argument)) return NULL;

    pthread_mutex_lock(&worker->mutex);
    for (int64_t before = nanoseconds(); !worker->stopping;) {
        int64_t now = nanoseconds();
        if (job.round(job.argument, (float)ORR_MAX(now - before, 0) / (float)BILLION)) {
            int64_t due = nanoseconds() + (int64_t)(job.period * (float)BILLION);
            struct timespec until = {(time_t)(due / BILLION), (long)(due % BILLION)};
            pthread_cond_timedwait(&worker->woken, &worker->mutex, &until);
            before = now;
        } else {
            pthread_cond_wait(&worker->woken, &worker->mutex);
            before = nanoseconds();
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

static void free_worker(orr__worker *worker) {
    pthread_cond_destroy(&worker->woken);
    pthread_mutex_destroy(&worker->mutex);
    orr__free(worker);
}

orr__worker *orr__worker_start(const orr__worker_job *job) {
    orr__worker *worker = orr__alloc(1, sizeof *worker);
    if (!worker) return NULL;
    worker->job = *job;
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifdef __linux__
    pthread_condattr_setclock(&attributes, WAIT_CLOCK);
#endif
    pthread_cond_init(&worker->woken, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&worker->mutex, NULL);

    int error = pthread_create(&worker->thread, NULL, run, worker);
    if (!error) return worker;
    free_worker(worker);
    orr_report_error("cannot start the thread for sound: %s", strerror(error));
    return NULL;
}

void orr__worker_stop(orr__worker *worker) {
    if (!worker) return;
    orr__worker_lock(worker);
    worker->stopping = true;
    orr__worker_unlock(worker, true);
    pthread_join(worker->thread, NULL);
    free_worker(worker);
}

void orr__worker_lock(orr__worker *worker) {
    if (worker) pthread_mutex_lock(&worker->mutex);
}

void orr__worker_unlock(orr__worker *worker, bool wake) {
    if (!worker) return;
    if (wake) pthread_cond_signal(&worker->woken);
    pthread_mutex_unlock(&worker->mutex);
}

void orr__hush_openal(void) {
#ifndef _WIN32
    setenv("ALSOFT_LOGLEVEL", "0", 0);
#endif
}

#ifdef __linux__
typedef void alsa_handler(const char *file, int line, const char *function, int error,
                          const char *format, va_list arguments);

static void ignore_message(const char *file, int line, const char *function, int error,
                           const char *format, va_list arguments) {
    (void)file, (void)line, (void)function, (void)error, (void)format, (void)arguments;
}

// OpenAL may load ALSA only when it needs it, so the library stays open to keep the handler.
void orr__hush_alsa(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    void *symbol = alsa ? dlsym(alsa, "snd_lib_error_set_local") : NULL;
    alsa_handler *(*set_handler)(alsa_handler *);
    memcpy(&set_handler, &symbol, sizeof symbol);
    if (set_handler) set_handler(ignore_message);
}
#else
void orr__hush_alsa(void) {
}
#endif
