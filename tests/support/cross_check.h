/* A random problem, solved by libdlx in every way it offers and by brute force. The library's
 * thresholds are set so low that every engine and every hand-over runs even on these. The unit
 * tests draw from a seed, and the fuzzer from its bytes. */
#ifndef TESTS_CROSS_CHECK_H
#define TESTS_CROSS_CHECK_H

#include "dlx/engines/settings.h"

struct dice {
    const uint8_t *bytes; /* used first; then the seed */
    size_t byte_count;
    uint64_t seed;
};

uint32_t roll(struct dice *dice, uint32_t sides);

/* What the problems so far have exercised, to show that a run was not idle. */
struct coverage {
    uint64_t solutions, refutations, weighings_accepted, weighings_refused;
    struct statistics statistics;
    const char *engine_names[MAX_ENGINES];
    uint64_t yes[MAX_ENGINES], no[MAX_ENGINES]; /* answers that each engine gave */
};

enum problem_size { SMALL_PROBLEM, LARGER_PROBLEM };

/* NULL if all agree; otherwise what did not. */
const char *cross_check(struct dice *dice, enum problem_size size, uint32_t jobs,
                        struct coverage *coverage);

/* Gives a solver low thresholds, at random. */
void lower_thresholds(dlx_solver *solver, struct dice *dice);

#endif
