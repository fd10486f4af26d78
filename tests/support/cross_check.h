/* A small random problem, solved by libdlx in every way it offers and by trying every subset of the
 * options. The unit tests draw from a seed, and the fuzzer from its bytes. */
#ifndef TESTS_CROSS_CHECK_H
#define TESTS_CROSS_CHECK_H

#include "dlx/dlx.h"

struct dice {
    const uint8_t *bytes; /* used first; then the seed */
    size_t byte_count;
    uint64_t seed;
};

uint32_t roll(struct dice *dice, uint32_t sides);

/* What the problems so far have exercised, to show that a run was not idle. */
struct coverage {
    uint64_t solutions, weighings_accepted, weighings_refused;
    uint64_t totals[DLX_STAT_CUT_LEARNED + 1];
};

/* NULL if all agree; otherwise what did not. */
const char *cross_check(struct dice *dice, struct coverage *coverage);

#endif
