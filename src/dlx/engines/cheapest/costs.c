#include "dlx/engines/cheapest/costs.h"

#include <stdlib.h>

enum {
    /* Prices need room to exceed the costs. */
    HEADROOM_BITS = 6,
    /* A positive cost this far above the median is scaled as if it were less, which is sound. So a
     * few prohibitive costs do not round all the others to 0. */
    OUTLIER_BITS = 14
};

static int64_t magnitude(int64_t cost) {
    return cost < 0 ? -cost : cost;
}

static int32_t bit_length(int64_t positive) {
    return 64 - __builtin_clzll((uint64_t)positive);
}

int32_t dlx_median_bit_length(const int64_t *amounts, uint32_t count) {
    uint32_t with_length[64] = {0}, not_zero = 0;
    for (uint32_t k = 0; k < count; k++)
        if (amounts[k] != 0) {
            with_length[bit_length(magnitude(amounts[k]))]++;
            not_zero++;
        }
    int32_t median = 1;
    for (uint32_t up_to_median = with_length[1]; 2 * up_to_median < not_zero;)
        up_to_median += with_length[++median];
    return median;
}

/* As large as lets every negative cost, and every positive one but the outliers, fit. */
static int32_t choose_shift(const struct costs *costs, uint32_t options) {
    int64_t least = -1, greatest = 1;
    for (uint32_t option = 0; option < options; option++) {
        least = least_of(least, costs->exact[option]);
        greatest = greatest_of(greatest, costs->exact[option]);
    }
    const int64_t usual_bits = dlx_median_bit_length(costs->exact, options) + OUTLIER_BITS;
    const int64_t bits =
        greatest_of(bit_length(-least), least_of(bit_length(greatest), usual_bits));
    return bit_length(costs->max_price) - 1 - HEADROOM_BITS - (int32_t)bits;
}

bool dlx_costs_init(struct costs *costs, const struct subproblem *copy,
                    const dlx_matrix *original) {
    const uint32_t options = dlx_option_count(&copy->matrix);
    *costs = (struct costs){
        .exact = dlx_allocate(options, sizeof *costs->exact),
        .scaled = dlx_allocate(options, sizeof *costs->scaled),
        .max_price =
            least_of(INT64_C(1) << 44, (INT64_C(1) << 59) / (entry_count(&copy->matrix) + 1)),
    };
    if (!costs->exact || !costs->scaled)
        return false;
    for (uint32_t option = 0; option < options; option++) {
        const uint32_t origin = copy->origins.at[option];
        costs->exact[option] = origin == DLX_NONE ? 0 : dlx_option_cost(original, origin);
        if (costs->unit != 1)
            costs->unit = (int64_t)greatest_common_divisor(
                (uint64_t)costs->unit, (uint64_t)magnitude(costs->exact[option]));
    }
    costs->unit = greatest_of(costs->unit, 1);
    for (uint32_t option = 0; option < options; option++) {
        const int64_t cost = costs->exact[option] /= costs->unit;
        *(cost < 0 ? &costs->lowest : &costs->highest) += cost;
    }
    costs->shift = choose_shift(costs, options);
    for (uint32_t option = 0; option < options; option++)
        costs->scaled[option] = least_of(dlx_scale(costs, costs->exact[option]), costs->max_price);
    return true;
}

void dlx_costs_free(struct costs *costs) {
    free(costs->exact);
    free(costs->scaled);
}

/* value * 2^shift, rounded down and kept within 2^62 of 0. */
static int64_t shifted(int64_t value, int32_t shift) {
    if (shift >= 0) {
        const int64_t most = INT64_C(1) << (62 - shift);
        return clamped(value, -most, most) * (INT64_C(1) << shift);
    }
    return value >= 0 ? value >> -shift : -1 - ((-1 - value) >> -shift);
}

int64_t dlx_scale(const struct costs *costs, int64_t exact) {
    return shifted(exact, costs->shift);
}

int64_t dlx_exact_below(const struct costs *costs, int64_t scaled) {
    int64_t low = costs->lowest - 1, high = costs->highest;
    while (low < high) {
        const int64_t middle = high - (int64_t)(((uint64_t)high - (uint64_t)low) / 2);
        if (dlx_scale(costs, middle) < scaled)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
