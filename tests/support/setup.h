/* Solving a puzzle with chosen settings, for tests and benchmarks. */
#ifndef TESTS_SETUP_H
#define TESTS_SETUP_H

#include "support/puzzles.h"

/* All zeros is the default, on one thread. */
struct setup {
    struct request request;
    dlx_engine engine;
    bool no_memo, no_learning, no_vectors;
    uint32_t extra_jobs, memory; /* 0 for the default memory */
    uint64_t node_limit;
    uint64_t totals[DLX_STAT_CUT_LEARNED + 1]; /* added to as each board closes */
};

/* The setup's request, for this puzzle and board. */
const struct request *request_for(struct setup *setup, const struct puzzle *puzzle,
                                  const struct board *board);

/* The first packing of the smallest square. */
dlx_status solve_with(struct setup *setup, const struct naive *pieces, naive_board text);

#endif
