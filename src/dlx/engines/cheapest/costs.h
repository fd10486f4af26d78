/* The costs of a subproblem's options, in two forms.
 *
 * An exact cost counts in `unit`s, the greatest common divisor of the costs as given. The matrix
 * keeps the sum of their absolute values within INT64_MAX, so no total of distinct options can
 * overflow, and neither can the difference of two such totals.
 *
 * A scaled cost is the exact one times a power of two, rounded down. Bounds are worked out in
 * these: small costs gain a fraction, and huge ones shrink until sums of them are safe. */
#ifndef DLX_ENGINES_CHEAPEST_COSTS_H
#define DLX_ENGINES_CHEAPEST_COSTS_H

#include "dlx/engines/engine.h"

struct costs {
    int64_t *exact, *scaled; /* by option */
    int64_t unit;
    int64_t lowest, highest; /* the totals of the negative, and of the positive, exact costs */
    int32_t shift;           /* the power of two */
    /* No scaled cost or price is further from 0. It is at most 2^44, and at most 2^59 divided by
     * the number of entries. */
    int64_t max_price;
};

/* False when memory runs out. Free the costs either way. */
bool dlx_costs_init(struct costs *costs, const struct subproblem *copy, const dlx_matrix *original);
void dlx_costs_free(struct costs *costs);

/* An amount in the scaled form, rounded down and kept within 2^62 of 0. If options cost at most
 * `exact` together, their scaled costs add up to at most this: a sum of values that were each
 * rounded down is at most the sum rounded down, and it is within 2^59 of 0. */
int64_t dlx_scale(const struct costs *costs, int64_t exact);

/* The greatest exact amount, up to `highest`, that scales to less than `scaled`; or lowest - 1. */
int64_t dlx_exact_below(const struct costs *costs, int64_t scaled);

/* The median number of bits in those of the amounts that are not 0; 1 if all are. */
int32_t dlx_median_bit_length(const int64_t *amounts, uint32_t count);

static inline int64_t least_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t greatest_of(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamped(int64_t value, int64_t low, int64_t high) {
    return least_of(greatest_of(value, low), high);
}

#endif
