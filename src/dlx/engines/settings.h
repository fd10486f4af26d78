/* What the caller asked of a solver. Every engine sees it. */
#ifndef DLX_ENGINES_SETTINGS_H
#define DLX_ENGINES_SETTINGS_H

#include "dlx/core/statistics.h"
#include "dlx/engines/thresholds.h"
#include "dlx/simplify/weighing/weighing.h"

/* The orders given to dlx_branch_on, one after another. */
struct orders {
    ARRAY(uint32_t) items;
    ARRAY(size_t) ends;
};

struct settings {
    dlx_branch branch;
    dlx_engine engine;
    uint32_t jobs, part, parts;
    size_t memory;
    uint64_t node_limit, count_limit, seed;
    bool memo, learning, vectors, any_order, has_seed;
    struct weighings weighings;
    struct orders orders;
    struct thresholds thresholds;
};

#endif
