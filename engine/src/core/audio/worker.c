#include "core/audio/worker.h"

#include "core/audio/thread.h"
#include "core/memory.h"

#include <orrery/error.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <dlfcn.h>
#endif

struct orr__worker {
    orr__worker_job job;
    orr__thread thread;
    bool stopping;
};

static orr__thread_result ORR_THREAD_CALL run(void *argument) {
    orr__worker *worker = argument;
    orr__worker_job job = worker->job;
    if (!job.begin(job.argument)) return 0;

    orr__thread_lock(&worker->thread);
    for (double before = orr__thread_clock(); !worker->stopping;) {
        double now = orr__thread_clock();
        bool again = job.round(job.argument, (float)ORR_MAX(now - before, 0));
        orr__thread_wait(&worker->thread, again ? (double)job.period : 0);
        before = again ? now : orr__thread_clock();
    }
    orr__thread_unlock(&worker->thread, false);
    return 0;
}

orr__worker *orr__worker_start(const orr__worker_job *job) {
    orr__worker *worker = orr__alloc(1, sizeof *worker);
    if (!worker) return NULL;
    worker->job = *job;
    int error = orr__thread_start(&worker->thread, run, worker);
    if (!error) return worker;
    orr__free(worker);
    orr_error_report("cannot start the thread for sound: %s", strerror(error));
    return NULL;
}

void orr__worker_stop(orr__worker *worker) {
    if (!worker) return;
    orr__worker_lock(worker);
    worker->stopping = true;
    orr__worker_unlock(worker, true);
    orr__thread_join(&worker->thread);
    orr__free(worker);
}

void orr__worker_lock(orr__worker *worker) {
    if (worker) orr__thread_lock(&worker->thread);
}

void orr__worker_unlock(orr__worker *worker, bool wake) {
    if (worker) orr__thread_unlock(&worker->thread, wake);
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

#ifdef _WIN32
// The working folder is not searched, since anyone may have left a DLL there.
orr__function orr__openal_function(const char *name) {
    static const wchar_t *const files[] = {L"soft_oal.dll", L"OpenAL32.dll"};
    for (size_t i = 0; i < ORR_COUNT_OF(files); i++) {
        HMODULE library = LoadLibraryExW(files[i], NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
        if (library) return (orr__function)GetProcAddress(library, name);
    }
    return NULL;
}
#endif
