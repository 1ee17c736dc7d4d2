// Child processes. Each engine gets its own, so that GL contexts, driver settings and heaps stay
// apart, and a crash spoils one row.
#ifndef BENCH_HARNESS_WORKER_H
#define BENCH_HARNESS_WORKER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/// One end of the line between a parent and its child.
typedef struct worker {
    pid_t pid;
    int socket;
} worker;

/// Runs `serve` in a new process, which ends when it returns.
worker worker_start(void (*serve)(worker parent, const void *argument), const void *argument);

/// These two give false once the other end has gone.
bool worker_send(worker other, const void *bytes, size_t size);
bool worker_receive(worker other, void *bytes, size_t size);

/// Hangs up, and waits for the child to end.
void worker_stop(worker child);

#endif
