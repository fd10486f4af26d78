/* Grading programs: every group of cases for each, and then the shrinking of each failure. The
 * results do not depend on the number of jobs. */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "grade/fillit/groups.h"
#include "grade/tester.h"

/* The cases that fail alike. */
struct failure {
    struct trial trial; /* on the smallest input found */
    size_t origin;      /* the case that this was cut down from */
    uint32_t case_count;
    bool fully_shrunk;
};

/* A case that is neither was skipped, or ran out of time on more pieces than are required. */
struct tally {
    uint32_t passed, failed;
};

struct graded_program {
    const char *name; /* as the user gave it */
    char *path;       /* from the root */
    int start_error;  /* an errno, if it cannot be run */
    struct tally tallies[GROUP_COUNT];
    uint32_t largest_solved; /* in pieces, on the ladder */
    ARRAY(struct failure) failures;
};

/* Called many times a second, on the caller's thread. Returns false to stop the grading. */
typedef bool grading_progress(void *user, bool shrinking, size_t done, size_t total);

struct grading {
    const struct suite *suite;
    struct conditions conditions;
    struct graded_program *programs; /* start each from a name, and a path or a start_error */
    size_t program_count;
    uint32_t jobs;
    grading_progress *progress;
    void *user;
};

/* Returns 0 or an errno, which is ECANCELED if it was stopped. Either way no process or scratch
 * folder is left. */
int grade_programs(const struct grading *grading);

void graded_program_free(struct graded_program *program);

static inline bool has_passed(const struct graded_program *program) {
    return !program->start_error && program->failures.count == 0;
}

#endif
