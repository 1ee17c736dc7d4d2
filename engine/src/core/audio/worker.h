// A thread that does rounds of work, for sound.
#ifndef ORR_CORE_AUDIO_WORKER_H
#define ORR_CORE_AUDIO_WORKER_H

#include <stdbool.h>

typedef struct orr__worker orr__worker;

typedef struct orr__worker_job {
    void *argument;
    /// Runs first, without the lock. False ends the thread.
    bool (*begin)(void *argument);
    /// Runs with the lock held, and is told the time since the round before. True asks for another
    /// round after `period`, and false for none until the worker is woken.
    bool (*round)(void *argument, float seconds);
    float period;
} orr__worker_job;

/// NULL on failure.
orr__worker *orr__worker_start(const orr__worker_job *job);

// These ignore NULL, so that code need not ask whether it shares its data with a thread.

/// Waits for the thread to end, and frees the worker.
void orr__worker_stop(orr__worker *worker);
void orr__worker_lock(orr__worker *worker);
void orr__worker_unlock(orr__worker *worker, bool wake);

#endif
