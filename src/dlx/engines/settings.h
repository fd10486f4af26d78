/* What the caller asked of a solver. Every engine sees it. */
#ifndef DLX_ENGINES_SETTINGS_H
#define DLX_ENGINES_SETTINGS_H

#include "dlx/core/statistics.h"
#include "dlx/engines/thresholds.h"
#include "dlx/simplify/weighing/weighing.h"

#include <stdlib.h>

/* The orders given to dlx_branch_on, one after another. */
struct orders {
    ARRAY(uint32_t) items;
    ARRAY(size_t) ends;
};

/* Also lets the links branch on the items. False when memory runs out; nothing has changed then. */
static inline bool add_order(struct orders *orders, struct links *links, const uint32_t *items,
                             uint32_t count) {
    if (!ARRAY_RESERVE(orders->items, count) || !ARRAY_RESERVE(orders->ends, 1))
        return false;
    for (uint32_t k = 0; k < count; k++) {
        orders->items.at[orders->items.count++] = items[k];
        dlx_links_allow_branching(links, items[k]);
    }
    orders->ends.at[orders->ends.count++] = orders->items.count;
    return true;
}

static inline void free_orders(struct orders *orders) {
    free(orders->items.at);
    free(orders->ends.at);
    *orders = (struct orders){0};
}

struct settings {
    dlx_branch branch;
    dlx_engine engine;
    uint32_t jobs, part, parts;
    size_t memory;
    uint64_t node_limit, count_limit, seed;
    bool memo, learning, vectors, any_order, has_seed;
    struct weighings weighings;
    struct orders orders;
    const struct method *methods; /* see plan/plan.h */
    struct thresholds thresholds;
};

static inline bool has_hints(const struct settings *settings) {
    return settings->orders.ends.count || settings->weighings.all.count;
}

#endif
