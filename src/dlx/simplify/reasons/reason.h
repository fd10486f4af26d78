/* A reason why a matrix has no solution: a weight for each item, and a modulus.
 *
 * An option weighs as much as its items together. An item that it colours is left out, since any
 * number of options may share that. A solution can then be weighed in two ways, option by option
 * and item by item, and a reason shows that the two totals cannot agree.
 *
 * A weighing has modulus 0: the items need more weight than all the options can bring.
 * A remainder has a modulus of 2 or more: it divides the weight of every option, but not the total
 * that the items need. To know that total, each weighted item must be exact, or be filled by a
 * tight count: other weights, by which the items need just as much as the options can bring. Then
 * nothing is to spare, and each item that weighs below 0 there is covered to its max. */
#ifndef DLX_SIMPLIFY_REASONS_REASON_H
#define DLX_SIMPLIFY_REASONS_REASON_H

#include "dlx/core/matrix.h"

struct reason {
    int32_t *weights;
    uint32_t modulus;
    int32_t *tight; /* only for a remainder; all 0 if it needs no tight count */
};

static inline bool is_exact(const dlx_matrix *matrix, uint32_t item) {
    return item < matrix->primary_count && matrix->items.at[item].min == matrix->items.at[item].max;
}

/* What a method that looks for a reason says after each of its steps. */
enum attempt { ATTEMPT_GOES_ON, ATTEMPT_PROPOSES, ATTEMPT_FAILS };

int64_t dlx_option_weight(const dlx_matrix *matrix, const int32_t *weights, uint32_t option);

/* The checker. No reason is believed until it agrees, and it trusts nothing but the matrix. */
bool dlx_reason_holds(const dlx_matrix *matrix, const struct reason *reason);

#endif
