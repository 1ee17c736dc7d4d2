// A thread with one lock and one way to wake it, on Windows and on POSIX. Only worker.c uses it.
//
// `orr__thread_start` gives an `errno` value, or zero. `orr__thread_wait` lets go of the lock until
// the thread is woken or, unless they are zero, `seconds` pass.
#ifndef ORR_CORE_AUDIO_THREAD_H
#define ORR_CORE_AUDIO_THREAD_H

#include <stdbool.h>

#ifdef _WIN32

#include <errno.h>
#include <process.h>
#include <windows.h>

#define ORR_THREAD_CALL __stdcall
typedef unsigned orr__thread_result;

typedef struct orr__thread {
    HANDLE handle;
    SRWLOCK lock;
    CONDITION_VARIABLE woken;
} orr__thread;

static inline double orr__thread_clock(void) {
    return (double)GetTickCount64() / 1000;
}

static inline int orr__thread_start(orr__thread *thread, _beginthreadex_proc_type run, void *with) {
    InitializeSRWLock(&thread->lock);
    InitializeConditionVariable(&thread->woken);
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run, with, 0, NULL);
    return thread->handle ? 0 : errno;
}

static inline void orr__thread_join(orr__thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

static inline void orr__thread_lock(orr__thread *thread) {
    AcquireSRWLockExclusive(&thread->lock);
}

static inline void orr__thread_unlock(orr__thread *thread, bool wake) {
    if (wake) WakeConditionVariable(&thread->woken);
    ReleaseSRWLockExclusive(&thread->lock);
}

static inline void orr__thread_wait(orr__thread *thread, double seconds) {
    DWORD limit = seconds > 0 ? (DWORD)(seconds * 1000) : INFINITE;
    SleepConditionVariableSRW(&thread->woken, &thread->lock, limit, 0);
}

#else

#include <pthread.h>
#include <time.h>

#ifdef __linux__
#define ORR_WAIT_CLOCK CLOCK_MONOTONIC
#else
#define ORR_WAIT_CLOCK CLOCK_REALTIME // the only one that every system can wait on
#endif

#define ORR_THREAD_CALL
typedef void *orr__thread_result;

typedef struct orr__thread {
    pthread_t handle;
    pthread_mutex_t lock;
    pthread_cond_t woken;
} orr__thread;

static inline double orr__thread_clock(void) {
    struct timespec now;
    clock_gettime(ORR_WAIT_CLOCK, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline void orr__thread_forget(orr__thread *thread) {
    pthread_cond_destroy(&thread->woken);
    pthread_mutex_destroy(&thread->lock);
}

static inline int orr__thread_start(orr__thread *thread, void *(*run)(void *), void *with) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifdef __linux__
    pthread_condattr_setclock(&attributes, ORR_WAIT_CLOCK);
#endif
    pthread_cond_init(&thread->woken, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&thread->lock, NULL);
    int error = pthread_create(&thread->handle, NULL, run, with);
    if (error) orr__thread_forget(thread);
    return error;
}

static inline void orr__thread_join(orr__thread *thread) {
    pthread_join(thread->handle, NULL);
    orr__thread_forget(thread);
}

static inline void orr__thread_lock(orr__thread *thread) {
    pthread_mutex_lock(&thread->lock);
}

static inline void orr__thread_unlock(orr__thread *thread, bool wake) {
    if (wake) pthread_cond_signal(&thread->woken);
    pthread_mutex_unlock(&thread->lock);
}

static inline void orr__thread_wait(orr__thread *thread, double seconds) {
    if (seconds > 0) {
        double due = orr__thread_clock() + seconds;
        time_t whole = (time_t)due;
        struct timespec until = {whole, (long)((due - (double)whole) * 1e9)};
        pthread_cond_timedwait(&thread->woken, &thread->lock, &until);
    } else {
        pthread_cond_wait(&thread->woken, &thread->lock);
    }
}

#endif

#endif
