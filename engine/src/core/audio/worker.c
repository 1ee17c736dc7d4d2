#include "core/audio/worker.h"

#include "core/audio/thread.h"
#include "core/memory.h"

#include <orrery/error.h>
#include <string.h>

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
