/* An exercise that can be graded. It makes, judges and simplifies cases; running programs, keeping
 * the score and reporting are shared. */
#ifndef GRADE_TASK_H
#define GRADE_TASK_H

#include "grade/trial.h"
#include "pack/shapes/puzzle.h"

enum feature { FEATURE_SECONDARY = 1, FEATURE_COLOURS = 2, FEATURE_MULTIPLICITIES = 4 };

/* What the course asks for. The dialect is for fillit, and the rest for cover. */
struct rules {
    enum dialect dialect;
    bool as_matrix, wants_solution;
    uint32_t features;
};

enum group_kind {
    GROUP_SMALL,
    GROUP_LARGE,  /* its cases grow harder, so it ends at the first timeout */
    GROUP_LADDER, /* the same, and it measures the program's speed */
    GROUP_AUDIT   /* the same; passing all of it is passing the school's audit */
};

struct maker;
struct shrinker;

struct group {
    const char *name;
    void (*make)(struct maker *maker); /* it adds no case if the rules leave the group out */
    enum group_kind kind;
};

struct task {
    const char *unit; /* of a case's difficulty, in the plural */
    uint32_t greatest_difficulty;
    bool feeds_standard_input;  /* with the file, besides naming it */
    const struct group *groups; /* ended by one without a name */

    /* DLX_BAD_INPUT if the recipe gives no fair case, and DLX_STOPPED if the watcher, which may be
     * NULL, says so. */
    dlx_status (*make_case)(struct test_case *test, const void *recipe, const struct rules *rules,
                            struct watcher *watcher);

    /* For a program that ended in good order. False when memory runs out. */
    bool (*judge)(struct trial *trial, const struct rules *rules);

    void (*shrink)(struct shrinker *shrinker);
};

#endif
