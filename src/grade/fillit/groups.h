/* The cases for a dialect and a seed, in their groups. docs/grading.md says what each is for. */
#ifndef GRADE_FILLIT_GROUPS_H
#define GRADE_FILLIT_GROUPS_H

#include "base/array.h"
#include "grade/fillit/recipe.h"

enum group {
    GROUP_USAGE,
    GROUP_BAD_FILES,
    GROUP_SHAPES,
    GROUP_ORDER,
    GROUP_REPEATS,
    GROUP_TIGHT,
    GROUP_LARGE,
    GROUP_LADDER,
    GROUP_COUNT
};

struct named_case {
    char name[48];
    struct test_case test;
};

struct suite {
    enum dialect dialect;
    uint64_t seed;
    ARRAY(struct named_case) cases;
    size_t group_start[GROUP_COUNT + 1];
};

const char *group_name(enum group group);

/* Free the suite whatever this returns. */
dlx_status suite_make(struct suite *suite, enum dialect dialect, uint64_t seed);
void suite_free(struct suite *suite);

#endif
