/* The cases of a task, for its rules and a seed, in their groups. */
#ifndef GRADE_SUITE_H
#define GRADE_SUITE_H

#include "base/array.h"
#include "grade/task.h"

enum { MOST_GROUPS = 12 };

struct named_case {
    char name[48];
    struct test_case test;
};

struct case_group {
    const char *name;
    enum group_kind kind;
    size_t start, end; /* among the suite's cases; never empty */
};

struct suite {
    const struct task *task;
    struct rules rules;
    uint64_t seed;
    ARRAY(struct named_case) cases;
    struct case_group groups[MOST_GROUPS];
    size_t group_count;
};

/* Start from a task, rules and a seed. Free the suite whatever this returns. */
dlx_status suite_make(struct suite *suite);
void suite_free(struct suite *suite);

/* What a task makes one group with. */
struct maker {
    struct suite *suite;
    uint64_t seed;
    dlx_status status; /* after a failure, nothing more is made */
};

/* The new case, which lasts until the next; NULL if the recipe gives none, or after a failure.
 * Without a label it is named by its number in the group. */
struct test_case *maker_add(struct maker *maker, const void *recipe, const char *label);

#endif
