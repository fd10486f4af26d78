/* A cost for each option, and sets that tell at once which options a budget can pay for. */
#ifndef DLX_ENGINES_TILING_OPTION_COSTS_H
#define DLX_ENGINES_TILING_OPTION_COSTS_H

#include "dlx/engines/tiling/tileset.h"

enum { COST_STEPS = 32 };

struct option_costs {
    int32_t *by_slot;
    word_vector *sets; /* set n holds the options whose cost >> shift is at most n; the last, all */
    uint32_t shift;
};

/* At first every option is free. False when memory runs out. Free the costs either way. */
bool dlx_option_costs_init(struct option_costs *costs, const struct tileset *tiles);
void dlx_option_costs_free(struct option_costs *costs);

/* Makes the sets from the live options' costs, so as to suit budgets up to `largest`. */
void dlx_option_costs_sort(struct option_costs *costs, const struct tileset *tiles,
                           const word_vector *live, int32_t largest);

/* Holds every option that costs `budget` or less, and a few more. The budget is not negative. */
INLINE const word_vector *affordable(const struct option_costs *costs, int32_t budget,
                                     size_t set_size) {
    const size_t step = (size_t)(budget >> costs->shift);
    return costs->sets + (step < COST_STEPS ? step : COST_STEPS - 1) * set_size;
}

/* Returns an item's price, the least that its live options weigh, and sets `excess` by slot to what
 * each weighs above that. */
int32_t dlx_derive_price(const struct tileset *tiles, const word_vector *live, uint32_t primary,
                         const int32_t *weights, int32_t *excess);

#endif
