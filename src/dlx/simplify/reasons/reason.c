#include "dlx/simplify/reasons/reason.h"

/* A matrix has under 2^27 entries, so the weights of all its options together cannot wrap. */
int64_t dlx_option_weight(const dlx_matrix *matrix, const int32_t *weights, uint32_t option) {
    int64_t weight = 0;
    for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++)
        if (!matrix->entries.at[k].colour)
            weight += weights[matrix->entries.at[k].item];
    return weight;
}

bool dlx_reason_holds(const dlx_matrix *matrix, const struct reason *reason) {
    const int64_t modulus = reason->modulus;
    int64_t least = 0; /* that a solution weighs, item by item */
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        const int64_t weight = reason->weights[item];
        const struct item *bounds = &matrix->items.at[item];
        if (modulus && weight && bounds->min != bounds->max)
            return false; /* the total would not be known exactly */
        if (__builtin_add_overflow(least, weight * (weight > 0 ? bounds->min : bounds->max),
                                   &least))
            return false;
    }
    int64_t most = 0; /* that a solution weighs, option by option */
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        const int64_t weight = dlx_option_weight(matrix, reason->weights, option);
        if (modulus && weight % modulus)
            return false;
        if (weight > 0)
            most += weight;
    }
    return modulus ? least % modulus != 0 : least > most;
}
