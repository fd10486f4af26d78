/* A problem small enough to solve by trying every subset of its options. It shares no code with the
 * library. */
#ifndef TESTS_BRUTE_H
#define TESTS_BRUTE_H

#include "support/cross_check.h"

enum { BRUTE_ITEMS = 12, BRUTE_OPTIONS = 11, ABSENT = 0, PLAIN = 1 /* above this: colours */ };

struct brute {
    uint32_t primaries, items, options;
    uint32_t min[BRUTE_ITEMS], max[BRUTE_ITEMS];
    uint8_t cells[BRUTE_OPTIONS][BRUTE_ITEMS];
    uint32_t forced, forbidden; /* sets of options */
};

/* If `packing`, each option has one primary item and no colour, as the tiling engine needs. */
void brute_invent(struct brute *problem, struct dice *dice, bool packing);
dlx_matrix *brute_matrix(const struct brute *problem);
bool brute_is_solution(const struct brute *problem, uint32_t subset);

/* Whether one subset's sorted list of options comes before another's. */
bool brute_precedes(uint32_t left, uint32_t right);

#endif
