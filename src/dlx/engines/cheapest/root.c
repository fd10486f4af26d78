#include "dlx/engines/cheapest/root.h"

#include <string.h>

int64_t dlx_root_proven(const struct tree *tree) {
    const struct costs *costs = tree->bound.costs;
    /* What a solution adds to the forced options costs more than `rest`. */
    const int64_t rest = dlx_exact_below(costs, tree->bound.value);
    return tree->root_cost +
           clamped(rest, costs->lowest - 1 - tree->root_cost, costs->highest - tree->root_cost);
}

static void update_guidance(struct tree *tree, struct guidance *guidance) {
    struct bound *bound = &tree->bound;
    const uint32_t options = dlx_option_count(tree->links.matrix);
    dlx_bound_settle(bound);
    memcpy(guidance->prices, bound->prices, tree->links.item_count * sizeof *bound->prices);
    memcpy(guidance->excess, bound->excess, options * sizeof *bound->excess);
    guidance->typical_excess =
        clamped(INT64_C(1) << (dlx_median_bit_length(bound->excess, options) - 1),
                dlx_scale(bound->costs, 1) + 1, bound->costs->max_price);
}

void dlx_root_begin(struct tree *tree, struct guidance *guidance) {
    dlx_bound_load(&tree->bound, &tree->links);
    update_guidance(tree, guidance);
    tree->bound.reach = guidance->typical_excess;
}

/* Whether the steps have become too small to matter. */
static bool has_converged(const struct bound *bound, const struct guidance *guidance) {
    return bound->reach <= guidance->typical_excess / 1024;
}

bool dlx_root_step(struct tree *tree, struct guidance *guidance, uint32_t number) {
    struct bound *bound = &tree->bound;
    /* More prices need more steps. */
    const uint32_t prices = (uint32_t)least_of(bound->priced_count, 4000);
    const struct pace pace = {prices < 8 ? 2 + prices : 10 + prices / 128, prices < 256 ? 12 : 14,
                              true};
    dlx_bound_raise(bound, dlx_scale(bound->costs, tree->limit - tree->root_cost), 1, pace);
    const bool must_end =
        bound->is_highest || tree->limit <= dlx_root_proven(tree) || number == 1000 + prices;
    /* The typical excess may turn out so much smaller that further steps do matter. */
    if (must_end || has_converged(bound, guidance))
        update_guidance(tree, guidance);
    tree->work += bound->work;
    bound->work = 0;
    return must_end || has_converged(bound, guidance);
}
