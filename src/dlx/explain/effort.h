/* The work that an explanation has done, and the caller's limits on it. */
#ifndef DLX_EXPLAIN_EFFORT_H
#define DLX_EXPLAIN_EFFORT_H

#include "dlx/dlx.h"

/* A unit of work is about a nanosecond. */
#define MILLISECOND UINT64_C(1000000)

struct effort {
    uint64_t spent, spent_at_last_call;
    uint64_t nodes_left;
    size_t memory;
    dlx_progress *progress; /* may be NULL */
    void *user;
    double done;
    bool stopped;
};

/* Whether less than `limit` has been spent, and the caller has not asked to stop. */
static inline bool may_spend(struct effort *effort, uint64_t limit) {
    if (effort->spent - effort->spent_at_last_call >= MILLISECOND && !effort->stopped) {
        effort->spent_at_last_call = effort->spent;
        effort->stopped = effort->progress && !effort->progress(effort->user, effort->done);
    }
    return !effort->stopped && effort->spent < limit;
}

/* dlx_solve, for at most about `nodes` of those that are left. It replaces the node limit. */
static inline dlx_status solve_within(dlx_solver *solver, uint64_t nodes, struct effort *effort) {
    if (effort->stopped || !effort->nodes_left)
        return DLX_STOPPED;
    const uint64_t limit = nodes < effort->nodes_left ? nodes : effort->nodes_left;
    const uint64_t before = dlx_stat(solver, DLX_STAT_NODES);
    dlx_set(solver, DLX_SET_NODE_LIMIT, limit);
    const dlx_status status = dlx_solve(solver);
    const uint64_t used = dlx_stat(solver, DLX_STAT_NODES) - before;
    effort->nodes_left -= used < effort->nodes_left ? used : effort->nodes_left;
    effort->stopped = status == DLX_STOPPED && used < limit; /* so it was the callback */
    return status;
}

#endif
