#include "harness/worker.h"

#include "harness/bench.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/// In seconds. An engine that hangs spoils its row, and the run goes on.
enum { LONGEST_LIFE = 300 };

worker worker_start(void (*serve)(worker parent, const void *argument), const void *argument) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) give_up("socketpair: %s", strerror(errno));
    fflush(NULL);
    pid_t pid = fork();
    if (pid < 0) give_up("fork: %s", strerror(errno));
    if (pid == 0) {
        close(ends[0]);
        alarm(LONGEST_LIFE);
        serve((worker){.socket = ends[1]}, argument);
        _exit(0);
    }
    close(ends[1]);
    return (worker){.pid = pid, .socket = ends[0]};
}

bool worker_send(worker other, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(other.socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent <= 0) return false;
        done += (size_t)sent;
    }
    return true;
}

bool worker_receive(worker other, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t received = recv(other.socket, (char *)bytes + done, size - done, 0);
        if (received <= 0) return false;
        done += (size_t)received;
    }
    return true;
}

void worker_stop(worker child) {
    // Younger children hold copies of this end, so closing it alone would not hang up.
    shutdown(child.socket, SHUT_RDWR);
    close(child.socket);
    int status = 0;
    waitpid(child.pid, &status, 0);
    if (WIFSIGNALED(status)) fprintf(stderr, "bench: %s\n", strsignal(WTERMSIG(status)));
}
