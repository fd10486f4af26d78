/* Grading programs: the build of each, every group of cases, and then the shrinking of each
 * failure. The results do not depend on the number of jobs. */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "grade/tester.h"

/* The cases that fail alike. */
struct failure {
    struct trial trial; /* on the smallest input found */
    size_t origin;      /* the case that this was cut down from */
    uint32_t case_count;
    bool fully_shrunk;
};

/* A case that is neither was skipped, or ran out of time on more than is required. */
struct tally {
    uint32_t passed, failed;
};

struct graded_program {
    const char *name;               /* as the user gave it */
    char *path;                     /* from the root */
    int start_error;                /* an errno, if it cannot be run */
    struct execution *failed_build; /* or NULL */
    struct tally tallies[MOST_GROUPS];
    uint32_t largest_solved; /* the difficulty, on the ladder */
    bool fell_behind;        /* it ran out of time there, after nothing but right answers */
    ARRAY(struct failure) failures;
};

enum stage { STAGE_BUILD, STAGE_TEST, STAGE_SHRINK };

/* Called many times a second, on the caller's thread. Returns false to stop the grading. */
typedef bool grading_progress(void *user, enum stage stage, size_t done, size_t total);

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

static inline bool has_run(const struct graded_program *program) {
    return !program->start_error && !program->failed_build;
}

static inline bool has_passed(const struct graded_program *program) {
    return has_run(program) && program->failures.count == 0;
}

#endif
