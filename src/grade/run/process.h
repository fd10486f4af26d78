/* Running another program, within limits on its time and its output. This is no sandbox: the
 * program can do whatever its user can. */
#ifndef GRADE_RUN_PROCESS_H
#define GRADE_RUN_PROCESS_H

#include "base/text.h"
#include "grade/run/watcher.h"

#include <pthread.h>

enum {
    KEPT_BYTES = 8 << 10,
    OUTPUT_LIMIT = 64 << 10,
    ERRORS_LIMIT = 16 << 20 /* far more, since a right program may log its search there */
};

struct capture {
    size_t length, total; /* how much was kept, and how much was printed */
    char bytes[KEPT_BYTES];
};

static inline struct span capture_span(const struct capture *capture) {
    return (struct span){capture->bytes, capture->length};
}

enum ending {
    ENDED_BY_EXIT,
    ENDED_BY_SIGNAL,
    ENDED_BY_CLOCK,
    ENDED_BY_OUTPUT,
    ENDED_BY_CALLER,
    ENDED_UNSTARTED /* exec failed */
};

struct execution {
    enum ending ending;
    int code; /* the exit status, the signal, or the errno of exec */
    struct capture output, errors;
};

struct command {
    const char *const *arguments; /* the first is the program's path, from the root */
    char *const *environment;
    const char *folder;
    double seconds;
    pthread_mutex_t *fork_lock; /* the same one in all threads that run commands */
    struct watcher watcher;
};

/* When this returns, the program's whole process group has been killed. Returns 0, or an errno if
 * the fault is not the program's. */
int process_run(const struct command *command, struct execution *execution);

/* Such as "SIGSEGV, a segmentation fault"; NULL for an unusual one. */
const char *signal_words(int number);

#endif
