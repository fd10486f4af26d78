/* Seeded problems with costs, too large to try every subset of, and a plain backtracker that lists
 * their solutions. It shares no code with the library. */
#ifndef TESTS_PRICED_H
#define TESTS_PRICED_H

#include "base/array.h"
#include "dlx/dlx.h"

enum { PRICED_ITEMS = 18, PRICED_OPTIONS = 64 };

struct priced {
    uint32_t primaries, items, options;
    uint32_t min[PRICED_ITEMS], max[PRICED_ITEMS];
    uint8_t cells[PRICED_OPTIONS][PRICED_ITEMS]; /* 0 if absent, 1 if plain, or a colour */
    int64_t costs[PRICED_OPTIONS];
    uint64_t forced, forbidden; /* sets of options */
};

struct priced_solution {
    int64_t cost;
    uint64_t options;
};

typedef ARRAY(struct priced_solution) priced_solutions;

/* Some have colours or multiplicities. Their costs may be equal, negative, or near the limit. */
void priced_invent(struct priced *problem, uint64_t seed);
dlx_matrix *priced_matrix(const struct priced *problem);

/* Lists every solution, by cost and then by set of options. Aborts when memory runs out. */
void priced_solve(const struct priced *problem, priced_solutions *all);

/* The place of a set of options in that list, or all->count if it is no solution. */
size_t priced_find(const struct priced *problem, const priced_solutions *all, uint64_t options);

#endif
