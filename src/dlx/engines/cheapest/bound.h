/* A lower bound on what it costs to finish the partial solution that some links hold, by Lagrangian
 * relaxation. All amounts are scaled costs.
 *
 * Give each item any price. An option's reduced cost is its cost minus the prices of its items. So
 * a solution costs its options' reduced costs, plus each price times the uses of that item.
 *  - The second part is at least price * need for a positive price, and price * bound for a
 *    negative one. Entries with a colour are not priced, so a secondary item has 0 or 1 uses.
 *  - For the first part, the options are divided into groups that share an item with a bound of 1.
 *    A solution has at most one option of a group, so the group adds at least its least reduced
 *    cost, or 0 if that is less. If the group has all the options of a needed item, it cannot be
 *    left out.
 * The sum is a bound whatever the prices are. Subgradient steps look for prices that make it high.
 *
 * Nothing overflows: with costs and prices within max_price, the costs add up to at most 2^59 in
 * size, and so do the prices of all the entries, and so does the second part, since an item is
 * counted no more often than it has options. */
#ifndef DLX_ENGINES_CHEAPEST_BOUND_H
#define DLX_ENGINES_CHEAPEST_BOUND_H

#include "dlx/engines/cheapest/costs.h"

/* An option that is left. */
struct candidate {
    int64_t cost;
    uint32_t option;
    uint32_t end; /* of its items in `entries` */
};

struct group {
    uint32_t end; /* of its options in `candidates` */
    bool needed;
    int64_t omission; /* like `excess`, for a solution without any of them; 0 if it is needed */
};

/* An item whose price matters. */
struct priced_item {
    uint32_t item;
    int32_t need, bound;
    int32_t direction; /* in which the price is moving */
    int64_t best_price;
};

struct bound {
    const struct costs *costs;
    uint32_t *grouping_item; /* by option: the item that it is grouped by */
    int64_t *prices;         /* by item */
    int32_t *uses;           /* by item: how many of the groups' best options hold it */
    bool *listed;            /* by item: it is in `priced`; false between calls */

    /* What was left of the matrix at the last dlx_bound_load. */
    struct candidate *candidates;
    struct group *groups;
    struct priced_item *priced;
    uint32_t *entries;
    uint32_t candidate_count, group_count, priced_count, entry_count;

    int64_t value;  /* the highest bound since then, which `best_price`s gave */
    int64_t latest; /* the bound at the present prices */
    int64_t reach;  /* how far above `value` the steps aim */
    uint32_t steps_without_gain;
    bool is_highest; /* no slope is left to follow */

    /* By option: a solution that holds it costs at least this much more than `value`. */
    int64_t *excess;
    uint64_t work;
};

/* What the bound at the root has to say. It guides the searches, and proves nothing. */
struct guidance {
    int64_t *prices; /* by item */
    int64_t *excess; /* by option */
    int64_t typical_excess;
};

/* False when memory runs out. Free the bound either way. */
bool dlx_bound_init(struct bound *bound, const struct links *links, const struct costs *costs);
void dlx_bound_free(struct bound *bound);
size_t dlx_bound_bytes(const dlx_matrix *matrix);

/* Copies what is left of the matrix, in which no item may have fewer options than it needs, and
 * works out `value` from the prices as they are. */
void dlx_bound_load(struct bound *bound, const struct links *links);

/* How the prices move. Many steps do best with more of both than a few steps do. */
struct pace {
    uint32_t patience; /* `reach` halves after this many steps in a row without a gain */
    int32_t momentum;  /* the sixteenths of a direction that the next one keeps; at most 14 */
    bool speeds_up;    /* `reach` grows with each gain */
};

/* Makes up to `steps` changes to the prices, and stops once `value` exceeds `enough`. */
void dlx_bound_raise(struct bound *bound, int64_t enough, uint32_t steps, struct pace pace);

/* Goes back to the best prices, and works out the `excess` of each candidate. */
void dlx_bound_settle(struct bound *bound);

#endif
