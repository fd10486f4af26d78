/* What the caller asked of a solver, and what its searches count. Every engine sees both. */
#ifndef DLX_SETTINGS_H
#define DLX_SETTINGS_H

#include "dlx/prune/weighing.h"
#include "dlx/thresholds.h"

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
    uint64_t node_limit;
    bool memo, learning, vectors;
    struct weighings weighings;
    struct orders orders;
    struct thresholds thresholds;
    dlx_observer *observer;
    void *observer_user;
};

enum { STATISTIC_COUNT = DLX_STAT_CUT_LEARNED + 1, LEVEL_COUNT = 1024 };

struct statistics {
    uint64_t totals[STATISTIC_COUNT];
    uint64_t level_nodes[LEVEL_COUNT];
};

static inline void count_nodes_at(struct statistics *statistics, uint32_t level, uint64_t nodes) {
    statistics->level_nodes[level < LEVEL_COUNT ? level : LEVEL_COUNT - 1] += nodes;
}

/* Adds `from` to `into`, and clears it. */
static inline void move_statistics(struct statistics *into, struct statistics *from) {
    for (size_t k = 0; k < STATISTIC_COUNT; k++)
        into->totals[k] += from->totals[k];
    for (size_t k = 0; k < LEVEL_COUNT; k++)
        into->level_nodes[k] += from->level_nodes[k];
    *from = (struct statistics){0};
}

/* Asked now and then during a search; false stops it. */
struct poll {
    bool (*go_on)(void *context);
    void *context;
};

#endif
