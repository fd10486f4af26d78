/* What searches count as they go. */
#ifndef DLX_CORE_STATISTICS_H
#define DLX_CORE_STATISTICS_H

#include "dlx/dlx.h"

/* Rare moves of the engines. They are counted so that tests can show that each was made. */
enum occasion {
    OCCASION_BRANCHES_SHARED,
    OCCASION_MEMO_FULL,
    OCCASION_CACHE_HIT,
    OCCASION_SUBTREE_PAUSED,
    OCCASION_SUBTREE_TAKEN_BACK,
    OCCASION_COMPONENTS,
    OCCASION_SUBTREE_PROVED_EMPTY,
    OCCASION_BLOCK,
    OCCASION_RESTART,
    OCCASION_GUIDED_RUN,
    OCCASION_CLAUSES_FORGOTTEN,
    OCCASION_COUNT
};

enum { STATISTIC_COUNT = DLX_STAT_CUT_LEARNED + 1, LEVEL_COUNT = 1024, MAX_ENGINES = 20 };

struct statistics {
    uint64_t totals[STATISTIC_COUNT];
    uint64_t level_nodes[LEVEL_COUNT];  /* they add up to the total of nodes */
    uint64_t engine_nodes[MAX_ENGINES]; /* kept by the race, from the total and the next field */
    uint64_t subtree_nodes;             /* of the engine to which the links hand small subtrees */
    const char *subtree_declined;
    uint32_t has_run;                  /* a bit for each method */
    const char *declined[MAX_ENGINES]; /* why it last did, if it did */
    uint64_t occasions[OCCASION_COUNT];
};

static inline void count_nodes_at(struct statistics *statistics, uint32_t level, uint64_t nodes) {
    statistics->level_nodes[level < LEVEL_COUNT ? level : LEVEL_COUNT - 1] += nodes;
}

static inline void count_visit(struct statistics *statistics, uint32_t level) {
    statistics->totals[DLX_STAT_NODES]++;
    count_nodes_at(statistics, level, 1);
}

static inline void move_counts(uint64_t *into, uint64_t *from, size_t count) {
    for (size_t k = 0; k < count; k++) {
        into[k] += from[k];
        from[k] = 0;
    }
}

/* Adds `from` to `into`, and clears it. */
static inline void move_statistics(struct statistics *into, struct statistics *from) {
    size_t levels = 0;
    for (uint64_t nodes = 0; levels < LEVEL_COUNT && nodes != from->totals[DLX_STAT_NODES];
         levels++)
        nodes += from->level_nodes[levels];
    move_counts(into->level_nodes, from->level_nodes, levels);
    move_counts(into->totals, from->totals, STATISTIC_COUNT);
    move_counts(into->engine_nodes, from->engine_nodes, MAX_ENGINES);
    move_counts(into->occasions, from->occasions, OCCASION_COUNT);
    move_counts(&into->subtree_nodes, &from->subtree_nodes, 1);
    into->has_run |= from->has_run;
    for (size_t k = 0; k < MAX_ENGINES; k++)
        into->declined[k] = from->declined[k] ? from->declined[k] : into->declined[k];
    if (from->subtree_declined)
        into->subtree_declined = from->subtree_declined;
}

#endif
