/* Problems small enough to solve by trying the subsets of their options. This shares no code with
 * the library. */
#ifndef TESTS_BRUTE_H
#define TESTS_BRUTE_H

#include "support/cross_check.h"

enum {
    BRUTE_ITEMS = 12, /* these two are for small problems */
    BRUTE_OPTIONS = 11,
    LARGER_ITEMS = 48,
    LARGER_OPTIONS = 64,
    ABSENT = 0,
    PLAIN = 1 /* above this: colours */
};

struct brute {
    uint32_t primaries, items, options;
    uint32_t min[LARGER_ITEMS], max[LARGER_ITEMS];
    uint8_t cells[LARGER_OPTIONS][LARGER_ITEMS];
    uint64_t forced, forbidden; /* sets of options */
};

/* A small one. If `packing`, each option has one primary item and no colour, as the tiling engine
 * needs. */
void brute_invent(struct brute *problem, struct dice *dice, bool packing);

/* One with a tree of some depth, of one of several kinds. Returns whether it is a packing. */
bool brute_invent_larger(struct brute *problem, struct dice *dice);

/* One of those kinds: it has an automorphism, or only just fails to. */
void brute_invent_symmetric(struct brute *problem, struct dice *dice);

dlx_matrix *brute_matrix(const struct brute *problem);
bool brute_is_solution(const struct brute *problem, uint64_t subset);

/* Writes the solutions in the order of their sorted lists of options, a prefix first, and returns
 * how many; or `limit` + 1 if there are more. */
uint32_t brute_solve(const struct brute *problem, uint64_t *solutions, uint32_t limit);

#endif
