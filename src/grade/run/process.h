/* Running another program, within limits on its time and its output. This is no sandbox: the
 * program can do whatever its user can. */
#ifndef GRADE_RUN_PROCESS_H
#define GRADE_RUN_PROCESS_H

#include "grade/run/capture.h"
#include "grade/run/watcher.h"

#include <pthread.h>

enum {
    OUTPUT_LIMIT = 64 << 10,
    ERRORS_LIMIT = 16 << 20 /* far more, since a right program may log its search there */
};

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
    char *const *arguments; /* the first is the program's path, from the root */
    char *const *environment;
    const char *folder;
    const char *input;  /* a file for standard input, which is empty if this is NULL */
    bool merges_output; /* into standard error */
    double seconds;
    pthread_mutex_t *fork_lock; /* the same one in all threads that run commands */
    struct watcher watcher;
};

/* When this returns, the program's whole process group has been killed, and its strays. Returns 0,
 * or an errno if the fault is not the program's. */
int process_run(const struct command *command, struct execution *execution);

/* Such as "SIGSEGV, a segmentation fault"; NULL for an unusual one. */
const char *signal_words(int number);

#endif
