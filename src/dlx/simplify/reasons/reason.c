#include "dlx/simplify/reasons/reason.h"

/* A matrix has under 2^27 entries, so the weights of all its options together cannot wrap. */
int64_t dlx_option_weight(const dlx_matrix *matrix, const int32_t *weights, uint32_t option) {
    int64_t weight = 0;
    for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++)
        if (!matrix->entries.at[k].colour)
            weight += weights[matrix->entries.at[k].item];
    return weight;
}

/* Whether a solution, weighed item by item, has at least `margin` more than the options can bring.
 */
static bool needs_more(const dlx_matrix *matrix, const int32_t *weights, int64_t margin) {
    int64_t least = 0, most = 0;
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        const struct item *bounds = &matrix->items.at[item];
        const int64_t weight = weights[item];
        if (__builtin_add_overflow(least, weight * (weight > 0 ? bounds->min : bounds->max),
                                   &least))
            return false;
    }
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        const int64_t weight = dlx_option_weight(matrix, weights, option);
        most += weight > 0 ? weight : 0;
    }
    return least >= most + margin;
}

static bool leaves_remainder(const dlx_matrix *matrix, const struct reason *reason) {
    const int64_t modulus = reason->modulus;
    int64_t remainder = 0;
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        if (reason->weights[item] && !is_exact(matrix, item) && reason->tight[item] >= 0)
            return false; /* the total would not be known */
        remainder =
            (remainder + (int64_t)reason->weights[item] * matrix->items.at[item].max) % modulus;
    }
    for (uint32_t option = 0; option < matrix->option_ends.count; option++)
        if (dlx_option_weight(matrix, reason->weights, option) % modulus)
            return false;
    return remainder != 0;
}

bool dlx_reason_holds(const dlx_matrix *matrix, const struct reason *reason) {
    if (!reason->modulus)
        return needs_more(matrix, reason->weights, 1);
    return needs_more(matrix, reason->tight, 0) && leaves_remainder(matrix, reason);
}
