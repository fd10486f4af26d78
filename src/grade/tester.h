/* Trying one program on one case at a time. */
#ifndef GRADE_TESTER_H
#define GRADE_TESTER_H

#include "grade/fillit/judge.h"

struct conditions {
    enum dialect dialect;
    double seconds;           /* for each case */
    uint32_t required_pieces; /* a timeout on a good file with more is no failure */
    char *const *environment;
    const char *scratch_parent;
};

struct tester {
    const struct conditions *conditions;
    const char *path; /* of the program, from the root */
    pthread_mutex_t *fork_lock;
    struct watcher watcher;
};

/* Runs trial->test, and judges it. Returns 0 or an errno, which is ECANCELED if the watcher stopped
 * it. A program that cannot be started gets ENDED_UNSTARTED, and GRADE_RIGHT for want of a run. */
int tester_try(const struct tester *tester, struct trial *trial);

/* Whether the trial ran out of time on more pieces than are required. */
bool is_merely_slow(const struct trial *trial, const struct conditions *conditions);

#endif
