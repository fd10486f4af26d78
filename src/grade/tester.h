/* Building one program, and trying it on one case at a time. */
#ifndef GRADE_TESTER_H
#define GRADE_TESTER_H

#include "grade/run/template.h"
#include "grade/suite.h"

struct conditions {
    struct template command, build; /* the second may be empty */
    double seconds, audit_seconds, build_seconds;
    uint32_t required; /* a timeout on a case of greater difficulty is no failure */
    bool requires_audit;
    char *const *environment;
    const char *scratch_parent; /* from the root */
};

struct tester {
    const struct suite *suite;
    const struct conditions *conditions;
    const char *path; /* of the program, from the root */
    pthread_mutex_t *fork_lock;
    struct watcher watcher;
};

/* Both return 0 or an errno, which is ECANCELED if the watcher stopped them. */

/* Runs the build, in the program if that is a folder. All that it prints is in build->errors. */
int tester_build(const struct tester *tester, struct execution *build);

/* Runs trial->test, and judges it. A program that cannot be started gets ENDED_UNSTARTED, and
 * GRADE_RIGHT for want of a run. */
int tester_try(const struct tester *tester, struct trial *trial);

/* Whether the trial ran out of time on a case that is harder than is required. */
bool is_merely_slow(const struct trial *trial, const struct conditions *conditions);

#endif
